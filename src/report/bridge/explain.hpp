#pragma once

#include <optional>
#include <vector>

#include "bridge/assume.hpp"
#include "bridge/standings.hpp"
#include "report/report.hpp"

namespace topboard::report {

struct ScorecardOptions {
    std::optional<Fraction> target{};  // Without one, the start of the next band.
    std::optional<int> traveller{};    // A board to show in full.
    std::vector<bridge::Assumption> assumptions{};
    std::optional<bridge::Standing> before{};  // The pair's standing without them.
};

Report bridge_explain(const bridge::Standings& standings, const bridge::Standing& pair,
                      const ScorecardOptions& options);

}  // namespace topboard::report
