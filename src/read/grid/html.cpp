#include <algorithm>
#include <span>

#include "core/error.hpp"
#include "core/limits.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "read/grid/builder.hpp"
#include "read/markup.hpp"

namespace topboard::read {
namespace {

constexpr int widest_span = 256;

bool is_unshown(std::string_view tag) {
    return is_any_of(tag, {"script", "style", "title", "select", "textarea", "svg", "template"});
}

bool breaks_line(std::string_view tag) {
    return is_any_of(tag, {"br", "p", "div", "h1", "h2", "h3", "h4", "h5", "h6", "li", "hr", "dt",
                           "dd", "caption", "center", "section", "header", "footer"});
}

// Bridge pages draw the suits as pictures.
bool names_suit(std::string_view alt) {
    return is_any_of(alt, {"S", "H", "D", "C", "♠", "♥", "♦", "♣"});
}

// One line of what a cell shows.
struct CellLine {
    int line = 0;
    std::size_t column = 0;
    std::string text{};
};

struct OpenTable {
    std::vector<CellLine> row{};
    // A first row is held back: a table with no more in it only decorates the cell that it is in.
    std::vector<CellLine> held{};
    bool begun = false;     // Some of it is in the grid.
    bool lays_out = false;  // The row holds a table, so its own text is titles and legends.
    bool in_cell = false;
    // It is inside a row of figures, as a player's pop-up card is, and must not break that row.
    bool aside = false;
    std::size_t last_row_cells = 0;
    std::size_t column = 0, next_column = 0;
    int row_number = 0;
    std::vector<int> covered_until{};  // For each column, the row at which a rowspan ends.
};

class HtmlReader {
public:
    explicit HtmlReader(std::string_view text) : markup_(text, Markup::Dialect::Html) {}

    Grid read() {
        while (const auto token = markup_.next()) {
            line_ = token->line;
            if (token->kind == Token::Kind::Text)
                add_text(token->text);
            else if (token->kind != Token::Kind::Data)
                follow_tag(*token);
        }
        const bool abrupt = (!tables_.empty() || preformatted_) && !page_closed_;
        end_preformatted();
        break_line();
        while (!tables_.empty()) close_table();
        int part = -1;
        for (const Row& row : asides_.finish(false).rows) {
            if (row.part != part) page_.start_part();
            part = row.part;
            page_.put_row(row.line, row);
        }
        return page_.finish(abrupt);
    }

private:
    void add_text(std::string_view text) {
        if (preformatted_) {
            *preformatted_ += unescape(text);
            return;
        }
        if (text_.empty()) {
            const std::size_t blank = std::min(text.size(), text.find_first_not_of(" \t\n"));
            text_line_ =
                line_ + static_cast<int>(std::count(text.data(), text.data() + blank, '\n'));
            text.remove_prefix(blank);
        }
        text_ += unescape(text);
    }

    void follow_tag(const Token& token) {
        const std::string tag = lower(token.text);
        const bool opens = token.kind != Token::Kind::Close;
        if (is_unshown(tag)) {
            if (token.kind == Token::Kind::Open) markup_.skip_to_close(tag);
        } else if (tag == "img") {
            if (names_suit(token.attribute("alt"))) add_text(token.attribute("alt"));
        } else if (tag == "html" || tag == "body") {
            page_closed_ = !opens;
        } else if (tag == "pre") {
            end_preformatted();
            break_line();
            if (opens) preformatted_.emplace();
            text_line_ = line_;
        } else if (breaks_line(tag)) {
            if (!preformatted_) break_line();
            if (preformatted_ && tag == "br") *preformatted_ += '\n';
        } else if (is_any_of(tag, {"table", "tr", "td", "th"})) {
            end_preformatted();
            break_line();
            follow_table_tag(tag, opens, token);
        }
    }

    void follow_table_tag(std::string_view tag, bool opens, const Token& token) {
        if (tag == "table") {
            // One that opens between the cells of another shows that the other was left unclosed.
            if (!tables_.empty() && (!opens || !tables_.back().in_cell)) close_table();
            if (opens) open_table();
            return;
        }
        if (tables_.empty() && !opens) return;
        if (tables_.empty()) open_table();
        tables_.back().in_cell = false;
        if (tag == "tr") {
            end_row();
            if (opens) ++tables_.back().row_number;
        } else if (opens) {
            open_cell(token);
        }
    }

    void open_table() {
        if (tables_.size() == limits::nesting)
            fail_at(line_,
                    "the page's tables are nested deeper than the limit of {} levels; copy the "
                    "results table from the page instead",
                    limits::nesting);
        const bool aside =
            !tables_.empty() && (tables_.back().aside ||
                                 (tables_.back().last_row_cells > 3 && !tables_.back().lays_out));
        tables_.push_back({.aside = aside});
    }

