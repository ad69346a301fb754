#include "read/teams/tables/team_lists.hpp"

#include <algorithm>

#include "read/swiss/games/list_columns.hpp"
#include "read/teams/tables/columns.hpp"

namespace topboard::read {
namespace {

constexpr StandIn teams_as_players[] = {
    {Role::HomeTeam, Role::White},        {Role::AwayTeam, Role::Black},
    {Role::HomeScore, Role::WhitePoints}, {Role::AwayScore, Role::BlackPoints},
    {Role::WhiteTeam, Role::White},       {Role::BlackTeam, Role::Black},
    {Role::White, Role::Detail},          {Role::Black, Role::Detail}};

}  // namespace

void guess_columns_around_teams(const Table& table, Mapping& mapping) {
    guess_with_stand_ins(mapping, teams_as_players,
                         [&](Mapping& guessed) { guess_list_columns(table, guessed); });
}

void keep_roles(const std::vector<Role>& roles, Mapping& mapping) {
    for (std::size_t column = 0; column < mapping.width(); ++column)
        if (const Role role = mapping.role(column);
            role != Role::None && std::find(roles.begin(), roles.end(), role) == roles.end())
            mapping.set(column, Role::Ignored, mapping.origin(column));
}

ListColumns team_list_columns(const Table& table, const Mapping& mapping) {
    ListColumns columns = list_columns(table, with_stand_ins(mapping, teams_as_players));
    // The other columns of a side, such as a rating, are its player's.
    for (ListColumns::Side* side : {&columns.first, &columns.second})
        *side = {.name = side->name, .points = side->points};
    columns.colour.reset();  // It does not turn a result round, as it may in a player's own list.
    return columns;
}

}  // namespace topboard::read
