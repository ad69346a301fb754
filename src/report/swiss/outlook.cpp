#include <algorithm>

#include "core/format.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "report/swiss/outlook_focus.hpp"
#include "report/swiss/outlook_method.hpp"
#include "report/swiss/outlook_sentences.hpp"
#include "report/swiss/preamble.hpp"
#include "report/swiss/reports.hpp"
#include "report/swiss/wording.hpp"
#include "swiss/outlook/outlook.hpp"

namespace topboard::report {
namespace {

using swiss::PlayerId;
using swiss::Prospect;

class OutlookWriter {
public:
    OutlookWriter(const swiss::Standings& now, const swiss::Event& drawn, const OutlookFacts& facts)
        : now_(now),
          facts_(facts),
          event_(facts.event),
          trials_(facts.trials),
          drawn_(drawn, now.setup()) {}

    Report write() {
        report_.title = title_of(event_, "what can still happen");
        report_.set("method", trials_.exact ? "exact" : "simulated");
        report_.set("outcomes", trials_.outcomes);
        report_.set("margin", number(millionths(margin_of_error(trials_))));
        report_.set("proof_steps", facts_.prospects.steps);
        report_.set("top_places", trials_.settings.top);
        report_.set("model", outlook_model(facts_));
        const std::string summary = outlook_summary(facts_),
                          conditions = outlook_conditions(facts_);
        report_.set("summary", summary);
        report_.set("conditions", conditions);
        report_.add(Paragraph{summary, Mark::Strong, "summary"});
        if (!conditions.empty()) report_.add(Paragraph{conditions, Mark::None, "conditions"});
        if (trials_.settings.focus) add_focus(report_, facts_);
        add_drawing_games();
        add_players();

        Facts facts = setup_facts(drawn_);
        facts.push_back({"Method", outlook_method(facts_), "method"});
        if (!trials_.games.empty()) facts.push_back({"Model", outlook_model(facts_), "model"});
        report_.add(std::move(facts));
        describe_setup(report_, drawn_);
        add_pending();
        add_notes();
        return std::move(report_);
    }

private:
    void add_drawing_games() {
        List games;
        for (const int game : facts_.prospects.drawing_games)
            games.emplace_back(game_data(event_, trials_.games[game]));
        report_.set("drawing_games", std::move(games));
    }

    [[nodiscard]] Object more_data(const Prospect& prospect, bool in_focus) const {
        Object data = in_focus ? examples_data(facts_, prospect) : Object{};
        if (!trials_.is_tuned)
            data.push_back({"draw_is_enough",
                            prospect.is_draw_enough ? Value(*prospect.is_draw_enough) : Value()});
        return data;
    }

    void add_players() {
        Table table{.id = "outlook",
                    .columns = {{.heading = "Now", .id = "rank"},
                                {.heading = "No.", .id = "number"},
                                {.heading = "Name", .align = Align::Left, .id = "name"},
                                {.heading = std::string(facts_.words.points_heading),
                                 .meaning = say("{} so far", capitalised(facts_.words.points)),
                                 .id = "points"}}};
        for (const Column& column : prospect_columns(facts_)) table.columns.push_back(column);
        Table csv = table;
        csv.columns.push_back({.heading = "Status", .id = "status"});
        csv.columns.push_back({.heading = "Proved", .id = "proved"});
        List data;
        for (const PlayerId id : now_.order()) {
            const swiss::Player& player = event_.players[id];
            const Prospect& prospect = facts_.prospects.players[id];
            const bool in_focus = id == trials_.settings.focus;
            data.emplace_back(
                joined({{"rank", now_.rank(id)},
                        {"number", player.number},
                        {"name", player.name},
                        {"points", number(now_.table().score(id))}},
                       joined(prospect_data(prospect), more_data(prospect, in_focus))));
            const auto add_row = [&](Table& to, std::vector<Cell> cells) {
                cells.insert(cells.begin(), {figure(now_.rank(id)),
                                             figure(player.number, Mark::Muted),
                                             {player.name, in_focus ? Mark::Strong : Mark::None},
                                             figure(now_.table().score(id))});
                to.rows.push_back(std::move(cells));
            };
            add_row(table, prospect_cells(facts_, prospect));
            table.keys.push_back(std::to_string(player.number));
            add_row(csv, {figure(prospect.best.place), figure(prospect.worst.place),
                          figure(millionths(prospect.top.value_or(0)), ""),
                          data.back()["status"].text(), prospect.is_proved() ? "yes" : "no"});
        }
        if (trials_.settings.focus) report_.add(Heading{"Everyone", "outlook"});
        report_.add(std::move(table));
        report_.csv = std::move(csv);
        report_.set("players", std::move(data));
    }

    void add_pending() {
        List data;
        std::size_t open = 0;
        for (const swiss::PendingGame& game : facts_.pending) {
            List chances;
            if (!game.assumed) {
                for (const swiss::Outcome outcome : swiss::outcomes)
                    chances.push_back(number(millionths(
                        swiss::chance_of_any(trials_.chances[open], endings_with(game, outcome)))));
                ++open;
            }
            data.emplace_back(joined(game_data(event_, game),
                                     {{"chances", game.assumed ? Value() : Value(chances)}}));
        }
        report_.set("pending", std::move(data));
    }

    void add_notes() {
        note_assumed(report_, event_, facts_.pending);
        const auto any_unproved = [](const std::vector<Prospect>& all) {
            return std::any_of(all.begin(), all.end(),
                               [](auto& each) { return !each.is_proved(); });
        };
        if (any_unproved(facts_.prospects.players) || any_unproved(facts_.prospects.after))
            report_.notes.add(
                Message("extremes-not-proved",
                        "A best or worst finish given as a range, such as 10-12, is proved only to "
                        "lie in that range.")
                    .remedy("Choosing that {}, or assuming some results, may narrow it.",
                            facts_.words.player));
        if (facts_.pending.empty())
            report_.notes.add(
                Message("nothing-pending", "Nothing is pending.")
                    .remedy("An outlook needs a round that is paired and not finished."));
        if (!trials_.games.empty()) report_.notes.add(results_tried(facts_));
        const int round = drawn_.table().last_round_number(), last = final_round(event_);
        if (event_.has_round_order && last > round)
            report_.notes.add(
                Message("more-rounds-follow",
                        "This outlook is for the standings after round {}. More rounds follow: the "
                        "event has {}.",
                        round, last));
    }

    const swiss::Standings& now_;
    const OutlookFacts& facts_;
    const swiss::Event& event_;
    const swiss::Trials& trials_;
    swiss::Evaluator drawn_;
    Report report_;
};

}  // namespace

Report outlook_report(const swiss::Standings& now, const std::vector<swiss::PendingGame>& pending,
                      const swiss::Outlook& outlook) {
    const swiss::Event drawn = with_games_drawn(now.event(), outlook.trials.games);
    EventWords words = words_of(now.evaluator());
    if (now.event().scoring.game_won > swiss::Points{}) {
        words.match = "match";
        words.matches = "matches";
    }
    const OutlookFacts facts{now.event(), pending, outlook.trials, outlook.prospects, words};
    return OutlookWriter(now, drawn, facts).write();
}

}  // namespace topboard::report
