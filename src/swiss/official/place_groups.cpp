#include "swiss/official/place_groups.hpp"

#include <algorithm>
#include <map>
#include <numeric>

#include "swiss/details.hpp"

namespace topboard::swiss {
namespace {

using Members = std::vector<PlayerId>;

std::vector<Members> parted_by_detail(const Event& event, std::string_view detail) {
    std::map<std::string, Members> by_text;
    for (PlayerId player = 0; player < std::ssize(event.players); ++player)
        by_text[detail_of(event.players[player], detail)].push_back(player);
    std::vector<Members> groups;
    groups.reserve(by_text.size());
    for (auto& group : by_text) groups.push_back(std::move(group.second));
    return groups;
}

// The places are 1, 2, 2, 4 or the like: each is one more than the players before it, unless some
// who have no place stood there.
bool is_one_ranking(const Event& event, const Members& members) {
    std::vector<int> places;
    for (const PlayerId player : members)
        if (const auto place = event.players[player].published.rank) places.push_back(*place);
    std::sort(places.begin(), places.end());
    const auto unplaced = std::ssize(members) - std::ssize(places);
    for (int before = 0; before < std::ssize(places); ++before)
        if ((before == 0 || places[before] != places[before - 1]) &&
            (places[before] <= before || places[before] > before + 1 + unplaced))
            return false;
    return true;
}

}  // namespace

PlaceGroups::PlaceGroups(const Event& event)
    : members_(1, Members(event.players.size())), groups_(event.players.size()) {
    std::iota(members_.front().begin(), members_.front().end(), 0);
    const auto winners = std::count_if(event.players.begin(), event.players.end(),
                                       [](const Player& one) { return one.published.rank == 1; });
    if (winners < 2 || is_one_ranking(event, members_.front())) return;
    for (const std::string& detail : detail_names(event)) {
        std::vector<Members> groups = parted_by_detail(event, detail);
        if (!std::all_of(groups.begin(), groups.end(),
                         [&](const Members& group) { return is_one_ranking(event, group); }))
            continue;
        detail_ = detail;
        members_ = std::move(groups);
        for (int group = 0; group < std::ssize(members_); ++group)
            for (const PlayerId player : members_[group]) groups_[player] = group;
        return;
    }
}

std::vector<int> PlaceGroups::ranks_within(std::span<const int> ranks) const {
    std::vector<int> within(ranks.begin(), ranks.end());
    if (!several()) return within;
    for (const Members& group : members_) {
        std::vector<int> sorted;
        sorted.reserve(group.size());
        for (const PlayerId player : group) sorted.push_back(ranks[player]);
        std::sort(sorted.begin(), sorted.end());
        for (const PlayerId player : group)
            within[player] =
                1 + static_cast<int>(std::lower_bound(sorted.begin(), sorted.end(), ranks[player]) -
                                     sorted.begin());
    }
    return within;
}

}  // namespace topboard::swiss
