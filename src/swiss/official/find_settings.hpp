#pragma once

#include <string>
#include <vector>

#include "swiss/setup.hpp"

namespace topboard::swiss {

// How close a game, with the best of its settings, comes to what a file publishes.
struct GameFit {
    int points_missed = 0, values_missed = 0;  // Published figures that it does not give.
    bool gives_places = false;                 // The file has places, and it gives all of them.
    std::vector<std::string> settings{};       // Those that it takes beyond the file's own.

    [[nodiscard]] int missed() const { return points_missed + values_missed; }
};

// Only the tie-breaks that suit the game count, whatever the columns are headed. Of equally good
// settings, those with the fewest changes are taken.
GameFit fit_of(const Event& event, const RuleSet& rules);

bool publishes_anything(const Event& event);  // Points, places or columns.

// Makes the settings that fit best the event's own, with a note. The user's still come after them.
void take_published_settings(Event& event, const RuleSet& rules);

}  // namespace topboard::swiss
