#pragma once

#include <span>
#include <vector>

#include "swiss/outlook/tuned/figure.hpp"
#include "swiss/outlook/tuned/slots.hpp"
#include "swiss/tiebreaks/tiebreak.hpp"

namespace topboard::swiss::tuned {

// A Buchholz with no cut or with Cut-1, which is most of the work of ranking an outcome.
class QuickBuchholz {
public:
    static bool serves(const Tiebreak& tiebreak);
    QuickBuchholz(const Inputs& inputs, const Slots& opponents);

    void figures(std::span<const PlayerId> players, Figure* figures) const;

private:
    // One player's part of `slots_`. The rounds that may be cut come first.
    struct Rounds {
        int begin, cuttable_end, end;
    };

    const Slots* opponents_;
    std::vector<int> slots_;      // In the opponents' scores.
    std::vector<Rounds> rounds_;  // By player.
};

}  // namespace topboard::swiss::tuned
