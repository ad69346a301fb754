#include <algorithm>
#include <cmath>

#include "core/format.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "report/swiss/preamble.hpp"
#include "report/swiss/reports.hpp"
#include "report/swiss/wording.hpp"
#include "swiss/outlook/prospects.hpp"

namespace topboard::report {
namespace {

using swiss::Outcome;
using swiss::PlayerId;
using swiss::Prospect;
using swiss::Status;

constexpr std::size_t most_finishes_shown = 12;

Fraction millionths(double value) { return {std::llround(value * 1e6), 1'000'000}; }

// Never 0 % or 100 %, which only a proof may say.
std::string chance_text(double chance) {
    if (chance < 0.0005) return "<0.1 %";
    if (chance > 0.9995) return ">99.9 %";
    return (millionths(chance) * 100).fixed(1) + " %";
}

Cell chance_cell(const Prospect& prospect) {
    if (prospect.status == Status::Safe) return {"safe", Mark::Good};
    if (prospect.status == Status::OutOfReach) return {"out of reach", Mark::Muted};
    return chance_text(prospect.top);
}

Object prospect_data(const Prospect& prospect) {
    constexpr std::array names{"open", "safe", "out-of-reach"};
    return {{"best", prospect.best},
            {"worst", prospect.worst},
            {"top", number(millionths(prospect.top))},
            {"status", names[static_cast<int>(prospect.status)]}};
}

Object joined(Object first, const Object& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

std::string with_thousands(std::int64_t count) {
    std::string text = std::to_string(count);
    for (auto at = std::ssize(text) - 3; at > 0; at -= 3) text.insert(at, ",");
    return text;
}

class OutlookWriter {
public:
    OutlookWriter(const swiss::Standings& now, const swiss::Outlook& outlook)
        : now_(now),
          event_(now.event()),
          outlook_(outlook),
          drawn_event_(with_games_drawn(event_, outlook.games)),
          drawn_(drawn_event_, now.setup()),
          prospects_(prospects(drawn_.table(), outlook)) {}

    Report write(const std::vector<swiss::PendingGame>& pending) {
        report_.title = title_of(event_, "what can still happen");
        report_.set("method", outlook_.exact ? "exact" : "simulated");
        report_.set("outcomes", outlook_.outcomes);
        report_.set("margin", number(millionths(margin_of_error(outlook_))));
        report_.set("top_places", outlook_.settings.top);
        report_.set("model", model());
        const std::string summary =
            outlook_.games.empty()    ? "No game is pending, so these standings cannot change."
            : outlook_.settings.focus ? focus_summary(*outlook_.settings.focus)
                                      : field_summary();
        report_.set("summary", summary);
        report_.add(Paragraph{summary, Mark::Strong});
        if (outlook_.settings.focus) add_focus(*outlook_.settings.focus);
        add_players();

        Facts facts = setup_facts(drawn_);
        facts.push_back({"Method", method()});
        if (!outlook_.games.empty()) facts.push_back({"Model", model()});
        report_.add(std::move(facts));
        describe_setup(report_, drawn_);
        add_pending(pending);
        return std::move(report_);
    }

private:
    [[nodiscard]] std::string name(PlayerId player) const { return spoken(event_.players[player]); }
    [[nodiscard]] std::string target() const {
        return outlook_.settings.top == 1 ? "first place"
                                          : say("the top {}", outlook_.settings.top);
    }
    [[nodiscard]] std::vector<Column> prospect_columns() const {
        const std::string_view seen = outlook_.exact ? "" : " seen";
        return {{say("Best{}", seen)},
                {say("Worst{}", seen)},
                {say("Top {}", outlook_.settings.top), Align::Right,
                 say("The chance of {}", target())}};
    }

    [[nodiscard]] std::string method() const {
        const std::string games = counted(std::ssize(outlook_.games), "pending game");
        if (outlook_.games.empty()) return "exact: there is one outcome";
        if (outlook_.exact)
            return say("exact: all {} outcomes of {}", with_thousands(outlook_.outcomes), games);
        return say(
            "simulated: {} outcomes of {} (seed {}); the margin of error is {} percentage points "
            "at most, 19 times in 20",
            with_thousands(outlook_.outcomes), games, outlook_.settings.seed,
            decimal(millionths(margin_of_error(outlook_)) * 100, 2));
    }

    [[nodiscard]] std::string model() const {
        const auto unrated = std::count_if(outlook_.games.begin(), outlook_.games.end(),
                                           [&](auto& game) { return !is_rated(event_, game); });
        if (unrated > 0 && unrated == std::ssize(outlook_.games))
            return "equal chances of a win, a draw and a loss, as there are no ratings to go by";
        return say(
            "FIDE's expected score from the ratings, with a draw rate of {} % between equals{}",
            decimal(millionths(outlook_.settings.draw_rate) * 100),
            unrated == 0 ? ""
                         : say("; equal chances in the {} with an unrated player",
                               counted(unrated, "game")));
    }

    [[nodiscard]] std::string field_summary() const {
        std::vector<std::string> safe;
        int open = 0;
        for (const PlayerId player : now_.order()) {
            if (prospects_[player].status == Status::Safe) safe.push_back(name(player));
            open += prospects_[player].status == Status::Open &&
                    prospects_[player].best <= outlook_.settings.top;
        }
        return sentences(
            {say("{} pending.", counted(std::ssize(outlook_.games), "game is", "games are")),
             safe.empty() ? ""
                          : say("{} {} safe in {}.", listed(safe, "and", 4),
                                safe.size() == 1 ? "is" : "are", target()),
             open == 0 ? ""
                       : say("{} {} {}.", counted(open, safe.empty() ? "player" : "other player"),
                             outlook_.exact ? "can still reach" : "reached",
                             outlook_.exact ? target() : target() + " in the simulation")});
    }

    [[nodiscard]] std::string focus_summary(PlayerId player) const {
        const Prospect& own = prospects_[player];
        const std::string range = own.best == own.worst
                                      ? ordinal(own.best)
                                      : say("from {} to {}", ordinal(own.best), ordinal(own.worst));
        const std::string finish = outlook_.exact ? say("The finish will be {}.", range)
                                                  : say("The finishes seen were {}.", range);
        if (own.status == Status::Safe)
            return say("{} is safe in {}. {}", name(player), target(), finish);
        if (own.status == Status::OutOfReach)
            return say("For {}, {} is out of reach. {}", name(player), target(), finish);
        return say("The chance of {} for {} is {}. {}", target(), name(player),
                   chance_text(own.top), finish);
    }

    void add_players() {
        Table table{
            .id = "outlook",
            .columns = {
                {"Now"}, {"No."}, {"Name", Align::Left}, {"Pts", Align::Right, "Points so far"}}};
        for (const Column& column : prospect_columns()) table.columns.push_back(column);
        Table csv = table;
        csv.columns.push_back({"Status"});
        List data;
        for (const PlayerId id : now_.order()) {
            const swiss::Player& player = event_.players[id];
            const Prospect& prospect = prospects_[id];
            table.rows.push_back(
                {figure(now_.rank(id)),
                 figure(player.number, Mark::Muted),
                 {player.name, id == outlook_.settings.focus ? Mark::Strong : Mark::None},
                 figure(now_.table().score(id)),
                 figure(prospect.best),
                 figure(prospect.worst),
                 chance_cell(prospect)});
            table.keys.push_back(std::to_string(player.number));
            data.emplace_back(joined({{"rank", now_.rank(id)},
                                      {"number", player.number},
                                      {"name", player.name},
                                      {"points", number(now_.table().score(id))}},
                                     prospect_data(prospect)));
            csv.rows.push_back(table.rows.back());
            csv.rows.back().back() = figure(millionths(prospect.top), "");
            csv.rows.back().emplace_back(data.back()["status"].text());
        }
        if (outlook_.settings.focus) report_.add(Heading{"Everyone"});
        report_.add(std::move(table));
        report_.csv = std::move(csv);
        report_.set("players", std::move(data));
    }

    void add_focus(PlayerId player) {
        Object data = joined(
            {{"number", event_.players[player].number}, {"name", event_.players[player].name}},
            prospect_data(prospects_[player]));
        data.push_back({"after", add_own_results(player)});
        data.push_back({"finishes", add_finishes()});
        data.push_back({"key_games", add_key_games()});
        report_.set("player", std::move(data));
    }

    List add_own_results(PlayerId player) {
        const auto& games = outlook_.games;
        const auto own = std::find_if(games.begin(), games.end(), [&](auto& g) {
            return g.white == player || g.black == player;
        });
        if (own == games.end()) {
            if (!games.empty())
                report_.add(Paragraph{say(
                    "{} has no game pending, so the finish rests on the others.", name(player))});
            return {};
        }
        const bool white = own->white == player;
        const std::size_t game = own - games.begin();
        Table table{.id = "own_results", .columns = {{"After a", Align::Left}, {"Likelihood"}}};
        for (const Column& column : prospect_columns()) table.columns.push_back(column);
        List data;
        for (const Outcome own_view : swiss::outcomes) {
            const Outcome outcome =
                white ? own_view : swiss::outcomes[2 - static_cast<int>(own_view)];
            const auto prospect = prospect_given(drawn_.table(), outlook_, game, outcome);
            if (!prospect) continue;
            const double likelihood = outlook_.chances[game][static_cast<int>(outcome)];
            const std::string result(words_for(white_result(own_view)));
            table.rows.push_back({result, chance_text(likelihood), figure(prospect->best),
                                  figure(prospect->worst), chance_cell(*prospect)});
            data.emplace_back(
                joined({{"result", result}, {"likelihood", number(millionths(likelihood))}},
                       prospect_data(*prospect)));
        }
        report_.add(Heading{say("The game against {}", name(white ? own->black : own->white))});
        report_.add(std::move(table));
        return data;
    }

    List add_finishes() {
        const swiss::Tally& tally = outlook_.tally;
        const Prospect& own = prospects_[*tally.focus];
        const int span = (own.worst - own.best) / static_cast<int>(most_finishes_shown) + 1;
        const auto chance_of = [&](int first, int last) {
            swiss::Weight weight = 0;
            for (int place = first; place <= last; ++place) weight += tally.by_place[place - 1];
            return static_cast<double>(weight) / static_cast<double>(tally.total);
        };
        Table table{.id = "finishes",
                    .columns = {{"Finish", Align::Left}, {"Chance"}, {"Share", Align::Left}}};
        for (int first = own.best; first <= own.worst; first += span) {
            const int last = std::min(first + span - 1, own.worst);
            const double chance = chance_of(first, last);
            if (chance > 0)
                table.rows.push_back({first == last
                                          ? ordinal(first)
                                          : say("{} to {}", ordinal(first), ordinal(last)),
                                      chance_text(chance),
                                      {std::string(std::lround(chance * 50), '#'), Mark::Muted}});
        }
        List data;
        for (int place = own.best; place <= own.worst; ++place)
            data.emplace_back(
                Object{{"rank", place}, {"chance", number(millionths(chance_of(place, place)))}});
        if (own.best == own.worst) return data;
        report_.add(Heading{"The spread of finishes"});
        report_.add(std::move(table));
        return data;
    }

    [[nodiscard]] std::string given_chance_text(double chance) const {
        if (outlook_.exact && (chance == 0 || chance == 1))
            return say("{} %", 100 * static_cast<int>(chance));
        return chance_text(chance);
    }

    List add_key_games() {
        Table table{.id = "key_games",
                    .columns = {{"Game", Align::Prose}, {"Hope for", Align::Prose}}};
        for (const Outcome outcome : swiss::outcomes)
            table.columns.push_back({say("If {}", words_for(outcome))});
        const bool by_chance = key_games_go_by_chance(outlook_);
        List data;
        for (const swiss::KeyGame& key : key_games(outlook_)) {
            const swiss::PendingGame& game = outlook_.games[key.game];
            const std::string hope =
                key.hope == Outcome::Drawn
                    ? "a draw"
                    : say("{} to win",
                          name(key.hope == Outcome::WhiteWins ? game.white : game.black));
            std::vector<Cell>& cells =
                table.rows.emplace_back(std::vector<Cell>{game_name(event_, game), hope});
            List tops, places;
            for (const Outcome outcome : swiss::outcomes) {
                const double top = key.top[static_cast<int>(outcome)],
                             place = key.mean_place[static_cast<int>(outcome)];
                const bool seen = place > 0;
                cells.emplace_back(!seen       ? ""
                                   : by_chance ? given_chance_text(top)
                                               : millionths(place).fixed(2),
                                   outcome == key.hope ? Mark::Good : Mark::None);
                tops.push_back(seen ? number(millionths(top)) : Value());
                places.push_back(seen ? number(millionths(place)) : Value());
            }
            data.emplace_back(Object{{"white", event_.players[game.white].number},
                                     {"black", event_.players[game.black].number},
                                     {"hope", words_for(key.hope)},
                                     {"top", std::move(tops)},
                                     {"mean_place", std::move(places)}});
        }
        if (data.empty()) return data;
        report_.add(Heading{"Other games that matter most"});
        report_.add(Paragraph{by_chance ? say("The figures are the chance of {}.", target())
                                        : "The figures are the average finish.",
                              Mark::Muted});
        report_.add(std::move(table));
        return data;
    }

    void add_pending(const std::vector<swiss::PendingGame>& pending) {
        List data;
        std::size_t open = 0;
        for (const swiss::PendingGame& game : pending) {
            List chances;
            if (!game.assumed)
                for (const double chance : outlook_.chances[open++])
                    chances.push_back(number(millionths(chance)));
            data.emplace_back(joined(game_data(event_, game),
                                     {{"chances", game.assumed ? Value() : Value(chances)}}));
        }
        report_.set("pending", std::move(data));
        note_assumed(report_, event_, pending);
        if (pending.empty())
            report_.notes.emplace_back(
                "Nothing is pending. An outlook needs a round that is paired and not finished.");
        if (!outlook_.games.empty())
            report_.notes.emplace_back(
                "Each pending game is taken as a win, a draw or a loss; forfeits are left out. A "
                "shared place counts as its best rank.");
        const int round = drawn_.table().last_round_number(), last = final_round(event_);
        if (event_.has_round_order && last > round)
            report_.notes.push_back(
                say("This outlook is for the standings after round {}. More rounds follow: the "
                    "event has {}.",
                    round, last));
    }

    const swiss::Standings& now_;
    const swiss::Event& event_;
    const swiss::Outlook& outlook_;
    swiss::Event drawn_event_;
    swiss::Evaluator drawn_;
    std::vector<Prospect> prospects_;
    Report report_;
};

}  // namespace

Report outlook_report(const swiss::Standings& now, const std::vector<swiss::PendingGame>& pending,
                      const swiss::Outlook& outlook) {
    return OutlookWriter(now, outlook).write(pending);
}

}  // namespace topboard::report
