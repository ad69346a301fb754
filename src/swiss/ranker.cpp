#include "swiss/ranker.hpp"

#include <algorithm>
#include <utility>

namespace topboard::swiss {
namespace {

// Two different means of at most 200 whole numbers are more than 1/65536 apart, so this keeps both
// their order and their ties. Any two keys can be subtracted without overflow.
std::int64_t sort_key(const Figure& figure, bool lower_is_better) {
    constexpr std::int64_t scale = 65536;
    static_assert(limits::rounds * limits::rounds < scale);
    if (figure.divisor == 0) return -(std::int64_t{1} << 62);
    const std::int64_t key =
        figure.divisor > 1 ? figure.sum * scale / figure.divisor : figure.sum * scale;
    return lower_is_better ? -key : key;
}

}  // namespace

Ranker::Ranker(const Evaluator& evaluator)
    : evaluator_(evaluator),
      encounters_(evaluator.size()),
      order_(evaluator.table().players()),
      ranks_(order_.size()),
      level_(order_.size() / 2 + 1),
      still_level_(level_.size()),
      members_(order_.size()),
      keys_(order_.size()),
      ahead_(order_.size()),
      sharing_(order_.size()) {
    for (std::size_t index = 0; index < evaluator.size(); ++index)
        if (evaluator.tiebreak(index).is_direct_encounter())
            encounters_[index] = {evaluator.direct_encounter(index),
                                  std::vector<int>(order_.size())};
}

void Ranker::rank() {
    order_by_points();
    for (std::size_t index = 0; index < evaluator_.size(); ++index) {
        if (!evaluator_.missing(index).empty()) continue;
        if (auto& encounter = encounters_[index])
            std::fill(encounter->places.begin(), encounter->places.end(), 0);
        std::swap(level_, still_level_);
        const std::size_t count = std::exchange(still_level_count_, 0);
        for (const Group group : std::span(level_).first(count)) split(index, group);
    }
}

// Scores take few values, so players are dealt into a bucket for each without any comparing.
void Ranker::order_by_points() {
    const Crosstable& table = evaluator_.table();
    const int players = table.players();
    still_level_count_ = 0;
    if (players == 0) return;
    Points least = table.score(0), most = least;
    for (PlayerId player = 0; player < players; ++player) {
        least = std::min(least, table.score(player));
        most = std::max(most, table.score(player));
    }
    // A multiplication in place of the division by the step, which is exact for its multiples.
    const std::int64_t per_step = (std::int64_t{1} << 32) / table.step().hundredths + 1;
    const auto bucket_of = [&](Points score) {
        return static_cast<int>((most - score).hundredths * per_step >> 32);
    };

    starts_.assign(bucket_of(least) + 1, 0);
    for (PlayerId player = 0; player < players; ++player) {
        const int bucket = bucket_of(table.score(player));
        ranks_[player] = bucket;
        keys_[player] = starts_[bucket]++;
    }
    int begin = 0;
    for (int& start : starts_) {
        const int size = std::exchange(start, begin);
        keep_if_level(begin, size);
        begin += size;
    }
    for (PlayerId player = 0; player < players; ++player) {
        const int start = starts_[ranks_[player]];
        order_[start + keys_[player]] = player;
        ranks_[player] = start + 1;
    }
}

void Ranker::set_keys(std::size_t index, std::span<const PlayerId> members) {
    std::int64_t* key = keys_.data();
    if (auto& encounter = encounters_[index]) {
        std::vector<int>& places = encounter->places;
        encounter->rule.place(members, places);
        const bool decided = std::any_of(members.begin(), members.end(),
                                         [&](PlayerId player) { return places[player] > 1; });
        for (const PlayerId player : members) {
            *key++ = -places[player];
            if (!decided) places[player] = 0;
        }
        return;
    }
    const bool lower_is_better = evaluator_.tiebreak(index).lower_is_better();
    const Rule rule = evaluator_.tiebreak(index).method->rule;
    const Inputs& inputs = evaluator_.inputs(index);
    for (const PlayerId player : members)
        *key++ = sort_key(rule(inputs, player, working_), lower_is_better);
}

// Gives each member the number of those with a higher key. In a small group, counting them is
// quicker than sorting, because it has no branch to mispredict.
void Ranker::count_those_ahead(int size) {
    constexpr int small_group = 40;
    const std::int64_t* keys = keys_.data();
    if (size <= small_group) {
        for (int own = 0; own < size; ++own) {
            const std::int64_t key = keys[own];
            std::uint64_t ahead = 0;
            for (int other = 0; other < size; ++other)
                ahead += static_cast<std::uint64_t>(key - keys[other]) >> 63;
            ahead_[own] = static_cast<int>(ahead);
        }
        return;
    }
    sorted_keys_.assign(keys, keys + size);
    std::sort(sorted_keys_.begin(), sorted_keys_.end());
    for (int own = 0; own < size; ++own)
        ahead_[own] =
            static_cast<int>(sorted_keys_.end() -
                             std::upper_bound(sorted_keys_.begin(), sorted_keys_.end(), keys[own]));
}

void Ranker::split(std::size_t index, Group group) {
    const int size = group.end - group.begin;
    set_keys(index, std::span(order_).subspan(group.begin, size));
    count_those_ahead(size);
    for (int own = 0; own < size; ++own) {
        members_[own] = order_[group.begin + own];
        sharing_[own] = 0;
    }
    for (int own = 0; own < size; ++own) {
        const int first = group.begin + ahead_[own];
        order_[first + sharing_[ahead_[own]]++] = members_[own];
        ranks_[members_[own]] = first + 1;
    }
    for (int place = 0; place < size; ++place) keep_if_level(group.begin + place, sharing_[place]);
}

}  // namespace topboard::swiss
