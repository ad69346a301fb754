// Why each round counts what it does, in the tie-breaks of chess.

#include "core/format.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "report/swiss/working_sheet.hpp"
#include "swiss/tiebreaks/rating_tables.hpp"
#include "swiss/tiebreaks/rules.hpp"

namespace topboard::report {
namespace {

using SheetLine = WorkingSheet::Line;

std::string why_left_out(const WorkingSheet& sheet, const SheetLine& line) {
    if (sheet.table.is_free(line.entry)) return "";
    if (sheet.tiebreak.has(swiss::Limit) && line.has_opponent())
        return "The opponent is below the line.";
    return "Not played, so left out.";
}

std::string why_opponent_counts(const WorkingSheet& sheet, const SheetLine& line) {
    const swiss::Crosstable& table = sheet.table;
    const swiss::OpponentScores& opponents = *sheet.inputs.opponents;
    const swiss::RuleSet& rules = opponents.rules();
    const swiss::Entry& entry = line.entry;
    std::vector<std::string> parts;
    if (!sheet.tiebreak.has(swiss::SumsOpponents))
        parts.push_back(
            say("{} × {}.", with_halves(line.counts->amount), with_halves(line.counts->weight)));
    if (opponents.has_dummy(entry)) {
        parts.push_back(line.why_dummy);
    } else if (opponents.adjusted(entry.opponent) != table.score(entry.opponent)) {
        parts.push_back(table.round_robin() ? "Without their free round (15.2)."
                        : rules.as_draw == swiss::AsDraw::FinalByes
                            ? "Rounds that they missed at the end count as draws (16.3)."
                            : say("Their unplayed rounds count as draws ({}).", rules.title));
    }
    if (is_forfeit(entry.result) && !opponents.has_dummy(entry))
        parts.emplace_back(table.round_robin() ? "A forfeit counts as a game (15.2)."
                                               : "A forfeit counts as a game.");
    if (sheet.tiebreak.fore && table.round_number(line.round) == final_round(table.event()) &&
        line.has_opponent())
        parts.emplace_back("Taken as drawn (8.3).");
    return sentences(parts);
}

std::string why_round_counts(const WorkingSheet& sheet, const SheetLine& line) {
    const swiss::Method& method = *sheet.tiebreak.method;
    const swiss::Entry& entry = line.entry;
    if (sheet.takes_scores()) return why_opponent_counts(sheet, line);
    if (method.rule == swiss::rules::cumulative && is_unplayed(entry.result) &&
        entry.points != swiss::Points{})
        return say("The running score, less the {} not played for.", shown(entry.points));
    if (!method.inner.empty() || !method.has(swiss::NeedsRatings)) return {};
    const Fraction& added = line.counts->added;
    return sentences(
        {sheet.table.event().players[entry.opponent].rating == 0 ? "Unrated: the stand-in rating."
                                                                 : "",
         added == 0
             ? ""
             : say("Their {}, {} {} for the {}.", with_halves(line.counts->amount),
                   added > 0 ? "plus" : "less", with_halves(abs(added)), words_for(entry.result))});
}

std::string chess_conclusion(const WorkingSheet& sheet) {
    const swiss::Rule rule = sheet.tiebreak.method->rule;
    const swiss::Working& working = sheet.working;
    if (!working.value) return "No played game is left to count, so there is no value.";
    if (rule == swiss::rules::perfect_performance) {
        const swiss::RatedScore score = rated_score(sheet.table, sheet.player);
        if (score.half_points == 0)
            return "With no points, this is the lowest opponent's rating less 800.";
        return say("{} is the lowest rating that expects {} out of {} against these opponents.",
                   shown(working.value, sheet.tiebreak),
                   with_halves(Fraction(score.half_points, 2)), score.games);
    }
    if (!sheet.tiebreak.has(swiss::Mean)) return {};
    std::string text =
        say("The mean is {} ÷ {} = {}.", with_halves(sum_of(working.rounds)),
            count_of(working.rounds), decimal(mean_of(working.rounds).value_or(0), 4));
    if (rule != swiss::rules::performance) return text;
    const int percent = rated_score(sheet.table, sheet.player).percent();
    return text + say(" It is rounded, and a score of {} % makes a difference of {:+}.", percent,
                      swiss::rating_difference(percent));
}

void add_chess_columns(WorkingSheet& sheet) {
    const bool colours = sheet.tiebreak.has(swiss::NeedsColours);
    const bool scores = sheet.takes_scores() || sheet.tiebreak.has(swiss::Limit);
    const bool adjusted = sheet.takes_scores() && !sheet.table.round_robin();
    if (colours) sheet.columns.push_back({"Colour", Align::Left, "", "colour"});
    if (scores)
        sheet.columns.push_back({"Score", Align::Right, "The opponent's real score", "score"});
    if (adjusted)
        sheet.columns.push_back(
            {"Adj.", Align::Right, "The opponent's adjusted score", "adjusted"});
    for (SheetLine& line : sheet.lines) {
        if (colours)
            line.cells.emplace_back(line.entry.colour == swiss::Colour::White   ? "White"
                                    : line.entry.colour == swiss::Colour::Black ? "Black"
                                                                                : "");
        if (!line.has_opponent()) continue;
        if (sheet.takes_scores())
            line.adjusted = sheet.inputs.opponents->adjusted(line.entry.opponent);
        if (scores) line.cells.push_back(figure(sheet.table.score(line.entry.opponent)));
        if (adjusted) line.cells.push_back(figure(*line.adjusted));
    }
}

}  // namespace

void give_chess_reasons(WorkingSheet& sheet) {
    add_chess_columns(sheet);
    for (SheetLine& line : sheet.lines) {
        if (line.counts && sheet.takes_scores() && sheet.inputs.opponents->has_dummy(line.entry))
            line.why_dummy = sheet.why_dummy_in(line);
        line.why = line.counts ? why_round_counts(sheet, line) : why_left_out(sheet, line);
    }
    sheet.conclusion = chess_conclusion(sheet);
    sheet.is_sum = sheet.conclusion.empty();
}

}  // namespace topboard::report
