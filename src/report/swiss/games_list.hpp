#pragma once

#include "report/report.hpp"

namespace topboard::report {

// Adds the games other than chess and their settings, as tables and as the key "games".
void add_games(Report& report);

}  // namespace topboard::report
