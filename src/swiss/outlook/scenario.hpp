#pragma once

#include <bitset>
#include <vector>

#include "swiss/pending.hpp"

// Results for the games that are left open: one for each, or several that each may have.
namespace topboard::swiss {

// By open game, an index into its `endings`. In a plain game that is the number of the Outcome.
using Scenario = std::vector<int>;

constexpr int most_endings = 256;
using EndingSet = std::bitset<most_endings>;
using Allowed = std::vector<EndingSet>;  // By open game: the part of all the outcomes in question.

int first_in(const EndingSet& set);
EndingSet only_ending(int ending);
EndingSet all_endings(const PendingGame& game);
EndingSet endings_with(const PendingGame& game, Outcome outcome);

// Whether people speak of the game's score, as a captain does, and not only of who won.
bool is_told_by_score(const PendingGame& game);

// The results of a game that an answer tells apart: each score, or else a win, a draw and a loss.
std::vector<EndingSet> cases_of(const PendingGame& game);

// What "a draw" means for a game that can still have one. Where draws differ in points, as 1-1 and
// 0-0-2 can, it is the usual one.
EndingSet agreed_draws(const PendingGame& game);

bool has_one_game(const std::vector<PendingGame>& games, PlayerId player);

// The event with a result entered for each game, so that their rounds count. It is a draw unless
// the finished boards rule that out.
Event with_games_drawn(Event event, const std::vector<PendingGame>& games);
int drawn_ending(const PendingGame& game);

}  // namespace topboard::swiss
