#pragma once

#include <map>
#include <vector>

#include "swiss/outlook/proof/encounter.hpp"
#include "swiss/outlook/proof/values.hpp"

namespace topboard::swiss::proof {

// Bounds on who is ahead, of one player and each rival. The points and the tie-breaks are packed
// into one Sum, each weighing more than all that follow, so that its sign settles the order. Games
// that move both players alike cancel out in it.
class Leads {
public:
    Leads(const Event& drawn, const Setup& setup, const std::vector<PendingGame>& games,
          Budget& budget);

    // One of the two players of each question that follows must be `player`.
    void focus_on(PlayerId player, const Possible& possible);

    // 1 if the points alone put `one` ahead in every possible outcome, -1 if behind, or else 0.
    [[nodiscard]] int order_on_points(PlayerId one, PlayerId other) const;

    // In any outcome in which `one` is ahead of `other` this is above zero, and in any in which
    // they are level it is not below zero. It is always known.
    Ceiling lead(PlayerId one, PlayerId other) { return lead_before(tiebreaks_, one, other); }

private:
    void restrict_to(const Possible& possible);
    Ceiling lead_before(std::size_t end, PlayerId one, PlayerId other);
    Ceiling lead_on(std::size_t index, PlayerId one, PlayerId other);
    EncounterBounds& encounter(std::size_t index);

    Gauge gauge_;
    ValueBounds values_;
    std::size_t tiebreaks_;
    bool points_first_;
    Possible everything_;
    std::vector<Sum> scores_;  // By player, over all the outcomes.

    PlayerId player_ = nobody;
    std::vector<Range> score_ranges_;                    // By player.
    std::map<std::size_t, EncounterBounds> encounters_;  // By tie-break.
};

}  // namespace topboard::swiss::proof
