#pragma once

#include <string_view>
#include <vector>

#include "read/grid/grid.hpp"

namespace topboard::read {

// Games typed as sentences: "1. Ada - Ben 1-0", "Ada 1-0 Ben", "2 Cy Dee ½-½" or "Eve bye". Gives a
// row for each, and any other line as a row of one cell. Empty if there is no game.
std::vector<Row> rows_from_game_lines(std::string_view text);

// Whether some line is like "Ada - Ben 1-0", with a result and a dash or "vs" between the names.
bool has_parted_game(std::string_view text);

}  // namespace topboard::read
