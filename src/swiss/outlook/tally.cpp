#include "swiss/outlook/tally.hpp"

#include <algorithm>

namespace topboard::swiss {

void Tally::Finishes::add(int place, Weight weight, bool high) {
    *this += {weight, high ? weight : 0, weight * place, place, place};
}

Tally::Finishes& Tally::Finishes::operator+=(const Finishes& other) {
    total += other.total;
    top += other.top;
    places += other.places;
    best = std::min(best, other.best);
    worst = std::max(worst, other.worst);
    return *this;
}

Tally::Tally(int players, std::size_t games, int top_places, std::optional<PlayerId> focus_player)
    : top(top_places),
      focus(focus_player),
      best(players, players),
      worst(players, 1),
      in_top(players),
      by_place(focus ? players : 0),
      by_result(focus ? games : 0) {}

void Tally::add(std::span<const int> ranks, std::span<const Outcome> results, Weight weight) {
    total += weight;
    const int line = top;
    for (std::size_t player = 0; player < ranks.size(); ++player) {
        const int rank = ranks[player];
        best[player] = std::min(best[player], rank);
        worst[player] = std::max(worst[player], rank);
        in_top[player] += weight * (rank <= line);
    }
    if (!focus) return;
    const int place = ranks[*focus];
    by_place[place - 1] += weight;
    for (std::size_t game = 0; game < results.size(); ++game)
        by_result[game][static_cast<int>(results[game])].add(place, weight, place <= line);
}

Tally& Tally::operator+=(const Tally& other) {
    total += other.total;
    for (std::size_t player = 0; player < best.size(); ++player) {
        best[player] = std::min(best[player], other.best[player]);
        worst[player] = std::max(worst[player], other.worst[player]);
        in_top[player] += other.in_top[player];
    }
    for (std::size_t place = 0; place < by_place.size(); ++place)
        by_place[place] += other.by_place[place];
    for (std::size_t game = 0; game < by_result.size(); ++game)
        for (std::size_t result = 0; result < outcomes.size(); ++result)
            by_result[game][result] += other.by_result[game][result];
    return *this;
}

}  // namespace topboard::swiss
