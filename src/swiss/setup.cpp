#include "swiss/setup.hpp"

#include <algorithm>
#include <tuple>

#include "core/error.hpp"
#include "swiss/tiebreaks/codes.hpp"

namespace topboard::swiss {
namespace {

const RuleSet& file_rules(const Event& event) {
    const RuleSet& named = rule_set_named(event.rules);
    const bool early =
        !named.earlier.empty() && event.start && event.start->day_first < named.earlier_until;
    return early ? rule_set_named(named.earlier) : named;
}

std::pair<const RuleSet*, Origin> choose_rules(const Event& event, const Choices& choices) {
    if (choices.rules != nullptr) return {choices.rules, Origin::Asked};
    if (!event.rules.empty()) return {&file_rules(event), Origin::File};
    if (event.us_chess_table) return {&us_chess_rules(), Origin::UsChessTable};
    if (event.start) return {&rule_set_on(event.start->day_first), Origin::StartDate};
    return {&rule_sets().front(), Origin::Default};
}

std::pair<System, Origin> choose_system(const Event& event, const Choices& choices,
                                        const RuleSet& rules) {
    if (!rules.plain_in_round_robin) return {System::Swiss, Origin::Default};
    if (choices.system) return {*choices.system, Origin::Asked};
    if (event.system) return {*event.system, Origin::File};
    if (all_play_all(event)) return {System::RoundRobin, Origin::Pairings};
    return {System::Swiss, Origin::Default};
}

std::vector<Tiebreak> file_tiebreaks(const Event& event, const Setup& setup) {
    if (event.tiebreaks.size() > longest_list)
        fail(Message("list-too-long", "the file's list is over the limit of {} tie-breaks",
                     longest_list)
                 .remedy("name a shorter one")
                 .setting("tiebreaks"));
    std::vector<Tiebreak> tiebreaks;
    for (const std::string& code : event.tiebreaks) {
        Tiebreak& tiebreak = tiebreaks.emplace_back(tiebreak_in_file(code));
        // A rule set that the user names replaces all of the file's.
        if (setup.rules_origin == Origin::Asked ||
            (tiebreak.rules == setup.rules && !tiebreak.has(UsChess)))
            tiebreak.rules = nullptr;
    }
    drop_leading_points(tiebreaks);
    return tiebreaks;
}

void check_round(const Event& event, int round) {
    const auto paired = paired_rounds(event);
    const int last = paired.empty() ? 0 : paired.back();
    if (!event.has_round_order || event.is_ranking_only())
        fail(Message("no-round-order", "this file does not give the order of the rounds")
                 .remedy("leave the round out")
                 .in("round"));
    if (round < 1 || round > last)
        fail(Message("no-such-round", "there is no round {} in this file", round)
                 .remedy("choose one from 1 to {}", last)
                 .in("round"));
}

void check_printed_points(const Event& event) {
    for (const Player& player : event.players)
        if (abs(player.published.points.value_or(0)) > highest_printed_score)
            fail(Message("score-too-large", "the score of {} is over the limit of {} points",
                         player.name, highest_printed_score)
                     .remedy("check which column holds the points")
                     .at(player.line));
}

}  // namespace

bool Setup::points_first() const {
    return std::none_of(tiebreaks.begin(), tiebreaks.end(),
                        [](const Tiebreak& tiebreak) { return tiebreak.is_points(); });
}

std::vector<Tiebreak> default_tiebreaks(const RuleSet& rules, const Setup& setup) {
    if (setup.has_teams) return parse_tiebreaks(rules.team_list, {});
    const bool round_robin = setup.scope.system == System::RoundRobin;
    return parse_tiebreaks(round_robin ? rules.round_robin_list : rules.usual_list, {});
}

const RuleSet& rules_for(const Event& event, const Choices& choices) {
    return *choose_rules(event, choices).first;
}

Setup choose_setup(const Event& event, const Choices& choices) {
    if (event.is_ranking_only()) check_printed_points(event);
    if (choices.round) check_round(event, *choices.round);
    Setup setup{.scope = {.last_round = choices.round}, .cut_exception = choices.cut_exception};
    std::tie(setup.rules, setup.rules_origin) = choose_rules(event, choices);
    std::tie(setup.scope.system, setup.system_origin) = choose_system(event, choices, *setup.rules);
    // What a file shows of its own game's settings says nothing about another game's.
    std::vector<std::string> settings;
    if (setup.rules->name == event.rules) settings = event.settings;
    settings.insert(settings.end(), choices.settings.begin(), choices.settings.end());
    setup.settings = settings_from(*setup.rules, settings);
    setup.scope.rounds_halves_down = setup.settings.rounds_halves_down;
    setup.has_teams = event.teams.has_value();
    if (choices.tiebreaks) {
        setup.tiebreaks = *choices.tiebreaks;
        setup.list_origin = Origin::Asked;
    } else if (!event.tiebreaks.empty()) {
        setup.tiebreaks = file_tiebreaks(event, setup);
        setup.list_origin = Origin::File;
    } else if (!event.is_ranking_only()) {
        setup.tiebreaks = default_tiebreaks(*setup.rules, setup);
    }
    return setup;
}

std::vector<const RuleSet*> possible_rule_sets(const Setup& setup) {
    std::vector<const RuleSet*> possible;
    for (const RuleSet& rules : rule_sets()) possible.push_back(&rules);
    for (const RuleSet& rules : site_rule_sets())
        if (setup.has_teams && rules.for_teams) possible.push_back(&rules);
    if (setup.has_teams)
        std::stable_partition(possible.begin(), possible.end(),
                              [](const RuleSet* rules) { return rules->for_teams; });
    return possible;
}

std::vector<Setup> under_other_rules(const Setup& setup) {
    std::vector<Setup> others;
    if (!setup.rules->is_chess()) return others;
    for (const RuleSet* rules : possible_rule_sets(setup)) {
        if (rules == setup.rules) continue;
        // A league has no rounds to value, and a captain has no use for the rules of individuals.
        if (setup.has_teams && (setup.scope.system == System::RoundRobin || !rules->for_teams))
            continue;
        Setup& other = others.emplace_back(setup);
        other.rules = rules;
        if (setup.list_origin == Origin::Default)
            other.tiebreaks = default_tiebreaks(*rules, setup);
        if (setup.list_origin == Origin::Asked) continue;
        for (Tiebreak& tiebreak : other.tiebreaks) tiebreak.rules = nullptr;
    }
    return others;
}

}  // namespace topboard::swiss
