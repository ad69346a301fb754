#pragma once

#include <vector>

#include "read/teams/matches.hpp"

// Gathers the games on single boards into their teams' matches.
namespace topboard::read {

struct BoardGame {
    int line = 0;
    int round = 0;  // From 1; 0 if the file does not say.
    int board = 0;  // The same. It may be counted through the whole round.
    swiss::PlayerId first_team = swiss::nobody, second_team = swiss::nobody;
    swiss::Board first{}, second{};
};

// Whether teams met each other in matches. Players who merely belong to clubs meet anyone.
bool are_team_matches(const std::vector<BoardGame>& games);

// Sets Teams::boards unless it is set. A board that the file lacks is Result::Absent on both sides.
std::vector<TeamMatch> gather_matches(const std::vector<BoardGame>& games, swiss::Event& event);

// For a file with no lists of teams: gives each member a listed board by who sat above whom.
void list_members_as_they_sat(swiss::Teams& teams);

}  // namespace topboard::read
