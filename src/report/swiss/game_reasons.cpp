// Why each round counts what it does, in the tie-breaks of the other games.

#include <cstdlib>

#include "core/format.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "report/swiss/rate_words.hpp"
#include "report/swiss/working_sheet.hpp"
#include "swiss/match_score.hpp"
#include "swiss/tiebreaks/rules.hpp"

namespace topboard::report {
namespace {

using GameLine = WorkingSheet::Line;

// Gives the lines that are no opponent's part of a mean their reasons, and returns the others.
std::vector<GameLine*> opponents_in_mean(WorkingSheet& sheet) {
    std::vector<GameLine*> lines;
    for (GameLine& line : sheet.lines) {
        if (line.counts && line.has_opponent())
            lines.push_back(&line);
        else if (line.has_opponent())
            line.why = "Met before, and an opponent counts once.";
        else if (line.entry.result != swiss::Result::Absent)
            line.why = why_own_bye(*sheet.inputs.settings);
    }
    sheet.is_sum = false;
    return lines;
}

void explain_rates(WorkingSheet& sheet) {
    const swiss::Method& method = *sheet.tiebreak.method;
    const bool has_records = method.has(swiss::Percentage);
    const bool of_games = method.rate == swiss::game_win_rate;
    if (has_records)
        sheet.columns.push_back(
            {of_games ? "Games" : "Record", Align::Right,
             say("The opponent's {} won, lost and drawn", of_games ? "games" : sheet.words.matches),
             "record"});
    std::vector<swiss::Rate> rates;
    for (GameLine* line : opponents_in_mean(sheet)) {
        const swiss::Record record = record_of(sheet.table, line->entry.opponent);
        const swiss::Rate& rate =
            rates.emplace_back(method.rate(record, sheet.table.scoring(), *sheet.inputs.settings));
        const std::string text = of_games ? games_record(record)
                                          : match_record(sheet.table, line->entry.opponent).text();
        if (has_records) line->cells.emplace_back(text);
        line->why = why_rate(method, record, rate, *sheet.inputs.settings, sheet.words);
        line->data = {{"record", text},
                      {"earned", number(rate.earned)},
                      {"floored", rate.bound == swiss::Rate::Bound::Floor},
                      {"capped", rate.bound == swiss::Rate::Bound::Cap}};
    }
    sheet.conclusion = mean_in_words(sheet.working, rates, sheet.tiebreak);
}

void explain_second_order_mean(WorkingSheet& sheet) {
    const swiss::Evaluator& now = sheet.evaluator;
    for (GameLine* line : opponents_in_mean(sheet)) {
        const swiss::Evaluator& then = now.as_of(now.inner(sheet.index), line->entry.opponent);
        if (&then != &now)
            line->why = say("They dropped, and keep what they had after round {}.",
                            then.table().last_round_number());
    }
    sheet.conclusion = mean_in_words(sheet.working, {}, sheet.tiebreak);
}

void explain_own_games(WorkingSheet& sheet) {
    const swiss::Settings& settings = *sheet.inputs.settings;
    for (GameLine& line : sheet.lines) {
        if (!line.counts || sheet.pairing(line).score) continue;
        const swiss::MatchScore games = games_of(sheet.pairing(line));
        line.why = games == swiss::MatchScore{} ? "No games are given, so none count."
                                                : say("It counts as {}.", score_text(games));
    }
    const swiss::Rate rate =
        game_win_rate(record_of(sheet.table, sheet.player), sheet.table.scoring(), settings);
    const std::string floor = shown(rate.value, sheet.tiebreak);
    sheet.is_sum = false;
    sheet.conclusion = sentences(
        {say("With 3 game points for a win and {} for a draw, that is {} of a possible {}, or {}.",
             settings.drawn_game, with_halves(rate.part), with_halves(rate.whole),
             shown(rate.earned, sheet.tiebreak)),
         rate.bound == swiss::Rate::Bound::None ? ""
         : settings.floors_own_games            ? say("That is raised to the floor of {}.", floor)
                                     : say("The floor of {} applies only in the opponents' "
                                           "tie-breaks.",
                                           floor)});
}

std::string why_stones(int stones) {
    if (stones == 0) return {};
    const std::string handicap = counted(std::abs(stones), "handicap stone");
    return stones > 0 ? say("Plus {} given.", handicap) : say("Less {} received.", handicap);
}

void explain_scores_of_opponents(WorkingSheet& sheet) {
    const bool has_handicaps = sheet.inputs.opponents->rules().has_handicaps;
    sheet.columns.push_back({std::string(sheet.words.points_heading), Align::Right,
                             say("The opponent's {}", sheet.words.points), "score"});
    for (GameLine& line : sheet.lines) {
        if (!line.has_opponent()) {
            if (line.counts) line.why_dummy = sheet.why_dummy_in(line);
            line.why = line.counts ? line.why_dummy : "No opponent, so it adds nothing.";
            continue;
        }
        line.cells.push_back(figure(sheet.table.score(line.entry.opponent)));
        if (!line.counts) continue;
        const int stones = has_handicaps ? sheet.pairing(line).handicap : 0;
        line.why =
            sentences({why_stones(stones), sheet.tiebreak.has(swiss::SumsOpponents)
                                               ? ""
                                               : say("{} × {}.", with_halves(line.counts->amount),
                                                     with_halves(line.counts->weight))});
        if (has_handicaps) line.data = {{"handicap", stones}};
    }
}

void explain_second_order_sum(WorkingSheet& sheet) {
    for (GameLine& line : sheet.lines)
        if (line.counts && !line.has_opponent())
            line.why = line.why_dummy =
                say("{} That is taken once for each round: {} × {}.", sheet.why_dummy_in(line),
                    with_halves(line.counts->amount), with_halves(line.counts->weight));
}

void explain_margins(WorkingSheet& sheet) {
    for (GameLine& line : sheet.lines) {
        if (!line.counts) continue;
        const Fraction value = line.counts->value();
        const auto& score = sheet.pairing(line).score;
        if (!score && is_game(line.entry.result))
            line.why = "No score is given, so it adds nothing.";
        else if (!score && value == 0)
            line.why = "Not played, so it adds nothing.";
        else if (!score)
            line.why = say("Under these settings a {} counts {}.",
                           result_in_words(sheet.pairing(line), sheet.words),
                           shown(value, sheet.tiebreak));
        else if (sheet.tiebreak.has(swiss::Signed) && value != (score->own - score->other).exact())
            line.why = say("The margin of {} is over the cap.",
                           shown((score->own - score->other).exact(), sheet.tiebreak));
    }
}

void explain_brightwell(WorkingSheet& sheet) {
    const std::string constant = decimal(swiss::rules::brightwell_constant(sheet.inputs), 4);
    for (GameLine& line : sheet.lines) {
        if (!line.counts) continue;
        const std::string sum = say("{} + {} × {}.", with_halves(line.counts->added), constant,
                                    with_halves(line.counts->amount));
        line.why = !is_game(line.entry.result) ? "Not played, so a draw with oneself: " + sum
                   : sheet.table.has_left(line.entry.opponent)
                       ? "They left, so a draw with oneself: " + sum
                   : sheet.pairing(line).score ? sum
                                               : "No discs are given, so half of them: " + sum;
    }
    sheet.conclusion = sentences(
        {say("Each round gives the player's discs, plus {} times the opponent's points.", constant),
         sheet.inputs.settings->brightwell
             ? ""
             : say("That constant is 64 ÷ {}.",
                   counted(final_round(sheet.table.event()), "round"))});
}

}  // namespace

void give_game_reasons(WorkingSheet& sheet) {
    namespace rules = swiss::rules;
    const swiss::Rule rule = sheet.tiebreak.method->rule;
    const swiss::Points start = sheet.table.start_score(sheet.player);
    if (sheet.tiebreak.method->rate != nullptr)
        explain_rates(sheet);
    else if (rule == rules::mean_of_rates)
        explain_second_order_mean(sheet);
    else if (rule == rules::own_game_rate)
        explain_own_games(sheet);
    else if (rule == rules::second_order_sum)
        explain_second_order_sum(sheet);
    else if (sheet.takes_scores())
        explain_scores_of_opponents(sheet);
    else if (rule == rules::brightwell)
        explain_brightwell(sheet);
    else if (rule == rules::own_scores || rule == rules::spread)
        explain_margins(sheet);
    else if (rule == rules::progressive && start != swiss::Points{})
        sheet.conclusion = say("Each of these includes the start score of {}.", shown(start));
}

}  // namespace topboard::report
