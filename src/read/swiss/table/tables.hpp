#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "read/grid/grid.hpp"
#include "read/swiss/headings.hpp"

// Finds the tables of players among a grid's titles, repeated headings and footers.
namespace topboard::read {

struct PlayerTable {
    Row heading{};  // No cells if the table has none.
    std::vector<Row> rows{};
    // For each row, the line under it if that is no player's. US Chess has ratings and colours
    // there.
    std::vector<const Row*> second_lines{};
    std::size_t begin = 0, end = 0;         // Among the grid's rows.
    std::span<const Row> above{}, below{};  // Up to the next table of results; set by the caller.

    [[nodiscard]] std::size_t width() const;
    [[nodiscard]] std::optional<std::size_t> column_that_holds(Holds what) const;  // The first.
};

std::vector<PlayerTable> find_player_tables(std::span<const Row> rows);

bool is_table_heading(const std::vector<std::string>& cells);

// The first column before `end` whose cells look like names.
std::optional<std::size_t> column_of_names(const PlayerTable& table, std::size_t end);

// The same, unless a heading says which it is.
std::optional<std::size_t> name_column_of(const PlayerTable& table, std::size_t end);

// The first and the last of the columns that hold results, and how well those agree.
struct ResultColumns {
    std::size_t first = 0, count = 0;
    int agreeing = 0;  // Cells that the opponent's row confirms.
    int faults = 0;    // Cells that it does not, or that cannot be read.

    [[nodiscard]] bool has(std::size_t column) const {
        return column >= first && column < first + count;
    }
};

}  // namespace topboard::read
