#include <algorithm>

#include "core/format.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "report/swiss/comparison.hpp"
#include "report/swiss/encounter.hpp"
#include "report/swiss/official.hpp"
#include "report/swiss/preamble.hpp"
#include "report/swiss/reports.hpp"
#include "report/swiss/wording.hpp"
#include "report/swiss/working.hpp"
#include "report/teams/explain.hpp"
#include "report/teams/matches.hpp"
#include "swiss/details.hpp"
#include "swiss/tiebreaks/codes.hpp"

namespace topboard::report {
namespace {

using swiss::PlayerId;

std::string described(const swiss::Tiebreak& tiebreak) {
    const swiss::Cut cut = tiebreak.cut;
    const int count = cut.low + cut.high;
    return sentences({std::string(tiebreak.method->description),
                      count == 0 ? ""
                                 : say("The {} {} left out.", ends_cut(tiebreak, cut),
                                       count == 1 ? "is" : "are")});
}

class ExplanationWriter {
public:
    ExplanationWriter(const swiss::Standings& standings, const swiss::Explanation& explanation)
        : standings_(standings),
          evaluator_(standings.evaluator()),
          explanation_(explanation),
          players_(explanation.players),
          words_(words_of(evaluator_)) {}

    Report write(const std::vector<swiss::PendingGame>& pending) {
        if (players_.size() == 2)
            compare_two();
        else
            describe_one();
        if (standings_.event().teams) add_matches(report_, evaluator_, players_);
        report_.add(setup_facts(evaluator_));
        report_.set("working", std::move(working_));
        describe_standings(report_, standings_, pending);
        return std::move(report_);
    }

private:
    [[nodiscard]] const swiss::Player& player(PlayerId id) const {
        return standings_.event().players[id];
    }

    [[nodiscard]] std::string name_of_player(PlayerId id) const {
        return spoken(standings_.event(), id);
    }

    void compare_two() {
        const swiss::PairOrder& order = explanation_.orders.front();
        report_.title = title_of(standings_.event(), say("{} and {}", name_of_player(players_[0]),
                                                         name_of_player(players_[1])));
        report_.set("ahead", ahead_in(standings_.event(), order));
        report_.set("decided_by", decided_by(order));
        report_.set("published_ahead", order.printed_leader == swiss::nobody
                                           ? Value()
                                           : Value(player(order.printed_leader).number));
        add_summary(summary_of(standings_, order));
        add_other_rules();
        add_criteria(order.decider);
        if (order.decider == swiss::by_play_off) return;

        const bool list_decides = order.decider && order.decider != swiss::by_lots;
        const std::size_t last = list_decides ? *order.decider : evaluator_.size();
        for (std::size_t index = 0; index < last; ++index) {
            const bool shown_anyway = evaluator_.tiebreak(index).orders_group() ||
                                      evaluator_.tiebreak(index).has(swiss::OnEqualGamePoints) ||
                                      (!list_decides && index == 0);
            if (index + 1 == order.decider || shown_anyway) add_working(index);
        }
        if (last == swiss::by_points || has_start_scores(standings_.event())) add_points();
    }

    // The file's place comes first, unless the user's changes have overtaken it.
    [[nodiscard]] std::string place_of(PlayerId own) const {
        const auto& order = standings_.order();
        const std::size_t position = std::find(order.begin(), order.end(), own) - order.begin();
        const std::string place = say("{}{}", standings_.shares_rank(position) ? "joint " : "",
                                      ordinal(standings_.rank(own)));
        const std::string points = words_.of_points(standings_.table().score(own));
        const auto printed = player(own).published.rank;
        const swiss::PlaceGroups groups(standings_.event());
        const int within = groups.ranks_within(standings_.ranks())[own];
        const bool differs = printed && *printed != within && standings_.event().changes.empty() &&
                             !standings_.setup().printed_after_round &&
                             against_printed_places(standings_).differing() > 0;
        if (groups.several())
            return say("{} is {} of {} with {}, and {} of {} in the {} {}{}.", name_of_player(own),
                       place, order.size(), points, ordinal(within),
                       groups.all()[groups.group_of(own)].size(),
                       lower(swiss::detail_label(groups.detail())),
                       swiss::detail_of(player(own), groups.detail()),
                       differs ? say(" ({} in the file)", ordinal(*printed)) : "");
        if (differs)
            return say("{} is {} of {} in the file, and {} as worked out here, with {}.",
                       name_of_player(own), ordinal(*printed), order.size(), place, points);
        return say("{} is {} of {} with {}.", name_of_player(own), place, order.size(), points);
    }

