#pragma once

#include <optional>
#include <vector>

#include "report/report.hpp"
#include "swiss/category.hpp"
#include "swiss/pending.hpp"
#include "swiss/standings.hpp"
#include "swiss/teams/board_prize.hpp"

namespace topboard::report {

// `only` is the category that `rules` narrows the players to, if any.
Report board_prize_report(const swiss::Standings& standings,
                          const std::vector<swiss::PendingGame>& pending,
                          const swiss::BoardPrizeRules& rules,
                          const std::optional<swiss::Category>& only);

}  // namespace topboard::report
