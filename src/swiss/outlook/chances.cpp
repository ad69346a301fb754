#include "swiss/outlook/chances.hpp"

#include <algorithm>

#include "swiss/tiebreaks/rating_tables.hpp"

namespace topboard::swiss {

bool is_rated(const Event& event, const PendingGame& game) {
    return event.players[game.white].rating > 0 && event.players[game.black].rating > 0;
}

Chances chances_of(const Event& event, const PendingGame& game, double draw_rate) {
    if (!is_rated(event, game)) return {1.0 / 3, 1.0 / 3, 1.0 / 3};
    // The table ends in a certainty, which no game is.
    const int lead = event.players[game.white].rating - event.players[game.black].rating;
    const double expected = std::clamp(expected_score(lead), 1, 99) / 100.0;
    const double draw =
        std::min(draw_rate * 4 * expected * (1 - expected), 2 * std::min(expected, 1 - expected));
    return {std::max(expected - draw / 2, 0.0), draw, std::max(1 - expected - draw / 2, 0.0)};
}

}  // namespace topboard::swiss
