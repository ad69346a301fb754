#include "swiss/ranker.hpp"

#include <algorithm>
#include <numeric>

namespace topboard::swiss {
namespace {

// Two different means of at most 200 whole numbers are more than 1/65536 apart, so this keeps both
// their order and their ties.
std::int64_t sort_key(const Figure& figure, bool lower_is_better) {
    constexpr std::int64_t scale = 65536;
    static_assert(limits::rounds * limits::rounds < scale);
    if (figure.divisor == 0) return std::numeric_limits<std::int64_t>::min();
    const std::int64_t key =
        figure.divisor == 1 ? figure.sum * scale : figure.sum * scale / figure.divisor;
    return lower_is_better ? -key : key;
}

}  // namespace

Ranker::Ranker(const Evaluator& evaluator)
    : evaluator_(evaluator),
      encounters_(evaluator.size()),
      order_(evaluator.table().players()),
      ranks_(order_.size()),
      keyed_(order_.size()) {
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
        still_level_.clear();
        for (const Group group : level_) {
            set_keys(index, group);
            sort_and_split(group);
        }
    }
}

void Ranker::order_by_points() {
    const Crosstable& table = evaluator_.table();
    still_level_.clear();
    for (PlayerId player = 0; player < table.players(); ++player)
        keyed_[player] = {table.score(player).hundredths, player};
    sort_and_split({0, table.players()});
}

void Ranker::set_keys(std::size_t index, Group group) {
    const auto members = std::span(order_).subspan(group.begin, group.end - group.begin);
    Keyed* keyed = keyed_.data() + group.begin;
    if (auto& encounter = encounters_[index]) {
        std::vector<int>& places = encounter->places;
        encounter->rule.place(members, places);
        const bool decided = std::any_of(members.begin(), members.end(),
                                         [&](PlayerId player) { return places[player] > 1; });
        for (const PlayerId player : members) {
            *keyed++ = {-places[player], player};
            if (!decided) places[player] = 0;
        }
        return;
    }
    const bool lower_is_better = evaluator_.tiebreak(index).lower_is_better();
    for (const PlayerId player : members)
        *keyed++ = {sort_key(evaluator_.figure(index, player, working_), lower_is_better), player};
}

void Ranker::sort_and_split(Group group) {
    std::sort(keyed_.begin() + group.begin, keyed_.begin() + group.end,
              [](const Keyed& a, const Keyed& b) { return a.key > b.key; });
    for (int begin = group.begin, end = begin; begin < group.end; begin = end) {
        for (; end < group.end && keyed_[end].key == keyed_[begin].key; ++end) {
            order_[end] = keyed_[end].player;
            ranks_[order_[end]] = begin + 1;
        }
        if (end - begin > 1) still_level_.push_back({begin, end});
    }
}

}  // namespace topboard::swiss
