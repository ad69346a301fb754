#pragma once

#include <string>
#include <vector>

#include "read/swiss/games/games.hpp"
#include "read/teams/board_games.hpp"

// Board games whose teams and players are known by name, as in a PGN or a list.
namespace topboard::read {

struct NamedGame {
    ListedGame game{};
    std::string first_team{}, second_team{};
    int board = 0;
};

// Whether they are the boards of team matches. It never throws.
bool are_team_matches(const std::vector<NamedGame>& games);

// For games that have their two teams in either order: puts first the team of the first player.
// False if the players' other games do not show which that is.
bool put_teams_with_players(std::vector<NamedGame>& games);

// Makes the event one of teams, with its members and matches.
void read_named_games(std::vector<NamedGame> games, swiss::Event& event);

}  // namespace topboard::read
