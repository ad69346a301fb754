#pragma once

#include "read/options.hpp"
#include "topboard/value.hpp"

namespace topboard::read {

// The "teams", "players", "boards" and "matches" of a saved event.
swiss::Event read_entered_matches(const Object& entered, const EventOptions& options);

}  // namespace topboard::read
