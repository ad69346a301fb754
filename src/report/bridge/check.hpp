#pragma once

#include <vector>

#include "bridge/check.hpp"
#include "report/report.hpp"

namespace topboard::report {

// One check for each session in the file.
Report bridge_check(const std::vector<bridge::Check>& checks);

}  // namespace topboard::report
