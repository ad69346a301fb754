#include "swiss/evaluator.hpp"

#include <algorithm>

namespace topboard::swiss {
namespace {

Setup with_scope_of_settings(Setup setup) {
    setup.scope.rounds_halves_down = setup.settings.rounds_halves_down;
    return setup;
}

Scope on_score(Scope scope, std::optional<TeamScore> score) {
    scope.score = score;
    return scope;
}

}  // namespace

Evaluator::Evaluator(const Event& event, Setup setup)
    : setup_(with_scope_of_settings(std::move(setup))), table_(event, setup_.scope) {
    if (const auto primary = table_.team_score())
        secondary_table_.emplace(event, on_score(setup_.scope, other_score(*primary)));
    for (const Tiebreak& listed : setup_.tiebreaks) criteria_.push_back({listed});
    for (std::size_t index = 0; index < criteria_.size(); ++index) prepare(index);
}

void Evaluator::prepare(std::size_t index) {
    Criterion& criterion = criteria_[index];
    const Tiebreak& own = criterion.tiebreak;
    criterion.missing = missing_data(own, table_);
    if (!criterion.missing.empty()) return;

    const Crosstable& scores = table_taken(own.method->score, own);
    // 8.2: even under /F the opponents of a mean are those really played.
    const bool fore = own.fore && own.method->inner.empty();
    Inputs& in = criterion.inputs = {.table = fore ? &with_last_round_drawn(scores) : &scores,
                                     .tiebreak = &own,
                                     .settings = &setup_.settings,
                                     .cut_exception = setup_.cut_exception,
                                     .weights = &table_taken(own.method->weight, own)};
    if (const auto score = scores.team_score()) in.other_table = &table(other_score(*score));
    if (own.has(ValuesUnplayed)) in.opponents = &opponents_for(own, *in.table);
    if (own.orders_group()) in.encounter = &encounter_for(own, scores);
    if (own.orders_group() && in.other_table != nullptr)
        in.other_encounter = &encounter_for(own, *in.other_table);
    if (own.method->rate != nullptr || !own.method->inner.empty()) prepare_worth(index);
}

void Evaluator::prepare_worth(std::size_t index) {
    Criterion& criterion = criteria_[index];
    const RateRule rate = criterion.tiebreak.method->rate;
    if (rate == nullptr) {
        criterion.inner = criteria_.size();
        criteria_.push_back({criterion.tiebreak.inner()});
    }
    criterion.worth.resize(table_.players());
    criterion.inputs.worth = [this, &criterion, rate](PlayerId player) {
        auto& known = criterion.worth[player];
        if (known) return *known;
        if (rate == nullptr) return known.emplace(working(criterion.inner, player).value);
        return known.emplace(
            rate(record_of(table_, player), table_.scoring(), setup_.settings).value);
    };
}

void Evaluator::forget() {
    for (Criterion& criterion : criteria_)
        for (auto& known : criterion.worth) known.reset();
}

const Crosstable& Evaluator::table(TeamScore score) const {
    return secondary_table_ && secondary_table_->team_score() == score ? *secondary_table_ : table_;
}

const Crosstable& Evaluator::table_taken(Takes takes, const Tiebreak& tiebreak) const {
    if (takes == Takes::Chosen) return tiebreak.score ? table(*tiebreak.score) : table_;
    if (takes == Takes::Secondary) return *secondary_table_;
    return table(takes == Takes::MatchPoints ? TeamScore::MatchPoints : TeamScore::GamePoints);
}

// 8.3: the last round is taken as drawn as soon as it is paired.
const Crosstable& Evaluator::with_last_round_drawn(const Crosstable& table) {
    for (const Crosstable& fore : fore_tables_)
        if (fore.team_score() == table.team_score()) return fore;
    const Event& event = table.event();
    const auto paired = paired_rounds(event);
    const int last = final_round(event);
    if (paired.empty() || paired.back() < last || setup_.scope.last_round.value_or(last) < last)
        return table;
    fore_tables_.reserve(2);  // There is at most one for each score, and neither may move.
    return fore_tables_.emplace_back(event, on_score(setup_.scope, table.team_score()), last);
}

const OpponentScores& Evaluator::opponents_for(const Tiebreak& tiebreak, const Crosstable& table) {
    const RuleSet& rules = tiebreak.rules_in(*setup_.rules);
    for (const OpponentScores& scores : opponent_scores_)
        if (scores.is_for(table, rules, tiebreak.forfeits_as_games)) return scores;
    return opponent_scores_.emplace_back(table, rules, tiebreak.forfeits_as_games,
                                         setup_.settings.missed_round);
}

DirectEncounter& Evaluator::encounter_for(const Tiebreak& tiebreak, const Crosstable& table) {
    return encounters_.emplace_back(table, tiebreak.forfeits_as_games,
                                    tiebreak.rules_in(*setup_.rules).net_wins);
}

const Evaluator& Evaluator::after_round(int number) const {
    std::unique_ptr<Evaluator>& earlier = latest_->earlier_[number];
    if (earlier) return *earlier;
    Setup then = setup_;
    then.scope.last_round = number;
    earlier = std::make_unique<Evaluator>(table_.event(), std::move(then));
    earlier->latest_ = latest_;
    return *earlier;
}

const Evaluator& Evaluator::as_of(std::size_t index, PlayerId player) const {
    if (!tiebreak(index).has(KeptByLeavers) || !setup_.settings.leavers_keep ||
        !table_.has_left(player))
        return *this;
    for (int round = table_.rounds() - 1; round >= 0; --round)
        if (table_.row(player)[round].result != Result::Absent) {
            const Evaluator& earlier = after_round(table_.round_number(round));
            return earlier.missing(index).empty() ? earlier : *this;
        }
    return *this;
}

Working Evaluator::working(std::size_t index, PlayerId player) const {
    return tiebreak(index).method->rule(as_of(index, player).inputs(index), player);
}

std::vector<std::optional<Fraction>> Evaluator::values(std::size_t index) const {
    std::vector<std::optional<Fraction>> all;
    all.reserve(table_.players());
    for (PlayerId player = 0; player < table_.players(); ++player)
        all.push_back(working(index, player).value);
    return all;
}

bool Evaluator::applies_to(std::size_t index, const Group& group) const {
    if (!tiebreak(index).has(OnEqualGamePoints)) return true;
    const Crosstable& game_points = table(TeamScore::GamePoints);
    return std::all_of(group.begin(), group.end(), [&](PlayerId team) {
        return game_points.score(team) == game_points.score(group.front());
    });
}

}  // namespace topboard::swiss
