#pragma once

#include "swiss/event.hpp"
#include "topboard/swiss.hpp"

namespace topboard::swiss {

// Settles which game the event is, and its scale and settings. What neither the user nor the
// file's format says is found from what the file publishes, for which the file may be read again.
void settle_game(Event& event, const File& file, const Options& options);

}  // namespace topboard::swiss
