#include "swiss/check/ranks.hpp"

#include <algorithm>
#include <numeric>

#include "swiss/official/find_list.hpp"
#include "swiss/official/places.hpp"
#include "swiss/official/printed_columns.hpp"

namespace topboard::swiss {
namespace {

void add_rank_differences(std::vector<Difference>& differences, const Event& event,
                          const std::vector<PlayerId>& group, std::span<const int> ranks) {
    std::vector<int> sharing(group.size() + 1);
    // Tables often leave those who withdrew without a rank, and close the gap.
    std::vector<int> unranked_before(group.size() + 2);
    for (const PlayerId player : group) {
        ++sharing[ranks[player]];
        unranked_before[ranks[player] + 1] += !event.players[player].published.rank;
    }
    std::partial_sum(unranked_before.begin(), unranked_before.end(), unranked_before.begin());
    for (const PlayerId player : group) {
        const auto& published = event.players[player].published.rank;
        const int rank = ranks[player];
        if (published &&
            (*published < rank - unranked_before[rank] || *published >= rank + sharing[rank]))
            differences.push_back({player, *published, rank});
    }
}

std::vector<Difference> rank_differences(const Event& event, std::span<const int> ranks) {
    const PlaceGroups groups(event);
    const std::vector<int> within = groups.ranks_within(ranks);
    std::vector<Difference> differences;
    for (const std::vector<PlayerId>& group : groups.all())
        add_rank_differences(differences, event, group, within);
    return differences;
}

// Each player's points and columns, signed so that higher is better.
using Keys = std::vector<std::vector<Fraction>>;

// A cell that was left out by mistake says nothing of the order, so the player takes the remaining
// keys of a neighbour in the table who is level so far. Where many are blank, a blank is a zero.
void fill_blanks(Keys& keys, const Event& event, std::size_t key, const ColumnCheck& check,
                 std::size_t column) {
    if (!is_good_fit(check.of, static_cast<int>(keys.size()))) return;
    const std::vector<PlayerId> order = in_printed_order(event);
    const auto blank = [&](PlayerId p) { return !event.players[p].published.values[column]; };
    for (std::size_t at = 0; at < order.size(); ++at) {
        if (!blank(order[at])) continue;
        std::vector<Fraction>& own = keys[order[at]];
        for (const std::size_t next : {at - 1, at + 1})
            if (next < order.size() && (next < at || !blank(order[next])) &&
                std::equal(own.begin(), own.begin() + key, keys[order[next]].begin()))
                own = keys[order[next]];
    }
}

Keys column_keys(const Crosstable& table, const std::vector<ColumnCheck>& checks,
                 const std::vector<Tiebreak>& columns, bool put_right) {
    const Event& event = table.event();
    Keys keys;
    for (PlayerId player = 0; player < table.players(); ++player) {
        const Published& published = event.players[player].published;
        const Fraction points = table.score(player).exact();
        std::vector<Fraction>& own =
            keys.emplace_back(1, put_right ? points : published.points.value_or(points));
        for (const Tiebreak& column : columns) {
            const ColumnCheck& check = checks[column.column];
            auto value = published.values[column.column];
            if (!value && check.fits()) value = check.computed[player];
            own.push_back(value.value_or(0) * (column.reversed ? -1 : 1));
        }
    }
    for (std::size_t i = 0; i < columns.size() && put_right; ++i) {
        const ColumnCheck& check = checks[columns[i].column];
        if (check.differences.empty() || check.best->tiebreak.lower_is_better()) continue;
        for (const Difference& difference : check.differences)
            keys[difference.player][i + 1] = difference.computed.value_or(0);
    }
    for (std::size_t i = 0; i < columns.size(); ++i)
        if (const ColumnCheck& check = checks[columns[i].column]; !check.fits())
            fill_blanks(keys, event, i + 1, check, columns[i].column);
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
    const std::vector<PlayerId> order = in_printed_order(event);
    const PlaceGroups groups(event);
    std::vector<PlayerId> found;
    for (std::size_t i = 1; i < order.size(); ++i)
        if (groups.together(order[i], order[i - 1]) && rank(order[i]) != rank(order[i - 1]) &&
            beats(keys[order[i]], keys[order[i - 1]]))
            found.push_back(order[i]);
    return found;
}

void compare_with(RankCheck& check, const Event& event, std::span<const int> ranks) {
    check.differences = rank_differences(event, ranks);
    check.unexplained = compare_places(event, ranks).ordered_by_file;
}

// The rule set that suits this list best. The list ends where the file lacks the data for it.
RankCheck check_list(const Crosstable& table, Setup setup) {
    auto& list = setup.tiebreaks;
    const auto lacking = std::find_if(list.begin(), list.end(),
                                      [&](auto& t) { return !missing_data(t, table).empty(); });
    RankCheck check{.basis = RankCheck::Basis::List, .list_cut_short = lacking != list.end()};
    list.erase(lacking, list.end());
    check.setup = setup;
    compare_with(check, table.event(), ranks_under(table.event(), setup));
    check.rules_matter =
        setup.rules->is_chess() && !table.round_robin() &&
        std::any_of(list.begin(), list.end(), [](const Tiebreak& tiebreak) {
            return tiebreak.has(ValuesUnplayed) && !tiebreak.has(UsChess) && !tiebreak.rules;
        });
    if (!check.rules_matter || setup.rules_origin == Origin::Asked) return check;
    const RuleSet* expected = setup.rules;
    for (const RuleSet* rules : possible_rule_sets(setup)) {
        if (rules == expected) continue;
        setup.rules = rules;
        RankCheck other = check;
        compare_with(other, table.event(), ranks_under(table.event(), setup));
        if (other.differences.size() == check.differences.size()) check.also.push_back(rules);
        // Where the places follow no rules at all, the least bad ones are no finding.
        const int teams = table.players();
        if (setup.has_teams &&
            !is_good_fit(teams - static_cast<int>(other.differences.size()), teams))
            continue;
        if (other.differences.size() >= check.differences.size()) continue;
        check = std::move(other);
        check.setup = setup;
        check.also.clear();
    }
    return check;
}

RankCheck check_found_list(const Crosstable& table, Setup setup) {
    if (const auto found = list_for_places(table.event(), setup)) return check_list(table, *found);
    setup.tiebreaks.clear();
    RankCheck check{.setup = setup};
    compare_with(check, table.event(), ranks_under(table.event(), setup));
    return check;
}

}  // namespace

RankCheck check_ranks(const Event& event, const Setup& setup,
                      const std::vector<ColumnCheck>& checks) {
    const int of = static_cast<int>(in_printed_order(event).size());
    if (of == 0) return {};
    const Crosstable table(event, setup.scope);
    const std::vector<Tiebreak> columns = printed_columns(table, checks).ranked_on;
    RankCheck check{.basis = RankCheck::Basis::Columns, .setup = setup};
    if (!columns.empty() && (setup.list_origin != Origin::Asked || event.is_ranking_only()))
        compare_with(check, event, ranks_by(column_keys(table, checks, columns, true)));
    else
        check = setup.list_origin == Origin::Default ? check_found_list(table, setup)
                                                     : check_list(table, setup);
    check.of = of;
    if (setup.points_first())
        check.out_of_order = out_of_order(event, column_keys(table, checks, columns, false));
    return check;
}

}  // namespace topboard::swiss
