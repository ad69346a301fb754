#include "read/swiss/games/list_tables.hpp"

#include <algorithm>
#include <map>

#include "core/text.hpp"
#include "read/swiss/games/game_lines.hpp"
#include "read/swiss/games/list_cells.hpp"
#include "read/swiss/games/list_columns.hpp"
#include "read/swiss/games/list_headings.hpp"
#include "read/swiss/games/match_outcome.hpp"
#include "read/swiss/games/wide_list.hpp"
#include "read/swiss/lines.hpp"
#include "read/teams/headings.hpp"
#include "read/teams/tables/match_lines.hpp"
#include "swiss/match_score.hpp"

namespace topboard::read {
namespace {

// The rows of the grid that could belong to a list, in their order.
using RowList = std::vector<const Row*>;

bool names_bridge_pairs(const Row& row) {
    const auto has = [&](Role role) {
        return std::any_of(row.cells.begin(), row.cells.end(), [&](const std::string& cell) {
            return names_role(cell, role, Game::Bridge);
        });
    };
    return row.cells.size() > 2 && !is_digits(row[0]) && has(Role::NsPair) &&
           (has(Role::Contract) || has(Role::EwPair));
}

// In aligned text, "Place Name" with one space between them may have become one cell.
bool heads_standings(const Row& row) {
    constexpr std::size_t fewest_words = 3, most_words = 12;
    if (is_standings_heading(row)) return true;
    if (row.cells.size() < 2 || is_digits(row[0]) || has_result(row)) return false;
    const std::string line = line_of(row);
    const auto all = words(line);
    return all.size() >= fewest_words && all.size() <= most_words &&
           all.size() > row.cells.size() && list_role(all[0]) == Role::Rank &&
           is_standings_heading({row.line, {all.begin(), all.end()}});
}

// Standings or travellers last from their heading until a round's title, a list's heading or a
// game.
RowList rows_outside_other_tables(std::span<const Row> rows) {
    RowList kept;
    bool in_other = false;
    for (const Row& row : rows) {
        if (in_other)
            in_other = !(row.cells.size() < 3 && round_titled(row, 0)) && !is_list_heading(row) &&
                       !has_chess_result(row);
        else
            in_other = (heads_standings(row) || names_bridge_pairs(row)) && !is_list_heading(row);
        if (!in_other) kept.push_back(&row);
    }
    return kept;
}

std::vector<Row> copies_of(std::span<const Row* const> rows) {
    std::vector<Row> copies;
    copies.reserve(rows.size());
    for (const Row* row : rows) copies.push_back(*row);
    return copies;
}

// A later round may have other columns than the first, such as the players' scores so far.
void line_up_later_headings(const Row& heading, std::vector<Row>& rows) {
    std::vector<std::optional<std::size_t>> from;
    for (Row& row : rows) {
        if (is_list_heading(row)) {
            std::multimap<std::string, std::size_t> places;
            const auto key = [](std::string_view cell) {
                const Role role = list_role(cell);
                return role == Role::None ? heading_key(cell) : std::string(name_of(role));
            };
            for (std::size_t at = 0; at < row.cells.size(); ++at) places.emplace(key(row[at]), at);
            from.clear();
            if (has_same_headings(heading, row)) continue;
            for (const std::string& cell : heading.cells) {
                const auto [place, end] = places.equal_range(key(cell));
                from.push_back(place == end ? std::nullopt : std::optional(place->second));
                if (place != end) places.erase(place);
            }
            row.cells = heading.cells;
        } else if (!from.empty() && row.cells.size() > 1) {
            std::vector<std::string> cells;
            cells.reserve(from.size());
            for (const auto column : from) cells.emplace_back(cell_in(row, column));
            while (!cells.empty() && cells.back().empty()) cells.pop_back();
            row.cells = std::move(cells);
        }
    }
}

std::optional<Table> rounds_side_by_side(const Grid& grid) {
    constexpr std::size_t longest_preamble = 30;
    for (std::size_t at = 0; at < std::min(longest_preamble, grid.rows.size()); ++at) {
        std::vector<Row> unfolded = rounds_one_under_another(grid.rows, at);
        const auto heading = std::find_if(unfolded.begin(), unfolded.end(), is_list_heading);
        if (heading == unfolded.end()) continue;
        const auto above = static_cast<std::size_t>(heading - unfolded.begin());
        Table table{.heading = *heading, .begin = at, .end = grid.rows.size()};
        const std::span<const Row> rows = table.keep(std::move(unfolded));
        table.above = rows.first(above);
        table.rows = rows.subspan(above + 1);
        return table;
    }
    return std::nullopt;
}

// A list that numbers its rounds in a column does not go on under headings that have none.
std::vector<RowList> separate_lists(const RowList& rows) {
    std::vector<RowList> lists(1);
    std::optional<bool> numbers_rounds;
    for (const Row* row : rows) {
        if (is_list_heading(*row)) {
            const bool numbers =
                std::any_of(row->cells.begin(), row->cells.end(),
                            [](const std::string& cell) { return list_role(cell) == Role::Round; });
            if (numbers_rounds == !numbers) {
                RowList& before = lists.back();
                const auto titles =
                    std::find_if(before.rbegin(), before.rend(), [](const Row* above) {
                        return above->cells.size() > 1;
                    }).base();
                RowList next(titles, before.end());
                before.erase(titles, before.end());
                lists.push_back(std::move(next));
            }
            numbers_rounds = numbers;
        }
        lists.back().push_back(row);
    }
    return lists;
}

// Word by word, whatever else stands beside two teams would become part of their names.
bool has_more_than_teams(const Row& heading) {
    int sides = 0, others = 0;
    for (const std::string& cell : heading.cells) {
        using enum Role;
        const Role role = list_role(cell);
        if (heads_teams(cell) || is_side_alone(cell))
            ++sides;
        else
            others +=
                role == Name || role == White || role == Federation || (role == Date && sides > 0);
    }
    return sides > 1 && others > 0 &&
           std::any_of(heading.cells.begin(), heading.cells.end(), heads_teams);
}

class ListFinder {
public:
    ListFinder(Source& source, RowList rows)
        : source_(source), grid_(source.grid()), rows_(std::move(rows)) {}

