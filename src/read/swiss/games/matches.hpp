#pragma once

#include <vector>

#include "read/options.hpp"
#include "read/swiss/games/games.hpp"

namespace topboard::read {

// As read_games(), for results that may be those of any game. Where they are not chess's, it sets
// Event::rules, and each result keeps its numbers. `match_games` is how many games each match has,
// where the file says so, and counts in the games that score them one by one.
void read_matches(std::vector<ListedGame> games, swiss::Event& event, const EventOptions& options,
                  int match_games = 1);

}  // namespace topboard::read
