#include "swiss/tiebreaks/opponent_scores.hpp"

#include <algorithm>

namespace topboard::swiss {
namespace {

// The rounds in which a player was not paired, if they played in none after this one.
std::optional<int> unpaired_if_gone(std::span<const Entry> row, int round) {
    const auto is_played = [](const Entry& entry) { return !is_unplayed(entry.result); };
    if (std::any_of(row.begin() + round + 1, row.end(), is_played)) return std::nullopt;
    return std::count_if(row.begin(), row.end(),
                         [](const Entry& entry) { return is_unpaired(entry.result); });
}

}  // namespace

// 15.2: in a round robin a forfeit is a game, and no score is adjusted.
OpponentScores::OpponentScores(const Crosstable& table, const RuleSet& rules,
                               bool forfeits_as_games, MissedRound missed_round)
    : table_(table),
      asked_rules_(&rules),
      asked_forfeits_(forfeits_as_games),
      rules_(table.round_robin() ? plain_rules() : rules),
      forfeits_as_games_(forfeits_as_games || table.round_robin()),
      missed_round_(missed_round) {
    adjustments_.reserve(table.players());
    for (PlayerId player = 0; player < table.players(); ++player)
        adjustments_.push_back(adjustment(player));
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
        only_voluntary_after = only_voluntary_after && swiss::is_voluntary(entry.result);
    }
    return change;
}

Unplayed OpponentScores::unplayed(PlayerId player, int round) const {
    const Entry& entry = table_.row(player)[round];
    Unplayed unplayed{.result = entry.result,
                      .awarded = entry.points,
                      .own_score = table_.score(player),
                      .rounds = table_.rounds(),
                      .later_rounds = table_.rounds() - 1 - round,
                      .missed_round = missed_round_};
    if (rules_.needs_score_before) unplayed.score_before = table_.score_before(player, round);
    if (rules_.has_handicaps) unplayed.start_score = table_.start_score(player);
    if (entry.opponent == nobody) return unplayed;
    unplayed.opponent = adjusted(entry.opponent);
    if (rules_.as_draw == AsDraw::Unpaired)
        unplayed.unpaired_of_leaver = unpaired_if_gone(table_.row(entry.opponent), round);
    return unplayed;
}

Points OpponentScores::worth(PlayerId player, int round) const {
    const Entry& entry = table_.row(player)[round];
    return has_dummy(entry) ? rules_.dummy(unplayed(player, round), table_.scoring()).score
                            : adjusted(entry.opponent);
}

}  // namespace topboard::swiss
