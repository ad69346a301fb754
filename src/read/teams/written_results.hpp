#pragma once

#include <string_view>

#include "read/swiss/games/outcome.hpp"
#include "read/teams/matches.hpp"

// The results of matches and of boards, as lists write them.
namespace topboard::read {

// Takes 2½-1½, a forfeit such as +/- or 4-0 F, or whatever marks a match to come. False for
// anything else.
bool read_match_result(std::string_view text, TeamMatch& match);

// The same for a result that is parsed already.
bool take_match_outcome(const Outcome& outcome, TeamMatch& match);

// For a bye whose kind is set: game points, or another kind of bye, where its result would stand.
void take_bye_score(const SideScore& written, TeamMatch& bye);

// For a team with no opponent. `kind` stands in the opponent's place, and `text` may give game
// points or another kind of bye. False if it does neither.
bool read_bye_result(std::string_view kind, std::string_view text, TeamMatch& bye);

// The two sides of one board. Points that are off the scale are an Error.
std::pair<swiss::Result, swiss::Result> board_results(const Outcome& outcome,
                                                      const swiss::Scoring& scale, int line);

}  // namespace topboard::read
