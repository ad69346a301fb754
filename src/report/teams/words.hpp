#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "swiss/tiebreaks/tiebreak.hpp"

// A team's two scores and the tie-breaks on them, as a captain says them.
namespace topboard::report {

std::string_view words_for(swiss::TeamScore score);                       // "match points".
std::string_view heading_for(swiss::TeamScore score);                     // "MP".
std::string points_phrase(swiss::Points points, swiss::TeamScore score);  // "1 match point".

// The score that a tie-break simply is, as MPvGP is the game points where match points come first.
std::optional<swiss::TeamScore> total_named(const swiss::Tiebreak& tiebreak,
                                            swiss::TeamScore primary);

std::string team_name_of(const swiss::Tiebreak& tiebreak, swiss::TeamScore primary);
std::string team_description(const swiss::Tiebreak& tiebreak, swiss::TeamScore primary);
// Why the team called `leader` is ahead on it.
std::string team_reason(const swiss::Tiebreak& tiebreak, swiss::TeamScore primary,
                        std::string_view leader);

}  // namespace topboard::report
