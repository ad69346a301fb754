#include "core/numbers.hpp"

#include <array>
#include <charconv>

#include "core/text.hpp"

namespace topboard {
namespace {

// Takes a sign off the front, including the typographer's minus and dash.
int take_sign(std::string_view& text) {
    for (const std::string_view minus : {"-", "−", "–"})
        if (take_prefix(text, minus)) return -1;
    take_prefix(text, "+");
    return 1;
}

std::optional<std::int64_t> digits_value(std::string_view text, std::size_t most_digits) {
    if (!is_digits(text) || text.size() > most_digits) return std::nullopt;
    std::int64_t value = 0;
    std::from_chars(text.data(), text.data() + text.size(), value);
    return value;
}

std::optional<Fraction> unsigned_number(std::string_view text);

// "4.2E+02", as a spreadsheet's scientific format saves 420.
std::optional<Fraction> scientific_number(std::string_view mantissa, std::string_view exponent) {
    constexpr int most_powers = 9;
    const auto powers = digits_value(exponent, 2);
    auto value = unsigned_number(mantissa);
    if (!value || *value >= 10 || exponent.size() != 2 || !powers || *powers > most_powers)
        return std::nullopt;
    for (int power = 0; power < *powers; ++power) value = *value * 10;
    return value;
}

std::optional<Fraction> unsigned_number(std::string_view text) {
    constexpr std::size_t most_digits = 12;
    if (const auto whole = digits_value(text, most_digits)) return *whole;
    if (const std::size_t at = text.find("E+"); at != std::string_view::npos)
        return scientific_number(text.substr(0, at), text.substr(at + 2));
    constexpr std::array<std::pair<std::string_view, int>, 6> quarters{
        {{"½", 2}, {"¼", 1}, {"¾", 3}, {"1/2", 2}, {"1/4", 1}, {"3/4", 3}}};
    for (const auto& [glyph, count] : quarters) {
        if (!text.ends_with(glyph)) continue;
        const std::string_view before = text.substr(0, text.size() - glyph.size());
        if (before.empty()) return Fraction(count, 4);
        // "31/2" could be 3½ or 15½.
        if (is_digit(glyph.front()) && before.back() != ' ') return std::nullopt;
        const auto whole = digits_value(trim(before), most_digits);
        if (!whole) return std::nullopt;
        return *whole + Fraction(count, 4);
    }

    const std::size_t mark = text.find_first_of(".,");
    if (mark == std::string_view::npos) return std::nullopt;
    const std::string_view decimals = text.substr(mark + 1);
    const auto whole = mark == 0 ? 0 : digits_value(text.substr(0, mark), most_digits);
    const auto part = digits_value(decimals, 18);
    if (!whole || !part) return std::nullopt;
    std::int64_t scale = 1;
    for (std::size_t i = 0; i < decimals.size(); ++i) scale *= 10;
    return *whole + Fraction(*part, scale);
}

}  // namespace

std::optional<Fraction> parse_number(std::string_view text) {
    text = trim(text);
    const int sign = take_sign(text);
    auto value = unsigned_number(text);
    if (value && sign < 0) return -*value;
    return value;
}

std::optional<int> parse_integer(std::string_view text) {
    text = trim(text);
    const int sign = take_sign(text);
    const auto value = digits_value(text, 9);
    if (!value) return std::nullopt;
    return sign * static_cast<int>(*value);
}

std::string decimal(const Fraction& value, int places) {
    if (const auto whole = value.whole()) return std::to_string(*whole);
    std::string text = value.fixed(places);
    if (places == 0) return text;
    text.erase(text.find_last_not_of('0') + 1);
    if (text.back() == '.') text.pop_back();
    return text;
}

std::string signed_decimal(const Fraction& value, int places) {
    return (value.rounded(places) > 0 ? "+" : "") + decimal(value, places);
}

std::string with_halves(const Fraction& value) {
    const auto halves = (value * 2).whole();
    if (!halves || *halves % 2 == 0) return decimal(value, 4);
    if (*halves == 1) return "½";
    if (*halves == -1) return "-½";
    return std::to_string(*halves / 2) + "½";
}

int places_to_tell_apart(const Fraction& a, const Fraction& b, int least) {
    constexpr int most = 6;
    int places = least;
    while (a != b && places < most && a.rounded(places) == b.rounded(places)) ++places;
    return places;
}

std::string ordinal(int place) {
    constexpr std::array<const char*, 4> endings{"th", "st", "nd", "rd"};
    const int last = place % 10;
    const bool regular = place % 100 / 10 == 1 || last < 1 || last > 3;
    return std::to_string(place) + endings[regular ? 0 : last];
}

}  // namespace topboard
