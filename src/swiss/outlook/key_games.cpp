#include "swiss/outlook/key_games.hpp"

#include <algorithm>
#include <cmath>

namespace topboard::swiss {
namespace {

constexpr std::size_t most_key_games = 5;

double place_variance(const Tally& tally) {
    double mean = 0, squares = 0;
    for (std::size_t i = 0; i < tally.by_place.size(); ++i) {
        const double chance = share(tally.by_place[i], tally.total), place = static_cast<double>(i);
        mean += chance * place;
        squares += chance * place * place;
    }
    return std::max(squares - mean * mean, 0.0);
}

}  // namespace

bool key_games_go_by_chance(const Trials& trials) {
    constexpr double least_open_chance = 0.002;
    const double chance = share(trials.tally.in_top[*trials.tally.focus], trials.tally.total);
    return chance > least_open_chance && chance < 1 - least_open_chance;
}

std::vector<KeyGame> key_games(const Trials& trials) {
    constexpr double least_chance_swing = 0.001, least_place_swing = 0.01;
    constexpr double standard_errors = 4;
    const Tally& tally = trials.tally;
    const PlayerId focus = *tally.focus;
    const double chance = share(tally.in_top[focus], tally.total);
    const bool by_chance = key_games_go_by_chance(trials);
    const double variance = by_chance ? chance * (1 - chance) : place_variance(tally);

    std::vector<KeyGame> found;
    for (std::size_t game = 0; game < trials.games.size(); ++game) {
        if (trials.games[game].has(focus)) continue;
        std::array<Tally::Finishes, 3> given;
        for (std::size_t result = 0; result < given.size(); ++result)
            given[result] = tally.given(static_cast<int>(game),
                                        endings_with(trials.games[game], outcomes[result]));
        KeyGame key{game};
        std::vector<std::size_t> seen;
        for (std::size_t result = 0; result < given.size(); ++result) {
            key.top[result] = share(given[result].top, given[result].total);
            key.mean_place[result] = share(given[result].places, given[result].total);
            if (given[result].total > 0) seen.push_back(result);
        }
        if (seen.empty()) continue;
        const auto worth = [&](std::size_t result) {
            return by_chance ? key.top[result] : -key.mean_place[result];
        };
        const auto [worst, best] = std::minmax_element(
            seen.begin(), seen.end(), [&](auto a, auto b) { return worth(a) < worth(b); });
        key.hope = outcomes[*best];
        key.swing = worth(*best) - worth(*worst);
        const double noise = trials.exact ? 0
                                          : std::sqrt(variance *
                                                      (share(tally.total, given[*best].total) +
                                                       share(tally.total, given[*worst].total)) /
                                                      effective_samples(trials));
        if (key.swing >
            std::max(standard_errors * noise, by_chance ? least_chance_swing : least_place_swing))
            found.push_back(key);
    }
    std::stable_sort(found.begin(), found.end(),
                     [](const KeyGame& a, const KeyGame& b) { return a.swing > b.swing; });
    found.resize(std::min(found.size(), most_key_games));
    return found;
}

}  // namespace topboard::swiss
