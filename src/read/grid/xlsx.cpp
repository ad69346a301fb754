#include <algorithm>
#include <charconv>
#include <map>

#include "core/error.hpp"
#include "core/limits.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "read/grid/builder.hpp"
#include "read/grid/sheet_numbers.hpp"
#include "read/grid/zip.hpp"
#include "read/markup.hpp"
#include "read/xml.hpp"

// An Office Open XML workbook (ECMA-376). Its small parts are parsed whole; its strings and sheets,
// which can be large, are read a tag at a time.
namespace topboard::read {
namespace {

constexpr int last_sheet_row = 1'048'576;

[[noreturn]] void refuse_other_zip(const Zip& zip) {
    if (zip.has("content.xml"))
        fail("this is an OpenDocument file, such as .ods; save it as .xlsx or CSV");
    if (zip.has("word/document.xml"))
        fail(
            "this is a Word document; copy the table out of it and paste it, or save it as a web "
            "page");
    if (zip.has("xl/workbook.bin"))
        fail("this is a binary .xlsb workbook; save it as .xlsx or CSV");
    if (zip.has("Index/Document.iwa"))
        fail("this is a Numbers or Pages document; export it as .xlsx or CSV");
    fail(
        "this is a zip archive, not a workbook; unpack it and give the results file that is in it");
}

// Inside a workbook, a line of XML means nothing to the user.
Element parse_part(Zip& zip, std::string_view name) {
    const std::string text = zip.extract(name);
    try {
        return parse_xml(std::string_view(text).substr(std::min(text.size(), text.find('<'))));
    } catch (const Error& error) {
        fail("in the workbook's part {}, {}", name, error.message());
    }
}

// Excel writes a control character as _x000D_.
std::string without_coded_controls(std::string_view text) {
    std::string plain;
    for (std::size_t at = 0; (at = text.find("_x00")) != std::string_view::npos;) {
        unsigned code = 0;
        const char* digits = text.data() + at + 4;
        const bool coded = at + 6 < text.size() && digits[2] == '_' &&
                           std::from_chars(digits, digits + 2, code, 16).ptr == digits + 2;
        plain += text.substr(0, coded ? at : at + 4);
        if (coded) append_character(plain, code < ' ' ? ' ' : code);
        text.remove_prefix(at + (coded ? 7 : 4));
    }
    return plain.append(text);
}

// All the text up to the end of the element that `open` starts, but for phonetic hints.
std::string take_content(Markup& markup, const Token& open) {
    std::string text;
    if (open.kind == Token::Kind::Empty) return text;
    const bool in_runs = open.text == "si" || open.text == "is";
    bool wanted = !in_runs;
    while (const auto token = markup.next()) {
        if (token->kind == Token::Kind::Close && token->text == open.text)
            return contains(text, "_x00") ? without_coded_controls(text) : text;
        if (token->kind == Token::Kind::Text && wanted) text += unescape(token->text);
        if (token->kind == Token::Kind::Data && wanted) text += token->text;
        if (token->kind == Token::Kind::Open && token->text == "rPh") markup.skip_to_close("rPh");
        if (in_runs && token->opens("t")) wanted = true;
        if (in_runs && token->closes("t")) wanted = false;
    }
    fail_as_damaged_workbook();
}

std::vector<NumberStyle> cell_styles(const Element& sheet) {
    std::map<std::string_view, NumberStyle> custom;
    if (const Element* formats = sheet.child("numFmts"))
        for (const Element& format : formats->children)
            custom[format.attribute("numFmtId")] = style_of_format(format.attribute("formatCode"));
    std::vector<NumberStyle> styles;
    if (const Element* formats = sheet.child("cellXfs")) {
        for (const Element& format : formats->children) {
            const std::string_view id = format.attribute("numFmtId");
            styles.push_back(custom.contains(id) ? custom[id]
                                                 : built_in_style(parse_integer(id).value_or(0)));
        }
    }
    return styles;
}

struct SheetCell {
    std::string_view type{};
    NumberStyle style = NumberStyle::Plain;
    std::string value{};
    std::optional<std::string> formula{};
};

// A result typed as +W12, -B4 or =HPB becomes a formula, whose text still tells what was typed.
std::optional<std::string> typed_result(const SheetCell& cell) {
    if (!cell.formula) return std::nullopt;
    std::string_view code = *cell.formula;
    const bool has_sign = take_prefix(code, "+") || take_prefix(code, "-");
    const bool bye = code == "PAB" || code == "HPB" || code == "BYE";
    const bool game =
        code.size() > 1 && contains("WBF", code.substr(0, 1)) && is_digits(code.substr(1));
    const bool means_nothing = cell.type == "e" || cell.value.empty() ||
                               (cell.value == "0" && (has_sign || code.starts_with('W')));
    if (!bye && !(game && means_nothing)) return std::nullopt;
    return (has_sign ? "" : "=") + *cell.formula;
}

// A sheet called "Round 2" or "Section B" says what a title over its rows would.
bool is_title(std::string_view sheet_name) {
    const auto parts = words(sheet_name);
    return parts.size() == 2 && (parts[1].size() == 1 || is_digits(parts[1])) &&
           is_any_of(lower(parts[0]),
                     {"round", "rd", "runde", "ronde", "ronda", "board", "section", "session"});
}

class Workbook {
public:
    explicit Workbook(std::string_view bytes) : zip_(bytes) {
        if (!zip_.has("xl/workbook.xml")) refuse_other_zip(zip_);
    }

