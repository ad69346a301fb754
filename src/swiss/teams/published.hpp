#pragma once

#include <string_view>
#include <vector>

#include "swiss/setup.hpp"

// What a published table of teams shows of how it was made.
namespace topboard::swiss {

// The tie-breaks that such a table's columns may hold, before cuts. Each names its score.
std::vector<Tiebreak> team_column_tiebreaks(const Teams& teams);

constexpr std::string_view team_column_placings = "DE:MP,DE:GP,EDE,EDEBT,TBR,BBE";

// Those that may give the order of a table that prints no tie-breaks, the likeliest first.
constexpr std::string_view team_order_candidates =
    "MPvGP,EDE,EMGSB/C1,EMGSB,BH:MP/C1,BH:MP,EGGSB,EMMSB,DE,BH:GP,EGMSB,SSSC,WIN,BC,TBR,BBE";

// A legend's "Buchholz" may mean either score. Any other tie-break comes back as it is.
std::vector<Tiebreak> on_each_score(const Event& event, const Tiebreak& named);

// Where the file does not say them, takes the match scale from its tie-break columns and the
// primary score from its places, with a note.
void follow_published_scores(Event& event);

}  // namespace topboard::swiss
