#pragma once

#include <optional>

#include "read/bridge/draft.hpp"

namespace topboard::read {

// Works out who the lines' labels stand for. Fills the session's pairs and winners, and each
// line's pairs. `winners` is the user's choice, if any.
void identify_pairs(Draft& draft, std::optional<int> winners);

}  // namespace topboard::read
