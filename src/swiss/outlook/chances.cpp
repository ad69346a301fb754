#include "swiss/outlook/chances.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <span>
#include <utility>

#include "swiss/tiebreaks/rating_tables.hpp"

namespace topboard::swiss {
namespace {

using ByOutcome = std::array<double, 3>;

// In whole percent, and never nothing, since a draw can always happen. A round that is still
// open is left out, so that assuming some of its results does not move the chances of the others.
double share_of_draws(const Event& event, const std::vector<PendingGame>& games) {
    const int rounds = games.empty() ? event.rounds : games.front().round_number - 1;
    double drawn = 0, all = 0;
    for (const Player& player : event.players) {
        for (const Pairing& pairing : std::span(player.rounds).first(rounds)) {
            if (!is_game(pairing.result)) continue;
            if (event.scoring.game_won == Points{}) {
                drawn += pairing.result == Result::Draw ? 1 : 0;
                ++all;
            } else if (const auto& score = pairing.score) {
                drawn += score->drawn;
                all += (score->own + score->other).hundredths / 100.0 + score->drawn;
            }
        }
    }
    return std::clamp(std::round(100 * drawn / std::max(all, 1.0)), 1.0, 99.0) / 100;
}

// White's lead in rating, in the whole game or on one board.
std::optional<int> rating_lead(const Event& event, const PendingGame& game, int part) {
    const auto rating = [&](PlayerId side) {
        if (event.teams && !event.teams->line_ups.empty()) {
            const std::vector<Board>& boards = event.teams->line_ups[side][game.round_number - 1];
            if (part < std::ssize(boards) && boards[part].member != nobody)
                return event.teams->members[boards[part].member].player.rating;
        }
        return event.players[side].rating;
    };
    const int white = rating(game.white), black = rating(game.black);
    return white > 0 && black > 0 ? std::optional(white - black) : std::nullopt;
}

ByOutcome chances_at(int lead, double draw_rate) {
    // The table ends in a certainty, which no game is.
    const double expected = std::clamp(expected_score(lead), 1, 99) / 100.0;
    const double draw =
        std::min(draw_rate * 4 * expected * (1 - expected), 2 * std::min(expected, 1 - expected));
    return {std::max(expected - draw / 2, 0.0), draw, std::max(1 - expected - draw / 2, 0.0)};
}

// The games or boards are independent of each other.
Chances chances_by_parts(const Event& event, const PendingGame& game, const ChanceModel& model) {
    std::map<std::pair<int, int>, double> by_wins_and_losses{{{0, 0}, 1}};
    for (const int part : game.parts) {
        const int lead = model.goes_by_ratings ? rating_lead(event, game, part).value_or(0) : 0;
        const ByOutcome next = chances_at(lead, model.draw_rate);
        for (const auto& [so_far, chance] : std::exchange(by_wins_and_losses, {})) {
            by_wins_and_losses[{so_far.first + 1, so_far.second}] += chance * next[0];
            by_wins_and_losses[so_far] += chance * next[1];
            by_wins_and_losses[{so_far.first, so_far.second + 1}] += chance * next[2];
        }
    }
    Chances chances(game.endings.size());
    for (const auto& [decided, chance] : by_wins_and_losses) {
        const int drawn = static_cast<int>(game.parts.size()) - decided.first - decided.second;
        const Ending ending =
            ending_on(score_after(event, game, {decided.first, drawn, decided.second}));
        chances[std::find(game.endings.begin(), game.endings.end(), ending) -
                game.endings.begin()] += chance;
    }
    return chances;
}

// Against the other endings with its outcome. A win on time is rare, and the middle margin is
// as likely as the narrowest and the widest together.
double weight_of_ending(const PendingGame& game, const Ending& ending) {
    constexpr double win_on_time = 0.1, middle_margin = 2;
    const Ending& usual = game.endings[game.usual_ending(ending.outcome).value_or(0)];
    if (game.form == MatchForm::Margins) return ending == usual ? middle_margin : 1;
    if (game.form != MatchForm::BestOf || ending.outcome == Outcome::Drawn) return 1;
    const bool is_complete = std::max(ending.score->own, ending.score->other) ==
                             std::max(usual.score->own, usual.score->other);
    return is_complete ? 1 : win_on_time;
}

}  // namespace

ChanceModel chance_model(const Event& event, const RuleSet& rules,
                         const std::vector<PendingGame>& games, std::optional<double> draw_rate) {
    ChanceModel model{.is_rate_of_event = !rules.is_chess() && !draw_rate && !event.teams,
                      .goes_by_ratings = rules.is_chess()};
    model.draw_rate =
        model.is_rate_of_event ? share_of_draws(event, games) : draw_rate.value_or(model.draw_rate);
    return model;
}

bool is_rated(const Event& event, const PendingGame& game) {
    if (game.parts.empty()) return rating_lead(event, game, 0).has_value();
    return std::any_of(game.parts.begin(), game.parts.end(),
                       [&](int part) { return rating_lead(event, game, part).has_value(); });
}

Chances chances_of(const Event& event, const PendingGame& game, const ChanceModel& model) {
    if (game.goes_by_parts()) return chances_by_parts(event, game, model);
    const auto lead = model.goes_by_ratings ? rating_lead(event, game, 0) : 0;
    const ByOutcome whole =
        lead ? chances_at(*lead, model.draw_rate) : ByOutcome{1.0 / 3, 1.0 / 3, 1.0 / 3};
    ByOutcome weights{};
    for (const Ending& ending : game.endings)
        weights[static_cast<int>(ending.outcome)] += weight_of_ending(game, ending);
    Chances chances;
    chances.reserve(game.endings.size());
    for (const Ending& ending : game.endings) {
        const int outcome = static_cast<int>(ending.outcome);
        chances.push_back(whole[outcome] * weight_of_ending(game, ending) / weights[outcome]);
    }
    return chances;
}

double chance_of_any(const Chances& chances, const EndingSet& endings) {
    double sum = 0;
    for (std::size_t ending = 0; ending < chances.size(); ++ending)
        if (endings[ending]) sum += chances[ending];
    return sum;
}

}  // namespace topboard::swiss
