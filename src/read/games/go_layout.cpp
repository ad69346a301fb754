#include "read/games/go_layout.hpp"

#include <algorithm>
#include <utility>

#include "core/numbers.hpp"
#include "core/text.hpp"
#include "read/games/go_cells.hpp"
#include "read/games/plain_line.hpp"
#include "read/swiss/headings.hpp"

namespace topboard::read {
namespace {

constexpr std::string_view grade_headings = "rk gr grd grade rank level niv str strength";

// It is asked of every word of every table, so it looks at the characters before it parses.
bool is_go_game(std::string_view word) {
    const std::size_t sign = word.find_first_not_of("0123456789");
    if (sign == 0 || sign == word.npos || is_letter(word[sign]) || word[sign] == '.' ||
        (sign + 1 < word.size() && is_digit(word[sign + 1])))
        return false;
    const auto cell = parse_go_cell(word);
    // On its own, 28= is more often 28½ than a jigo.
    return cell && cell->pairing.opponent > 0 && !word.ends_with('=');
}

bool has_go_game(const Row& row) {
    for (std::string_view cell : row.cells) {
        while (!cell.empty()) {
            const std::string_view word = cell.substr(0, cell.find(' '));
            if (is_go_game(word)) return true;
            cell.remove_prefix(std::min(word.size() + 1, cell.size()));
        }
    }
    return false;
}

bool is_go_comment(const Row& row) { return row[0].starts_with(';'); }

// A place can be written 13, 13., (13) or -13.
bool is_go_place(std::string_view word) {
    const auto parts = words(word, "().-=");
    return parts.size() == 1 && is_digits(parts[0]);
}

// Without a comment or a player's id at its end, and with "1 Dan" as one word.
Row as_words(const Row& row) {
    Row spaced{row.line};
    std::string line = join(row.cells, " ");
    line.erase(0, line.find_first_not_of("; "));
    for (const std::string_view word :
         words(std::string_view(line).substr(0, line.find_first_of(";|")))) {
        if (!spaced.cells.empty() && word.size() == 3 && is_letter(word[0]) &&
            parse_grade(say("{} {}", spaced.cells.back(), word)))
            spaced.cells.back().append(" ").append(word);
        else
            spaced.cells.emplace_back(word);
    }
    return spaced;
}

// Someone who met nobody, or only drew, still has a row of the same look.
bool is_go_row(const Row& row) {
    if (is_go_comment(row)) return false;
    if (has_go_game(row)) return true;
    const auto all = as_words(row).cells;
    const auto has = [&](auto parse) { return std::any_of(all.begin(), all.end(), parse); };
    const bool graded = has([](const std::string& word) { return parse_grade(word).has_value(); });
    const bool placed = !all.empty() && is_go_place(all[0]);
    const bool has_round = has([&](const std::string& word) {
        return parse_go_cell(word) && (is_digit(word[0]) || graded);
    });
    return has_round ? graded || placed : graded && placed;
}

// "UK" or "uk", but not the start of St Albans.
bool is_country_code(const std::string& word) {
    return word.size() == 2 && is_letter(word[0]) && (word == upper(word) || word == lower(word));
}

enum class GoColumn { Text, Figure, Round, Games };

// Rows of cells are lined up from the left. Rows of words are lined up from the right, since a name
// has any number of them; their columns are numbered as those of the longest row.
class GoColumns {
public:
    GoColumns(std::vector<Row> rows, bool from_right)
        : rows_(std::move(rows)), from_right_(from_right) {
        for (const Row& row : rows_) width_ = std::max(width_, row.cells.size());
        for (std::size_t column = 0; column < width_; ++column) kinds_.push_back(kind_of(column));
        first_round_ = std::find(kinds_.begin(), kinds_.end(), GoColumn::Games) - kinds_.begin();
        if (!has_games()) return;
        end_of_rounds_ = kinds_.rend() - std::find(kinds_.rbegin(), kinds_.rend(), GoColumn::Games);
        while (end_of_rounds_ < width_ && kinds_[end_of_rounds_] == GoColumn::Round)
            ++end_of_rounds_;
        first_figure_ = first_round_;
        while (first_figure_ > 0 && kinds_[first_figure_ - 1] == GoColumn::Figure) --first_figure_;
    }

    [[nodiscard]] bool has_games() const { return first_round_ < width_; }

