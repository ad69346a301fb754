#pragma once

#include <optional>
#include <string_view>

#include "read/swiss/games/outcome.hpp"

// The result of a match in any game. Times, seasons and ranges look like these too, so they are
// looked for only where a result is expected, or where chess results were not found.
namespace topboard::read {

// What parse_outcome() takes, and also 2-1-0, 412-388, "1-1-0 Draw", "beat 2-1", ID and B+R, or
// the score of each game, as in "11-9, 11-7".
std::optional<Outcome> parse_match_outcome(std::string_view text);

// Where each side's number has a column of its own.
std::optional<Outcome> parse_match_outcome(std::string_view first, std::string_view second);

// "Ada", "Ada won" or "Ada won 2-1-0", where the numbers are the named player's.
std::optional<Outcome> outcome_naming_winner(std::string_view text, std::string_view first,
                                             std::string_view second);

// Both sides' numbers, where both are written.
std::optional<swiss::MatchScore> numbers_of(const Outcome& outcome);

// 19:30 or 2024-25.
bool is_time_or_season(std::string_view text);

}  // namespace topboard::read
