#include "swiss/outlook/scenario_ranker.hpp"

#include <algorithm>
#include <utility>

#include "swiss/outlook/replayer.hpp"
#include "swiss/outlook/tuned/ranker.hpp"
#include "swiss/ranking.hpp"

namespace topboard::swiss {
namespace {

class TunedScenarioRanker final : public ScenarioRanker {
public:
    TunedScenarioRanker(const Event& drawn, const Setup& setup,
                        const std::vector<PendingGame>& games)
        : replayer_(drawn, setup, games), ranker_(replayer_.figures()) {}

    std::span<const int> rank(const Scenario& scenario) override {
        replayer_.play_all(scenario);
        ranker_.rank();
        return ranker_.ranks();
    }

private:
    Replayer replayer_;
    tuned::Ranker ranker_;
};

class PlainScenarioRanker final : public ScenarioRanker {
public:
    PlainScenarioRanker(Event drawn, const Setup& setup, const std::vector<PendingGame>& games)
        : event_(std::move(drawn)), setup_(setup), games_(games), entered_(games.size(), -1) {}

    std::span<const int> rank(const Scenario& scenario) override {
        for (std::size_t game = 0; game < games_.size(); ++game)
            if (entered_[game] != scenario[game])
                enter_result(event_, games_[game], games_[game].endings[scenario[game]]);
        entered_ = scenario;
        ranks_ = ranks_under(event_, setup_);
        return ranks_;
    }

private:
    Event event_;
    const Setup& setup_;
    const std::vector<PendingGame>& games_;
    Scenario entered_;
    std::vector<int> ranks_;
};

}  // namespace

bool is_tuned(const Event& drawn, const Setup& setup, const std::vector<PendingGame>& games) {
    return tuned::serves(drawn, setup) &&
           std::all_of(games.begin(), games.end(),
                       [](const PendingGame& game) { return game.form == MatchForm::Plain; });
}

std::unique_ptr<ScenarioRanker> ranker_for(const Event& drawn, const Setup& setup,
                                           const std::vector<PendingGame>& games) {
    if (is_tuned(drawn, setup, games))
        return std::make_unique<TunedScenarioRanker>(drawn, setup, games);
    return std::make_unique<PlainScenarioRanker>(drawn, setup, games);
}

std::int64_t steps_of_ranking(const Event& drawn, const Setup& setup,
                              const std::vector<PendingGame>& games) {
    // These are measured: the plain path works in fractions, and sets its tables up afresh.
    constexpr std::int64_t plain_steps_for_a_round = 20, plain_steps_to_start = 400;
    const std::int64_t rounds =
        std::ssize(drawn.players) * std::int64_t{1 + Crosstable(drawn, setup.scope).rounds()};
    return is_tuned(drawn, setup, games) ? rounds
                                         : plain_steps_to_start + plain_steps_for_a_round * rounds;
}

}  // namespace topboard::swiss
