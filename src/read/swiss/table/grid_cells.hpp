#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "read/swiss/table/notations.hpp"

// One cell of a round-robin grid.
namespace topboard::read {

using Meetings = std::vector<RoundCell>;

bool is_diagonal_mark(std::string_view cell);

// The results in one cell: "½", "1 0", "1½", "+". None for a blank; nothing for anything else.
std::optional<Meetings> grid_results(std::string_view cell);

// The same, or a cell that names its opponent, who is counted from 0.
std::optional<Meetings> meetings_in(std::string_view cell, std::size_t opponent);

}  // namespace topboard::read
