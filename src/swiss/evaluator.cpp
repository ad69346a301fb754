#include "swiss/evaluator.hpp"

#include "swiss/tiebreaks/rules.hpp"

namespace topboard::swiss {

Evaluator::Evaluator(const Event& event, Setup setup)
    : setup_(std::move(setup)), table_(event, setup_.scope), criteria_(setup_.tiebreaks.size()) {
    for (std::size_t index = 0; index < size(); ++index) {
        const Tiebreak& own = tiebreak(index);
        Criterion& criterion = criteria_[index];
        criterion.missing = missing_data(own, table_);
        if (!criterion.missing.empty()) continue;

        const Crosstable& table = table_for(own);
        criterion.inputs = {
            .table = &table, .tiebreak = &own, .cut_exception = setup_.cut_exception};
        if (own.has(ValuesUnplayed)) criterion.inputs.opponents = &opponents_for(own, table);
        if (own.method->inner.empty()) continue;
        criterion.inner_tiebreak = own;
        criterion.inner_tiebreak.method = method_coded(own.method->inner);
        criterion.inner.resize(table.players());
        criterion.inner_inputs = criterion.inputs;
        criterion.inner_inputs.tiebreak = &criterion.inner_tiebreak;
        // 8.2: even under /F the opponents are those really played.
        criterion.inputs.table = &table_;
        criterion.inputs.inner = criterion.inner;
    }
    refresh_inner_values();
}

// 8.3: the last round is taken as drawn as soon as it is paired.
const Crosstable& Evaluator::table_for(const Tiebreak& tiebreak) {
    if (!tiebreak.fore) return table_;
    if (fore_table_) return *fore_table_;
    const Event& event = table_.event();
    const auto paired = paired_rounds(event);
    const int last = final_round(event);
    if (paired.empty() || paired.back() < last || setup_.scope.last_round.value_or(last) < last)
        return table_;
    return fore_table_.emplace(event, setup_.scope, last);
}

const OpponentScores& Evaluator::opponents_for(const Tiebreak& tiebreak, const Crosstable& table) {
    const RuleSet& rules = tiebreak.rules_in(*setup_.rules);
    for (const OpponentScores& scores : opponent_scores_)
        if (scores.is_for(table, rules, tiebreak.forfeits_as_games)) return scores;
    return opponent_scores_.emplace_back(table, rules, tiebreak.forfeits_as_games);
}

void Evaluator::figures(std::size_t index, std::span<const PlayerId> players,
                        Figure* figures) const {
    const Rule rule = tiebreak(index).method->rule;
    if (rule == rules::buchholz) return rules::buchholz_of_each(inputs(index), players, figures);
    Working working;
    for (const PlayerId player : players) *figures++ = rule(inputs(index), player, working);
}

DirectEncounter Evaluator::direct_encounter(std::size_t index) const {
    const Tiebreak& own = tiebreak(index);
    return {table_, own.forfeits_as_games, own.rules_in(*setup_.rules).net_wins};
}

void Evaluator::refresh() {
    for (OpponentScores& scores : opponent_scores_) scores.refresh();
    refresh_inner_values();
}

void Evaluator::refresh_inner_values() {
    Working working;
    for (Criterion& criterion : criteria_) {
        const Inputs& inner = criterion.inner_inputs;
        for (PlayerId player = 0; player < std::ssize(criterion.inner); ++player)
            criterion.inner[player] = inner.tiebreak->method->rule(inner, player, working);
    }
}

}  // namespace topboard::swiss
