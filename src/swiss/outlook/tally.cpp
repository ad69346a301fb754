#include "swiss/outlook/tally.hpp"

#include <algorithm>
#include <utility>

namespace topboard::swiss {

Tally::Finishes& Tally::Finishes::operator+=(const Finishes& other) {
    total += other.total;
    top += other.top;
    places += other.places;
    if (std::pair(other.best.place, other.best.outcome) < std::pair(best.place, best.outcome))
        best = other.best;
    if (std::pair(-other.worst.place, other.worst.outcome) < std::pair(-worst.place, worst.outcome))
        worst = other.worst;
    return *this;
}

Tally::Tally(int players, const std::vector<PendingGame>& games, int top_places,
             std::optional<PlayerId> focus_player)
    : top(top_places),
      focus(focus_player),
      best(players, players),
      worst(players, 1),
      in_top(players),
      by_place(focus ? players : 0) {
    for (const PendingGame& game : games)
        endings_of_game = std::max(endings_of_game, game.endings.size());
    if (focus) by_ending.resize(games.size() * endings_of_game);
}

void Tally::add(std::int64_t outcome, const Scenario& results, std::span<const int> ranks,
                Weight weight) {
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
    const Finishes one{
        weight, place <= line ? weight : 0, weight * place, {place, outcome}, {place, outcome}};
    overall += one;
    const std::size_t stride = endings_of_game;
    for (std::size_t game = 0; game < results.size(); ++game)
        by_ending[game * stride + results[game]] += one;
}

Tally& Tally::operator+=(const Tally& other) {
    total += other.total;
    for (std::size_t player = 0; player < best.size(); ++player) {
        best[player] = std::min(best[player], other.best[player]);
        worst[player] = std::max(worst[player], other.worst[player]);
        in_top[player] += other.in_top[player];
    }
    overall += other.overall;
    for (std::size_t place = 0; place < by_place.size(); ++place)
        by_place[place] += other.by_place[place];
    for (std::size_t at = 0; at < by_ending.size(); ++at) by_ending[at] += other.by_ending[at];
    return *this;
}

Tally::Finishes Tally::given(int game, const EndingSet& endings) const {
    Finishes sum;
    for (std::size_t ending = 0; ending < endings_of_game; ++ending)
        if (endings[ending]) sum += by_ending[game * endings_of_game + ending];
    return sum;
}

}  // namespace topboard::swiss
