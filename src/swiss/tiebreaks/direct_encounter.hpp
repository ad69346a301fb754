#pragma once

#include <span>
#include <vector>

#include "swiss/crosstable.hpp"

namespace topboard::swiss {

// Article 6. It orders a whole tied group, and is no comparison of two players: three who beat each
// other in a circle stay level.
class DirectEncounter {
public:
    // One player's line in the small table of a group.
    struct Line {
        PlayerId player = nobody;
        Fraction score{};  // In hundredths of a point, with the mean for players who met again.
        int missing = 0;   // Others in the group not met.
    };

    // One small table, best first, for explanations.
    struct Step {
        std::vector<Line> lines;
        bool all_met = false;
        std::size_t placed = 0;  // Where not all met: how many at the top nobody could catch.
    };

    // With `net_wins` it follows US Chess: wins less losses, once, whoever has met.
    DirectEncounter(const Crosstable& table, bool forfeits_as_games, bool net_wins);

    // Sets each member's place in the group, from 1, in `places` (by player). Level players share.
    void place(std::span<const PlayerId> group, std::span<int> places,
               std::vector<Step>* steps = nullptr);

    // The same as the parts that are still level, best first.
    std::vector<std::vector<PlayerId>> parts(std::span<const PlayerId> group,
                                             std::vector<Step>& steps);

    [[nodiscard]] bool counts(const Entry& entry) const {
        return is_game(entry.result) ||
               (forfeits_as_games_ && is_forfeit(entry.result) && entry.opponent != nobody);
    }
    [[nodiscard]] bool net_wins() const { return net_wins_; }

private:
    bool tabulate(std::span<Line> lines);
    [[nodiscard]] std::size_t uncatchable(std::span<const Line> lines) const;
    void resolve(std::span<Line> lines, int first_place);

    const Crosstable* table_;
    bool forfeits_as_games_;
    bool net_wins_;

    // Storage that is reused from group to group.
    struct Meetings {
        bool in_group = false;
        int games = 0;
        int hundredths = 0;
    };
    std::vector<Meetings> meetings_;  // By player.
    std::vector<Line> lines_;
    std::span<int> places_;
    std::vector<int> own_places_;
    std::vector<Step>* steps_ = nullptr;
};

}  // namespace topboard::swiss
