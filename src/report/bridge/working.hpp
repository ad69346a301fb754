#pragma once

#include <string>

#include "bridge/scoring.hpp"

namespace topboard::report {

// How a board's points came about. It is empty where counting the results beaten and tied says all.
std::string board_working(const bridge::ScoredSession& scored, const bridge::CardLine& line);

}  // namespace topboard::report
