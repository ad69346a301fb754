#include "api/swiss/find_game.hpp"

#include <algorithm>
#include <tuple>

#include "api/swiss/prepare.hpp"
#include "core/error.hpp"
#include "swiss/calc/offer.hpp"
#include "swiss/official/find_settings.hpp"
#include "swiss/official/places.hpp"
#include "swiss/scale.hpp"
#include "swiss/tiebreaks/codes.hpp"

namespace topboard::swiss {
namespace {

template <typename Test>
std::ptrdiff_t columns_headed_by(const Event& event, Test test) {
    return std::count_if(event.columns.begin(), event.columns.end(), [&](const Column& column) {
        const Method* method = column.code.empty() ? nullptr : tiebreak_in_file(column.code).method;
        return method != nullptr && test(*method);
    });
}

// The game whose first tie-break heads a column, as OMW does in Magic.
const RuleSet* game_of_headings(const Event& event) {
    for (const RuleSet& game : games()) {
        const auto is_its_own = [&](const Method& method) {
            return method.has(OtherGames) &&
                   parse_tiebreaks(game.usual_list, {}).front().method == &method;
        };
        if (columns_headed_by(event, is_its_own) > 0) return &game;
    }
    return nullptr;
}

// A chess file is never tried as another game, unless a heading is that of one.
bool is_game_in_doubt(const Event& event) {
    if (event.teams || event.is_ranking_only()) return false;
    return event.notes.has("game-not-named") ||
           (event.rules.empty() && columns_headed_by(event, [](const Method& method) {
                                       return method.has(OtherGames);
                                   }) > 0);
}

// The places alone show a game only if it has a scale of its own and orders enough ties rightly:
// on 1-½-0 the games' lists are too much alike.
bool shows_game(const Event& event, const GameFit& fit, const GameFit& as_read) {
    constexpr int fewest_ties = 5;
    if (fit.values_missed < as_read.values_missed) return fit.missed() < as_read.missed();
    return fit.missed() == 0 && fit.gives_places && !as_read.gives_places &&
           event.scoring != Scoring{} &&
           PrintedTies(Crosstable(event, {})).unexplained() >= fewest_ties;
}

GameFit missing_all(const Event& event) {
    GameFit fit;
    for (const Player& player : event.players) {
        fit.points_missed += player.published.points.has_value();
        for (const auto& value : player.published.values) fit.values_missed += value.has_value();
    }
    return fit;
}

// A game decides what the numbers of a result are, so each is tried on its own reading.
std::optional<Event> read_as(const RuleSet& game, const File& file, Options options) {
    options.rules = game.name;
    try {
        Event event = event_in(file, options);
        use_usual_scale(event, game);
        return event;
    } catch (const Error&) {
        return std::nullopt;
    }
}

const RuleSet& take_published_game(Event& event, const RuleSet& as_read, const File& file,
                                   const Options& options) {
    if (!publishes_anything(event) && !event.notes.has("ranking-differs")) return as_read;
    const GameFit first = fit_of(event, as_read);
    // The reader leaves out a ranking whose totals fit no usual scale, as Netrunner's do not.
    const bool left_out = !publishes_anything(event);
    if (!left_out && first.missed() == 0 && (first.gives_places || in_printed_order(event).empty()))
        return as_read;
    const RuleSet* headed = as_read.is_chess() ? nullptr : game_of_headings(event);
    const RuleSet* best = &as_read;
    std::tuple<int, std::ptrdiff_t, bool> best_merit;
    for (const RuleSet& game : games()) {
        if (&game == &as_read) continue;
        std::optional<Event> other = read_as(game, file, options);
        if (!other) continue;
        const GameFit fit = fit_of(*other, game);
        const std::tuple merit{
            -fit.missed(),
            columns_headed_by(*other, [&](const Method& method) { return offers(game, method); }),
            fit.gives_places};
        const bool is_shown = shows_game(*other, fit, left_out ? missing_all(*other) : first) ||
                              (&game == headed && fit.missed() <= first.missed());
        if (!is_shown || (best != &as_read && merit <= best_merit)) continue;
        event = std::move(*other);
        best = &game;
        best_merit = merit;
    }
    if (best != &as_read)
        event.notes.add(Message("game-found",
                                "What the file publishes points to {}, so its rules are used.",
                                best->title)
                            .remedy("If it is another game, name that.")
                            .setting("rules"));
    return *best;
}

}  // namespace

void settle_game(Event& event, const File& file, const Options& options) {
    const Choices choices = choices_of(options);
    if (event.is_ranking_only() && event.rules.empty() && !event.teams)
        if (const RuleSet* game = game_of_headings(event)) event.rules = game->name;
    const RuleSet* rules = &rules_for(event, choices);
    use_usual_scale(event, *rules);
    in_file(file.name, [&] {
        if (choices.rules == nullptr && is_game_in_doubt(event))
            rules = &take_published_game(event, *rules, file, options);
        take_published_settings(event, *rules);
    });
}

}  // namespace topboard::swiss
