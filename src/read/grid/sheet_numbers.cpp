#include "read/grid/sheet_numbers.hpp"

#include <algorithm>
#include <cstdint>
#include <optional>

#include "core/date.hpp"
#include "core/format.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"

namespace topboard::read {
namespace {

// A spreadsheet shows 15 digits. Those after them are the noise of binary fractions.
constexpr int shown_digits = 15;
constexpr int shown_places = 12;

// The stored figure, such as "5.4790000000000005E-1", if it is of a size that results can have.
std::optional<Fraction> stored_number(std::string_view text) {
    const bool negative = take_prefix(text, "-");
    const std::size_t e = text.find_first_of("eE");
    const auto exponent = e == std::string_view::npos ? 0 : parse_integer(text.substr(e + 1));
    text = text.substr(0, e);
    const std::string_view whole = text.substr(0, text.find('.'));
    const std::string_view decimals = text.substr(std::min(text.size(), whole.size() + 1));
    std::string digits = std::string(whole).append(decimals);
    if (!exponent || !is_digits(digits) || digits.size() > 64) return std::nullopt;
    int places = static_cast<int>(decimals.size()) - *exponent;
    digits.erase(0, digits.find_first_not_of('0'));
    const int size = static_cast<int>(digits.size());
    if (size - places > shown_digits) return size == 0 ? std::optional(Fraction()) : std::nullopt;
    const int dropped = std::max({0, size - shown_digits, places - shown_places});
    if (dropped > size) return Fraction();
    std::int64_t value = 0, scale = 1;
    for (int i = 0; i < size - dropped; ++i) value = value * 10 + (digits[i] - '0');
    if (dropped > 0 && digits[size - dropped] >= '5') ++value;
    for (places -= dropped; places < 0; ++places) value *= 10;
    for (; places > 0; --places) scale *= 10;
    return Fraction(negative ? -value : value, scale);
}

// Counted in years that start in March, so that a leap day is the last of its year.
Date date_after_1899(std::int64_t days) {
    constexpr std::int64_t days_to_30_december_1899 = 693'899, in_400_years = 146'097;
    days += days_to_30_december_1899;
    const std::int64_t century = (4 * days + 3) / in_400_years;
    days -= century * in_400_years / 4;
    const std::int64_t year = (4 * days + 3) / 1461;
    days -= year * 1461 / 4;
    const std::int64_t month = (5 * days + 2) / 153;
    return {static_cast<int>(100 * century + year + month / 10),
            static_cast<int>((month + 2) % 12 + 1),
            static_cast<int>(days - (153 * month + 2) / 5 + 1)};
}

}  // namespace

// ECMA-376 part 1, 18.8.30.
NumberStyle built_in_style(int format_id) {
    const auto among = [&](int first, int last) { return format_id >= first && format_id <= last; };
    if (among(9, 10)) return NumberStyle::Percent;
    if (among(18, 21) || among(45, 47)) return NumberStyle::Time;
    if (among(14, 22) || among(27, 31) || among(50, 58)) return NumberStyle::Date;
    return NumberStyle::Plain;
}

NumberStyle style_of_format(std::string_view code) {
    std::string marks;
    for (std::size_t i = 0; i < code.size(); ++i) {
        if (code[i] == '"' || code[i] == '[')
            i = std::min(code.size(), code.find(code[i] == '"' ? '"' : ']', i + 1));
        else if (code[i] == '\\' || code[i] == '_' || code[i] == '*')
            ++i;
        else
            marks += code[i];
    }
    marks = lower(marks);
    if (contains(marks, "general") || contains(marks, "standard")) return NumberStyle::Plain;
    if (marks.find_first_of("dy") != std::string::npos) return NumberStyle::Date;
    if (marks.find_first_of("hms") != std::string::npos) return NumberStyle::Time;
    return contains(marks, "%") ? NumberStyle::Percent : NumberStyle::Plain;
}

std::string shown_number(std::string_view stored, NumberStyle style, bool dates_from_1904) {
    if (style == NumberStyle::Plain && is_digits(stored)) return std::string(stored);
    const auto number = stored_number(stored);
    if (!number) return std::string(stored);
    if (style == NumberStyle::Percent) return decimal(*number * 100, shown_places) + "%";
    constexpr std::int64_t last_day = 2'958'465, minutes_a_day = 24 * 60, days_to_1904 = 1462;
    if (style == NumberStyle::Plain || *number < 0 || *number > last_day)
        return decimal(*number, shown_places);
    const std::int64_t minutes = (*number * minutes_a_day).rounded().whole().value_or(0);
    if (style == NumberStyle::Time) return say("{}:{:02}", minutes / 60, minutes % 60);
    return iso(date_after_1899(minutes / minutes_a_day + (dates_from_1904 ? days_to_1904 : 0)));
}

}  // namespace topboard::read
