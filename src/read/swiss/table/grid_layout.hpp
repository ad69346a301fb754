#pragma once

#include <optional>
#include <vector>

#include "read/reading/schema.hpp"
#include "read/swiss/table/grid_cells.hpp"

// A grid has a row for each player, and a column for each opponent.
namespace topboard::read {

class GridLayout {
public:
    // Finds which of the columns is each row's own. There are at least as many as there are rows.
    GridLayout(const Table& table, const Mapping& mapping, std::vector<std::size_t> columns);

    [[nodiscard]] std::size_t size() const { return table_.rows.size(); }
    [[nodiscard]] std::size_t place(std::size_t row) const { return places_[row]; }
    [[nodiscard]] std::string_view text(std::size_t row, std::size_t other) const {
        return table_.rows[row][columns_[places_[other]]];
    }
    [[nodiscard]] std::optional<Meetings> at(std::size_t row, std::size_t other) const;
    [[nodiscard]] std::optional<std::size_t> row_with_own_cell_filled() const;
    [[nodiscard]] const Evidence& evidence() const { return evidence_; }

private:
    [[nodiscard]] Evidence count() const;

    const Table& table_;
    std::vector<std::size_t> columns_, places_;
    Evidence evidence_;
};

// The rows may have been sorted again, while the columns kept the players' numbers or names.
// Each gives every row its place among the columns.
std::vector<std::vector<std::size_t>> possible_places(const Table& table, const Mapping& mapping,
                                                      const std::vector<std::size_t>& columns);

// "tbc", or the day for which it is set: "12 Jan".
bool marks_game_to_come(std::string_view cell);

void guess_grid(const Table& table, Mapping& mapping);
Evidence weigh_grid(const Table& table, const Mapping& mapping);

}  // namespace topboard::read