    Grid read() {
        const Element book = parse_part(zip_, "xl/workbook.xml");
        if (const Element* settings = book.child("workbookPr"))
            dates_from_1904_ =
                settings->attribute("date1904") == "1" || settings->attribute("date1904") == "true";
        std::map<std::string, std::string> sheet_paths = read_related_parts();
        const Element* sheets = book.child("sheets");
        if (!sheets) fail_as_damaged_workbook();
        // What the user cannot see is least likely to be what they mean.
        for (const bool hidden : {false, true}) {
            for (const Element& sheet : sheets->children) {
                if (contains(lower(sheet.attribute("state")), "hidden") != hidden) continue;
                const auto path = sheet_paths.extract(std::string(sheet.attribute("id")));
                if (!path) continue;
                grid_.start_part();
                if (sheets->children.size() > 1 && is_title(sheet.attribute("name"))) {
                    grid_.start_row(1);
                    grid_.put(0, sheet.attribute("name"));
                }
                read_sheet(zip_.extract(path.mapped()));
            }
        }
        Grid grid = grid_.finish(false);
        if (grid.rows.empty()) fail("the workbook is empty; put the results in it and save it");
        if (uncalculated_ > 0)
            grid.notes.warn(
                say("The workbook holds no value for {}, read as blank. Open it in a spreadsheet "
                    "program and save it to calculate them.",
                    counted(uncalculated_, "formula")));
        return grid;
    }

private:
    // Reads the strings and the styles, and gives the path of each sheet by its id.
    std::map<std::string, std::string> read_related_parts() {
        std::map<std::string, std::string> sheet_paths;
        const Element links = parse_part(zip_, "xl/_rels/workbook.xml.rels");
        for (const Element& link : links.children) {
            std::string_view target = link.attribute("Target");
            const bool absolute = take_prefix(target, "/");
            const std::string path = (absolute ? "" : "xl/") + std::string(target);
            const std::string_view type = link.attribute("Type");
            if (type.ends_with("/worksheet")) sheet_paths.emplace(link.attribute("Id"), path);
            if (!zip_.has(path)) continue;
            if (type.ends_with("/sharedStrings")) read_strings(zip_.extract(path));
            if (type.ends_with("/styles")) styles_ = cell_styles(parse_part(zip_, path));
        }
        return sheet_paths;
    }

    void read_strings(std::string_view text) {
        Markup markup(text, Markup::Dialect::Xml);
        while (const auto token = markup.next()) {
            if (!token->opens("si")) continue;
            if (strings_.size() == limits::rows)
                fail(
                    "the workbook has more than the limit of {} different texts; save the results "
                    "sheet alone",
                    limits::rows);
            strings_.push_back(take_content(markup, *token));
        }
    }

