#include "swiss/outlook/dealer.hpp"

#include <algorithm>
#include <cmath>

namespace topboard::swiss {
namespace {

// The weight of certainty when every outcome is tried. Times the lowest place, it fits in 64 bits.
constexpr double whole_weight = 0x1p46;
static_assert(limits::players < 1 << 17);

// That of an average sample where samples differ in weight. Times their limit, it is below that.
constexpr double weight_of_sample = 0x1p16;

constexpr std::uint64_t beyond_any_roll = std::uint64_t{1} << 32;

}  // namespace

Dealer::Dealer(const Trials& trials) : trials_(trials), results_(trials.games.size()) {
    for (const Chances& chances : trials.chances)
        thresholds_of_game_ = std::max(thresholds_of_game_, chances.size() - 1);
    for (int game = 0; game < std::ssize(trials.games); ++game) {
        Chances chances = trials.chances[game];
        if (game == trials.evened_game) {
            const std::vector<EndingSet> cases = cases_of(trials.games[game]);
            weights_.resize(chances.size());
            for (const EndingSet& each : cases) {
                const double scale =
                    chance_of_any(trials.chances[game], each) * static_cast<double>(cases.size());
                const double evenly = 1.0 / static_cast<double>(cases.size() * each.count());
                for (std::size_t ending = 0; ending < chances.size(); ++ending) {
                    if (!each[ending]) continue;
                    chances[ending] = scale > 0 ? chances[ending] / scale : evenly;
                    weights_[ending] = static_cast<Weight>(std::ceil(scale * weight_of_sample));
                }
            }
        }
        add_thresholds(chances);
    }
}

void Dealer::add_thresholds(const Chances& chances) {
    double below = 0;
    for (std::size_t ending = 1; ending <= thresholds_of_game_; ++ending) {
        if (ending >= chances.size()) {
            thresholds_.push_back(beyond_any_roll);
            continue;
        }
        below = ending + 1 < chances.size() ? below + chances[ending - 1] : 1 - chances.back();
        thresholds_.push_back(static_cast<std::uint64_t>(std::max(below, 0.0) * 0x1p32));
    }
}

// SplitMix64 (Steele, Lea and Flood, 2014). Unlike the standard library's engines it costs nothing
// to seed, so each batch has a stream of its own, whichever thread runs it.
std::uint64_t Dealer::roll() {
    std::uint64_t mixed = state_ += 0x9E3779B97F4A7C15;
    mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9;
    mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB;
    return mixed ^ mixed >> 31;
}

void Dealer::start(std::int64_t batch) {
    state_ =
        static_cast<std::uint64_t>(trials_.settings.seed) << 32 ^ static_cast<std::uint64_t>(batch);
    state_ = roll();
}

// The digits of `outcome` are the results, each in the base of its game's number of endings.
Weight Dealer::deal_numbered(std::int64_t outcome) {
    double weight = whole_weight;
    auto digits = static_cast<std::uint32_t>(outcome);
    for (std::size_t game = 0; game < results_.size(); ++game) {
        const Chances& chances = trials_.chances[game];
        const auto base = static_cast<std::uint32_t>(chances.size());
        results_[game] = static_cast<int>(digits % base);
        weight *= chances[digits % base];
        digits /= base;
    }
    return static_cast<Weight>(std::llround(weight));
}

Weight Dealer::deal_random() {
    const std::uint64_t* threshold = thresholds_.data();
    const std::size_t count = thresholds_of_game_;
    for (int& result : results_) {
        const std::uint64_t rolled = roll() >> 32;
        if (count == 2) {
            result = (rolled >= threshold[0]) + (rolled >= threshold[1]);  // Chess, with no loop.
        } else {
            result = static_cast<int>(std::count_if(
                threshold, threshold + count, [&](std::uint64_t from) { return rolled >= from; }));
        }
        threshold += count;
    }
    return trials_.evened_game ? weights_[results_[*trials_.evened_game]] : 1;
}

}  // namespace topboard::swiss