    void describe_one() {
        const PlayerId own = players_.front();
        const std::size_t level = standings_.level_with(own, swiss::by_points + 1).size();
        report_.title = title_of(standings_.event(), name_of_player(own));
        report_.set("ahead", {});
        report_.set("decided_by", {});
        add_summary(sentences(
            {place_of(own), !standings_.setup().points_first() ? ""
                            : level == 1 ? "Nobody else has that score, so no tie-break is needed."
                                         : say("{} {} have that score.", level, words_.players)}));
        List data;
        for (const swiss::PairOrder& order : explanation_.orders) {
            const std::string summary = summary_of(standings_, order);
            report_.add(Paragraph{summary, Mark::None, "neighbour"});
            data.emplace_back(Object{
                {"number", player(order.leader == own ? order.trailer : order.leader).number},
                {"ahead", ahead_in(standings_.event(), order)},
                {"decided_by", decided_by(order)},
                {"summary", summary}});
        }
        report_.set("neighbours", std::move(data));
        add_other_rules();
        add_criteria(std::nullopt);
        if (evaluator_.size() == 0 || has_start_scores(standings_.event())) add_points();
        for (std::size_t index = 0; index < evaluator_.size(); ++index) add_working(index);
    }

    void add_summary(const std::string& summary) {
        report_.set("summary", summary);
        report_.add(Paragraph{summary, Mark::Strong, "summary"});
        List data;
        for (const PlayerId id : players_)
            data.emplace_back(Object{{"rank", standings_.rank(id)},
                                     {"number", player(id).number},
                                     {"name", player(id).name},
                                     {"points", number(standings_.table().score(id))},
                                     {"published_rank", player(id).published.rank}});
        report_.set("players", std::move(data));
    }

    void add_other_rules() {
        struct Outcome {
            std::string words;
            std::vector<std::string> rules{};
        };
        std::vector<Outcome> outcomes;
        List data;
        for (const swiss::OtherOrder& other : explanation_.other_rules) {
            const std::string first = name_of_player(other.order.leader),
                              second = name_of_player(other.order.trailer);
            const std::string words = other.order.decider
                                          ? say("{} would be ahead of {} {}", first, second,
                                                margin_of(other.order, words_))
                                          : say("{} and {} would be level", first, second);
            auto same = std::find_if(outcomes.begin(), outcomes.end(),
                                     [&](const Outcome& known) { return known.words == words; });
            if (same == outcomes.end()) same = outcomes.insert(same, {words});
            same->rules.emplace_back(other.rules->title);
            data.emplace_back(Object{{"rules", other.rules->name},
                                     {"ahead", ahead_in(standings_.event(), other.order)},
                                     {"decided_by", decided_by(other.order)},
                                     {"summary", words + "."}});
        }
        report_.set("other_rules", std::move(data));
        std::vector<std::string> parts{"The choice of rules matters here."};
        for (const Outcome& outcome : outcomes)
            parts.push_back(
                say("Under the {} rules, {}.", listed(outcome.rules, "or"), outcome.words));
        if (!outcomes.empty()) report_.add(Paragraph{sentences(parts), Mark::None, "other_rules"});
    }

    // In the order in which they apply, down to the one that decides.
    [[nodiscard]] std::vector<swiss::Criterion> criteria(
        std::optional<swiss::Criterion> decider) const {
        const PlayerId own = players_.front();
        const bool alone = players_.size() == 1;
        std::vector<swiss::Criterion> all;
        if (standings_.setup().points_first()) all.push_back(swiss::by_points);
        if (decider == swiss::by_play_off || (alone && standings_.play_off_place(own) > 0))
            all.push_back(swiss::by_play_off);
        for (std::size_t index = 0; index < evaluator_.size(); ++index) all.push_back(index + 1);
        if (decider == swiss::by_lots || (alone && standings_.place_by_lot(own) > 0))
            all.push_back(swiss::by_lots);
        if (decider) all.erase(std::find(all.begin(), all.end(), *decider) + 1, all.end());
        return all;
    }

    [[nodiscard]] Cell value_cell(swiss::Criterion criterion, PlayerId id, Mark mark) const {
        if (criterion == swiss::by_points) return figure(standings_.table().score(id), mark);
        if (!swiss::is_on_list(criterion)) {
            const int place = criterion == swiss::by_lots ? standings_.place_by_lot(id)
                                                          : standings_.play_off_place(id);
            return place > 0 ? figure(place, ordinal(place), mark) : Cell();
        }
        const swiss::Tiebreak& tiebreak = evaluator_.tiebreak(criterion - 1);
        const auto value = standings_.value(criterion - 1, id);
        if (value && tiebreak.orders_group())
            return figure(*value, ordinal(static_cast<int>(*value->whole())), mark);
        return figure(value, tiebreak, mark);
    }

