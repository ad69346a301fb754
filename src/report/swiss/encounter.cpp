#include "report/swiss/encounter.hpp"

#include <algorithm>

#include "core/format.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "report/swiss/wording.hpp"
#include "swiss/tiebreaks/codes.hpp"

namespace topboard::report {
namespace {

using swiss::DirectEncounter;
using swiss::PlayerId;
using Step = DirectEncounter::Step;

constexpr std::size_t largest_group_shown = 12;

bool takes_part(const Step& step, PlayerId player) {
    return std::any_of(step.lines.begin(), step.lines.end(),
                       [&](auto& line) { return line.player == player; });
}

// Head to head counts a forfeit too.
bool counts_in(const swiss::Inputs& rule, const swiss::Entry& entry) {
    return rule.tiebreak->is_direct_encounter() ? rule.encounter->counts(entry)
                                                : entry.result != swiss::Result::Pending;
}

std::vector<std::string> games_in(const Step& step, const swiss::Inputs& rule, PlayerId player,
                                  const EventWords& words) {
    const swiss::Crosstable& table = *rule.table;
    std::vector<std::string> games;
    for (int round = 0; round < table.rounds(); ++round) {
        const swiss::Entry& entry = table.row(player)[round];
        if (!counts_in(rule, entry) || !takes_part(step, entry.opponent)) continue;
        games.push_back(say(
            "{} against {}{}", result_in_words(table.pairing(player, round), words),
            spoken(table.event(), entry.opponent),
            table.event().has_round_order ? say(" (round {})", table.round_number(round)) : ""));
    }
    return games;
}

std::string head_to_head_outcome(const Step& step, const swiss::Event& event) {
    if (!step.all_met) return "The two did not play each other, so it decides nothing.";
    if (step.lines.front().score == step.lines.back().score)
        return "Neither beat the other more often, so it decides nothing.";
    return say("Exactly two are level, and {} won between them.",
               spoken(event, step.lines.front().player));
}

std::string step_outcome(const Step& step, const swiss::Event& event, bool net_wins,
                         const EventWords& words) {
    const bool level = step.lines.front().score == step.lines.back().score;
    const bool two = step.lines.size() == 2;
    const bool none_met = std::all_of(step.lines.begin(), step.lines.end(), [&](auto& line) {
        return line.missing + 1 == std::ssize(step.lines);
    });
    if (none_met)
        return two ? "The two did not play each other, so direct encounter cannot apply."
                   : say("None of the {} level {} played each other, so direct encounter "
                         "cannot apply.",
                         step.lines.size(), words.players);
    if (net_wins)
        return level ? "Wins less losses among them are level (US Chess 34E)."
                     : "Wins less losses among them give the order (US Chess 34E).";
    if (step.all_met)
        return level ? say("They scored the same against each other, so it decides nothing{}.",
                           words.cited("6.2"))
                     : say("{} met, so this table orders them{}.", two ? "The two" : "All of them",
                           words.cited("6.2"));
    if (step.placed == 0)
        return say(
            "Not all {} met, and nobody would stay first whatever the missing {} gave, so it "
            "decides nothing{}.",
            step.lines.size(), words.matches, words.cited("6.3"));
    std::vector<std::string> names;
    for (std::size_t i = 0; i < step.placed; ++i)
        names.push_back(spoken(event, step.lines[i].player));
    return say("Not all met, but whatever the missing {} gave, nobody could catch {}{}.",
               words.matches, listed(names, "and then"), words.cited("6.3"));
}

}  // namespace

Object add_encounter(Report& report, const swiss::Standings& standings, std::size_t index,
                     const std::vector<PlayerId>& players) {
    const swiss::Event& event = standings.event();
    const EventWords words = words_of(standings.evaluator());
    const swiss::Inputs& rule = standings.evaluator().inputs(index);
    const bool head_to_head = !rule.tiebreak->is_direct_encounter();
    const bool net_wins = head_to_head || rule.encounter->net_wins();
    const swiss::Group group = standings.level_with(players.front(), index + 1);
    std::vector<Step> steps;
    for (const swiss::PlacingStep& step : standings.evaluator().placing(index, group).steps)
        if (std::all_of(players.begin(), players.end(),
                        [&](PlayerId p) { return takes_part(step.table, p); }))
            steps.push_back(step.table);
    if (steps.empty())
        report.add(Paragraph{group.size() < 2
                                 ? "Nobody else is still level by then, so it does not apply."
                                 : say("{} are still level by then, and it applies only to two.",
                                       words.of_players(std::ssize(group)))});

    List tables;
    for (const Step& step : steps) {
        Table table{.id = "encounter",
                    .columns = {{capitalised(words.player), Align::Prose, "", "name"},
                                {net_wins ? "Net wins" : "Points", Align::Right, "", "points"},
                                {"Not met", Align::Right, "", "not_met"},
                                {capitalised(words.matches), Align::Prose, "", "games"}}};
        List lines;
        bool any_game = false;
        for (const DirectEncounter::Line& line : step.lines) {
            const bool asked = std::count(players.begin(), players.end(), line.player) > 0;
            if (!asked && table.rows.size() >= largest_group_shown) continue;
            const swiss::Player& player = event.players[line.player];
            const auto games = games_in(step, rule, line.player, words);
            const Fraction score = line.score / 100;
            any_game = any_game || !games.empty();
            table.rows.push_back({{player.name, asked ? Mark::Strong : Mark::None},
                                  figure(score, with_halves(score)),
                                  figure(line.missing),
                                  join(games, "; ")});
            table.keys.push_back(std::to_string(player.number));
            lines.emplace_back(Object{{"number", player.number},
                                      {"points", number(score)},
                                      {"not_met", line.missing},
                                      {"games", texts(games)}});
        }
        const std::string outcome = head_to_head ? head_to_head_outcome(step, event)
                                                 : step_outcome(step, event, net_wins, words);
        if (&step != steps.data())
            report.add(Paragraph{"It starts again among those who are still level."});
        if (any_game) report.add(std::move(table));
        report.add(Paragraph{outcome, Mark::None, "conclusion"});
        tables.emplace_back(Object{{"size", step.lines.size()},
                                   {"all_met", step.all_met},
                                   {"outcome", outcome},
                                   {"players", std::move(lines)}});
    }
    return {{"tiebreak", code_of(standings.evaluator().tiebreak(index))},
            {"tables", std::move(tables)}};
}

std::vector<std::string> games_between(const swiss::Standings& standings, std::size_t index,
                                       PlayerId a, PlayerId b) {
    const swiss::Crosstable& table = standings.table();
    const swiss::Inputs& rule = standings.evaluator().inputs(index);
    std::vector<std::string> games;
    for (int round = 0; round < table.rounds(); ++round) {
        const swiss::Entry& own = table.row(a)[round];
        if (own.opponent != b || !counts_in(rule, own)) continue;
        const swiss::Points theirs = table.row(b)[round].points;
        games.push_back(say(
            "{} {} {}{}{}", spoken(table.event(), a),
            own.points > theirs   ? "beat"
            : own.points < theirs ? "lost to"
                                  : "drew with",
            spoken(table.event(), b), is_forfeit(own.result) ? " by forfeit" : "",
            table.event().has_round_order ? say(" in round {}", table.round_number(round)) : ""));
    }
    return games;
}

}  // namespace topboard::report
