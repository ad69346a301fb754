#include "read/swiss/games/list_columns.hpp"

#include <algorithm>
#include <set>

#include "core/names.hpp"
#include "core/text.hpp"
#include "read/swiss/games/knock_out.hpp"
#include "read/swiss/games/list_guess.hpp"
#include "read/swiss/games/list_headings.hpp"
#include "read/swiss/games/result_columns.hpp"
#include "read/swiss/headings.hpp"
#include "read/swiss/written.hpp"
#include "read/teams/headings.hpp"

namespace topboard::read {
namespace {

bool is_player_name(std::string_view cell) {
    return has_letter(cell) && !is_match_result(cell) &&
           (!parse_outcome(cell) || cell.size() == 1 || stands_for_nobody(cell)) &&
           !round_named(cell) && !names_knock_out(cell) && !is_chess_title(cell) &&
           !parse_date(cell);
}

void take_headings(ListGuess& list) {
    const auto& roles = list_roles();
    for (const std::size_t column : list.open_columns()) {
        const Role role = list.named[column];
        // "White wins" is a count, and "White pieces" a player.
        const bool is_side = role == Role::White || role == Role::Black;
        if (is_side && roles_named(list.table.heading[column], Game::Swiss).empty() &&
            !list.sample.is_many(list.sample.count(column, is_player_name)))
            continue;
        if (std::find(roles.begin(), roles.end(), role) != roles.end())
            list.give(column, role, Origin::Heading);
    }
}

// In "Name, Result, Name" the first has White, as on every printed pairing.
void take_players_by_heading(ListGuess& list) {
    const ColumnList names = list.headed({Role::Name});
    const bool has_sides = list.mapping.has(Role::White) && list.mapping.has(Role::Black);
    // The "vs" between the two sides is no third player.
    for (const std::size_t column : has_sides ? list.headed({Role::Opponent}) : ColumnList()) {
        list.mapping.set(column, Role::None, Origin::Content);
        list.named[column] = Role::None;
    }
    if (has_sides)
        for (const std::size_t column : names) list.give(column, Role::Ignored, Origin::Heading);
    else if (names.size() == 2 && list.table.heading[names[0]] == list.table.heading[names[1]] &&
             !list.mapping.has(Role::Opponent))
        list.give_to_sides(names, Role::Name, Origin::Heading);
}

// Pairs or sides in any game may be called teams.
bool take_teams_as_players(ListGuess& list) {
    ColumnList teams = list.open_columns();
    std::erase_if(teams,
                  [&](std::size_t column) { return !heads_teams(list.table.heading[column]); });
    if (teams.size() == 2) list.give_to_sides(teams, Role::Name, Origin::Heading);
    return teams.size() == 2;
}

// A heading such as "Rating" stands once for each player, or in a player's own list just once.
void take_columns_of_each_side(ListGuess& list) {
    using enum Role;
    for (const auto kinds : {std::initializer_list<Role>{Rating},
                             {Number, StartNumber},
                             {FideId, OtherId},
                             {FirstName},
                             {WhiteStartScore}}) {
        const ColumnList found = list.headed(kinds);
        if (found.size() == 2 && list.table.heading[found[0]] == list.table.heading[found[1]])
            list.give_to_sides(found, *kinds.begin(), Origin::Heading);
        else if (found.size() == 1 && list.mapping.has(Name) && *kinds.begin() != Number)
            list.give(found[0], role_of_side(*kinds.begin(), true), Origin::Heading);
    }
}

// As in "1, 12, 7, 1-0", they stand just before the result.
bool find_players_by_number(ListGuess& list) {
    for (std::size_t column = 2; column < list.named.size(); ++column) {
        if (!list.mapping.is_open(column - 2) || !list.mapping.is_open(column - 1) ||
            !list.sample.mostly(column, is_two_sided_result) ||
            !list.sample.mostly(column - 2, is_digits))
            continue;
        list.give_to_sides({column - 2, column - 1}, Role::Name, Origin::Content);
        return true;
    }
    return false;
}

// The columns with the most different names, so that an event's or a club's is passed over.
bool find_players(ListGuess& list) {
    std::vector<std::pair<int, std::size_t>> variety;
    for (const std::size_t column : list.open_columns()) {
        if (list.named[column] != Role::None ||
            list.sample.count(column, is_player_name) * 2 < std::ssize(list.sample.rows()))
            continue;
        std::set<std::string_view> names;
        for (const Row* row : list.sample.rows()) names.insert((*row)[column]);
        variety.emplace_back(-static_cast<int>(names.size()), column);
    }
    std::sort(variety.begin(), variety.end());
    using enum Role;
    for (const auto& [known, other] : {std::pair{White, Black},
                                       {Black, White},
                                       {Name, Opponent},
                                       {Opponent, Name},
                                       {Loser, Winner}})
        if (list.mapping.has(known)) {
            // "Name, Club, Points" is a ranking, however different the clubs are.
            if (known == Name && list.headed({Result}).empty()) return false;
            if (!variety.empty()) list.give(variety[0].second, other, Origin::Content);
            return !variety.empty();
        }
    if (variety.size() == 1 || list.sample.rows().empty()) return false;
    if (variety.empty()) return find_players_by_number(list);
    const auto [left, right] = std::minmax(variety[0].second, variety[1].second);
    list.give_to_sides({left, right}, Name, Origin::Content);
    return true;
}

void find_other_role(ListGuess& list, std::size_t column) {
    if (list.named[column] != Role::None) {
        if (list.named[column] != Role::White && list.named[column] != Role::Black &&
            list.named[column] != Role::Result && list.named[column] != Role::Round)
            list.give(column, Role::Ignored, Origin::Heading);
        return;
    }
    const ListColumns columns = list.columns();
    std::string key = heading_key(list.table.heading[column]);
    std::erase_if(key, is_digit);
    if (is_among(key, "komi deck playerdeck pdeck opponentdeck archetype record matchpoints") ||
        (is_any_of(key, {"spread", "wl"}) && columns.second.points)) {
        list.give(column, Role::Ignored, Origin::Heading);
        return;
    }
    const auto [left, right] = std::minmax(*columns.first.name, *columns.second.name);
    const bool boards = list.sample.holds_boards(column);
    if (list.sample.mostly(column, is_rating) && column > left)
        list.give(column, role_of_side(Role::Rating, (column < right) == list.white_is_left()),
                  Origin::Content);
    else if (!columns.round && !boards && !list.sample.has_round_titles() &&
             list.sample.holds_rounds(columns, column))
        list.give(column, Role::Round, Origin::Content);
    else if (boards)
        list.give(column, Role::Board, Origin::Content);
    // A dash between the names, or a score in brackets, says nothing of the game.
    const auto says_something = [](std::string_view cell) {
        return (has_letter(cell) && !is_chess_title(cell) &&
                !is_any_of(lower(cell), {"v", "vs"})) ||
               is_two_sided_result(cell);
    };
    // Where commas part the cells, the rest of "0,5-0,5" runs over, and is read with the
    // result.
    const bool runs_over =
        columns.result && column == *columns.result + 1 && column == columns.width;
    const auto is_other = [&](std::string_view cell) {
        return says_something(cell) && !(runs_over && cell.starts_with('5'));
    };
    if (list.mapping.is_open(column) &&
        (!has_letter(list.table.heading[column]) || parse_outcome(list.table.heading[column])) &&
        list.sample.count(column, is_other) == 0)
        list.give(column, Role::Ignored, Origin::Content);
}

}  // namespace

void guess_list_columns(const Table& table, Mapping& mapping) {
    ListGuess list(table, mapping);
    take_for_and_against(list);
    take_headings(list);
    take_players_by_heading(list);
    if (!list.columns().has_players() && !find_players(list) && !take_teams_as_players(list))
        return;
    take_columns_of_each_side(list);
    if (!take_result_columns(list)) return;
    for (const std::size_t column : list.open_columns()) find_other_role(list, column);
}

}  // namespace topboard::read
