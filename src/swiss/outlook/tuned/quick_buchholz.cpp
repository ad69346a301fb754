#include "swiss/outlook/tuned/quick_buchholz.hpp"

#include <algorithm>
#include <cstdint>
#include <limits>

#include "swiss/tiebreaks/rules.hpp"

namespace topboard::swiss::tuned {

bool QuickBuchholz::serves(const Tiebreak& tiebreak) {
    return tiebreak.method != nullptr && tiebreak.method->rule == rules::buchholz &&
           !tiebreak.has(AlwaysMedian) && !tiebreak.has(CutsByScore) && tiebreak.cut.low <= 1 &&
           tiebreak.cut.high == 0;
}

// 16.5: where a player has a voluntary round, no other round can be the one that is cut.
QuickBuchholz::QuickBuchholz(const Inputs& inputs, const Slots& opponents)
    : opponents_(&opponents) {
    const bool cuts = inputs.tiebreak->cut.low == 1;
    const bool voluntary_first = inputs.cuts_voluntary_first();
    for (PlayerId player = 0; player < inputs.table->players(); ++player) {
        const bool only_voluntary = voluntary_first && opponents_->has_voluntary(player);
        const auto list = [&](bool cuttable) {
            for (const Slots::Source& source : opponents_->sources(player))
                if (cuttable == (cuts && (!only_voluntary || source.blank.voluntary())))
                    slots_.push_back(source.slot);
            return static_cast<int>(slots_.size());
        };
        rounds_.push_back({static_cast<int>(slots_.size()), list(true), list(false)});
    }
}

void QuickBuchholz::figures(std::span<const PlayerId> players, Figure* figures) const {
    const Points* scores = opponents_->scores();
    for (const PlayerId player : players) {
        const Rounds rounds = rounds_[player];
        const int* slot = slots_.data() + rounds.begin;
        std::int32_t sum = 0;
        if (rounds.begin < rounds.cuttable_end) {
            std::int32_t least = std::numeric_limits<std::int32_t>::max();
            for (; slot != slots_.data() + rounds.cuttable_end; ++slot) {
                sum += scores[*slot].hundredths;
                least = std::min(least, scores[*slot].hundredths);
            }
            sum -= least;
        }
        for (; slot != slots_.data() + rounds.end; ++slot) sum += scores[*slot].hundredths;
        *figures++ = {sum};
    }
}

}  // namespace topboard::swiss::tuned
