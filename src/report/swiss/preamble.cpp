#include "report/swiss/preamble.hpp"

#include <algorithm>
#include <map>

#include "core/format.hpp"
#include "core/text.hpp"
#include "report/swiss/wording.hpp"
#include "swiss/tiebreaks/codes.hpp"

namespace topboard::report {
namespace {

using swiss::Origin;

std::string origin_words(Origin origin, const swiss::Event& event) {
    switch (origin) {
        case Origin::Asked: return "as asked";
        case Origin::File: return "as the file says";
        case Origin::Columns: return "found from the table's own columns";
        case Origin::UsChessTable: return "as this is a US Chess table";
        case Origin::StartDate: return say("by the start date, {}", iso(event.start->day_first));
        case Origin::Pairings: return "as all play all";
        case Origin::Default: break;
    }
    return "the default";
}

template <typename Test>
bool any_tiebreak(const swiss::Evaluator& evaluator, Test test) {
    for (std::size_t i = 0; i < evaluator.size(); ++i)
        if (evaluator.missing(i).empty() && test(evaluator.tiebreak(i))) return true;
    return false;
}

template <typename Test>
std::vector<std::string> names_where(const swiss::Crosstable& table, Test test) {
    std::vector<std::string> names;
    for (swiss::PlayerId player = 0; player < table.players(); ++player)
        if (test(player)) names.push_back(spoken(table.event().players[player]));
    return names;
}

void warn_of_dropped(Notes& notes, const swiss::Evaluator& evaluator) {
    std::map<std::string_view, std::vector<std::string>> by_cause;
    for (std::size_t i = 0; i < evaluator.size(); ++i) {
        const swiss::Tiebreak& tiebreak = evaluator.tiebreak(i);
        if (evaluator.missing(i).empty()) continue;
        by_cause[evaluator.missing(i)].push_back(
            tiebreak.method ? say("{} ({})", code_of(tiebreak), tiebreak.method->name)
                            : say("the tie-break {}", quote(name_of(tiebreak))));
    }
    if (by_cause.empty()) return;
    std::vector<std::string> parts;
    parts.reserve(by_cause.size());
    for (const auto& [cause, names] : by_cause)
        parts.push_back(say("{} {} left out, because {}.", capitalised(listed(names)),
                            names.size() == 1 ? "is" : "are", cause));
    const Origin origin = evaluator.setup().list_origin;
    if (origin == Origin::File || origin == Origin::Columns)
        parts.emplace_back("So this order can differ from the official one.");
    notes.warn(sentences(parts));
}

void note_list(Notes& notes, const swiss::Evaluator& evaluator) {
    const swiss::Setup& setup = evaluator.setup();
    const swiss::Event& event = evaluator.table().event();
    std::vector<std::string> codes, swiss_only, borrowed;
    for (std::size_t i = 0; i < evaluator.size(); ++i) {
        const swiss::Tiebreak& tiebreak = evaluator.tiebreak(i);
        const std::string code = code_of(tiebreak);
        if (tiebreak.method) codes.push_back(code);
        if (tiebreak.has(swiss::SwissOnly) && evaluator.table().round_robin())
            swiss_only.push_back(code);
        if (tiebreak.has(swiss::ValuesUnplayed) && !tiebreak.rules &&
            &tiebreak.rules_in(*setup.rules) != setup.rules)
            borrowed.push_back(code);
    }
    if (!swiss_only.empty())
        notes.warn(
            say("{} must not be used in a round robin (article 8): everyone meets the same "
                "opponents. It is worked out here from real scores.",
                listed(swiss_only)));
    if (!borrowed.empty())
        notes.add(say("For {}, unplayed rounds are valued as US Chess does.", listed(borrowed)));
    if (setup.list_origin == Origin::Columns)
        notes.add(
            say("The table does not name all its tie-breaks. Its columns fit {} under {}, so those "
                "are used.",
                listed(codes), setup.rules->name));
    else if (setup.rules_origin == Origin::Columns)
        notes.add(say("The table's columns fit {}, so those rules are used.", setup.rules->name));
    if (!event.announced_rounds && any_tiebreak(evaluator, [](auto& t) { return t.fore; }))
        notes.add(
            say("The file does not say how many rounds there are, so Fore Buchholz takes round {} "
                "as the last.",
                final_round(event)));
}

void note_assumptions(Notes& notes, const swiss::Evaluator& evaluator) {
    const swiss::Setup& setup = evaluator.setup();
    const swiss::Crosstable& table = evaluator.table();
    const swiss::Event& event = table.event();
    if (setup.rules_origin == Origin::StartDate &&
        &swiss::rule_set_on(event.start->month_first) != setup.rules)
        notes.warn(say("The start date was read as {}. If it means {}, choose the rules {}.",
                       iso(event.start->day_first), iso(event.start->month_first),
                       swiss::rule_set_on(event.start->month_first).name));
    if (setup.system_origin == Origin::Pairings)
        notes.add("Every two players meet equally often, so this is ranked as a round robin.");

    const auto unnamed = names_where(table, [&](swiss::PlayerId player) {
        return std::any_of(table.row(player).begin(), table.row(player).end(), [](auto& entry) {
            return is_forfeit(entry.result) && entry.opponent == swiss::nobody;
        });
    });
    if (!unnamed.empty() && any_tiebreak(evaluator, [&](const swiss::Tiebreak& t) {
            return t.has(swiss::ValuesUnplayed) &&
                   (table.round_robin() || t.rules_in(*setup.rules).needs_scheduled_opponent);
        }))
        notes.add(say("The file names no opponent for a forfeit of {}, so it is valued like a bye.",
                      listed(unnamed, "and", 4)));

    const auto with_bonus =
        names_where(table, [&](auto p) { return table.bonus(p) != swiss::Points{}; });
    if (!with_bonus.empty())
        notes.add(
            say("Bonus or penalty points are part of the score of {}, also in their opponents' "
                "tie-breaks.",
                listed(with_bonus, "and", 4)));
    if (!names_where(table, [&](auto p) {
             return table.free_round_points(p) != swiss::Points{};
         }).empty())
        notes.add(
            "The file gives points for the free round. They stay in the scores, but in a round "
            "robin they count in no tie-break.");
}

// Byes and forfeits that were entered for a round with no game played yet.
bool has_points_waiting(const swiss::Crosstable& table, std::optional<int> last_round) {
    const swiss::Event& event = table.event();
    const int last = std::min(event.rounds, last_round.value_or(event.rounds));
    for (int round = table.last_round_number(); round < last; ++round)
        for (const swiss::Player& player : event.players)
            if (event.scoring.of(player.rounds[round]) > event.scoring.absence) return true;
    return false;
}

}  // namespace

std::string title_of(const swiss::Event& event, std::string_view what) {
    return event.name.empty() ? capitalised(what) : say("{}: {}", event.name, what);
}

std::string what_was_read(const swiss::Event& event) {
    const std::string players = counted(std::ssize(event.players), "player");
    if (!event.has_round_order) return say("{}, {}", event.source, players);
    const auto paired = swiss::paired_rounds(event);
    const int last = paired.empty() ? 0 : paired.back();
    return say("{}, {}, {}{}", event.source, players, counted(last, "round"),
               event.announced_rounds > last ? say(" of {}", *event.announced_rounds) : "");
}

Facts setup_facts(const swiss::Evaluator& evaluator) {
    const swiss::Setup& setup = evaluator.setup();
    const swiss::Event& event = evaluator.table().event();
    std::vector<std::string> order{"points"};
    for (const swiss::Tiebreak& tiebreak : setup.tiebreaks)
        order.push_back(tiebreak.method ? say("{} [{}]", name_of(tiebreak), code_of(tiebreak))
                                        : name_of(tiebreak));

    std::vector<std::string> rules{
        say("{} ({})", setup.rules->name, origin_words(setup.rules_origin, event))};
    if (evaluator.table().round_robin()) rules.emplace_back("round robin");
    if (event.scoring != swiss::Scoring{})
        rules.push_back(say("scored {}", scale_of(event.scoring)));
    if (!setup.cut_exception) rules.emplace_back("no cut exception");
    return {{"Read", what_was_read(event)},
            {"Rules", join(rules, ", ")},
            {"Order", say("{} ({})", join(order, ", "), origin_words(setup.list_origin, event))}};
}

void describe_setup(Report& report, const swiss::Evaluator& evaluator) {
    const swiss::Setup& setup = evaluator.setup();
    const swiss::Crosstable& table = evaluator.table();
    const swiss::Event& event = table.event();
    List codes, names;
    for (const swiss::Tiebreak& tiebreak : setup.tiebreaks) {
        codes.emplace_back(code_of(tiebreak));
        names.emplace_back(name_of(tiebreak));
    }
    const auto paired = swiss::paired_rounds(event);
    report.set("event", event.name);
    report.set("read", what_was_read(event));
    report.set("system", table.round_robin() ? "round-robin" : "swiss");
    report.set("scoring", List{number(event.scoring.win), number(event.scoring.draw),
                               number(event.scoring.loss)});
    report.set("rules", setup.rules->name);
    report.set("tiebreaks", std::move(codes));
    report.set("tiebreak_names", std::move(names));
    report.set("round", event.has_round_order ? Value(table.last_round_number()) : Value());
    report.set("rounds",
               event.has_round_order ? Value(paired.empty() ? 0 : paired.back()) : Value());

    report.notes.append(event.notes);
    warn_of_dropped(report.notes, evaluator);
    note_list(report.notes, evaluator);
    note_assumptions(report.notes, evaluator);
    if (has_points_waiting(table, setup.scope.last_round))
        report.notes.add(
            say("Byes and forfeits entered after round {} count once a game of their round has "
                "been played.",
                table.last_round_number()));
}

void describe_pending(Report& report, const swiss::Crosstable& table,
                      const std::vector<swiss::PendingGame>& pending) {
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
    report.notes.warn(say("The standings are provisional: {} pending{}. {}",
                          counted(std::ssize(open), "game is", "games are"),
                          open.size() <= 3 ? say(" ({})", join(open, "; ")) : "",
                          waiting ? "A round counts once one of its games has been played."
                                  : "A pending game adds nothing to any score or tie-break."));
}

void note_assumed(Report& report, const swiss::Event& event,
                  const std::vector<swiss::PendingGame>& pending) {
    std::vector<std::string> assumed;
    for (const swiss::PendingGame& game : pending)
        if (game.assumed)
            assumed.push_back(say("{} {}", game_name(event, game), words_for(*game.assumed)));
    if (!assumed.empty()) report.notes.add(say("Assumed: {}.", listed(assumed)));
}

std::string game_name(const swiss::Event& event, const swiss::PendingGame& game) {
    return say("{} - {}", spoken(event.players[game.white]), spoken(event.players[game.black]));
}

Object game_data(const swiss::Event& event, const swiss::PendingGame& game) {
    return {{"round", game.round_number},
            {"white", event.players[game.white].number},
            {"black", event.players[game.black].number},
            {"assumed", game.assumed ? Value(words_for(*game.assumed)) : Value()}};
}

}  // namespace topboard::report
