#pragma once

#include <string>
#include <vector>

#include "report/report.hpp"
#include "swiss/check/check.hpp"
#include "swiss/crosstable.hpp"

namespace topboard::report {

// One published column in the words and keys that all three kinds share.
struct Finding {
    enum class Status { Checked, NoFit, Unchecked };

    std::string heading{};
    Status status = Status::Checked;
    Value tiebreak{};
    const swiss::RuleSet* rules = nullptr;
    std::vector<const swiss::RuleSet*> also{};
    int of = 0;
    std::string remark{};
    std::vector<swiss::Difference> differences{};
    std::vector<std::string> workings{};  // By difference.
};

// Those of the points, of each tie-break column and of the places, in that order.
std::vector<Finding> findings_of(const swiss::Crosstable& table, const swiss::Check& check);

}  // namespace topboard::report
