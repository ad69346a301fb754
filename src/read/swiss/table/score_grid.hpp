#pragma once

#include "read/options.hpp"
#include "read/swiss/table/grid_layout.hpp"

namespace topboard::read {

// Reads a grid whose cells are scores, such as 2-1 or 74-61, into an event that has its players.
// It gives false, and leaves the event as it was, where the cells are results of chess.
bool read_score_grid(const GridLayout& grid, const EventOptions& options, swiss::Event& event);

}  // namespace topboard::read
