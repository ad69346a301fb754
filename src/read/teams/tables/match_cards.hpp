#pragma once

#include <optional>

#include "read/reading/table.hpp"
#include "read/source.hpp"

namespace topboard::read {

// A page of results may head each match's boards with its two teams:
//   Bo.  2  Alder  Rtg   -  7  Birch  Rtg   2½:1½
//   1.1     Ada    2100  -     Ben    2050  1 - 0
// This makes one list of all such cards, with the teams in every row. Nothing if there are none.
std::optional<Table> table_of_match_cards(Source& source);

}  // namespace topboard::read
