#pragma once

#include "read/options.hpp"

// The match points and game points that a file prints, against those of its matches.
namespace topboard::read {

// How many of the printed totals, of either kind, are the sums of their teams' rounds.
int team_totals_that_agree(const swiss::Event& event);

// For a file that does not say what a match, or a pairing bye, is worth: takes what the printed
// match points show.
void infer_match_scale(swiss::Event& event, const EventOptions& options, bool bye_only = false);

// Warns of the printed totals that differ, and publishes the primary one as each team's points.
void compare_team_totals(swiss::Event& event, const ReadingOptions& options);

}  // namespace topboard::read
