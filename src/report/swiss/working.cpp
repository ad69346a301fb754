#include "report/swiss/working.hpp"

#include <algorithm>

#include "core/format.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "report/swiss/wording.hpp"
#include "swiss/changes.hpp"
#include "swiss/tiebreaks/codes.hpp"
#include "swiss/tiebreaks/rating_tables.hpp"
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

// Short enough for a column; the reason beside it names the kind of a bye.
std::string result_cell(const Entry& entry) {
    if (is_game(entry.result) || entry.result == swiss::Result::Pending)
        return std::string(words_for(entry.result));
    if (entry.result == swiss::Result::Absent) return "absent";
    return say("{} ({})", is_forfeit(entry.result) ? "forfeit" : "bye", shown(entry.points));
}

}  // namespace

PlayerWorking::PlayerWorking(const swiss::Evaluator& evaluator, std::size_t index,
                             swiss::PlayerId player)
    : inputs_(evaluator.as_of(index, player).inputs(index)),
      tiebreak_(evaluator.tiebreak(index)),
      table_(*inputs_.table),
      player_(player) {
    const swiss::Working working = evaluator.working(index, player);
    value_ = working.value;
    counted_ = working.rounds;
    for (int round = 0; round < table_.rounds() && has_rounds(); ++round) {
        const Entry& entry = table_.row(player)[round];
        rounds_.push_back(
            {.number = table_.round_number(round), .entry = entry, .why = why_absent(entry)});
    }
    for (const swiss::Contribution& contribution : working.rounds) {
        Round& round = rounds_[contribution.round];
        round.value = contribution.value();
        round.fate = contribution.fate;
        if (shows_adjusted() && inputs_.opponents->has_dummy(round.entry))
            round.dummy = contribution.amount;
        const bool by_exception = contribution.voluntary && inputs_.cuts_voluntary_first();
        const bool early =
            round.fate != Fate::Counted && tiebreak_.method->rule == swiss::rules::progressive;
        round.why =
            sentences({is_corrected(table_.event(), player, round.number) ? "Corrected." : "",
                       why_counts(contribution.round, contribution),
                       early ? "Cut as an early round." : why_cut(round.fate, by_exception)});
    }
}

bool PlayerWorking::shows_adjusted() const {
    return tiebreak_.has(swiss::ValuesUnplayed) && tiebreak_.method->inner.empty();
}

std::string PlayerWorking::why_absent(const Entry& entry) const {
    if (entry.result == swiss::Result::Pending) return "No result yet.";
    if (table_.is_free(entry)) return "";
    if (tiebreak_.has(swiss::Limit) && entry.opponent != nobody)
        return "The opponent is below the line.";
    return "Not played, so left out.";
}

std::string PlayerWorking::why_counts(int round, const swiss::Contribution& contribution) const {
    const Entry& entry = table_.row(player_)[round];
    if (tiebreak_.method->rule == swiss::rules::cumulative && is_unplayed(entry.result) &&
        entry.points != swiss::Points{})
        return say("The running score, less the {} not played for.", shown(entry.points));
    if (tiebreak_.method->inner.empty() && tiebreak_.has(swiss::NeedsRatings) &&
        table_.event().players[entry.opponent].rating == 0)
        return "Unrated: the stand-in rating.";
    if (!shows_adjusted()) return {};

    const swiss::OpponentScores& opponents = *inputs_.opponents;
    const swiss::RuleSet& rules = opponents.rules();
    const Fraction& score = contribution.amount;
    std::vector<std::string> parts;
    if (!tiebreak_.has(swiss::SumsOpponents))
        parts.push_back(say("{} × {}.", with_halves(score), with_halves(contribution.weight)));
    if (opponents.has_dummy(entry)) {
        parts.push_back(why_dummy_in(round));
    } else if (opponents.adjusted(entry.opponent) != table_.score(entry.opponent)) {
        parts.push_back(table_.round_robin() ? "Without their free round (15.2)."
                        : rules.as_draw == swiss::AsDraw::FinalByes
                            ? "Rounds that they missed at the end count as draws (16.3)."
                            : say("Their unplayed rounds count as draws ({}).", rules.title));
    }
    if (is_forfeit(entry.result) && !opponents.has_dummy(entry))
        parts.emplace_back(table_.round_robin() ? "A forfeit counts as a game (15.2)."
                                                : "A forfeit counts as a game.");
    if (tiebreak_.fore && table_.round_number(round) == final_round(table_.event()) &&
        entry.opponent != nobody)
        parts.emplace_back("Taken as drawn (8.3).");
    return sentences(parts);
}

