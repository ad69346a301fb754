#pragma once

#include "swiss/rule_set.hpp"

// The points that an event's results give.
namespace topboard::swiss {

// Where the rules have each game of a match score, `scale` is that of one game, and a bye is worth
// as many games as the longest match has. In a team event it is that of one board.
void use_scale(Event& event, const RuleSet& rules, const Scoring& scale);

// The scale of a round of so many games, each of which scores by `game`.
Scoring scale_of_round(const Scoring& game, int games);
int games_in_a_round(const Scoring& scoring);  // 0 where games do not score one by one.

// As use_scale(), with the game's own scale, unless the file gives one.
void use_usual_scale(Event& event, const RuleSet& rules);

}  // namespace topboard::swiss
