#pragma once

#include <compare>
#include <optional>
#include <string>
#include <string_view>

namespace topboard {

struct Date {
    int year = 0, month = 0, day = 0;
    auto operator<=>(const Date&) const = default;
};

// What a written date can mean. The two differ only for forms such as 01/02/2024.
struct DateReadings {
    Date day_first, month_first;
    [[nodiscard]] bool ambiguous() const { return day_first != month_first; }
};

// 2024-03-22, 2024/03/22, 2024.03.22, 22.03.2024, 28. 07. 2005, 03/22/2024, May 29, 2020,
// 29 May 2020, 27-Jul-22. Anything after the date, such as a time, is ignored.
std::optional<DateReadings> parse_date(std::string_view text);

std::string iso(const Date& date);  // "2024-03-22".

// Days since 1970-01-01, and back.
int day_number(const Date& date);
Date date_of_day(int number);

}  // namespace topboard