std::string PlayerWorking::why_dummy_in(int round) const {
    const swiss::RuleSet& rules = inputs_.opponents->rules();
    const swiss::Unplayed unplayed = inputs_.opponents->unplayed(player_, round);
    return why_dummy(rules.dummy(unplayed, table_.scoring()), unplayed, rules, table_.scoring());
}

std::string PlayerWorking::text_of(const Fraction& value) const {
    return tiebreak_.has(swiss::Mean) ? with_halves(value) : shown(value, tiebreak_);
}

Table PlayerWorking::table() const {
    const bool scores = shows_adjusted() || tiebreak_.has(swiss::Limit);
    const bool adjusted = shows_adjusted() && !table_.round_robin();
    const bool colours = tiebreak_.has(swiss::NeedsColours);
    const bool reasons =
        std::any_of(rounds_.begin(), rounds_.end(), [](const Round& r) { return !r.why.empty(); });
    Table table{.id = "working",
                .columns = {{"Rd", Align::Right, "Round", "round"},
                            {"Opponent", Align::Prose, "", "opponent"},
                            {"Result", Align::Left, "", "result"}}};
    if (colours) table.columns.push_back({"Colour", Align::Left, "", "colour"});
    if (scores)
        table.columns.push_back({"Score", Align::Right, "The opponent's real score", "score"});
    if (adjusted)
        table.columns.push_back(
            {"Adj.", Align::Right, "The opponent's adjusted score", "adjusted"});
    table.footer.resize(table.columns.size());
    table.columns.push_back({std::string(tiebreak_.method->term), Align::Right, "", "value"});
    if (reasons) table.columns.push_back({"Why", Align::Prose, "", "why"});

    for (const Round& round : rounds_) {
        const swiss::PlayerId opponent = round.entry.opponent;
        std::vector<Cell>& cells = table.rows.emplace_back();
        cells = {table_.event().has_round_order ? figure(round.number) : Cell(),
                 opponent_cell(table_, round.entry),
                 table_.is_free(round.entry) ? "" : result_cell(round.entry)};
        if (colours)
            cells.emplace_back(round.entry.colour == swiss::Colour::White   ? "White"
                               : round.entry.colour == swiss::Colour::Black ? "Black"
                                                                            : "");
        if (scores) cells.push_back(opponent == nobody ? Cell() : figure(table_.score(opponent)));
        if (adjusted)
            cells.push_back(opponent == nobody ? Cell()
                                               : figure(inputs_.opponents->adjusted(opponent)));
        cells.push_back(round.value ? figure(*round.value, text_of(*round.value),
                                             round.fate == Fate::Counted ? Mark::None : Mark::Cut)
                                    : Cell());
        if (reasons) cells.emplace_back(round.why);
        table.keys.push_back(
            opponent == nobody ? "" : std::to_string(table_.event().players[opponent].number));
    }
    table.footer[1] = conclusion().empty() ? "Total" : code_of(tiebreak_.without_rules());
    table.footer.push_back(figure(value_, tiebreak_, Mark::Strong));
    table.footer.resize(table.columns.size());
    return table;
}

