#pragma once

#include <optional>
#include <vector>

#include "report/report.hpp"
#include "swiss/calc/calculator.hpp"
#include "swiss/pending.hpp"
#include "swiss/standings.hpp"

// The answer to each Swiss command.
namespace topboard::report {

Report calc_report(const swiss::TypedPlayer& player, const std::optional<swiss::TypedPlayer>& rival,
                   const swiss::CalcSettings& settings);

Report tiebreaks_report();

// `pending` also holds the games whose results were assumed.
Report rank_report(const swiss::Standings& standings,
                   const std::vector<swiss::PendingGame>& pending, bool crosstable);

}  // namespace topboard::report
