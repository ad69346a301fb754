#pragma once

#include <span>
#include <vector>

#include "swiss/outlook/tuned/packed_rounds.hpp"
#include "swiss/tiebreaks/opponent_scores.hpp"

namespace topboard::swiss::tuned {

// Opponents' scores in one flat array, with the slot that each round of each player looks at. All
// that a game's result cannot change is worked out once; refresh() does the rest.
class Slots {
public:
    // One round of one player. Pending and free rounds have none.
    struct Source {
        int slot;           // The opponent; or, past the players, one of the dummies.
        PackedRound blank;  // It lacks only its amount.
    };

    explicit Slots(const OpponentScores& opponents);
    void refresh();

    [[nodiscard]] const OpponentScores& opponents() const { return opponents_; }
    [[nodiscard]] std::span<const Source> sources(PlayerId player) const {
        return {sources_.data() + starts_[player], starts_[player + 1] - starts_[player]};
    }
    [[nodiscard]] const Points* scores() const { return scores_.data(); }
    [[nodiscard]] bool has_voluntary(PlayerId player) const { return has_voluntary_[player] != 0; }

private:
    struct DummyRound {
        PlayerId player;
        int round;
    };

    const OpponentScores& opponents_;
    std::vector<DummyRound> dummies_;
    std::vector<Source> sources_;
    std::vector<std::size_t> starts_;
    std::vector<std::uint8_t> has_voluntary_;
    std::vector<Points> scores_;
};

}  // namespace topboard::swiss::tuned