    std::optional<Table> find() {
        const auto heading = std::find_if(rows_.begin(), rows_.end(),
                                          [](const Row* row) { return is_list_heading(*row); });
        const bool headed = heading != rows_.end();
        std::optional<Table> cells =
            headed ? table_from(heading - rows_.begin(), true) : by_cells();
        const auto columns = cells ? guessed_columns(*cells) : std::nullopt;
        if (grid_.container != Container::Aligned && (headed || columns)) return cells;
        if (columns && !cells->heading.cells.empty() && has_sound_columns(*cells, *columns))
            return cells;
        if (headed && has_more_than_teams(**heading)) return cells;
        bool any_parted = false;
        if (auto sentences = by_sentences(any_parted)) {
            if (headed && columns) name_sides(*sentences, *cells, *columns);
            if (guessed_columns(*sentences)) return sentences;
        }
        // In a few such lines, spaces that line up by chance would part first names from surnames.
        return columns && !any_parted ? cells : std::nullopt;
    }

private:
    static std::optional<ListColumns> guessed_columns(const Table& table) {
        Mapping mapping(table.width());
        guess_list_columns(table, mapping);
        const ListColumns columns = list_columns(table, mapping);
        return columns.has_players() && columns.has_result() ? std::optional(columns)
                                                             : std::nullopt;
    }

    [[nodiscard]] std::size_t place_of(std::size_t kept) const {
        return rows_[kept] - grid_.rows.data();
    }

    [[nodiscard]] Table table_from(std::size_t first, bool headed) const {
        Table table{.heading = headed ? *rows_[first] : Row{},
                    .begin = place_of(first),
                    .end = place_of(rows_.size() - 1) + 1};
        table.above = table.keep(copies_of(std::span(rows_).first(first)));
        const auto body = std::span(rows_).subspan(first + (headed ? 1 : 0));
        const bool unbroken = table.end - table.begin == rows_.size() - first;
        const bool changes =
            headed && std::any_of(body.begin(), body.end(), [&](const Row* row) {
                return is_list_heading(*row) && !has_same_headings(table.heading, *row);
            });
        if (unbroken && !changes) {
            table.rows = std::span(grid_.rows).subspan(table.end - body.size(), body.size());
        } else {
            std::vector<Row> rows = copies_of(body);
            if (changes) line_up_later_headings(table.heading, rows);
            table.rows = table.keep(std::move(rows));
        }
        return table;
    }

    // The list starts at its first result, or at the rows of its table that lead up to that.
    [[nodiscard]] std::optional<Table> by_cells() const {
        const auto is_result = [](const std::string& cell) {
            const auto outcome = parse_outcome(cell);
            if (outcome) return !outcome->is_pending();
            return swiss::parse_match_score(cell) && !is_time_or_season(cell);
        };
        const auto found = std::find_if(rows_.begin(), rows_.end(), [&](const Row* row) {
            return row->cells.size() >= 3 &&
                   std::any_of(row->cells.begin(), row->cells.end(), is_result);
        });
        if (found == rows_.end()) return std::nullopt;
        auto first = static_cast<std::size_t>(found - rows_.begin());
        while (first > 0 && rows_[first - 1] + 1 == rows_[first] &&
               rows_[first - 1]->part == rows_[first]->part) {
            const Row& above = *rows_[first - 1];
            const auto is_word = [](const std::string& cell) {
                return cell.empty() || (!is_digit(cell[0]) && !parse_outcome(cell));
            };
            if (above.cells.size() >= 3 && !round_titled(above, 0) &&
                std::all_of(above.cells.begin(), above.cells.end(), is_word))
                return table_from(first - 1, true);
            if (above.cells.size() < 2 && !round_titled(above, 0)) break;
            --first;
        }
        return table_from(first, false);
    }

