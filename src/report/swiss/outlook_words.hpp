#pragma once

#include <string>
#include <vector>

#include "report/report.hpp"
#include "swiss/outlook/prospects.hpp"

// How an outlook's chances and prospects are written.
namespace topboard::report {

Fraction millionths(double value);
std::string chance_text(double chance);  // Never 0 % or 100 %, which only a proof may say.
std::string target_of(const swiss::Outlook& outlook);  // "the top 3".

std::vector<Column> prospect_columns(const swiss::Outlook& outlook);  // Best, worst and chance.
Cell chance_cell(const swiss::Prospect& prospect);
Object prospect_data(const swiss::Prospect& prospect);

Object joined(Object first, const Object& second);

}  // namespace topboard::report
