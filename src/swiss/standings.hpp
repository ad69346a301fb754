#pragma once

#include <optional>
#include <vector>

#include "swiss/evaluator.hpp"

namespace topboard::swiss {

// Points are criterion 0, and the tie-break at index i is criterion i + 1.
using Criterion = std::size_t;
constexpr Criterion by_points = 0;

// A ranked event with every player's value on every tie-break.
class Standings {
public:
    Standings(const Event& event, Setup setup);

    [[nodiscard]] const Evaluator& evaluator() const { return evaluator_; }
    [[nodiscard]] const Crosstable& table() const { return evaluator_.table(); }
    [[nodiscard]] const Event& event() const { return table().event(); }
    [[nodiscard]] const Setup& setup() const { return evaluator_.setup(); }

    // Best first; level players by their number.
    [[nodiscard]] const std::vector<PlayerId>& order() const { return order_; }
    [[nodiscard]] int rank(PlayerId player) const { return ranks_[player]; }
    [[nodiscard]] bool shares_rank(std::size_t position) const;
    [[nodiscard]] std::optional<Fraction> value(std::size_t index, PlayerId player) const;

    // The first criterion on which the two differ, if any.
    [[nodiscard]] std::optional<Criterion> separator(PlayerId a, PlayerId b) const;
    // The last criterion that it took to part the player at this position from a neighbour.
    [[nodiscard]] Criterion placed_by(std::size_t position) const;
    // Those who are still level with the player when that criterion's turn comes, the player too.
    [[nodiscard]] std::vector<PlayerId> level_with(PlayerId player, Criterion criterion) const;

private:
    Evaluator evaluator_;
    std::vector<PlayerId> order_;
    std::vector<int> ranks_;
    std::vector<std::vector<Figure>> figures_;  // By tie-break, then by player.
};

}  // namespace topboard::swiss
