#pragma once

#include <span>
#include <string>

#include "read/grid/grid.hpp"
#include "swiss/event.hpp"

// What the lines above a table say about its event.
namespace topboard::read {

std::string event_name_in(std::span<const Row> above);

// The name, and the start date, rounds and system where a line is labelled as giving them.
void read_details(std::span<const Row> above, swiss::Event& event);

}  // namespace topboard::read
