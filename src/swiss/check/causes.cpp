#include "swiss/check/causes.hpp"

#include "swiss/evaluator.hpp"
#include "swiss/tiebreaks/rules.hpp"

namespace topboard::swiss {
namespace {

Cause cause_of(const Evaluator& evaluator, const Difference& difference) {
    const Tiebreak& tiebreak = evaluator.tiebreak(0);
    const Inputs& inputs = evaluator.inputs(0);
    const Crosstable& table = *inputs.table;
    const Working working = evaluator.working(0, difference.player);
    const Fraction sum = working.value.value_or(0);

    Fraction with_draws = sum;
    for (const Contribution& own : working.rounds) {
        if (!inputs.opponents->has_dummy(table.row(difference.player)[own.round]) ||
            own.fate != Fate::Counted)
            continue;
        with_draws += own.amount * inputs.weights->scoring().draw.exact() - own.value();
        for (const Contribution& cut : working.rounds)
            if (cut.fate == Fate::CutLow && sum + cut.value() - own.value() == difference.published)
                return {Cause::Kind::OtherRoundCut, table.round_number(own.round)};
    }
    if (tiebreak.method->rule == rules::sonneborn_berger && with_draws == difference.published)
        return {Cause::Kind::UnplayedAsDraws};
    return {};
}

}  // namespace

void find_causes(const Event& event, const Setup& setup, std::vector<Difference>& differences) {
    const Tiebreak& tiebreak = setup.tiebreaks.front();
    if (differences.empty() || !tiebreak.has(ValuesUnplayed) || tiebreak.has(Mean) ||
        !tiebreak.rules_in(*setup.rules).is_chess())
        return;
    const Evaluator evaluator(event, setup);
    for (Difference& difference : differences) difference.cause = cause_of(evaluator, difference);
}

}  // namespace topboard::swiss
