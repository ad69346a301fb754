#pragma once

#include <string>
#include <vector>

#include "report/report.hpp"
#include "swiss/pair_order.hpp"

// What an explanation says differently where teams are ranked.
namespace topboard::report {

// Adds the working of one team or of two on a tie-break, and puts the same into `data`.
void add_team_working(Report& report, List& data, const swiss::Standings& standings,
                      std::size_t index, const std::vector<swiss::PlayerId>& teams);

// "Oakham is ahead on game points, 17½ to 16.", for two that a worked-out tie-break separates.
std::string team_verdict(const swiss::Standings& standings, const swiss::PairOrder& order);

// One team's working as a sum, for a figure that a table prints otherwise.
std::string team_working_in_one_line(const swiss::Evaluator& evaluator, std::size_t index,
                                     swiss::PlayerId team);

}  // namespace topboard::report
