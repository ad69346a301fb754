#pragma once

#include <vector>

#include "read/options.hpp"
#include "read/swiss/trf_team_lists.hpp"

// The teams of a TRF. Their matches come from the players' lines, which `people` holds.
namespace topboard::read {

// Whether the listed teams met in matches. An individual event may list clubs in the same way.
bool trf_teams_met(const swiss::Event& people, const std::vector<TrfTeam>& lists);

swiss::Event read_trf_teams(swiss::Event people, const std::vector<TrfTeam>& lists,
                            const std::vector<TrfRecord>& records, const EventOptions& options);

}  // namespace topboard::read
