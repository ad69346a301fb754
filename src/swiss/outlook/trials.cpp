#include "swiss/outlook/trials.hpp"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <exception>
#include <functional>
#include <thread>

#include "core/error.hpp"
#include "swiss/outlook/dealer.hpp"
#include "swiss/outlook/scenario_ranker.hpp"

namespace topboard::swiss {
namespace {

// How many outcomes an outlook tries.
struct Allowance {
    int samples;
    std::int64_t in_full;
    std::int64_t on_request;
};

// The tuned path tries all the outcomes of 11 games, and on request those of 16.
constexpr int most_chess_games_on_request = 16;
constexpr Allowance tuned_allowance{100'000, 177'147, 43'046'721};

// A second or so of the plain path, or on request some minutes, as a round number.
Allowance plain_allowance(std::int64_t steps_of_one) {
    constexpr std::int64_t steps_in_all = 150'000'000, times_more_on_request = 200;
    int samples = 200;
    for (const int more : {500, 1000, 2000, 5000, 10'000, 20'000, 50'000, 100'000})
        if (more * steps_of_one <= steps_in_all) samples = more;
    const std::int64_t in_full = std::max<std::int64_t>(2 * steps_in_all / steps_of_one, samples);
    return {samples, in_full,
            std::min(in_full * times_more_on_request, tuned_allowance.on_request)};
}

// Any number above `most` stands for all such.
std::int64_t count_outcomes(const std::vector<PendingGame>& games, std::int64_t most) {
    std::int64_t count = 1;
    for (const PendingGame& game : games)
        count = std::min(count * std::ssize(game.endings), most + 1);
    return count;
}

[[noreturn]] void refuse_to_try_all(const Trials& trials, const Allowance& allowance) {
    Message fault =
        trials.is_tuned
            ? Message(
                  "too-many-outcomes",
                  "{} games are pending, and every outcome can be tried only up to the limit of {}",
                  trials.games.size(), most_chess_games_on_request)
            : Message("too-many-outcomes",
                      "the {} pending results have more outcomes than the limit of {} for an event "
                      "of this size",
                      trials.games.size(), allowance.on_request);
    fail(fault.remedy("assume some results, or simulate").in("exact"));
}

// One thread's copy of the event, which it ranks over and over.
class BatchRunner {
public:
    BatchRunner(const Event& drawn, const Setup& setup, const Trials& trials,
                std::span<int> all_ranks)
        : outcomes_(trials.outcomes),
          dealer_(trials),
          ranker_(ranker_for(drawn, setup, trials.games)),
          tally_(trials.tally),
          all_ranks_(all_ranks) {}

    void run(std::int64_t batch) {
        dealer_.start(batch);
        const std::int64_t end = std::min((batch + 1) * outcomes_in_batch, outcomes_);
        for (std::int64_t outcome = batch * outcomes_in_batch; outcome < end; ++outcome) {
            const Weight weight = dealer_.deal(outcome);
            const std::span<const int> ranks = ranker_->rank(dealer_.results());
            tally_.add(outcome, dealer_.results(), ranks, weight);
            if (!all_ranks_.empty())
                std::copy(ranks.begin(), ranks.end(),
                          &all_ranks_[static_cast<std::size_t>(outcome) * ranks.size()]);
        }
    }

