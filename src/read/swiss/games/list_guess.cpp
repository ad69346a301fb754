#include "read/swiss/games/list_guess.hpp"

#include <algorithm>

#include "read/swiss/games/list_headings.hpp"
#include "read/swiss/headings.hpp"

namespace topboard::read {

ListGuess::ListGuess(const Table& list, Mapping& roles)
    : table(list), mapping(roles), sample(list) {
    constexpr std::size_t widest = 40;
    for (std::size_t column = 0; column < std::min(widest, mapping.width()); ++column)
        named.push_back(list_role(table.heading[column]));
}

ColumnList ListGuess::open_columns() const {
    ColumnList open;
    for (std::size_t column = 0; column < named.size(); ++column)
        if (mapping.is_open(column)) open.push_back(column);
    return open;
}

ColumnList ListGuess::headed(std::initializer_list<Role> roles) const {
    ColumnList found;
    for (std::size_t column = 0; column < named.size(); ++column)
        if (mapping.origin(column) != Origin::User &&
            std::find(roles.begin(), roles.end(), named[column]) != roles.end())
            found.push_back(column);
    return found;
}

std::optional<std::size_t> ListGuess::headed_by(std::string_view keys) const {
    for (const std::size_t column : open_columns())
        if (is_among(heading_key(table.heading[column]), keys)) return column;
    return std::nullopt;
}

void ListGuess::give(std::size_t column, Role role, Origin origin) {
    if (role == Role::Ignored || !mapping.has(role)) mapping.set(column, role, origin);
}

bool ListGuess::white_is_left() const {
    const ListColumns players = columns();
    return players.first.name < players.second.name;
}

void ListGuess::give_to_sides(const ColumnList& both, Role kind, Origin origin) {
    const bool white = kind == Role::Name || white_is_left();
    give(both[0], role_of_side(kind, white), origin);
    give(both[1], role_of_side(kind, !white), origin);
}

}  // namespace topboard::read