    void fill(const Row& heading, GoTable& table) const {
        std::vector<std::size_t> figures;
        for (std::size_t column = first_figure_; column < width_; ++column)
            if (column < first_round_ ||
                (column >= end_of_rounds_ && kinds_[column] == GoColumn::Figure))
                figures.push_back(column);
        for (const std::size_t column : figures)
            table.figure_headings.emplace_back(from_right_ ? "" : heading[column]);
        if (from_right_) name_figures(heading, table.figure_headings);
        const std::string_view before_grade = from_right_ ? detail_before_grade(heading) : "";
        for (const Row& row : rows_) {
            GoRow& own = table.rows.emplace_back(GoRow{row.line});
            for (const std::size_t column : figures) own.figures.emplace_back(cell(row, column));
            for (std::size_t column = first_round_; column < end_of_rounds_; ++column)
                own.rounds.emplace_back(cell(row, column));
            if (from_right_)
                read_words(row, before_grade, own);
            else
                read_cells(row, heading, own);
        }
    }

private:
    [[nodiscard]] std::string_view cell(const Row& row, std::size_t column) const {
        const std::size_t shift = from_right_ ? width_ - row.cells.size() : 0;
        return column < shift ? std::string_view() : row[column - shift];
    }

    [[nodiscard]] GoColumn kind_of(std::size_t column) const {
        constexpr std::size_t rows_tried = 200;
        std::size_t filled = 0, figures = 0, rounds = 0, games = 0;
        for (std::size_t at = 0; at < rows_.size() && filled < rows_tried; ++at) {
            const std::string_view text = cell(rows_[at], column);
            if (text.empty()) continue;
            ++filled;
            figures += parse_go_figure(text).has_value();
            rounds += parse_go_cell(text).has_value();
            games += is_go_game(text);
        }
        // A column of figures may catch a cell of a row that is too long or too short.
        if (games > 0 && rounds * 2 > filled) return GoColumn::Games;
        if (figures * 2 > filled && rounds < filled) return GoColumn::Figure;
        return filled > 0 && rounds == filled ? GoColumn::Round : GoColumn::Text;
    }

    // "13 Arden Ada 3D FR 75Xx": the grade ends the name.
    void read_words(const Row& row, std::string_view before_grade, GoRow& own) const {
        const std::size_t after = width_ - first_figure_;
        const auto end = row.cells.end() - static_cast<int>(std::min(after, row.cells.size()));
        auto word = row.cells.begin();
        for (; word != end && own.numbers.size() < 2 && is_go_place(*word); ++word)
            own.numbers.push_back(*word);
        auto grade =
            std::find_if(word, end, [](const std::string& text) { return parse_grade(text); });
        // Some files leave the k off a grade, and then a country follows it.
        if (grade == end && end - word > 2) {
            grade = std::adjacent_find(word + 1, end, [](const auto& one, const auto& next) {
                return one.size() <= 2 && is_digits(one) && is_country_code(next);
            });
        }
        // A club may be left blank, and then the two words are the name.
        const bool has_detail =
            !before_grade.empty() && grade - word > (before_grade == "Club" ? 2 : 1);
        own.name = join({word, has_detail ? grade - 1 : grade}, " ");
        if (has_detail) own.details.emplace_back(before_grade, *(grade - 1));
        if (grade == end) return;
        own.grade = *grade;
        word = grade + 1;
        if (end - word > 1 && is_country_code(*word)) own.details.emplace_back("Country", *word++);
        if (word != end && is_digits(*word)) ++word;  // The French form has a licence number here.
        if (word != end) own.details.emplace_back("Club", join({word, end}, " "));
    }

    void read_cells(const Row& row, const Row& heading, GoRow& own) const {
        std::size_t column = 0;
        for (; column < std::min<std::size_t>(2, first_figure_) && has_places(column); ++column)
            own.numbers.emplace_back(row[column]);
        for (const std::size_t name = column; column < first_figure_; ++column) {
            const Role role = role_named(heading[column]);
            const std::string text(row[column]);
            if (column > name && own.grade.empty() && parse_grade(text))
                own.grade = text;
            else if (column == name || role == Role::Name || role == Role::FirstName)
                own.name += (own.name.empty() ? "" : " ") + text;
            else if (!heading[column].empty())
                own.details.emplace_back(heading[column], text);
        }
    }

    // Shogi's tables are headed "Nr Name Nat Grade", and wall lists "Place Name Club Level".
    static std::string_view detail_before_grade(const Row& heading) {
        const Row spaced = as_words(heading);
        for (std::size_t at = 1; at < spaced.cells.size(); ++at) {
            if (!is_among(heading_key(spaced[at]), grade_headings)) continue;
            const std::string key = heading_key(spaced[at - 1]);
            if (is_among(key, country_headings)) return "Country";
            if (key == "club") return "Club";
        }
        return {};
    }

    [[nodiscard]] bool has_places(std::size_t column) const {
        return is_go_place(rows_.front()[column]) || rows_.front()[column].empty();
    }

