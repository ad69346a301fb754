#include "report/teams/placing.hpp"

#include <algorithm>
#include <array>

#include "core/format.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "report/swiss/wording.hpp"
#include "report/teams/matches.hpp"
#include "report/teams/words.hpp"
#include "swiss/tiebreaks/by_boards.hpp"
#include "swiss/tiebreaks/codes.hpp"

namespace topboard::report {
namespace {

using swiss::PlacingStep;
using Basis = PlacingStep::Basis;
using StepLine = swiss::DirectEncounter::Line;

const StepLine* line_of(const PlacingStep& step, swiss::PlayerId team) {
    for (const StepLine& line : step.table.lines)
        if (line.player == team) return &line;
    return nullptr;
}

std::string figure_in(const StepLine& line) { return with_halves(line.score / 100); }

bool is_on_boards(const PlacingStep& step) { return step.basis >= Basis::BoardCount; }

bool nobody_met(const PlacingStep& step) {
    const auto& lines = step.table.lines;
    return std::all_of(lines.begin(), lines.end(),
                       [&](const StepLine& line) { return line.missing + 1 == std::ssize(lines); });
}

class PlacingWriter {
public:
    PlacingWriter(const swiss::Standings& standings, std::size_t index,
                  std::vector<swiss::PlayerId> teams)
        : evaluator_(standings.evaluator()),
          event_(standings.event()),
          table_(standings.table()),
          tiebreak_(standings.evaluator().tiebreak(index)),
          rule_(standings.evaluator().direct_encounter(index)),
          teams_(std::move(teams)) {
        const swiss::Group group = standings.level_with(teams_.front(), index + 1);
        if (group.size() < 2) return;
        for (PlacingStep& step : standings.evaluator().placing(index, group).steps)
            if (concerns_all(step) && !repeats_earlier(step)) steps_.push_back(std::move(step));
    }

    Object add_to(Report& report) const {
        if (steps_.empty())
            report.add(Paragraph{"No other team is still level by then, so it does not apply."});
        List tables;
        for (const PlacingStep& step : steps_) {
            const std::string title = title_of_step(step), outcome = outcome_of(step);
            List lines;
            Table table = table_of(step, lines);
            if (!nobody_met(step)) {
                report.add(Paragraph{title + ":", Mark::None, "step"});
                report.add(std::move(table));
            }
            report.add(Paragraph{outcome, Mark::None, "conclusion"});
            constexpr std::array bases{"encounter", "head-to-head", "board-count", "top-boards",
                                       "without-last-boards"};
            tables.emplace_back(
                Object{{"size", step.table.lines.size()},
                       {"all_met", step.table.all_met},
                       {"basis", bases[static_cast<int>(step.basis)]},
                       {"score", step.score ? Value(lower(heading_for(*step.score))) : Value()},
                       {"board", step.board > 0 ? Value(step.board) : Value()},
                       {"title", title},
                       {"outcome", outcome},
                       {"players", std::move(lines)}});
        }
        return {{"tiebreak", code_of(tiebreak_)}, {"tables", std::move(tables)}};
    }

    // The last step that the two share is the one that parted them.
    [[nodiscard]] std::string reason() const {
        const PlacingStep& step = steps_.back();
        const std::string margin = say("{} to {}", figure_in(*line_of(step, teams_.front())),
                                       figure_in(*line_of(step, teams_.back())));
        const std::size_t size = step.table.lines.size();
        const std::string_view where = step.own_matches ? " when the two met" : "";
        if (step.basis == Basis::BoardCount)
            return say("it scored on higher boards{}, for the lower board count, {}", where,
                       margin);
        if (is_on_boards(step))
            return say("it made more game points {}{}, {}", boards_of(step), where, margin);
        if (size == 2)
            return say(
                "it {}{}", listed(matches_in(step, teams_.front())),
                takes_means(step) ? say(", a mean of {} in {}", margin, measure_of(step)) : "");
        return say("it has more {} from the matches among the {} teams that were level, {}",
                   measure_of(step), size, margin);
    }

private:
    [[nodiscard]] bool concerns_all(const PlacingStep& step) const {
        return std::all_of(teams_.begin(), teams_.end(),
                           [&](swiss::PlayerId team) { return line_of(step, team) != nullptr; });
    }

