#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "swiss/outlook/chances.hpp"
#include "swiss/outlook/scenario.hpp"
#include "swiss/outlook/tally.hpp"
#include "swiss/setup.hpp"

// The event ranked afresh for every outcome of its pending games, or for a random sample of them.
namespace topboard::swiss {

// What is not set is chosen from the event.
struct OutlookSettings {
    int top = 3;
    std::optional<int> samples{};
    int seed = 1;
    int threads = 0;  // 0 is one for each core.
    bool exact = false;
    std::optional<double> draw_rate{};
    std::optional<PlayerId> focus{};
    std::optional<std::int64_t> most_tried_in_full{};  // Outcomes, unless `exact` asks for more.
};

struct Trials {
    OutlookSettings settings;
    std::vector<PendingGame> games;  // Those left open.
    Tally tally;
    ChanceModel model{};
    std::vector<Chances> chances{};  // By game.
    bool is_tuned = false;
    bool exact = false;  // Every outcome that the games' endings make was tried.
    std::int64_t outcomes = 0;
    std::optional<int> own_game{};  // The first that is open, of the player in focus.
    // That game, where a simulation tries each of its cases equally often and weighs them back. So
    // a few samples say as much of a rare draw as of a win.
    std::optional<int> evened_game{};
    // By outcome and player, where ranking again would be slow and there is room for them all.
    std::vector<int> all_ranks{};

    // Whether nothing can happen that was not tried.
    [[nodiscard]] bool is_exhaustive() const;
};

// Told how many outcomes are done, on the calling thread; false cancels with an Error.
using OutlookProgress = std::function<bool(std::int64_t done, std::int64_t total)>;

void report_progress(const OutlookProgress& progress, std::int64_t done, std::int64_t total);

// `drawn` is from with_games_drawn().
Trials run_trials(const Event& drawn, const Setup& setup, const std::vector<PendingGame>& games,
                  const OutlookSettings& settings, const OutlookProgress& progress);

// The results that the outcome of that number had.
Scenario scenario_numbered(const Trials& trials, std::int64_t outcome);

// How many samples of equal weight would tell as much as those drawn.
double effective_samples(const Trials& trials);

// Of a simulated chance, at 95 % confidence and at its widest.
double margin_of_error(const Trials& trials);

}  // namespace topboard::swiss
