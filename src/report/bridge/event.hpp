#pragma once

#include <string>
#include <vector>

#include "bridge/assume.hpp"
#include "bridge/standings.hpp"
#include "report/report.hpp"

// What every report on a scored event says of the event itself.
namespace topboard::report {

using Sessions = std::vector<const bridge::Session*>;

std::string event_title(const Sessions& sessions);
std::string event_title(const bridge::Standings& standings);

// "12 pairs, 27 boards, one winner. Matchpoints on a top of 10: ...".
std::string rules_sentence(const bridge::Standings& standings);

// The keys "event", "date", "rules", "sessions" and "has_published".
void set_event(Report& report, const bridge::Standings& standings);

// What the readers noted, under the name of the file if there are several.
void note_reading(Report& report, const bridge::Standings& standings);

// Each rule that had something to act on, and all that was assumed.
void note_scoring(Report& report, const bridge::Standings& standings);

// A paragraph for each, and the key "assumed".
void add_assumptions(Report& report, const bridge::Standings& standings,
                     const std::vector<bridge::Assumption>& assumptions);

std::string list_title(const std::string& group);       // "Section B, East-West"; empty for "all".
std::string pair_text(const bridge::Entrant& entrant);  // "pair 7 (Ann Lee & Bo Ray)".

// "board 3", "boards 1-4 and 9". The numbers must be in order.
std::string boards_text(const std::vector<int>& numbers);

// Whether the file's own figures were meant for the scoring that was asked for.
bool comparable_with_file(const bridge::ScoredSession& scored);

}  // namespace topboard::report
