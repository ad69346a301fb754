#pragma once

#include <optional>
#include <vector>

#include "swiss/event.hpp"

// The prize for the best player of one board in a team event.
namespace topboard::swiss {

enum class BoardMeasure { Performance, Points, Percentage };

// An unrated opponent counts as the lowest rating that FIDE publishes.
constexpr int board_prize_stand_in = 1400;

struct BoardPrizeRules {
    int board = 1;  // The place in a team's list, wherever the player then sat.
    int least_games = 1;
    BoardMeasure by = BoardMeasure::Performance;
    std::optional<int> last_round{};
    std::vector<bool> only{};  // By member: those of a category. Empty for everyone.
};

// One player's games that were really played. Forfeits and byes are no part of it.
struct BoardRecord {
    PlayerId member = nobody;
    int rank = 0;  // 0 for one who misses the minimum.
    int games = 0;
    int unrated_opponents = 0;
    int forfeit_wins = 0;
    Points points{};
    // These three need a game.
    std::optional<Fraction> percentage{};
    std::optional<int> average_rating{}, performance{};

    [[nodiscard]] std::optional<Fraction> value(BoardMeasure by) const;
};

// Best first: by the measure, then by more games. Those who are still level share a rank, since
// lots must decide. Those who miss the minimum follow in the same order.
std::vector<BoardRecord> rank_board(const Event& event, const BoardPrizeRules& rules);

int listed_boards(const Teams& teams);  // The length of the longest list; 0 without line-ups.
bool has_rated_members(const Teams& teams);

}  // namespace topboard::swiss
