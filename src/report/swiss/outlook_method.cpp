#include "report/swiss/outlook_method.hpp"

#include <algorithm>

#include "core/format.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"

namespace topboard::report {
namespace {

using swiss::MatchForm;

std::string with_thousands(std::int64_t count) {
    std::string text = std::to_string(count);
    for (auto at = std::ssize(text) - 3; at > 0; at -= 3) text.insert(at, ",");
    return text;
}

std::string scores_with(const swiss::PendingGame& game, swiss::Outcome outcome) {
    std::vector<std::string> texts;
    for (const swiss::Ending& ending : game.endings)
        if (ending.outcome == outcome) texts.push_back(ending_text(game, ending));
    return listed(texts, "or");
}

std::string endings_tried(const OutlookFacts& facts) {
    const swiss::PendingGame& game = facts.trials.games.front();
    const std::string wins = scores_with(game, swiss::Outcome::WhiteWins),
                      draws = scores_with(game, swiss::Outcome::Drawn);
    if (game.form == MatchForm::Boards) return "ending on any score that its boards still allow";
    if (game.form == MatchForm::Plain || wins.empty()) return "a win, a draw or a loss";
    return say("won {} by either side, or drawn {}", wins, draws);
}

std::string beyond_the_endings(const OutlookFacts& facts) {
    const swiss::PendingGame& game = facts.trials.games.front();
    if (game.fills_boards)
        return "A tie-break looks at the boards: the wins are put on the highest open boards and "
               "the rest are drawn. What is called safe, out of reach or enough holds however the "
               "boards fall.";
    if (game.form == MatchForm::Margins)
        return "Those margins are assumed: they are the middle, the narrowest and the widest so "
               "far. "
               "The chances rest on them. What is called safe, out of reach, enough, best or worst "
               "holds for any margin.";
    if (game.form != MatchForm::BestOf) return {};
    return say("An intentional draw is {}. Any other score counts only if you assume it.",
               ending_text(game, game.endings[drawn_ending(game)]));
}

}  // namespace

std::string outlook_method(const OutlookFacts& facts) {
    const swiss::Trials& trials = facts.trials;
    const std::string games =
        counted(std::ssize(trials.games), say("pending {}", facts.words.match),
                say("pending {}", facts.words.matches));
    if (trials.games.empty()) return "exact: there is one outcome";
    if (trials.exact)
        return say("exact: all {} outcomes of {}{}", with_thousands(trials.outcomes), games,
                   trials.is_exhaustive() ? "" : ", with the scores that are tried");
    return say(
        "simulated: {} outcomes of {} (seed {}); the margin of error is {} percentage points "
        "at most, 19 times in 20{}",
        with_thousands(trials.outcomes), games, trials.settings.seed,
        decimal(millionths(margin_of_error(trials)) * 100, 2),
        trials.evened_game ? ", and wider for the chance after one result" : "");
}

std::string outlook_model(const OutlookFacts& facts) {
    const auto& games = facts.trials.games;
    const swiss::ChanceModel& model = facts.trials.model;
    const std::string rate = decimal(millionths(model.draw_rate) * 100);
    const bool by_parts = !games.empty() && games.front().goes_by_parts();
    const std::string_view each = !by_parts           ? ""
                                  : facts.event.teams ? " on each board"
                                                      : " in each game";
    const auto unrated = std::count_if(games.begin(), games.end(),
                                       [&](auto& game) { return !is_rated(facts.event, game); });
    const bool has_no_ratings = unrated > 0 && unrated == std::ssize(games);
    if (!model.goes_by_ratings || (by_parts && has_no_ratings))
        return say("even chances{}, with a draw rate of {} %{}", each, rate,
                   model.is_rate_of_event ? ", going by the event so far" : "");
    if (has_no_ratings)
        return "equal chances of a win, a draw and a loss, as there are no ratings to go by";
    return say(
        "FIDE's expected score from the ratings{}, with a draw rate of {} % between equals{}", each,
        rate,
        unrated == 0 ? ""
                     : say("; equal chances in the {} with an unrated {}",
                           facts.words.of_matches(unrated), facts.words.player));
}

Message results_tried(const OutlookFacts& facts) {
    const std::string beyond = beyond_the_endings(facts);
    return Message("outcomes-considered",
                   "Each pending {} is taken as {}; forfeits are left out. {}A shared place counts "
                   "as its best rank.",
                   facts.words.match, endings_tried(facts), beyond.empty() ? "" : beyond + " ");
}

}  // namespace topboard::report
