#pragma once

#include <vector>

#include "swiss/crosstable.hpp"
#include "swiss/rule_set.hpp"

namespace topboard::swiss {

// What each round's opponent, real or dummy, is worth under one rule set (16.3, 16.4). It follows
// the table when a game there is replayed.
class OpponentScores {
public:
    OpponentScores(const Crosstable& table, const RuleSet& rules, bool forfeits_as_games,
                   MissedRound missed_round);

    [[nodiscard]] bool is_for(const Crosstable& table, const RuleSet& rules,
                              bool forfeits_as_games) const {
        return &table == &table_ && &rules == asked_rules_ && forfeits_as_games == asked_forfeits_;
    }

    [[nodiscard]] const Crosstable& table() const { return table_; }
    [[nodiscard]] const RuleSet& rules() const { return rules_; }
    [[nodiscard]] Points adjusted(PlayerId player) const {
        return table_.score(player) + adjustments_[player];
    }
    // A pending or a free round has neither an opponent's score nor a dummy's.
    [[nodiscard]] bool counts(const Entry& entry) const {
        return entry.result != Result::Pending && !table_.is_free(entry);
    }
    [[nodiscard]] bool has_dummy(const Entry& entry) const {
        return is_unplayed(entry.result) && !(forfeits_as_games_ && entry.opponent != nobody);
    }
    [[nodiscard]] bool is_voluntary(const Entry& entry) const {
        return has_dummy(entry) && swiss::is_voluntary(entry.result);
    }
    [[nodiscard]] Unplayed unplayed(PlayerId player, int round) const;
    [[nodiscard]] Points worth(PlayerId player, int round) const;  // For a round that counts.

private:
    [[nodiscard]] Points adjustment(PlayerId player) const;

    const Crosstable& table_;
    const RuleSet* asked_rules_;
    bool asked_forfeits_;
    const RuleSet& rules_;
    bool forfeits_as_games_;
    MissedRound missed_round_;
    std::vector<Points> adjustments_;  // Adjusted less real score.
};

}  // namespace topboard::swiss
