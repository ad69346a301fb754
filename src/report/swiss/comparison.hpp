#pragma once

#include <string>

#include "report/report.hpp"
#include "report/swiss/words.hpp"
#include "swiss/pair_order.hpp"

// The order of two players, in words and keys.
namespace topboard::report {

Value ahead_in(const swiss::Event& event, const swiss::PairOrder& order);  // A number, or null.
Value decided_by(const swiss::PairOrder& order);  // "PTS", a code, "PLAY-OFF", "LOTS" or null.
// "on Buchholz Cut-1, 13½ to 13".
std::string margin_of(const swiss::PairOrder& order, const EventWords& words);

// For a parent. It opens with what really decided, which may be the file's own order.
std::string summary_of(const swiss::Standings& standings, const swiss::PairOrder& order);

}  // namespace topboard::report
