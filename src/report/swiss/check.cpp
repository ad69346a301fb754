#include <algorithm>

#include "core/format.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "report/swiss/preamble.hpp"
#include "report/swiss/reports.hpp"
#include "report/swiss/wording.hpp"
#include "report/swiss/working.hpp"
#include "swiss/check/candidates.hpp"
#include "swiss/tiebreaks/codes.hpp"

namespace topboard::report {
namespace {

using swiss::ColumnCheck;
using swiss::Difference;
using swiss::Verdict;

constexpr std::size_t most_differences_shown = 25;

// One published column in the words and keys that all three kinds share.
struct Finding {
    std::string heading{};
    std::string status = "checked";  // Or "no-fit", "unchecked".
    Value tiebreak{};
    const swiss::RuleSet* rules = nullptr;
    std::vector<const swiss::RuleSet*> also{};
    int of = 0;
    std::string remark{};
    std::vector<Difference> differences{};
    std::vector<std::string> workings{};  // By difference.
};

std::vector<std::string> names_of(const std::vector<const swiss::RuleSet*>& rule_sets) {
    std::vector<std::string> names;
    names.reserve(rule_sets.size());
    for (const swiss::RuleSet* rules : rule_sets) names.emplace_back(rules->name);
    return names;
}

swiss::Tiebreak bare(swiss::Tiebreak tiebreak) {
    tiebreak.rules = nullptr;
    return tiebreak;
}

std::string equally_fitting(const std::vector<const swiss::RuleSet*>& also) {
    if (also.empty()) return {};
    if (also.size() + 1 == swiss::rule_sets().size()) return "Every rule set fits equally.";
    return say("{} fit{} equally.", listed(names_of(also)), also.size() == 1 ? "s" : "");
}

std::string fit_remark(const ColumnCheck& column) {
    const swiss::Candidate& best = *column.best;
    std::vector<std::string> alike;
    for (const swiss::Tiebreak& other : column.alike) alike.push_back(code_of(other));
    const bool as_named = !column.named || column.named == best.tiebreak ||
                          column.named == bare(best.tiebreak) ||
                          (!best.tiebreak.rules && bare(*column.named) == best.tiebreak);
    return sentences(
        {name_of(bare(best.tiebreak)) + (best.encounter_as_points ? ", as points." : "."),
         best.cut_exception || best.tiebreak.cut.low == 0 ? "" : "Without the cut exception.",
         as_named ? "" : say("The legend says {}.", name_of(*column.named)),
         equally_fitting(column.also),
         alike.empty() ? "" : say("It could also be {}.", listed(alike, "or", 3))});
}

std::string no_fit_remark(const ColumnCheck& column) {
    const std::string named = column.named ? name_of(*column.named) : "";
    switch (column.verdict) {
        case Verdict::LacksData:
            return say("{}. It cannot be checked, because {}.",
                       column.named ? named : "A column of ratings", column.lacks);
        case Verdict::UnknownTiebreak:
            return say("Cannot be checked: topboard does not know {}.", quote(named));
        case Verdict::SameInEveryRow: return "Cannot be checked: it is the same in every row.";
        default:
            return sentences({"Nothing fits.",
                              column.named ? say("The legend says {}.", named) : "",
                              2 * column.best->matched > column.of
                                  ? say("The closest, {}, gives only {} rows.",
                                        code_of(column.best->tiebreak), column.best->matched)
                                  : ""});
    }
}

Finding column_finding(const swiss::Event& event, const swiss::Check& check, std::size_t index) {
    const ColumnCheck& column = check.columns[index];
    Finding finding{.heading = event.columns[index].heading, .of = column.of};
    if (column.verdict != Verdict::Fits) {
        finding.status = column.verdict == Verdict::NothingFits ? "no-fit" : "unchecked";
        finding.remark = no_fit_remark(column);
        return finding;
    }
    const swiss::Tiebreak& tiebreak = column.best->tiebreak;
    finding.tiebreak = code_of(bare(tiebreak));
    finding.rules = tiebreak.has(swiss::UsChess) ? &swiss::us_chess_rules() : tiebreak.rules;
    finding.also = column.also;
    finding.remark = fit_remark(column);
    finding.differences = column.differences;
    const swiss::Evaluator evaluator(event, setup_of(*column.best, check.setup));
    std::vector<std::string> causes;
    for (const Difference& difference : column.differences) {
        if (tiebreak.is_direct_encounter()) {
            finding.workings.emplace_back(
                "From the games among those who are level before this column.");
            continue;
        }
        const PlayerWorking working(evaluator, 0, difference.player);
        causes.push_back(working.how_one_gets(difference.published));
        finding.workings.push_back(sentences({working.in_one_line(), causes.back()}));
    }
    if (causes.size() > 1 && !causes.front().empty() &&
        std::count(causes.begin(), causes.end(), causes.front()) == std::ssize(causes))
        finding.remark +=
            say(" All {} differences have one cause. {}", causes.size(), causes.front());
    return finding;
}

Finding points_finding(const swiss::Crosstable& table, const swiss::PointsCheck& points) {
    Finding finding{.heading = table.event().points_heading,
                    .tiebreak = "PTS",
                    .of = points.of,
                    .remark = "Points.",
                    .differences = points.differences};
    for (const Difference& difference : points.differences)
        finding.workings.push_back(points_in_one_line(table, difference.player));
    return finding;
}

Finding rank_finding(const swiss::Crosstable& table, const swiss::RankCheck& ranks) {
    using Basis = swiss::RankCheck::Basis;
    std::vector<std::string> order{"points"};
    for (const swiss::Tiebreak& tiebreak : ranks.setup.tiebreaks)
        order.push_back(name_of(tiebreak));
    const std::string basis =
        ranks.basis == Basis::Columns ? "points and the columns' right values" : join(order, ", ");
    Finding finding{.heading = table.event().rank_heading,
                    .tiebreak = "RANK",
                    .of = ranks.of,
                    .differences = ranks.differences};
    finding.remark = say("By {}.", basis);
    if (ranks.basis == Basis::PointsOnly)
        finding.remark =
            "By points alone: no usual list gives the order within ties. Name the event's "
            "tie-breaks to check that.";
    if (ranks.basis == Basis::List && ranks.rules_matter) {
        finding.rules = ranks.setup.rules;
        finding.also = ranks.also;
        finding.remark = sentences({finding.remark, equally_fitting(ranks.also)});
    }
    for (const Difference& difference : ranks.differences)
        finding.workings.push_back(
            say("On {}; by {}.", points_phrase(table.score(difference.player)), basis));
    return finding;
}

void add_findings(Report& report, const swiss::Event& event, const std::vector<Finding>& findings) {
    Table columns{.id = "columns",
                  .columns = {{"Column", Align::Left},
                              {"Is", Align::Left},
                              {"Rules", Align::Left},
                              {"Agree"},
                              {"Remark", Align::Prose}}};
    Table differences{.id = "differences",
                      .columns = {{"Column", Align::Left},
                                  {"Player", Align::Prose},
                                  {"Printed"},
                                  {"Right"},
                                  {"Working", Align::Prose}}};
    List data;
    for (const Finding& finding : findings) {
        const bool checked = finding.status == "checked";
        const int matched = checked ? finding.of - static_cast<int>(finding.differences.size()) : 0;
        const Value rules = finding.rules ? Value(finding.rules->name) : Value();
        columns.rows.push_back({finding.heading,
                                checked ? finding.tiebreak.text() : "?",
                                rules.is_null() ? "" : rules.text(),
                                {checked ? say("{} of {}", matched, finding.of) : "",
                                 matched == finding.of ? Mark::Good : Mark::Bad},
                                finding.remark});
        List rows;
        for (std::size_t i = 0; i < finding.differences.size(); ++i) {
            const Difference& difference = finding.differences[i];
            const swiss::Player& player = event.players[difference.player];
            const auto& right = difference.computed;
            differences.rows.push_back(
                {finding.heading, say("{} (no. {})", player.name, player.number),
                 figure(difference.published, with_halves(difference.published), Mark::Bad),
                 right ? figure(*right, with_halves(*right)) : Cell("none"), finding.workings[i]});
            differences.keys.push_back(std::to_string(player.number));
            rows.emplace_back(Object{{"number", player.number},
                                     {"name", player.name},
                                     {"published", number(difference.published)},
                                     {"computed", number(right)},
                                     {"working", finding.workings[i]}});
        }
        data.emplace_back(Object{{"heading", finding.heading},
                                 {"status", finding.status},
                                 {"tiebreak", finding.tiebreak},
                                 {"rules", rules},
                                 {"also", texts(names_of(finding.also))},
                                 {"matched", matched},
                                 {"of", finding.of},
                                 {"remark", finding.remark},
                                 {"differences", std::move(rows)}});
    }
    report.set("columns", std::move(data));

    report.add(std::move(columns));
    if (differences.rows.empty()) return;
    if (differences.rows.size() > most_differences_shown) {
        report.notes.add(
            say("The first {} of {} differences are shown. The JSON answer has them all.",
                most_differences_shown, differences.rows.size()));
        differences.rows.resize(most_differences_shown);
        differences.keys.resize(most_differences_shown);
    }
    report.add(Heading{"What differs"});
    report.add(std::move(differences));
}

std::string check_verdict(const std::vector<Finding>& findings) {
    std::vector<std::string> differing, unexplained, unchecked;
    std::int64_t count = 0;
    for (const Finding& finding : findings) {
        count += std::ssize(finding.differences);
        const std::string heading =
            finding.heading.substr(0, finding.heading.find_last_not_of('.') + 1);
        if (!finding.differences.empty()) differing.push_back(heading);
        if (finding.status != "checked")
            (finding.status == "no-fit" ? unexplained : unchecked).push_back(heading);
    }
    const bool all_checked = unexplained.empty() && unchecked.empty();
    return sentences(
        {count > 0 ? say("{} from the results, in {}.",
                         counted(count, "published figure differs", "published figures differ"),
                         listed(differing))
                   : say("Every published figure {}agrees with the results.",
                         all_checked ? "" : "that could be worked out "),
         unexplained.empty() ? "" : say("Nothing fits {}.", listed(unexplained, "or")),
         unchecked.empty() ? "" : say("{} cannot be checked.", listed(unchecked))});
}

void note_outdated_rules(Report& report, const swiss::Event& event,
                         const std::vector<Finding>& findings) {
    if (!event.start) return;
    const Date start = std::min(event.start->day_first, event.start->month_first);
    const swiss::RuleSet& current = swiss::rule_set_on(start);
    for (const Finding& finding : findings) {
        const auto& also = finding.also;
        if (finding.rules && finding.rules->since && *finding.rules->since < *current.since &&
            std::find(also.begin(), also.end(), &current) == also.end())
            report.notes.add(
                say("{} follows {}, which was out of date when the event began on {}: {} has "
                    "applied since {}.",
                    finding.heading, finding.rules->name, iso(event.start->day_first), current.name,
                    iso(*current.since)));
    }
}

std::string players_listed(const swiss::Event& event, const std::vector<swiss::PlayerId>& players) {
    std::vector<std::string> names;
    names.reserve(players.size());
    for (const swiss::PlayerId player : players) names.push_back(spoken(event.players[player]));
    return listed(names, "and", 4);
}

}  // namespace

Report check_report(const swiss::Event& event, const swiss::Check& check) {
    const swiss::Crosstable table(event, check.setup.scope);
    std::vector<Finding> findings;
    if (check.points.of > 0) findings.push_back(points_finding(table, check.points));
    for (std::size_t i = 0; i < check.columns.size(); ++i)
        findings.push_back(column_finding(event, check, i));
    if (check.ranks.of > 0) findings.push_back(rank_finding(table, check.ranks));

    Report report{.title = title_of(event, "the published figures, checked"),
                  .notes = event.notes,
                  .found_differences = check.found_differences()};
    const std::string verdict = check_verdict(findings);
    report.set("event", event.name);
    report.set("read", what_was_read(event));
    report.set("verdict", verdict);
    report.set("agrees", !report.found_differences);
    report.add(Paragraph{verdict, Mark::Strong});
    report.add(Facts{{"Read", what_was_read(event)}});
    add_findings(report, event, findings);

    if (check.setup.scope.last_round)
        report.notes.add(say("The published figures are compared with the event after round {}.",
                             table.last_round_number()));
    if (!check.points.counted_ahead.empty())
        report.notes.add(
            say("The printed points of {} already include a bye or forfeit of a later round.",
                players_listed(event, check.points.counted_ahead)));
    if (!check.ranks.out_of_order.empty())
        report.notes.add(
            say("The order contradicts the table's own columns, by which {} would stand higher. "
                "A play-off or a tie-break that is not shown can do that.",
                players_listed(event, check.ranks.out_of_order)));
    note_outdated_rules(report, event, findings);
    return report;
}

}  // namespace topboard::report
