#include "read/teams/tables/league_grid.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "read/swiss/games/match_outcome.hpp"
#include "read/swiss/table/grid_cells.hpp"
#include "read/swiss/table/grid_layout.hpp"
#include "read/swiss/written.hpp"
#include "swiss/match_score.hpp"
#include "swiss/teams/boards.hpp"

namespace topboard::read {
namespace {

using swiss::Result;
using Legs = std::vector<Outcome>;

// No cell has one, since a grid's cells have plain spaces only.
constexpr char between_columns = '\t';

// "2½", "4F", "+", "W", or both sides as in "2½:1½". A dash alone may be a match still to come.
std::optional<Outcome> leg_in(std::string_view text) {
    const std::string whole = plain_result(text);
    std::string_view plain = whole;
    // "3 1" is two scores, and so is "01" in a grid of players.
    const auto parts = words(text);
    if ((parts.size() == 2 && is_digit(parts[1].front()) && parts[1] != "1/2" &&
         swiss::parse_side_score(parts[0])) ||
        (plain.size() > 1 && plain[0] == '0' && is_digits(plain)))
        return std::nullopt;
    if (is_any_of(plain, {"", ".", "?", "*", "x"})) return Outcome{};
    if (plain == "-") return Outcome{{Result::ForfeitLoss}};
    if (plain.ends_with('*')) plain.remove_suffix(1);  // For a footnote.
    const bool forfeit = plain.size() > 1 && contains("fkd", plain.substr(plain.size() - 1));
    const auto points = swiss::parse_side_score(plain.substr(0, plain.size() - (forfeit ? 1 : 0)));
    if (points && *points >= swiss::Points{} && *points <= swiss::Points{100} * swiss::most_boards)
        return Outcome{.first = {.points = points}, .forfeit = forfeit};
    const auto outcome = parse_match_outcome(text);
    if (outcome && outcome->damage == Outcome::Damage::None && !outcome->drawn) return outcome;
    return marks_game_to_come(text) || parse_date(text) ? std::optional(Outcome{}) : std::nullopt;
}

std::optional<Legs> legs_in(std::string_view cell, bool spaces_part_legs) {
    std::vector<std::string_view> parts = split(cell, between_columns);
    if (parts.size() == 1) {
        const auto whole = leg_in(cell);
        const bool two_figures = contains(cell, "/") && !contains(cell, "1/2");
        if (whole && !two_figures && (whole->second || !spaces_part_legs)) return Legs{*whole};
        parts = words(cell, two_figures ? " /" : " ;");
    }
    constexpr std::size_t most_legs = 8;
    if (parts.size() > most_legs) return std::nullopt;
    Legs legs;
    for (std::string_view part : parts) {
        if (part.ends_with(',')) part.remove_suffix(1);
        const auto leg = leg_in(part);
        if (!leg) return std::nullopt;
        legs.push_back(*leg);
    }
    return legs;
}

bool is_own_place(std::string_view cell) {
    const auto parts = split(cell, between_columns);
    return std::all_of(parts.begin(), parts.end(), [](std::string_view part) {
        return part.empty() || is_diagonal_mark(part);
    });
}

bool has_whole_score(const Outcome& leg) { return numbers_of(leg).has_value(); }

Outcome from_other_side(Outcome leg) {
    if (leg.second) std::swap(leg.first, *leg.second);
    return leg;
}

// Each team's own figure counts, so that two cells that disagree do not add up to the boards.
Outcome both_sides(const Outcome& own, const Outcome& mirror) {
    if (mirror.is_pending() && own.second) return own;
    if (own.is_pending() && mirror.second) return from_other_side(mirror);
    const auto is_forfeited = [](const Outcome& leg) {
        return leg.forfeit || is_forfeit(leg.first.result);
    };
    return {own.first, mirror.first, is_forfeited(own) || is_forfeited(mirror)};
}

}  // namespace

LeagueGrid::LeagueGrid(const Table& table, const Mapping& mapping,
                       const std::vector<std::size_t>& columns)
    : columns_each_(columns.size() / table.rows.size()) {
    std::vector<std::size_t> first_columns;
    first_columns.reserve(table.rows.size());
    for (std::size_t place = 0; place < table.rows.size(); ++place)
        first_columns.push_back(columns[place * columns_each_]);
    for (const Row& row : table.rows) {
        std::vector<std::string>& cells = cells_.emplace_back(table.rows.size());
        for (std::size_t at = 0; at < cells.size() * columns_each_; ++at)
            cells[at / columns_each_]
                .append(at % columns_each_ == 0 ? 0 : 1, between_columns)
                .append(row[columns[at]]);
        // "2 ½" is one score, unless other cells such as "3 1" show that each has two.
        for (const std::string& cell : cells)
            spaces_part_legs_ = spaces_part_legs_ || (columns_each_ == 1 && !is_own_place(cell) &&
                                                      !leg_in(cell) && legs_in(cell, true));
    }
    std::vector<std::size_t> best;
    for (std::vector<std::size_t>& places : possible_places(table, mapping, first_columns)) {
        places_ = std::move(places);
        Read tried = read();
        if (!best.empty() && tried.evidence.score() <= read_.evidence.score()) continue;
        best = places_;
        read_ = std::move(tried);
    }
    places_ = std::move(best);
}

LeagueGrid::Read LeagueGrid::read() const {
    struct Pair {
        std::size_t row, other;
        Legs own, mirror;
    };
    Read found;
    const auto fault = [&](std::size_t row, std::size_t other) {
        ++found.evidence.contradicted;
        if (!found.first_fault) found.first_fault = Fault{row, other};
    };
    const auto legs_at = [&](std::size_t row, std::size_t other) {
        const auto legs = legs_in(text(row, other), spaces_part_legs_);
        if (!legs) fault(row, other);
        return legs.value_or(Legs{});
    };
    std::vector<Pair> pairs;
    int unlike_less_like = 0;
    for (std::size_t row = 0; row < cells_.size(); ++row) {
        if (!is_own_place(text(row, row))) fault(row, row);
        for (std::size_t other = row + 1; other < cells_.size(); ++other) {
            pairs.push_back({row, other, legs_at(row, other), legs_at(other, row)});
            const Legs &own = pairs.back().own, &mirror = pairs.back().mirror;
            found.legs = std::max(
                {found.legs, static_cast<int>(own.size()), static_cast<int>(mirror.size())});
            if (own.size() != 1 || mirror.size() != 1) continue;
            if (has_whole_score(own[0]) && has_whole_score(mirror[0]))
                unlike_less_like +=
                    numbers_of(own[0]) == numbers_of(mirror[0])->reversed() ? -1 : 3;
        }
    }
    // Return matches often end as the first did, so a quarter that differ are enough.
    found.home_and_away = found.legs == 1 && unlike_less_like > 0;
    for (Pair& pair : pairs) {
        pair.own.resize(found.legs);
        pair.mirror.resize(found.legs);
        for (int leg = 0; leg < found.legs; ++leg) {
            const int sides = !pair.own[leg].is_pending() + !pair.mirror[leg].is_pending();
            found.evidence.read += sides;
            found.evidence.confirmed += sides == 2 ? sides : 0;
            found.fixtures.push_back({pair.row, pair.other, leg,
                                      found.home_and_away
                                          ? pair.own[leg]
                                          : both_sides(pair.own[leg], pair.mirror[leg])});
        }
        if (found.home_and_away)
            found.fixtures.push_back({pair.other, pair.row, 1, pair.mirror[0]});
    }
    if (found.home_and_away) found.legs = 2;
    for (const Fixture& fixture : found.fixtures)
        if (fixture.outcome.second) found.tally.add(fixture.outcome.first, *fixture.outcome.second);
    return found;
}

}  // namespace topboard::read
