#pragma once

#include "read/reading/schema.hpp"
#include "read/swiss/games/list_rows.hpp"

// The schema of a list with a row for each game. These parts of it serve the lists of teams too.
namespace topboard::read {

// A list has nothing to add up, but its players turn up again.
Evidence weigh_list(const Table& table, const ListColumns& columns);

// The games of the event that is asked for. Its name, its details and any doubts go into `event`.
ListedEvent pick_listed_event(const Table& table, const ListColumns& columns, Source& source,
                              const EventOptions& options, swiss::Event& event);

}  // namespace topboard::read
