#pragma once

#include <optional>
#include <string>
#include <vector>

#include "read/swiss/trf_points.hpp"

namespace topboard::read {

// A team as record 310 lists it, or the older 013.
struct TrfTeam {
    int line = 0;
    int number = 0;
    std::string name{};
    std::vector<int> players{};  // Their start numbers.
    std::optional<Fraction> match_points{}, game_points{};
    std::optional<int> rank{};
};

// Those of record 310, or else those of 013, which are numbered as they come.
std::vector<TrfTeam> trf_team_lists(const std::vector<TrfRecord>& records);

}  // namespace topboard::read