    void open_cell(const Token& token) {
        const auto span = [&](std::string_view name, int most) {
            return std::clamp(parse_integer(trim(token.attribute(name))).value_or(1), 1, most);
        };
        OpenTable& table = tables_.back();
        std::vector<int>& covered = table.covered_until;
        table.column = table.next_column;
        while (table.column < covered.size() && covered[table.column] > table.row_number)
            ++table.column;
        const std::size_t end = std::min(table.column + span("colspan", widest_span),
                                         std::max(table.column, limits::columns) + 1);
        const int rows = span("rowspan", static_cast<int>(limits::rows));
        count_cells(rows > 1 ? end - table.next_column : 1 + table.column - table.next_column);
        if (rows > 1 && end <= limits::columns) {
            covered.resize(std::max(covered.size(), end));
            std::fill(covered.data() + table.column, covered.data() + end, table.row_number + rows);
        }
        table.next_column = end;
        table.in_cell = true;
    }

    void count_cells(std::size_t more) {
        cells_ += more;
        if (cells_ > limits::cells)
            fail_at(line_,
                    "the page has more than the limit of {} cells; copy the results table from it "
                    "instead",
                    limits::cells);
    }

    void break_line() {
        if (text_.empty()) return;
        CellLine shown{.line = text_line_, .text = tidy_cell(text_)};
        text_.clear();
        if (shown.text.empty()) return;
        if (tables_.empty() || tables_.back().lays_out) return put_paragraph(shown);
        OpenTable& table = tables_.back();
        if (!table.in_cell && table.row.empty() && table.held.empty() && !table.begun) {
            leave_outer_tables(tables_.size() - 1);  // A caption.
            return put_paragraph(shown);
        }
        shown.column = table.column;
        table.row.push_back(std::move(shown));
        check_row_count(++lines_waiting_, line_);
    }

    void end_row() {
        OpenTable& table = tables_.back();
        table.column = table.next_column = 0;
        table.lays_out = false;
        if (table.row.empty()) return;
        table.last_row_cells = 1;
        for (std::size_t i = 1; i < table.row.size(); ++i)
            if (table.row[i].column != table.row[i - 1].column) ++table.last_row_cells;
        if (!table.begun && table.held.empty() && table.row.size() < 3 && tables_.size() > 1) {
            table.held.swap(table.row);
            return;
        }
        leave_outer_tables(tables_.size() - 1);
        put_rows(table);
    }

    void close_table() {
        end_row();
        std::vector<CellLine> decoration = std::move(tables_.back().held);
        tables_.pop_back();
        in_paragraphs_ = in_paragraphs_ && tables_.empty();
        lines_waiting_ -= decoration.size();
        for (CellLine& shown : decoration) {
            text_ = std::move(shown.text);
            text_line_ = shown.line;
            break_line();
        }
    }

    // What the first `count` tables hold so far comes before the inner table that is beginning.
    void leave_outer_tables(std::size_t count) {
        for (OpenTable& outer : std::span(tables_).first(count)) {
            if (outer.aside != tables_.back().aside) continue;
            for (auto* waiting : {&outer.held, &outer.row}) {
                for (const CellLine& shown : *waiting) put_paragraph(shown);
                lines_waiting_ -= waiting->size();
                waiting->clear();
            }
            outer.lays_out = true;
            outer.begun = false;
        }
    }

    void put_rows(OpenTable& table) {
        if (!table.begun) grid().start_part();
        table.begun = true;
        in_paragraphs_ = false;
        for (auto* row : {&table.held, &table.row}) {
            // A legend in a cell of its own keeps its lines.
            const bool one_cell = !row->empty() && row->front().column == row->back().column;
            for (const CellLine& shown : *row) {
                if (one_cell || &shown == row->data()) grid().start_row(shown.line);
                grid().put(shown.column, shown.text);
            }
            lines_waiting_ -= row->size();
            row->clear();
        }
    }

    void put_paragraph(const CellLine& shown) {
        if (!in_paragraphs_) grid().start_part();
        in_paragraphs_ = true;
        grid().start_row(shown.line);
        grid().put(0, shown.text);
    }

    void end_preformatted() {
        if (!preformatted_) return;
        const std::string text = std::move(*preformatted_);
        preformatted_.reset();
        if (!contains(trim(text), "\n")) {
            text_ = text;
            return;
        }
        leave_outer_tables(tables_.size());
        grid().start_part();
        in_paragraphs_ = false;
        for (const Row& row : text_grid(text).rows) grid().put_row(text_line_ + row.line - 1, row);
    }

    GridBuilder& grid() { return !tables_.empty() && tables_.back().aside ? asides_ : page_; }

    Markup markup_;
    GridBuilder page_{Container::Html};
    GridBuilder asides_{Container::Html};  // They follow the rest of the page.
    std::vector<OpenTable> tables_;
    std::string text_;  // Since the last break.
    std::optional<std::string> preformatted_;
    int line_ = 1, text_line_ = 1;
    bool in_paragraphs_ = false, page_closed_ = false;
    std::size_t cells_ = 0, lines_waiting_ = 0;
};

}  // namespace

Grid html_grid(std::string_view text) { return HtmlReader(text).read(); }

}  // namespace topboard::read