    // In "1;Ada - Ben;1-0" the separator is real. In "Arden, Ada - Birch, Ben 1-0" it is not.
    [[nodiscard]] bool lines_are_as_typed() const {
        constexpr int rows_for_each_result = 3;
        const auto results = std::count_if(rows_.begin(), rows_.end(), [](const Row* row) {
            return row->cells.size() > 1 &&
                   parse_match_outcome(row->cells.back()).value_or(Outcome{}).second;
        });
        return grid_.container == Container::Aligned ||
               (grid_.container == Container::Separated &&
                results * rows_for_each_result <= std::ssize(rows_));
    }

    [[nodiscard]] std::optional<Table> by_sentences(bool& any_parted) const {
        const auto typed =
            lines_are_as_typed() ? split(source_.text(), '\n') : std::vector<std::string_view>();
        std::vector<Row> lines;
        lines.reserve(rows_.size());
        for (const Row* row : rows_) {
            const auto at = static_cast<std::size_t>(row->line - 1);
            lines.push_back(
                {row->line, {at < typed.size() ? std::string(typed[at]) : line_of(*row)}});
        }
        GameLines games{read_match_lines(lines), true};
        if (games.rows.empty()) games = read_game_lines(lines);
        any_parted = games.any_parted;
        const auto is_game = [](const Row& row) { return row.cells.size() > 1; };
        const auto first = std::find_if(games.rows.begin(), games.rows.end(), is_game);
        if (first == games.rows.end()) return std::nullopt;
        const auto above = static_cast<std::size_t>(first - games.rows.begin());
        const auto end =
            games.rows.rend() - std::find_if(games.rows.rbegin(), games.rows.rend(), is_game);
        Table table{.begin = place_of(above), .end = place_of(end - 1) + 1, .from_sentences = true};
        const std::span<const Row> rows = table.keep(std::move(games.rows));
        table.above = rows.first(above);
        table.rows = rows.subspan(above);
        return table;
    }

    // Lines that had to be read word by word still have their heading, which may put Black first.
    static void name_sides(Table& sentences, const Table& cells, const ListColumns& columns) {
        const auto [left, right] = std::minmax(*columns.first.name, *columns.second.name);
        sentences.heading = {cells.heading.line, std::vector<std::string>(sentences.width() - 3)};
        for (const std::size_t column : {left, right})
            sentences.heading.cells.emplace_back(cells.heading[column]);
    }

    // Gutters can part a first name from a surname, or two names from each other not at all.
    static bool has_sound_columns(const Table& table, const ListColumns& columns) {
        const std::size_t result = columns.result.value_or(columns.first.points.value_or(0));
        return std::all_of(table.rows.begin(), table.rows.end(), [&](const Row& row) {
            if (row.cells.size() < 3) return !has_result(row);
            if (has_same_headings(table.heading, row)) return true;
            const auto is_whole = [&](std::size_t name) {
                return !row[name].empty() && !ends_with_result(row[name]) &&
                       (!table.heading[name + 1].empty() || row[name + 1].empty());
            };
            const std::string_view round = cell_in(row, columns.round);
            return row.cells.size() <= table.heading.cells.size() &&
                   (round.empty() || round_in_cell(round)) && is_whole(*columns.first.name) &&
                   is_whole(*columns.second.name) &&
                   (columns.winner || parse_match_outcome(row[result]) ||
                    (columns.second.points && outcome_in(row, columns, {})));
        });
    }

    // "Ben 1-0" or "bye 1".
    static bool ends_with_result(std::string_view name) {
        const auto all = words(name);
        const auto outcome = all.empty() ? std::nullopt : parse_match_outcome(all.back());
        return outcome &&
               (outcome->second || (all.size() > 1 && stands_for_nobody(all[all.size() - 2])));
    }

    Source& source_;
    const Grid& grid_;
    RowList rows_;
};

struct FoundLists {
    std::vector<Table> tables;
};

FoundLists search_for_lists(Source& source) {
    if (auto wide = rounds_side_by_side(source.grid())) return {{std::move(*wide)}};
    std::vector<Table> tables;
    for (RowList& rows : separate_lists(rows_outside_other_tables(source.grid().rows)))
        if (auto table = ListFinder(source, std::move(rows)).find())
            tables.push_back(std::move(*table));
    return {std::move(tables)};
}

}  // namespace

std::vector<Table> find_game_list(Source& source) {
    return source.found_by(search_for_lists).tables;
}

}  // namespace topboard::read
