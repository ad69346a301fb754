#include "swiss/outlook/prospects.hpp"

#include <algorithm>
#include <cmath>

namespace topboard::swiss {
namespace {

constexpr std::size_t most_key_games = 5;

double share(Weight part, Weight whole) {
    return whole == 0 ? 0 : static_cast<double>(part) / static_cast<double>(whole);
}

// What the points alone prove, with each player's pending games all lost or all won.
class PointsBounds {
public:
    PointsBounds(const Crosstable& drawn, const std::vector<PendingGame>& games) {
        const Scoring& scoring = drawn.scoring();
        for (PlayerId player = 0; player < drawn.players(); ++player)
            least_.push_back(drawn.score(player));
        most_ = least_;
        for (const PendingGame& game : games) {
            const auto bounds = [&](PlayerId player, Result worst, Result best) {
                least_[player] += scoring.of(worst) - scoring.draw;
                most_[player] += scoring.of(best) - scoring.draw;
            };
            const auto& fixed = game.assumed;
            bounds(game.white, fixed ? white_result(*fixed) : Result::Loss,
                   fixed ? white_result(*fixed) : Result::Win);
            bounds(game.black, fixed ? black_result(*fixed) : Result::Loss,
                   fixed ? black_result(*fixed) : Result::Win);
        }
        sorted_least_ = least_;
        sorted_most_ = most_;
        std::sort(sorted_least_.begin(), sorted_least_.end());
        std::sort(sorted_most_.begin(), sorted_most_.end());
    }

    [[nodiscard]] Status status(PlayerId player, int top) const {
        const auto surely_above =
            sorted_least_.end() -
            std::upper_bound(sorted_least_.begin(), sorted_least_.end(), most_[player]);
        // The player is one of these.
        const auto could_reach =
            sorted_most_.end() -
            std::lower_bound(sorted_most_.begin(), sorted_most_.end(), least_[player]);
        return could_reach <= top    ? Status::Safe
               : surely_above >= top ? Status::OutOfReach
                                     : Status::Open;
    }

private:
    std::vector<Points> least_, most_, sorted_least_, sorted_most_;
};

Status status_by_trial(int best, int worst, int top) {
    return worst <= top ? Status::Safe : best > top ? Status::OutOfReach : Status::Open;
}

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

std::vector<Prospect> prospects(const Crosstable& drawn, const Outlook& outlook) {
    const Tally& tally = outlook.tally;
    const PointsBounds bounds(drawn, outlook.games);
    std::vector<Prospect> all;
    for (PlayerId player = 0; player < drawn.players(); ++player) {
        const int best = tally.best[player], worst = tally.worst[player];
        all.push_back({best, worst, share(tally.in_top[player], tally.total),
                       outlook.exact ? status_by_trial(best, worst, tally.top)
                                     : bounds.status(player, tally.top)});
    }
    return all;
}

std::optional<Prospect> prospect_given(const Crosstable& drawn, const Outlook& outlook,
                                       std::size_t game, Outcome result) {
    const Tally& tally = outlook.tally;
    const Tally::Finishes& finishes = tally.by_result[game][static_cast<int>(result)];
    if (finishes.total == 0) return std::nullopt;
    std::vector<PendingGame> games = outlook.games;
    games[game].assumed = result;
    return Prospect{finishes.best, finishes.worst, share(finishes.top, finishes.total),
                    outlook.exact ? status_by_trial(finishes.best, finishes.worst, tally.top)
                                  : PointsBounds(drawn, games).status(*tally.focus, tally.top)};
}

bool key_games_go_by_chance(const Outlook& outlook) {
    constexpr double least_open_chance = 0.002;
    const double chance = share(outlook.tally.in_top[*outlook.tally.focus], outlook.tally.total);
    return chance > least_open_chance && chance < 1 - least_open_chance;
}

std::vector<KeyGame> key_games(const Outlook& outlook) {
    constexpr double least_chance_swing = 0.001, least_place_swing = 0.01;
    constexpr double standard_errors = 4;
    const Tally& tally = outlook.tally;
    const PlayerId focus = *tally.focus;
    const double chance = share(tally.in_top[focus], tally.total);
    const bool by_chance = key_games_go_by_chance(outlook);
    const double variance = by_chance ? chance * (1 - chance) : place_variance(tally);

    std::vector<KeyGame> found;
    for (std::size_t game = 0; game < outlook.games.size(); ++game) {
        if (outlook.games[game].white == focus || outlook.games[game].black == focus) continue;
        const auto& given = tally.by_result[game];
        KeyGame key{game};
        std::vector<std::size_t> seen;
        for (std::size_t result = 0; result < given.size(); ++result) {
            key.top[result] = share(given[result].top, given[result].total);
            key.mean_place[result] = share(given[result].places, given[result].total);
            if (given[result].total > 0) seen.push_back(result);
        }
        const auto worth = [&](std::size_t result) {
            return by_chance ? key.top[result] : -key.mean_place[result];
        };
        const auto [worst, best] = std::minmax_element(
            seen.begin(), seen.end(), [&](auto a, auto b) { return worth(a) < worth(b); });
        key.hope = outcomes[*best];
        key.swing = worth(*best) - worth(*worst);
        const double noise = outlook.exact ? 0
                                           : std::sqrt(variance * (share(1, given[*best].total) +
                                                                   share(1, given[*worst].total)));
        if (key.swing >
            std::max(standard_errors * noise, by_chance ? least_chance_swing : least_place_swing))
            found.push_back(key);
    }
    std::stable_sort(found.begin(), found.end(),
                     [](const KeyGame& a, const KeyGame& b) { return a.swing > b.swing; });
    found.resize(std::min(found.size(), most_key_games));
    return found;
}

double margin_of_error(const Outlook& outlook) {
    return outlook.exact ? 0 : 1.96 * std::sqrt(0.25 / static_cast<double>(outlook.outcomes));
}

}  // namespace topboard::swiss
