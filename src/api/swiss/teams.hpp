#pragma once

#include <vector>

#include "report/report.hpp"
#include "swiss/pending.hpp"
#include "swiss/standings.hpp"
#include "topboard/swiss.hpp"

// The fields of a request that only a team event takes.
namespace topboard::swiss {

// An Error in the first such field, if the event has no teams.
void check_team_options(const Event& event, const Options& options);

// A corrected board is a corrected game of two players too. So where the players of a team event
// are asked for, this reads them anew after such corrections, and takes those out of `options`.
void carry_board_corrections(Event& players, const File& file, Options& options);

// Where the user puts first the score that the file's list has second, the other takes its place.
void swap_secondary(Setup& setup, const Teams& teams);

// The scales and the primary score that the user asks for.
void settle_team_scores(Event& event, const Options& options);

bool asks_for_board_prize(const RankRequest& request);
report::Report board_prize_for(const Standings& standings, const std::vector<PendingGame>& pending,
                               const RankRequest& request);

}  // namespace topboard::swiss
