#include "swiss/match_score.hpp"

#include "core/format.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"

namespace topboard::swiss {
namespace {

constexpr bool is_typed_dash(char32_t c) {
    return (c >= U'\u2010' && c <= U'\u2015') || c == U'\u2212' || c == U'\uff0d';
}

// The numbers between dashes or colons. A dash that starts a number is its sign.
std::vector<std::string> numbers_of_score(std::string_view text) {
    std::vector<std::string> numbers(1);
    while (!text.empty()) {
        const char32_t c = take_character(text);
        const bool dash = c == '-' || is_typed_dash(c);
        if (dash && trim(numbers.back()).empty())
            numbers.back() = "-";
        else if (dash || c == ':' || c == U'\uff1a')
            numbers.emplace_back();
        else
            append_character(numbers.back(), c == U'\u00a0' ? U' ' : c);
    }
    return numbers;
}

}  // namespace

std::optional<Points> parse_side_score(std::string_view text) {
    const auto number = parse_number(text);
    if (!number) return std::nullopt;
    // In 1,250 and 1.250 the mark parts thousands, since no score has three decimals.
    text = trim(text);
    const std::size_t mark = text.find_first_of(".,");
    const bool thousands =
        mark != std::string_view::npos && mark + 4 == text.size() && abs(*number) >= 1;
    return Points::from(thousands ? *number * 1000 : *number, MatchScore::highest);
}

std::optional<MatchScore> parse_match_score(std::string_view text) {
    constexpr std::size_t longest = 40;
    if (text.size() > longest) return std::nullopt;
    const auto numbers = numbers_of_score(text);
    if (numbers.size() != 2 && numbers.size() != 3) return std::nullopt;
    const auto own = parse_side_score(numbers[0]), other = parse_side_score(numbers[1]);
    if (!own || !other) return std::nullopt;
    if (numbers.size() == 2) return MatchScore{*own, *other};

    // Three numbers count games, so they are whole and small, as those of a date are not.
    for (const std::string& number : numbers)
        if (!is_digits(trim(number)) || trim(number).size() > 2) return std::nullopt;
    return MatchScore{*own, *other, parse_integer(numbers[2]).value_or(0)};
}

std::string score_text(const MatchScore& score) {
    const std::string own = with_halves(score.own.exact());
    const std::string other = with_halves(score.other.exact());
    if (score.drawn > 0) return say("{}-{}-{}", own, other, score.drawn);
    const bool below_zero = score.own < Points{} || score.other < Points{};
    return say("{}{}{}", own, below_zero ? ":" : "-", other);
}

}  // namespace topboard::swiss
