#pragma once

#include <span>
#include <vector>

#include "read/grid/grid.hpp"

namespace topboard::read {

// A spreadsheet may have its rounds side by side: White, Black and Result again for each round, or
// a row for each player with an Opponent and a Result for each round. Gives the same games one
// under another, with a heading. Empty unless row `heading` is the heading of such a sheet.
std::vector<Row> rounds_one_under_another(std::span<const Row> rows, std::size_t heading);

}  // namespace topboard::read
