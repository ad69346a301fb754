#pragma once

#include "read/swiss/table/tiebreak_words.hpp"

namespace topboard::read {

// As meaning_of(), for the legend of a team event. The two scores are MPTS and GPTS.
TieBreakMeaning team_meaning_of(std::string_view legend);

// As code_of_heading(), with the codes of teams too.
std::string team_code_of_heading(std::string_view heading);

}  // namespace topboard::read
