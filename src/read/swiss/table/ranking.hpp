#pragma once

#include "read/reading/schema.hpp"

// A table of players with their places and figures, but no games.
namespace topboard::read {

void guess_ranking(const Table& table, Mapping& mapping);
Evidence weigh_ranking(const Table& table, const Mapping& mapping);
Results read_ranking(const Table& table, const Mapping& mapping, Source& source,
                     const ReadOptions& options);
bool join_ranking(const Table& table, const Mapping& mapping, Results& results,
                  const ReadOptions& options);

// For each of the event's players, their row in the ranking. Either may have the shorter names.
std::vector<const swiss::Player*> match_players(const swiss::Event& event,
                                                const swiss::Event& ranking);

// Gives the player whatever rating, id and details only their row has.
void add_particulars(const swiss::Player& row, swiss::Player& player);

}  // namespace topboard::read
