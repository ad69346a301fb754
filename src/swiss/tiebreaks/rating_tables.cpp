#include "swiss/tiebreaks/rating_tables.hpp"

#include <algorithm>
#include <array>

namespace topboard::swiss {

int rating_difference(int percent) {
    static constexpr std::array<int, 51> from_fifty{
        0,   7,   14,  21,  29,  36,  43,  50,  57,  65,  72,  80,  87,  95,  102, 110, 117,
        125, 133, 141, 149, 158, 166, 175, 184, 193, 202, 211, 220, 230, 240, 251, 262, 273,
        284, 296, 309, 322, 336, 351, 366, 383, 401, 422, 444, 470, 501, 538, 589, 677, 800};
    return percent >= 50 ? from_fifty[percent - 50] : -from_fifty[50 - percent];
}

int expected_score(int rating_lead) {
    // The largest lead that expects 0.50, 0.51 and so on.
    static constexpr std::array<int, 50> largest{
        3,   10,  17,  25,  32,  39,  46,  53,  61,  68,  76,  83,  91,  98,  106, 113, 121,
        129, 137, 145, 153, 162, 170, 179, 188, 197, 206, 215, 225, 235, 245, 256, 267, 278,
        290, 302, 315, 328, 344, 357, 374, 391, 411, 432, 456, 484, 517, 559, 619, 735};
    const auto edge = static_cast<int>(
        std::lower_bound(largest.begin(), largest.end(), std::abs(rating_lead)) - largest.begin());
    return rating_lead >= 0 ? 50 + edge : 50 - edge;
}

RatedScore rated_score(const Crosstable& table, PlayerId player) {
    RatedScore score;
    for (const Entry& entry : table.row(player)) {
        score.games += is_game(entry.result);
        score.half_points += entry.result == Result::Win ? 2 : entry.result == Result::Draw;
    }
    return score;
}

}  // namespace topboard::swiss
