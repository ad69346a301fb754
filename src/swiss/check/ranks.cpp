#include "swiss/check/ranks.hpp"

#include <algorithm>
#include <numeric>

#include "swiss/ranker.hpp"
#include "swiss/tiebreaks/codes.hpp"

namespace topboard::swiss {
namespace {

std::vector<Difference> rank_differences(const Event& event, std::span<const int> ranks) {
    std::vector<int> sharing(ranks.size() + 1);
    // Tables often leave those who withdrew without a rank, and close the gap.
    std::vector<int> unranked_before(ranks.size() + 2);
    for (PlayerId player = 0; player < std::ssize(ranks); ++player) {
        ++sharing[ranks[player]];
        unranked_before[ranks[player] + 1] += !event.players[player].published.rank;
    }
    std::partial_sum(unranked_before.begin(), unranked_before.end(), unranked_before.begin());
    std::vector<Difference> differences;
    for (PlayerId player = 0; player < std::ssize(ranks); ++player) {
        const auto& published = event.players[player].published.rank;
        const int rank = ranks[player];
        if (published &&
            (*published < rank - unranked_before[rank] || *published >= rank + sharing[rank]))
            differences.push_back({player, *published, rank});
    }
    return differences;
}

// Each player's points and columns, signed so that higher is better.
using Keys = std::vector<std::vector<Fraction>>;

Keys column_keys(const Crosstable& table, const std::vector<ColumnCheck>& columns, bool put_right) {
    Keys keys;
    for (PlayerId player = 0; player < table.players(); ++player) {
        const Published& published = table.event().players[player].published;
        const Fraction points = table.score(player).exact();
        std::vector<Fraction>& own =
            keys.emplace_back(1, put_right ? points : published.points.value_or(points));
        for (std::size_t i = 0; i < columns.size(); ++i) {
            const ColumnCheck& column = columns[i];
            const bool reversed = column.verdict == Verdict::Fits &&
                                  column.best->tiebreak.lower_is_better() &&
                                  !column.best->encounter_as_points;
            own.push_back(published.values[i].value_or(0) * (reversed ? -1 : 1));
        }
    }
    for (std::size_t i = 0; i < columns.size() && put_right; ++i) {
        if (columns[i].differences.empty() || columns[i].best->tiebreak.lower_is_better()) continue;
        for (const Difference& difference : columns[i].differences)
            keys[difference.player][i + 1] = difference.computed.value_or(0);
    }
    return keys;
}

bool beats(const std::vector<Fraction>& a, const std::vector<Fraction>& b) {
    return std::lexicographical_compare(b.begin(), b.end(), a.begin(), a.end());
}

std::vector<int> ranks_by(const Keys& keys) {
    std::vector<PlayerId> order(keys.size());
    std::iota(order.begin(), order.end(), 0);
    std::sort(order.begin(), order.end(),
              [&](PlayerId a, PlayerId b) { return beats(keys[a], keys[b]); });
    std::vector<int> ranks(keys.size());
    for (int i = 0; i < std::ssize(order); ++i)
        ranks[order[i]] =
            i > 0 && !beats(keys[order[i - 1]], keys[order[i]]) ? ranks[order[i - 1]] : i + 1;
    return ranks;
}

std::vector<PlayerId> out_of_order(const Event& event, const Keys& keys) {
    const auto rank = [&](PlayerId player) { return event.players[player].published.rank; };
    std::vector<PlayerId> order, found;
    for (PlayerId player = 0; player < std::ssize(keys); ++player)
        if (rank(player)) order.push_back(player);
    std::stable_sort(order.begin(), order.end(),
                     [&](PlayerId a, PlayerId b) { return *rank(a) < *rank(b); });
    for (std::size_t i = 1; i < order.size(); ++i)
        if (rank(order[i]) != rank(order[i - 1]) && beats(keys[order[i]], keys[order[i - 1]]))
            found.push_back(order[i]);
    return found;
}

std::vector<int> ranks_under(const Event& event, const Setup& setup) {
    const Evaluator evaluator(event, setup);
    Ranker ranker(evaluator);
    ranker.rank();
    return {ranker.ranks().begin(), ranker.ranks().end()};
}

// The rule set that suits this list best. The list ends where the file lacks the data for it.
RankCheck check_list(const Crosstable& table, Setup setup) {
    auto& list = setup.tiebreaks;
    list.erase(std::find_if(list.begin(), list.end(),
                            [&](auto& t) { return !missing_data(t, table).empty(); }),
               list.end());
    RankCheck check{.basis = RankCheck::Basis::List, .setup = setup};
    check.differences = rank_differences(table.event(), ranks_under(table.event(), setup));
    check.rules_matter =
        !table.round_robin() && std::any_of(list.begin(), list.end(), [](const Tiebreak& tiebreak) {
            return tiebreak.has(ValuesUnplayed) && !tiebreak.has(UsChess) && !tiebreak.rules;
        });
    if (!check.rules_matter || setup.rules_origin == Origin::Asked) return check;
    const RuleSet* expected = setup.rules;
    for (const RuleSet& rules : rule_sets()) {
        if (&rules == expected) continue;
        setup.rules = &rules;
        auto differences = rank_differences(table.event(), ranks_under(table.event(), setup));
        if (differences.size() == check.differences.size()) check.also.push_back(&rules);
        if (differences.size() >= check.differences.size()) continue;
        check.setup = setup;
        check.also.clear();
        check.differences = std::move(differences);
    }
    return check;
}

RankCheck check_usual_lists(const Crosstable& table, Setup setup) {
    constexpr int fewest_to_tell_a_slip = 8;
    RankCheck best = check_list(table, setup);
    for (const char* list : {"BH,BH/C1,SB", "BH,SB", "BH/M1,BH", "DE,BH/C1,BH", "SB,DE", "PS,BH",
                             "MMED,SOLK,CUM,OCUM", "TPN"}) {
        if (best.differences.empty()) break;
        setup.tiebreaks = parse_tiebreaks(list, {});
        if (table.round_robin() && setup.tiebreaks.front().has(SwissOnly)) continue;
        RankCheck other = check_list(table, setup);
        if (other.setup.tiebreaks.size() == setup.tiebreaks.size() &&
            other.differences.size() < best.differences.size())
            best = std::move(other);
    }

    setup.tiebreaks.clear();
    const auto by_points = ranks_under(table.event(), setup);
    std::vector<int> sharing(by_points.size() + 1);
    for (const int rank : by_points) ++sharing[rank];
    const int level =
        table.players() - static_cast<int>(std::count(sharing.begin(), sharing.end(), 1));
    const int wrong = static_cast<int>(best.differences.size());
    if (wrong == 0 || (level >= fewest_to_tell_a_slip && is_good_fit(level - wrong, level)))
        return best;
    return {.setup = setup, .differences = rank_differences(table.event(), by_points)};
}

}  // namespace

RankCheck check_ranks(const Event& event, const Setup& setup,
                      const std::vector<ColumnCheck>& columns) {
    const int of = static_cast<int>(
        std::count_if(event.players.begin(), event.players.end(),
                      [](const Player& p) { return p.published.rank.has_value(); }));
    if (of == 0) return {};
    const Crosstable table(event, setup.scope);
    RankCheck check{.basis = RankCheck::Basis::Columns, .setup = setup};
    if (!columns.empty() && setup.list_origin != Origin::Asked)
        check.differences = rank_differences(event, ranks_by(column_keys(table, columns, true)));
    else
        check = setup.list_origin == Origin::Default ? check_usual_lists(table, setup)
                                                     : check_list(table, setup);
    check.of = of;
    check.out_of_order = out_of_order(event, column_keys(table, columns, false));
    return check;
}

}  // namespace topboard::swiss
