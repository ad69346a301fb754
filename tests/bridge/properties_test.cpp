#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <algorithm>
#include <random>

#include "bridge/calculator.hpp"
#include "bridge/standings.hpp"

using namespace topboard;
using namespace topboard::bridge;

namespace {

int any_below(int end) { return *rc::gen::resize(100, rc::gen::inRange(0, end)); }

BySide<Score> any_score(bool with_awards) {
    constexpr std::array points{-620, -100, -50, 0, 110, 140, 420, 450, 1430};
    const int kind = any_below(12);
    if (kind == 0) return {};
    if (kind == 1) {
        const Score weighted = Weighted{
            {{Fraction(1, 3), points[any_below(9)]}, {Fraction(2, 3), points[any_below(9)]}}};
        return {weighted, opposite(weighted)};
    }
    if (kind == 2 && with_awards)
        return {Artificial{40 + 10 * any_below(3)}, Artificial{40 + 10 * any_below(3)}};
    return table_scores(points[any_below(9)]);
}

// A Mitchell with some results missing or weighted and some boards fouled. Its first board is
// whole.
Session any_session(bool with_awards) {
    const int tables = 2 + any_below(6);
    Session session;
    for (int pair = 0; pair < 2 * tables; ++pair)
        session.pairs.push_back({.id = std::to_string(pair + 1)});
    for (int number = 1, boards = 1 + any_below(5); number <= boards; ++number) {
        Board board{number};
        const int versions = any_below(4) == 0 ? 2 : 1;
        for (int table = 0; table < tables; ++table)
            board.results.push_back(
                {.pair = {table, tables + (table + number) % tables},
                 .score = number == 1 ? table_scores(10 * any_below(4)) : any_score(with_awards),
                 .group = any_below(versions)});
        session.boards.push_back(std::move(board));
    }
    return session;
}

}  // namespace

RC_GTEST_PROP(BridgeProperty, ATableAddsUpToTheTopAndABoardAveragesHalf, ()) {
    const Session session = any_session(false);
    const auto factoring =
        *rc::gen::element(Factoring::Neuberg, Factoring::MissingAsTies, Factoring::RatioOfTops);
    const ScoredSession scored = score_session(
        session, {.factoring = factoring, .scale = *rc::gen::element(Scale::One, Scale::Two)});
    const Fraction top = scored.fields.front().top;
    for (const auto& board : scored.boards) {
        Fraction above_average;
        for (const BySide<SidePoints>& table : board) {
            if (!table.ns.scored()) continue;
            RC_ASSERT(table.ns.points + table.ew.points == top);
            above_average += table.ns.points - top / 2;
        }
        RC_ASSERT(above_average == 0);
    }
}

RC_GTEST_PROP(BridgeProperty, TheOrderOfLinesChangesNothing, (unsigned seed)) {
    const Session session = any_session(true);
    Session shuffled = session;
    std::mt19937 random(seed);
    for (Board& board : shuffled.boards)
        std::shuffle(board.results.begin(), board.results.end(), random);
    const Rules rules{.small_groups = *rc::gen::element(SmallGroups::Factored, SmallGroups::Acbl,
                                                        SmallGroups::Ebu),
                      .form = *rc::gen::element(Form::Matchpoints, Form::Butler, Form::CrossImps)};
    const Standings before = rank_sessions({&session, 1}, rules),
                    after = rank_sessions({&shuffled, 1}, rules);
    RC_ASSERT(before.pairs.size() == after.pairs.size());
    for (std::size_t i = 0; i < before.pairs.size(); ++i) {
        RC_ASSERT(before.pairs[i].entrant == after.pairs[i].entrant);
        RC_ASSERT(before.pairs[i].merit == after.pairs[i].merit);
    }
}

RC_GTEST_PROP(BridgeProperty, TheCalculatorGivesAPairItsPercentage, ()) {
    const Session session = any_session(true);
    const Averages averages = *rc::gen::element(Averages::Law, Averages::Flat);
    const ScoredSession scored = score_session(session, {.averages = averages});
    for (PairIndex pair = 0; pair < static_cast<PairIndex>(session.pairs.size()); ++pair) {
        CalcInput input{.top = scored.field(pair).top, .averages = averages};
        for (const CardLine& line : scorecard(scored, pair)) {
            ++input.boards;
            if (!line.award)
                input.earned += line.points;
            else
                ++(line.award->percent == 60   ? input.av_plus
                   : line.award->percent == 50 ? input.av
                                               : input.av_minus);
        }
        RC_ASSERT(calculate(input).tally.merit() == scored.totals[pair].merit());
    }
}

RC_GTEST_PROP(BridgeProperty, CrossImpsByFrequenciesEqualThePairwiseSum, ()) {
    std::vector<Score> scores;
    for (int count = 1 + any_below(12); count > 0; --count)
        scores.emplace_back(Real{10 * (any_below(500) - 250)});
    std::vector<const Score*> pointers;
    pointers.reserve(scores.size());
    for (const Score& score : scores) pointers.push_back(&score);
    Comparison comparison = tabulate(pointers);
    give_cross_imps(comparison, CrossImps::Sum);
    for (const Score& score : scores) {
        int sum = 0;
        for (const Score& other : scores)
            sum += imps_for(std::get<Real>(score).points - std::get<Real>(other).points);
        RC_ASSERT(comparison.points(score) == sum);
    }
}

RC_GTEST_PROP(BridgeProperty, EarningWhatIsNeededFinishesOnTarget, ()) {
    CalcInput input{.boards = 7 + any_below(10),
                    .top = 10,
                    .earned = any_below(11),
                    .av_plus = any_below(4),
                    .av_minus = any_below(4),
                    .penalty = any_below(3),
                    .target = 20 + any_below(55),
                    .remaining = 20 + any_below(20),
                    .averages = *rc::gen::element(Averages::Law, Averages::Flat)};
    const Needed needed = calculate(input).needed.value();
    RC_PRE(needed.reach == Reach::Possible);
    input.boards += input.remaining;
    input.earned += needed.points;
    RC_ASSERT(calculate(input).tally.merit() == input.target.value());
}
