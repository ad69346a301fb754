// The schema of a list with a row for each board of each match.
#include <algorithm>

#include "core/error.hpp"
#include "core/text.hpp"
#include "read/swiss/games/game_list.hpp"
#include "read/swiss/games/list_columns.hpp"
#include "read/swiss/games/list_headings.hpp"
#include "read/swiss/games/list_tables.hpp"
#include "read/swiss/headings.hpp"
#include "read/teams/headings.hpp"
#include "read/teams/named_games.hpp"
#include "read/teams/tables/columns.hpp"
#include "read/teams/tables/match_cards.hpp"
#include "read/teams/tables/schemas.hpp"
#include "read/teams/tables/team_lists.hpp"

namespace topboard::read {
namespace {

const std::vector<Role>& board_list_roles() {
    using enum Role;
    static const std::vector<Role> roles{
        Round,          Board,          WhiteTeam,  BlackTeam,  White,       Black,       Result,
        WhiteRating,    BlackRating,    WhiteId,    BlackId,    WhitePoints, BlackPoints, HomeTeam,
        AwayTeam,       HomePlayer,     AwayPlayer, HomeRating, AwayRating,  HomeScore,   AwayScore,
        WhiteFirstName, BlackFirstName, Colour,     Forfeit,    Section,     Date};
    return roles;
}

// The first six are for a list whose sides are home and away, and not White and Black.
constexpr StandIn home_as_white[] = {
    {Role::HomePlayer, Role::White},       {Role::AwayPlayer, Role::Black},
    {Role::HomeRating, Role::WhiteRating}, {Role::AwayRating, Role::BlackRating},
    {Role::HomeScore, Role::WhitePoints},  {Role::AwayScore, Role::BlackPoints},
    {Role::HomeTeam, Role::Ignored},       {Role::AwayTeam, Role::Ignored},
    {Role::WhiteTeam, Role::Ignored},      {Role::BlackTeam, Role::Ignored}};
constexpr std::size_t roles_of_sides = 6;

std::vector<Table> find_board_lists(Source& source) {
    if (auto cards = table_of_match_cards(source)) return {std::move(*cards)};
    std::vector<Table> tables = find_game_list(source);
    std::erase_if(tables, [](const Table& table) {
        const auto& headings = table.heading.cells;
        return std::count_if(headings.begin(), headings.end(), [](const std::string& heading) {
                   return heads_teams(heading) || is_side_alone(heading);
               }) < 2;
    });
    return tables;
}

bool names_a_colour(std::string_view heading) {
    return list_role(heading) == Role::White && team_role(heading) == Role::None;
}

void take_team_headings(const Table& table, Mapping& mapping) {
    using enum Role;
    for (const bool alone : {false, true}) {
        for (std::size_t column = 0; column < table.heading.cells.size(); ++column) {
            Role role = team_role(table.heading[column]);
            if (mapping.origin(column) == Origin::User ||
                is_side_alone(table.heading[column]) != alone)
                continue;
            if (alone && mapping.has(role)) role = role == HomeTeam ? HomePlayer : AwayPlayer;
            const auto& roles = board_list_roles();
            if (!mapping.has(role) && std::find(roles.begin(), roles.end(), role) != roles.end())
                mapping.set(column, role, Origin::Heading);
        }
    }
}

// Of two columns headed "Team", the left one is that of the player on the left.
void take_teams_by_order(const Table& table, Mapping& mapping) {
    const std::vector<std::size_t> teams = columns_of_teams(table, mapping, 2);
    if (teams.size() != 2 || mapping.has(Role::HomeTeam) || mapping.has(Role::WhiteTeam)) return;
    const auto white = mapping.column(Role::White), black = mapping.column(Role::Black);
    const bool by_colour = white && black && names_a_colour(table.heading[*white]);
    const bool turned = by_colour && black < white;
    mapping.set(teams[turned], by_colour ? Role::WhiteTeam : Role::HomeTeam, Origin::Heading);
    mapping.set(teams[!turned], by_colour ? Role::BlackTeam : Role::AwayTeam, Origin::Heading);
}

void guess_board_list(const Table& table, Mapping& mapping) {
    take_team_headings(table, mapping);
    take_teams_by_order(table, mapping);
    const auto white = mapping.column(Role::White);
    const bool by_colour = mapping.has(Role::WhiteTeam) || white;
    if (!by_colour && !mapping.has(Role::HomeTeam)) return;
    guess_with_stand_ins(mapping, std::span(home_as_white).subspan(by_colour ? roles_of_sides : 0),
                         [&](Mapping& guessed) { guess_list_columns(table, guessed); });
    if (!mapping.has(Role::White) && !mapping.has(Role::HomePlayer))
        guess_columns_around_teams(table, mapping);
    keep_roles(board_list_roles(), mapping);
}

// Such a list has White and Black, but does not say which of the two plays for the home team.
bool mixes_sides(const Mapping& mapping) {
    return mapping.has(Role::HomeTeam) && mapping.has(Role::White);
}

// "3", or "12.3" for the third board of match 12.
int board_in_cell(std::string_view cell) {
    if (cell.ends_with(".0") || cell.ends_with('.')) cell = cell.substr(0, cell.rfind('.'));
    return place_number(cell.substr(cell.find_last_of(". ") + 1)).value_or(0);
}

std::vector<NamedGame> board_games_of(const ListedEvent& listed, const Table& table,
                                      const Mapping& mapping) {
    ListColumns players = list_columns(table, with_stand_ins(mapping, home_as_white));
    players.has_colours = mapping.has(Role::WhiteTeam) || mixes_sides(mapping);
    std::vector<NamedGame> games;
    games.reserve(listed.games.size());
    for (std::size_t at = 0; at < listed.games.size(); ++at) {
        const Row& row = *listed.rows[at];
        NamedGame named{listed.games[at], listed.games[at].first.name, listed.games[at].second.name,
                        board_in_cell(mapping.cell(row, Role::Board))};
        named.game.first = entrant_in(row, players.first);
        named.game.second = entrant_in(row, players.second);
        for (Entrant* side : {&named.game.first, &named.game.second})
            side->fide_id = std::move(side->id);
        named.game.first_colour = colour_in(row, players);
        games.push_back(std::move(named));
    }
    return games;
}

// Players who merely belong to teams meet anyone, so their list is one of games.
Evidence weigh_board_list(const Table& table, const Mapping& mapping) {
    const ListColumns columns = team_list_columns(table, mapping);

    std::vector<NamedGame> games;
    int round = 0;
    for (const Row& row : table.rows) {
        const std::string_view first = cell_in(row, columns.first.name);
        const std::string_view second = cell_in(row, columns.second.name);
        if (has_same_headings(table.heading, row)) continue;
        if (first.empty() || second.empty()) {
            round = round_titled(row, round).value_or(round);
            continue;
        }
        round = round_in_cell(cell_in(row, columns.round)).value_or(round);
        games.push_back({{0,
                          round,
                          {std::string(mapping.cell(row, Role::White))},
                          {std::string(mapping.cell(row, Role::Black))}},
                         std::string(first),
                         std::string(second),
                         board_in_cell(mapping.cell(row, Role::Board))});
    }
    if (!are_team_matches(games) || (mixes_sides(mapping) && !put_teams_with_players(games)))
        return not_about_teams(table);
    // Each side of a game is confirmed by its match, and tells all that the match's score does.
    constexpr int confirmations = 3;
    const int sides = 2 * static_cast<int>(games.size());
    return {.read = sides, .confirmed = confirmations * sides};
}

Results read_board_list(const Table& table, const Mapping& mapping, Source& source,
                        const ReadOptions& options) {
    swiss::Event event{.source = "list of board games"};
    const ListedEvent listed =
        pick_listed_event(table, team_list_columns(table, mapping), source, options.swiss, event);
    std::vector<NamedGame> games = board_games_of(listed, table, mapping);
    if (mixes_sides(mapping) && !put_teams_with_players(games))
        fail(Message("sides-mixed", "the list does not show which team each player is in")
                 .remedy("give White's team and Black's, or the home player and the away player")
                 .at(table.heading.line)
                 .setting("columns"));
    read_named_games(std::move(games), event);
    return event;
}

}  // namespace

Schema board_list_schema() {
    using enum Role;
    std::vector<std::vector<Role>> needs;
    for (const Role result : {Result, WhitePoints})
        for (const Role more : {White, Board})
            needs.push_back({WhiteTeam, BlackTeam, more, result});
    for (const Role result : {Result, HomeScore})
        for (const Role more : {HomePlayer, Board})
            needs.push_back({HomeTeam, AwayTeam, more, result});
    return {.name = "boards",
            .label = "list of board games",
            .game = Game::Swiss,
            .roles = board_list_roles(),
            .needs = std::move(needs),
            .find = find_board_lists,
            .guess = guess_board_list,
            .weigh = weigh_board_list,
            .apply = read_board_list,
            .splits_events = true};
}

}  // namespace topboard::read
