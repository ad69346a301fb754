#pragma once

#include <optional>
#include <vector>

#include "read/options.hpp"

// From matches, one at a time, to a team event. Every reader of teams comes this way.
namespace topboard::read {

// A match, or a bye if there is no away team. Its boards decide it if it has any. Otherwise the two
// results stand, except that the score decides a match that was played.
struct TeamMatch {
    int line = 0;
    int round = 0;  // From 1; 0 if the file does not say.
    swiss::PlayerId home = swiss::nobody, away = swiss::nobody;
    swiss::Result home_result = swiss::Result::Pending, away_result = swiss::Result::Pending;
    std::optional<swiss::MatchScore> score{};  // From the home side.
    swiss::Colour home_colour = swiss::Colour::None;
    std::vector<swiss::Board> home_boards{}, away_boards{};  // Teams::boards of each, or none.

    void set_played(const swiss::MatchScore& played);
};

// Makes the event one of teams, on the usual scale of 2, 1 and 0.
swiss::Teams& start_team_event(swiss::Event& event);

// Refuses more boards than a match can have.
void check_board_limit(std::size_t boards, int line);

// Gives the teams, which are in the event already, their rounds and line-ups. It works out the
// rounds, and the number of boards, where the file has none.
void enter_matches(std::vector<TeamMatch> matches, swiss::Event& event);

// For a file that gives a pairing bye game points at most: more than half the boards is a win.
void value_pairing_byes(swiss::Event& event);

// For a file that has no way to show a bye: in a Swiss, a round's only idle team had it.
void give_idle_teams_byes(swiss::Event& event);

}  // namespace topboard::read
