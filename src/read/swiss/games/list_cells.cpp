#include "read/swiss/games/list_cells.hpp"

#include <algorithm>
#include <array>

#include "core/error.hpp"
#include "core/names.hpp"
#include "core/text.hpp"
#include "read/swiss/headings.hpp"
#include "read/swiss/lines.hpp"
#include "read/swiss/players.hpp"
#include "read/swiss/written.hpp"

namespace topboard::read {
namespace {

using swiss::Result;

// Where commas part the cells, "0,5-0,5" falls into three of them.
std::string result_cell(const Row& row, const ListColumns& c) {
    std::string cell(cell_in(row, c.result ? c.result : c.winner));
    if (!c.result || cell != "0" || row.cells.size() <= c.width) return cell;
    const std::string_view next = row[*c.result + 1];
    if (next == "5") return "0,5";
    const bool two_halves =
        next.starts_with('5') && next.ends_with('0') && row[*c.result + 2] == "5";
    return two_halves ? say("0,{},5", next) : cell;
}

// The winner's name may stand in place of a result.
std::optional<Outcome> outcome_by_name(std::string_view cell, const ListedGame& game) {
    std::string name = fold(cell);
    if (name.ends_with(" won") || name.ends_with(" wins")) name.erase(name.rfind(' '));
    if (name.empty()) return std::nullopt;
    if (name == fold(game.first.name)) return Outcome{{Result::Win}};
    if (name != fold(game.second.name) || stands_for_nobody(cell)) return std::nullopt;
    // Beside a bye a lone result is the player's, on whichever side.
    return Outcome{{stands_for_nobody(game.first.name) ? Result::Win : Result::Loss}};
}

// A forfeit is often marked in a column of remarks, whatever its heading.
bool has_forfeit_remark(const Row& row, const ListColumns& c) {
    constexpr std::array<std::string_view, 9> remarks{"forfeit", "forfeited",  "by forfeit",
                                                      "default", "by default", "walkover",
                                                      "w/o",     "no show",    "no-show"};
    for (std::size_t column = 0; column < row.cells.size(); ++column)
        if (column != c.first.name && column != c.second.name && column != c.section &&
            std::find(remarks.begin(), remarks.end(), lower(row[column])) != remarks.end())
            return true;
    return false;
}

}  // namespace

std::string_view cell_in(const Row& row, ListColumns::Column column) {
    return column ? row[*column] : std::string_view();
}

Entrant entrant_in(const Row& row, const ListColumns::Side& side) {
    std::string_view name = cell_in(row, side.name);
    if (name.ends_with(" *)")) name.remove_suffix(3);  // chess-results marks a fixed board so.
    return {std::string(name), "", rating_in(cell_in(row, side.rating)),
            place_number(cell_in(row, side.number)).value_or(0)};
}

std::optional<Outcome> outcome_in(const Row& row, const ListColumns& c, const ListedGame& game) {
    std::optional<Outcome> outcome;
    const std::string cell = result_cell(row, c);
    if (c.first.points) {
        outcome = parse_outcome(cell_in(row, c.first.points), cell_in(row, c.second.points));
    } else if (c.winner_first && cell.empty()) {
        outcome = Outcome{{Result::Win}};
    } else {
        if (has_letter(cell) || !c.result) outcome = outcome_by_name(cell, game);
        if (!outcome && !c.result && cell == "2") outcome = Outcome{{Result::Loss}};  // Player 2.
        if (!outcome) outcome = parse_outcome(cell);
    }
    const std::string flag = lower(cell_in(row, c.forfeit));
    if (outcome && !flag.empty() && flag != "0" && flag != "no" && flag != "n" && flag != "false")
        outcome->forfeit = true;
    if (outcome && has_forfeit_remark(row, c)) outcome->forfeit = true;
    return outcome;
}

swiss::Colour colour_in(const Row& row, const ListColumns& c) {
    if (!c.colour) return c.has_colours ? swiss::Colour::White : swiss::Colour::None;
    const std::string word = lower(row[*c.colour]);
    if (word == "w" || holds(word) == Holds::White) return swiss::Colour::White;
    return word == "b" || word == "s" || holds(word) == Holds::Black ? swiss::Colour::Black
                                                                     : swiss::Colour::None;
}

void turn_to_first_player(ListedGame& game) {
    if (game.first_colour == swiss::Colour::Black && game.outcome.second)
        std::swap(game.outcome.first, *game.outcome.second);
}

void fail_on_result(const Row& row, const ListColumns& c) {
    const std::string text = c.first.points
                                 ? say("{} {}", row[*c.first.points], cell_in(row, c.second.points))
                                 : std::string(cell_in(row, c.result ? c.result : c.winner));
    if (is_card_match(text))
        fail_at(row.line,
                "{} looks like a card game's match result, and those are not read; write who won "
                "the match, as 1-0, ½-½ or 0-1",
                quote(text));
    fail_at(row.line,
            "{} is not a result; write 1-0, ½-½ or 0-1, +/- or -/+ for a forfeit, or nothing for a "
            "game still to be played",
            quote(trim(text)));
}

bool has_result(const Row& row) {
    const std::string line = line_of(row);
    const auto all = words(line, " ;");
    for (std::size_t i = 0; i < all.size(); ++i) {
        if (!contains(all[i], "-")) continue;
        const bool spaced = all[i] == "-" && i > 0 && i + 1 < all.size();
        const auto outcome = parse_outcome(spaced ? say("{}-{}", all[i - 1], all[i + 1]) : all[i]);
        if (!outcome || !outcome->second || outcome->damage != Outcome::Damage::None) continue;
        // "Round 1 - 2 March" has no result in it.
        if (!spaced || outcome->first.points.value_or(swiss::Points{}) +
                               outcome->second->points.value_or(swiss::Points{}) ==
                           swiss::Points{100})
            return true;
    }
    return false;
}

}  // namespace topboard::read
