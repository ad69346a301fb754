#pragma once

#include "swiss/tiebreaks/tiebreak.hpp"

// The function of each row of the table in methods.cpp.
namespace topboard::swiss::rules {

using OfPlayer = Working(const Inputs& inputs, PlayerId player);
using OfGroup = Placing(const Inputs& inputs, const Group& group);

// From the opponents' scores.
OfPlayer buchholz, sonneborn_berger, koya, mean_of_opponents, sum_of_opponents;

// From the player's own results, or from the file's own column.
OfPlayer wins, games_won, games_with_black, wins_with_black, progressive, rounds_elected,
    standard_points, start_number, cumulative, kashdan, points, printed;

// From ratings.
OfPlayer own_rating, average_rating, performance, perfect_performance, average_performance,
    lichess_performance;

// From the games among those who are level.
OfGroup direct_encounter, head_to_head, extended_encounter, encounter_then_count_and_top,
    encounter_then_count_and_bottom, encounter_then_top, encounter_then_bottom;

// For teams.
OfPlayer schedule_strength, board_count;
OfGroup top_boards, without_last_boards;

// For card games.
OfPlayer mean_of_rates, own_game_rate;

// For Go.
OfPlayer defeated_opponents, second_order_sum, number_of_wins;

// For games with a margin.
OfPlayer own_scores, spread, brightwell;

// What SSSC divides its Buchholz by. Where this is 0, it has no value.
int schedule_divisor(const Inputs& inputs);

// The discs that a point of an opponent's is worth in the Brightwell quotient.
Fraction brightwell_constant(const Inputs& inputs);

}  // namespace topboard::swiss::rules
