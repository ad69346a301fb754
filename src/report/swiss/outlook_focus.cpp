#include "report/swiss/outlook_focus.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/format.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "report/swiss/outlook_sentences.hpp"
#include "report/swiss/preamble.hpp"
#include "report/swiss/wording.hpp"
#include "swiss/match_score.hpp"
#include "swiss/outlook/key_games.hpp"

namespace topboard::report {
namespace {

using swiss::Outcome;
using swiss::PlayerId;
using swiss::Prospect;

constexpr std::size_t most_finishes_shown = 12;

class FocusWriter {
public:
    FocusWriter(Report& report, const OutlookFacts& facts)
        : report_(report),
          facts_(facts),
          event_(facts.event),
          trials_(facts.trials),
          player_(*trials_.settings.focus),
          own_(facts.prospects.players[player_]) {}

    void write() {
        const swiss::Player& player = event_.players[player_];
        Object data = joined({{"number", player.number}, {"name", player.name}},
                             joined(prospect_data(own_), examples_data(facts_, own_)));
        data.push_back({"after", add_own_results()});
        data.push_back({"finishes", add_finishes()});
        data.push_back({"key_games", add_key_games()});
        report_.set("player", std::move(data));
    }

private:
    List add_own_results() {
        if (!trials_.own_game) {
            if (!trials_.games.empty())
                report_.add(
                    Paragraph{say("{} has no {} left open, so the finish rests on the others.",
                                  facts_.name(player_), facts_.words.match),
                              Mark::None, "no_own_game"});
            return {};
        }
        const swiss::PendingGame& game = trials_.games[*trials_.own_game];
        const bool by_score = is_told_by_score(game);
        Table table{
            .id = "own_results",
            .columns = {
                {.heading = by_score ? "After" : "After a", .align = Align::Left, .id = "result"},
                {.heading = "Likelihood", .id = "likelihood"}}};
        for (const Column& column : prospect_columns(facts_)) table.columns.push_back(column);
        List data;
        for (const OwnResult& own : own_results(facts_)) {
            const std::string result(words_for(white_result(own.ending.outcome)));
            auto& row = table.rows.emplace_back(prospect_cells(facts_, *own.prospect));
            row.insert(row.begin(), {by_score ? ending_text(game, own.ending) : result,
                                     chance_text(own.likelihood)});
            Object about{{"result", result},
                         {"likelihood", number(millionths(own.likelihood))},
                         {"condition", what_a_result_gives(facts_, own)}};
            if (by_score) about.push_back({"score", as_assumed(game, own.ending)});
            data.emplace_back(joined(joined(std::move(about), prospect_data(*own.prospect)),
                                     examples_data(facts_, *own.prospect)));
        }
        report_.add(Heading{
            say("The {} against {}", facts_.words.match, facts_.name(game.opponent_of(player_))),
            "own_results"});
        if (game.has_begun)
            report_.add(Paragraph{
                say("It stands at {}, with {} left.",
                    score_text(game.white == player_ ? game.so_far : game.so_far.reversed()),
                    counted(std::ssize(game.parts), "board")),
                Mark::None, "own_results"});
        report_.add(std::move(table));
        return data;
    }

    List add_finishes() {
        const swiss::Tally& tally = trials_.tally;
        const int best = tally.overall.best.place, worst = tally.overall.worst.place;
        const int span = (worst - best) / static_cast<int>(most_finishes_shown) + 1;
        const auto chance_of = [&](int first, int last) {
            swiss::Weight weight = 0;
            for (int place = first; place <= last; ++place) weight += tally.by_place[place - 1];
            return swiss::share(weight, tally.total);
        };
        Table table{.id = "finishes",
                    .columns = {{.heading = "Finish", .align = Align::Left, .id = "finish"},
                                {.heading = "Chance", .id = "chance"},
                                {.heading = "Share", .align = Align::Left, .id = "bar"}}};
        for (int first = best; first <= worst; first += span) {
            const int last = std::min(first + span - 1, worst);
            const double chance = chance_of(first, last);
            if (chance > 0)
                table.rows.push_back({first == last
                                          ? ordinal(first)
                                          : say("{} to {}", ordinal(first), ordinal(last)),
                                      facts_.chance(chance),
                                      {std::string(std::lround(chance * 50), '#'), Mark::Muted}});
        }
        List data;
        for (int place = own_.best.place; place <= own_.worst.place; ++place)
            data.emplace_back(
                Object{{"rank", place}, {"chance", number(millionths(chance_of(place, place)))}});
        if (best == worst) return data;
        report_.add(Heading{"The spread of finishes", "finishes"});
        report_.add(std::move(table));
        return data;
    }

    [[nodiscard]] std::string given_chance_text(double chance) const {
        if (trials_.is_exhaustive() && (chance == 0 || chance == 1))
            return say("{} %", 100 * static_cast<int>(chance));
        return facts_.chance(chance);
    }

    List add_key_games() {
        Table table{
            .id = "key_games",
            .columns = {
                {.heading = capitalised(facts_.words.match), .align = Align::Prose, .id = "game"},
                {.heading = "Hope for", .align = Align::Prose, .id = "hope"}}};
        constexpr std::array in_words{"won", "drawn", "lost"};
        for (const Outcome outcome : swiss::outcomes)
            table.columns.push_back(
                {.heading = say("If {}", trials_.is_tuned ? words_for(outcome)
                                                          : in_words[static_cast<int>(outcome)]),
                 .id = say("if_{}", words_for(white_result(outcome)))});
        const bool by_chance = key_games_go_by_chance(trials_);
        List data;
        for (const swiss::KeyGame& key : key_games(trials_)) {
            const swiss::PendingGame& game = trials_.games[key.game];
            const std::string hope =
                key.hope == Outcome::Drawn
                    ? "a draw"
                    : say("{} to win",
                          facts_.name(key.hope == Outcome::WhiteWins ? game.white : game.black));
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
        report_.add(Heading{say("Other {} that matter most", facts_.words.matches), "key_games"});
        report_.add(Paragraph{
            sentences({by_chance ? say("The figures are the chance of {}.", facts_.target())
                                 : "The figures are the average finish.",
                       trials_.is_tuned
                           ? ""
                           : say("Won and lost are for the {} named first.", facts_.words.player)}),
            Mark::Muted, "key_games"});
        report_.add(std::move(table));
        return data;
    }

    Report& report_;
    const OutlookFacts& facts_;
    const swiss::Event& event_;
    const swiss::Trials& trials_;
    PlayerId player_;
    const Prospect& own_;
};

}  // namespace

void add_focus(Report& report, const OutlookFacts& facts) { FocusWriter(report, facts).write(); }

}  // namespace topboard::report
