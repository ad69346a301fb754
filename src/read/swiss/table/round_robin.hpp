#pragma once

#include <optional>
#include <vector>

#include "read/swiss/formats.hpp"
#include "read/swiss/table/notations.hpp"
#include "read/swiss/table/tables.hpp"

// A grid whose columns are opponents, not rounds.
namespace topboard::read {

bool is_diagonal_mark(std::string_view cell);

// The results in one cell: "½", "1 0", "1½", "+". None for a blank; nothing for anything else.
std::optional<std::vector<RoundCell>> grid_results(std::string_view cell);

struct RoundRobinShape {
    ResultColumns opponents{};
    std::vector<std::size_t> place{};  // For each row, which of those columns is that player's.
};

std::optional<RoundRobinShape> find_round_robin_shape(const PlayerTable& table);

void read_round_robin(const PlayerTable& table, const RoundRobinShape& shape,
                      const EventOptions& options, swiss::Event& event);

}  // namespace topboard::read
