#pragma once

#include "swiss/event.hpp"
#include "topboard/reading.hpp"

namespace topboard::read {

// A bye has no line in an .elo file. This gives those that the printed points show, with the discs
// that the printed count shows. Where nothing is printed, it gives one to a player who alone sat
// out.
void restore_othello_byes(swiss::Event& event, const ReadingOptions& options);

}  // namespace topboard::read
