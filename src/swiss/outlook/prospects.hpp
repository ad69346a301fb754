#pragma once

#include <optional>
#include <vector>

#include "swiss/outlook/outlook.hpp"

// What an outlook's tally means for a player.
namespace topboard::swiss {

// Safe and OutOfReach are only ever proved: by trying every outcome, or from the points alone.
enum class Status { Open, Safe, OutOfReach };

struct Prospect {
    int best = 0, worst = 0;  // In a simulation, only those seen.
    double top = 0;           // The chance of the places that count.
    Status status = Status::Open;
};

// `drawn` is the table of with_games_drawn(). By player.
std::vector<Prospect> prospects(const Crosstable& drawn, const Outlook& outlook);

// For the player in focus, given one game's result. None if a simulation never drew that result.
std::optional<Prospect> prospect_given(const Crosstable& drawn, const Outlook& outlook,
                                       std::size_t game, Outcome result);

// Another's game that matters to the player in focus.
struct KeyGame {
    std::size_t game;
    Outcome hope;
    std::array<double, 3> top;         // By Outcome.
    std::array<double, 3> mean_place;  // By Outcome.
    double swing;
};

// Most important first: by the chance of the top places while that is open, else by the mean place.
// A swing that a simulation cannot tell from noise is left out.
std::vector<KeyGame> key_games(const Outlook& outlook);
bool key_games_go_by_chance(const Outlook& outlook);

// Of a simulated chance, at 95 % confidence and at its widest.
double margin_of_error(const Outlook& outlook);

}  // namespace topboard::swiss
