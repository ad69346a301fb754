#pragma once

#include "swiss/event.hpp"

// How the boards of a team match give it a score and a result (FIDE C.07, article 11). Rounds count
// from 0.
namespace topboard::swiss {

// A match's game points must fit in what one round may be worth.
constexpr int most_boards = Points::most_per_round;

Points points_on(const Teams& teams, const Board& board);

// What a whole match is worth in game points. A round that was not played gives every board the
// result that it gives the match.
Scoring scale_of_game_points(const Event& event);

// A round's own score, or else what that scale gives it.
Points game_points(const Event& event, const Pairing& pairing);

// Gives both sides of a played match their score and result. 0-0 is a loss for both.
void set_match_score(Event& event, PlayerId team, int round, MatchScore score);

// The same from the two line-ups. The match is a forfeit if no game was played, and is pending,
// with no score, for as long as one of its games is.
void score_from_boards(Event& event, PlayerId team, int round);

}  // namespace topboard::swiss
