#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "swiss/outlook/chances.hpp"
#include "swiss/outlook/tally.hpp"
#include "swiss/setup.hpp"

// What can still happen: the event ranked afresh for each outcome of its pending games.
namespace topboard::swiss {

constexpr int most_games_tried_in_full = 11;
constexpr int most_games_on_request = 16;

struct OutlookSettings {
    int top = 3;
    int samples = 100'000;
    int seed = 1;
    int threads = 0;  // 0 is one for each core.
    bool exact = false;
    double draw_rate = default_draw_rate;
    std::optional<PlayerId> focus{};
};

struct Outlook {
    OutlookSettings settings;
    std::vector<PendingGame> games;  // Those left open.
    std::vector<Chances> chances;    // By game.
    bool exact;                      // Every outcome was tried.
    std::int64_t outcomes;
    Tally tally;
};

// Told how many outcomes are done, on the calling thread; false cancels with an Error.
using OutlookProgress = std::function<bool(std::int64_t done, std::int64_t total)>;

// The event with a draw entered for each game, so that their rounds count.
Event with_games_drawn(Event event, const std::vector<PendingGame>& games);

Outlook work_out_outlook(const Event& event, const Setup& setup,
                         const std::vector<PendingGame>& games, const OutlookSettings& settings,
                         const OutlookProgress& progress);

}  // namespace topboard::swiss
