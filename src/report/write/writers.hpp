#pragma once

#include <string>

#include "report/report.hpp"

// One writer for each output format. Each keeps users' text from becoming anything but text.
namespace topboard::report {

std::string write_text(const Report& report, const Terminal& terminal);
std::string write_csv(const Report& report);
std::string write_html(const Report& report);
std::string write_json(const Value& value, bool indented);

// The title and the blocks as the page receives them.
Value document(const Report& report);

std::string_view name_of(Mark mark);
std::string_view name_of(Align align);

// The characters after a figure's units, so that 3½, 12 and 25.25 can be lined up.
int tail_length(const Cell& cell);

}  // namespace topboard::report
