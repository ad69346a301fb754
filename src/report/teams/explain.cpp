#include "report/teams/explain.hpp"

#include <algorithm>

#include "core/format.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "report/swiss/comparison.hpp"
#include "report/swiss/wording.hpp"
#include "report/swiss/working.hpp"
#include "report/teams/placing.hpp"
#include "report/teams/words.hpp"
#include "report/teams/working.hpp"
#include "swiss/tiebreaks/codes.hpp"

namespace topboard::report {
namespace {

bool has_pairing_bye(const swiss::Crosstable& table, swiss::PlayerId team) {
    const auto row = table.row(team);
    return std::any_of(row.begin(), row.end(), [&](const swiss::Entry& entry) {
        return entry.result == swiss::Result::PairingBye && !table.is_free(entry);
    });
}

Object add_board_count(Report& report, const swiss::Evaluator& evaluator, std::size_t index,
                       swiss::PlayerId team) {
    const swiss::Working working = evaluator.working(index, team);
    Table table{
        .id = "board_count",
        .columns = {{"Board", Align::Right, "", "board"},
                    {"GP", Align::Right, "Game points on that board", "game_points"},
                    {"Product", Align::Right, "", "value"}},
        .footer = {"Total", "", figure(working.value, evaluator.tiebreak(index), Mark::Strong)}};
    List boards;
    for (const swiss::Contribution& board : working.rounds) {
        table.rows.push_back({figure(board.round + 1),
                              figure(board.amount, with_halves(board.amount)),
                              figure(board.value(), with_halves(board.value()))});
        boards.emplace_back(Object{{"board", board.round + 1},
                                   {"game_points", number(board.amount)},
                                   {"value", number(board.value())}});
    }
    report.add(std::move(table));
    return {{"number", evaluator.table().event().players[team].number},
            {"tiebreak", code_of(evaluator.tiebreak(index))},
            {"value", number(working.value)},
            {"conclusion", Value()},
            {"rounds", List()},
            {"boards", std::move(boards)}};
}

Object add_value_working(Report& report, const swiss::Evaluator& evaluator, std::size_t index,
                         swiss::PlayerId team) {
    const swiss::Tiebreak& tiebreak = evaluator.tiebreak(index);
    if (tiebreak.has(swiss::NeedsBoards)) return add_board_count(report, evaluator, index, team);
    if (OpponentsWorking::suits(tiebreak)) {
        const OpponentsWorking working(evaluator, index, team);
        working.add_to(report);
        return working.data();
    }
    const PlayerWorking working(evaluator, index, team);
    if (!working.has_rounds()) return working.data();
    report.add(working.table());
    if (!working.conclusion().empty())
        report.add(Paragraph{working.conclusion(), Mark::None, "conclusion"});
    return working.data();
}

// What article 12 does that the figures do not show.
void add_board_remarks(Report& report, const swiss::Standings& standings, std::size_t index,
                       const std::vector<swiss::PlayerId>& teams) {
    const swiss::Evaluator& evaluator = standings.evaluator();
    const swiss::Group group = standings.level_with(teams.front(), index + 1);
    swiss::Group with_byes;
    for (const swiss::PlayerId team : evaluator.tiebreak(index).orders_group() ? group : teams)
        if (has_pairing_bye(standings.table(), team)) with_byes.push_back(team);
    if (!with_byes.empty() && !evaluator.tiebreak(index).has(swiss::TakesScore))
        report.add(Paragraph{say("The pairing bye of {} counts here as a win on every board (12).",
                                 some_of(standings.event(), with_byes)),
                             Mark::None, "why"});
    if (!evaluator.applies_to(index, group))
        report.add(Paragraph{say("The {} level teams do not all have the same game points, so the "
                                 "board count is passed over (12.1).",
                                 group.size()),
                             Mark::None, "conclusion"});
}

}  // namespace

void add_team_working(Report& report, List& data, const swiss::Standings& standings,
                      std::size_t index, const std::vector<swiss::PlayerId>& teams) {
    const swiss::Evaluator& evaluator = standings.evaluator();
    const swiss::Tiebreak& tiebreak = evaluator.tiebreak(index);
    const swiss::TeamScore primary = *standings.table().team_score();
    // The table of matches adds up both scores.
    if (!total_named(tiebreak, primary)) {
        report.add(
            Heading{capitalised(team_name_of(tiebreak, primary)), say("tiebreak:{}", index)});
        report.add(Paragraph{team_description(tiebreak, primary), Mark::Muted, "description"});
    }
    if (tiebreak.orders_group()) data.emplace_back(add_placing(report, standings, index, teams));
    for (std::size_t at = 0; at < teams.size() && !tiebreak.orders_group(); ++at) {
        if (teams.size() == 2 && !tiebreak.method->term.empty())
            report.add(
                Paragraph{standings.event().players[teams[at]].name + ":", Mark::None, "whose"});
        data.emplace_back(add_value_working(report, evaluator, index, teams[at]));
    }
    if (tiebreak.has(swiss::NeedsBoards)) add_board_remarks(report, standings, index, teams);
}

std::string team_verdict(const swiss::Standings& standings, const swiss::PairOrder& order) {
    const swiss::TeamScore primary = *standings.table().team_score();
    const auto& teams = standings.event().players;
    const std::string& leader = teams[order.leader].name;
    const std::string margin = margin_of(order, words_of(standings.evaluator()));
    if (total_named(order.tiebreak, primary)) return say("{} is ahead {}.", leader, margin);
    return say("{} is ahead {}, because {}.", leader, margin,
               order.tiebreak.orders_group()
                   ? why_placed(standings, *order.decider - 1, order.leader, order.trailer)
               : order.trailing
                   ? team_reason(order.tiebreak, primary, leader)
                   : say("{} has played no match that it can count", teams[order.trailer].name));
}

std::string team_working_in_one_line(const swiss::Evaluator& evaluator, std::size_t index,
                                     swiss::PlayerId team) {
    const swiss::Tiebreak& tiebreak = evaluator.tiebreak(index);
    if (const auto total = total_named(tiebreak, *evaluator.table().team_score()))
        return points_in_one_line(evaluator.table(*total), team);
    if (OpponentsWorking::suits(tiebreak))
        return OpponentsWorking(evaluator, index, team).in_one_line();
    if (!tiebreak.has(swiss::NeedsBoards))
        return PlayerWorking(evaluator, index, team).in_one_line();
    const swiss::Working working = evaluator.working(index, team);
    std::vector<std::string> terms;
    for (const swiss::Contribution& board : working.rounds)
        terms.push_back(say("{} × {}", board.round + 1, with_halves(board.amount)));
    return say("{} = {}.", join(terms, " + "), shown(working.value, tiebreak));
}

}  // namespace topboard::report
