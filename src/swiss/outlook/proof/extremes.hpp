#pragma once

#include "swiss/outlook/proof/search.hpp"

namespace topboard::swiss::proof {

// What is known of a player's best finish, or of the worst. The truth lies from `place` to `bound`.
struct Extreme {
    int place = 0;       // Some outcome gives this.
    int bound = 0;       // No outcome goes beyond this.
    Scenario example{};  // One that gives `place`, where it was kept.

    [[nodiscard]] bool is_proved() const { return place == bound; }
};

// Asks whether the goal is possible, unless that is known, and moves the place or the bound by the
// answer. Says whether it is settled.
bool settle(Search& search, const Goal& goal, const Allowed& allowed, Steps steps,
            Extreme& extreme);

// Brings the place and the bound together, as far as the steps allow.
void close_gap(Search& search, PlayerId player, Direction direction, const Allowed& allowed,
               Steps steps, Extreme& extreme);

// A quick start on that. It takes the bound as far as can be seen without a search, and spends the
// steps on that bound alone.
void narrow_gap(Search& search, PlayerId player, Direction direction, const Allowed& allowed,
                Steps steps, Extreme& extreme);

// The further of two places, and of two bounds: the extreme over both sets of outcomes.
Extreme further(Direction direction, Extreme one, const Extreme& other);

}  // namespace topboard::swiss::proof
