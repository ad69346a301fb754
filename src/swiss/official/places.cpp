#include "swiss/official/places.hpp"

#include <algorithm>

#include "swiss/check/columns.hpp"

namespace topboard::swiss {
namespace {

// The positions that a player shares with those of the same rank; `last` is one past them.
struct SharedPlaces {
    std::ptrdiff_t first, last;
};

SharedPlaces places_of(const std::vector<int>& sorted_ranks, int rank) {
    const auto same = std::equal_range(sorted_ranks.begin(), sorted_ranks.end(), rank);
    return {same.first - sorted_ranks.begin(), same.second - sorted_ranks.begin()};
}

std::vector<PlayerId> by_printed_place(const Event& event, std::vector<PlayerId> players) {
    const auto place = [&](PlayerId player) { return event.players[player].published.rank; };
    std::erase_if(players, [&](PlayerId player) { return !place(player); });
    std::stable_sort(players.begin(), players.end(),
                     [&](PlayerId a, PlayerId b) { return *place(a) < *place(b); });
    return players;
}

void compare_group(PlaceComparison& comparison, const Event& event,
                   const std::vector<PlayerId>& order, std::span<const int> ranks) {
    std::vector<int> printed, ours;
    for (const PlayerId player : order) {
        printed.push_back(*event.players[player].published.rank);
        ours.push_back(ranks[player]);
    }
    std::sort(ours.begin(), ours.end());

    comparison.of += static_cast<int>(order.size());
    for (const PlayerId player : order) {
        const SharedPlaces there = places_of(printed, *event.players[player].published.rank);
        const SharedPlaces here = places_of(ours, ranks[player]);
        if (there.first == here.first && there.last == here.last) continue;
        if (here.first <= there.first && there.last <= here.last)
            ++comparison.ordered_by_file;
        else if (there.first <= here.first && here.last <= there.last)
            ++comparison.shared_by_file;
        else
            ++comparison.elsewhere;
    }
}

}  // namespace

std::vector<PlayerId> in_printed_order(const Event& event) {
    const PlaceGroups groups(event);
    std::vector<PlayerId> order;
    for (const std::vector<PlayerId>& group : groups.all()) {
        const std::vector<PlayerId> placed = by_printed_place(event, group);
        order.insert(order.end(), placed.begin(), placed.end());
    }
    return order;
}

void take_rows_as_places(Event& event) {
    if (!event.is_ranking_only() || !in_printed_order(event).empty()) return;
    const int rows = static_cast<int>(event.players.size());
    int descending = 1;
    for (int row = 1; row < rows; ++row)
        descending += event.players[row].published.points.value_or(0) <=
                      event.players[row - 1].published.points.value_or(0);
    if (!is_good_fit(descending, rows)) return;
    for (int row = 0; row < rows; ++row) event.players[row].published.rank = row + 1;
}

PlaceComparison compare_places(const Event& event, std::span<const int> ranks) {
    const PlaceGroups groups(event);
    PlaceComparison comparison;
    for (const std::vector<PlayerId>& group : groups.all())
        compare_group(comparison, event, by_printed_place(event, group), ranks);
    return comparison;
}

PrintedTies::PrintedTies(const Crosstable& table) {
    const auto place = [&](PlayerId p) { return table.event().players[p].published.rank; };
    const PlaceGroups groups(table.event());
    for (const std::vector<PlayerId>& group : groups.all()) {
        std::vector<PlayerId> order = by_printed_place(table.event(), group);
        std::stable_sort(order.begin(), order.end(),
                         [&](PlayerId a, PlayerId b) { return table.score(a) > table.score(b); });
        for (std::size_t i = 1; i < order.size(); ++i)
            if (table.score(order[i - 1]) == table.score(order[i]))
                ties_.push_back({order[i - 1], order[i], place(order[i - 1]) == place(order[i])});
    }
}

int PrintedTies::unexplained() const {
    return static_cast<int>(std::count_if(ties_.begin(), ties_.end(),
                                          [](const Neighbours& two) { return !two.share; }));
}

std::vector<std::vector<PlayerId>> PrintedTies::groups() const {
    std::vector<std::vector<PlayerId>> groups;
    for (const Neighbours& two : ties_) {
        if (groups.empty() || groups.back().back() != two.upper) groups.push_back({two.upper});
        groups.back().push_back(two.lower);
    }
    return groups;
}

}  // namespace topboard::swiss
