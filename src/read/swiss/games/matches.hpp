#pragma once

#include <vector>

#include "read/options.hpp"
#include "read/swiss/games/games.hpp"

namespace topboard::read {

// As read_games(), for results that may be those of any game. Where they are not chess's, it sets
// Event::rules, and each result keeps its numbers.
void read_matches(std::vector<ListedGame> games, swiss::Event& event, const EventOptions& options);

}  // namespace topboard::read
