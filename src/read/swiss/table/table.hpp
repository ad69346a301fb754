#pragma once

#include <optional>

#include "read/swiss/formats.hpp"

namespace topboard::read {

// A crosstable or a round-robin grid. `text` is the same rows as lines. Nothing if there is none.
std::optional<swiss::Event> read_table(const Grid& grid, std::string_view text,
                                       const EventOptions& options);

// Throws if the file has a table of players that cannot be ranked, saying what to use instead.
void refuse_other_tables(const Grid& grid);

}  // namespace topboard::read
