#pragma once

#include "read/swiss/table/agreement.hpp"

namespace topboard::read {

// Adds a player for each row, with name, rating, id, start number and printed rank.
void read_roster(const PlayerTable& table, const ResultColumns& results, const Numbering& numbering,
                 swiss::Event& event);

}  // namespace topboard::read
