#include "read/swiss/table/opponent_grid.hpp"

#include <algorithm>
#include <map>
#include <numeric>

#include "core/limits.hpp"
#include "core/names.hpp"
#include "read/swiss/table/roster.hpp"
#include "read/swiss/written.hpp"

namespace topboard::read {
namespace {

// Counts the cells that look right and those that do not. False if the diagonal has results.
bool weigh_grid(const PlayerTable& table, RoundRobinShape& shape) {
    const OpponentGrid grid(table, shape);
    int marks = 0;
    for (std::size_t row = 0; row < grid.size(); ++row) {
        if (!grid.text(row, row).empty() && !is_diagonal_mark(grid.text(row, row))) return false;
        marks += !grid.text(row, row).empty();
    }
    for (std::size_t row = 0; row < grid.size(); ++row) {
        for (std::size_t other = 0; other < grid.size(); ++other) {
            if (other == row) continue;
            const auto own = grid.at(row, other);
            if (!own)
                ++shape.opponents.faults;
            else if (!own->empty())
                ++shape.opponents.agreeing;
        }
    }
    const bool evident = marks * 2 > static_cast<int>(grid.size()) ||
                         shape.opponents.agreeing >= static_cast<int>(grid.size());
    return evident && shape.opponents.agreeing > shape.opponents.faults * 2;
}

// Where the columns are headed by the players' names. Otherwise empty.
std::vector<std::size_t> places_by_name(const PlayerTable& table, std::size_t names) {
    std::map<std::string, std::size_t> column_of;
    for (std::size_t column = names + 1; column < table.heading.cells.size(); ++column)
        column_of.emplace(fold(table.heading[column]), column);
    std::vector<std::size_t> places;
    for (const Row& row : table.rows) {
        const auto found = column_of.extract(fold(row[names]));
        if (!found) return {};
        places.push_back(found.mapped());
    }
    const std::size_t first = *std::min_element(places.begin(), places.end());
    for (std::size_t& place : places) place -= first;
    return *std::max_element(places.begin(), places.end()) < places.size()
               ? places
               : std::vector<std::size_t>();
}

// The rows may have been sorted again, while the columns kept the players' numbers or names.
std::vector<std::vector<std::size_t>> possible_places(const PlayerTable& table, std::size_t names) {
    std::vector<std::size_t> in_order(table.rows.size());
    std::iota(in_order.begin(), in_order.end(), 0);
    std::vector<std::vector<std::size_t>> all{in_order};
    for (std::size_t column = 0; column < std::min<std::size_t>(names, 3); ++column) {
        std::vector<std::size_t> places;
        places.reserve(table.rows.size());
        for (const Row& row : table.rows)
            places.push_back(place_number(row[column]).value_or(0) - 1);
        if (places != in_order &&
            std::is_permutation(places.begin(), places.end(), in_order.begin()))
            all.push_back(places);
    }
    if (auto places = places_by_name(table, names); places != in_order && !places.empty())
        all.push_back(std::move(places));
    return all;
}

}  // namespace

std::optional<RoundRobinShape> find_round_robin_shape(const PlayerTable& table) {
    const std::size_t players = table.rows.size();
    const auto run = find_run(table.heading.cells);
    const auto names = name_column_of(table, table.width());
    if (!names || players < 2 || players > limits::rounds + 1) return std::nullopt;
    if (run && (run->says_rounds || run->count < players)) return std::nullopt;

    constexpr std::size_t most_columns_between = 8;
    std::optional<RoundRobinShape> best;
    for (const auto& places : possible_places(table, *names)) {
        for (std::size_t first = *names + 1; first <= *names + most_columns_between; ++first) {
            if (run && first != run->first) continue;
            RoundRobinShape shape{{first, run ? run->count : players}, places};
            if (weigh_grid(table, shape) &&
                (!best || shape.opponents.agreeing > best->opponents.agreeing))
                best = shape;
        }
    }
    return best;
}

}  // namespace topboard::read
