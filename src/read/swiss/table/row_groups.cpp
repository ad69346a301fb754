#include "read/swiss/table/row_groups.hpp"

#include <algorithm>
#include <optional>

#include "core/text.hpp"
#include "read/swiss/games/list_headings.hpp"
#include "read/swiss/headings.hpp"
#include "read/swiss/table/grid_cells.hpp"
#include "read/swiss/table/guess_columns.hpp"
#include "read/swiss/table/tiebreak_words.hpp"

namespace topboard::read {
namespace {

using Cells = std::vector<std::string>;

std::string_view first_filled(const Cells& cells) {
    const auto found =
        std::find_if(cells.begin(), cells.end(), [](const std::string& c) { return !c.empty(); });
    return found == cells.end() ? std::string_view() : *found;
}

std::optional<std::size_t> column_named(const Cells& cells, Role role) {
    for (std::size_t column = 0; column < cells.size(); ++column)
        if (role_named(cells[column]) == role) return column;
    return std::nullopt;
}

bool has_figure_or_mark(const Cells& cells) {
    return std::any_of(cells.begin(), cells.end(), [](const std::string& cell) {
        return has_digit(cell) || contains(cell, "½") || is_diagonal_mark(cell);
    });
}

// Without a number in front it is a shared rank, or a table that has only names. Then it takes
// results to show a player, of which one is enough under a heading.
bool is_player_row(const Cells& cells, bool under_heading) {
    const auto name = std::find_if(cells.begin(), cells.end(), looks_like_name);
    if (cells.size() < 2 || name == cells.end()) return false;
    if (place_number(first_filled(cells))) return true;
    const bool in_grid = std::any_of(name + 1, cells.end(), is_diagonal_mark);  // X, W, D, L.
    const auto is_figure = [&](const std::string& c) {
        return !c.empty() && (!has_letter(c) || (in_grid && c.size() == 1)) &&
               (is_diagonal_mark(c) || figure_in(c) || grid_results(c));
    };
    const auto has_result = [](const std::string& cell) {
        const auto all = words(cell, " ()");
        return all.size() > 1 && (is_result_word(all.front()) || is_result_word(all.back()));
    };
    return std::any_of(name + 1, cells.end(), names_opponent) ||
           std::count_if(name + 1, cells.end(), is_figure) >= (under_heading ? 1 : 2) ||
           (under_heading && std::any_of(cells.begin(), cells.end(), has_result));
}

// A name, and not a result, a colour, a state or a team's code.
bool is_long_word(std::string_view cell) {
    const auto all = words(cell);
    return std::any_of(all.begin(), all.end(), [](std::string_view word) {
        constexpr std::size_t longest_code = 5;
        const bool capitals =
            upper(word) == word && is_letter(word.front()) && word.size() <= longest_code;
        return has_letter(word) && !capitals && !is_result_word(word) && !is_digit(word.back()) &&
               !is_any_of(lower(word), {"unr", "unr.", "unrated"});
    });
}

//   1 | ADA ARDEN                 |2.5 |W  12|        1 | Ada | X | 1 | ½ |
//  MI | 10000001 / R: 1794 ->1817 |N:2 |W    |          |     | X | 0 | 1 |
bool is_second_line(const Row& row, const Row& first) {
    const auto name = std::find_if(first.cells.begin(), first.cells.end(), looks_like_name);
    const auto column = static_cast<std::size_t>(name - first.cells.begin());
    const std::string_view under = row[column];
    if (contains(under, "->") || contains(row[0], "->")) return true;
    if (row.cells.size() < 2 || row.part != first.part) return false;
    // From number 100 on, a player's row starts with what could be a rating.
    if (is_rating_and_id(row[0]) &&
        std::none_of(row.cells.begin(), row.cells.end(), names_opponent) &&
        std::none_of(row.cells.begin() + 1, row.cells.end(),
                     [](const std::string& c) { return has_letter(c) && !is_digit(c.back()); }))
        return true;
    return (column == 0 || !place_number(row[0])) && (under.empty() || is_rating_and_id(under)) &&
           std::none_of(row.cells.begin(), row.cells.end(), is_long_word);
}

std::string joined_keys(const Row& heading) {
    std::string keys;
    for (const std::string& cell : heading.cells) keys += heading_key(cell);
    return keys;
}

// US Chess has "Round" over "1", and "Player Name" over "USCF ID".
Row merged_headings(const Row& upper, const Row& lower) {
    Row merged = upper;
    merged.cells.resize(std::max(upper.cells.size(), lower.cells.size()));
    for (std::size_t i = 0; i < lower.cells.size(); ++i) {
        const Role role = role_named(merged.cells[i]);
        if (!lower.cells[i].empty() &&
            (role == Role::None || role == Role::Round || is_digits(lower.cells[i])))
            merged.cells[i] = lower.cells[i];
    }
    return merged;
}

class RowGrouper {
public:
    explicit RowGrouper(std::span<const Row> rows) : rows_(rows) {}

