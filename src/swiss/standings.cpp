#include "swiss/standings.hpp"

#include <algorithm>

#include "swiss/ranker.hpp"

namespace topboard::swiss {

Standings::Standings(const Event& event, Setup setup) : evaluator_(event, std::move(setup)) {
    Ranker ranker(evaluator_);
    ranker.rank();
    ranks_.assign(ranker.ranks().begin(), ranker.ranks().end());
    order_.assign(ranker.order().begin(), ranker.order().end());
    std::sort(order_.begin(), order_.end(), [&](PlayerId a, PlayerId b) {
        if (ranks_[a] != ranks_[b]) return ranks_[a] < ranks_[b];
        return event.players[a].number < event.players[b].number;
    });

    Working working;
    figures_.assign(evaluator_.size(), std::vector<Figure>(order_.size(), undefined));
    for (std::size_t index = 0; index < evaluator_.size(); ++index) {
        if (!evaluator_.missing(index).empty()) continue;
        for (PlayerId player = 0; player < table().players(); ++player) {
            if (!evaluator_.tiebreak(index).is_direct_encounter())
                figures_[index][player] = evaluator_.figure(index, player, working);
            else if (const int place = ranker.encounter_place(index, player); place > 0)
                figures_[index][player] = {place};
        }
    }
}

bool Standings::shares_rank(std::size_t position) const {
    const int own = rank(order_[position]);
    return (position > 0 && rank(order_[position - 1]) == own) ||
           (position + 1 < order_.size() && rank(order_[position + 1]) == own);
}

std::optional<Fraction> Standings::value(std::size_t index, PlayerId player) const {
    return evaluator_.tiebreak(index).exact(figures_[index][player]);
}

std::optional<Criterion> Standings::separator(PlayerId a, PlayerId b) const {
    if (table().score(a) != table().score(b)) return by_points;
    for (std::size_t index = 0; index < figures_.size(); ++index) {
        const Figure x = figures_[index][a], y = figures_[index][b];
        if ((x.divisor == 0) != (y.divisor == 0) || x.sum * y.divisor != y.sum * x.divisor)
            return index + 1;
    }
    return std::nullopt;
}

Criterion Standings::placed_by(std::size_t position) const {
    const PlayerId player = order_[position];
    // Level players are neighbours, so these are the nearest ones with another rank.
    const auto above = static_cast<std::size_t>(rank(player) - 1);
    const auto below = std::partition_point(
        order_.begin(), order_.end(), [&](PlayerId other) { return rank(other) <= rank(player); });
    Criterion last = by_points;
    if (above > 0) last = *separator(player, order_[above - 1]);
    if (below != order_.end()) last = std::max(last, *separator(player, *below));
    return last;
}

std::vector<PlayerId> Standings::level_with(PlayerId player, Criterion criterion) const {
    std::vector<PlayerId> group;
    for (const PlayerId other : order_)
        if (separator(player, other).value_or(criterion) >= criterion) group.push_back(other);
    return group;
}

}  // namespace topboard::swiss
