#pragma once

#include <array>

#include "swiss/pending.hpp"

// How likely each result of a pending game is taken to be.
namespace topboard::swiss {

constexpr double default_draw_rate = 0.3;

using Chances = std::array<double, 3>;  // By Outcome.

bool is_rated(const Event& event, const PendingGame& game);

// White's expected score is FIDE's for the two ratings. Draws come at `draw_rate` between equals
// and less often as the gap grows. Unless both are rated, the three results are equally likely.
Chances chances_of(const Event& event, const PendingGame& game, double draw_rate);

}  // namespace topboard::swiss
