#pragma once

#include <optional>
#include <string_view>

#include "read/grid/grid.hpp"
#include "read/reading/roles.hpp"

// What the headings of a team event's tables say.
namespace topboard::read {

// The role of a team event that a heading names, by one word or by a side's word with another:
// "MP", "Home", "Away player", "Team 2" or "White team". Else Role::None.
Role team_role(std::string_view heading);

// Whether it is a side's word alone, which may head that side's team or its player.
bool is_side_alone(std::string_view heading);

// Whether it heads the names of teams, as "Team" and "Away team" do.
bool heads_teams(std::string_view heading);

// A league heads a team's game points "For", and those of its opponents "Against" beside them.
std::optional<std::size_t> column_for_and_against(const Row& heading);

}  // namespace topboard::read
