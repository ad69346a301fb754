#include "report/swiss/findings.hpp"

#include <algorithm>

#include "core/format.hpp"
#include "core/text.hpp"
#include "report/swiss/preamble.hpp"
#include "report/swiss/wording.hpp"
#include "report/swiss/working.hpp"
#include "report/teams/explain.hpp"
#include "report/teams/words.hpp"
#include "swiss/check/candidates.hpp"
#include "swiss/tiebreaks/codes.hpp"

namespace topboard::report {
namespace {

using swiss::ColumnCheck;
using swiss::Difference;
using swiss::Verdict;

std::string cause_words(const swiss::Cause& cause) {
    switch (cause.kind) {
        case swiss::Cause::Kind::OtherRoundCut:
            return say("The published figure cuts round {} instead, as if it were voluntary.",
                       cause.round);
        case swiss::Cause::Kind::UnplayedAsDraws:
            return "The published figure takes each unplayed round as a draw, as Swiss-Manager "
                   "used to.";
        case swiss::Cause::Kind::Unknown: break;
    }
    return {};
}

std::string equally_fitting(const std::vector<const swiss::RuleSet*>& also,
                            const swiss::Setup& setup) {
    if (also.empty()) return {};
    if (also.size() + 1 == possible_rule_sets(setup).size()) return "Every rule set fits equally.";
    std::vector<std::string> titles;
    titles.reserve(also.size());
    for (const swiss::RuleSet* rules : also) titles.emplace_back(rules->title);
    return say("The {} rules fit equally.", listed(titles));
}

std::string fit_remark(const ColumnCheck& column, const swiss::Setup& setup,
                       const EventWords& words) {
    const swiss::Candidate& best = *column.best;
    std::vector<std::string> alike;
    for (const swiss::Tiebreak& other : column.alike) alike.push_back(words.of_tiebreak(other));
    const bool as_named = !column.named || column.named == best.tiebreak ||
                          column.named == best.tiebreak.without_rules() ||
                          (!best.tiebreak.rules && column.named->without_rules() == best.tiebreak);
    return sentences(
        {words.title_of(best.tiebreak.without_rules()) +
             (best.encounter_as_points ? ", as points." : "."),
         best.cut_exception || best.tiebreak.cut.low == 0 ? "" : "Without the cut exception.",
         best.cuts_smallest
             ? "It cuts the smallest product, where FIDE cuts that of the weakest opponent."
             : "",
         as_named ? "" : say("The legend says {}.", words.of_tiebreak(*column.named)),
         equally_fitting(column.also, setup),
         alike.empty() ? "" : say("It could also be {}.", listed(alike, "or", 3))});
}

std::string no_fit_remark(const ColumnCheck& column, const EventWords& words) {
    const std::string named = column.named ? words.of_tiebreak(*column.named) : "";
    switch (column.verdict) {
        case Verdict::LacksData:
            return sentences({column.named ? capitalised(named) + "." : "",
                              say("It cannot be checked, because {}.", column.lacks)});
        case Verdict::UnknownTiebreak:
            return say("Cannot be checked: topboard does not know {}.", quote(named));
        case Verdict::SameInEveryRow: return "Cannot be checked: it is the same in every row.";
        default:
            return sentences(
                {"Nothing fits.", column.named ? say("The legend says {}.", named) : "",
                 2 * column.best->matched > column.of
                     ? say("The closest, {}, gives only {} rows.",
                           words.of_tiebreak(column.best->tiebreak), column.best->matched)
                     : ""});
    }
}

Finding column_finding(const swiss::Event& event, const swiss::Check& check, std::size_t index) {
    const ColumnCheck& column = check.columns[index];
    const EventWords words = words_of(event, *check.setup.rules);
    Finding finding{.heading = event.columns[index].heading, .of = column.of};
    if (column.verdict != Verdict::Fits) {
        finding.status = column.verdict == Verdict::NothingFits ? Finding::Status::NoFit
                                                                : Finding::Status::Unchecked;
        finding.remark = no_fit_remark(column, words);
        return finding;
    }
    const swiss::Tiebreak& tiebreak = column.best->tiebreak;
    finding.tiebreak = code_of(tiebreak.without_rules());
    finding.rules = tiebreak.has(swiss::UsChess) ? &swiss::us_chess_rules() : tiebreak.rules;
    if (!words.is_chess()) finding.rules = check.setup.rules;
    finding.also = column.also;
    finding.remark = fit_remark(column, check.setup, words);
    finding.differences = column.differences;
    const swiss::Evaluator evaluator(event, setup_of(*column.best, check.setup));
    std::vector<std::string> causes;
    for (const Difference& difference : column.differences) {
        if (tiebreak.is_points()) {
            finding.workings.push_back(points_in_one_line(evaluator.table(), difference.player));
            continue;
        }
        if (column.best->cuts_smallest) {
            finding.workings.emplace_back("The Sonneborn-Berger without its smallest products.");
            continue;
        }
        if (tiebreak.orders_group()) {
            finding.workings.push_back(
                say("From the {} among those who are level before this column.",
                    words_of(evaluator).matches));
            continue;
        }
        causes.push_back(cause_words(difference.cause));
        finding.workings.push_back(
            sentences({event.teams ? team_working_in_one_line(evaluator, 0, difference.player)
                                   : PlayerWorking(evaluator, 0, difference.player).in_one_line(),
                       causes.back()}));
    }
    if (causes.size() > 1 && !causes.front().empty() &&
        std::count(causes.begin(), causes.end(), causes.front()) == std::ssize(causes))
        finding.remark +=
            say(" All {} differences have one cause. {}", causes.size(), causes.front());
    return finding;
}

Finding points_finding(const swiss::Crosstable& table, const swiss::PointsCheck& points,
                       const EventWords& words) {
    Finding finding{.heading = table.event().points_heading,
                    .tiebreak = "PTS",
                    .of = points.of,
                    .remark = words.is_chess() ? "Points." : capitalised(words.points) + ".",
                    .differences = points.differences};
    if (const auto score = table.team_score()) {
        const bool primary = score == primary_score(*table.event().teams);
        if (!primary || finding.heading == "Points") finding.heading = heading_for(*score);
        if (!primary) finding.tiebreak = say("{}TS", heading_for(*score));
        finding.remark = capitalised(words_for(*score)) + ".";
    }
    for (const Difference& difference : points.differences)
        finding.workings.push_back(points_in_one_line(table, difference.player));
    return finding;
}

Finding rank_finding(const swiss::Crosstable& table, const swiss::RankCheck& ranks) {
    using Basis = swiss::RankCheck::Basis;
    const EventWords words = words_of(table.event(), *ranks.setup.rules);
    const std::vector<std::string> order = criteria_names(ranks.setup, words);
    const std::string basis = ranks.basis != Basis::Columns ? join(order, ", ")
                              : table.event().is_ranking_only()
                                  ? say("{} and the columns, as printed", words.points)
                                  : say("{} and the columns' right values", words.points);
    Finding finding{.heading = table.event().rank_heading,
                    .tiebreak = "RANK",
                    .of = ranks.of,
                    .differences = ranks.differences};
    finding.remark = say("By {}.", basis);
    if (ranks.basis == Basis::List && ranks.setup.list_origin == swiss::Origin::Places)
        finding.remark += " That list was found from these places.";
    if (ranks.basis == Basis::PointsOnly && ranks.unexplained > 0)
        finding.remark =
            "By points alone: no usual list gives the order within ties. Name the event's "
            "tie-breaks to check that.";
    if (ranks.basis == Basis::List && ranks.rules_matter) {
        finding.rules = ranks.setup.rules;
        finding.also = ranks.also;
        finding.remark = sentences({finding.remark, equally_fitting(ranks.also, ranks.setup)});
    }
    for (const Difference& difference : ranks.differences)
        finding.workings.push_back(
            say("On {}; by {}.", words.of_points(table.score(difference.player)), basis));
    return finding;
}

}  // namespace

std::vector<Finding> findings_of(const swiss::Crosstable& table, const swiss::Check& check) {
    const swiss::Event& event = table.event();
    const EventWords words = words_of(event, *check.setup.rules);
    std::vector<Finding> findings;
    if (check.points.of > 0) findings.push_back(points_finding(table, check.points, words));
    if (check.secondary.of > 0) {
        swiss::Scope scope = check.setup.scope;
        scope.score = other_score(*table.team_score());
        findings.push_back(points_finding(swiss::Crosstable(event, scope), check.secondary, words));
    }
    for (std::size_t i = 0; i < check.columns.size(); ++i)
        findings.push_back(column_finding(event, check, i));
    if (check.ranks.of > 0) findings.push_back(rank_finding(table, check.ranks));
    return findings;
}

}  // namespace topboard::report
