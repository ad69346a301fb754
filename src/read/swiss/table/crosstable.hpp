#pragma once

#include "read/swiss/formats.hpp"
#include "read/swiss/table/agreement.hpp"

namespace topboard::read {

// Fills the event from a table that has a column for each round.
void read_crosstable(const PlayerTable& table, const CrosstableShape& shape,
                     const EventOptions& options, swiss::Event& event);

}  // namespace topboard::read
