#pragma once

#include <span>

#include "read/swiss/table/tables.hpp"

// Tables that people bring and that cannot be ranked. Each function throws if it knows the kind.
namespace topboard::read {

void refuse_teams(const PlayerTable& table);
void refuse_wall_chart_or_go(std::span<const Row> rows);
void refuse_table_without_games(const PlayerTable& table);

}  // namespace topboard::read
