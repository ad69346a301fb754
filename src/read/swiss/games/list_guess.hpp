#pragma once

#include <optional>
#include <vector>

#include "read/swiss/games/list_sample.hpp"

namespace topboard::read {

using ColumnList = std::vector<std::size_t>;

// A list of games whose columns are being given their roles.
struct ListGuess {
    ListGuess(const Table& list, Mapping& roles);

    const Table& table;
    Mapping& mapping;
    ListSample sample;
    std::vector<Role> named;  // What each heading says.

    [[nodiscard]] ListColumns columns() const { return list_columns(table, mapping); }
    [[nodiscard]] ColumnList open_columns() const;
    // The columns under such a heading that the user has not spoken for.
    [[nodiscard]] ColumnList headed(std::initializer_list<Role> roles) const;
    [[nodiscard]] std::optional<std::size_t> headed_by(std::string_view keys) const;
    void give(std::size_t column, Role role, Origin origin);
    [[nodiscard]] bool white_is_left() const;
    void give_to_sides(const ColumnList& both, Role kind, Origin origin);
};

}  // namespace topboard::read
