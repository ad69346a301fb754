#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/notes.hpp"
#include "read/options.hpp"

// What every reader does about its players, rounds and events.
namespace topboard::read {

// A new player at the end of the field, within the limit on its size.
swiss::Player& add_player(swiss::Event& event, int number, int line);

// Refuses a round past the limit.
void check_round_limit(std::size_t round, int line);

// A round robin's games, put into rounds in no meaningful order. Players count from 0.
int round_robin_length(int players);  // Of one cycle.
int round_robin_round(int one, int other, int players, int cycle);

// Puts games into as few rounds as it can, so that nobody has two in one round, or misses a round
// without need. Gives each game's round, from 0, in no meaningful order. The caller checks first
// that nobody has more games than the limit on rounds.
std::vector<int> fewest_rounds(const std::vector<std::pair<int, int>>& games, int players);

// A name that programs enter to make the field even, such as "Dummy" or "spielfrei".
bool is_placeholder(std::string_view name);

// Notes the placeholders that have a row of their own. They stay, as they do in published tables.
void note_placeholders(swiss::Event& event);

// Whether the file, or the user, has named a game other than chess.
bool is_other_game(const swiss::Event& event);

// "Ada (line 7)".
std::string with_line(const swiss::Player& player);

// The index of the event to read, among those with these names. Notes the others.
std::size_t pick_event(const std::vector<std::string>& names, const EventOptions& options,
                       Notes& notes);

}  // namespace topboard::read
