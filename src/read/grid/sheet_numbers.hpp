#pragma once

#include <string>
#include <string_view>

// A spreadsheet stores dates, times and percentages as plain numbers, and a format says which.
namespace topboard::read {

enum class NumberStyle { Plain, Percent, Date, Time };

NumberStyle built_in_style(int format_id);
NumberStyle style_of_format(std::string_view code);  // Such as "0.00%" or "d-mmm".

// "2.5", "54.79%", "2026-01-02" or "1:00". What is not a number is returned as it is.
std::string shown_number(std::string_view stored, NumberStyle style, bool dates_from_1904);

}  // namespace topboard::read
