#pragma once

#include <string>

#include "report/report.hpp"
#include "swiss/rule_set.hpp"

namespace topboard::report {

// One round as the game's own tables write it: "12w1" in chess, "12+/w2" in Go, else "W12 2-1".
std::string crosstable_cell(const swiss::Event& event, const swiss::RuleSet& rules,
                            const swiss::Pairing& pairing);

Object crosstable_data(const swiss::Event& event, const swiss::RuleSet& rules,
                       const swiss::Pairing& pairing, bool corrected);

}  // namespace topboard::report
