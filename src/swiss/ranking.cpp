#include "swiss/ranking.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace topboard::swiss {
namespace {

using Values = std::vector<std::optional<Fraction>>;

template <typename IsBetter>
std::vector<Group> level_parts(Group group, IsBetter is_better) {
    std::sort(group.begin(), group.end(), is_better);
    std::vector<Group> parts;
    for (const PlayerId player : group) {
        if (parts.empty() || is_better(parts.back().front(), player)) parts.emplace_back();
        parts.back().push_back(player);
    }
    return parts;
}

std::vector<Group> parts_by_points(const Evaluator& evaluator) {
    const Crosstable& table = evaluator.table();
    const bool points_first = evaluator.setup().points_first();
    Group everyone(table.players());
    std::iota(everyone.begin(), everyone.end(), 0);
    return level_parts(std::move(everyone), [&](PlayerId a, PlayerId b) {
        return points_first && table.score(a) > table.score(b);
    });
}

std::vector<Group> parts_by_placing(const Evaluator& evaluator, std::size_t index,
                                    const Group& group, Values& values) {
    std::vector<Group> parts = evaluator.placing(index, group).parts;
    if (parts.size() == 1) return parts;
    std::size_t place = 1;
    for (const Group& part : parts) {
        for (const PlayerId player : part) values[player] = place;
        place += part.size();
    }
    return parts;
}

std::vector<Group> parts_by_value(const Evaluator& evaluator, std::size_t index, Group group,
                                  const Values& values) {
    const Tiebreak& tiebreak = evaluator.tiebreak(index);
    const bool applies = evaluator.applies_to(index, group);
    return level_parts(std::move(group), [&](PlayerId a, PlayerId b) {
        return applies && tiebreak.compare(values[a], values[b]) > 0;
    });
}

// Gives the group's members their ranks, from that of the group, and keeps those still level.
void settle_parts(std::vector<Group> parts, int first_rank, std::vector<int>& ranks,
                  std::vector<Group>& level) {
    for (Group& part : parts) {
        for (const PlayerId player : part) ranks[player] = first_rank;
        first_rank += static_cast<int>(part.size());
        if (part.size() > 1) level.push_back(std::move(part));
    }
}

}  // namespace

Ranking ranking_of(const Evaluator& evaluator, ValuesOf wanted) {
    const int players = evaluator.table().players();
    std::vector<int> ranks(players);
    std::vector<Group> level;
    settle_parts(parts_by_points(evaluator), 1, ranks, level);
    Ranking ranking{.ranks = {ranks}};

    for (std::size_t index = 0; index < evaluator.size(); ++index) {
        Values& values = ranking.values.emplace_back(players);
        const bool orders_group = evaluator.tiebreak(index).orders_group();
        if (evaluator.missing(index).empty()) {
            if (!orders_group && wanted == ValuesOf::Everyone) values = evaluator.values(index);
            for (Group& group : std::exchange(level, {})) {
                if (!orders_group && wanted == ValuesOf::ThoseStillLevel)
                    for (const PlayerId player : group)
                        values[player] = evaluator.working(index, player).value;
                const int first_rank = ranks[group.front()];
                settle_parts(orders_group
                                 ? parts_by_placing(evaluator, index, group, values)
                                 : parts_by_value(evaluator, index, std::move(group), values),
                             first_rank, ranks, level);
            }
        }
        ranking.ranks.push_back(ranks);
    }
    return ranking;
}

std::vector<int> ranks_under(const Event& event, const Setup& setup) {
    return std::move(ranking_of(Evaluator(event, setup), ValuesOf::ThoseStillLevel).ranks.back());
}

}  // namespace topboard::swiss
