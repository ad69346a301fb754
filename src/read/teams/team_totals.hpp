#pragma once

#include "read/options.hpp"

// The match points and game points that a file prints, against those of its matches.
namespace topboard::read {

// How many of the printed totals, of either kind, are the sums of their teams' rounds.
int team_totals_that_agree(const swiss::Event& event);

// That scale, and the others on which matches are commonly scored.
std::vector<swiss::Scoring> match_scales(const swiss::Scoring& first);

// For a file that does not say what a match, or a pairing bye, is worth: takes what the printed
// match points show.
void infer_match_scale(swiss::Event& event, const EventOptions& options, bool bye_only = false);

// Makes the printed total of the primary score each team's published points.
void publish_team_totals(swiss::Event& event);

// The same, and it warns of the printed totals that differ.
void compare_team_totals(swiss::Event& event, const ReadingOptions& options);

}  // namespace topboard::read
