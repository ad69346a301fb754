#include <algorithm>
#include <array>

#include "core/format.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "report/swiss/changes.hpp"
#include "report/swiss/findings.hpp"
#include "report/swiss/preamble.hpp"
#include "report/swiss/reports.hpp"
#include "report/swiss/wording.hpp"
#include "swiss/find_player.hpp"

namespace topboard::report {
namespace {

std::vector<std::string> names_of(const std::vector<const swiss::RuleSet*>& rule_sets) {
    std::vector<std::string> names;
    names.reserve(rule_sets.size());
    for (const swiss::RuleSet* rules : rule_sets) names.emplace_back(rules->name);
    return names;
}

class FindingsWriter {
public:
    explicit FindingsWriter(const swiss::Event& event) : event_(event) {}

    void add(const Finding& finding) {
        constexpr std::array<std::string_view, 3> statuses{"checked", "no-fit", "unchecked"};
        const bool checked = finding.status == Finding::Status::Checked;
        const int matched = checked ? finding.of - static_cast<int>(finding.differences.size()) : 0;
        columns_.rows.push_back({finding.heading,
                                 checked ? finding.tiebreak.text() : "?",
                                 finding.rules ? std::string(finding.rules->title) : "",
                                 {checked ? say("{} of {}", matched, finding.of) : "",
                                  matched == finding.of ? Mark::Good : Mark::Bad},
                                 finding.remark});
        List rows;
        for (std::size_t i = 0; i < finding.differences.size(); ++i)
            rows.push_back(add_difference(finding, i));
        data_.emplace_back(Object{{"heading", finding.heading},
                                  {"status", statuses[static_cast<int>(finding.status)]},
                                  {"tiebreak", finding.tiebreak},
                                  {"rules", finding.rules ? Value(finding.rules->name) : Value()},
                                  {"also", texts(names_of(finding.also))},
                                  {"matched", matched},
                                  {"of", finding.of},
                                  {"remark", finding.remark},
                                  {"differences", std::move(rows)}});
    }

    void move_into(Report& report) {
        report.set("columns", std::move(data_));
        const bool differs = !differences_.rows.empty();
        if (differs) report.csv = both_in_one();
        report.add(std::move(columns_));
        if (!differs) return;
        report.add(Heading{"What differs", "differences"});
        report.add(std::move(differences_));
    }

private:
    Value add_difference(const Finding& finding, std::size_t index) {
        const swiss::Difference& difference = finding.differences[index];
        const swiss::Player& player = event_.players[difference.player];
        const auto& right = difference.computed;
        differences_.rows.push_back(
            {finding.heading, say("{} (no. {})", player.name, player.number),
             figure(difference.published, with_halves(difference.published), Mark::Bad),
             right ? figure(*right, with_halves(*right)) : Cell("none"), finding.workings[index]});
        differences_.keys.push_back(std::to_string(player.number));
        return Object{{"number", player.number},
                      {"name", player.name},
                      {"published", number(difference.published)},
                      {"computed", number(right)},
                      {"working", finding.workings[index]}};
    }

    // CSV holds one table: a row for each column, and then one for each difference.
    [[nodiscard]] Table both_in_one() const {
        Table table = columns_;
        const std::size_t width = table.columns.size();
        table.columns.insert(table.columns.end(), differences_.columns.begin() + 1,
                             differences_.columns.end());
        for (std::vector<Cell>& row : table.rows) row.resize(table.columns.size());
        for (const std::vector<Cell>& difference : differences_.rows) {
            std::vector<Cell>& row = table.rows.emplace_back(width);
            row.front() = difference.front();
            row.insert(row.end(), difference.begin() + 1, difference.end());
        }
        return table;
    }

