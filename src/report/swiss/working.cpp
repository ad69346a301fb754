#include "report/swiss/working.hpp"

#include <algorithm>

#include "core/format.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "swiss/changes.hpp"

#include "swiss/tiebreaks/codes.hpp"
#include "swiss/tiebreaks/rules.hpp"

namespace topboard::report {
namespace {

using swiss::Entry;
using swiss::Fate;
using swiss::nobody;

Cell opponent_cell(const swiss::Crosstable& table, const Entry& entry) {
    if (entry.opponent == nobody)
        return {table.is_free(entry) ? "(free round)" : "(none)", Mark::Muted};
    return table.event().players[entry.opponent].name;
}

// Short enough for a column. In chess the reason beside it names the kind of a bye.
std::string result_cell(const Entry& entry, const swiss::Pairing& pairing,
                        const EventWords& words) {
    if (!words.is_chess() || !is_unplayed(entry.result))
        return result_in_words(
            entry.result == pairing.result ? pairing : swiss::Pairing{.result = entry.result},
            words);
    if (entry.result == swiss::Result::Absent) return "absent";
    return say("{} ({})", is_forfeit(entry.result) ? "forfeit" : "bye", shown(entry.points));
}

WorkingSheet blank_sheet(const swiss::Evaluator& evaluator, std::size_t index,
                         swiss::PlayerId player) {
    const swiss::Evaluator& then = evaluator.as_of(index, player);
    const swiss::Inputs& inputs = then.inputs(index);
    WorkingSheet sheet{then,
                       index,
                       player,
                       evaluator.tiebreak(index),
                       inputs,
                       *inputs.table,
                       words_of(evaluator),
                       evaluator.working(index, player)};
    if (sheet.tiebreak.method->term.empty() || sheet.tiebreak.has(swiss::NeedsBoards)) return sheet;
    for (int round = 0; round < sheet.table.rounds(); ++round)
        sheet.lines.push_back({round, sheet.table.row(player)[round]});
    for (const swiss::Contribution& counts : sheet.working.rounds)
        sheet.lines[counts.round].counts = counts;
    return sheet;
}

// Before Go's rounding, which the crosstable makes as it goes.
swiss::Points points_given(const swiss::Crosstable& table, swiss::PlayerId player, int round) {
    const swiss::Pairing& pairing = table.pairing(player, round);
    return pairing.result == swiss::Result::HalfBye && !table.team_score()
               ? table.scoring().of(pairing)
               : table.row(player)[round].points;
}

// What the start score and the rounds add up to, less the score: Go rounds half points down.
swiss::Points rounded_away(const swiss::Crosstable& table, swiss::PlayerId player) {
    swiss::Points sum = table.start_score(player) + table.bonus(player);
    for (int round = 0; round < table.rounds(); ++round) sum += points_given(table, player, round);
    return sum - table.score(player);
}

}  // namespace

PlayerWorking::PlayerWorking(const swiss::Evaluator& evaluator, std::size_t index,
                             swiss::PlayerId player)
    : sheet_(blank_sheet(evaluator, index, player)) {
    const swiss::Event& event = sheet_.table.event();
    if (sheet_.tiebreak.has(swiss::OtherGames) ||
        (sheet_.takes_scores() && !sheet_.inputs.opponents->rules().is_chess()))
        give_game_reasons(sheet_);
    else
        give_chess_reasons(sheet_);
    for (WorkingSheet::Line& line : sheet_.lines) {
        line.cells.resize(sheet_.columns.size());
        if (line.entry.result == swiss::Result::Pending && !line.counts)
            line.why = "No result yet.";
        if (!line.counts) continue;
        const bool corrected = is_corrected(event, player, sheet_.table.round_number(line.round));
        line.why =
            sentences({corrected ? "Corrected." : "", line.why, why_line_is_cut(*line.counts)});
    }
    if (&sheet_.evaluator != &evaluator)
        sheet_.conclusion =
            sentences({say("{} left after round {}, and keeps the value that stood then.",
                           spoken(event, player), sheet_.table.last_round_number()),
                       sheet_.conclusion});
}

std::string PlayerWorking::why_line_is_cut(const swiss::Contribution& counts) const {
    if (counts.fate != Fate::Counted && sheet_.tiebreak.method->rule == swiss::rules::progressive)
        return "Cut as an early round.";
    return why_cut(counts.fate, counts.voluntary && sheet_.inputs.cuts_voluntary_first());
}

// The rounds of a sum, or of a mean of rates, are written as the value is.
std::string PlayerWorking::text_of(const Fraction& value) const {
    const bool of_rates = sheet_.tiebreak.method->rule == swiss::rules::mean_of_rates;
    return sheet_.is_sum || of_rates ? shown(value, sheet_.tiebreak) : with_halves(value);
}

Table PlayerWorking::table() const {
    const swiss::Crosstable& rounds = sheet_.table;
    const bool reasons = std::any_of(sheet_.lines.begin(), sheet_.lines.end(),
                                     [](const WorkingSheet::Line& l) { return !l.why.empty(); });
    Table table{.id = "working",
                .columns = {{"Rd", Align::Right, "Round", "round"},
                            {"Opponent", Align::Prose, "", "opponent"},
                            {"Result", Align::Left, "", "result"}}};
    table.columns.insert(table.columns.end(), sheet_.columns.begin(), sheet_.columns.end());
    table.footer.resize(table.columns.size());
    table.columns.push_back({std::string(sheet_.tiebreak.method->term), Align::Right, "", "value"});
    if (reasons) table.columns.push_back({"Why", Align::Prose, "", "why"});

    for (const WorkingSheet::Line& line : sheet_.lines) {
        std::vector<Cell>& cells = table.rows.emplace_back();
        cells = {rounds.event().has_round_order ? figure(rounds.round_number(line.round)) : Cell(),
                 opponent_cell(rounds, line.entry),
                 rounds.is_free(line.entry)
                     ? ""
                     : result_cell(line.entry, sheet_.pairing(line), sheet_.words)};
        cells.insert(cells.end(), line.cells.begin(), line.cells.end());
        const auto& counts = line.counts;
        cells.push_back(counts ? figure(counts->value(), text_of(counts->value()),
                                        counts->fate == Fate::Counted ? Mark::None : Mark::Cut)
                               : Cell());
        if (reasons) cells.emplace_back(line.why);
        table.keys.push_back(
            line.has_opponent() ? std::to_string(rounds.event().players[line.entry.opponent].number)
                                : "");
    }
    table.footer[1] = sheet_.is_sum ? "Total" : code_of(sheet_.tiebreak.without_rules());
    table.footer.push_back(figure(sheet_.working.value, sheet_.tiebreak, Mark::Strong));
    table.footer.resize(table.columns.size());
    return table;
}

Object PlayerWorking::data() const {
    const auto& players = sheet_.table.event().players;
    List rounds;
    for (const WorkingSheet::Line& line : sheet_.lines) {
        const swiss::PlayerId opponent = line.entry.opponent;
        const bool paired = line.has_opponent();
        Object round{{"round", sheet_.table.round_number(line.round)},
                     {"opponent", paired ? Value(players[opponent].number) : Value()},
                     {"result", key_for(line.entry.result)},
                     {"points", number(line.entry.points)},
                     {"opponent_score", paired ? number(sheet_.table.score(opponent)) : Value()},
                     {"adjusted", line.adjusted ? number(*line.adjusted) : Value()},
                     {"value", line.counts ? number(line.counts->value()) : Value()},
                     {"dummy", !line.why_dummy.empty()},
                     {"cut", key_for(line.counts ? line.counts->fate : Fate::Counted)},
                     {"why", line.why}};
        round.insert(round.end(), line.data.begin(), line.data.end());
        rounds.emplace_back(std::move(round));
    }
    return {{"number", players[sheet_.player].number},
            {"tiebreak", code_of(sheet_.tiebreak)},
            {"value", number(sheet_.working.value)},
            {"conclusion", text_or_null(conclusion())},
            {"rounds", std::move(rounds)}};
}

std::string PlayerWorking::in_one_line() const {
    std::vector<std::string> terms;
    for (const swiss::Contribution& counts : sheet_.working.rounds) {
        const std::string term = text_of(counts.value());
        terms.push_back(counts.fate != Fate::Counted             ? say("({} cut)", term)
                        : !is_digit(term.front()) && term != "½" ? say("({})", term)
                                                                 : term);
    }
    // A rate's conclusion has the whole sum in it.
    if (terms.empty() || (!sheet_.is_sum && sheet_.tiebreak.has(swiss::OtherGames)))
        return conclusion();
    std::vector<std::string> parts{sheet_.is_sum ? say("{} = {}.", join(terms, " + "),
                                                       shown(sheet_.working.value, sheet_.tiebreak))
                                                 : join(terms, ", ") + ".",
                                   conclusion()};
    for (const WorkingSheet::Line& line : sheet_.lines)
        if (const std::string& why = line.why_dummy; !why.empty())
            parts.push_back(say("Round {}, {}", sheet_.table.round_number(line.round),
                                lower(why.substr(0, 1)) + why.substr(1)));
    return sentences(parts);
}

Table points_table(const swiss::Crosstable& table, swiss::PlayerId player,
                   const EventWords& words) {
    Table points{.id = "working",
                 .columns = {{"Rd", Align::Right, "Round", "round"},
                             {"Opponent", Align::Prose, "", "opponent"},
                             {"Result", Align::Left, "", "result"},
                             {"Points", Align::Right, "", "value"}}};
    const auto add_extra = [&](const char* what, swiss::Points extra) {
        if (extra != swiss::Points{}) points.rows.push_back({"", "", what, figure(extra)});
    };
    add_extra("start score", table.start_score(player));
    for (int round = 0; round < table.rounds(); ++round) {
        const Entry& entry = table.row(player)[round];
        points.rows.push_back(
            {table.event().has_round_order ? figure(table.round_number(round)) : Cell(),
             opponent_cell(table, entry),
             say("{}{}", result_in_words(table.pairing(player, round), words),
                 is_corrected(table.event(), player, table.round_number(round)) ? " (corrected)"
                                                                                : ""),
             figure(points_given(table, player, round))});
    }
    add_extra("bonus or penalty", table.bonus(player));
    add_extra("half rounded down", swiss::Points{} - rounded_away(table, player));
    points.footer = {"", "Total", "", figure(table.score(player), Mark::Strong)};
    return points;
}

std::string points_in_one_line(const swiss::Crosstable& table, swiss::PlayerId player) {
    std::vector<std::string> terms;
    if (table.start_score(player) != swiss::Points{})
        terms.push_back(say("start score of {}", shown(table.start_score(player))));
    for (int round = 0; round < table.rounds(); ++round)
        terms.push_back(shown(points_given(table, player, round)));
    if (table.bonus(player) != swiss::Points{})
        terms.push_back(say("bonus of {}", shown(table.bonus(player))));
    if (terms.empty()) return "No game has been played.";
    return say("{} = {}{}.", join(terms, " + "), shown(table.score(player)),
               rounded_away(table, player) == swiss::Points{}
                   ? ""
                   : ", with the missed rounds rounded down");
}

}  // namespace topboard::report
