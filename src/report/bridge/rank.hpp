#pragma once

#include <vector>

#include "bridge/assume.hpp"
#include "bridge/standings.hpp"
#include "report/report.hpp"

namespace topboard::report {

Report bridge_rank(const bridge::Standings& standings,
                   const std::vector<bridge::Assumption>& assumptions);

// The keys that say who a pair is and how it did, in the standings and on its scorecard.
Object standing_members(const bridge::Standings& standings, const bridge::Standing& pair);

}  // namespace topboard::report
