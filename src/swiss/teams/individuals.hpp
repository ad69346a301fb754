#pragma once

#include "swiss/event.hpp"

namespace topboard::swiss {

// The members of a team event as an event of their own, in the order of Teams::members, each with
// the detail "team". An event without named players on its boards is an Error in `field`.
Event individuals(const Event& event, std::string_view field = "players");

// Says that the event is that of the players of a team event.
void note_individuals(Event& event);

}  // namespace topboard::swiss
