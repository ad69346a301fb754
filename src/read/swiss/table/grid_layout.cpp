#include "read/swiss/table/grid_layout.hpp"

#include <algorithm>
#include <numeric>

#include "core/text.hpp"
#include "read/swiss/headings.hpp"
#include "read/swiss/table/guess_columns.hpp"
#include "read/swiss/table/name_index.hpp"
#include "read/swiss/table/roster.hpp"

namespace topboard::read {
namespace {

using Places = std::vector<std::size_t>;

bool is_grid(const GridLayout& grid) {
    std::size_t marks = 0;
    for (std::size_t row = 0; row < grid.size(); ++row) marks += !grid.text(row, row).empty();
    const Evidence& cells = grid.evidence();
    const bool has_diagonal = marks * 2 > grid.size();
    const bool has_result_a_row = static_cast<std::size_t>(cells.read) >= grid.size();
    return !grid.row_with_own_cell_filled() && (has_diagonal || has_result_a_row) &&
           cells.read >= 2 * cells.contradicted;
}

// Under 1, 2, 3; or else any columns side by side, which may be headed by names or letters.
void guess_opponents(const Table& table, Mapping& mapping) {
    const std::size_t players = table.rows.size();
    const auto run = find_run(table.heading.cells);
    if (run && run->says_rounds) return;
    std::vector<std::vector<std::size_t>> candidates;
    if (run && run->columns.size() >= players) {
        Mapping headed(mapping.width());
        for (const std::size_t column : run->columns)
            headed.set(column, Role::Against, Origin::Heading);
        candidates.push_back(columns_in_order(table, headed, Role::Against));
    }
    const std::size_t by_heading = candidates.size();
    constexpr std::size_t most_columns_between = 8;
    const std::size_t names = mapping.column(Role::Name).value_or(0);
    // The last row's own cell may be blank, and then no row reaches the last column.
    for (std::size_t first = names + 1;
         first <= names + most_columns_between && first + players <= mapping.width() + 1; ++first) {
        candidates.emplace_back(players);
        std::iota(candidates.back().begin(), candidates.back().end(), first);
    }
    const auto is_taken = [&](std::size_t column) {
        const Role role = mapping.role(column);
        return role == Role::Points || role == Role::Rating || role == Role::Name ||
               (column < mapping.width() && mapping.origin(column) == Origin::User &&
                role != Role::Against);
    };
    std::optional<std::size_t> best;
    int most = 0;
    for (std::size_t at = 0; at < candidates.size() && !(best && *best < by_heading); ++at) {
        if (std::any_of(candidates[at].begin(), candidates[at].end(), is_taken)) continue;
        const GridLayout grid(table, mapping, candidates[at]);
        if (!is_grid(grid) || (best && grid.evidence().score() <= most)) continue;
        best = at;
        most = grid.evidence().score();
    }
    if (!best) return;
    for (const std::size_t column : candidates[*best])
        if (mapping.role(column) != Role::Against)
            mapping.set(column, Role::Against,
                        *best < by_heading ? Origin::Heading : Origin::Content);
}

}  // namespace

std::vector<Places> possible_places(const Table& table, const Mapping& mapping,
                                    const std::vector<std::size_t>& columns) {
    Places in_order(table.rows.size());
    std::iota(in_order.begin(), in_order.end(), 0);
    std::vector<Places> all{in_order};
    const auto offer = [&](const Places& places) {
        Places sorted = places;
        std::sort(sorted.begin(), sorted.end());
        if (sorted == in_order && places != in_order) all.push_back(places);
    };
    for (const Role role : {Role::Number, Role::StartNumber, Role::Rank}) {
        Places places;
        for (const Row& row : table.rows)
            places.push_back(place_number(mapping.cell(row, role)).value_or(0) - 1);
        offer(places);
    }
    if (!has_letter(table.heading[columns.front()])) return all;
    const NameIndex names(names_in(table, mapping));
    Places by_name(in_order.size(), columns.size());
    for (std::size_t place = 0; place < columns.size(); ++place)
        if (const auto row = names.find(table.heading[columns[place]])) by_name[*row] = place;
    offer(by_name);
    return all;
}

bool marks_game_to_come(std::string_view cell) {
    const auto all = words(cell);
    const bool day =
        all.size() == 2 && place_number(all[0]) && all[1].size() >= 3 && has_letter(all[1]);
    return day || is_any_of(lower(cell), {"tbc", "tba", "tbd", "adj", "pp", "n/a", "--"});
}

GridLayout::GridLayout(const Table& table, const Mapping& mapping, std::vector<std::size_t> columns)
    : table_(table), columns_(std::move(columns)) {
    Places best;
    for (Places& places : possible_places(table, mapping, columns_)) {
        places_ = std::move(places);
        const Evidence counted = count();
        if (!best.empty() && counted.score() <= evidence_.score()) continue;
        best = places_;
        evidence_ = counted;
    }
    places_ = std::move(best);
}

std::optional<Meetings> GridLayout::at(std::size_t row, std::size_t other) const {
    const std::string_view own = text(row, other), mirror = text(other, row);
    // Where dashes fill the diagonal, two more that face each other are no game.
    if (own == mirror && (own == text(row, row) || marks_game_to_come(own))) return Meetings{};
    // A club's chart may give the colours of a game to come, and a French one has X for a draw.
    if ((own == "W" && mirror == "B") || (own == "B" && mirror == "W")) return Meetings{};
    if (own == mirror && lower(own) == "x") return Meetings{{.result = swiss::Result::Draw}};
    return meetings_in(own, places_[other]);
}

std::optional<std::size_t> GridLayout::row_with_own_cell_filled() const {
    // Anything will do for the diagonal if it is the same all the way down: "0", "n/a".
    constexpr std::size_t fewest_alike = 4;
    std::size_t alike = 0;
    while (alike < size() && text(alike, alike) == text(0, 0)) ++alike;
    if (alike == size() && size() >= fewest_alike &&
        (text(0, 0) == "0" || !grid_results(text(0, 0))))
        return std::nullopt;
    for (std::size_t row = 0; row < size(); ++row)
        if (!text(row, row).empty() && !is_diagonal_mark(text(row, row))) return row;
    return std::nullopt;
}

Evidence GridLayout::count() const {
    if (row_with_own_cell_filled()) return {.contradicted = static_cast<int>(size())};
    Evidence evidence;
    for (std::size_t row = 0; row < size(); ++row) {
        for (std::size_t other = row + 1; other < size(); ++other) {
            const auto own = at(row, other), mirror = at(other, row);
            const int sides = (own && !own->empty()) + (mirror && !mirror->empty());
            evidence.read += sides;
            evidence.confirmed += sides == 2 ? sides : 0;
            evidence.contradicted += !own + !mirror;
        }
    }
    return evidence;
}

void guess_grid(const Table& table, Mapping& mapping) {
    if (table.rows.size() < 2 || table.rows.size() > mapping.width()) return;
    guess_names_and_numbers(table, mapping);
    if (mapping.columns(Role::Against).size() < table.rows.size()) guess_opponents(table, mapping);
    if (!mapping.has(Role::Against)) return;
    guess_other_columns(table, mapping, [&] {
        const std::vector<std::size_t> columns = mapping.columns(Role::Against);
        CellRows rows;
        for (const Row& row : table.rows) {
            Meetings& all = rows.emplace_back();
            for (const std::size_t column : columns)
                for (const RoundCell& cell : grid_results(row[column]).value_or(Meetings{}))
                    all.push_back(cell);
        }
        return rows;
    });
}

Evidence weigh_grid(const Table& table, const Mapping& mapping) {
    std::vector<std::size_t> columns = columns_in_order(table, mapping, Role::Against);
    if (columns.size() < table.rows.size()) return {.unread = static_cast<int>(table.rows.size())};
    return GridLayout(table, mapping, std::move(columns)).evidence();
}

}  // namespace topboard::read
