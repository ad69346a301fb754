#pragma once

#include <optional>
#include <span>

#include "read/grid/grid.hpp"

// Which column of a list of games holds what.
namespace topboard::read {

struct ListColumns {
    using Column = std::optional<std::size_t>;
    struct Side {
        Column name{}, points{}, number{}, rating{};
    };
    Side first{}, second{};
    Column round{}, result{}, winner{}, colour{}, forfeit{}, section{}, date{};
    std::size_t width = 0;    // Of the heading, if there is one.
    bool has_colours = true;  // The first player has White.
    bool winner_first = false;
    bool swiss_manager = false;
};

// Nothing unless the row is the heading of a list of games.
std::optional<ListColumns> columns_by_heading(const Row& row);

// For a list with no heading that is understood. Nothing unless most rows look like games.
std::optional<ListColumns> columns_by_content(std::span<const Row> rows);

// "3", "3.", "3.12" (round 3, board 12), "R3" or "Round 3".
std::optional<int> round_in_cell(std::string_view cell);

}  // namespace topboard::read
