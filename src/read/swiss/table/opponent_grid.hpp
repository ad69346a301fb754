#pragma once

#include <optional>
#include <vector>

#include "read/swiss/table/grid_cells.hpp"
#include "read/swiss/table/tables.hpp"

// Finding a grid whose columns are opponents, not rounds.
namespace topboard::read {

struct RoundRobinShape {
    ResultColumns opponents{};
    std::vector<std::size_t> place{};  // For each row, which of those columns is that player's.
};

std::optional<RoundRobinShape> find_round_robin_shape(const PlayerTable& table);

class OpponentGrid {
public:
    OpponentGrid(const PlayerTable& table, const RoundRobinShape& shape)
        : table_(table), shape_(shape) {}

    [[nodiscard]] std::size_t size() const { return table_.rows.size(); }
    [[nodiscard]] std::string_view text(std::size_t row, std::size_t other) const {
        return table_.rows[row][shape_.opponents.first + shape_.place[other]];
    }
    [[nodiscard]] std::optional<Meetings> at(std::size_t row, std::size_t other) const {
        // Where dashes fill the diagonal, two more that face each other are a game not played yet.
        if (text(row, other) == text(row, row) && text(other, row) == text(row, row))
            return Meetings{};
        return meetings_in(text(row, other), shape_.place[other]);
    }

private:
    const PlayerTable& table_;
    const RoundRobinShape& shape_;
};

}  // namespace topboard::read
