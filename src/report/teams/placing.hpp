#pragma once

#include <string>
#include <vector>

#include "report/report.hpp"
#include "swiss/standings.hpp"

// The tie-breaks that order a group of level teams step by step: the encounters, TBR and BBE.
namespace topboard::report {

// Adds the steps that concern these teams, which are all level when the tie-break's turn comes, and
// gives the same as data.
Object add_placing(Report& report, const swiss::Standings& standings, std::size_t index,
                   const std::vector<swiss::PlayerId>& teams);

// What the step that put one above the other found, to follow "because".
std::string why_placed(const swiss::Standings& standings, std::size_t index, swiss::PlayerId leader,
                       swiss::PlayerId trailer);

}  // namespace topboard::report
