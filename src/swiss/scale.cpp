#include "swiss/scale.hpp"

#include <algorithm>

#include "core/error.hpp"

namespace topboard::swiss {
namespace {

// 0 where no round has a score.
int most_games_in_a_round(const Event& event, const Scoring& scale) {
    int most = 0;
    for (const Player& player : event.players) {
        for (const Pairing& pairing : player.rounds) {
            if (!pairing.score) continue;
            const MatchScore& score = *pairing.score;
            const int games = ((score.own + score.other).hundredths + 99) / 100 + score.drawn;
            if (score.own < Points{} || scale.win.exact() * games > Points::most_per_round)
                fail(Message("not-games",
                             "under these rules the numbers of a result are games won, and those "
                             "of {} cannot be",
                             player.name)
                         .remedy("name the game that was played, or scores for any game")
                         .setting("rules", "scores")
                         .at(player.line));
            most = std::max(most, games);
        }
    }
    return most;
}

}  // namespace

void use_scale(Event& event, const RuleSet& rules, const Scoring& scale) {
    if (event.teams) {
        event.teams->board_scoring = scale;
        return;
    }
    event.scoring = scale;
    if (rules.numbers != Numbers::ScoredGames) return;
    const int games = most_games_in_a_round(event, scale);
    if (games == 0) return;
    event.scoring = {.win = scale.win * games,
                     .draw = games == 1 ? scale.draw : Points{scale.win.hundredths * games / 2},
                     .loss = scale.loss * games,
                     .pairing_bye = scale.pairing_bye * games,
                     .absence = scale.absence * games,
                     .game_won = scale.win,
                     .game_drawn = scale.draw};
}

void use_usual_scale(Event& event, const RuleSet& rules) {
    if (!event.teams && event.scoring == Scoring{})
        use_scale(event, rules, rules.scale.value_or(Scoring{}));
}

}  // namespace topboard::swiss