    // Starting again among teams that a step has just left level tells the reader nothing new, and
    // neither does the other score of teams that never met.
    [[nodiscard]] bool repeats_earlier(const PlacingStep& step) const {
        return std::any_of(steps_.begin(), steps_.end(), [&](const PlacingStep& earlier) {
            return earlier.table.lines.size() == step.table.lines.size() &&
                   earlier.basis == step.basis && earlier.board == step.board &&
                   (earlier.score == step.score || nobody_met(step));
        });
    }

    [[nodiscard]] bool by_net_wins(const PlacingStep& step) const {
        return step.basis == Basis::HeadToHead || (!is_on_boards(step) && rule_.net_wins());
    }

    [[nodiscard]] std::string_view measure_of(const PlacingStep& step) const {
        return by_net_wins(step) ? "wins less losses" : words_for(*step.score);
    }

    static std::string boards_of(const PlacingStep& step) {
        if (step.basis == Basis::TopBoards || step.board == 1)
            return say("on board {}", step.board);
        return say("on boards 1 {} {}", step.board == 2 ? "and" : "to", step.board);
    }

    [[nodiscard]] std::string title_of_step(const PlacingStep& step) const {
        const std::size_t size = step.table.lines.size();
        const std::string_view where = step.own_matches ? " when the two met" : "";
        if (step.basis == Basis::BoardCount) return say("The board count{}", where);
        if (is_on_boards(step)) return say("Game points {}{}", boards_of(step), where);
        const std::string measure = capitalised(measure_of(step));
        if (size == 2) return say("{} when the two met", measure);
        return say("{} among the {} teams that are {}level", measure, size,
                   &step == steps_.data() ? "" : "still ");
    }

    // "beat Oakham 2½-1½ in round 3", for each match that counts against those in the step.
    [[nodiscard]] std::vector<std::string> matches_in(const PlacingStep& step,
                                                      swiss::PlayerId team) const {
        std::vector<std::string> matches;
        for (int round = 0; round < table_.rounds() && !is_on_boards(step); ++round) {
            const swiss::Entry& entry = table_.row(team)[round];
            if (rule_.counts(entry) && line_of(step, entry.opponent) != nullptr)
                matches.push_back(match_told(event_, team, table_.round_number(round)));
        }
        return matches;
    }

    // "2½ v Oakham, 1 v Priory": what a line of a larger table is made of.
    [[nodiscard]] std::string terms_in(const PlacingStep& step, swiss::PlayerId team) const {
        std::vector<std::string> terms;
        for (const swiss::Entry& entry : evaluator_.table(*step.score).row(team))
            if (rule_.counts(entry) && line_of(step, entry.opponent) != nullptr)
                terms.push_back(
                    say("{} v {}", shown(entry.points), event_.players[entry.opponent].name));
        return join(terms, ", ");
    }

    [[nodiscard]] std::string board_terms(const PlacingStep& step, swiss::PlayerId team) const {
        const auto& two = step.table.lines;
        const swiss::PlayerId other =
            (two.front().player == team ? two.back() : two.front()).player;
        std::vector<std::string> terms;
        for (const swiss::Points points : points_by_board(table_, team, other))
            terms.push_back(say("{} × {}", terms.size() + 1, shown(points)));
        return join(terms, " + ");
    }

    // 6.1.2.
    [[nodiscard]] bool takes_means(const PlacingStep& step) const {
        const auto& lines = step.table.lines;
        return !by_net_wins(step) && std::any_of(lines.begin(), lines.end(), [&](const auto& line) {
            return std::ssize(matches_in(step, line.player)) + line.missing >= std::ssize(lines);
        });
    }

