#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <vector>

#include "swiss/outlook/scenario.hpp"

namespace topboard::swiss {

// Whole numbers add up the same in any order, so the answer does not depend on the threads.
using Weight = std::uint64_t;

inline double share(Weight part, Weight whole) {
    return whole == 0 ? 0 : static_cast<double>(part) / static_cast<double>(whole);
}

// A place, and the number of the first outcome that gave it.
struct Sighting {
    int place = 0;
    std::int64_t outcome = 0;
};

// What a run of outcomes gave. Tallies of separate runs add up.
struct Tally {
    // The finishes of the player in focus, over some of the outcomes.
    struct Finishes {
        Weight total = 0;
        Weight top = 0;
        Weight places = 0;  // The sum of each place times its weight.
        Sighting best{std::numeric_limits<int>::max()}, worst{};

        [[nodiscard]] bool has_any() const { return worst.place > 0; }
        Finishes& operator+=(const Finishes& other);
    };

    Tally(int players, const std::vector<PendingGame>& games, int top_places,
          std::optional<PlayerId> focus_player);

    void add(std::int64_t outcome, const Scenario& results, std::span<const int> ranks,
             Weight weight);
    Tally& operator+=(const Tally& other);
    // Over the outcomes in which the game had one of these endings.
    [[nodiscard]] Finishes given(int game, const EndingSet& endings) const;

    int top;
    std::optional<PlayerId> focus;
    Weight total = 0;
    std::vector<int> best, worst;  // By player.
    std::vector<Weight> in_top;    // By player.
    // The rest only with a player in focus.
    Finishes overall;
    std::vector<Weight> by_place;     // From first place, at index 0.
    std::size_t endings_of_game = 0;  // The most that any has.
    std::vector<Finishes> by_ending;  // By game, then by its ending.
};

}  // namespace topboard::swiss
