#pragma once

#include <optional>

#include "read/swiss/formats.hpp"

// A list with a row for each game. Each gives nothing if the file is not one.
namespace topboard::read {

// Only if its heading is among the first `within` rows.
std::optional<swiss::Event> read_headed_list(const Grid& grid, std::size_t within,
                                             const EventOptions& options);

// By the look of its columns, or else line by line. `text` is the same rows as lines.
std::optional<swiss::Event> read_bare_list(const Grid& grid, std::string_view text,
                                           const EventOptions& options);

}  // namespace topboard::read
