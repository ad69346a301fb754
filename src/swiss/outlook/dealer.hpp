#pragma once

#include <cstdint>
#include <vector>

#include "swiss/outlook/trials.hpp"

namespace topboard::swiss {

constexpr std::int64_t outcomes_in_batch = 243;

// Deals the outcomes of one batch in turn: every one by its number, or random ones.
class Dealer {
public:
    explicit Dealer(const Trials& trials);

    void start(std::int64_t batch);
    Weight deal(std::int64_t outcome) {
        return trials_.exact ? deal_numbered(outcome) : deal_random();
    }
    [[nodiscard]] const Scenario& results() const { return results_; }

private:
    Weight deal_numbered(std::int64_t outcome);
    Weight deal_random();
    void add_thresholds(const Chances& chances);
    std::uint64_t roll();

    const Trials& trials_;
    // For each game in turn, the 32-bit rolls from which its second and later endings come up.
    std::vector<std::uint64_t> thresholds_;
    std::size_t thresholds_of_game_ = 0;
    std::vector<Weight> weights_;  // By ending of Trials::evened_game.
    std::uint64_t state_ = 0;
    Scenario results_;
};

}  // namespace topboard::swiss