std::string PlayerWorking::conclusion() const {
    const swiss::Rule rule = tiebreak_.method->rule;
    if (!value_) return "No played game is left to count, so there is no value.";
    if (rule == swiss::rules::perfect_performance) {
        const swiss::RatedScore score = rated_score(table_, player_);
        if (score.half_points == 0)
            return "With no points, this is the lowest opponent's rating less 800.";
        return say("{} is the lowest rating that expects {} out of {} against these opponents.",
                   shown(value_, tiebreak_), with_halves(Fraction(score.half_points, 2)),
                   score.games);
    }
    if (!tiebreak_.has(swiss::Mean)) return {};
    std::string text = say("The mean is {} ÷ {} = {}.", with_halves(sum_of(counted_)),
                           count_of(counted_), decimal(mean_of(counted_).value_or(0), 4));
    if (rule != swiss::rules::performance) return text;
    const int percent = rated_score(table_, player_).percent();
    return text + say(" It is rounded, and a score of {} % makes a difference of {:+}.", percent,
                      swiss::rating_difference(percent));
}

Object PlayerWorking::data() const {
    const auto& players = table_.event().players;
    List rounds;
    for (const Round& round : rounds_) {
        const swiss::PlayerId opponent = round.entry.opponent;
        const bool paired = opponent != nobody;
        rounds.emplace_back(Object{
            {"round", round.number},
            {"opponent", paired ? Value(players[opponent].number) : Value()},
            {"result", key_for(round.entry.result)},
            {"points", number(round.entry.points)},
            {"opponent_score", paired ? number(table_.score(opponent)) : Value()},
            {"adjusted",
             paired && shows_adjusted() ? number(inputs_.opponents->adjusted(opponent)) : Value()},
            {"value", number(round.value)},
            {"dummy", round.dummy.has_value()},
            {"cut", key_for(round.fate)},
            {"why", round.why}});
    }
    return {{"number", players[player_].number},
            {"tiebreak", code_of(tiebreak_)},
            {"value", number(value_)},
            {"conclusion", conclusion().empty() ? Value() : Value(conclusion())},
            {"rounds", std::move(rounds)}};
}

std::string PlayerWorking::in_one_line() const {
    std::vector<std::string> terms, parts{""};
    for (const Round& round : rounds_) {
        if (!round.value) continue;
        terms.push_back(round.fate == Fate::Counted ? text_of(*round.value)
                                                    : say("({} cut)", text_of(*round.value)));
        if (!round.dummy) continue;
        const std::string why = why_dummy_in(static_cast<int>(&round - rounds_.data()));
        parts.push_back(say("Round {}, {}", round.number, lower(why.substr(0, 1)) + why.substr(1)));
    }
    if (terms.empty()) return conclusion();
    parts.front() = conclusion().empty()
                        ? say("{} = {}.", join(terms, " + "), shown(value_, tiebreak_))
                        : say("{}. {}", join(terms, ", "), conclusion());
    return sentences(parts);
}

Table points_table(const swiss::Crosstable& table, swiss::PlayerId player) {
    Table points{.id = "working",
                 .columns = {{"Rd", Align::Right, "Round", "round"},
                             {"Opponent", Align::Prose, "", "opponent"},
                             {"Result", Align::Left, "", "result"},
                             {"Points", Align::Right, "", "value"}}};
    for (int round = 0; round < table.rounds(); ++round) {
        const Entry& entry = table.row(player)[round];
        points.rows.push_back(
            {table.event().has_round_order ? figure(table.round_number(round)) : Cell(),
             opponent_cell(table, entry),
             say("{}{}", words_for(entry.result),
                 is_corrected(table.event(), player, table.round_number(round)) ? " (corrected)"
                                                                                : ""),
             figure(entry.points)});
    }
    if (table.bonus(player) != swiss::Points{})
        points.rows.push_back({"", "", "bonus or penalty", figure(table.bonus(player))});
    points.footer = {"", "Total", "", figure(table.score(player), Mark::Strong)};
    return points;
}

std::string points_in_one_line(const swiss::Crosstable& table, swiss::PlayerId player) {
    std::vector<std::string> terms;
    for (const Entry& entry : table.row(player)) terms.push_back(shown(entry.points));
    if (table.bonus(player) != swiss::Points{})
        terms.push_back(say("bonus of {}", shown(table.bonus(player))));
    return terms.empty() ? "No game has been played."
                         : say("{} = {}.", join(terms, " + "), shown(table.score(player)));
}

}  // namespace topboard::report
