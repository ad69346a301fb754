#pragma once

#include <string>
#include <vector>

#include "report/report.hpp"
#include "swiss/evaluator.hpp"
#include "swiss/pending.hpp"

// What every answer about a file says: what was read, the rules in use, and what was assumed.
namespace topboard::report {

std::string title_of(const swiss::Event& event,
                     std::string_view what);           // "Autumn Open: standings".
std::string what_was_read(const swiss::Event& event);  // "TRF, 14 players, 5 rounds".

Facts setup_facts(const swiss::Evaluator& evaluator);

// Adds the keys and the notes.
void describe_setup(Report& report, const swiss::Evaluator& evaluator);
void describe_pending(Report& report, const swiss::Crosstable& table,
                      const std::vector<swiss::PendingGame>& pending);

void note_assumed(Report& report, const swiss::Event& event,
                  const std::vector<swiss::PendingGame>& pending);

std::string game_name(const swiss::Event& event, const swiss::PendingGame& game);  // "Ada - Ben".
Object game_data(const swiss::Event& event, const swiss::PendingGame& game);

}  // namespace topboard::report