    Table table_of(const PlacingStep& step, List& data) const {
        constexpr std::size_t most_rows = 12;
        const std::string heading(step.basis == Basis::BoardCount ? "Count"
                                  : is_on_boards(step)            ? "GP"
                                  : by_net_wins(step)             ? "Net wins"
                                                                  : heading_for(*step.score));
        Table table{
            .id = "encounter",
            .columns = {{"Team", Align::Prose, "", "name"}, {heading, Align::Right, "", "points"}}};
        if (!step.table.all_met) table.columns.push_back({"Not met", Align::Right, "", "not_met"});
        if (!is_on_boards(step)) table.columns.push_back({"Matches", Align::Prose, "", "games"});
        if (step.basis == Basis::BoardCount)
            table.columns.push_back({"Board × GP", Align::Prose, "", "boards"});
        for (const StepLine& line : step.table.lines) {
            const bool asked = std::count(teams_.begin(), teams_.end(), line.player) > 0;
            if (!asked && table.rows.size() >= most_rows) continue;
            const swiss::Player& team = event_.players[line.player];
            const std::vector<std::string> matches = matches_in(step, line.player);
            std::vector<Cell>& cells = table.rows.emplace_back();
            cells = {{team.name, asked ? Mark::Strong : Mark::None},
                     figure(line.score / 100, figure_in(line))};
            if (!step.table.all_met) cells.push_back(figure(line.missing));
            if (!is_on_boards(step))
                cells.emplace_back(step.table.lines.size() == 2 || by_net_wins(step)
                                       ? join(matches, "; ")
                                       : terms_in(step, line.player));
            if (step.basis == Basis::BoardCount) cells.emplace_back(board_terms(step, line.player));
            table.keys.push_back(std::to_string(team.number));
            data.emplace_back(Object{{"number", team.number},
                                     {"points", number(line.score / 100)},
                                     {"not_met", line.missing},
                                     {"games", texts(matches)}});
        }
        return table;
    }

    // 6.3.
    [[nodiscard]] std::string outcome_where_not_all_met(const PlacingStep& step) const {
        const auto& lines = step.table.lines;
        if (nobody_met(step))
            return lines.size() == 2
                       ? "The two did not play each other, so it cannot separate them."
                       : say("None of the {} level teams played each other, so it cannot separate "
                             "them.",
                             lines.size());
        if (step.table.placed == 0)
            return "Not all of them met, and no team would stay first whatever the missing matches "
                   "gave, so this separates nobody (6.3).";
        std::vector<std::string> names;
        for (std::size_t at = 0; at < step.table.placed; ++at)
            names.push_back(event_.players[lines[at].player].name);
        return say(
            "Not all of them met, but whatever the missing matches gave, no team could catch "
            "{} (6.3).",
            listed(names, "and then"));
    }

    [[nodiscard]] std::string outcome_of(const PlacingStep& step) const {
        const auto& lines = step.table.lines;
        if (nobody_met(step) || (!step.table.all_met && !by_net_wins(step)))
            return outcome_where_not_all_met(step);
        const Fraction& own = line_of(step, teams_.front())->score;
        std::vector<swiss::PlayerId> level;
        for (const StepLine& line : lines)
            if (line.score == own) level.push_back(line.player);
        const bool all_level = std::all_of(teams_.begin(), teams_.end(), [&](swiss::PlayerId team) {
            return line_of(step, team)->score == own;
        });
        return sentences(
            {takes_means(step) ? "Teams that met more than once take their mean (6.1.2)." : "",
             step.basis == Basis::BoardCount ? "The lower count goes first (12.1)." : "",
             level.size() == lines.size()    ? "This separates nobody."
             : level.size() > 1 && all_level ? say("This leaves {} level.", some_of(event_, level))
             : teams_.size() == 2
                 ? "This decides."
                 : say("This settles the place of {}.", event_.players[teams_.front()].name)});
    }

    const swiss::Evaluator& evaluator_;
    const swiss::Event& event_;
    const swiss::Crosstable& table_;
    const swiss::Tiebreak& tiebreak_;
    swiss::DirectEncounter rule_;
    std::vector<swiss::PlayerId> teams_;
    std::vector<PlacingStep> steps_;
};

}  // namespace

Object add_placing(Report& report, const swiss::Standings& standings, std::size_t index,
                   const std::vector<swiss::PlayerId>& teams) {
    return PlacingWriter(standings, index, teams).add_to(report);
}

std::string why_placed(const swiss::Standings& standings, std::size_t index, swiss::PlayerId leader,
                       swiss::PlayerId trailer) {
    return PlacingWriter(standings, index, {leader, trailer}).reason();
}

}  // namespace topboard::report
