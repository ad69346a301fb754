#pragma once

#include <optional>
#include <vector>

#include "swiss/event.hpp"
#include "topboard/reading.hpp"

namespace topboard::read {

// What a table says of one player that the event has no field for.
struct GoEntry {
    std::optional<int> grade{};  // As parse_grade() gives it.
    std::vector<int> dashes{};   // The rounds, from 0, that a wall list shows as missed.
};

// A table prints McMahon scores, but neither the start scores nor what a missed round gave. This
// works out both from Published::points. Where those are just the wins, everybody starts on 0.
void find_start_scores(swiss::Event& event, const std::vector<GoEntry>& entries,
                       const ReadingOptions& options);

}  // namespace topboard::read
