#include "report/bridge/check.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "report/bridge/event.hpp"
#include "report/bridge/figures.hpp"
#include "report/bridge/verdict.hpp"

namespace topboard::report {
namespace {

using bridge::Cause;
using bridge::Check;
using bridge::Side;

// The figure in which a pair differs: its percentage if that does, else its total or its place.
struct Discrepancy {
    const char* what;
    Fraction published, computed;
    int places;
};

Discrepancy discrepancy_of(const Check& check, const bridge::PairDifference& difference,
                           const bridge::Precision& precision) {
    const bridge::ScoredSession& scored = check.scored();
    const bridge::Published& published = scored.session->pairs[difference.pair].published;
    const bridge::Tally& tally = scored.totals[difference.pair];
    if (difference.cause == Cause::Place)
        return {"place", published.place.value_or(0), difference.place, 0};
    if (difference.in_percent && published.percent)
        return {"percent", published.percent->value, tally.merit(), precision.percent};
    const Fraction scaling =
        total_scaling(scored, difference.pair, check.conventions.agreement.total_kind);
    return {"total", published.total ? published.total->value : 0, tally.total() * scaling,
            precision.total};
}

// Gathers the findings of every session, for JSON and CSV.
struct CheckFindings {
    List differences{};
    Table csv{.id = "differences",
              .columns = {{"Session"},
                          {"Kind"},
                          {"Pair"},
                          {"Board"},
                          {"Figure"},
                          {"Published"},
                          {"Rescored"},
                          {"Cause"}}};
    int session = 1;  // 0 for the whole event.

