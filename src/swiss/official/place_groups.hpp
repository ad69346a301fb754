#pragma once

#include <span>
#include <string>
#include <vector>

#include "swiss/event.hpp"

namespace topboard::swiss {

// The lists in which a file gives its places. Mostly that is one list of everybody, but age groups
// that play together are placed apart, each from 1.
class PlaceGroups {
public:
    explicit PlaceGroups(const Event& event);

    [[nodiscard]] bool several() const { return !detail_.empty(); }
    [[nodiscard]] const std::string& detail() const { return detail_; }  // That tells them apart.
    [[nodiscard]] const std::vector<std::vector<PlayerId>>& all() const { return members_; }
    [[nodiscard]] int group_of(PlayerId player) const { return groups_[player]; }
    [[nodiscard]] bool together(PlayerId a, PlayerId b) const { return groups_[a] == groups_[b]; }

    // From ranks in the whole event, each player's rank in their own group.
    [[nodiscard]] std::vector<int> ranks_within(std::span<const int> ranks) const;

private:
    std::string detail_;
    std::vector<std::vector<PlayerId>> members_;
    std::vector<int> groups_;  // By player.
};

}  // namespace topboard::swiss
