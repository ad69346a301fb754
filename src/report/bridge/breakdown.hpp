#pragma once

#include <optional>

#include "bridge/tally.hpp"
#include "report/report.hpp"

// What the calculator and a scorecard both say of a matchpoint total.
namespace topboard::report {

// The percentage, with enough decimals not to seem on a band's edge or on target when it is not.
std::string headline_percent(const bridge::Tally& tally,
                             const std::optional<bridge::Target>& target);

// The total, the 50 % mark, the target and the band: as facts, and as keys of the JSON.
void add_standing(Report& report, const bridge::Tally& tally,
                  const std::optional<bridge::Target>& target);

// The table "breakdown", and the key of that name.
void add_breakdown(Report& report, const bridge::Tally& tally);

Value bands_value();

}  // namespace topboard::report
