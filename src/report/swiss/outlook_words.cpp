#include "report/swiss/outlook_words.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "core/format.hpp"
#include "report/swiss/wording.hpp"

namespace topboard::report {
namespace {

// "10-12" where only that much is proved of a best or a worst finish.
Cell extreme_cell(const swiss::proof::Extreme& extreme) {
    if (extreme.is_proved()) return figure(extreme.place);
    return {say("{}-{}", std::min(extreme.place, extreme.bound),
                std::max(extreme.place, extreme.bound)),
            Mark::Muted};
}

Cell chance_cell(const OutlookFacts& facts, const swiss::Prospect& prospect) {
    if (prospect.status == swiss::Status::Safe) return {"safe", Mark::Good};
    if (prospect.status == swiss::Status::OutOfReach) return {"out of reach", Mark::Muted};
    return prospect.top ? facts.chance(*prospect.top) : "open";
}

Value example_data(const OutlookFacts& facts, const swiss::Scenario& example) {
    std::vector<swiss::PendingGame> games = facts.pending;
    auto ending = example.begin();
    for (swiss::PendingGame& game : games)
        if (!game.assumed) game.assumed = game.endings[*ending++];
    return texts(as_assumptions(facts.event, games));
}

}  // namespace

std::string OutlookFacts::name(swiss::PlayerId player) const { return spoken(event, player); }

std::string OutlookFacts::target() const {
    return trials.settings.top == 1 ? "first place" : say("the top {}", trials.settings.top);
}

std::string OutlookFacts::chance(double share) const {
    constexpr int enough_for_a_decimal = 50'000;
    if (trials.exact || trials.is_tuned || trials.outcomes >= enough_for_a_decimal)
        return chance_text(share);
    if (share < 0.005) return "<1 %";
    return share >= 0.995 ? ">99 %" : say("{} %", std::lround(share * 100));
}

std::vector<OwnResult> own_results(const OutlookFacts& facts) {
    const int index = *facts.trials.own_game;
    const swiss::PendingGame& game = facts.trials.games[index];
    std::vector<OwnResult> results;
    for (const swiss::EndingSet& each : cases_of(game))
        results.push_back(
            {&facts.prospects.after[results.size()],
             ending_for(game, *facts.trials.settings.focus, game.endings[swiss::first_in(each)]),
             swiss::chance_of_any(facts.trials.chances[index], each)});
    const auto worth = [&](const OwnResult& result) {
        return std::pair(
            is_told_by_score(game) ? scored_in(facts.event, result.ending) : swiss::Points{},
            reversed(result.ending.outcome));
    };
    std::stable_sort(results.begin(), results.end(),
                     [&](const OwnResult& a, const OwnResult& b) { return worth(a) > worth(b); });
    return results;
}

swiss::Points scored_in(const swiss::Event& event, const swiss::Ending& own) {
    if (event.teams && own.score) return own.score->own;
    return event.scoring.of({.result = white_result(own.outcome), .score = own.score});
}

Fraction millionths(double value) { return {std::llround(value * 1e6), 1'000'000}; }

std::string chance_text(double chance) {
    if (chance < 0.0005) return "<0.1 %";
    if (chance > 0.9995) return ">99.9 %";
    return (millionths(chance) * 100).fixed(1) + " %";
}

std::vector<Column> prospect_columns(const OutlookFacts& facts) {
    return {{.heading = "Best", .meaning = "The best possible finish", .id = "best"},
            {.heading = "Worst", .meaning = "The worst possible finish", .id = "worst"},
            {.heading = say("Top {}", facts.trials.settings.top),
             .meaning = say("The chance of {}", facts.target()),
             .id = "chance"}};
}

std::vector<Cell> prospect_cells(const OutlookFacts& facts, const swiss::Prospect& prospect) {
    return {extreme_cell(prospect.best), extreme_cell(prospect.worst),
            chance_cell(facts, prospect)};
}

Object prospect_data(const swiss::Prospect& prospect) {
    constexpr std::array names{"open", "safe", "out-of-reach"};
    return {{"best", prospect.best.place},
            {"worst", prospect.worst.place},
            {"top", prospect.top ? number(millionths(*prospect.top)) : Value()},
            {"status", names[static_cast<int>(prospect.status)]},
            {"proved", prospect.is_proved()},
            {"best_bound", prospect.best.bound},
            {"worst_bound", prospect.worst.bound},
            {"status_proved", prospect.is_status_proved}};
}

Object examples_data(const OutlookFacts& facts, const swiss::Prospect& prospect) {
    return {{"best_if", example_data(facts, prospect.best.example)},
            {"worst_if", example_data(facts, prospect.worst.example)}};
}

Object joined(Object first, const Object& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

}  // namespace topboard::report
