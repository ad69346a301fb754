#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "swiss/rule_set.hpp"

// The numbers of a result, as people write them.
namespace topboard::swiss {

// 2-1-0, 40:24, 2½-1½, 2.5 : 1.5, 2,5-1,5 or 310--12, with any kind of dash; also 1-0 and ½-½.
// Nothing for any other text. What the numbers mean is for the caller to say.
std::optional<MatchScore> parse_match_score(std::string_view text);

// One side's number, as in a column of its own.
std::optional<Points> parse_side_score(std::string_view text);

// "2-1", "2½-1½", or "1-1-1" where there are drawn games. It can be parsed again.
std::string score_text(const MatchScore& score);

// Whether a round of that game can end so. Games won are few, and only chess has halves of them.
bool is_possible(const MatchScore& score, const RuleSet& rules);

// What is kept of a result's numbers: nothing where they only say who won, as ½-½ does at cards.
std::optional<MatchScore> score_kept(const MatchScore& score, const RuleSet& rules);

// What the players report when they draw without playing, if the game has such a custom.
std::optional<MatchScore> agreed_draw(const RuleSet& rules);

// The games behind each side's points, where `scale` is that of one game: 4-1 is 1-0-1 at 3, 1, 0.
std::optional<MatchScore> games_of_points(const MatchScore& points, const Scoring& scale);

}  // namespace topboard::swiss