    void add_criteria(std::optional<swiss::Criterion> decider) {
        Table table{.id = "criteria", .columns = {{"Criterion", Align::Prose, "", "criterion"}}};
        for (const PlayerId id : players_)
            table.columns.push_back(
                {player(id).name, Align::Right, "", say("player:{}", player(id).number)});
        table.columns.push_back({"Remark", Align::Left, "", "remark"});
        List data;
        for (const swiss::Criterion criterion : criteria(decider)) {
            const swiss::Tiebreak* tiebreak =
                swiss::is_on_list(criterion) ? &evaluator_.tiebreak(criterion - 1) : nullptr;
            const std::string name = tiebreak && !tiebreak->is_points() ? words_.title_of(*tiebreak)
                                     : criterion == swiss::by_play_off  ? "Play-off"
                                     : criterion == swiss::by_lots      ? "Lots"
                                                                   : capitalised(words_.points);
            const Mark mark = criterion == decider ? Mark::Strong : Mark::None;
            std::vector<Cell>& cells = table.rows.emplace_back(1, Cell(name, mark));
            List values;
            for (const PlayerId id : players_) {
                const Cell& cell = cells.emplace_back(value_cell(criterion, id, mark));
                values.push_back(cell.digits.empty() ? Value() : Value::Digits{cell.digits});
            }
            cells.emplace_back(remark(criterion, decider), mark);
            data.emplace_back(Object{
                {"tiebreak", tiebreak ? code_of(*tiebreak) : std::string(code_off_list(criterion))},
                {"name", name},
                {"values", std::move(values)},
                {"decides", criterion == decider}});
        }
        report_.add(std::move(table));
        report_.set("criteria", std::move(data));
    }

    [[nodiscard]] std::string remark(swiss::Criterion criterion,
                                     std::optional<swiss::Criterion> decider) const {
        const bool listed = swiss::is_on_list(criterion);
        if (listed && !evaluator_.missing(criterion - 1).empty()) return "left out";
        if (listed && !evaluator_.applies_to(criterion - 1,
                                             standings_.level_with(players_.front(), criterion)))
            return "passed over";
        if (players_.size() == 2) return criterion == decider ? "decides" : "level";
        if (!listed && criterion != swiss::by_points) return "settles the place";
        const std::size_t before = standings_.level_with(players_.front(), criterion).size();
        const std::size_t after = standings_.level_with(players_.front(), criterion + 1).size();
        if (before == 1 || (listed && standings_.play_off_place(players_.front()) > 0))
            return "not needed";
        return after == 1 ? "settles the place"
                          : say("level with {}", counted(static_cast<int>(after) - 1, "other"));
    }

    void add_name(PlayerId id) {
        if (players_.size() == 2)
            report_.add(Paragraph{player(id).name + ":", Mark::None, "whose"});
    }

    // Printed figures have no working, but what they stand for may be known.
    void add_meaning(std::size_t index) {
        const swiss::Tiebreak meant = swiss::tiebreak_in_file(evaluator_.tiebreak(index).unknown);
        if (meant.method == nullptr) return;
        report_.add(
            Heading{words_.title_of(evaluator_.tiebreak(index)), say("tiebreak:{}", index)});
        report_.add(Paragraph{described(meant), Mark::Muted, "description"});
    }

    void add_working(std::size_t index) {
        const swiss::Tiebreak& tiebreak = evaluator_.tiebreak(index);
        if (!evaluator_.missing(index).empty()) return;
        if (tiebreak.is_printed()) return add_meaning(index);
        if (tiebreak.is_points()) return add_points();
        if (standings_.event().teams)
            return add_team_working(report_, working_, standings_, index, players_);
        report_.add(Heading{words_.title_of(tiebreak), say("tiebreak:{}", index)});
        report_.add(Paragraph{described(tiebreak), Mark::Muted, "description"});
        if (tiebreak.orders_group()) {
            working_.emplace_back(add_encounter(report_, standings_, index, players_));
            return;
        }
        for (const PlayerId id : players_) {
            const PlayerWorking working(evaluator_, index, id);
            working_.emplace_back(working.data());
            if (!working.has_rounds()) continue;
            add_name(id);
            report_.add(working.table());
            if (!working.conclusion().empty())
                report_.add(Paragraph{working.conclusion(), Mark::None, "conclusion"});
        }
    }

    void add_points() {
        if (standings_.event().is_ranking_only() || standings_.event().teams) return;
        report_.add(Heading{capitalised(words_.points), "points"});
        for (const PlayerId id : players_) {
            add_name(id);
            report_.add(points_table(standings_.table(), id, words_));
        }
    }

    const swiss::Standings& standings_;
    const swiss::Evaluator& evaluator_;
    const swiss::Explanation& explanation_;
    const std::vector<PlayerId>& players_;
    EventWords words_;
    Report report_;
    List working_;
};

}  // namespace

Report explain_report(const swiss::Standings& standings,
                      const std::vector<swiss::PendingGame>& pending,
                      const swiss::Explanation& explanation) {
    return ExplanationWriter(standings, explanation).write(pending);
}

}  // namespace topboard::report
