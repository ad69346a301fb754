#pragma once

#include <string>
#include <vector>

#include "read/options.hpp"

// The points that a file prints, against the points that its results add up to.
namespace topboard::read {

swiss::Scoring make_scale(swiss::Points win, swiss::Points draw, swiss::Points loss);
std::vector<swiss::Scoring> usual_scales();  // Of chess and draughts, the commonest first.
std::string scale_in_words(const swiss::Scoring& scoring);  // "3 for a win, 1 for a draw and ...".

// False also when no total is printed.
bool total_agrees(const swiss::Event& event, const swiss::Player& player);

// What the results of the first so many rounds add up to, with all adjustments.
swiss::Points total_after(const swiss::Player& player, const swiss::Scoring& scoring, int rounds);

// Gives the points as byes in rounds that the player missed, if they can all be given so.
bool give_as_byes(swiss::Player& player, swiss::Points points, const swiss::Scoring& scoring);

// How many printed totals equal the results of the first so many rounds, at the best such number.
// A live table's totals can be a round or more behind its cells.
int totals_that_fit(const swiss::Event& event, const swiss::Scoring& scoring);

// For results that say who won but not what a win is worth: takes the scale that the totals show.
void infer_scale(swiss::Event& event, const EventOptions& options);

// Takes a pairing bye to be worth a draw if the totals show that it is.
void infer_pairing_bye(swiss::Event& event);

// Warns of the rows whose printed total is not the sum of their results. If the user trusts the
// totals, the difference becomes a bye in a round that the player missed, or else an adjustment.
void compare_totals(swiss::Event& event, const ReadingOptions& options = {});

}  // namespace topboard::read
