#pragma once

#include "read/bridge/draft.hpp"

namespace topboard::read {

// Some programs write an artificial score as a 0 or a blank, and show the award only in the line's
// matchpoints. Gives such lines their awards, and warns of each other 0 with no contract.
void recover_hidden_awards(Draft& draft);

}  // namespace topboard::read
