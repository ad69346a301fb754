#include "core/format.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "report/swiss/comparison.hpp"
#include "report/swiss/encounter.hpp"
#include "report/swiss/preamble.hpp"
#include "report/swiss/reports.hpp"
#include "report/swiss/wording.hpp"
#include "report/swiss/working.hpp"
#include "swiss/tiebreaks/codes.hpp"

namespace topboard::report {
namespace {

using swiss::PlayerId;

std::string described(const swiss::Tiebreak& tiebreak) {
    const swiss::Cut cut = tiebreak.cut;
    std::vector<std::string> ends;
    const auto add = [&](int count, std::string_view end) {
        if (count > 0) ends.push_back(count == 1 ? std::string(end) : say("{} {}", count, end));
    };
    add(cut.low, tiebreak.has(swiss::HighCuts) ? "lowest" : "first");
    add(cut.high, "highest");
    return sentences({std::string(tiebreak.method->description),
                      ends.empty() ? ""
                                   : say("The {} {} left out.", listed(ends),
                                         cut.low + cut.high == 1 ? "is" : "are")});
}

class Explanation {
public:
    Explanation(const swiss::Standings& standings, std::vector<PlayerId> players,
                const std::vector<swiss::Setup>& other_rules)
        : standings_(standings),
          evaluator_(standings.evaluator()),
          players_(std::move(players)),
          other_setups_(other_rules) {}

    Report write(const std::vector<swiss::PendingGame>& pending) {
        if (players_.size() == 2)
            compare_two();
        else
            describe_one();
        report_.add(setup_facts(evaluator_));
        report_.set("working", std::move(working_));
        describe_setup(report_, evaluator_);
        describe_pending(report_, standings_.table(), pending);
        return std::move(report_);
    }

private:
    [[nodiscard]] const swiss::Player& player(PlayerId id) const {
        return standings_.event().players[id];
    }

    void compare_two() {
        const Comparison comparison(standings_, players_[0], players_[1]);
        report_.title = title_of(standings_.event(), say("{} and {}", spoken(player(players_[0])),
                                                         spoken(player(players_[1]))));
        report_.set("ahead", comparison.ahead());
        report_.set("decided_by", comparison.decided_by());
        add_summary(comparison.summary());
        add_other_rules({comparison});
        add_criteria(comparison.decider);

        const std::size_t last = comparison.decider.value_or(evaluator_.size());
        for (std::size_t index = 0; index < last; ++index) {
            const bool shown_anyway = evaluator_.tiebreak(index).is_direct_encounter() ||
                                      (!comparison.decider && index == 0);
            if (index + 1 == comparison.decider || shown_anyway) add_working(index);
        }
        if (last == swiss::by_points) add_points();
    }

    void describe_one() {
        const PlayerId own = players_.front();
        const auto& order = standings_.order();
        const std::size_t position = std::find(order.begin(), order.end(), own) - order.begin();
        const auto level = standings_.level_with(own, swiss::by_points + 1);
        report_.title = title_of(standings_.event(), spoken(player(own)));
        report_.set("ahead", {});
        report_.set("decided_by", {});
        add_summary(say("{} is {}{} of {} with {}. {}", spoken(player(own)),
                        standings_.shares_rank(position) ? "joint " : "",
                        ordinal(standings_.rank(own)), order.size(),
                        points_phrase(standings_.table().score(own)),
                        level.size() == 1 ? "Nobody else has that score, so no tie-break is needed."
                                          : say("{} players have that score.", level.size())));

        std::vector<Comparison> neighbours;
        List data;
        for (const std::size_t next : {position - 1, position + 1}) {
            if (next >= order.size() || standings_.separator(own, order[next]) == swiss::by_points)
                continue;
            const Comparison& comparison = neighbours.emplace_back(standings_, own, order[next]);
            report_.add(Paragraph{comparison.summary()});
            data.emplace_back(Object{{"number", player(order[next]).number},
                                     {"ahead", comparison.ahead()},
                                     {"decided_by", comparison.decided_by()},
                                     {"summary", comparison.summary()}});
        }
        report_.set("neighbours", std::move(data));
        add_other_rules(neighbours);
        add_criteria(std::nullopt);
        for (std::size_t index = 0; index < evaluator_.size(); ++index) add_working(index);
        if (evaluator_.size() == 0) add_points();
    }

    void add_summary(const std::string& summary) {
        report_.set("summary", summary);
        report_.add(Paragraph{summary, Mark::Strong});
        List data;
        for (const PlayerId id : players_)
            data.emplace_back(Object{{"rank", standings_.rank(id)},
                                     {"number", player(id).number},
                                     {"name", player(id).name},
                                     {"points", number(standings_.table().score(id))}});
        report_.set("players", std::move(data));
    }

