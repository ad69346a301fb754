#include "swiss/standings.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>

namespace topboard::swiss {

Standings::Standings(const Event& event, Setup setup)
    : evaluator_(event, std::move(setup)),
      on_list_(ranking_of(evaluator_, ValuesOf::Everyone)),
      order_(event.players.size()),
      ranks_(on_list_.ranks.back()) {
    std::iota(order_.begin(), order_.end(), 0);
    apply_decisions();
    std::sort(order_.begin(), order_.end(), [&](PlayerId a, PlayerId b) {
        if (ranks_[a] != ranks_[b]) return ranks_[a] < ranks_[b];
        return event.players[a].number < event.players[b].number;
    });
}

// C.07 2.2 and 4.2. Those in a play-off take the places from that of the best of them downwards, so
// one for the last qualifying place leaves the players above it alone. Lots order only those who
// are still level.
void Standings::apply_decisions() {
    const std::vector<int>& list_ranks = on_list_.ranks.back();
    play_offs_.resize(ranks_.size());
    lots_.resize(ranks_.size());
    if (event().changes.empty()) return;

    std::vector<int> first_place = list_ranks;
    for (int tie = 0; tie < std::ssize(event().changes); ++tie) {
        const Change& change = event().changes[tie];
        const bool play_off = change.kind == Change::Kind::PlayOff;
        if (!play_off && change.kind != Change::Kind::Lots) continue;
        int best = table().players(), place = 0;
        for (const PlayerId player : change.players) best = std::min(best, list_ranks[player]);
        for (const PlayerId player : change.players) {
            (play_off ? play_offs_ : lots_)[player] = {tie, ++place};
            if (play_off) first_place[player] = best;
        }
    }
    // Lots that leave a player with nobody to be ordered against decide nothing.
    const auto level = [&](PlayerId a, PlayerId b) {
        return a != b && list_ranks[a] == list_ranks[b] &&
               play_offs_[a].place + play_offs_[b].place == 0;
    };
    for (PlayerId player = 0; player < table().players(); ++player) {
        if (lots_[player].place == 0) continue;
        const auto& drawn = event().changes[lots_[player].tie].players;
        if (std::none_of(drawn.begin(), drawn.end(), [&](PlayerId p) { return level(player, p); }))
            lots_[player] = {};
    }

    const auto key = [&](PlayerId p) {
        return std::tuple(first_place[p], play_offs_[p].tie, play_offs_[p].place, lots_[p].tie,
                          lots_[p].place);
    };
    std::sort(order_.begin(), order_.end(), [&](auto a, auto b) { return key(a) < key(b); });
    for (int i = 0; i < std::ssize(order_); ++i)
        ranks_[order_[i]] =
            i > 0 && key(order_[i - 1]) == key(order_[i]) ? ranks_[order_[i - 1]] : i + 1;
}

bool Standings::shares_rank(std::size_t position) const {
    const int own = rank(order_[position]);
    return (position > 0 && rank(order_[position - 1]) == own) ||
           (position + 1 < order_.size() && rank(order_[position + 1]) == own);
}

std::optional<Fraction> Standings::value(std::size_t index, PlayerId player) const {
    return on_list_.values[index][player];
}

std::optional<Criterion> Standings::separator(PlayerId a, PlayerId b) const {
    for (Criterion criterion = 0; criterion < on_list_.ranks.size(); ++criterion)
        if (on_list_.ranks[criterion][a] != on_list_.ranks[criterion][b]) return criterion;
    return std::nullopt;
}

std::optional<Criterion> Standings::decider(PlayerId a, PlayerId b) const {
    if (rank(a) == rank(b)) return std::nullopt;
    if (rank(b) < rank(a)) std::swap(a, b);
    const bool list_agrees = on_list_.ranks.back()[a] < on_list_.ranks.back()[b];
    if (play_offs_[a].place > 0 && (play_offs_[a].tie == play_offs_[b].tie || !list_agrees))
        return by_play_off;
    return list_agrees ? *separator(a, b) : by_lots;
}

Criterion Standings::placed_by(const std::vector<PlayerId>& among, std::size_t position) const {
    const PlayerId player = among[position];
    // Level players are neighbours, so the nearest ones with another rank are next to these.
    const auto level = std::equal_range(among.begin(), among.end(), player,
                                        [&](PlayerId a, PlayerId b) { return rank(a) < rank(b); });
    Criterion last = by_points;
    if (level.first != among.begin()) last = *decider(player, *(level.first - 1));
    if (level.second != among.end()) last = std::max(last, *decider(player, *level.second));
    return last;
}

std::vector<int> Standings::ranks_among(const std::vector<bool>& members) const {
    std::vector<int> ranks(order_.size());
    PlayerId above = nobody;
    int count = 0;
    for (const PlayerId player : order_) {
        if (!members[player]) continue;
        ++count;
        ranks[player] = above != nobody && rank(above) == rank(player) ? ranks[above] : count;
        above = player;
    }
    return ranks;
}

std::vector<PlayerId> Standings::level_with(PlayerId player, Criterion criterion) const {
    std::vector<PlayerId> group;
    for (const PlayerId other : order_)
        if (separator(player, other).value_or(criterion) >= criterion) group.push_back(other);
    return group;
}

}  // namespace topboard::swiss
