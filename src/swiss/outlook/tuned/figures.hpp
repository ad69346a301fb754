#pragma once

#include <deque>
#include <optional>
#include <span>
#include <vector>

#include "swiss/evaluator.hpp"
#include "swiss/outlook/tuned/quick_buchholz.hpp"

// The outlook ranks millions of outcomes, so for individual chess it has a path of its own, in
// whole numbers. The plain rules define every value, and the tests compare the two.
namespace topboard::swiss::tuned {

bool serves(const Event& event, const Setup& setup);

// A tie-break's values while games are replayed. Buchholz and Sonneborn-Berger are worked out here.
// Every other value comes from its plain rule, and is remembered where that is safe.
class Figures {
public:
    Figures(const Event& event, Setup setup);

    [[nodiscard]] const Evaluator& evaluator() const { return evaluator_; }
    [[nodiscard]] const Slots& slots(std::size_t index) const { return *criteria_[index].slots; }

    // Each game is named once, before any figure is asked for, by one of its players.
    void will_replay(PlayerId player, int round);
    // Scores follow at once. Call refresh() before asking for a figure that opponents can change.
    void replay(PlayerId player, int round, Result own, Result opposite) {
        evaluator_.replay(player, round, own, opposite);
    }
    void refresh();

    // Not for direct encounter, nor for a dropped tie-break.
    Figure figure(std::size_t index, PlayerId player);
    void figures(std::size_t index, std::span<const PlayerId> players, Figure* figures);

private:
    struct Criterion {
        const Slots* slots = nullptr;
        std::optional<QuickBuchholz> quick{};
        // For one that only a player's own results change: by player, then by those results.
        std::vector<std::vector<std::optional<Figure>>> known{};
    };

    template <bool Weighted>
    void sums_of_scores(std::size_t index, std::span<const PlayerId> players,
                        Figure* figures) const;
    Figure remembered(std::size_t index, PlayerId player);
    [[nodiscard]] Figure from_plain_rule(std::size_t index, PlayerId player) const;

    Evaluator evaluator_;
    std::deque<Slots> slots_;
    std::vector<Criterion> criteria_;
    std::vector<std::vector<int>> replayed_rounds_;  // By player.
    bool has_inner_ = false;
};

}  // namespace topboard::swiss::tuned
