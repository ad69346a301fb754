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
    const int games =
        rules.numbers == Numbers::ScoredGames
            ? std::max(games_in_a_round(event.scoring), most_games_in_a_round(event, scale))
            : 0;
    event.scoring = games == 0 ? scale : scale_of_round(scale, games);
}

Scoring scale_of_round(const Scoring& game, int games) {
    return {.win = game.win * games,
            .draw = games == 1 ? game.draw : Points{game.win.hundredths * games / 2},
            .loss = game.loss * games,
            .pairing_bye = game.pairing_bye * games,
            .absence = game.absence * games,
            .game_won = game.win,
            .game_drawn = game.draw};
}

int games_in_a_round(const Scoring& scoring) {
    return scoring.game_won > Points{} ? scoring.win.hundredths / scoring.game_won.hundredths : 0;
}

void use_usual_scale(Event& event, const RuleSet& rules) {
    if (!event.teams && event.scoring == Scoring{})
        use_scale(event, rules, rules.scale.value_or(Scoring{}));
}

}  // namespace topboard::swiss
