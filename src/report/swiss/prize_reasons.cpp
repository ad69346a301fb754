#include "report/swiss/prize_reasons.hpp"

#include <algorithm>

#include "core/format.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "report/swiss/comparison.hpp"
#include "report/swiss/wording.hpp"
#include "swiss/find_player.hpp"

namespace topboard::report {
namespace {

using swiss::PlayerId;
using swiss::PrizeId;

template <typename Item>
bool is_among(const std::vector<Item>& items, Item item) {
    return std::find(items.begin(), items.end(), item) != items.end();
}

}  // namespace

std::string money(const Fraction& amount) {
    return amount.fixed(amount.rounded(2).whole() ? 0 : 2);
}

std::string PrizeReasons::name(PlayerId player) const { return spoken(standings_.event(), player); }

std::string PrizeReasons::names_of(const std::vector<PrizeId>& prizes) const {
    std::vector<std::string> names;
    names.reserve(prizes.size());
    for (const PrizeId prize : prizes) names.push_back(quote(list_.prizes()[prize].name));
    return listed(names);
}

std::string PrizeReasons::place_of(PlayerId player) const {
    return say("{} is {} with {}.", name(player), ordinal(standings_.rank(player)),
               words_of(standings_.evaluator()).of_points(standings_.table().score(player)));
}

bool PrizeReasons::awaits_lots(PlayerId player) const {
    const auto& ties = giving_.payments.open_ties;
    return std::any_of(ties.begin(), ties.end(), [&](const swiss::OpenTie& tie) {
        return standings_.rank(tie.holder) == standings_.rank(player) &&
               list_.qualifies(player, tie.prize);
    });
}

std::string PrizeReasons::why_share(PlayerId player, const swiss::Payment& payment) const {
    const swiss::Pool& pool = *payment.pool;
    const std::string amount = money(payment.amount);
    const std::string shared =
        say("{} level on {} share {}, worth {}.",
            words_of(standings_.evaluator()).of_players(pool.players),
            words_of(standings_.evaluator()).of_points(standings_.table().score(player)),
            names_of(pool.prizes), money(pool.total));
    if (payment.capped)
        return say(
            "{} {} gets {}, as nobody may get more than the largest prize that they qualify for.",
            shared, name(player), amount);
    if (giving_.rules.sharing == swiss::Sharing::Hort)
        return say(
            "{} By the Hort system {} gets {}: {} as half the prize for their own place, and {} "
            "as an equal share of the rest.",
            shared, name(player), amount, money(payment.own_place / 2),
            money(payment.amount - payment.own_place / 2));
    if (payment.amount * pool.players > pool.total)
        return say("{} {} gets {}, which includes a part of what others may not take.", shared,
                   name(player), amount);
    return say("{} {} gets an equal share, {}.", shared, name(player), amount);
}

std::string PrizeReasons::why_cash(PlayerId player, const swiss::Payment& payment) const {
    const swiss::Pool& pool = *payment.pool;
    const std::string prizes = names_of(pool.prizes), amount = money(payment.amount);
    if (const auto& other = payment.pool_given_up) {
        const std::string source =
            say("{}{}", other->players > 1 ? "sharing " : "", names_of(other->prizes));
        const std::string_view measure =
            payment.amount > payment.given_up ? "more than" : "as much as";
        return pool.players > 1 ? say("{} That is {} the {} from {}.", why_share(player, payment),
                                      measure, money(payment.given_up), source)
                                : say("{} takes {} ({}), which is {} the {} from {}.", name(player),
                                      prizes, amount, measure, money(payment.given_up), source);
    }
    if (pool.players > 1) return why_share(player, payment);
    if (const swiss::Category* category = list_.category(pool.prizes.front()))
        return say("{} takes {} ({}) as the best placed {} with {} who has no prize as large.",
                   name(player), prizes, amount, entrant_noun(standings_.event()),
                   category->in_words);
    return say("{} takes {} ({}) with {}.", name(player), prizes, amount,
               words_of(standings_.evaluator()).of_points(standings_.table().score(player)));
}

std::string PrizeReasons::why(PlayerId player) const {
    std::vector<std::string> parts;
    if (const swiss::Payment* payment = giving_.payment_to(player))
        parts.push_back(why_cash(player, *payment));
    if (const auto trophy = giving_.trophies.find(player); trophy != giving_.trophies.end()) {
        const swiss::Category* category = list_.category(trophy->second);
        const std::string prize = names_of({trophy->second});
        parts.push_back(
            category
                ? say("{} takes {} as the best placed {} with {} who has no other trophy.",
                      name(player), prize, entrant_noun(standings_.event()), category->in_words)
                : say("{} takes {} for {} place.", name(player), prize,
                      ordinal(standings_.rank(player))));
    }
    if (const int place = standings_.play_off_place(player); place > 0)
        parts.push_back(say("{} was {} in the play-off.", name(player), ordinal(place)));
    if (standings_.place_by_lot(player) > 0) parts.emplace_back("Lots settled the place.");
    if (awaits_lots(player))
        parts.emplace_back("This awaits a play-off or lots, as a tie is unbroken.");
    return sentences(parts);
}

std::vector<PrizeId> PrizeReasons::prizes_for(const swiss::Category* category) const {
    std::vector<PrizeId> prizes;
    for (PrizeId prize = 0; prize < list_.prizes().size(); ++prize)
        if (list_.category(prize) == category) prizes.push_back(prize);
    return prizes;
}

std::vector<PlayerId> PrizeReasons::winners_of(const std::vector<PrizeId>& prizes) const {
    std::vector<PlayerId> winners;
    for (const PlayerId player : standings_.order()) {
        const swiss::Payment* payment = giving_.payment_to(player);
        const auto trophy = giving_.trophies.find(player);
        if ((trophy != giving_.trophies.end() && is_among(prizes, trophy->second)) ||
            (payment && std::any_of(prizes.begin(), prizes.end(), [&](PrizeId prize) {
                 return is_among(payment->pool->prizes, prize);
             })))
            winners.push_back(player);
    }
    return winners;
}

std::string PrizeReasons::why_no_place_prize(PlayerId player) const {
    if (is_among(giving_.payments.withdrawn, player))
        return say("{} withdrew before the end, and so gets no money.", name(player));
    const auto winners = winners_of(prizes_for(nullptr));
    if (winners.empty() || is_among(winners, player) || giving_.payment_to(player)) return {};
    if (is_among(giving_.payments.under_minimum, player))
        return say("{} A share for one more would be under the minimum of {}.", place_of(player),
                   money(giving_.rules.minimum));
    const swiss::PairOrder order = order_of(standings_, winners.back(), player);
    if (!order.decider || order.leader == player) return place_of(player);
    return say("{} The last place prize goes to {}, who is ahead {}.", place_of(player),
               name(winners.back()), margin_of(order, words_of(standings_.evaluator())));
}

std::string PrizeReasons::why_not_category(PlayerId player, const swiss::Category& category) const {
    const std::vector<PrizeId> prizes = prizes_for(&category);
    const std::string names = names_of(prizes);
    if (is_among(category.undecided, player))
        return say("For {} a {} needs {}, and the file does not give that for {}.", names,
                   entrant_noun(standings_.event()), category.in_words, name(player));
    if (!category.members[player])
        return say("For {} a {} needs {}, which {} does not meet.", names,
                   entrant_noun(standings_.event()), category.in_words, name(player));
    const auto winners = winners_of(prizes);
    if (is_among(winners, player) || is_among(giving_.payments.withdrawn, player)) return {};
    if (!winners.empty()) {
        const swiss::PairOrder order = order_of(standings_, winners.back(), player);
        if (!order.decider)
            return say("For {}, {} is level with {}, and that awaits a play-off or lots.", names,
                       name(player), name(winners.back()));
        if (order.leader != player)
            return say("For {}, {} is ahead of {} {}.", names, name(winners.back()), name(player),
                       margin_of(order, words_of(standings_.evaluator())));
    }
    return say("{} qualifies for {}, but a {} takes only one cash prize and one trophy.",
               name(player), names, entrant_noun(standings_.event()));
}

std::vector<std::string> PrizeReasons::why_not(PlayerId player) const {
    std::vector<std::string> reasons{why_no_place_prize(player)};
    for (const swiss::Category& category : list_.categories())
        reasons.push_back(why_not_category(player, category));
    std::erase(reasons, "");
    return reasons;
}

}  // namespace topboard::report
