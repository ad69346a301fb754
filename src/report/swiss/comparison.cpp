#include "report/swiss/comparison.hpp"

#include <algorithm>

#include "core/format.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "report/swiss/encounter.hpp"
#include "report/swiss/official.hpp"
#include "report/swiss/wording.hpp"
#include "report/teams/explain.hpp"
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
std::string proviso(const swiss::Evaluator& evaluator, const swiss::PairOrder& order,
                    std::size_t index) {
    if (!evaluator.tiebreak(index).has(swiss::SumsOpponents) ||
        hand_sum(evaluator.table(), order.leader) > hand_sum(evaluator.table(), order.trailer))
        return {};
    const swiss::Crosstable& table = evaluator.table();
    const bool has_handicaps = evaluator.inputs(index).opponents->rules().has_handicaps;
    bool cut = false, unplayed = false, handicaps = false;
    for (const swiss::PlayerId player : {order.leader, order.trailer}) {
        Fraction uncut;
        for (const swiss::Contribution& round : evaluator.working(index, player).rounds) {
            const int stones = has_handicaps ? table.pairing(player, round.round).handicap : 0;
            cut = cut || round.fate != swiss::Fate::Counted;
            handicaps = handicaps || stones != 0;
            uncut += round.amount - stones;
        }
        unplayed = unplayed || uncut != hand_sum(table, player).exact();
    }
    std::vector<std::string> steps;
    if (handicaps) steps.emplace_back("handicaps are counted");
    if (unplayed) steps.emplace_back("unplayed rounds are valued");
    if (cut) steps.emplace_back("the cut is made");
    return steps.empty() ? "" : " once " + listed(steps);
}

std::string list_verdict(const swiss::Standings& standings, const swiss::PairOrder& order) {
    const std::size_t index = *order.decider - 1;
    const EventWords words = words_of(standings.evaluator());
    const std::string margin = margin_of(order, words);
    const std::string first = spoken(standings.event(), order.leader);
    const std::string second = spoken(standings.event(), order.trailer);
    if (order.tiebreak.is_printed() && !order.trailing)
        return say("{} is ahead {}, because the file prints no figure for {}.", first, margin,
                   second);
    if (order.tiebreak.is_printed() && order.tiebreak.lower_is_better())
        return say("{} is ahead {}, where the lower goes first.", first, margin);
    if (order.tiebreak.is_printed() || order.tiebreak.is_points())
        return say("{} is ahead {}.", first, margin);
    if (standings.event().teams) return team_verdict(standings, order);
    const bool two_met =
        order.tiebreak.orders_group() && standings.level_with(order.leader, index + 1).size() == 2;
    const std::string because =
        two_met           ? listed(games_between(standings, index, order.leader, order.trailer))
        : !order.trailing ? say("{} has no played {} that it can count", second, words.match)
                          : say(fmt::runtime(order.tiebreak.method->reason), first) +
                                proviso(standings.evaluator(), order, index);
    return say("{} is ahead {}, because {}.", first, margin, because);
}

// A tie-break that is left out may be the one that really settled their order.
std::string doubt_from_dropped(const swiss::Evaluator& evaluator, const swiss::PairOrder& order) {
    const std::size_t end = std::min(order.decider.value_or(swiss::by_lots), evaluator.size());
    for (std::size_t index = 0; index < end && order.decider != swiss::by_play_off; ++index) {
        if (evaluator.missing(index).empty()) continue;
        const std::string name = words_of(evaluator).of_tiebreak(evaluator.tiebreak(index));
        return order.decider
                   ? say("But {} comes before that and cannot be worked out, because {}.", name,
                         evaluator.missing(index))
                   : say("But {} is on the list too and cannot be worked out, because {}.", name,
                         evaluator.missing(index));
    }
    return {};
}

std::string verdict_on(const swiss::Standings& standings, const swiss::PairOrder& order) {
    const std::string first = spoken(standings.event(), order.leader);
    const std::string second = spoken(standings.event(), order.trailer);
    const EventWords words = words_of(standings.evaluator());
    if (order.decider == swiss::by_points)
        return say("{} is ahead of {} {}, so no tie-break is needed.", first, second,
                   margin_of(order, words));
    const swiss::Points own = standings.table().score(order.leader),
                        other = standings.table().score(order.trailer);
    const std::string level =
        own == other ? say("{} and {} both have {}.", first, second, words.of_points(own))
                     : say("{} has {} and {} has {}, but this event does not rank on {} first.",
                           first, words.of_points(own), second, shown(other), words.points);
    std::string verdict;
    if (!order.decider)
        verdict =
            say("No tie-break on the list separates them, so the tie is unbroken and they share {} "
                "place.",
                ordinal(standings.rank(order.leader)));
    else if (order.decider == swiss::by_lots)
        verdict = say("No tie-break on the list separates them, and {} is ahead by lots.", first);
    else if (order.decider == swiss::by_play_off)
        verdict =
            standings.play_off_place(order.trailer) > 0
                ? say("{} is ahead by the play-off, which comes before the tie-breaks.", first)
                : say("{} is ahead as one of those in the play-off, which comes before the "
                      "tie-breaks.",
                      first);
    else
        verdict = list_verdict(standings, order);
    return sentences({level, verdict, doubt_from_dropped(standings.evaluator(), order)});
}

}  // namespace

Value ahead_in(const swiss::Event& event, const swiss::PairOrder& order) {
    return order.decider ? Value(event.players[order.leader].number) : Value();
}

Value decided_by(const swiss::PairOrder& order) {
    if (!order.decider) return {};
    return swiss::is_on_list(*order.decider) ? code_of(order.tiebreak)
                                             : std::string(code_off_list(*order.decider));
}

std::string margin_of(const swiss::PairOrder& order, const EventWords& words) {
    if (order.decider == swiss::by_play_off) return "by the play-off";
    if (order.decider == swiss::by_lots) return "by lots";
    const auto &first = order.leading, &second = order.trailing;
    if (order.decider == swiss::by_points || order.tiebreak.is_points())
        return say("on {}, {} to {}", words.points, with_halves(*first), with_halves(*second));
    const swiss::Tiebreak& tiebreak = order.tiebreak;
    if (tiebreak.orders_group() || !second) return say("on {}", words.of_tiebreak(tiebreak));
    return say("on {}, {}", words.of_tiebreak(tiebreak), told_apart(*first, *second, tiebreak));
}

std::string summary_of(const swiss::Standings& standings, const swiss::PairOrder& order) {
    std::string ours = verdict_on(standings, order);
    if (!order.file_disagrees()) return ours;
    const std::string printed = printed_order_of(standings, order);
    // Where the user changed the event, the file's order is the one that is out of date.
    if (!standings.event().changes.empty())
        return say("{} The file, without the changes made here, places {} higher.", ours,
                   spoken(standings.event(), order.printed_leader));
    return sentences({printed, "Worked out here, the order is not the same.", ours});
}

}  // namespace topboard::report
