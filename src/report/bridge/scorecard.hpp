#pragma once

#include "bridge/explanation.hpp"
#include "report/report.hpp"

// The parts of an explanation that go board by board.
namespace topboard::report {

// The table of boards and the working for those that need any; the key "scorecard".
void add_scorecard(Report& report, const bridge::Standings& standings,
                   const bridge::Explanation& explanation);

// The worst boards beside the field's usual result; the key "costliest".
void add_costliest(Report& report, const bridge::Standings& standings,
                   const bridge::Explanation& explanation);

// In each session that has such a board. If none has, it is an Error in the field "board".
void add_traveller(Report& report, const bridge::Standings& standings,
                   const bridge::Explanation& explanation, int number);

}  // namespace topboard::report
