#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "read/reading/schema.hpp"
#include "read/swiss/table/notations.hpp"

// One letter means different things in different tables, and an opponent's number may be a start
// number or a rank. Both are settled for the whole table, by what makes its games agree from both
// sides.
namespace topboard::read {

struct RoundCells {
    const Notation* notation = nullptr;  // Null if no cell names an opponent.
    bool by_name = false;                // Cells have the opponent's name, and not a number.
    CellRows rows{};                     // One cell for each column that was asked for.
    std::vector<int> numbers{};          // Of each row, as the cells refer to it.
    std::vector<Evidence> of_column{};
    std::optional<std::pair<std::size_t, std::size_t>> first_unreadable{};  // Row and cell.

    [[nodiscard]] Evidence evidence() const;
};

// The numbers by which cells may refer to the rows. The last are those of the rows' own order.
std::vector<std::vector<int>> possible_numberings(const Table& table, const Mapping& mapping);

RoundCells read_round_cells(const Table& table, const Mapping& mapping,
                            const std::vector<std::size_t>& columns);

}  // namespace topboard::read
