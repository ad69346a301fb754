#pragma once

#include "swiss/rule_set.hpp"

// The points that an event's results give.
namespace topboard::swiss {

// Where the rules have each game of a match score, `scale` is that of one game, and a bye is worth
// as many games as the longest match has. In a team event it is that of one board.
void use_scale(Event& event, const RuleSet& rules, const Scoring& scale);

// The same with the game's own scale, unless the file gives one.
void use_usual_scale(Event& event, const RuleSet& rules);

}  // namespace topboard::swiss
