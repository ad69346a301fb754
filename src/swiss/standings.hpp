#pragma once

#include <limits>
#include <optional>
#include <vector>

#include "swiss/ranking.hpp"

namespace topboard::swiss {

// Points are criterion 0, and the tie-break at index i is criterion i + 1.
using Criterion = std::size_t;
constexpr Criterion by_points = 0;
// What the user entered. Neither is on the list, and neither changes a tie-break's value.
constexpr Criterion by_lots = std::numeric_limits<Criterion>::max(), by_play_off = by_lots - 1;

constexpr bool is_on_list(Criterion criterion) {
    return criterion != by_points && criterion < by_play_off;
}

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
    [[nodiscard]] const std::vector<int>& ranks() const { return ranks_; }  // By player.
    // The same among those who are `members`, with 0 for the others.
    [[nodiscard]] std::vector<int> ranks_among(const std::vector<bool>& members) const;
    [[nodiscard]] bool shares_rank(std::size_t position) const;
    // For one that orders a tied group it is the place in that group, where it decided anything.
    [[nodiscard]] std::optional<Fraction> value(std::size_t index, PlayerId player) const;

    // The first of the points and the list on which the two differ, if any.
    [[nodiscard]] std::optional<Criterion> separator(PlayerId a, PlayerId b) const;
    // What puts one above the other: that, or a play-off, or lots.
    [[nodiscard]] std::optional<Criterion> decider(PlayerId a, PlayerId b) const;
    // The player's place in a play-off or in the lots, from 1; or 0.
    [[nodiscard]] int play_off_place(PlayerId player) const { return play_offs_[player].place; }
    [[nodiscard]] int place_by_lot(PlayerId player) const { return lots_[player].place; }
    // The last criterion that it took to part the player at this position from a neighbour.
    // `among` is order(), or a part of it.
    [[nodiscard]] Criterion placed_by(const std::vector<PlayerId>& among,
                                      std::size_t position) const;
    // Those who are still level with the player when that criterion's turn comes, the player too.
    [[nodiscard]] std::vector<PlayerId> level_with(PlayerId player, Criterion criterion) const;

private:
    // A player's part in a play-off, or in a drawing of lots.
    struct Decided {
        int tie = std::numeric_limits<int>::max();  // Which of the event's changes it is.
        int place = 0;
    };

    void apply_decisions();

    Evaluator evaluator_;
    Ranking on_list_;  // Without play-offs and lots.
    std::vector<PlayerId> order_;
    std::vector<int> ranks_;
    std::vector<Decided> play_offs_, lots_;
};

}  // namespace topboard::swiss
