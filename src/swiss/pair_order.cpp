#include "swiss/pair_order.hpp"

#include <algorithm>

#include "swiss/official/place_groups.hpp"

namespace topboard::swiss {
namespace {

std::vector<PairOrder> orders_with_neighbours(const Standings& standings, PlayerId player) {
    const auto& order = standings.order();
    const std::size_t position = std::find(order.begin(), order.end(), player) - order.begin();
    std::vector<PairOrder> orders;
    for (const std::size_t next : {position - 1, position + 1})
        if (next < order.size() && standings.separator(player, order[next]) != by_points)
            orders.push_back(order_of(standings, player, order[next]));
    return orders;
}

// A site's own export leaves no doubt about the rules.
bool is_played_on_a_site(const Setup& setup) {
    const auto sites = site_rule_sets();
    return setup.rules_origin == Origin::File &&
           std::any_of(sites.begin(), sites.end(),
                       [&](const RuleSet& site) { return &site == setup.rules; });
}

// Another rule set is usually why a sum done by hand disagrees.
std::vector<OtherOrder> orders_under_other_rules(const Standings& standings,
                                                 const std::vector<PairOrder>& orders) {
    std::vector<OtherOrder> changed;
    if (orders.empty() || orders.front().decider == by_points ||
        standings.event().is_ranking_only() || is_played_on_a_site(standings.setup()))
        return changed;
    for (const Setup& setup : under_other_rules(standings.setup())) {
        const Standings other(standings.event(), setup);
        for (const PairOrder& now : orders) {
            const PairOrder then = order_of(other, now.leader, now.trailer);
            if (then.leader != now.leader || then.decider.has_value() != now.decider.has_value())
                changed.push_back({setup.rules, then});
        }
    }
    return changed;
}

}  // namespace

PairOrder order_of(const Standings& standings, PlayerId a, PlayerId b) {
    if (standings.rank(b) < standings.rank(a)) std::swap(a, b);
    PairOrder order{.leader = a, .trailer = b, .decider = standings.decider(a, b)};
    if (order.decider == by_points) {
        order.leading = standings.table().score(a).exact();
        order.trailing = standings.table().score(b).exact();
    } else if (order.decider && is_on_list(*order.decider)) {
        order.tiebreak = standings.evaluator().tiebreak(*order.decider - 1);
        order.leading = standings.value(*order.decider - 1, a);
        order.trailing = standings.value(*order.decider - 1, b);
    }
    const auto &first = standings.event().players[a].published.rank,
               &second = standings.event().players[b].published.rank;
    if (standings.setup().printed_places_apply && !standings.setup().printed_after_round && first &&
        second && *first != *second && PlaceGroups(standings.event()).together(a, b))
        order.printed_leader = *first < *second ? a : b;
    return order;
}

Explanation explain(const Standings& standings, const std::vector<PlayerId>& players) {
    Explanation explanation{.players = players};
    explanation.orders = players.size() == 2
                             ? std::vector{order_of(standings, players[0], players[1])}
                             : orders_with_neighbours(standings, players.front());
    explanation.other_rules = orders_under_other_rules(standings, explanation.orders);
    return explanation;
}

}  // namespace topboard::swiss
