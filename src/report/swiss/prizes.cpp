#include <algorithm>
#include <array>
#include <map>

#include "core/format.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "report/swiss/official.hpp"
#include "report/swiss/preamble.hpp"
#include "report/swiss/prize_reasons.hpp"
#include "report/swiss/reports.hpp"
#include "report/swiss/wording.hpp"
#include "swiss/find_player.hpp"

namespace topboard::report {
namespace {

using swiss::PlayerId;
using swiss::PrizeId;

// In the order of swiss::Sharing.
constexpr std::array<std::string_view, 4> sharing_words{
    "shared equally among those level on points",
    "shared by the Hort system: half by place, half equally",
    "by place on the tie-breaks, not shared", "shared by US Chess rule 32B"};

class PrizeSheet {
public:
    PrizeSheet(const swiss::Standings& standings, const swiss::PrizeList& list,
               const swiss::PrizeGiving& giving)
        : standings_(standings),
          event_(standings.event()),
          list_(list),
          giving_(giving),
          reasons_(standings, list, giving) {
        for (const PlayerId player : standings.order())
            if (giving.payment_to(player) || giving.trophies.contains(player))
                winners_.push_back(player);
    }

    Report write(const std::vector<swiss::PendingGame>& pending, std::optional<PlayerId> who) {
        report_.title = title_of(event_, subject_of("prizes", standings_, pending));
        if (who) add_answer_to(*who);
        add_awards();
        add_totals();
        report_.set("prizes", list_data());
        describe_standings(report_, standings_, pending);
        open_with_order_warning(report_);
        warn_of_open_ties();
        warn_of_prizes_left();
        note_those_left_out();
        return std::move(report_);
    }

private:
    [[nodiscard]] std::vector<std::string> prizes_of(PlayerId player) const {
        std::vector<std::string> names;
        if (const swiss::Payment* payment = giving_.payment_to(player))
            for (const PrizeId prize : payment->pool->prizes)
                names.push_back(list_.prizes()[prize].name);
        if (const auto trophy = giving_.trophies.find(player); trophy != giving_.trophies.end())
            names.push_back(list_.prizes()[trophy->second].name);
        return names;
    }

    // "2nd and 3rd (shared), Cup".
    [[nodiscard]] std::string as_announced(PlayerId player) const {
        std::vector<std::string> cash = prizes_of(player), parts;
        if (giving_.trophies.contains(player)) {
            parts.push_back(cash.back());
            cash.pop_back();
        }
        if (!cash.empty())
            parts.insert(
                parts.begin(),
                listed(cash) + (giving_.payment_to(player)->pool->players > 1 ? " (shared)" : ""));
        if (reasons_.awaits_lots(player)) parts.emplace_back("awaits lots");
        return join(parts, "; ");
    }

    void add_answer_to(PlayerId player) {
        const bool wins = std::count(winners_.begin(), winners_.end(), player) > 0;
        const std::string summary =
            wins ? reasons_.why(player) : say("{} gets no prize.", spoken(event_, player));
        const std::vector<std::string> why_not = reasons_.why_not(player);
        report_.add(Paragraph{summary, Mark::Strong, "summary"});
        for (const std::string& reason : why_not)
            report_.add(Paragraph{reason, Mark::None, "why_not"});
        report_.set("player", Object{{"number", event_.players[player].number},
                                     {"name", event_.players[player].name},
                                     {"amount", number(giving_.cash_for(player))},
                                     {"why", sentences({summary, sentences(why_not)})}});
    }

    [[nodiscard]] Value award_data(PlayerId id) const {
        const swiss::Player& player = event_.players[id];
        Object award{{"number", player.number},
                     {"name", player.name},
                     {"amount", number(giving_.cash_for(id))},
                     {"prizes", texts(prizes_of(id))},
                     {"why", reasons_.why(id)},
                     {"rank", standings_.rank(id)},
                     {"points", number(standings_.table().score(id))},
                     {"awaits_lots", reasons_.awaits_lots(id)}};
        if (!player.id.empty()) award.push_back({"id", player.id});
        return award;
    }

    // To be read out, so the lowest prize is first and the winner last.
    void add_awards() {
        List data;
        for (const PlayerId player : winners_) data.push_back(award_data(player));
        report_.set("awards", std::move(data));

        std::vector<PlayerId> order(winners_.rbegin(), winners_.rend());
        std::stable_sort(order.begin(), order.end(), [&](PlayerId a, PlayerId b) {
            return giving_.cash_for(a) < giving_.cash_for(b);
        });
        Table table{
            .id = "awards",
            .columns = {{"Prize", Align::Prose, "", "prize"},
                        {"Name", Align::Prose, "", "name"},
                        {"Amount", Align::Right, "", "amount"},
                        {"Place", Align::Right, "", "rank"},
                        {std::string(words_of(standings_.evaluator()).points_heading), Align::Right,
                         capitalised(words_of(standings_.evaluator()).points), "points"}}};
        for (const PlayerId player : order) {
            const Fraction cash = giving_.cash_for(player);
            table.rows.push_back({as_announced(player),
                                  {event_.players[player].name, Mark::Strong},
                                  cash > 0 ? figure(cash, money(cash)) : Cell(),
                                  figure(standings_.rank(player)),
                                  figure(standings_.table().score(player))});
            table.keys.push_back(std::to_string(event_.players[player].number));
        }
        report_.csv = table;
        report_.csv->columns.push_back({"Why", Align::Prose, "", "why"});
        for (std::size_t row = 0; row < order.size(); ++row)
            report_.csv->rows[row].emplace_back(reasons_.why(order[row]));
        report_.add(std::move(table));
    }

