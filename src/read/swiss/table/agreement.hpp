#pragma once

#include <optional>
#include <vector>

#include "read/swiss/table/notations.hpp"
#include "read/swiss/table/tables.hpp"

// One letter means different things in different tables, and an opponent's number may be a start
// number or a rank. Both are settled for the whole table, by what makes its games agree from both
// sides.
namespace topboard::read {

struct Numbering {
    std::vector<int> of_row{};
    std::optional<std::size_t> column{};  // None if the rows are just counted.
};

struct CrosstableShape {
    const Notation* notation = nullptr;
    Numbering numbering{};
    ResultColumns rounds{};
};

// Nothing if the table is no crosstable. Moves headings that are not above their columns.
std::optional<CrosstableShape> find_crosstable_shape(PlayerTable& table);

}  // namespace topboard::read