    // Another rule set is usually why a sum done by hand disagrees.
    void add_other_rules(const std::vector<Comparison>& comparisons) {
        std::vector<std::pair<std::string, std::vector<std::string>>>
            changes;  // What, under which.
        List data;
        for (const swiss::Setup& setup : other_setups_) {
            if (comparisons.empty() || comparisons.front().decider == swiss::by_points) break;
            const swiss::Standings other(standings_.event(), setup);
            for (const Comparison& now : comparisons) {
                const Comparison then(other, now.leader, now.trailer);
                if (then.leader == now.leader &&
                    then.decider.has_value() == now.decider.has_value())
                    continue;
                const std::string first = spoken(player(then.leader)),
                                  second = spoken(player(then.trailer));
                const std::string change =
                    then.decider ? say("{} would be ahead of {} {}", first, second, then.margin())
                                 : say("{} and {} would be level", first, second);
                auto same = std::find_if(changes.begin(), changes.end(),
                                         [&](auto& c) { return c.first == change; });
                if (same == changes.end()) same = changes.insert(same, {change, {}});
                const bool own_list = setup.list_origin == swiss::Origin::Default &&
                                      setup.tiebreaks != standings_.setup().tiebreaks;
                same->second.push_back(
                    say("{}{}", setup.rules->name, own_list ? " with its usual tie-breaks" : ""));
                data.emplace_back(Object{{"rules", setup.rules->name},
                                         {"ahead", then.ahead()},
                                         {"decided_by", then.decided_by()},
                                         {"summary", change + "."}});
            }
        }
        report_.set("other_rules", std::move(data));
        std::vector<std::string> parts{"The rule set matters here."};
        for (const auto& [change, names] : changes)
            parts.push_back(say("Under {}, {}.", listed(names, "or"), change));
        if (!changes.empty()) report_.add(Paragraph{sentences(parts)});
    }

    // Down to the one that decides, or all.
    void add_criteria(std::optional<swiss::Criterion> decider) {
        Table table{.id = "criteria", .columns = {{"Criterion", Align::Prose}}};
        for (const PlayerId id : players_) table.columns.push_back({player(id).name});
        table.columns.push_back({"Remark", Align::Left});
        List data;
        for (swiss::Criterion criterion = 0; criterion <= decider.value_or(evaluator_.size());
             ++criterion) {
            const swiss::Tiebreak* tiebreak =
                criterion == swiss::by_points ? nullptr : &evaluator_.tiebreak(criterion - 1);
            const Mark mark = criterion == decider ? Mark::Strong : Mark::None;
            std::vector<Cell>& cells =
                table.rows.emplace_back(1, Cell(tiebreak ? name_of(*tiebreak) : "Points", mark));
            List values;
            for (const PlayerId id : players_) {
                const swiss::Points score = standings_.table().score(id);
                const auto value = tiebreak ? standings_.value(criterion - 1, id) : score.exact();
                cells.push_back(tiebreak ? figure(value, *tiebreak, mark) : figure(score, mark));
                if (value && tiebreak && tiebreak->is_direct_encounter())
                    cells.back().text = ordinal(static_cast<int>(*value->whole()));
                values.push_back(number(value));
            }
            cells.emplace_back(remark(criterion, decider), mark);
            data.emplace_back(Object{{"tiebreak", tiebreak ? code_of(*tiebreak) : "PTS"},
                                     {"name", cells.front().text},
                                     {"values", std::move(values)},
                                     {"decides", criterion == decider}});
        }
        report_.add(std::move(table));
        report_.set("criteria", std::move(data));
    }

    [[nodiscard]] std::string remark(swiss::Criterion criterion,
                                     std::optional<swiss::Criterion> decider) const {
        if (criterion != swiss::by_points && !evaluator_.missing(criterion - 1).empty())
            return "left out";
        if (players_.size() == 2) return criterion == decider ? "decides" : "level";
        const std::size_t before = standings_.level_with(players_.front(), criterion).size();
        const std::size_t after = standings_.level_with(players_.front(), criterion + 1).size();
        if (before == 1) return "not needed";
        return after == 1 ? "settles the place"
                          : say("level with {}", counted(static_cast<int>(after) - 1, "other"));
    }

    void add_working(std::size_t index) {
        const swiss::Tiebreak& tiebreak = evaluator_.tiebreak(index);
        if (!evaluator_.missing(index).empty()) return;
        report_.add(Heading{name_of(tiebreak)});
        report_.add(Paragraph{described(tiebreak), Mark::Muted});
        if (tiebreak.is_direct_encounter()) {
            working_.emplace_back(add_encounter(report_, standings_, index, players_));
            return;
        }
        for (const PlayerId id : players_) {
            const PlayerWorking working(evaluator_, index, id);
            working_.emplace_back(working.data());
            if (!working.has_rounds()) continue;
            if (players_.size() == 2) report_.add(Paragraph{player(id).name + ":"});
            report_.add(working.table());
            if (!working.conclusion().empty()) report_.add(Paragraph{working.conclusion()});
        }
    }

    void add_points() {
        report_.add(Heading{"Points"});
        for (const PlayerId id : players_) {
            if (players_.size() == 2) report_.add(Paragraph{player(id).name + ":"});
            report_.add(points_table(standings_.table(), id));
        }
    }

    const swiss::Standings& standings_;
    const swiss::Evaluator& evaluator_;
    std::vector<PlayerId> players_;
    const std::vector<swiss::Setup>& other_setups_;
    Report report_;
    List working_;
};

}  // namespace

Report explain_report(const swiss::Standings& standings,
                      const std::vector<swiss::PendingGame>& pending,
                      const std::vector<PlayerId>& players,
                      const std::vector<swiss::Setup>& other_rules) {
    return Explanation(standings, players, other_rules).write(pending);
}

}  // namespace topboard::report
