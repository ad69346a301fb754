#pragma once

#include "read/reading/schema.hpp"

namespace topboard::read {

// Reads the match points, game points and tie-breaks that a table prints, and which score ranks
// first. Its rows are the event's teams in their order, and any matches are entered already.
void read_team_figures(const Table& table, const Mapping& mapping, const EventOptions& options,
                       swiss::Event& event);

// How many of the teams have a total in the table that their matches bear out.
int rows_that_add_up(const Table& table, const Mapping& mapping, const swiss::Event& event);

}  // namespace topboard::read
