#include "report/swiss/preamble.hpp"

#include <algorithm>
#include <array>

#include "core/format.hpp"
#include "core/text.hpp"
#include "report/reading.hpp"
#include "report/swiss/changes.hpp"
#include "report/swiss/official.hpp"
#include "report/swiss/setup_notes.hpp"
#include "report/swiss/wording.hpp"
#include "report/teams/scores.hpp"
#include "swiss/find_player.hpp"
#include "swiss/match_score.hpp"
#include "swiss/tiebreaks/codes.hpp"

namespace topboard::report {
namespace {

using swiss::Origin;

std::string origin_words(Origin origin, const swiss::Event& event) {
    switch (origin) {
        case Origin::Asked: return "as asked";
        case Origin::File: return "as the file says";
        case Origin::Columns: return "found from the table's own columns";
        case Origin::Places: return "found from the file's places";
        case Origin::UsChessTable: return "as this is a US Chess table";
        case Origin::StartDate: return say("by the start date, {}", iso(event.start->day_first));
        case Origin::Pairings: return "as all play all";
        case Origin::Default: break;
    }
    return "the default";
}

}  // namespace

std::string title_of(const swiss::Event& event, std::string_view what) {
    return event.name.empty() ? capitalised(what) : say("{}: {}", event.name, what);
}

std::string what_was_read(const swiss::Event& event, const EventWords& words) {
    const std::string players = words.of_players(std::ssize(event.players));
    if (event.is_ranking_only()) return say("{}, {}, no rounds", event.source, players);
    if (!event.has_round_order) return say("{}, {}", event.source, players);
    const auto paired = swiss::paired_rounds(event);
    const int last = paired.empty() ? 0 : paired.back();
    return say("{}, {}, {}{}", event.source, players, counted(last, "round"),
               event.announced_rounds > last ? say(" of {}", *event.announced_rounds) : "");
}

std::string subject_of(std::string_view what, const swiss::Standings& standings,
                       const std::vector<swiss::PendingGame>& pending) {
    const swiss::Event& event = standings.event();
    const int round = standings.table().last_round_number();
    const bool provisional =
        std::any_of(pending.begin(), pending.end(), [](auto& game) { return !game.assumed; });
    const std::string when = event.is_ranking_only() ? ""
                             : round == 0            ? " before any game"
                             : event.has_round_order ? say(" after round {}", round)
                                                     : "";
    return say("{}{}{}", provisional ? "provisional " : "", what, when);
}

Facts setup_facts(const swiss::Evaluator& evaluator) {
    const swiss::Setup& setup = evaluator.setup();
    const swiss::Event& event = evaluator.table().event();
    const EventWords words = words_of(evaluator);
    std::vector<std::string> order;
    if (setup.points_first()) order.emplace_back(words.points);
    for (const swiss::Tiebreak& tiebreak : setup.tiebreaks) {
        const std::string name = words.of_tiebreak(tiebreak);
        const std::string heading = tiebreak.is_printed() ? event.columns[tiebreak.column].heading
                                                          : code_of(tiebreak.without_rules());
        order.push_back(tiebreak.is_points() ? std::string(words.points)
                        : !tiebreak.method || heading == tiebreak.label
                            ? name
                            : say("{} [{}]", name, heading));
    }

    std::vector<std::string> rules{say("{} ({})", setup.rules->title,
                                       setup.rules_origin == Origin::File && !words.is_chess()
                                           ? "told from the file"
                                           : origin_words(setup.rules_origin, event))};
    if (evaluator.table().round_robin()) rules.emplace_back("round robin");
    if (event.scoring != swiss::Scoring{} && !event.teams)
        rules.push_back(say("scored {}", scale_of(event.scoring)));
    if (!setup.cut_exception) rules.emplace_back("no cut exception");
    Facts facts{{"Read", what_was_read(event, words), "read"}};
    if (!event.is_ranking_only()) facts.push_back({"Rules", join(rules, ", "), "rules"});
    if (!event.is_ranking_only() && !setup.rules->settings.empty())
        facts.push_back({"Settings", settings_in_force(*setup.rules, setup.settings), "settings"});
    add_teams_fact(facts, event);
    facts.push_back({"Order",
                     say("{} ({})", join(order, ", "), origin_words(setup.list_origin, event)),
                     "order"});
    add_changes_fact(facts, event);
    return facts;
}

void describe_file(Report& report, const swiss::Event& event, const swiss::Setup& setup) {
    const EventWords words = words_of(event, *setup.rules);
    report.set("event", event.name);
    report.set("read", what_was_read(event, words));
    describe_game(report, *setup.rules, setup.settings, words);
    report.set("team_event", team_event_data(event));
    report.set("ranking_only", event.is_ranking_only());
    add_reading(report, event.reading);
    report.notes.append(event.notes);
    describe_changes(report, event);
    if (!event.is_ranking_only()) return;
    Message message("ranking-only",
                    "This ranking has no rounds, so its figures are taken as printed, and the "
                    "working behind them needs the crosstable.");
    report.notes.add(
        setup.rules->is_chess()
            ? message.remedy(
                  "On chess-results, open \"Final ranking crosstable\"; elsewhere, look for "
                  "\"Crosstable\" or \"Wall chart\", or ask the arbiter for the TRF file.")
            : message.remedy("Ask the organiser for each round's results."));
}

void describe_setup(Report& report, const swiss::Evaluator& evaluator) {
    const swiss::Setup& setup = evaluator.setup();
    const swiss::Crosstable& table = evaluator.table();
    const swiss::Event& event = table.event();
    List codes, names, printed;
    for (const swiss::Tiebreak& tiebreak : setup.tiebreaks) {
        codes.emplace_back(code_of(tiebreak));
        names.emplace_back(words_of(evaluator).title_of(tiebreak));
        printed.emplace_back(tiebreak.is_printed());
    }
    const auto paired = swiss::paired_rounds(event);
    const bool has_rounds = event.has_round_order && !event.is_ranking_only();
    describe_file(report, event, setup);
    report.set("system", table.round_robin() ? "round-robin" : "swiss");
    report.set("scoring", List{number(event.scoring.win), number(event.scoring.draw),
                               number(event.scoring.loss)});
    report.set("tiebreaks", std::move(codes));
    report.set("tiebreak_names", std::move(names));
    report.set("printed", std::move(printed));
    report.set("round", has_rounds ? Value(table.last_round_number()) : Value());
    report.set("rounds", has_rounds ? Value(paired.empty() ? 0 : paired.back()) : Value());
    note_setup(report.notes, evaluator);
}

void describe_standings(Report& report, const swiss::Standings& standings,
                        const std::vector<swiss::PendingGame>& pending) {
    describe_setup(report, standings.evaluator());
    describe_pending(report, standings.evaluator(), pending);
    warn_of_idle_lots(report.notes, standings);
    describe_places(report, standings);
}

void describe_category(Notes& notes, const swiss::Event& event, const swiss::Category& category) {
    if (std::count(category.members.begin(), category.members.end(), true) == 0)
        notes.warn(
            Message("category-empty", "No {} has {}.", entrant_noun(event), category.in_words));
    warn_of_missing_details(notes, event, category);
}

void warn_of_missing_details(Notes& notes, const swiss::Event& event,
                             const swiss::Category& category) {
    if (category.undecided.empty()) return;
    std::vector<std::string> details;
    for (const std::string& name : category.details)
        details.push_back(lower(swiss::detail_label(name)));
    notes.warn(Message("details-missing",
                       "The file gives no {} for {}, and without it nobody counts as having {}.",
                       listed(details, "or"), some_of(event, category.undecided),
                       category.in_words));
}

void describe_pending(Report& report, const swiss::Evaluator& evaluator,
                      const std::vector<swiss::PendingGame>& pending) {
    const swiss::Crosstable& table = evaluator.table();
    const EventWords words = words_of(evaluator);
    const swiss::Event& event = table.event();
    std::vector<std::string> open;
    List data;
    for (const swiss::PendingGame& game : pending) {
        if (!game.assumed) open.push_back(game_name(event, game));
        data.emplace_back(game_data(event, game));
    }
    report.set("provisional", !open.empty());
    report.set("pending", std::move(data));
    note_assumed(report, event, pending);
    if (open.empty()) return;
    const bool waiting = pending.back().round_number > table.last_round_number();
    constexpr std::size_t most_named = 3;
    const std::string count =
        say("{} {}", words.of_matches(std::ssize(open)), open.size() == 1 ? "is" : "are");
    Message message =
        open.size() <= most_named
            ? Message("provisional", "The standings are provisional: {} pending ({}).", count,
                      join(open, "; "))
            : Message("provisional", "The standings are provisional: {} pending.", count);
    report.notes.warn(
        waiting
            ? message.remedy("A round counts once one of its {} has been played.", words.matches)
            : message.remedy("A pending {} adds nothing to any score or tie-break.", words.match));
}

void note_assumed(Report& report, const swiss::Event& event,
                  const std::vector<swiss::PendingGame>& pending) {
    std::vector<std::string> assumed;
    for (const swiss::PendingGame& game : pending)
        if (game.assumed)
            assumed.push_back(
                say("{} {}", game_name(event, game), ending_text(game, *game.assumed)));
    if (!assumed.empty())
        report.notes.add(Message("results-assumed", "Assumed: {}.", listed(assumed)));
    if (std::any_of(pending.begin(), pending.end(),
                    [](auto& game) { return game.fills_boards && game.assumed; }))
        report.notes.add(Message("boards-assumed",
                                 "A tie-break looks at the boards. An assumed score is made of "
                                 "wins on the highest open boards and draws on the rest."));
}

std::string game_name(const swiss::Event& event, const swiss::PendingGame& game) {
    return say("{} - {}", spoken(event, game.white), spoken(event, game.black));
}

Object game_data(const swiss::Event& event, const swiss::PendingGame& game) {
    Object data{{"round", game.round_number},
                {"white", event.players[game.white].number},
                {"black", event.players[game.black].number},
                {"assumed", game.assumed ? Value(ending_text(game, *game.assumed)) : Value()}};
    if (game.form == swiss::MatchForm::Plain) return data;
    constexpr std::array forms{"", "best-of", "scored-games", "boards", "margins"};
    Object scores{{"form", forms[static_cast<int>(game.form)]}};
    for (const swiss::Outcome outcome : swiss::outcomes) {
        List texts;
        for (const swiss::Ending& ending : game.endings)
            if (ending.outcome == outcome) texts.emplace_back(as_assumed(game, ending));
        scores.push_back({std::string(key_for(white_result(outcome))), std::move(texts)});
    }
    if (game.has_begun) scores.push_back({"so_far", score_text(game.so_far)});
    data.push_back({"scores", std::move(scores)});
    return data;
}

}  // namespace topboard::report