    void read_sheet(std::string_view text) {
        Markup markup(text, Markup::Dialect::Xml);
        int row = 0, depth = 0;
        std::size_t column = 0;
        while (const auto token = markup.next()) {
            if (token->opens("c")) {
                column = column_of(token->attribute("r"), row).value_or(column);
                if (token->kind == Token::Kind::Open) put(column, take_cell(markup, *token));
                ++column;
                continue;
            }
            if (token->opens("row")) {
                const std::string_view number = token->attribute("r");
                row = number.empty() ? row + 1 : parse_integer(number).value_or(0);
                if (row < 1 || row > last_sheet_row)
                    fail(
                        "the workbook names row {}, beyond the limit of {} that a sheet has; save "
                        "it again, or as CSV",
                        quote(number), last_sheet_row);
                grid_.start_row(row);
                column = 0;
            }
            depth += token->kind == Token::Kind::Open    ? 1
                     : token->kind == Token::Kind::Close ? -1
                                                         : 0;
            if (depth > limits::nesting)
                fail(
                    "a sheet is nested deeper than the limit of {} levels; save the workbook again",
                    limits::nesting);
        }
        if (depth != 0) fail_as_damaged_workbook();
    }

    // "AB12" is column 27, from 0.
    static std::optional<std::size_t> column_of(std::string_view reference, int row) {
        std::size_t column = 0;
        for (std::size_t i = 0; i < reference.size() && is_letter(reference[i]); ++i) {
            if (i == 3)
                fail_at(row,
                        "the workbook names the cell {}, beyond the limit of columns that a sheet "
                        "has; save it again, or as CSV",
                        quote(reference));
            column = column * 26 + (reference[i] & 0x1F);
        }
        return column == 0 ? std::nullopt : std::optional(column - 1);
    }

    SheetCell take_cell(Markup& markup, const Token& open) const {
        SheetCell cell{.type = open.attribute("t")};
        const auto style = static_cast<std::size_t>(parse_integer(open.attribute("s")).value_or(0));
        if (style < styles_.size()) cell.style = styles_[style];
        while (const auto token = markup.next()) {
            if (token->closes("c")) return cell;
            if (token->opens("v") || token->opens("is")) cell.value = take_content(markup, *token);
            if (token->opens("f")) cell.formula = take_content(markup, *token);
        }
        fail_as_damaged_workbook();
    }

    void put(std::size_t column, const SheetCell& cell) {
        if (const auto typed = typed_result(cell)) {
            grid_.put(column, *typed);
        } else if (cell.value.empty()) {
            if (cell.formula && cell.type != "str") ++uncalculated_;
        } else if (cell.type == "s") {
            const auto index = static_cast<std::size_t>(parse_integer(cell.value).value_or(-1));
            if (index >= strings_.size()) fail_as_damaged_workbook();
            grid_.put(column, strings_[index]);
        } else if (cell.type == "b") {
            grid_.put(column, cell.value == "0" ? "FALSE" : "TRUE");
        } else if (cell.type == "d") {
            grid_.put(column, cell.value.substr(0, cell.value.find('T')));
        } else if (cell.type.empty() || cell.type == "n") {
            grid_.put(column, shown_number(trim(cell.value), cell.style, dates_from_1904_));
        } else {
            grid_.put(column, cell.value);
        }
    }

    Zip zip_;
    GridBuilder grid_{Container::Xlsx};
    std::vector<std::string> strings_;
    std::vector<NumberStyle> styles_;
    bool dates_from_1904_ = false;
    std::int64_t uncalculated_ = 0;
};

// CSV that a spreadsheet opened with the wrong separator has each whole line in column A.
void split_first_column(Grid& grid) {
    std::string text;
    int line = 1;
    for (const Row& row : grid.rows) {
        if (row.cells.size() > 1 || row.part > 0 || row.line < line) return;
        text.append(row.line - line, '\n').append(row[0]);
        line = row.line;
    }
    if (const auto separator = find_separator(text))
        grid.rows = separated_grid(text, *separator).rows;
}

}  // namespace

Grid xlsx_grid(std::string_view bytes) {
    Grid grid = Workbook(bytes).read();
    split_first_column(grid);
    return grid;
}

}  // namespace topboard::read