    void add(const char* kind, const std::string& id, const std::vector<int>& boards,
             const Discrepancy& figures, const Fraction& points, const std::string& cause) {
        List numbers(boards.begin(), boards.end());
        differences.emplace_back(Object{{"kind", kind},
                                        {"real", std::string_view(kind) != "rounding"},
                                        {"session", session > 0 ? Value(session) : Value()},
                                        {"id", id},
                                        {"boards", std::move(numbers)},
                                        {"figure", figures.what},
                                        {"published", number(figures.published)},
                                        {"computed", number(figures.computed)},
                                        {"points", number(points)},
                                        {"cause", cause}});
        csv.rows.push_back({session > 0 ? figure(session) : Cell(), kind, id,
                            boards.size() == 1 ? figure(boards.front()) : Cell(), figures.what,
                            points_cell(figures.published), points_cell(figures.computed), cause});
    }
};

Fraction size_of(const bridge::LineDifference& line) {
    Fraction size;
    for (const Side side : bridge::both_sides)
        if (const auto& printed = line.result->published[side])
            size = std::max(size, abs(printed->value - line.computed[side]));
    return size;
}

// One changed score moves the points of a whole traveller, and its own line's the most.
std::set<const bridge::LineDifference*> lines_worth_showing(const Check& check) {
    constexpr std::size_t most_on_a_board = 3;
    std::map<int, std::vector<const bridge::LineDifference*>> boards;
    for (const bridge::LineDifference& line : check.lines)
        boards[line.board->number].push_back(&line);
    std::set<const bridge::LineDifference*> shown;
    for (auto& [number, lines] : boards) {
        std::stable_sort(lines.begin(), lines.end(),
                         [](auto* a, auto* b) { return size_of(*a) > size_of(*b); });
        lines.resize(std::min(lines.size(), most_on_a_board));
        shown.insert(lines.begin(), lines.end());
    }
    return shown;
}

void add_line_differences(Report& report, CheckFindings& findings, const Check& check) {
    if (check.lines.empty()) return;
    const bridge::Session& session = *check.scored().session;
    Table table{.id = "lines",
                .columns = {{"Board"},
                            {"Pair", Align::Left},
                            {"Sat", Align::Left},
                            {"Score"},
                            {"Published"},
                            {"Rescored"},
                            {"Line", Align::Right, "The line of the file"}}};
    const auto shown = lines_worth_showing(check);
    for (const bridge::LineDifference& line : check.lines) {
        for (const Side side : bridge::both_sides) {
            const auto& printed = line.result->published[side];
            if (!printed || !line.differs[side]) continue;
            const bridge::PairIndex pair = line.result->pair[side];
            const std::string id = pair == bridge::no_pair ? "" : session.pairs[pair].id;
            if (shown.contains(&line))
                table.rows.push_back({figure(line.board->number), id, std::string(to_text(side)),
                                      score_cell(line.result->score[side]),
                                      earned_cell(printed->value, session.form),
                                      earned_cell(line.computed[side], session.form),
                                      line.result->line > 0 ? figure(line.result->line) : Cell()});
            findings.add(
                "line", id, {line.board->number},
                {"points", printed->value, line.computed[side], 2},
                printed->value - line.computed[side],
                say("the points on board {} do not follow from its scores", line.board->number));
        }
    }
    report.add(Heading{"Points on the travellers that do not follow from the scores"});
    report.add(std::move(table));
    if (shown.size() < check.lines.size())
        report.add(Paragraph{
            say("These are the largest on each board. CSV and JSON also list {} with smaller "
                "differences.",
                counted(static_cast<int>(check.lines.size() - shown.size()), "more line")),
            Mark::Muted});
}

void add_pair_differences(Report& report, CheckFindings& findings, const Check& check) {
    if (check.pairs.empty()) return;
    const bridge::Session& session = *check.scored().session;
    const bridge::Precision precision = precision_of(session);
    Table table{.id = "differences",
                .columns = {{"Pair", Align::Left},
                            {"Figure", Align::Left},
                            {"Published"},
                            {"Rescored"},
                            {say("{} over", points_heading(session.form)), Align::Right,
                             "The published total less the rescored one"},
                            {"Cause", Align::Prose}}};
    for (const bridge::PairDifference& difference : check.pairs) {
        constexpr std::array kinds{"rounding", "board", "total", "place"};
        const std::string& id = session.pairs[difference.pair].id;
        const Discrepancy figures = discrepancy_of(check, difference, precision);
        const int places =
            places_to_tell_apart(figures.published, figures.computed, figures.places);
        table.rows.push_back({id,
                              figures.what,
                              figure(figures.published, figures.published.fixed(figures.places)),
                              figure(figures.computed, figures.computed.fixed(places)),
                              difference.cause == Cause::Place
                                  ? Cell()
                                  : figure(difference.points, signed_decimal(difference.points, 2)),
                              {cause_text(difference),
                               difference.cause == Cause::Rounding ? Mark::Muted : Mark::None}});
        table.keys.push_back(id);
        findings.add(kinds[static_cast<std::size_t>(difference.cause)], id, difference.boards,
                     figures, difference.points, cause_text(difference));
    }
    report.add(Heading{"Pairs whose figures differ"});
    report.add(std::move(table));
}

void add_conventions(Report& report, const Check& check) {
    Facts facts;
    std::vector<std::string> untested;
    for (const bridge::Convention& convention : check.conventions.found) {
        if (!convention.tested && convention.usual) {
            untested.push_back(say("{} ({})", lower(convention.label), convention.code));
            continue;
        }
        const std::vector<std::string> also(convention.also.begin(), convention.also.end());
        facts.push_back({std::string(convention.label),
                         std::string(convention.meaning) +
                             (convention.usual || also.empty()
                                  ? ""
                                  : say("; {} would fit too", listed(also, "or")))});
    }
    const bridge::Agreement& agreement = check.conventions.agreement;
    if (agreement.total_kind != bridge::TotalKind::OwnBoards && !check.totals_set_aside)
        facts.push_back({"Totals", std::string(bridge::choice_of(agreement.total_kind).meaning)});
    report.add(Heading{"Conventions"});
    if (!check.outline) report.add(Paragraph{rules_sentence(check.standings)});
    if (!untested.empty())
        facts.push_back({"Assumed", listed(untested) + ", on which this file gives no evidence"});
    if (!facts.empty()) report.add(std::move(facts));
}

Value conventions_value(const Check& check) {
    const bridge::ScoredSession& scored = check.scored();
    Object members{{"method", bridge::choice_of(scored.form).code},
                   {"scale", static_cast<int>(scored.scale)}};
    List assumed;
    for (const bridge::Convention& convention : check.conventions.found) {
        members.push_back({std::string(convention.key), convention.code});
        if (!convention.tested) assumed.emplace_back(convention.key);
    }
    members.push_back({"totals", bridge::choice_of(check.conventions.agreement.total_kind).code});
    members.push_back({"assumed", std::move(assumed)});
    return members;
}

}  // namespace

Report bridge_check(const std::vector<Check>& checks) {
    Sessions sessions;
    for (const Check& check : checks)
        if (!check.outline) sessions.push_back(check.scored().session);
    Report report{.title = "Check of " + event_title(sessions)};
    CheckFindings findings;
    int matched = 0, of = 0;
    bool stale = false;
    for (const Check& check : checks) {
        if (check.outline) findings.session = 0;
        if (checks.size() > 1)
            report.add(Heading{check.outline ? "All sessions together"
                                             : say("Session {}", findings.session)});
        note_reading(report, check.standings);
        add_verdict(report, check);
        add_line_differences(report, findings, check);
        add_pair_differences(report, findings, check);
        if (check.of + check.lines_compared > 0) add_conventions(report, check);
        // The event's ranking has every pair once, where the sessions' have each several times.
        matched = check.matched + (check.outline ? 0 : matched);
        of = check.of + (check.outline ? 0 : of);
        stale |= check.stale;
        report.found_differences |= check.has_real_differences();
        ++findings.session;
    }
    report.set("matched", matched);
    report.set("of", of);
    report.set("stale", stale);
    report.set("conventions",
               conventions_value(checks.back().outline ? checks.back() : checks.front()));
    report.set("differences", std::move(findings.differences));
    report.csv = std::move(findings.csv);
    return report;
}

}  // namespace topboard::report
