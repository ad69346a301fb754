#pragma once

#include "read/reading/schema.hpp"
#include "read/swiss/games/list_cells.hpp"

// What lists of matches and lists of board games have in common. Both are gone through as a list
// of games is, with the two teams in the players' places.
namespace topboard::read {

// Finds the result and the round, and the two teams unless the mapping has them.
void guess_columns_around_teams(const Table& table, Mapping& mapping);

// Drops the roles that the guesses for a list of games gave, and that the schema does not have.
void keep_roles(const std::vector<Role>& roles, Mapping& mapping);

ListColumns team_list_columns(const Table& table, const Mapping& mapping);

}  // namespace topboard::read
