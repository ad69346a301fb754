#include "swiss/outlook/tuned/ranker.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <numeric>
#include <utility>

namespace topboard::swiss::tuned {
namespace {

// Two different means of at most 200 whole numbers are more than 1/65536 apart, so this keeps both
// their order and their ties.
std::int64_t key_of_mean(const Figure& figure) {
    constexpr std::int64_t scale = 65536;
    static_assert(limits::rounds * limits::rounds < scale);
    return figure.sum * scale / figure.divisor;
}

}  // namespace

Ranker::Ranker(Figures& figures)
    : source_(figures),
      evaluator_(figures.evaluator()),
      encounters_(evaluator_.size()),
      order_(evaluator_.table().players()),
      ranks_(order_.size()),
      level_(order_.size() / 2 + 1),
      still_level_(level_.size()),
      members_(order_.size()),
      figures_(order_.size()),
      keys_(order_.size()),
      short_keys_(order_.size() + lanes),
      ahead_(order_.size() + lanes),
      sharing_(order_.size()) {
    for (std::size_t index = 0; index < evaluator_.size(); ++index)
        if (evaluator_.tiebreak(index).is_direct_encounter() && evaluator_.missing(index).empty())
            encounters_[index] = {evaluator_.direct_encounter(index),
                                  std::vector<int>(order_.size())};
}

void Ranker::rank() {
    order_by_points();
    for (std::size_t index = 0; index < evaluator_.size(); ++index) {
        if (!evaluator_.missing(index).empty()) continue;
        std::swap(level_, still_level_);
        const std::size_t count = std::exchange(still_level_count_, 0);
        if (count > 0) split_by(index, std::span(level_).first(count));
    }
}

// Scores take few values, so players are dealt into a bucket for each without any comparing.
void Ranker::order_by_points() {
    const Crosstable& table = evaluator_.table();
    const int players = table.players();
    still_level_count_ = 0;
    if (players == 0) return;
    if (!evaluator_.setup().points_first()) {
        std::iota(order_.begin(), order_.end(), 0);
        std::fill(ranks_.begin(), ranks_.end(), 1);
        keep_if_level(0, players);
        return;
    }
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

void Ranker::split_by(std::size_t index, std::span<const Places> groups) {
    PlayerId* next = members_.data();
    for (const Places group : groups)
        for (int place = group.begin; place < group.end; ++place) *next++ = order_[place];
    const std::span<const PlayerId> members(members_.data(),
                                            static_cast<std::size_t>(next - members_.data()));
    if (encounters_[index])
        place_by_encounter(*encounters_[index], groups);
    else
        source_.figures(index, members, figures_.data());
    const bool short_keys = set_keys(members.size(), evaluator_.tiebreak(index).lower_is_better());

    int first = 0;
    for (const Places group : groups) {
        constexpr int small_group = 64;
        const int size = group.end - group.begin;
        if (short_keys && size <= small_group)
            count_those_ahead(first, size);
        else
            find_those_ahead(first, size);
        split(group, members.data() + first);
        first += size;
    }
}

void Ranker::place_by_encounter(Encounter& encounter, std::span<const Places> groups) {
    std::vector<int>& places = encounter.places;
    Figure* figure = figures_.data();
    for (const Places group : groups) {
        const auto members = std::span(order_).subspan(group.begin, group.end - group.begin);
        encounter.rule.place(members, places);
        for (const PlayerId player : members) *figure++ = {places[player]};
    }
}

// Says whether the keys fit in 32 bits, as all but means do in any real event.
bool Ranker::set_keys(std::size_t count, bool lower_is_better) {
    const std::int64_t sign = lower_is_better ? -1 : 1;
    bool whole = true, fits = true;
    for (std::size_t at = 0; at < count; ++at) {
        const std::int64_t key = keys_[at] = sign * figures_[at].sum;
        short_keys_[at] = static_cast<std::int32_t>(key);
        whole &= figures_[at].divisor == 1;
        fits &= short_keys_[at] == key;
    }
    if (whole) return fits;
    for (std::size_t at = 0; at < count; ++at)
        keys_[at] = figures_[at].divisor == 0 ? std::numeric_limits<std::int64_t>::min()
                                              : sign * key_of_mean(figures_[at]);
    return false;
}

// Gives each member the number of those with a higher key. In a small group, counting them is
// quicker than sorting: it has no branch to mispredict, and the compiler does the lanes at once.
void Ranker::count_those_ahead(int first, int size) {
    const std::int32_t* keys = short_keys_.data() + first;
    for (int own = 0; own < size; own += lanes) {
        std::array<int, lanes> ahead{};
        for (int other = 0; other < size; ++other)
            for (int lane = 0; lane < lanes; ++lane) ahead[lane] += keys[other] > keys[own + lane];
        std::copy(ahead.begin(), ahead.end(), ahead_.data() + own);
    }
}

// The same, by sorting.
void Ranker::find_those_ahead(int first, int size) {
    const std::int64_t* keys = keys_.data() + first;
    sorted_keys_.assign(keys, keys + size);
    std::sort(sorted_keys_.begin(), sorted_keys_.end());
    for (int own = 0; own < size; ++own)
        ahead_[own] =
            static_cast<int>(sorted_keys_.end() -
                             std::upper_bound(sorted_keys_.begin(), sorted_keys_.end(), keys[own]));
}

void Ranker::split(Places group, const PlayerId* members) {
    const int size = group.end - group.begin;
    for (int own = 0; own < size; ++own) {
        const int ahead = ahead_[own];
        order_[group.begin + ahead + sharing_[ahead]++] = members[own];
        ranks_[members[own]] = group.begin + ahead + 1;
    }
    for (int place = 0; place < size; ++place)
        keep_if_level(group.begin + place, std::exchange(sharing_[place], 0));
}

}  // namespace topboard::swiss::tuned