    const swiss::Event& event_;
    Table columns_{.id = "columns",
                   .columns = {{"Column", Align::Left, "", "column"},
                               {"Is", Align::Left, "", "tiebreak"},
                               {"Rules", Align::Left, "", "rules"},
                               {"Agree", Align::Right, "", "agree"},
                               {"Remark", Align::Prose, "", "remark"}}};
    Table differences_{.id = "differences",
                       .columns = {{"Column", Align::Left, "", "column"},
                                   {capitalised(entrant_noun(event_)), Align::Prose, "", "name"},
                                   {"Printed", Align::Right, "", "published"},
                                   {"Right", Align::Right, "", "computed"},
                                   {"Working", Align::Prose, "", "working"}}};
    List data_;
};

template <typename Test>
std::vector<std::string> headings_where(const std::vector<Finding>& findings, Test test) {
    std::vector<std::string> headings;
    for (const Finding& finding : findings)
        if (test(finding))
            headings.push_back(
                finding.heading.substr(0, finding.heading.find_last_not_of('.') + 1));
    return headings;
}

// A sentence for each thing that was not checked.
std::string not_checked(const swiss::Event& event, const swiss::Check& check,
                        const std::vector<Finding>& findings) {
    if (event.is_ranking_only())
        return "The points and tie-breaks themselves were not checked, because the file has no "
               "rounds.";
    const auto no_fit =
        headings_where(findings, [](auto& f) { return f.status == Finding::Status::NoFit; });
    const auto unchecked =
        headings_where(findings, [](auto& f) { return f.status == Finding::Status::Unchecked; });
    const swiss::RankCheck& ranks = check.ranks;
    const std::string players = counted(ranks.unexplained, entrant_noun(event));
    return sentences(
        {no_fit.empty() ? "" : say("Nothing fits {}.", listed(no_fit, "or")),
         unchecked.empty() ? "" : say("{} cannot be checked.", listed(unchecked)),
         ranks.unexplained == 0 ? ""
         : ranks.basis == swiss::RankCheck::Basis::PointsOnly
             ? say("The order within ties, which places {}, was not checked: the file names no "
                   "tie-breaks, and no usual list gives that order.",
                   players)
         : ranks.list_cut_short
             ? say("The order of {} was not checked: it rests on a tie-break that cannot be worked "
                   "out from this file.",
                   players)
             : ""});
}

std::string check_verdict(const swiss::Event& event, const std::vector<Finding>& findings,
                          bool complete) {
    std::int64_t count = 0;
    for (const Finding& finding : findings) count += std::ssize(finding.differences);
    if (event.is_ranking_only())
        return count > 0 ? say("{} from the order of the table's own columns.",
                               counted(count, "place differs", "places differ"))
                         : "The places follow the table's own columns.";
    if (count > 0)
        return say(
            "{} from the results, in {}.",
            counted(count, "published figure differs", "published figures differ"),
            listed(headings_where(findings, [](auto& f) { return !f.differences.empty(); })));
    return complete ? "Every published figure agrees with the results."
                    : "What could be worked out agrees with the results.";
}

void note_findings(Notes& notes, const swiss::Crosstable& table, const swiss::Check& check,
                   const std::vector<Finding>& findings) {
    const swiss::Event& event = table.event();
    if (check.setup.scope.last_round)
        notes.add(Message("checked-after-round",
                          "The published figures are compared with the event after round {}.",
                          table.last_round_number()));
    if (!check.points.counted_ahead.empty())
        notes.add(
            Message("points-counted-ahead",
                    "The printed points of {} already include a bye or forfeit of a later round.",
                    some_of(event, check.points.counted_ahead)));
    if (!check.ranks.out_of_order.empty())
        notes.add(
            Message(
                "order-contradicts-columns",
                "The order contradicts the table's own columns, by which {} would stand higher.",
                some_of(event, check.ranks.out_of_order))
                .remedy("A play-off or a tie-break that is not shown can do that."));
    for (const Finding& finding : findings) {
        if (finding.rules == nullptr) continue;
        if (const auto* current = rules_then_in_force(event, *finding.rules, finding.also))
            notes.add(
                Message("rules-out-of-date",
                        "{} follows the {} rules, which were out of date when the event began on "
                        "{}: the {} rules have applied since {}.",
                        finding.heading, finding.rules->title, iso(event.start->day_first),
                        current->title, iso(*current->since)));
    }
}

}  // namespace

Report check_report(const swiss::Event& event, const swiss::Check& check) {
    const swiss::Crosstable table(event, check.setup.scope);
    const EventWords words = words_of(event, *check.setup.rules);
    const std::vector<Finding> findings = findings_of(table, check);

    Report report{.title = title_of(event, "the published figures, checked"),
                  .found_differences = check.found_differences()};
    describe_file(report, event, check.setup);
    const std::string left = not_checked(event, check, findings);
    const std::string verdict = sentences({check_verdict(event, findings, left.empty()), left});
    report.set("verdict", verdict);
    report.set("agrees", !report.found_differences);
    report.set("complete", left.empty());
    report.add(Paragraph{verdict, Mark::Strong, "verdict"});
    Facts facts{{"Read", what_was_read(event, words), "read"}};
    if (!words.is_chess() && !event.is_ranking_only()) {
        facts.push_back({"Rules", std::string(check.setup.rules->title), "rules"});
        facts.push_back(
            {"Settings", settings_in_force(*check.setup.rules, check.setup.settings), "settings"});
    }
    add_changes_fact(facts, event);
    report.add(std::move(facts));

    FindingsWriter writer(event);
    for (const Finding& finding : findings) writer.add(finding);
    writer.move_into(report);
    note_findings(report.notes, table, check, findings);
    return report;
}

}  // namespace topboard::report
