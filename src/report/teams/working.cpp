#include "report/teams/working.hpp"

#include <algorithm>

#include "core/format.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "report/swiss/wording.hpp"
#include "report/teams/matches.hpp"
#include "report/teams/words.hpp"
#include "swiss/changes.hpp"
#include "swiss/tiebreaks/codes.hpp"
#include "swiss/tiebreaks/rules.hpp"

namespace topboard::report {

bool OpponentsWorking::suits(const swiss::Tiebreak& tiebreak) {
    const swiss::Rule rule = tiebreak.method->rule;
    return rule == swiss::rules::buchholz || rule == swiss::rules::sonneborn_berger ||
           rule == swiss::rules::schedule_strength;
}

OpponentsWorking::OpponentsWorking(const swiss::Evaluator& evaluator, std::size_t index,
                                   swiss::PlayerId team)
    : inputs_(evaluator.inputs(index)),
      tiebreak_(evaluator.tiebreak(index)),
      table_(*inputs_.table),
      opponents_(*inputs_.opponents),
      team_(team),
      score_(*table_.team_score()),
      multiplies_(tiebreak_.method->rule == swiss::rules::sonneborn_berger),
      working_(evaluator.working(index, team)) {
    if (!working_.value) return;
    for (int round = 0; round < table_.rounds(); ++round) lines_.push_back({round});
    for (const swiss::Contribution& round : working_.rounds) lines_[round.round].counts = round;
    for (Line& line : lines_) {
        if (entry(line).result == swiss::Result::Pending) line.why = "No result yet.";
        if (!line.counts) continue;
        const bool corrected = is_corrected(table_.event(), team, table_.round_number(line.round));
        line.why =
            sentences({corrected ? "Corrected." : "", why_worth(line), why_left_out(*line.counts)});
    }
    std::erase_if(lines_, [&](const Line& line) { return table_.is_free(entry(line)); });
}

std::string OpponentsWorking::label(const Line& line) const {
    if (table_.event().has_round_order) return say("Round {}", table_.round_number(line.round));
    return opponent_of(table_, entry(line)).text;
}

std::string OpponentsWorking::why_adjusted(swiss::PlayerId opponent) const {
    const swiss::RuleSet& rules = opponents_.rules();
    const std::string cause =
        table_.round_robin() ? "its free round is left out (15.2)"
        : rules.as_draw == swiss::AsDraw::FinalByes
            ? "each round that it missed at the end counts as a draw (16.3)"
        : rules.as_draw == swiss::AsDraw::Unpaired
            ? say("each round in which it was not paired counts as a draw ({})", rules.title)
            : say("each of its unplayed rounds counts as a draw ({})", rules.title);
    return say("{} has {} and is worth {}, because {}.", table_.event().players[opponent].name,
               points_phrase(table_.score(opponent), score_), shown(opponents_.adjusted(opponent)),
               cause);
}

std::string OpponentsWorking::why_worth(const Line& line) const {
    const swiss::Entry& match = entry(line);
    std::vector<std::string> parts;
    bool opponent_matters = match.opponent != swiss::nobody;
    if (opponents_.has_dummy(match)) {
        const swiss::Unplayed unplayed = opponents_.unplayed(team_, line.round);
        const swiss::Dummy dummy = opponents_.rules().dummy(unplayed, table_.scoring());
        parts.push_back(why_dummy(dummy, unplayed, opponents_.rules(), table_.scoring()));
        opponent_matters = dummy.reason == swiss::Dummy::Reason::CappedAtOpponent ||
                           dummy.reason == swiss::Dummy::Reason::ScheduledOpponent;
    } else if (is_forfeit(match.result)) {
        parts.push_back(
            say("A forfeit counts as a match{}.", table_.round_robin() ? " (15.2)" : ""));
    }
    if (opponent_matters && opponents_.adjusted(match.opponent) != table_.score(match.opponent))
        parts.push_back(why_adjusted(match.opponent));
    if (tiebreak_.fore && match.opponent != swiss::nobody &&
        table_.round_number(line.round) == final_round(table_.event()))
        parts.emplace_back("Every match of this round is taken as drawn (8.3).");
    return sentences(parts);
}

std::string OpponentsWorking::why_left_out(const swiss::Contribution& round) const {
    if (round.fate == swiss::Fate::Counted) return {};
    if (round.fate == swiss::Fate::CutLow && round.voluntary && inputs_.cuts_voluntary_first())
        return "It is cut first, as a round that the team chose to miss (16.5).";
    const bool low = round.fate == swiss::Fate::CutLow;
    const auto kept_where = [&](auto test) {
        return std::find_if(working_.rounds.begin(), working_.rounds.end(), [&](const auto& other) {
            return multiplies_ && other.fate == swiss::Fate::Counted && test(other);
        });
    };
    const auto name_in = [&](const swiss::Contribution& match) {
        return opponent_of(table_, table_.row(team_)[match.round]).text;
    };
    if (table_.row(team_)[round.round].opponent == swiss::nobody)
        return say("It is cut, as no round that counts is worth {}.", low ? "less" : "more");
    const int cuts = low ? tiebreak_.cut.low : tiebreak_.cut.high;
    std::string why = say("{} is cut as {}the {} opponent{}, worth {}.", name_in(round),
                          cuts > 1 ? "one of " : "", low ? "weakest" : "strongest",
                          cuts > 1 ? "s" : "", with_halves(round.amount));
    const auto equal = kept_where([&](const swiss::Contribution& other) {
        return other.amount == round.amount && other.value() != round.value();
    });
    if (equal != working_.rounds.end())
        return say("{} {} is worth the same, and then the {} product goes.", why, name_in(*equal),
                   low ? "smaller" : "larger");
    const auto smaller = kept_where(
        [&](const swiss::Contribution& other) { return low && other.value() < round.value(); });
    if (smaller == working_.rounds.end()) return why;
    return why + " The cut goes by what the opponent is worth, and not by the smallest product.";
}

Fraction OpponentsWorking::total() const {
    Fraction sum;
    for (const swiss::Contribution& round : working_.rounds)
        if (round.fate == swiss::Fate::Counted) sum += value_of(round);
    return sum;
}

Table OpponentsWorking::table() const {
    const bool has_rounds = table_.event().has_round_order;
    Table table{.id = "working"};
    std::vector<Column>& columns = table.columns;
    if (has_rounds) columns.push_back({"Rd", Align::Right, "Round", "round"});
    columns.push_back({"Opponent", Align::Prose, "", "opponent"});
    table.footer.resize(columns.size());
    table.footer.back() = "Total";
    if (multiplies_) {
        const swiss::TeamScore own = *inputs_.weights->team_score();
        columns.push_back({say("Their {}", heading_for(score_)), Align::Right,
                           say("The {} that the opponent is worth", words_for(score_)),
                           "adjusted"});
        columns.push_back({say("Own {}", heading_for(own)), Align::Right,
                           say("The {} made against them", words_for(own)), "weight"});
    }
    table.footer.resize(columns.size());
    table.footer.push_back(figure(total(), with_halves(total()), Mark::Strong));
    columns.push_back({multiplies_ ? "Product" : say("Their {}", heading_for(score_)), Align::Right,
                       "", "value"});
    const bool cuts = count_of(working_.rounds) < std::ssize(working_.rounds);
    if (cuts) columns.push_back({"Cut", Align::Left, "", "cut"});
    table.footer.resize(columns.size());

    for (const Line& line : lines_) {
        std::vector<Cell>& cells = table.rows.emplace_back();
        if (has_rounds) cells.push_back(figure(table_.round_number(line.round)));
        cells.push_back(opponent_of(table_, entry(line)));
        if (const auto& round = line.counts) {
            const bool cut = round->fate != swiss::Fate::Counted;
            if (multiplies_) {
                cells.push_back(figure(round->amount, with_halves(round->amount)));
                cells.push_back(figure(round->weight, with_halves(round->weight)));
            }
            cells.push_back(figure(value_of(*round), with_halves(value_of(*round)),
                                   cut ? Mark::Cut : Mark::None));
            if (cut) cells.emplace_back("cut", Mark::Muted);
        }
        cells.resize(columns.size());
        table.keys.push_back(key_of_team(table_.event(), entry(line).opponent));
    }
    return table;
}

std::string OpponentsWorking::conclusion() const {
    if (tiebreak_.method->rule != swiss::rules::schedule_strength) return {};
    const swiss::Crosstable& other = *inputs_.other_table;
    const int divisor = swiss::rules::schedule_divisor(inputs_);
    const std::string origin =
        tiebreak_.divisor > 0
            ? ""
            : say("The divisor is the {} for winning every round ÷ the {} at most in one match, "
                  "rounded down (13.4).",
                  points_phrase(table_.scoring().win * table_.rounds(), score_),
                  points_phrase(other.scoring().win, other_score(score_)));
    if (!working_.value) return sentences({origin, "That is 0 so far, so there is no value."});
    return sentences(
        {say("{} + {} ÷ {} = {}.", points_phrase(other.score(team_), other_score(score_)),
             with_halves(total()), divisor, shown(working_.value, tiebreak_)),
         origin});
}

void OpponentsWorking::add_to(Report& report) const {
    if (!lines_.empty()) report.add(table());
    for (auto line = lines_.begin(); line != lines_.end(); ++line) {
        const auto same_reason = [&](const Line& other) { return other.why == line->why; };
        if (line->why.empty() || std::any_of(lines_.begin(), line, same_reason)) continue;
        std::vector<std::string> rounds;
        for (const Line& other : lines_)
            if (same_reason(other))
                rounds.push_back(std::to_string(table_.round_number(other.round)));
        const bool several = rounds.size() > 1 && table_.event().has_round_order;
        const std::string where =
            several ? "Rounds " + listed(rounds, "and", rounds.size()) : label(*line);
        report.add(Paragraph{say("{}. {}", where, line->why), Mark::None, "why"});
    }
    if (!conclusion().empty()) report.add(Paragraph{conclusion(), Mark::None, "conclusion"});
}

Object OpponentsWorking::data() const {
    const auto& teams = table_.event().players;
    List rounds;
    for (const Line& line : lines_) {
        const swiss::Entry& match = entry(line);
        const auto& round = line.counts;
        const bool paired = match.opponent != swiss::nobody;
        rounds.emplace_back(Object{
            {"round", table_.round_number(line.round)},
            {"opponent", paired ? Value(teams[match.opponent].number) : Value()},
            {"result", key_for(match.result)},
            {"points",
             number(!multiplies_ ? match.points : inputs_.weights->row(team_)[line.round].points)},
            {"opponent_score", paired ? number(table_.score(match.opponent)) : Value()},
            {"adjusted", paired ? number(opponents_.adjusted(match.opponent)) : Value()},
            {"value", round ? number(value_of(*round)) : Value()},
            {"dummy", round && opponents_.has_dummy(match)},
            {"cut", round ? key_for(round->fate) : Value()},
            {"why", line.why}});
    }
    return {{"number", teams[team_].number},
            {"tiebreak", code_of(tiebreak_)},
            {"value", number(working_.value)},
            {"conclusion", text_or_null(conclusion())},
            {"rounds", std::move(rounds)}};
}

std::string OpponentsWorking::in_one_line() const {
    std::vector<std::string> terms, parts{""};
    for (const Line& line : lines_) {
        if (!line.counts) continue;
        const swiss::Contribution& round = *line.counts;
        const std::string term =
            with_halves(round.amount) + (multiplies_ ? " × " + with_halves(round.weight) : "");
        terms.push_back(round.fate == swiss::Fate::Counted ? term : say("({} cut)", term));
        if (const std::string why = why_worth(line); !why.empty())
            parts.push_back(say("{}. {}", label(line), why));
    }
    if (!terms.empty()) parts.front() = say("{} = {}.", join(terms, " + "), with_halves(total()));
    parts.push_back(conclusion());
    return sentences(parts);
}

}  // namespace topboard::report
