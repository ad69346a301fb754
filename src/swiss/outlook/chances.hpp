#pragma once

#include <optional>
#include <vector>

#include "swiss/outlook/scenario.hpp"
#include "swiss/rule_set.hpp"

// How likely each result of a pending game is taken to be.
namespace topboard::swiss {

struct ChanceModel {
    double draw_rate = 0.3;         // Between equals. Where a match has parts, of each of them.
    bool is_rate_of_event = false;  // It is the share of draws so far.
    bool goes_by_ratings = true;    // FIDE's table says nothing of other games.
};
ChanceModel chance_model(const Event& event, const RuleSet& rules,
                         const std::vector<PendingGame>& games, std::optional<double> draw_rate);

using Chances = std::vector<double>;  // By ending.

// Whether both sides have a rating; in a team match, on some board that is left.
bool is_rated(const Event& event, const PendingGame& game);

// White's expected score is FIDE's for the two ratings. Draws come at the model's rate between
// equals and less often as the gap grows. In a single game of chess with an unrated player, the
// three results are equally likely.
Chances chances_of(const Event& event, const PendingGame& game, const ChanceModel& model);

double chance_of_any(const Chances& chances, const EndingSet& endings);

}  // namespace topboard::swiss
