#include "report/swiss/setup_notes.hpp"

#include <algorithm>
#include <map>

#include "core/format.hpp"
#include "core/text.hpp"
#include "report/swiss/wording.hpp"
#include "swiss/tiebreaks/codes.hpp"

namespace topboard::report {
namespace {

using swiss::Origin;

template <typename Test>
std::vector<std::string> tiebreaks_where(const swiss::Evaluator& evaluator, Test test) {
    std::vector<std::string> names;
    for (std::size_t i = 0; i < evaluator.size(); ++i)
        if (evaluator.missing(i).empty() && test(evaluator.tiebreak(i)))
            names.push_back(words_of(evaluator).of_tiebreak(evaluator.tiebreak(i)));
    return names;
}

template <typename Test>
std::vector<swiss::PlayerId> players_where(const swiss::Crosstable& table, Test test) {
    std::vector<swiss::PlayerId> players;
    for (swiss::PlayerId player = 0; player < table.players(); ++player)
        if (test(player)) players.push_back(player);
    return players;
}

// The same list with a stand-in rating, if that would bring a tie-break back.
std::string list_with_stand_in(const swiss::Evaluator& evaluator, std::string_view cause,
                               int rating) {
    std::vector<swiss::Tiebreak> list;
    bool helps = false;
    for (std::size_t i = 0; i < evaluator.size(); ++i) {
        swiss::Tiebreak tiebreak = evaluator.tiebreak(i);
        if (tiebreak.method == nullptr || tiebreak.is_printed()) return {};
        if (evaluator.missing(i) == cause && tiebreak.has(swiss::NeedsRatings)) {
            tiebreak.unrated = rating;
            helps = helps || missing_data(tiebreak, evaluator.table()).empty();
        }
        list.push_back(std::move(tiebreak));
    }
    return helps ? list_code(list) : "";
}

// The same list with EDE for its forms that go on to the boards, if those are dropped.
std::string list_without_boards(const swiss::Evaluator& evaluator, std::string_view cause) {
    std::vector<swiss::Tiebreak> list = evaluator.setup().tiebreaks;
    bool helps = false;
    for (std::size_t i = 0; i < list.size(); ++i) {
        if (list[i].method == nullptr || list[i].is_printed()) return {};
        if (evaluator.missing(i) != cause || !list[i].has(swiss::NeedsBoards) ||
            !list[i].has(swiss::TakesScore))
            continue;
        list[i].method = swiss::method_coded("EDE");
        helps = helps || missing_data(list[i], evaluator.table()).empty();
    }
    return helps ? list_code(list) : "";
}

void warn_of_dropped(Notes& notes, const swiss::Evaluator& evaluator) {
    constexpr int usual_stand_in = 1400;
    std::map<std::string_view, std::vector<std::string>> by_cause;
    for (std::size_t i = 0; i < evaluator.size(); ++i) {
        const swiss::Tiebreak& tiebreak = evaluator.tiebreak(i);
        if (evaluator.missing(i).empty()) continue;
        by_cause[evaluator.missing(i)].push_back(
            tiebreak.method ? say("{} ({})", code_of(tiebreak),
                                  words_of(evaluator).of_tiebreak({tiebreak.method}))
                            : quote(name_of(tiebreak)));
    }
    const Origin origin = evaluator.setup().list_origin;
    for (const auto& [cause, names] : by_cause) {
        Message message =
            origin == Origin::File || origin == Origin::Columns
                ? Message("tiebreak-dropped",
                          "The order leaves out {}, because {}, so it can differ from the official "
                          "one.",
                          listed(names), cause)
                : Message("tiebreak-dropped", "The order leaves out {}, because {}.", listed(names),
                          cause);
        if (const auto list = list_with_stand_in(evaluator, cause, usual_stand_in); !list.empty())
            message.remedy("A stand-in rating, such as {}, brings it back.", usual_stand_in)
                .setting("tiebreaks", list);
        if (const auto list = list_without_boards(evaluator, cause); !list.empty())
            message.remedy("EDE does the same without the boards.").setting("tiebreaks", list);
        notes.warn(message);
    }
}

void note_printed_figures(Notes& notes, const swiss::Evaluator& evaluator) {
    const swiss::Event& event = evaluator.table().event();
    std::vector<std::string> printed, others;
    for (const swiss::Tiebreak& tiebreak : evaluator.setup().tiebreaks)
        if (tiebreak.is_printed()) printed.push_back(event.columns[tiebreak.column].heading);
    for (const std::size_t column : evaluator.setup().other_columns)
        others.push_back(event.columns[column].heading);
    if (!others.empty())
        notes.add(Message("column-no-tiebreak",
                          "The file's places do not go by {}, so that is not used as a tie-break.",
                          listed(others, "or")));
    if (printed.empty() || event.is_ranking_only()) return;
    notes.add(Message("ranked-on-printed",
                      "The figures under {} cannot be worked out from this file, so the order uses "
                      "them as they are printed.",
                      listed(printed)));
    if (std::any_of(event.changes.begin(), event.changes.end(),
                    [](const swiss::Change& change) { return change.round > 0; }))
        notes.warn(Message("printed-figures-stale",
                           "The figures under {} are the file's, so they do not show the corrected "
                           "results.",
                           listed(printed)));
}

void note_origin(Notes& notes, const swiss::Evaluator& evaluator) {
    const swiss::Setup& setup = evaluator.setup();
    const auto worked_out = tiebreaks_where(evaluator, [](auto& t) { return !t.is_printed(); });
    // Outside chess a heading such as SOS leaves nothing to be found.
    const auto& columns = evaluator.table().event().columns;
    const auto is_named = [](const swiss::Column& column) { return !column.code.empty(); };
    if (setup.list_origin == Origin::Columns && !setup.rules->is_chess() &&
        std::all_of(columns.begin(), columns.end(), is_named))
        return;
    if (setup.list_origin == Origin::Places)
        notes.add(Message("list-from-places",
                          "The file names no tie-breaks, but its places go by {}, so that is taken "
                          "as its list.",
                          listed(worked_out, "and then"))
                      .remedy("If the event's own notice has another list, choose that.")
                      .setting("tiebreaks"));
    else if (setup.list_origin == Origin::Columns && !worked_out.empty())
        notes.add(
            Message("list-from-columns",
                    "The table does not name all its tie-breaks, but its columns fit {} under "
                    "the {} rules, so those are used.",
                    listed(worked_out), setup.rules->title));
    else if (setup.rules_origin == Origin::Columns)
        notes.add(Message("rules-from-columns",
                          "The table's columns fit the {} rules, so those are used.",
                          setup.rules->title));
}

void note_list(Notes& notes, const swiss::Evaluator& evaluator) {
    const swiss::Setup& setup = evaluator.setup();
    const swiss::Event& event = evaluator.table().event();
    const auto swiss_only =
        tiebreaks_where(evaluator, [](auto& t) { return t.has(swiss::SwissOnly); });
    if (!swiss_only.empty() && evaluator.table().round_robin() && setup.rules->plain_in_round_robin)
        notes.warn(Message("swiss-only-tiebreak",
                           "{} must not be used in a round robin (article 8), where everyone meets "
                           "the same opponents.",
                           listed(swiss_only))
                       .remedy("It is worked out here from real scores."));
    const auto borrowed = tiebreaks_where(evaluator, [&](const swiss::Tiebreak& t) {
        return t.has(swiss::ValuesUnplayed) && t.has(swiss::UsChess) && !t.rules &&
               &t.rules_in(*setup.rules) != setup.rules;
    });
    if (!borrowed.empty())
        notes.add(Message("us-chess-tiebreak",
                          "For {}, unplayed rounds are valued as US Chess does.",
                          listed(borrowed)));
    if (!event.announced_rounds &&
        !tiebreaks_where(evaluator, [](auto& t) { return t.fore; }).empty())
        notes.add(Message("last-round-assumed",
                          "The file does not say how many rounds there are, so Fore Buchholz takes "
                          "round {} as the last.",
                          final_round(event)));
}

void note_kind_of_event(Notes& notes, const swiss::Setup& setup, const swiss::Event& event) {
    if (setup.rules_origin == Origin::StartDate && !event.is_ranking_only())
        if (const auto& other = swiss::rule_set_on(event.start->month_first); &other != setup.rules)
            notes.warn(Message("ambiguous-date", "The start date was read as {}.",
                               iso(event.start->day_first))
                           .remedy("If it means {}, choose the {} rules.",
                                   iso(event.start->month_first), other.title)
                           .setting("rules", other.name));
    if (setup.system_origin == Origin::Pairings)
        notes.add(Message("round-robin-assumed",
                          "Every two {} meet equally often, so this is ranked as a round robin.",
                          words_of(event, *setup.rules).players));
}

// Many a school event is called an Olympiad too, so a name only prompts the question.
void offer_rules_named(Notes& notes, const swiss::Setup& setup, const swiss::Event& event) {
    if (!event.teams || !setup.may_choose_rules()) return;
    for (const swiss::RuleSet& rules : swiss::site_rule_sets())
        if (rules.for_teams && &rules != setup.rules && contains(lower(event.name), rules.name))
            notes.warn(
                Message("rules-in-name",
                        "This event may follow the {} rules, which have tie-breaks of their own.",
                        rules.title)
                    .remedy("If it does, choose those.")
                    .setting("rules", rules.name));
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

void note_unusual_rounds(Notes& notes, const swiss::Evaluator& evaluator) {
    const swiss::Setup& setup = evaluator.setup();
    const swiss::Crosstable& table = evaluator.table();
    const auto unnamed = players_where(table, [&](swiss::PlayerId player) {
        return std::any_of(table.row(player).begin(), table.row(player).end(), [](auto& entry) {
            return is_forfeit(entry.result) && entry.opponent == swiss::nobody;
        });
    });
    const auto affected = tiebreaks_where(evaluator, [&](const swiss::Tiebreak& t) {
        return t.has(swiss::ValuesUnplayed) &&
               (table.round_robin() || t.rules_in(*setup.rules).needs_scheduled_opponent);
    });
    if (!unnamed.empty() && !affected.empty())
        notes.add(
            Message("forfeit-without-opponent",
                    "The file names no opponent for a forfeit of {}, so it is valued like a bye.",
                    some_of(table.event(), unnamed)));

    const auto with_bonus =
        players_where(table, [&](auto p) { return table.bonus(p) != swiss::Points{}; });
    if (!with_bonus.empty() && !table.event().is_ranking_only())
        notes.add(Message("bonus-points",
                          "Bonus or penalty points are part of the score of {}, also in their "
                          "opponents' tie-breaks.",
                          some_of(table.event(), with_bonus)));
    const auto paid_when_free =
        players_where(table, [&](auto p) { return table.free_round_points(p) != swiss::Points{}; });
    if (!paid_when_free.empty())
        notes.add(
            Message("free-round-points",
                    "The file gives points for the free round, which stay in the scores but in "
                    "a round robin count in no tie-break."));
    if (has_points_waiting(table, setup.scope.last_round))
        notes.add(Message("points-waiting",
                          "Byes and forfeits entered after round {} count once a {} of their round "
                          "has been played.",
                          table.last_round_number(), words_of(evaluator).match));
}

}  // namespace

void note_setup(Notes& notes, const swiss::Evaluator& evaluator) {
    warn_of_dropped(notes, evaluator);
    note_origin(notes, evaluator);
    note_printed_figures(notes, evaluator);
    note_list(notes, evaluator);
    note_kind_of_event(notes, evaluator.setup(), evaluator.table().event());
    offer_rules_named(notes, evaluator.setup(), evaluator.table().event());
    note_unusual_rounds(notes, evaluator);
}

}  // namespace topboard::report
