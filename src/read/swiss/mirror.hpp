#pragma once

#include "swiss/event.hpp"

// A TRF or a crosstable has each game twice, once in each player's row.
namespace topboard::read {

// A reader first puts the file's number for each opponent in Pairing::opponent. This turns those
// into indexes, gives every player Event::rounds rounds, and makes the two sides of each game name
// each other. An opponent who is missing, or who names someone else, is an Error.
void link_opponents(swiss::Event& event);

// Compares the two results and the two colours of each game. A legal oddity such as ½-0 is noted.
// Two results that add up to more than a win are an Error, unless the printed totals confirm them.
void compare_mirrors(swiss::Event& event);

}  // namespace topboard::read
