#pragma once

#include "swiss/crosstable.hpp"

// FIDE Handbook B.02, 8.1.
namespace topboard::swiss {

// The rating difference that a score of 0 to 100 % stands for.
int rating_difference(int percent);

// The score, in hundredths of a game, expected with this lead in rating.
int expected_score(int rating_lead);

// A player's played games as the rating tie-breaks count them: 1, ½ and 0, on any scale.
struct RatedScore {
    int games = 0;
    int half_points = 0;
    [[nodiscard]] int percent() const { return (100 * half_points + games) / (2 * games); }
};
RatedScore rated_score(const Crosstable& table, PlayerId player);

}  // namespace topboard::swiss
