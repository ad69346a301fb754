#pragma once

#include <optional>
#include <string_view>

#include "read/swiss/games/games.hpp"
#include "read/swiss/games/list_columns.hpp"

// What one row of a list of games says.
namespace topboard::read {

std::string_view cell_in(const Row& row, ListColumns::Column column);
Entrant entrant_in(const Row& row, const ListColumns::Side& side);
swiss::Colour colour_in(const Row& row, const ListColumns& c);  // The first player's.

// `game` gives the names, since the winner's may stand in place of a result.
std::optional<Outcome> outcome_in(const Row& row, const ListColumns& c, const ListedGame& game);
[[noreturn]] void fail_on_result(const Row& row, const ListColumns& c);

// A result in "Player, Opponent, Colour" columns is the player's, unless it has two sides.
void turn_to_first_player(ListedGame& game);

// Whether a result with two sides, such as 1-0, is anywhere in the row.
bool has_result(const Row& row);

}  // namespace topboard::read