    void add_totals() {
        const Fraction remainder = giving_.awarded - giving_.paid;
        report_.set("share", swiss::sharing_names[static_cast<int>(giving_.rules.sharing)]);
        report_.set("awarded", number(giving_.awarded));
        report_.set("paid", number(giving_.paid));
        report_.set("remainder", number(remainder));
        Facts facts;
        if (!list_.cash().empty()) {
            const std::string paid =
                say("{} for prizes of {}", money(giving_.paid), money(giving_.awarded));
            const Fraction& minimum = giving_.rules.minimum;
            facts.push_back({"Paid",
                             remainder == 0 ? money(giving_.paid)
                             : remainder > 0
                                 ? say("{}; rounding leaves {}", paid, money(remainder))
                                 : say("{}; rounding costs {} more", paid, money(-remainder)),
                             "paid"});
            facts.push_back({"Cash",
                             say("{}{}", sharing_words[static_cast<int>(giving_.rules.sharing)],
                                 minimum > 0 ? say(", at least {} each", money(minimum)) : ""),
                             "share"});
        }
        for (Fact& fact : setup_facts(standings_.evaluator())) facts.push_back(std::move(fact));
        report_.add(std::move(facts));
        if (!winners_.empty()) report_.add(Heading{"Why", "reasons"});
        for (const PlayerId player : winners_)
            report_.add(Paragraph{reasons_.why(player), Mark::None, "reason"});
    }

    [[nodiscard]] List list_data() const {
        List data;
        for (const swiss::Prize& prize : list_.prizes())
            data.emplace_back(Object{
                {"name", prize.name}, {"amount", number(prize.amount)}, {"for", prize.condition}});
        return data;
    }

    void warn_of_open_ties() {
        struct Tie {
            std::vector<std::string> prizes;
            std::vector<PlayerId> players;
        };
        std::map<int, Tie> by_rank;
        for (const swiss::OpenTie& tie : giving_.payments.open_ties) {
            auto& prizes = by_rank[standings_.rank(tie.holder)].prizes;
            const std::string name = quote(list_.prizes()[tie.prize].name);
            if (std::count(prizes.begin(), prizes.end(), name) == 0) prizes.push_back(name);
        }
        for (const PlayerId player : standings_.order())
            if (reasons_.awaits_lots(player))
                by_rank[standings_.rank(player)].players.push_back(player);
        for (const auto& [rank, tie] : by_rank)
            report_.notes.warn(
                Message("prize-tie-unbroken",
                        "The tie for {} place between {} is unbroken, so who gets {} "
                        "is not settled.",
                        ordinal(rank), some_of(event_, tie.players), listed(tie.prizes))
                    .remedy("Enter the order of a play-off, or of lots.")
                    .setting("lots"));
    }

    void warn_of_prizes_left() {
        std::vector<std::string> names;
        for (const PrizeId prize : giving_.not_awarded) {
            const std::string& name = names.emplace_back(list_.prizes()[prize].name);
            const swiss::Category* category = list_.category(prize);
            if (category &&
                std::count(category->members.begin(), category->members.end(), true) == 0)
                report_.notes.warn(Message("prize-not-awarded",
                                           "{} is not awarded, because no {} has {}.", quote(name),
                                           entrant_noun(event_), category->in_words));
            else
                report_.notes.warn(
                    Message("prize-not-awarded",
                            "{} is not awarded, because nobody who qualifies is left to "
                            "take it.",
                            quote(name)));
        }
        report_.set("not_awarded", texts(names));
        for (const swiss::Category& category : list_.categories())
            warn_of_missing_details(report_.notes, event_, category);
    }

    void note_those_left_out() {
        const swiss::Payments& payments = giving_.payments;
        if (!payments.withdrawn.empty())
            report_.notes.warn(
                Message("withdrawn-not-paid",
                        "No money goes to {}, who missed the last round without a bye.",
                        some_of(event_, payments.withdrawn))
                    .remedy("The director may allow it.")
                    .setting("pay_withdrawn", "true"));
        if (!payments.under_minimum.empty())
            report_.notes.add(Message(
                "under-minimum", "The minimum payment of {} leaves {} out of a shared prize.",
                money(giving_.rules.minimum), some_of(event_, payments.under_minimum)));
        if (!giving_.worse_off.empty())
            report_.notes.add(
                Message("category-winner-worse-off",
                        "After taking a category prize, {} ends with less than a lower "
                        "placed {}'s share of the place prizes.",
                        some_of(event_, giving_.worse_off), entrant_noun(event_)));
    }

    const swiss::Standings& standings_;
    const swiss::Event& event_;
    const swiss::PrizeList& list_;
    const swiss::PrizeGiving& giving_;
    PrizeReasons reasons_;
    std::vector<PlayerId> winners_;  // In ranking order.
    Report report_;
};

}  // namespace

Report prizes_report(const swiss::Standings& standings,
                     const std::vector<swiss::PendingGame>& pending, const swiss::PrizeList& list,
                     const swiss::PrizeGiving& giving, std::optional<PlayerId> who) {
    return PrizeSheet(standings, list, giving).write(pending, who);
}

}  // namespace topboard::report
