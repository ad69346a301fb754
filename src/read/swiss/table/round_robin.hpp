#pragma once

#include "read/swiss/formats.hpp"
#include "read/swiss/table/opponent_grid.hpp"

namespace topboard::read {

// Makes games of a grid's cells, and puts them into rounds.
void read_round_robin(const PlayerTable& table, const RoundRobinShape& shape,
                      const EventOptions& options, swiss::Event& event);

}  // namespace topboard::read
