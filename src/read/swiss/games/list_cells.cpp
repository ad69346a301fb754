#include "read/swiss/games/list_cells.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/error.hpp"
#include "core/names.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "read/swiss/games/match_outcome.hpp"
#include "read/swiss/headings.hpp"
#include "read/swiss/lines.hpp"
#include "read/swiss/written.hpp"
#include "swiss/match_score.hpp"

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

// Beside a bye, the player's own score or spread may stand alone.
std::optional<Outcome> score_of_bye(const Row& row, const ListColumns& c, const ListedGame& game) {
    if (!is_bye(game)) return std::nullopt;
    const bool second = stands_for_nobody(game.first.name) && c.second.points;
    const auto own = swiss::parse_side_score(cell_in(row, second           ? c.second.points
                                                          : c.first.points ? c.first.points
                                                                           : c.result));
    return own ? std::optional(Outcome{{.points = own}}) : std::nullopt;
}

// A forfeit is often marked in a column of remarks, whatever its heading.
bool has_forfeit_remark(const Row& row, const ListColumns& c) {
    constexpr std::array<std::string_view, 9> remarks{"forfeit", "forfeited",  "by forfeit",
                                                      "default", "by default", "walkover",
                                                      "w/o",     "no show",    "no-show"};
    return std::any_of(remarks.begin(), remarks.end(), [&](std::string_view remark) {
        return std::any_of(c.remarks.begin(), c.remarks.end(), [&](std::size_t column) {
            return row[column].size() == remark.size() && lower(row[column]) == remark;
        });
    });
}

bool is_marked_as_forfeit(const Row& row, const ListColumns& c) {
    return !is_any_of(lower(cell_in(row, c.forfeit)), {"", "0", "no", "n", "false"});
}

std::optional<Outcome> outcome_of_points(const Row& row, const ListColumns& c) {
    auto outcome = parse_match_outcome(cell_in(row, c.first.points), cell_in(row, c.second.points));
    if (!outcome) return outcome;
    outcome->order = Outcome::Order::Columns;
    if (!c.drawn || !numbers_of(*outcome)) return outcome;
    constexpr int most_drawn = 99;
    const auto drawn = row[*c.drawn].empty() ? 0 : parse_number(row[*c.drawn]).value_or(-1).whole();
    if (!drawn || *drawn < 0 || *drawn > most_drawn) return std::nullopt;
    outcome->drawn = static_cast<int>(*drawn);
    return outcome;
}

// "Ada" where only one of the two has that word in their name, or "Player 2" or "Runner".
std::optional<bool> names_first_side(std::string_view cell, const ListColumns& c,
                                     const ListedGame& game) {
    const std::string word = fold(cell), key = heading_key(cell);
    const auto has_word = [&](const Entrant& side) {
        const std::string name = fold(side.name);
        const auto all = words(name, " ,");
        return std::find(all.begin(), all.end(), word) != all.end();
    };
    const bool first = has_word(game.first), second = has_word(game.second);
    if (first != second && c.winner) return first;
    if (c.first.heading != c.second.heading && (key == c.first.heading || key == c.second.heading))
        return key == c.first.heading;
    if (c.first.heading.ends_with('1') && is_any_of(key, {"p1", "p2"})) return key == "p1";
    return std::nullopt;
}

// A result or a winner that stands in one cell.
std::optional<Outcome> outcome_of_cell(std::string_view cell, const ListColumns& c,
                                       const ListedGame& game) {
    if (c.winners_by_side && cell != game.first.name && cell != game.second.name) {
        if (cell == "-1") return parse_match_outcome("double loss");
        if (is_any_of(cell, {"0", "1", "2"}))
            return Outcome{{cell == "0" ? Result::Draw : cell == "1" ? Result::Win : Result::Loss}};
    }
    const bool worded = has_letter(cell);
    if (worded || c.winner)
        if (const auto named = outcome_naming_winner(cell, game.first.name, game.second.name))
            return named;
    const auto outcome = parse_match_outcome(cell);
    const auto first = !outcome && worded ? names_first_side(cell, c, game) : std::nullopt;
    return first ? Outcome{{*first || is_bye(game) ? Result::Win : Result::Loss}} : outcome;
}

// "10-May" and "Dec-21" were 10-5 and 12-21, but a spreadsheet leaves no way to be sure of that.
bool shows_date(const std::string& text) {
    const std::size_t parts = words(text, " -./,").size();
    return has_letter(text) && parts == 2 ? parse_date(text + "-2000").has_value()
                                          : parts <= 4 && parse_date(text);
}

// A result with two sides that is anywhere in the row, and passes the test.
template <typename Test>
bool has_result_that(const Row& row, Test test) {
    const auto has_dash = [](const std::string& cell) {
        return cell.find_first_of("-:") != std::string::npos || contains(cell, "–");
    };
    if (std::none_of(row.cells.begin(), row.cells.end(), has_dash)) return false;
    const std::string line = line_of(row);
    const auto all = words(line, " ;");
    for (std::size_t i = 0; i < all.size(); ++i) {
        if (!has_dash(std::string(all[i]))) continue;
        const bool spaced = is_any_of(all[i], {"-", "–", ":"}) && i > 0 && i + 1 < all.size();
        const auto outcome = parse_outcome(spaced ? say("{}-{}", all[i - 1], all[i + 1]) : all[i]);
        if (outcome && outcome->second && outcome->damage == Outcome::Damage::None &&
            test(*outcome, spaced || contains(all[i], ":")))
            return true;
    }
    return false;
}

