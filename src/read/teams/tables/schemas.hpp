#pragma once

#include "read/reading/schema.hpp"

// The kinds of table that a team event has. Each has a file of its own.
namespace topboard::read {

Schema team_crosstable_schema();
Schema team_grid_schema();
Schema team_ranking_schema();
Schema match_list_schema();
Schema board_list_schema();

}  // namespace topboard::read
