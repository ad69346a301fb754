#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "swiss/event.hpp"

// The numbers of a result, as people write them.
namespace topboard::swiss {

// 2-1-0, 40:24, 2½-1½, 2.5 : 1.5, 2,5-1,5 or 310--12, with any kind of dash; also 1-0 and ½-½.
// Nothing for any other text. What the numbers mean is for the caller to say.
std::optional<MatchScore> parse_match_score(std::string_view text);

// One side's number, as in a column of its own.
std::optional<Points> parse_side_score(std::string_view text);

// "2-1", "2½-1½", or "1-1-1" where there are drawn games. It can be parsed again.
std::string score_text(const MatchScore& score);

}  // namespace topboard::swiss