bool shares_one_point(const Outcome& outcome) {
    return outcome.first.points.value_or(swiss::Points{}) +
               outcome.second->points.value_or(swiss::Points{}) ==
           swiss::Points{100};
}

}  // namespace

const std::vector<Role>& list_roles() {
    using enum Role;
    static const std::vector<Role> roles{
        Round,       White,           Black,          Result,         Board,       Name,
        Opponent,    Colour,          Winner,         Loser,          WhitePoints, BlackPoints,
        WhiteNumber, BlackNumber,     WhiteFirstName, BlackFirstName, WhiteId,     BlackId,
        WhiteRating, BlackRating,     Forfeit,        Section,        Date,        DrawnGames,
        Handicap,    WhiteStartScore, BlackStartScore};
    return roles;
}

ListColumns list_columns(const Table& table, const Mapping& mapping) {
    using enum Role;
    const auto at = [&](Role role) { return mapping.column(role); };
    ListColumns c{{at(White), at(WhiteFirstName), at(WhitePoints), at(WhiteNumber), at(WhiteId),
                   at(WhiteRating), at(WhiteStartScore)},
                  {at(Black), at(BlackFirstName), at(BlackPoints), at(BlackNumber), at(BlackId),
                   at(BlackRating), at(BlackStartScore)},
                  at(Round),
                  at(Role::Result),
                  at(Winner),
                  at(Colour),
                  at(Forfeit),
                  at(Section),
                  at(Date),
                  at(DrawnGames),
                  at(Handicap)};
    // "Player 1" and "Home" say who is named first, and nothing of colours.
    const std::string first = c.first.name && mapping.origin(*c.first.name) == Origin::Heading
                                  ? heading_key(table.heading[*c.first.name])
                                  : "";
    c.has_colours =
        c.has_players() && !contains(first, "1") && !is_any_of(first, {"playera", "home"});
    // Player 1's number comes first, wherever that column stands.
    c.black_is_left = c.has_players() && c.second.name < c.first.name && !contains(first, "1");
    if (!c.first.name) c.first.name = at(Name);
    if (!c.second.name) c.second.name = at(Opponent);
    if (!c.has_players() && c.winner && mapping.has(Loser)) {
        c.first.name = std::exchange(c.winner, std::nullopt);
        c.second.name = at(Loser);
        c.winner_first = true;
    } else if (!c.first.name && !c.second.name && c.first.number && c.second.number) {
        c.first.name = c.first.number;
        c.second.name = c.second.number;
        c.by_number_alone = c.has_colours = true;
    }
    for (ListColumns::Side* side : {&c.first, &c.second})
        if (side->name) side->heading = heading_key(table.heading[*side->name]);
    const auto any_row = [&](auto test) {
        return std::any_of(table.rows.begin(), table.rows.end(), test);
    };
    c.winners_by_side =
        c.winner && any_row([&](const Row& row) {
            const std::string_view winner = row[*c.winner];
            return winner == "2" || (has_letter(winner) && (winner == cell_in(row, c.first.name) ||
                                                            winner == cell_in(row, c.second.name)));
        });
    c.has_losses = c.black_is_left && c.result && any_row([&](const Row& row) {
                       return is_any_of(row[*c.result], {"L", "l"});
                   });
    c.width = table.from_sentences ? 0 : table.heading.cells.size();
    // A last heading that is blank has been left off the row.
    for (std::size_t column = c.width; c.width > 0 && column < mapping.width(); ++column)
        if (mapping.role(column) != None && mapping.role(column) != Ignored) c.width = column + 1;
    for (std::size_t column = 0; column < mapping.width(); ++column)
        if (mapping.origin(column) != Origin::User &&
            (mapping.role(column) == None || mapping.role(column) == Ignored))
            c.remarks.push_back(column);
    return c;
}

std::string_view cell_in(const Row& row, ListColumns::Column column) {
    return column ? row[*column] : std::string_view();
}

Entrant entrant_in(const Row& row, const ListColumns::Side& side) {
    std::string_view name = cell_in(row, side.name);
    if (name.ends_with(" *)")) name.remove_suffix(3);  // chess-results marks a fixed board so.
    const std::string_view first_name = cell_in(row, side.first_name), id = cell_in(row, side.id);
    return {.name = first_name.empty() ? std::string(name)
                                       : std::string(trim(say("{} {}", first_name, name))),
            .rating = rating_in(cell_in(row, side.rating)),
            .start_number = place_number(cell_in(row, side.number)).value_or(0),
            .id = std::string(is_any_of(id, {"0", "-"}) ? "" : id),
            .start_score = std::string(cell_in(row, side.start_score))};
}

