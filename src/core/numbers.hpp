#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/fraction.hpp"

// Numbers as people write them.
namespace topboard {

// 3, -3, +3, 3.5, 3,5, .5, 3½, 3 ½, ¼, 1/2 or 3 1/2, with up to 12 digits before the decimal mark;
// or 4.2E+02. There are no thousands separators: a comma is a decimal mark.
std::optional<Fraction> parse_number(std::string_view text);

// Up to nine digits, with an optional sign.
std::optional<int> parse_integer(std::string_view text);

// Rounded to at most so many places, with no trailing zeros: "54.8".
std::string decimal(const Fraction& value, int places = 6);

// The same with its sign: "+1.5", "-2", "0".
std::string signed_decimal(const Fraction& value, int places);

// As chess players write: "3½" and "½", but "25.25" and "12.4".
std::string with_halves(const Fraction& value);

// The fewest decimal places, from `least` up to 6, that tell two different values apart.
int places_to_tell_apart(const Fraction& a, const Fraction& b, int least);

std::string ordinal(int place);  // "1st", "22nd".

}  // namespace topboard
