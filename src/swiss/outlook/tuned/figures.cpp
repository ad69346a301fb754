#include "swiss/outlook/tuned/figures.hpp"

#include <algorithm>

#include "swiss/tiebreaks/rules.hpp"

namespace topboard::swiss::tuned {

bool serves(const Event& event, const Setup& setup) {
    const auto has_numbers = [](const Player& player) {
        return std::any_of(player.rounds.begin(), player.rounds.end(),
                           [](const Pairing& pairing) { return pairing.score.has_value(); });
    };
    const auto is_foreign = [](const Tiebreak& tiebreak) {
        return tiebreak.has(OtherGames) || tiebreak.is_printed() ||
               (tiebreak.rules != nullptr && !tiebreak.rules->is_chess());
    };
    return !event.teams && setup.rules->is_chess() &&
           std::none_of(event.players.begin(), event.players.end(), has_numbers) &&
           std::none_of(setup.tiebreaks.begin(), setup.tiebreaks.end(), is_foreign);
}

Figures::Figures(const Event& event, Setup setup)
    : evaluator_(event, std::move(setup)),
      criteria_(evaluator_.size()),
      replayed_rounds_(event.players.size()) {
    for (std::size_t index = 0; index < evaluator_.size(); ++index) {
        if (!evaluator_.missing(index).empty()) continue;
        const Tiebreak& tiebreak = evaluator_.tiebreak(index);
        const Inputs& inputs = evaluator_.inputs(index);
        Criterion& criterion = criteria_[index];
        has_inner_ = has_inner_ || !tiebreak.method->inner.empty();
        if (tiebreak.has(OwnResults)) criterion.known.resize(event.players.size());
        const Rule rule = tiebreak.method->rule;
        if (rule != rules::buchholz && rule != rules::sonneborn_berger) continue;
        for (const Slots& made : slots_)
            if (&made.opponents() == inputs.opponents) criterion.slots = &made;
        if (criterion.slots == nullptr) criterion.slots = &slots_.emplace_back(*inputs.opponents);
        if (QuickBuchholz::serves(tiebreak)) criterion.quick.emplace(inputs, *criterion.slots);
    }
}

void Figures::will_replay(PlayerId player, int round) {
    replayed_rounds_[player].push_back(round);
    replayed_rounds_[evaluator_.table().row(player)[round].opponent].push_back(round);
}

void Figures::refresh() {
    for (Slots& each : slots_) each.refresh();
    if (has_inner_) evaluator_.forget();
}

// Each round's opponent or dummy, with the cuts made; if `Weighted`, times the points of the round.
template <bool Weighted>
void Figures::sums_of_scores(std::size_t index, std::span<const PlayerId> players,
                             Figure* figures) const {
    const Inputs& in = evaluator_.inputs(index);
    const Crosstable& table = *in.table;
    const Slots& opponents = slots(index);
    const Points* scores = opponents.scores();
    const bool voluntary_first = in.cuts_voluntary_first();
    PackedRounds rounds;
    for (const PlayerId player : players) {
        const auto sources = opponents.sources(player);
        const Entry* row = table.row(player).data();
        rounds.fill<Weighted>(sources.size(), [=](std::size_t at) {
            const PackedRound round =
                sources[at].blank.with_amount(scores[sources[at].slot].hundredths);
            return Weighted ? round.with_weight(row[round.round()].points.hundredths) : round;
        });
        rounds.cut(cut_for(*in.tiebreak, table.score(player), table.rounds(), table.scoring()),
                   voluntary_first && opponents.has_voluntary(player));
        *figures++ = {rounds.sum()};
    }
}

// The unit is 1 for whole numbers, and otherwise a hundredth. A mean keeps its divisor.
Figure Figures::from_plain_rule(std::size_t index, PlayerId player) const {
    const Tiebreak& tiebreak = evaluator_.tiebreak(index);
    const Working working = evaluator_.working(index, player);
    if (!working.value) return {0, 0};
    if (tiebreak.has(WholeNumbers)) return {working.value->whole().value_or(0)};
    const int divisor = tiebreak.has(Mean) ? count_of(working.rounds) : 1;
    return {(*working.value * (100 * divisor)).rounded().whole().value_or(0), divisor};
}

Figure Figures::remembered(std::size_t index, PlayerId player) {
    constexpr std::size_t most_games_remembered = 4, results_of_a_game = 3;
    if (replayed_rounds_[player].size() > most_games_remembered)
        return from_plain_rule(index, player);
    std::size_t results = 0;
    for (const int round : replayed_rounds_[player])
        results = results * results_of_a_game +
                  static_cast<std::size_t>(evaluator_.table().row(player)[round].result) -
                  static_cast<std::size_t>(Result::Win);
    std::vector<std::optional<Figure>>& known = criteria_[index].known[player];
    if (results >= known.size()) known.resize(results + 1);
    if (!known[results]) known[results] = from_plain_rule(index, player);
    return *known[results];
}

Figure Figures::figure(std::size_t index, PlayerId player) {
    Figure one;
    figures(index, {&player, 1}, &one);
    return one;
}

void Figures::figures(std::size_t index, std::span<const PlayerId> players, Figure* figures) {
    const Criterion& criterion = criteria_[index];
    const Rule rule = evaluator_.tiebreak(index).method->rule;
    if (criterion.quick) return criterion.quick->figures(players, figures);
    if (rule == rules::buchholz) return sums_of_scores<false>(index, players, figures);
    if (rule == rules::sonneborn_berger) return sums_of_scores<true>(index, players, figures);
    for (const PlayerId player : players)
        *figures++ =
            criterion.known.empty() ? from_plain_rule(index, player) : remembered(index, player);
}

}  // namespace topboard::swiss::tuned
