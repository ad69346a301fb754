#pragma once

#include <vector>

#include "read/options.hpp"
#include "read/swiss/games/games.hpp"

// What the numbers of a list's results are, which is decided once for the whole list.
namespace topboard::read {

struct ListedRules {
    const swiss::RuleSet* rules = nullptr;  // Null where the numbers are the points of chess games.
    int games = 0;                          // In each match of chess; 0 in any other game.
};

// A result that cannot be one of chess, among many that are, is an Error. Where the results are
// another game's and the user names none, a note says so.
ListedRules rules_of_list(const std::vector<ListedGame>& games, const EventOptions& options,
                          Notes& notes);

}  // namespace topboard::read
