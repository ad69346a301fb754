#pragma once

#include <vector>

#include "read/grid/grid.hpp"

namespace topboard::read {

// Matches typed as sentences, such as "Alder 2 2½ - 1½ SK Brook 1920", "Alder v Birch 3-1" or
// "Alder 3, Birch 1". Unlike a player's name, a team's often ends in a number, so a line is parted
// where the scores add up to the boards and the names recur.
//
// Each line comes as a row of one cell. A match becomes its leading numbers, its two teams and its
// result, and any other line stays one cell. Empty unless most scores add up to the same boards.
std::vector<Row> read_match_lines(const std::vector<Row>& lines);

}  // namespace topboard::read
