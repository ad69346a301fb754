// The Swiss commands that take a results file.
#include "api/swiss/files.hpp"

#include "api/saved.hpp"
#include "api/swiss/prepare.hpp"
#include "api/swiss/teams.hpp"
#include "core/error.hpp"
#include "core/names.hpp"
#include "core/text.hpp"
#include "report/swiss/reports.hpp"
#include "swiss/find_player.hpp"

namespace topboard::swiss {
namespace {

report::Report ranking_report(const Standings& standings, const std::vector<PendingGame>& pending,
                              const RankRequest& request) {
    if (asks_for_board_prize(request)) return board_prize_for(standings, pending, request);
    const Event& event = standings.event();
    std::optional<Category> only;
    if (!request.only.empty()) only = category_of(event, request.only, detail_synonyms, "only");
    if (request.teams_by.empty() && request.best)
        fail(Message("no-team-column",
                     "the best scores are those of a team, and no teams are asked for")
                 .remedy("name the column that gives each player's team")
                 .setting("teams_by")
                 .in("best"));
    if (request.teams_by.empty())
        return report::rank_report(standings, pending, request.crosstable, only);

    constexpr int usual_best = 4, most_best = 1000;
    const std::string detail = find_detail(event, request.teams_by, detail_synonyms, "teams_by");
    const int best = within(request.best, usual_best, most_best, "best");
    return report::school_teams_report(standings, pending,
                                       rank_school_teams(standings, detail, best, only), only);
}

}  // namespace

read::EventOptions reading_options(const Options& options) {
    read::EventOptions reading{.event = options.event, .reading = options.reading};
    if (!options.scoring.empty()) reading.scoring = parse_scoring(options.scoring);
    if (!options.rules.empty()) reading.rules = &rule_set_named(options.rules);
    if (!options.match_scoring.empty())
        reading.match_scoring = parse_scoring(options.match_scoring, "match_scoring");
    if (!options.primary.empty())
        reading.primary =
            static_cast<TeamScore>(choose("primary", "a score", options.primary, {"mp", "gp"}));
    reading.players = options.players;
    return reading;
}

Answer rank_event(Event event, const RankRequest& request) {
    const Prepared prepared =
        prepare(std::move(event), request.file, request.options, request.assume);
    const Standings standings(prepared.event, prepared.setup);
    report::Report report = ranking_report(standings, prepared.pending, request);
    report.set("game", "swiss");
    return Answer(std::move(report));
}

Answer run(const RankRequest& asked) {
    const RankRequest request = api::with_saved_event(asked);
    return rank_event(event_in(request.file, request.options), request);
}

Answer run(const ExplainRequest& asked) {
    const ExplainRequest request = api::with_saved_event(asked);
    const Prepared prepared = prepare(event_in(request.file, request.options), request.file,
                                      request.options, request.assume);
    std::vector<PlayerId> players{find_player(prepared.event, request.who, "who")};
    if (!request.rival.empty())
        players.push_back(find_player(prepared.event, request.rival, "rival"));
    if (players.size() == 2 && players[0] == players[1])
        fail(Message("same-player", "both names mean {}", prepared.event.players[players[0]].name)
                 .remedy("give two different {}s", entrant_noun(prepared.event))
                 .in("rival"));
    const Standings standings(prepared.event, prepared.setup);
    return Answer(report::explain_report(standings, prepared.pending, explain(standings, players)));
}

Answer run(const CheckRequest& asked) {
    const CheckRequest request = api::with_saved_event(asked);
    const Event event = changed_event_in(request.file, request.options);
    const Choices choices = choices_of(request.options);
    return in_file(request.file.name, [&] {
        return Answer(report::check_report(event, check_event(event, choices)));
    });
}

}  // namespace topboard::swiss
