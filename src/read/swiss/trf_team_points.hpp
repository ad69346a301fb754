#pragma once

#include <vector>

#include "read/options.hpp"
#include "read/swiss/trf_points.hpp"

// The records of a team TRF that say what rounds are worth: 362, 320, 240 and 299.
namespace topboard::read {

// Once the matches are entered. An old file has no way to show a team's pairing bye.
void apply_trf_team_points(swiss::Event& event, const std::vector<TrfRecord>& records, bool is_old,
                           const EventOptions& options);

}  // namespace topboard::read
