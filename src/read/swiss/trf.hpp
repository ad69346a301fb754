#pragma once

#include <optional>
#include <string_view>

#include "read/swiss/formats.hpp"

namespace topboard::read {

// FIDE's tournament report file. Nothing for text of another kind.
std::optional<swiss::Event> read_trf(std::string_view text, const EventOptions& options);

}  // namespace topboard::read
