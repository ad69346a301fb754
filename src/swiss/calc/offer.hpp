#pragma once

#include <vector>

#include "swiss/tiebreaks/tiebreak.hpp"

// Which tie-breaks the calculator can work out from what a player types.
namespace topboard::swiss {

bool offers(const RuleSet& game, const Method& method);  // It suits that game.

bool takes_records(const Tiebreak& tiebreak);  // Otherwise it takes the opponents' scores.
bool is_in_calculator(const Tiebreak& tiebreak);

// Those of a game other than chess, the usual one first.
std::vector<Tiebreak> calculator_tiebreaks(const RuleSet& game);
// Entries to show for one of those, parted by spaces.
std::string_view example_entries(const RuleSet& game);

}  // namespace topboard::swiss
