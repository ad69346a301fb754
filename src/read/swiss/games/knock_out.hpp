#pragma once

#include <string_view>

#include "read/swiss/games/schedule.hpp"

// The rounds after a cut to the top players, which count in no tie-break.
namespace topboard::read {

// "Quarterfinals", "Top 8" or "Final", but not "Final round".
bool names_knock_out(std::string_view label);

void note_knock_out(int matches, Notes& notes);  // Says that so many are left out, if any are.

// For rounds that are numbered on from the others: takes out those at the end in which only the
// leaders play, and then only the winners.
void leave_out_knock_out(std::vector<Meeting>& meetings, swiss::Event& event,
                         const ReadingOptions& options);

}  // namespace topboard::read
