#pragma once

#include <vector>

#include "swiss/outlook/proof/search.hpp"

// Bounds on tie-breaks, from their plain rules. Most tie-breaks never fall when anybody does better
// in a game. So no value is above the one in an event where both sides of every open game do their
// best, or below the one where both do their worst.
namespace topboard::swiss::proof {

// What the tie-breaks can make of a rival who is level on points with the goal's player.
struct Tie {
    bool can_suit_goal = true;
    // What leaves that in doubt, beyond who wins the games of the two and of their opponents.
    bool rests_on_scores = false;
    bool rests_on_group = false;  // On who else is level, as direct encounter does.
};

class ExtremeEvents {
public:
    explicit ExtremeEvents(const Field& field);

    // By player. `scores` are the points that `allowed` leaves possible.
    std::vector<Tie> ties(const Goal& goal, const Allowed& allowed,
                          const std::vector<Range>& scores);

private:
    void enter_extremes(const PendingGame& game, const EndingSet& endings);

    const Setup& setup_;
    const std::vector<PendingGame>& games_;
    Event best_, worst_;
    Allowed entered_;
    // What one side can score, and can score in a draw, where the endings do not list it.
    Points least_, least_in_draw_, most_in_draw_, most_;
};

}  // namespace topboard::swiss::proof
