#include "report/bridge/scorecard.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "report/bridge/changes.hpp"
#include "report/bridge/event.hpp"
#include "report/bridge/figures.hpp"
#include "report/bridge/traveller.hpp"
#include "report/bridge/working.hpp"

namespace topboard::report {
namespace {

using bridge::CardLine;
using bridge::ExplainedBoard;
using bridge::Standings;

Cell board_cell(const Standings& standings, const ExplainedBoard& board) {
    const int number = board.line.board->number;
    return standings.sessions.size() == 1 ? figure(number)
                                          : Cell(board_name(standings, board.session, number));
}

BoardView own_view(std::size_t session, const CardLine& line) {
    return {session, line.board, line.result, line.side};
}

struct Counts {
    std::optional<Fraction> beat{}, tied{};
};

Counts counts_of(const CardLine& line) {
    const auto* real = std::get_if<bridge::Real>(&line.score());
    if (real == nullptr || line.comparison == nullptr) return {};
    const bridge::Frequency& row = line.comparison->at(real->points);
    return {row.below, row.count - 1};
}

Cell count_cell(const std::optional<Fraction>& count) {
    return count ? points_cell(*count) : Cell();
}

Mark board_mark(const ExplainedBoard& board) {
    return board.cost > 0 ? Mark::Bad : board.cost < 0 ? Mark::Good : Mark::None;
}

std::string result_text(int score, const bridge::Play& play) {
    const std::string points = to_text(bridge::Real{score});
    return play.contract ? say("{} ({})", points, to_text(play)) : points;
}

std::string usual_text(const bridge::UsualResult& usual) {
    const std::string result = result_text(usual.score, usual.play);
    if (usual.of == 1) return result + " at the other table";
    if (usual.tables == 1)
        return say("{}, {} of {} different scores", result,
                   usual.of == 2 ? "the lower" : "the middle", usual.of);
    return say("{} at {} of {} other tables", result, usual.tables, usual.of);
}

Value usual_value(const std::optional<bridge::UsualResult>& usual) {
    if (!usual) return nullptr;
    return Object{{"score", usual->score},
                  {"contract", to_text(usual->play)},
                  {"tables", usual->tables},
                  {"of", usual->of},
                  {"points", number(usual->points)}};
}

Value board_value(const Standings& standings, const Travellers& travellers,
                  const ExplainedBoard& board, const std::string& working) {
    const CardLine& line = board.line;
    const bool matchpoints = standings.form() == bridge::Form::Matchpoints;
    const bridge::Entrant* opponents = travellers.opponents(board.session, line);
    const auto* real = std::get_if<bridge::Real>(&line.score());
    const Counts counts = counts_of(line);
    Object members{{"session", board.session + 1},
                   {"board", line.board->number},
                   {"vulnerable", to_text(line.board->vulnerability)},
                   {"direction", to_text(line.side)},
                   {"opponents", opponents ? Value(opponents->id) : Value()},
                   {"opponent_names", opponents ? texts(opponents->pair->names) : Value(List{})},
                   {"contract", to_text(line.result->play)},
                   {"lead", line.result->lead},
                   {"score", real ? Value(real->points) : Value()},
                   {"score_text", to_text(line.score())},
                   {"beat", number(counts.beat)},
                   {"tied", number(counts.tied)},
                   {"results", line.comparison ? Value(line.comparison->results) : Value()},
                   {"points", line.counts() ? number(line.points) : Value()},
                   {"changed", altered_value(line.result->altered)},
                   {"top", matchpoints ? number(line.top) : Value()},
                   {"percent", number(line.percent())},
                   {"running_percent", matchpoints ? number(board.running) : Value()},
                   {"running_imps", matchpoints ? Value() : number(board.running)},
                   {"datum", line.comparison ? Value(line.comparison->datum) : Value()},
                   {"formula", text_or_null(working)},
                   {"usual", usual_value(board.usual)}};
    members.push_back({"traveller", travellers.value(own_view(board.session, line))});
    return members;
}

Table empty_scorecard(bridge::Form form, bool any_changed) {
    Table table{.id = "scorecard",
                .columns = {figure_column("board", "Board"),
                            word_column("side", "Sat", "The direction that you sat"),
                            word_column("opponents", "Versus"), word_column("contract", "Contract"),
                            figure_column("score", "Score", "From your side"),
                            figure_column("beat", "Beat", "The results that yours beat"),
                            figure_column("tied", "Tied", "The other results equal to yours"),
                            points_column(form)}};
    if (form == bridge::Form::Matchpoints)
        table.columns.push_back(figure_column("percent", "Percent"));
    table.columns.push_back(figure_column("running", "So far"));
    if (any_changed) table.columns.push_back(word_column("changed", "Changed"));
    return table;
}

std::vector<Cell> scorecard_row(const Standings& standings, const Travellers& travellers,
                                const ExplainedBoard& board) {
    const CardLine& line = board.line;
    const bridge::Entrant* opponents = travellers.opponents(board.session, line);
    const Counts counts = counts_of(line);
    const bool weighted = std::holds_alternative<bridge::Weighted>(line.score());
    const auto percent = line.percent();
    std::vector<Cell> cells{board_cell(standings, board),
                            std::string(to_text(line.side)),
                            opponents ? opponents->id : "",
                            to_text(line.result->play),
                            weighted ? Cell("weighted") : score_cell(line.score()),
                            count_cell(counts.beat),
                            count_cell(counts.tied),
                            line.counts() ? earned_cell(line.points, standings.form(),
                                                        percent ? Mark::None : board_mark(board))
                                          : Cell()};
    const bool matchpoints = standings.form() == bridge::Form::Matchpoints;
    if (matchpoints) cells.push_back(percent ? percent_cell(*percent, board_mark(board)) : Cell());
    cells.push_back(!line.counts() ? Cell()
                    : matchpoints  ? percent_cell(board.running, Mark::Muted)
                                   : earned_cell(board.running, standings.form(), Mark::Muted));
    return cells;
}

}  // namespace

void add_scorecard(Report& report, const Standings& standings,
                   const bridge::Explanation& explanation) {
    const Travellers travellers(standings);
    const bool any_changed = std::any_of(
        explanation.boards.begin(), explanation.boards.end(), [](const ExplainedBoard& board) {
            return board.line.result->altered != bridge::Altered::No;
        });
    Table card = empty_scorecard(standings.form(), any_changed), csv = card;
    csv.columns.push_back(prose_column("working", "Working"));
    Table workings{
        .id = "working",
        .columns = {figure_column("board", "Board"), prose_column("working", "Working")}};
    List boards;
    for (const ExplainedBoard& board : explanation.boards) {
        const std::string working = board_working(standings.sessions[board.session], board.line);
        card.rows.push_back(scorecard_row(standings, travellers, board));
        if (any_changed)
            card.rows.back().emplace_back(std::string(altered_text(board.line.result->altered)));
        card.keys.push_back(board_cell(standings, board).text);
        csv.rows.push_back(card.rows.back());
        csv.rows.back().emplace_back(working);
        if (!working.empty()) workings.rows.push_back({board_cell(standings, board), working});
        boards.push_back(board_value(standings, travellers, board, working));
    }
    report.add(Heading{"Scorecard", "scorecard-heading"});
    report.add(std::move(card));
    if (!workings.rows.empty()) {
        report.add(Heading{"How these boards were worked out", "working-heading"});
        report.add(std::move(workings));
    }
    report.csv = std::move(csv);
    report.set("scorecard", std::move(boards));
}

void add_costliest(Report& report, const Standings& standings,
                   const bridge::Explanation& explanation) {
    Table table{.id = "costliest",
                .columns = {figure_column("board", "Board"),
                            figure_column("cost", "Cost", "The points below average"),
                            prose_column("result", "Your result"),
                            prose_column("usual", "The field's usual result")}};
    List boards;
    for (const std::size_t index : explanation.costliest) {
        const ExplainedBoard& board = explanation.boards[index];
        const auto* real = std::get_if<bridge::Real>(&board.line.score());
        table.rows.push_back({board_cell(standings, board), points_cell(board.cost),
                              real ? result_text(real->points, board.line.result->play)
                                   : to_text(board.line.score()),

                              board.usual ? usual_text(*board.usual) : ""});
        table.keys.push_back(board_cell(standings, board).text);
        boards.emplace_back(Object{{"session", board.session + 1},
                                   {"board", board.line.board->number},
                                   {"cost", number(board.cost)},
                                   {"usual", usual_value(board.usual)}});
    }
    report.set("costliest", std::move(boards));
    if (table.rows.empty()) return report.add(Paragraph{"No board was below average."});
    report.add(Heading{say("The boards that cost most, in {} below average",
                           standings.form() == bridge::Form::Matchpoints ? "matchpoints" : "IMPs"),
                       "costliest-heading"});
    report.add(std::move(table));
}

void add_traveller(Report& report, const Standings& standings,
                   const bridge::Explanation& explanation, int number) {
    const Travellers travellers(standings);
    bool found = false;
    for (const ExplainedBoard& board : explanation.boards) {
        if (board.line.board->number != number) continue;
        found = true;
        const BoardView view = own_view(board.session, board.line);
        report.add(travellers.heading(view));
        report.add(travellers.table(view));
    }
    if (!found)
        fail(Message("no-such-board", "pair {} has no score on board {}",
                     standings.entrant(*explanation.pair).id, number)
                 .remedy("choose one from its scorecard")
                 .in("board"));
}

}  // namespace topboard::report
