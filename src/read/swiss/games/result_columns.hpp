#pragma once

#include "read/swiss/games/list_guess.hpp"

namespace topboard::read {

// After "For", "Against" heads a score and not an opponent, so this comes before the players.
void take_for_and_against(ListGuess& list);

// Finds the result, or each side's score, once the players are known. False if there is none.
bool take_result_columns(ListGuess& list);

}  // namespace topboard::read