    std::vector<RowGroup> group() {
        for (std::size_t at = 0; at < rows_.size(); ++at) {
            const Row& row = rows_[at];
            const bool follows = !groups_.empty() && groups_.back().end == at;
            if (follows && groups_.back().second_lines.back() == nullptr &&
                is_second_line(row, groups_.back().rows.back())) {
                groups_.back().second_lines.back() = &row;
                groups_.back().end = at + 1;
            } else if (row.cells.size() > 1) {
                take_row(at, follows);
            } else if (heads_a_column(at, follows)) {
                take_player(at);
            }
        }
        return std::move(groups_);
    }

private:
    void take_row(std::size_t at, bool follows) {
        const Row& row = rows_[at];
        if (at > 0 && row.part != rows_[at - 1].part) in_other_table_ = false;
        const bool numbered = place_number(first_filled(row.cells)).has_value();
        if (!numbered && may_head_table(at) && is_other_heading(row.cells)) {
            in_other_table_ = true;
            heading_.reset();
        } else if (may_head_table(at) && is_heading(at, follows)) {
            take_heading(at);
        } else if (!in_other_table_ &&
                   is_player_row(row.cells,
                                 heading_ || (follows && !groups_.back().heading.cells.empty()))) {
            take_player(at);
        }
    }

    // In a grid headed by names, a player with no result yet has nothing else in their row.
    [[nodiscard]] bool heads_a_column(std::size_t at, bool follows) const {
        if (at == 0 || in_other_table_ || !looks_like_name(rows_[at][0])) return false;
        const Cells& headings = follows ? groups_.back().heading.cells : rows_[at - 1].cells;
        return headings.size() > 2 &&
               std::find(headings.begin(), headings.end(), rows_[at][0]) != headings.end();
    }

    // This spares a text the look-up of every phrase between its commas.
    [[nodiscard]] bool may_head_table(std::size_t at) const {
        constexpr std::size_t within = 3;
        const auto next = rows_.subspan(at, std::min(within + 1, rows_.size() - at));
        return std::any_of(next.begin(), next.end(),
                           [](const Row& row) { return has_figure_or_mark(row.cells); });
    }

    // Words that are not known may still stand over 1, 2, 3, in any order.
    [[nodiscard]] bool is_heading(std::size_t at, bool follows) const {
        const Cells& cells = rows_[at].cells;
        if (follows && std::any_of(cells.begin(), cells.end(), names_opponent) &&
            !column_named(cells, Role::Name))
            return false;
        if (is_table_heading(cells)) return true;
        const auto run = follows ? std::nullopt : find_run(cells);
        if (!run) return false;
        const auto is_run = [&](const std::string& cell) {
            return cell.empty() || is_digits(cell);
        };
        const bool under_words = heading_ && heading_at_ + 1 == at;
        if (under_words)
            return !find_run(heading_->cells) && std::all_of(cells.begin(), cells.end(), is_run);
        return column_named(cells, Role::Name) ||
               (!place_number(first_filled(cells)) && run->columns.size() > 2 &&
                std::is_sorted(run->numbers.begin(), run->numbers.end(), std::less_equal<>()));
    }

    void take_heading(std::size_t at) {
        const Row& row = rows_[at];
        in_other_table_ = false;
        if (heading_ && heading_at_ + 1 == at && column_named(heading_->cells, Role::Name) &&
            !find_run(heading_->cells) && !column_named(row.cells, Role::Name)) {
            heading_ = merged_headings(*heading_, row);
            return;
        }
        heading_ = row;
        heading_at_ = at;
    }

    // Whether the row begins a table, and is not just the next after a repeated heading.
    [[nodiscard]] bool begins_table(std::size_t at, std::optional<int> number) const {
        if (groups_.empty()) return true;
        const RowGroup& group = groups_.back();
        const Row &row = rows_[at], &last = group.rows.back();
        if (heading_ && (!last_number_ || joined_keys(*heading_) != joined_keys(group.heading)))
            return true;
        if (!heading_ && row.part != last.part) return true;
        const bool apart = at > group.end || row.line > last.line + 1;
        return apart && number && number == first_number_ && number != last_number_;
    }

    // Sections may share one table, each numbering its players afresh.
    [[nodiscard]] bool changes_section(const Row& row) const {
        if (!section_column_ || row[*section_column_].empty()) return false;
        const Row& first = groups_.back().rows.front();
        const std::size_t numbers = *section_column_ == 0 ? 1 : 0;
        return row[*section_column_] != first[*section_column_] && row[numbers] == first[numbers];
    }

