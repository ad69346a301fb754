#pragma once

#include "swiss/event.hpp"

namespace topboard::read {

// In a list of games a lost row and a misspelt name both look like an absence. Notes who has no row
// in which round, and which two names may be one player.
void note_gaps(swiss::Event& event);

}  // namespace topboard::read
