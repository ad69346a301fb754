#pragma once

#include "core/notes.hpp"
#include "swiss/calc/calculator.hpp"

namespace topboard::swiss {

// Warns of what can be added up but is probably a slip. Each warning names its field.
void add_doubts(const TypedPlayer& player, const Calculation& result, const CalcSettings& settings,
                Notes& notes);

// Two players are compared on points first, so a missing score puts the verdict in doubt.
void doubt_missing_scores(const Totals& player, const Totals& rival, Notes& notes);

}  // namespace topboard::swiss
