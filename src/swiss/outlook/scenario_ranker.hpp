#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "swiss/outlook/scenario.hpp"
#include "swiss/setup.hpp"

namespace topboard::swiss {

// Ranks an event with one set of results after another.
class ScenarioRanker {
public:
    virtual ~ScenarioRanker() = default;
    // By player. They last until the next call.
    virtual std::span<const int> rank(const Scenario& scenario) = 0;
};

// Whether the tuned path and its prover can take the event. All others go on the plain path.
bool is_tuned(const Event& drawn, const Setup& setup, const std::vector<PendingGame>& games);

// `drawn` is from with_games_drawn(). The three must outlive the ranker.
std::unique_ptr<ScenarioRanker> ranker_for(const Event& drawn, const Setup& setup,
                                           const std::vector<PendingGame>& games);

// The work of one ranking, in the steps of proof/budget.hpp.
std::int64_t steps_of_ranking(const Event& drawn, const Setup& setup,
                              const std::vector<PendingGame>& games);

}  // namespace topboard::swiss