    // A browser may copy a row as two lines, broken at the picture of a flag.
    [[nodiscard]] Row whole_row(std::size_t at) const {
        Row row = rows_[at];
        if (at == 0 || place_number(first_filled(row.cells))) return row;
        const Cells& before = rows_[at - 1].cells;
        const auto is_number = [](const std::string& cell) {
            return place_number(cell).has_value();
        };
        if (before.size() <= 2 && std::all_of(before.begin(), before.end(), is_number))
            row.cells.insert(row.cells.begin(), before.begin(), before.end());
        return row;
    }

    // In a language that is not known, the heading is the row of words straight above the first.
    void take_row_above_as_heading(std::size_t at) {
        if (heading_ || at == 0 || (!groups_.empty() && groups_.back().end == at)) return;
        const Row& above = rows_[at - 1];
        const auto filled = std::count_if(above.cells.begin(), above.cells.end(), has_letter);
        if (above.part != rows_[at].part || filled < 2 ||
            above.cells.size() * 2 <= rows_[at].cells.size())
            return;
        heading_ = above;
        heading_at_ = at - 1;
    }

    void take_player(std::size_t at) {
        Row row = whole_row(at);
        const std::string_view first = first_filled(row.cells);
        const auto number = place_number(first.substr(0, first.find(' ')));
        const bool next_section = !heading_ && changes_section(row);
        if (next_section || begins_table(at, number)) {
            take_row_above_as_heading(at);
            groups_.push_back(
                {.heading = next_section ? groups_.back().heading : heading_.value_or(Row{}),
                 .begin = heading_ ? heading_at_ : at});
            first_number_ = last_number_ = number;
            section_column_ = column_named(groups_.back().heading.cells, Role::Section);
        }
        heading_.reset();
        if (number) last_number_ = number;
        RowGroup& group = groups_.back();
        group.rows.push_back(std::move(row));
        group.second_lines.push_back(nullptr);
        group.end = at + 1;
    }

    std::span<const Row> rows_;
    std::vector<RowGroup> groups_;
    std::optional<Row> heading_;  // Seen since the last player.
    std::size_t heading_at_ = 0;
    bool in_other_table_ = false;
    std::optional<std::size_t> section_column_;  // These three are of the current table.
    std::optional<int> first_number_, last_number_;
};

}  // namespace

std::vector<RowGroup> group_player_rows(std::span<const Row> rows) {
    return RowGrouper(rows).group();
}

bool is_rating_and_id(std::string_view cell) {
    constexpr std::size_t shortest_rating = 3;
    const std::string_view first = cell.substr(0, cell.find_first_of(" /"));
    return !is_long_word(cell) && ((is_digits(first) && first.size() >= shortest_rating) ||
                                   lower(first).starts_with("unr"));
}

bool is_table_heading(const std::vector<std::string>& cells) {
    if (cells.size() < 2) return false;
    const std::string_view first = first_filled(cells);
    if (place_number(first)) {  // Only a grid's bare "1 2 3" begins with a number.
        const auto run = first == "1" ? find_run(cells) : std::nullopt;
        return run && run->columns.size() > 2 && cells[run->columns[0]].data() == first.data() &&
               run->numbers[1] == 2 && run->numbers[2] == 3 &&
               !has_letter(cells[run->columns[0] + 1]);
    }
    int known = 0;
    bool named = false;
    for (const std::string& cell : cells) {
        if (cell.size() < 2 && cell != "#") continue;
        const Role role = role_named(cell);
        named = named || role == Role::Name || role == Role::Team;
        known += (role != Role::None && role != Role::Round) || !code_of_heading(cell, 1).empty();
    }
    const auto run = find_run(cells);
    if (run && run->columns.size() > 1 && (known > 0 || run->says_rounds)) {
        const bool counts =
            std::find(run->numbers.begin(), run->numbers.end(), 2) != run->numbers.end();
        if (counts && (known > 1 || named || run->says_rounds || !is_player_row(cells, false) ||
                       run->columns.size() > 2))
            return true;
    }
    if (named && (run || known > 1)) return true;
    const bool likely =
        (run && known > 1) || (known > 0 && role_named(cells.back()) == Role::Points);
    return likely && !is_player_row(cells, false);
}

bool is_other_heading(const std::vector<std::string>& cells) {
    const auto has = [&](Role role) {
        return std::any_of(cells.begin(), cells.end(), [&](const std::string& cell) {
            return cell.size() > 1 && names_role(cell, role, Game::Bridge);
        });
    };
    return is_list_heading({.cells = cells}) || has(Role::Contract) ||
           (has(Role::NsPair) && has(Role::EwPair));
}

}  // namespace topboard::read
