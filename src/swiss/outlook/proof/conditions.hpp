#pragma once

#include <optional>
#include <vector>

#include "swiss/outlook/proof/search.hpp"

namespace topboard::swiss::proof {

// That one game ends in one of these ways.
struct Requirement {
    int game;
    EndingSet endings;
};

// A few results that a finish is proved to require, all of them together.
struct Condition {
    Direction direction;  // Best: they are required to reach the top places. Worst: to miss them.
    std::vector<Requirement> requirements;
    bool is_sufficient;  // They are also proved to bring it about.
};

// For a player whom `allowed` leaves both inside and outside the `top` places. A sufficient
// condition is preferred, and then one for the `unlikely` direction. There may be none that is
// short.
std::optional<Condition> find_condition(Search& search, PlayerId player, int top,
                                        Direction unlikely, const Allowed& allowed, Steps steps);

}  // namespace topboard::swiss::proof
