#pragma once

#include "read/swiss/formats.hpp"
#include "read/swiss/table/tables.hpp"

namespace topboard::read {

// Once the results are in: reads the points and the tie-break columns with their legend, and
// compares the totals and the two sides of each game.
void read_published(const PlayerTable& table, const ResultColumns& results,
                    const EventOptions& options, swiss::Event& event);

}  // namespace topboard::read