    [[nodiscard]] const Tally& tally() const { return tally_; }

private:
    std::int64_t outcomes_;
    Dealer dealer_;
    std::unique_ptr<ScenarioRanker> ranker_;
    Tally tally_;
    std::span<int> all_ranks_;  // Shared by the threads, of which each writes its own batches.
};

int thread_count([[maybe_unused]] int asked, [[maybe_unused]] std::int64_t batches) {
#ifdef __EMSCRIPTEN__
    return 1;
#else
    const int cores = static_cast<int>(std::max(std::thread::hardware_concurrency(), 1U));
    return static_cast<int>(std::min<std::int64_t>(asked > 0 ? asked : cores, batches));
#endif
}

Tally tally_outcomes(const Event& drawn, const Setup& setup, const Trials& trials,
                     std::span<int> all_ranks, const OutlookProgress& progress) {
    const std::int64_t batches = (trials.outcomes + outcomes_in_batch - 1) / outcomes_in_batch;
    const int threads = thread_count(trials.settings.threads, batches);
    std::atomic<std::int64_t> next_batch = 0;
    std::vector<Tally> tallies(threads, trials.tally);
    std::vector<std::exception_ptr> failures(threads);
    const auto work = [&](int thread) {
        try {
            BatchRunner runner(drawn, setup, trials, all_ranks);
            for (std::int64_t batch = next_batch++; batch < batches; batch = next_batch++) {
                if (thread == 0)
                    report_progress(progress, batch * outcomes_in_batch, trials.outcomes);
                runner.run(batch);
            }
            tallies[thread] = runner.tally();
        } catch (...) {
            failures[thread] = std::current_exception();
            next_batch = batches;
        }
    };

    std::vector<std::thread> helpers;
    helpers.reserve(threads);
    try {
        for (int thread = 1; thread < threads; ++thread) helpers.emplace_back(work, thread);
    } catch (const std::system_error&) {
        // The threads that did start take the batches of those that could not.
    }
    work(0);
    for (std::thread& helper : helpers) helper.join();
    for (const std::exception_ptr& failure : failures)
        if (failure) std::rethrow_exception(failure);
    for (int thread = 1; thread < threads; ++thread) tallies.front() += tallies[thread];
    return tallies.front();
}

}  // namespace

void report_progress(const OutlookProgress& progress, std::int64_t done, std::int64_t total) {
    if (progress && !progress(done, total)) fail(Message("cancelled", "the outlook was cancelled"));
}

bool Trials::is_exhaustive() const {
    return exact && std::none_of(games.begin(), games.end(),
                                 std::mem_fn(&PendingGame::has_unlisted_endings));
}

Trials run_trials(const Event& drawn, const Setup& setup, const std::vector<PendingGame>& games,
                  const OutlookSettings& settings, const OutlookProgress& progress) {
    const int players = static_cast<int>(drawn.players.size());
    Trials trials{.settings = settings,
                  .games = games,
                  .tally = Tally(players, games, settings.top, settings.focus),
                  .model = chance_model(drawn, *setup.rules, games, settings.draw_rate),
                  .is_tuned = is_tuned(drawn, setup, games)};
    for (int game = 0; game < std::ssize(games); ++game) {
        trials.chances.push_back(chances_of(drawn, games[game], trials.model));
        if (!trials.own_game && games[game].has(settings.focus.value_or(nobody)))
            trials.own_game = game;
    }

    const Allowance allowance =
        trials.is_tuned ? tuned_allowance : plain_allowance(steps_of_ranking(drawn, setup, games));
    const std::int64_t all = count_outcomes(games, allowance.on_request);
    if (settings.exact && all > allowance.on_request) refuse_to_try_all(trials, allowance);
    trials.exact = settings.exact || all <= settings.most_tried_in_full.value_or(allowance.in_full);
    trials.outcomes = trials.exact ? all : settings.samples.value_or(allowance.samples);
    if (!trials.exact && !trials.is_tuned) trials.evened_game = trials.own_game;

    constexpr std::int64_t most_ranks_kept = 1 << 23;
    if (!trials.is_tuned && trials.is_exhaustive() && all * players <= most_ranks_kept)
        trials.all_ranks.resize(static_cast<std::size_t>(all * players));
    trials.tally = tally_outcomes(drawn, setup, trials, trials.all_ranks, progress);
    return trials;
}

Scenario scenario_numbered(const Trials& trials, std::int64_t outcome) {
    Dealer dealer(trials);
    dealer.start(outcome / outcomes_in_batch);
    for (std::int64_t each = outcome - outcome % outcomes_in_batch; each <= outcome; ++each)
        dealer.deal(each);
    return dealer.results();
}

double effective_samples(const Trials& trials) {
    if (!trials.evened_game) return static_cast<double>(trials.outcomes);
    const std::vector<EndingSet> cases = cases_of(trials.games[*trials.evened_game]);
    double squares = 0;
    for (const EndingSet& each : cases)
        squares += std::pow(chance_of_any(trials.chances[*trials.evened_game], each), 2);
    return static_cast<double>(trials.outcomes) / (squares * static_cast<double>(cases.size()));
}

double margin_of_error(const Trials& trials) {
    return trials.exact ? 0 : 1.96 * std::sqrt(0.25 / effective_samples(trials));
}

}  // namespace topboard::swiss
