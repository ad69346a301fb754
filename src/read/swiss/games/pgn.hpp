#pragma once

#include <optional>
#include <string_view>

#include "read/swiss/formats.hpp"

namespace topboard::read {

// The tags of a PGN file; the moves are skipped. Nothing for text of another kind.
std::optional<swiss::Event> read_pgn(std::string_view text, const EventOptions& options);

}  // namespace topboard::read
