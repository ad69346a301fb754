#pragma once

#include <optional>

#include "read/options.hpp"
#include "read/source.hpp"

namespace topboard::read {

// Reads the formats that announce themselves, and never asks for the grid. It gives nothing for a
// file of another kind, and throws for a faulty one of its own kind.
std::optional<swiss::Event> event_from_text(const Source& source, const EventOptions& options);

}  // namespace topboard::read
