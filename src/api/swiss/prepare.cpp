#include "api/swiss/prepare.hpp"

#include "api/swiss/files.hpp"
#include "api/swiss/find_game.hpp"
#include "api/swiss/teams.hpp"
#include "core/error.hpp"
#include "core/names.hpp"
#include "core/text.hpp"
#include "read/read.hpp"
#include "read/reading/roles.hpp"
#include "read/swiss/games/gaps.hpp"
#include "swiss/changes.hpp"
#include "swiss/official/official_setup.hpp"
#include "swiss/official/places.hpp"
#include "swiss/scale.hpp"
#include "swiss/teams/published.hpp"
#include "swiss/tiebreaks/codes.hpp"

namespace topboard::swiss {
namespace {

// What makes the file's players and places the real ones comes before its figures are looked at.
void settle_players(Event& event, const Options& options) {
    check_team_options(event, options);
    take_rows_as_places(event);
    follow_published_scores(event);
    for (const std::string& text : options.merge)
        if (!trim(text).empty()) merge_players(event, text);
    if (event.changes.empty() || !event.notes.has("absences")) return;
    // What the reader said of missing rounds was true of the players before they were merged.
    for (const char* code : {"absences", "may-be-one-player", "rounds-not-held"})
        event.notes.drop(code);
    read::note_gaps(event);
}

void settle_results(Event& event, const Options& options) {
    const RuleSet& rules = rules_for(event, choices_of(options));
    if (event.teams)
        settle_team_scores(event, options);
    else if (const auto scoring = reading_options(options).scoring)
        use_scale(event, rules, *scoring);
    for (const std::string& text : options.correct)
        if (!trim(text).empty()) correct_result(event, text, rules);
}

void settle_ties(Event& event, const Options& options) {
    if (options.play_off.empty() && options.lots.empty()) return;
    if (options.round && *options.round < Crosstable(event, {}).last_round_number()) {
        event.notes.add(Message("ties-decided-later",
                                "Play-offs and lots come after the last round, so they do not "
                                "count here."));
        return;
    }
    const Scope scope{.rounds_halves_down =
                          choose_setup(event, choices_of(options)).scope.rounds_halves_down};
    if (!options.play_off.empty()) event.notes.drop("play-off-found");
    for (const std::string& text : options.play_off)
        if (!trim(text).empty()) decide_tie(event, Change::Kind::PlayOff, text, scope);
    for (const std::string& text : options.lots)
        if (!trim(text).empty()) decide_tie(event, Change::Kind::Lots, text, scope);
}

}  // namespace

Event event_in(const File& file, const Options& options) {
    return read::read_event(file, options.encoding, reading_options(options));
}

Choices choices_of(const Options& options) {
    Choices choices{.round = options.round,
                    .cut_exception = !options.no_cut_exception,
                    .settings = options.setting};
    if (!options.rules.empty()) choices.rules = &rule_set_named(options.rules);
    if (!options.tiebreaks.empty())
        choices.tiebreaks = parse_tiebreaks(options.tiebreaks, "tiebreaks");
    if (!options.system.empty())
        choices.system = static_cast<System>(
            choose("system", "a system", options.system, {"swiss", "round-robin"}));
    return choices;
}

Prepared prepare(Event event, const File& file, Options options,
                 const std::vector<std::string>& assumptions) {
    carry_board_corrections(event, file, options);
    const Choices choices = choices_of(options);
    settle_game(event, file, options);
    settle_players(event, options);
    // Published columns are matched on the file's own scale and results, before either is changed.
    Setup setup = in_file(file.name, [&] { return official_setup(event, choices); });
    settle_results(event, options);
    if (event.teams && !options.primary.empty()) swap_secondary(setup, *event.teams);
    auto pending = pending_games(event, setup);
    assume(pending, event, setup, assumptions);
    for (const PendingGame& game : pending) {
        if (!game.assumed) continue;
        enter_result(event, game, *game.assumed);
        setup = without_printed_figures(std::move(setup));
    }
    settle_ties(event, options);
    return {std::move(event), std::move(setup), std::move(pending)};
}

Event changed_event_in(const File& file, Options options) {
    Event event = event_in(file, options);
    carry_board_corrections(event, file, options);
    settle_game(event, file, options);
    settle_players(event, options);
    settle_results(event, options);
    settle_ties(event, options);
    return event;
}

std::vector<std::string> detail_synonyms(std::string_view heading) {
    std::vector<std::string> names;
    for (const read::Role role : read::roles_named(heading, read::Game::Swiss))
        names.emplace_back(name_of(role));
    return names;
}

int within(const std::optional<int>& value, int usual, int most, std::string_view field) {
    if (value && (*value < 1 || *value > most))
        fail(Message("out-of-range", "{} is out of range", *value)
                 .remedy("give a number from 1 to the limit of {}", most)
                 .in(field));
    return value.value_or(usual);
}

}  // namespace topboard::swiss
