#pragma once

#include <string_view>
#include <vector>

#include "read/bridge/draft.hpp"

// Scores as people type them, and as spreadsheets then change them.
namespace topboard::read {

// Gives the line its score from one cell for each side, either of which may be blank. What is not
// understood is an Error.
void read_typed_score(std::string_view ns, std::string_view ew, DraftLine& line, Draft& draft);

// Undoes two habits that show only across all the lines: a 0 for the side that did not score, and
// the last zero of every score left off.
void mend_typed_scores(Draft& draft);

}  // namespace topboard::read
