#include "swiss/outlook/scenario.hpp"

#include <algorithm>

namespace topboard::swiss {

int first_in(const EndingSet& set) {
    int ending = 0;
    while (!set.test(ending)) ++ending;
    return ending;
}

EndingSet only_ending(int ending) { return EndingSet().set(ending); }

EndingSet all_endings(const PendingGame& game) {
    return ~EndingSet() >> (most_endings - game.endings.size());
}

EndingSet endings_with(const PendingGame& game, Outcome outcome) {
    EndingSet set;
    for (std::size_t ending = 0; ending < game.endings.size(); ++ending)
        set[ending] = game.endings[ending].outcome == outcome;
    return set;
}

bool is_told_by_score(const PendingGame& game) {
    return game.form == MatchForm::Boards ||
           (game.form == MatchForm::ScoredGames && game.parts.size() > 1);
}

std::vector<EndingSet> cases_of(const PendingGame& game) {
    const bool by_score = is_told_by_score(game);
    std::vector<EndingSet> cases(by_score ? game.endings.size() : outcomes.size());
    for (int index = 0; index < std::ssize(cases); ++index)
        cases[index] = by_score ? only_ending(index) : endings_with(game, outcomes[index]);
    return cases;
}

EndingSet agreed_draws(const PendingGame& game) {
    return game.form == MatchForm::ScoredGames ? only_ending(drawn_ending(game))
                                               : endings_with(game, Outcome::Drawn);
}

bool has_one_game(const std::vector<PendingGame>& games, PlayerId player) {
    return std::count_if(games.begin(), games.end(),
                         [&](const PendingGame& game) { return game.has(player); }) == 1;
}

int drawn_ending(const PendingGame& game) { return game.usual_ending(Outcome::Drawn).value_or(0); }

Event with_games_drawn(Event event, const std::vector<PendingGame>& games) {
    for (const PendingGame& game : games)
        enter_result(event, game, game.endings[drawn_ending(game)]);
    return event;
}

}  // namespace topboard::swiss
