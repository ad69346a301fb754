#pragma once

#include <string>
#include <vector>

#include "read/reading/table.hpp"
#include "swiss/event.hpp"

// What the rows of a table say about its players.
namespace topboard::read {

// Those of the players, or else of the teams.
std::vector<std::string> names_in(const Table& table, const Mapping& mapping);

// The columns of one role: by the numbers in their headings if all have one, else from the left.
std::vector<std::size_t> columns_in_order(const Table& table, const Mapping& mapping, Role role);

// Whether the column's figures never rise from one row to the next.
bool is_in_falling_order(const Table& table, std::size_t column);

// An event with its title and a player for each row, numbered from 1, but no rounds or figures yet.
swiss::Event read_roster(const Table& table, const Mapping& mapping);

void set_numbers(const std::vector<int>& numbers, swiss::Event& event);

[[noreturn]] void refuse_list_of_players(const Table& table);

}  // namespace topboard::read