    // "Pl Name Rk Co Club MMS SOSSOSOS": headings run together, rounds may have none, and the last
    // figures may have none either.
    static void name_figures(const Row& heading, std::vector<std::string>& names) {
        std::vector<std::string> found;
        const Row spaced = as_words(heading);
        for (const std::string& word : spaced.cells) {
            const std::string key = heading_key(word);
            if (is_among(key, "name nom prenom player club licence") ||
                is_among(key, grade_headings) || is_among(key, country_headings))
                found.clear();
            else if (!is_digits(key) && !round_named(word) && !is_among(key, "r rd round"))
                split_headings(word, found);
        }
        const std::size_t extra = found.size() - std::min(found.size(), names.size());
        std::copy(found.begin() + static_cast<int>(extra), found.end(), names.begin());
    }

    static void split_headings(std::string_view word, std::vector<std::string>& found) {
        constexpr std::size_t field = 5;  // OpenGotha sets each to the right of so many characters.
        if (word.size() > field + 2 && upper(word).substr(word.size() - field).starts_with("SO")) {
            split_headings(word.substr(0, word.size() - field), found);
            word.remove_prefix(word.size() - field);
        }
        found.emplace_back(word);
    }

    std::vector<Row> rows_;
    bool from_right_;
    std::size_t width_ = 0, first_figure_ = 0, first_round_ = 0, end_of_rounds_ = 0;
    std::vector<GoColumn> kinds_;
};

bool is_go_heading(const Row& row) {
    const auto all = as_words(row).cells;
    constexpr std::size_t fewest = 3, longest_word = 60;
    return all.size() >= fewest && !contains(join(all, ""), "[") &&
           std::all_of(all.begin(), all.end(),
                       [](const std::string& w) { return w.size() < longest_word; }) &&
           std::any_of(all.begin(), all.end(), [](const std::string& word) {
               return is_among(heading_key(word), "name nom player sos mms club");
           });
}

void lay_out_go_table(const std::vector<Row>& rows, GoTable& table) {
    const auto found = std::find_if(table.above.rbegin(), table.above.rend(), is_go_heading);
    const Row heading = found == table.above.rend() ? Row{} : *found;
    table.heading_line = heading.line;
    // A cell with a result and more in it is a whole line, or a part of one that has few tabs.
    const auto is_crowded = [](const Row& row) {
        return std::any_of(row.cells.begin(), row.cells.end(), [](const std::string& cell) {
            return contains(cell, " ") && !parse_go_cell(cell) && has_go_game({0, {cell}});
        });
    };
    if (std::none_of(rows.begin(), rows.end(), is_crowded)) {
        const GoColumns columns(rows, false);
        if (columns.has_games()) columns.fill(heading, table);
        return;
    }
    std::vector<Row> spaced;
    spaced.reserve(rows.size());
    for (const Row& row : rows) spaced.push_back(as_words(row));
    const GoColumns columns(std::move(spaced), true);
    if (columns.has_games()) columns.fill(heading, table);
}

bool starts_go_table(const Row& row) {
    const auto all = as_words(row).cells;
    return !all.empty() && place_number(all[0]) == 1;
}

// Each line as one cell, since the grid of text with no separator drops the bar before an id.
std::vector<Row> whole_lines(std::string_view text, int first_line) {
    std::vector<Row> rows;
    for (int number = first_line; !text.empty(); ++number)
        if (std::string line = take_plain_line(text); !line.empty())
            rows.push_back({number, {std::move(line)}});
    return rows;
}

void add_go_tables(const std::vector<Row>& all, std::vector<GoTable>& tables) {
    std::vector<Row> rows, above, between;
    const auto close = [&] {
        GoTable table{std::exchange(above, {})};
        lay_out_go_table(rows, table);
        if (!table.rows.empty()) tables.push_back(std::move(table));
        rows.clear();
    };
    for (const Row& row : all) {
        if (!is_go_row(row)) {
            between.push_back(row);
            continue;
        }
        // Headings may be repeated on each page, so only a new first place starts a new table.
        if (!rows.empty() &&
            (row.part != rows.back().part || (!between.empty() && starts_go_table(row))))
            close();
        if (rows.empty()) above.swap(between);
        between.clear();
        rows.push_back(row);
    }
    if (!rows.empty()) close();
}

}  // namespace

std::vector<GoTable> find_go_tables(Source& source) {
    std::vector<GoTable> tables;
    // An EGF file starts with a comment, and has no cells to look for.
    const std::string_view start = trim(source.text());
    if (start.starts_with("; ")) add_go_tables(whole_lines(source.text(), 1), tables);
    if (!tables.empty()) return tables;
    const Grid& grid = source.grid();
    if (std::none_of(grid.rows.begin(), grid.rows.end(), has_go_game)) return tables;
    for (const Preformatted& block : grid.preformatted)
        add_go_tables(whole_lines(block.text, block.line), tables);
    if (!tables.empty()) return tables;
    if (grid.container == Container::Aligned) add_go_tables(whole_lines(source.text(), 1), tables);
    if (tables.empty()) add_go_tables(grid.rows, tables);
    return tables;
}

}  // namespace topboard::read
