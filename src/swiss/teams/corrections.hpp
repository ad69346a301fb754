#pragma once

#include <optional>
#include <string_view>
#include <utility>

#include "swiss/event.hpp"

// What the user's changes do to the boards and game points of a team event.
namespace topboard::swiss {

// Takes the board off the end of "1-4:2".
std::optional<int> take_board(std::string_view& match);
bool corrects_board(std::string_view text);  // As "3:1-4:2=0-1" does.

// As the user wrote it, from the side of the team named first. "1-0" is both of the last two.
struct MatchCorrection {
    std::optional<int> board{};                          // From 1.
    std::optional<std::pair<Result, Result>> results{};  // The team's own, and its opponent's.
    std::optional<MatchScore> score{};
};

// Corrects the round that `change` names, and says in it what the result was and now is. A
// corrected board gives its match a new score. A fault is an Error in the field "correct".
void correct_match(Event& event, Change& change, const MatchCorrection& correction);

// For a merge: the boards of a team's round follow it to another team or round, each from 0.
void move_line_up(Teams& teams, PlayerId from, int round, PlayerId to, int into);
// The players of `dropped` join `kept`, and its own entries go.
void remove_team(Teams& teams, PlayerId dropped, PlayerId kept);

}  // namespace topboard::swiss
