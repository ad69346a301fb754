#pragma once

#include <span>
#include <vector>

#include "swiss/crosstable.hpp"
#include "swiss/rule_set.hpp"
#include "swiss/tiebreaks/working.hpp"

namespace topboard::swiss {

// What each round's opponent, real or dummy, is worth under one rule set (16.3, 16.4). All that a
// game's result cannot change is worked out once; refresh() does the rest.
class OpponentScores {
public:
    // One round of one player. Pending and free rounds have none.
    struct Source {
        int slot;            // The opponent; or, past the players, one of the dummies.
        Contribution blank;  // The round's, but for its amount.
    };

    OpponentScores(const Crosstable& table, const RuleSet& rules, bool forfeits_as_games);

    [[nodiscard]] bool is_for(const Crosstable& table, const RuleSet& rules,
                              bool forfeits_as_games) const {
        return &table == &table_ && &rules == asked_rules_ && forfeits_as_games == asked_forfeits_;
    }
    void refresh();

    [[nodiscard]] const RuleSet& rules() const { return rules_; }
    [[nodiscard]] std::span<const Source> sources(PlayerId player) const {
        return {sources_.data() + starts_[player], starts_[player + 1] - starts_[player]};
    }
    [[nodiscard]] const Points* scores() const { return scores_.data(); }  // By slot.
    [[nodiscard]] Points adjusted(PlayerId player) const { return scores_[player]; }
    [[nodiscard]] bool has_voluntary(PlayerId player) const { return has_voluntary_[player] != 0; }
    [[nodiscard]] bool has_dummy(const Entry& entry) const;
    [[nodiscard]] Unplayed unplayed(PlayerId player, int round) const;

private:
    struct DummyRound {
        PlayerId player;
        int round;
    };

    [[nodiscard]] Points adjustment(PlayerId player) const;

    const Crosstable& table_;
    const RuleSet* asked_rules_;
    bool asked_forfeits_;
    const RuleSet& rules_;
    bool forfeits_as_games_;
    std::vector<Points> adjustments_;  // Adjusted less real score.
    std::vector<DummyRound> dummies_;
    std::vector<Source> sources_;
    std::vector<std::size_t> starts_;
    std::vector<std::uint8_t> has_voluntary_;
    std::vector<Points> scores_;  // By slot.
};

}  // namespace topboard::swiss
