#include "report/swiss/comparison.hpp"

#include "core/format.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "report/swiss/encounter.hpp"
#include "report/swiss/wording.hpp"
#include "swiss/tiebreaks/codes.hpp"

namespace topboard::report {
namespace {

// The real scores of the opponents played, as a player would add them up by hand.
swiss::Points hand_sum(const swiss::Crosstable& table, swiss::PlayerId player) {
    swiss::Points total{};
    for (const swiss::Entry& entry : table.row(player))
        if (is_game(entry.result)) total += table.score(entry.opponent);
    return total;
}

// "Their opponents scored more" would ring false to one whose own sum says otherwise.
std::string proviso(const Comparison& comparison, std::size_t index) {
    const swiss::Evaluator& evaluator = comparison.standings.evaluator();
    if (!evaluator.tiebreak(index).has(swiss::SumsOpponents) ||
        hand_sum(evaluator.table(), comparison.leader) >
            hand_sum(evaluator.table(), comparison.trailer))
        return {};
    bool cut = false, unplayed = false;
    for (const swiss::PlayerId player : {comparison.leader, comparison.trailer}) {
        swiss::Working working;
        evaluator.figure(index, player, working);
        swiss::Points uncut{};
        for (const swiss::Contribution& round : working.rounds()) {
            cut = cut || working.fate(round) != swiss::Fate::Counted;
            uncut += swiss::Points{round.amount()};
        }
        unplayed = unplayed || uncut != hand_sum(evaluator.table(), player);
    }
    if (cut && unplayed) return " once unplayed rounds are valued and the cut is made";
    return cut ? " once the cut is made" : unplayed ? " once unplayed rounds are valued" : "";
}

std::string because(const Comparison& comparison, std::size_t index) {
    const swiss::Standings& standings = comparison.standings;
    const swiss::Tiebreak& tiebreak = standings.evaluator().tiebreak(index);
    const auto& players = standings.event().players;
    if (tiebreak.is_direct_encounter() &&
        standings.level_with(comparison.leader, index + 1).size() == 2)
        return listed(games_between(standings, index, comparison.leader, comparison.trailer));
    if (!standings.value(index, comparison.trailer))
        return say("{} has no played game that it can count", spoken(players[comparison.trailer]));
    return say(fmt::runtime(tiebreak.method->reason), spoken(players[comparison.leader])) +
           proviso(comparison, index);
}

// The column in which the table prints a tie-break of its own list.
std::optional<std::size_t> printed_column(const swiss::Event& event, swiss::Tiebreak tiebreak) {
    tiebreak.rules = nullptr;
    for (std::size_t index = 0; index < event.columns.size(); ++index) {
        const swiss::Column& column = event.columns[index];
        const bool same = tiebreak.method
                              ? code_of(tiebreak) == column.code.substr(0, column.code.find('@'))
                              : is_any_of(name_of(tiebreak), {column.legend, column.heading});
        if (same) return index;
    }
    return std::nullopt;
}

// A tie-break that is left out may be the one that really settled their order.
std::string unless_dropped(const Comparison& comparison) {
    const swiss::Evaluator& evaluator = comparison.standings.evaluator();
    const swiss::Event& event = comparison.standings.event();
    for (std::size_t index = 0; index < comparison.decider.value_or(evaluator.size()); ++index) {
        if (evaluator.missing(index).empty()) continue;
        std::string doubt = say(" But {} {} and cannot be worked out, because {}.",
                                name_of(evaluator.tiebreak(index)),
                                comparison.decider ? "comes before that" : "is on the list too",
                                evaluator.missing(index));
        const auto column = printed_column(event, evaluator.tiebreak(index));
        if (!column) return doubt;
        const swiss::Player &one = event.players[comparison.leader],
                            &other = event.players[comparison.trailer];
        const auto &first = one.published.values[*column],
                   &second = other.published.values[*column];
        if (!first || !second) return doubt;
        if (*first != *second)
            return say(
                "{} The table prints {} for {} and {} for {}, and that settles the official order.",
                doubt, with_halves(*first), spoken(one), with_halves(*second), spoken(other));
    }
    return {};
}

}  // namespace

Comparison::Comparison(const swiss::Standings& ranked, swiss::PlayerId a, swiss::PlayerId b)
    : standings(ranked), leader(a), trailer(b), decider(ranked.separator(a, b)) {
    if (standings.rank(b) < standings.rank(a)) std::swap(leader, trailer);
}

Value Comparison::ahead() const {
    return decider ? Value(standings.event().players[leader].number) : Value();
}

Value Comparison::decided_by() const {
    if (!decider) return {};
    return decider == swiss::by_points ? "PTS"
                                       : code_of(standings.evaluator().tiebreak(*decider - 1));
}

std::string Comparison::margin() const {
    if (decider == swiss::by_points)
        return say("on points, {} to {}", shown(standings.table().score(leader)),
                   shown(standings.table().score(trailer)));
    const std::size_t index = *decider - 1;
    const swiss::Tiebreak& tiebreak = standings.evaluator().tiebreak(index);
    const auto first = standings.value(index, leader), second = standings.value(index, trailer);
    if (tiebreak.is_direct_encounter() || !second) return say("on {}", name_of(tiebreak));
    if (const int places = places_to_tell_apart(*first, *second, 2); places > 2)
        return say("on {}, {} to {}", name_of(tiebreak), first->fixed(places),
                   second->fixed(places));
    return say("on {}, {} to {}", name_of(tiebreak), shown(first, tiebreak),
               shown(second, tiebreak));
}

std::string Comparison::summary() const {
    const std::string first = spoken(standings.event().players[leader]);
    const std::string second = spoken(standings.event().players[trailer]);
    if (decider == swiss::by_points)
        return say("{} is ahead of {} {}, so no tie-break is needed.", first, second, margin());
    const std::string level = say("{} and {} both have {}.", first, second,
                                  points_phrase(standings.table().score(leader)));
    if (!decider)
        return say(
            "{} No tie-break on the list separates them, so the tie is unbroken and they share {} "
            "place.{}",
            level, ordinal(standings.rank(leader)), unless_dropped(*this));
    return say("{} {} is ahead {}, because {}.{}", level, first, margin(),
               because(*this, *decider - 1), unless_dropped(*this));
}

}  // namespace topboard::report
