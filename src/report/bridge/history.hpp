#pragma once

#include <string>

#include "bridge/history/history.hpp"
#include "report/report.hpp"

namespace topboard::report {

// `player` may be empty. The CSV is a log that can be read again.
Report history_report(const std::string& player, const bridge::Log& log,
                      const bridge::History& history);

// Its JSON keys.
Object history_data(const std::string& player, const bridge::Log& log,
                    const bridge::History& history);

}  // namespace topboard::report
