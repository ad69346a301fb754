#include "read/swiss/games/list_sample.hpp"

#include <map>
#include <set>

#include "core/names.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "read/swiss/games/list_headings.hpp"
#include "read/swiss/games/match_outcome.hpp"
#include "read/swiss/headings.hpp"
#include "read/swiss/written.hpp"
#include "swiss/match_score.hpp"

namespace topboard::read {

bool is_match_result(std::string_view cell) {
    const auto has_sides = [](std::string_view text) {
        return !is_time_or_season(text) && parse_match_outcome(text).value_or(Outcome{}).second;
    };
    if (cell.find_first_of("0123456789+") == std::string_view::npos) return false;
    return has_sides(cell) || (contains(cell, " won ") && has_sides(words(cell).back()));
}

bool is_side_score(std::string_view cell) { return swiss::parse_side_score(cell).has_value(); }

bool is_two_sided_result(std::string_view cell) {
    const auto outcome = parse_outcome(cell);
    return outcome && (outcome->second || outcome->colourless);
}

bool is_one_sided_result(std::string_view cell) {
    const auto outcome = parse_outcome(cell);
    return cell == "X" || (outcome && !outcome->second && !outcome->is_pending());
}

bool is_rating(std::string_view cell) { return rating_in(cell) >= 1000 && cell.size() <= 6; }

ListSample::ListSample(const Table& table) : table_(table) {
    // It takes several rounds of a large event to show who recurs.
    constexpr std::size_t most_rows = 3000;
    for (const Row& row : table.rows) {
        if (rows_.size() == most_rows) break;
        if (row.cells.size() >= 3 && !has_same_headings(table.heading, row)) rows_.push_back(&row);
    }
}

bool ListSample::are_two_sides(std::size_t one, std::size_t other) const {
    std::map<swiss::Points, int> sums;
    for (const Row* row : rows_) {
        const auto both = parse_outcome((*row)[one], (*row)[other]);
        if (both && both->first.points && both->second && both->second->points)
            ++sums[*both->first.points + *both->second->points];
        else if (both && both->second && both->second->result == opposite(both->first.result))
            ++sums[{100}];
    }
    // A game is worth 1, or 2, or 3 for a win and 2 for a draw.
    return is_most(std::max(sums[{100}], sums[{200}] + sums[{300}]));
}

bool ListSample::sides_share_players(const ListColumns& columns) const {
    std::set<std::string_view> first;
    for (const Row* row : rows_) first.insert(cell_in(*row, columns.first.name));
    return is_many(count(*columns.second.name, [&](std::string_view name) {
        return has_letter(name) && first.contains(name);
    }));
}

bool ListSample::holds_boards(std::size_t column) const {
    std::optional<int> before;
    return is_most(count(column, [&](std::string_view cell) {
        const auto number = place_number(cell);
        const bool next = number && (number == 1 ? before != 1 : number == before.value_or(0) + 1);
        before = number;
        return next;
    }));
}

bool ListSample::holds_rounds(const ListColumns& columns, std::size_t column) const {
    constexpr int games_for_each_slip = 6;
    std::set<std::pair<int, std::string>> seen;
    std::set<int> rounds;
    std::ptrdiff_t games = 0, slips = 0;
    for (const Row* row : rows_) {
        const auto round = round_in_cell((*row)[column]);
        if (!round) continue;
        ++games;
        rounds.insert(*round);
        for (const std::size_t name : {*columns.first.name, *columns.second.name})
            if (!stands_for_nobody((*row)[name]))
                slips += !seen.emplace(*round, fold((*row)[name])).second;
    }
    return std::ssize(rounds) < games && slips * games_for_each_slip <= games && is_most(games);
}

bool ListSample::numbers_every_game(const ListColumns& columns, std::size_t column) const {
    std::set<int> numbers;
    int before = 0;
    bool as_boards = true;
    for (const Row* row : rows_) {
        if (stands_for_nobody(cell_in(*row, columns.first.name)) ||
            stands_for_nobody(cell_in(*row, columns.second.name)))
            continue;
        const int number = parse_integer((*row)[column]).value_or(0);
        if (number < 1) return false;
        numbers.insert(number);
        as_boards = as_boards && (number - 1 == before || (number == 1 && before > 1));
        before = number;
    }
    if (numbers.size() < 2 || *numbers.rbegin() != std::ssize(numbers)) return false;
    return as_boards || (!columns.round && !has_round_titles() && holds_rounds(columns, column));
}

bool ListSample::has_round_titles() const {
    const auto titles = [](const Row& row) { return row.cells.size() < 3 && round_titled(row, 0); };
    return std::any_of(table_.rows.begin(), table_.rows.end(), titles);
}

}  // namespace topboard::read
