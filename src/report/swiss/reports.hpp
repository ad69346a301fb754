#pragma once

#include <optional>
#include <vector>

#include "report/report.hpp"
#include "swiss/calc/calculator.hpp"
#include "swiss/calc/records.hpp"
#include "swiss/category.hpp"
#include "swiss/check/check.hpp"
#include "swiss/pair_order.hpp"
#include "swiss/pending.hpp"
#include "swiss/prizes/prize_giving.hpp"
#include "swiss/school_teams.hpp"
#include "swiss/standings.hpp"

namespace topboard::swiss {
struct Outlook;
}

// The answer to each Swiss command.
namespace topboard::report {

Report calc_report(const swiss::TypedPlayer& player, const std::optional<swiss::TypedPlayer>& rival,
                   const swiss::CalcSettings& settings);

Report calc_report(const swiss::TypedRecords& player,
                   const std::optional<swiss::TypedRecords>& rival,
                   const swiss::CalcSettings& settings);
Report tiebreaks_report();

// `pending` also holds the games whose results were assumed. With `only`, a category is ranked.
Report rank_report(const swiss::Standings& standings,
                   const std::vector<swiss::PendingGame>& pending, bool crosstable,
                   const std::optional<swiss::Category>& only);

Report school_teams_report(const swiss::Standings& standings,
                           const std::vector<swiss::PendingGame>& pending,
                           const swiss::SchoolTeams& all,
                           const std::optional<swiss::Category>& only);

// With `who`, it opens with the reasons for that player.
Report prizes_report(const swiss::Standings& standings,
                     const std::vector<swiss::PendingGame>& pending, const swiss::PrizeList& list,
                     const swiss::PrizeGiving& giving, std::optional<swiss::PlayerId> who);

Report explain_report(const swiss::Standings& standings,
                      const std::vector<swiss::PendingGame>& pending,
                      const swiss::Explanation& explanation);

Report check_report(const swiss::Event& event, const swiss::Check& check);

Report outlook_report(const swiss::Standings& now, const std::vector<swiss::PendingGame>& pending,
                      const swiss::Outlook& outlook);

}  // namespace topboard::report
