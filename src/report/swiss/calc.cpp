#include <set>

#include "core/error.hpp"
#include "core/text.hpp"
#include "report/swiss/calc_verdict.hpp"
#include "report/swiss/reports.hpp"
#include "report/swiss/wording.hpp"
#include "swiss/calc/doubts.hpp"
#include "swiss/tiebreaks/codes.hpp"

namespace topboard::report {
namespace {

using swiss::Ahead;
using swiss::CalcSettings;
using swiss::Calculation;
using swiss::TypedPlayer;

struct Side {
    const TypedPlayer& typed;
    Calculation result;

    [[nodiscard]] swiss::Totals totals() const { return {typed.score, result.value.exact()}; }
};

std::string why_round(const Side& side, std::size_t index, const CalcSettings& settings) {
    const swiss::TypedRound& typed = side.typed.rounds[index];
    const swiss::CalculatedRound& round = side.result.rounds[index];
    std::string why = "The opponent's score.";
    if (round.dummy)
        why = why_dummy(*round.dummy, round.unplayed, *settings.rules, settings.scoring);
    else if (round.value != *typed.opponent)
        why = say("The opponent's {}, plus {} for leaving early{}.", shown(*typed.opponent),
                  counted(typed.left, "draw"),
                  settings.rules->as_draw == swiss::AsDraw::FinalByes ? " (16.3)" : "");
    else if (typed.left > 0)
        why = "The opponent's score; these rules add nothing for leaving early.";
    return sentences({why, why_cut(round.fate, round.voluntary && settings.voluntary_first())});
}

std::string entry_in_words(const swiss::TypedRound& round, const CalcSettings& settings) {
    if (!round.unplayed) return shown(*round.opponent);
    const std::string kind =
        result_in_words({.result = *round.unplayed}, words_of(*settings.rules));
    return round.opponent ? say("{}, {}", kind, shown(*round.opponent)) : kind;
}

Table rounds_table(const Side& side, const CalcSettings& settings) {
    Table table{.id = side.typed.whose == swiss::Whose::Player ? "rounds" : "rival_rounds",
                .columns = {{"Round", Align::Right, "", "round"},
                            {"Entered", Align::Left, "", "entered"},
                            {"Counts", Align::Right, "", "counts"},
                            {"Cut", Align::Left, "", "cut"},
                            {"Why", Align::Prose, "", "why"}}};
    for (std::size_t i = 0; i < side.result.rounds.size(); ++i) {
        const swiss::CalculatedRound& round = side.result.rounds[i];
        const bool cut = round.fate != swiss::Fate::Counted;
        table.rows.push_back({figure(static_cast<int>(i) + 1),
                              entry_in_words(side.typed.rounds[i], settings),
                              figure(round.value, cut ? Mark::Cut : Mark::None),
                              cut ? key_for(round.fate).text() : "", why_round(side, i, settings)});
    }
    table.footer = {"", "Total", figure(side.result.value, Mark::Strong), "",
                    words_of(*settings.rules).title_of(settings.tiebreak)};
    return table;
}

Object side_data(const Side& side, const CalcSettings& settings) {
    List rounds;
    for (std::size_t i = 0; i < side.result.rounds.size(); ++i) {
        const swiss::TypedRound& typed = side.typed.rounds[i];
        const swiss::CalculatedRound& round = side.result.rounds[i];
        rounds.emplace_back(Object{{"round", i + 1},
                                   {"entry", typed.text},
                                   {"kind", typed.unplayed ? key_for(*typed.unplayed) : "game"},
                                   {"value", number(round.value)},
                                   {"dummy", round.dummy.has_value()},
                                   {"voluntary", round.voluntary},
                                   {"cut", key_for(round.fate)},
                                   {"why", why_round(side, i, settings)}});
    }
    return {{"buchholz", number(side.result.buchholz)},
            {"value", number(side.result.value)},
            {"median", number(side.result.median)},
            {"score", side.typed.score ? number(*side.typed.score) : Value()},
            {"rounds", std::move(rounds)}};
}

Table totals_table(const std::vector<Side>& sides, const CalcSettings& settings) {
    Table table{
        .id = "totals",
        .columns = {{"Figure", Align::Left, "", "figure"}, {"You", Align::Right, "", "player"}}};
    if (sides.size() > 1) table.columns.push_back({"Rival", Align::Right, "", "rival"});
    const auto add = [&](const std::string& label, Mark mark, auto value_of) {
        std::vector<Cell>& row = table.rows.emplace_back(1, Cell(label, mark));
        for (const Side& side : sides) {
            const std::optional<swiss::Points> value = value_of(side);
            row.push_back(value ? figure(*value, mark) : Cell());
        }
    };
    const std::string code = code_of(settings.tiebreak);
    if (sides.front().typed.score || sides.back().typed.score)
        add("Points", Mark::None, [](const Side& side) { return side.typed.score; });
    if (code != "BH" && code != "BH/M1")
        add(name_of(settings.tiebreak), Mark::Strong,
            [](const Side& side) { return side.result.value; });
    add("Buchholz, uncut", code == "BH" ? Mark::Strong : Mark::None,
        [](const Side& side) { return side.result.buchholz; });
    add("Buchholz Median-1", code == "BH/M1" ? Mark::Strong : Mark::None,
        [](const Side& side) { return side.result.median; });
    return table;
}

// What each rule set gives: always as data, and as a table when they disagree.
void add_other_rules(Report& report, const std::vector<Side>& sides, CalcSettings settings) {
    const swiss::RuleSet* chosen = settings.rules;
    const bool rivals = sides.size() > 1;
    Table table{
        .id = "by_rules",
        .columns = {{"Rules", Align::Left, "", "rules"}, {"You", Align::Right, "", "player"}}};
    if (rivals) table.columns.push_back({"Rival", Align::Right, "", "rival"});
    table.columns.push_back({"Remark", Align::Prose, "", "remark"});
    List data;
    std::set<std::string> answers;
    for (const swiss::RuleSet& rules : swiss::rule_sets()) {
        settings.rules = &rules;
        const Mark mark = &rules == chosen ? Mark::Strong : Mark::None;
        std::vector<Cell> row{{std::string(rules.title), mark}};
        Value value, rival_value, ahead, needs;
        std::string remark(rules.use);
        try {
            const Side player{sides.front().typed, calculate(sides.front().typed, settings)};
            value = number(player.result.value);
            row.push_back(figure(player.result.value, mark));
            if (rivals) {
                const Side rival{sides.back().typed, calculate(sides.back().typed, settings)};
                rival_value = number(rival.result.value);
                row.push_back(figure(rival.result.value, mark));
                const Ahead first = who_is_ahead(player.totals(), rival.totals());
                ahead = key_for(first);
                remark = first == Ahead::Tied     ? "Tied."
                         : first == Ahead::Player ? "You are ahead."
                                                  : "Your rival is ahead.";
            }
            answers.insert(row[1].text + " " + row.back().text);
        } catch (const Error& missing) {
            remark = capitalised(missing.diagnostic().message) + ".";
            needs = missing.message();
        }
        row.resize(table.columns.size() - 1);
        row.emplace_back(remark);
        table.rows.push_back(std::move(row));
        table.keys.emplace_back(rules.name);
        data.emplace_back(Object{{"rules", rules.name},
                                 {"value", value},
                                 {"rival_value", rival_value},
                                 {"ahead", ahead},
                                 {"needs", needs}});
    }
    report.set("by_rules", std::move(data));
    if (answers.size() < 2 || settings.rules_fixed) return;
    report.add(Heading{say("The rule sets disagree on {}", name_of(settings.tiebreak)), table.id});
    report.add(std::move(table));
}

// One sentence that gives the whole sum, for an answer that is sent without its tables.
Paragraph sum_paragraph(const Side& side) {
    std::vector<std::string> counting, cut;
    for (const swiss::CalculatedRound& round : side.result.rounds)
        (round.fate == swiss::Fate::Counted ? counting : cut).push_back(shown(round.value));
    const std::string sum =
        say("{} = {}", counting.empty() ? "0" : join(counting, " + "), shown(side.result.value));
    const bool own = side.typed.whose == swiss::Whose::Player;
    return {sentences({own ? say("Your rounds count {}.", sum)
                           : say("Your rival's rounds count {}.", sum),
                       cut.empty() ? "" : say("The cut leaves out {}.", listed(cut))}),
            Mark::None, own ? "sum" : "rival_sum"};
}

// CSV has the entries as they were typed, so that they can be given again.
void add_csv_rows(Report& report, const Side& side, Table rounds, const CalcSettings& settings) {
    for (std::size_t i = 0; i < rounds.rows.size(); ++i)
        rounds.rows[i][1] = side.typed.rounds[i].text;
    std::vector<std::vector<Cell>> totals{rounds.footer};
    if (settings.rules->is_chess()) {
        totals.push_back({"", "Total", figure(side.result.buchholz), "", "Buchholz, uncut"});
        totals.push_back({"", "Total", figure(side.result.median), "", "Buchholz Median-1"});
    }
    add_to_csv(report, side.typed.whose, std::move(rounds), totals);
}

}  // namespace

Report calc_report(const TypedPlayer& player, const std::optional<TypedPlayer>& rival,
                   const CalcSettings& settings) {
    std::vector<Side> sides{{player, calculate(player, settings)}};
    if (rival) sides.push_back({*rival, calculate(*rival, settings)});
    const bool is_chess = settings.rules->is_chess();

    Report report{.data = side_data(sides[0], settings)};
    open_calculation(report, sides[0].totals(),
                     rival ? std::optional(sides[1].totals()) : std::nullopt, settings);
    for (const Side& side : sides) report.add(sum_paragraph(side));
    report.add(calc_rules_line(settings));
    if (is_chess) report.add(totals_table(sides, settings));

    for (const Side& side : sides) {
        const bool own = &side == sides.data();
        Table table = rounds_table(side, settings);
        add_csv_rows(report, side, table, settings);
        report.add(Heading{own ? "Your rounds" : "Your rival's rounds", table.id});
        report.add(std::move(table));
        add_doubts(side.typed, side.result, settings, report.notes);
    }
    if (rival) {
        report.set("rival", side_data(sides[1], settings));
        doubt_missing_scores(sides[0].totals(), sides[1].totals(), report.notes);
    }
    if (is_chess)
        add_other_rules(report, sides, settings);
    else
        report.set("by_rules", List{});
    return report;
}

}  // namespace topboard::report
