#pragma once

#include <string>
#include <unordered_map>

#include "read/options.hpp"
#include "topboard/value.hpp"

namespace topboard::read {

using NumbersById = std::unordered_map<std::string, int>;

// Adds the entries of a list of players, or of teams, and numbers them from 1.
NumbersById enter_players(const List& players, swiss::Event& event, std::string_view noun,
                          bool has_start_scores = false);

// The "players" and "games" of a saved event. A message's line is the place of a game in its list.
swiss::Event read_entered_games(const Object& entered, const EventOptions& options);

}  // namespace topboard::read
