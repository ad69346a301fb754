#pragma once

#include <string>

#include "report/report.hpp"
#include "swiss/outlook/prospects.hpp"

// The part of an outlook that is about the player in focus, whose prospect is `own`.
namespace topboard::report {

std::string focus_summary(const swiss::Event& event, const swiss::Outlook& outlook,
                          const swiss::Prospect& own);

// Each result of their own game, the spread of finishes, and the other games that matter.
void add_focus(Report& report, const swiss::Crosstable& drawn, const swiss::Outlook& outlook,
               const swiss::Prospect& own);

}  // namespace topboard::report
