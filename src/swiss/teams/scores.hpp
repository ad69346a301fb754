#pragma once

#include "swiss/event.hpp"

// The two scores of a team event: their scales, and which of them ranks first.
namespace topboard::swiss {

// A pairing bye stays worth a win, a draw or nothing, whichever it was.
void use_match_scoring(Event& event, Scoring scale);

// Gives each match its game points anew from its boards. `was` is the scale that they were on.
void rescore_boards(Event& event, const Scoring& was);

// The published points become those that the file prints for this score.
void use_primary(Event& event, TeamScore score);

}  // namespace topboard::swiss
