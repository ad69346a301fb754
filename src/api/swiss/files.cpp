// The Swiss commands that take a results file.
#include "api/swiss/files.hpp"

#include "core/error.hpp"
#include "core/names.hpp"
#include "read/read.hpp"
#include "report/swiss/reports.hpp"
#include "swiss/tiebreaks/codes.hpp"

namespace topboard::swiss {
namespace {

Choices choices_of(const Options& options) {
    Choices choices{.round = options.round, .cut_exception = !options.no_cut_exception};
    if (!options.rules.empty()) choices.rules = &rule_set_named(options.rules);
    if (!options.tiebreaks.empty())
        choices.tiebreaks = parse_tiebreaks(options.tiebreaks, "tiebreaks");
    if (!options.system.empty())
        choices.system = static_cast<System>(
            choose("system", "a system", options.system, {"swiss", "round-robin"}));
    return choices;
}

// An event as the user asked to see it, with any assumed results entered.
struct Prepared {
    Event event;
    Choices choices;
    Setup setup;
    std::vector<PendingGame> pending;
};

Prepared prepare(Event event, const File& file, const Options& options,
                 const std::vector<std::string>& assumptions) {
    const Choices choices = choices_of(options);
    // Published columns are matched on the file's own scale and results, before either is changed.
    Setup setup = in_file(file.name, [&] { return choose_setup(event, choices); });
    if (const auto scoring = reading_options(options).scoring) event.scoring = *scoring;
    auto pending = pending_games(event, choices.round);
    assume(pending, event, assumptions);
    for (const PendingGame& game : pending)
        if (game.assumed) enter_result(event, game, *game.assumed);
    return {std::move(event), choices, std::move(setup), std::move(pending)};
}

Event event_in(const File& file, const Options& options) {
    return read::read_event(file, options.encoding, reading_options(options));
}

}  // namespace

read::EventOptions reading_options(const Options& options) {
    read::EventOptions reading{.event = options.event};
    if (!options.scoring.empty()) reading.scoring = parse_scoring(options.scoring);
    return reading;
}

Answer rank_event(Event event, const RankRequest& request) {
    const Prepared prepared =
        prepare(std::move(event), request.file, request.options, request.assume);
    const Standings standings(prepared.event, prepared.setup);
    report::Report report = report::rank_report(standings, prepared.pending, request.crosstable);
    report.set("game", "swiss");
    return Answer(std::move(report));
}

Answer run(const RankRequest& request) {
    return rank_event(event_in(request.file, request.options), request);
}

}  // namespace topboard::swiss
