#pragma once

#include "report/report.hpp"
#include "swiss/standings.hpp"

namespace topboard::report {

// Adds the small tables of a direct encounter or a head to head that concern these players, or why
// it did not apply, and gives the same as data. All of `players` are level when its turn comes.
Object add_encounter(Report& report, const swiss::Standings& standings, std::size_t index,
                     const std::vector<swiss::PlayerId>& players);

// "Ada beat Ben in round 3", for each game between the two that counts.
std::vector<std::string> games_between(const swiss::Standings& standings, std::size_t index,
                                       swiss::PlayerId a, swiss::PlayerId b);

}  // namespace topboard::report
