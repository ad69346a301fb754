#include "swiss/tiebreaks/opponent_scores.hpp"

namespace topboard::swiss {

// 15.2: in a round robin a forfeit is a game, and no score is adjusted.
OpponentScores::OpponentScores(const Crosstable& table, const RuleSet& rules,
                               bool forfeits_as_games)
    : table_(table),
      asked_rules_(&rules),
      asked_forfeits_(forfeits_as_games),
      rules_(table.round_robin() ? plain_rules() : rules),
      forfeits_as_games_(forfeits_as_games || table.round_robin()),
      has_voluntary_(table.players()) {
    sources_.reserve(static_cast<std::size_t>(table.players()) * table.rounds());
    for (PlayerId player = 0; player < table.players(); ++player) {
        adjustments_.push_back(adjustment(player));
        starts_.push_back(sources_.size());
        for (int round = 0; round < table.rounds(); ++round) {
            const Entry& entry = table.row(player)[round];
            if (entry.result == Result::Pending || table.is_free(entry)) continue;
            const bool voluntary = has_dummy(entry) && is_voluntary(entry.result);
            if (voluntary) has_voluntary_[player] = 1;
            Source source{entry.opponent, {round, 0, voluntary}};
            if (has_dummy(entry)) {
                source.slot = table.players() + static_cast<int>(dummies_.size());

                dummies_.push_back({player, round});
            }
            sources_.push_back(source);
        }
    }
    starts_.push_back(sources_.size());
    scores_.resize(table.players() + dummies_.size());
    refresh();
}

bool OpponentScores::has_dummy(const Entry& entry) const {
    return is_unplayed(entry.result) && !(forfeits_as_games_ && entry.opponent != nobody);
}

// /P changes a player's own rounds, not what they are worth to others.
Points OpponentScores::adjustment(PlayerId player) const {
    Points change = Points{} - table_.free_round_points(player);
    bool only_voluntary_after = true;
    for (int round = table_.rounds() - 1; round >= 0; --round) {
        const Entry& entry = table_.row(player)[round];
        if (is_unplayed(entry.result))
            change += adjusted_points(rules_, table_.scoring(), entry.result, entry.points,
                                      only_voluntary_after) -
                      entry.points;
        only_voluntary_after = only_voluntary_after && is_voluntary(entry.result);
    }
    return change;
}

Unplayed OpponentScores::unplayed(PlayerId player, int round) const {
    const Entry& entry = table_.row(player)[round];
    return {
        .result = entry.result,
        .awarded = entry.points,
        .own_score = table_.score(player),
        .score_before = rules_.needs_score_before ? table_.score_before(player, round) : Points{},
        .opponent =
            entry.opponent == nobody ? std::nullopt : std::optional(adjusted(entry.opponent)),
        .rounds = table_.rounds(),
        .later_rounds = table_.rounds() - 1 - round};
}

void OpponentScores::refresh() {
    const int players = table_.players();
    for (PlayerId player = 0; player < players; ++player)
        scores_[player] = table_.score(player) + adjustments_[player];
    Points* slot = scores_.data() + players;
    for (const DummyRound& dummy : dummies_)
        *slot++ = rules_.dummy(unplayed(dummy.player, dummy.round), table_.scoring()).score;
}

}  // namespace topboard::swiss
