#include "swiss/outlook/trials.hpp"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <exception>
#include <thread>

#include "core/error.hpp"
#include "swiss/outlook/tuned/ranker.hpp"

namespace topboard::swiss {
namespace {

constexpr std::int64_t outcomes_in_batch = 243;

// The weight of certainty when every outcome is tried. Times the lowest place, it fits in 64 bits.
constexpr double whole_weight = 0x1p46;
static_assert(limits::players < 1 << 17);

// SplitMix64 (Steele, Lea and Flood, 2014). Unlike the standard library's engines it costs nothing
// to seed, so each batch has a stream of its own, whichever thread runs it.
class Dice {
public:
    Dice(int seed, std::int64_t batch)
        : state_(static_cast<std::uint64_t>(seed) << 32 ^ static_cast<std::uint64_t>(batch)) {
        state_ = next();
    }
    std::uint64_t next() {
        std::uint64_t mixed = state_ += 0x9E3779B97F4A7C15;
        mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9;
        mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB;
        return mixed ^ mixed >> 31;
    }

private:
    std::uint64_t state_;
};

// Deals the outcomes of one batch in turn: every one by its number, or random ones.
class Dealer {
public:
    explicit Dealer(const Trials& trials) : trials_(trials), results_(trials.games.size()) {
        const auto of_roll = [](double chance) {
            return static_cast<std::uint64_t>(chance * 0x1p32);
        };
        for (const Chances& chances : trials.chances)
            odds_.push_back({of_roll(chances[0]), of_roll(1 - chances[2])});
    }

    void start(std::int64_t batch) { dice_ = Dice(trials_.settings.seed, batch); }
    Weight deal(std::int64_t outcome) {
        return trials_.exact ? deal_numbered(outcome) : deal_random();
    }
    [[nodiscard]] const Scenario& results() const { return results_; }

private:
    struct Odds {
        std::uint64_t draw_from, loss_from;  // Of a 32-bit roll.
    };

    // The digits of `outcome` in base 3 are the results.
    Weight deal_numbered(std::int64_t outcome) {
        double weight = whole_weight;
        for (std::size_t game = 0; game < results_.size(); ++game, outcome /= 3) {
            results_[game] = outcomes[outcome % 3];
            weight *= trials_.chances[game][outcome % 3];
        }
        return static_cast<Weight>(std::llround(weight));
    }

    Weight deal_random() {
        for (std::size_t game = 0; game < results_.size(); ++game) {
            const std::uint64_t roll = dice_.next() >> 32;
            results_[game] = static_cast<Outcome>((roll >= odds_[game].draw_from) +
                                                  (roll >= odds_[game].loss_from));
        }
        return 1;
    }

    const Trials& trials_;
    std::vector<Odds> odds_;
    Dice dice_{0, 0};
    Scenario results_;
};

// One thread's copy of the event, which it replays and ranks over and over.
class BatchRunner {
public:
    BatchRunner(const Event& drawn, const Setup& setup, const Trials& trials)
        : outcomes_(trials.outcomes),
          dealer_(trials),
          replayer_(drawn, setup, trials.games),
          ranker_(replayer_.figures()),
          tally_(trials.tally) {}

    void run(std::int64_t batch) {
        dealer_.start(batch);
        const std::int64_t end = std::min((batch + 1) * outcomes_in_batch, outcomes_);
        for (std::int64_t outcome = batch * outcomes_in_batch; outcome < end; ++outcome) {
            const Weight weight = dealer_.deal(outcome);
            replayer_.play_all(dealer_.results());
            ranker_.rank();
            tally_.add(outcome, dealer_.results(), ranker_.ranks(), weight);
        }
    }

    [[nodiscard]] const Tally& tally() const { return tally_; }

private:
    std::int64_t outcomes_;
    Dealer dealer_;
    Replayer replayer_;
    tuned::Ranker ranker_;
    Tally tally_;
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
                     const OutlookProgress& progress) {
    const std::int64_t batches = (trials.outcomes + outcomes_in_batch - 1) / outcomes_in_batch;
    const int threads = thread_count(trials.settings.threads, batches);
    std::atomic<std::int64_t> next_batch = 0;
    std::vector<Tally> tallies(threads, trials.tally);
    std::vector<std::exception_ptr> failures(threads);
    const auto work = [&](int thread) {
        try {
            BatchRunner runner(drawn, setup, trials);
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

Trials run_trials(const Event& drawn, const Setup& setup, const std::vector<PendingGame>& games,
                  const OutlookSettings& settings, const OutlookProgress& progress) {
    const int count = static_cast<int>(games.size());
    if (settings.exact && count > most_games_on_request)
        fail(Message(
                 "too-many-outcomes",
                 "{} games are pending, and every outcome can be tried only up to the limit of {}",
                 count, most_games_on_request)
                 .remedy("assume some results, or simulate")
                 .in("exact"));
    const bool exact = settings.exact || count <= settings.most_games_tried_in_full;
    Trials trials{
        settings,
        games,
        {},
        exact,
        exact ? 1 : settings.samples,
        Tally(static_cast<int>(drawn.players.size()), games.size(), settings.top, settings.focus)};
    for (const PendingGame& game : games) {
        trials.chances.push_back(chances_of(drawn, game, settings.draw_rate));
        if (exact) trials.outcomes *= 3;
    }
    trials.tally = tally_outcomes(drawn, setup, trials, progress);
    return trials;
}

Scenario scenario_numbered(const Trials& trials, std::int64_t outcome) {
    Dealer dealer(trials);
    dealer.start(outcome / outcomes_in_batch);
    for (std::int64_t each = outcome - outcome % outcomes_in_batch; each <= outcome; ++each)
        dealer.deal(each);
    return dealer.results();
}

double margin_of_error(const Trials& trials) {
    return trials.exact ? 0 : 1.96 * std::sqrt(0.25 / static_cast<double>(trials.outcomes));
}

}  // namespace topboard::swiss
