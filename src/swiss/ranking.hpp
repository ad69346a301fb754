#pragma once

#include <optional>
#include <vector>

#include "swiss/evaluator.hpp"

// The definition of every ranking: exact values and an ordinary sort.
namespace topboard::swiss {

struct Ranking {
    // After the points and then after each tie-break, by player: 1, 2, 2, 4.
    std::vector<std::vector<int>> ranks{};
    std::vector<std::vector<std::optional<Fraction>>> values{};  // By tie-break, then by player.
};

enum class ValuesOf { Everyone, ThoseStillLevel };

Ranking ranking_of(const Evaluator& evaluator, ValuesOf wanted);

// By player, without play-offs and lots.
std::vector<int> ranks_under(const Event& event, const Setup& setup);

}  // namespace topboard::swiss
