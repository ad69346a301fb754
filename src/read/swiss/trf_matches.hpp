#pragma once

#include <map>
#include <utility>
#include <vector>

#include "read/teams/matches.hpp"

// Puts the players' games of a team TRF on the boards of their matches.
namespace topboard::read {

struct TrfMatchRecords {
    // Record 300, by round, from 1, and team: the member on each board, or nobody.
    std::map<std::pair<int, swiss::PlayerId>, std::vector<swiss::PlayerId>> line_ups{};
    std::vector<TeamMatch> forfeits{};  // Record 330.
};

// `people` has the games, and `member_of` each one's index in the event's Teams::members. Sets
// Teams::boards unless it is set.
std::vector<TeamMatch> trf_matches(const swiss::Event& people,
                                   const std::vector<swiss::PlayerId>& member_of,
                                   const TrfMatchRecords& records, swiss::Event& event);

}  // namespace topboard::read
