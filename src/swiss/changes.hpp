#pragma once

#include <string>
#include <vector>

#include "swiss/crosstable.hpp"
#include "swiss/rule_set.hpp"

// What the user changes in an event, or decides about it. Each text is one flag's value, and is
// added to Event::changes. Players are numbers or names, and a fault is an Error in that field.
namespace topboard::swiss {

// "Jon Smith=John Smith": the first player's rounds go to the second. Nobody's number changes.
void merge_players(Event& event, const std::string& text);

// "3:12-7=0-1", seen from the player named first; or "3:12=half-bye" for a round with no opponent.
// The round may be left out where the two met only once. Where results have numbers, so can this
// one: "3:12-7=2-1".
void correct_result(Event& event, const std::string& text,
                    const RuleSet& rules = rule_sets().front());

// "7,12", the best first. They must be level on points at the end of the event.
void decide_tie(Event& event, Change::Kind kind, const std::string& text, const Scope& scope);

bool is_corrected(const Event& event, PlayerId player, int round_number);

}  // namespace topboard::swiss
