#pragma once

#include <string>
#include <vector>

#include "report/report.hpp"
#include "report/swiss/words.hpp"
#include "swiss/category.hpp"
#include "swiss/pending.hpp"
#include "swiss/standings.hpp"

// What every answer about a file says: what was read, the rules in use, and what was assumed.
namespace topboard::report {

std::string title_of(const swiss::Event& event,
                     std::string_view what);  // "Autumn Open: standings".
std::string what_was_read(const swiss::Event& event,
                          const EventWords& words);  // "TRF, 14 players, 5 rounds".

Facts setup_facts(const swiss::Evaluator& evaluator);

// "provisional standings after round 5", for "standings".
std::string subject_of(std::string_view what, const swiss::Standings& standings,
                       const std::vector<swiss::PendingGame>& pending);

// Each adds its keys and notes. The first does all that the next two do, and compares the order
// with the file's.
void describe_standings(Report& report, const swiss::Standings& standings,
                        const std::vector<swiss::PendingGame>& pending);
void describe_setup(Report& report, const swiss::Evaluator& evaluator);
void describe_pending(Report& report, const swiss::Evaluator& evaluator,
                      const std::vector<swiss::PendingGame>& pending);

// A part of describe_setup().
void describe_file(Report& report, const swiss::Event& event, const swiss::Setup& setup);
void describe_category(Notes& notes, const swiss::Event& event, const swiss::Category& category);
void warn_of_missing_details(Notes& notes, const swiss::Event& event,
                             const swiss::Category& category);

void note_assumed(Report& report, const swiss::Event& event,
                  const std::vector<swiss::PendingGame>& pending);

std::string game_name(const swiss::Event& event, const swiss::PendingGame& game);  // "Ada - Ben".
Object game_data(const swiss::Event& event, const swiss::PendingGame& game);

}  // namespace topboard::report
