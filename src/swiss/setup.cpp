#include "swiss/setup.hpp"

#include "core/error.hpp"
#include "swiss/tiebreaks/codes.hpp"

namespace topboard::swiss {
namespace {

constexpr std::size_t longest_file_list = 64;

std::pair<const RuleSet*, Origin> choose_rules(const Event& event, const Choices& choices) {
    if (choices.rules != nullptr) return {choices.rules, Origin::Asked};
    if (!event.rules.empty()) return {&rule_set_named(event.rules), Origin::File};
    if (event.us_chess_table) return {&us_chess_rules(), Origin::UsChessTable};
    if (event.start) return {&rule_set_on(event.start->day_first), Origin::StartDate};
    return {&rule_sets().front(), Origin::Default};
}

std::pair<System, Origin> choose_system(const Event& event, const Choices& choices) {
    if (choices.system) return {*choices.system, Origin::Asked};
    if (event.system) return {*event.system, Origin::File};
    if (all_play_all(event)) return {System::RoundRobin, Origin::Pairings};
    return {System::Swiss, Origin::Default};
}

std::vector<Tiebreak> file_tiebreaks(const Event& event, const Setup& setup) {
    if (event.tiebreaks.size() > longest_file_list)
        fail("the file's list is over the limit of {} tie-breaks; name a shorter one",
             longest_file_list);
    std::vector<Tiebreak> tiebreaks;
    for (const std::string& code : event.tiebreaks) {
        Tiebreak& tiebreak = tiebreaks.emplace_back(tiebreak_in_file(code));
        // A rule set that the user names replaces all of the file's.
        if (setup.rules_origin == Origin::Asked ||
            (tiebreak.rules == setup.rules && !tiebreak.has(UsChess)))
            tiebreak.rules = nullptr;
    }
    return tiebreaks;
}

void check_round(const Event& event, int round) {
    const auto paired = paired_rounds(event);
    const int last = paired.empty() ? 0 : paired.back();
    if (!event.has_round_order)
        fail_in("round", "this file does not give the order of the rounds; leave the round out");
    if (round < 1 || round > last)
        fail_in("round", "there is no round {} in this file; choose one from 1 to {}", round, last);
}

}  // namespace

std::vector<Tiebreak> default_tiebreaks(const RuleSet& rules, System system) {
    const bool us = &rules == &us_chess_rules();
    if (system == System::RoundRobin) return parse_tiebreaks(us ? "SB,DE" : "DE,WIN,SB,KS", {});
    return parse_tiebreaks(us ? "MMED,SOLK,CUM,OCUM" : "BH/C1,BH,SB,DE,WIN", {});
}

Setup choose_setup(const Event& event, const Choices& choices) {
    if (choices.round) check_round(event, *choices.round);
    Setup setup{.scope = {.last_round = choices.round}, .cut_exception = choices.cut_exception};
    std::tie(setup.rules, setup.rules_origin) = choose_rules(event, choices);
    std::tie(setup.scope.system, setup.system_origin) = choose_system(event, choices);
    if (choices.tiebreaks) {
        setup.tiebreaks = *choices.tiebreaks;
        setup.list_origin = Origin::Asked;
    } else if (!event.tiebreaks.empty()) {
        setup.tiebreaks = file_tiebreaks(event, setup);
        setup.list_origin = Origin::File;
    } else {
        setup.tiebreaks = default_tiebreaks(*setup.rules, setup.scope.system);
    }
    return setup;
}

std::vector<Setup> under_other_rules(const Setup& setup) {
    std::vector<Setup> others;
    for (const RuleSet& rules : rule_sets()) {
        if (&rules == setup.rules) continue;
        Setup& other = others.emplace_back(setup);
        other.rules = &rules;
        if (setup.list_origin == Origin::Default)
            other.tiebreaks = default_tiebreaks(rules, setup.scope.system);
        if (setup.list_origin == Origin::Asked) continue;
        for (Tiebreak& tiebreak : other.tiebreaks) tiebreak.rules = nullptr;
    }
    return others;
}

}  // namespace topboard::swiss