std::optional<Outcome> outcome_in(const Row& row, const ListColumns& c, const ListedGame& game) {
    std::optional<Outcome> outcome;
    const std::string cell = result_cell(row, c);
    const auto whole = c.result && c.first.points ? parse_match_outcome(cell) : std::nullopt;
    if (whole && !whole->is_pending() &&
        (whole->second || !c.second.points || row[*c.first.points].empty())) {
        outcome = whole;
    } else if (c.first.points) {
        outcome = outcome_of_points(row, c);
    } else if (c.winner_first && cell.empty()) {
        outcome = Outcome{{Result::Win}};
    } else {
        outcome = c.result && !has_letter(cell) ? parse_match_outcome(cell)
                                                : outcome_of_cell(cell, c, game);
    }
    if (!outcome) outcome = score_of_bye(row, c, game);
    if (outcome && (is_marked_as_forfeit(row, c) || has_forfeit_remark(row, c)))
        outcome->forfeit = true;
    return outcome;
}

std::optional<Result> result_said_apart(const Row& row, const ListColumns& c,
                                        const ListedGame& game) {
    if (c.winner_first) return Result::Win;
    const ListColumns::Column column = c.winner         ? c.winner
                                       : c.first.points ? c.result
                                                        : std::nullopt;
    if (!column || (!c.result && !c.first.points)) return std::nullopt;
    const auto said = outcome_of_cell(row[*column], c, game);
    return said && is_game(said->first.result) ? std::optional(said->first.result) : std::nullopt;
}

Disagreement disagreement_in(const Row& row, const ListColumns& c) {
    if (!c.result || !c.first.points) return Disagreement::None;
    const auto whole = parse_match_outcome(row[*c.result]), sides = outcome_of_points(row, c);
    if (!whole || !whole->second || !sides || sides->is_pending()) return Disagreement::None;
    const auto differ = [](const SideScore& one, const SideScore& other) {
        return one.points && other.points && one.points != other.points;
    };
    if (differ(whole->first, sides->first) ||
        (sides->second && !stands_for_nobody(cell_in(row, c.second.name)) &&
         differ(*whole->second, *sides->second)))
        return Disagreement::OnPoints;
    return c.forfeit && whole->forfeit != is_marked_as_forfeit(row, c) ? Disagreement::OnForfeit
                                                                       : Disagreement::None;
}

swiss::Colour colour_in(const Row& row, const ListColumns& c) {
    if (!c.colour) return c.has_colours ? swiss::Colour::White : swiss::Colour::None;
    const std::string word = lower(row[*c.colour]);
    if (word == "w" || names_role(word, Role::White, Game::Swiss)) return swiss::Colour::White;
    return word == "b" || word == "s" || names_role(word, Role::Black, Game::Swiss)
               ? swiss::Colour::Black
               : swiss::Colour::None;
}

void turn_to_first_player(ListedGame& game, const Row& row, const ListColumns& c) {
    using enum Outcome::Order;
    Outcome& outcome = game.outcome;
    if (!outcome.second && c.black_is_left && c.result && !is_bye(game)) {
        const std::string cell = lower(row[*c.result]);
        game.against_columns =
            is_among(cell, "1 0 l win won loss lost") || (cell == "w" && c.has_losses);
    }
    if (!outcome.second || outcome.order == Players) return;
    const bool turned = game.first_colour == swiss::Colour::Black;
    if (turned) std::swap(outcome.first, *outcome.second);
    game.against_columns =
        outcome.order != Colours && turned != (outcome.order == Custom && c.black_is_left);
}

void fail_on_result(const Row& row, const ListColumns& c) {
    const std::string text = c.first.points
                                 ? say("{} {}", row[*c.first.points], cell_in(row, c.second.points))
                                 : std::string(cell_in(row, c.result ? c.result : c.winner));
    if (shows_date(text))
        fail(Message("result-is-date", "a spreadsheet has turned this result into the date {}",
                     quote(text))
                 .remedy("format the column as text and type it again, or give each side's "
                         "number a column of its own")
                 .at(row.line));
    if (!c.result && !c.first.points)
        fail(Message("not-a-result", "the winner, {}, is neither player of this row", quote(text))
                 .remedy("write the name as it stands there, \"draw\", or nothing for a game "
                         "still to be played")
                 .at(row.line));
    fail(Message("not-a-result", "{} is not a result", quote(trim(text)))
             .remedy("write 1-0, ½-½, 0-1 or both sides' scores, +/- or -/+ for a forfeit, or "
                     "nothing for a game still to be played")
             .at(row.line));
}

bool has_result(const Row& row) {
    // "Round 1 - 2 March" and "at 2:00" have no result in them.
    return has_result_that(row, [](const Outcome& outcome, bool doubtful) {
        return !doubtful || shares_one_point(outcome);
    });
}

bool has_chess_result(const Row& row) {
    return has_result_that(row,
                           [](const Outcome& outcome, bool) { return shares_one_point(outcome); });
}

}  // namespace topboard::read
