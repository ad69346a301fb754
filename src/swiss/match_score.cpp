#include "swiss/match_score.hpp"

#include <algorithm>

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

bool is_possible(const MatchScore& score, const RuleSet& rules) {
    if (rules.numbers == Numbers::Scores || !score_kept(score, rules)) return true;
    const int step = rules.is_chess() ? 50 : 100;
    const Points most{rules.is_chess() ? 2400 : 900};
    return std::min(score.own, score.other) >= Points{} && score.own + score.other <= most &&
           score.own.hundredths % step == 0 && score.other.hundredths % step == 0;
}

std::optional<MatchScore> score_kept(const MatchScore& score, const RuleSet& rules) {
    const bool plain_draw = score == MatchScore{{50}, {50}} && !rules.is_chess();
    return plain_draw || rules.has_handicaps ? std::nullopt : std::optional(score);
}

std::optional<MatchScore> agreed_draw(const RuleSet& rules) {
    return rules.numbers == Numbers::Games ? score_kept({.drawn = 3}, rules) : std::nullopt;
}

std::optional<MatchScore> games_of_points(const MatchScore& points, const Scoring& scale) {
    const int win = scale.win.hundredths, draw = scale.draw.hundredths;
    const int own = points.own.hundredths, other = points.other.hundredths;
    if (win <= 0 || draw <= 0 || own < 0 || other < 0 || points.drawn > 0) return std::nullopt;
    if (own % win != other % win || own % win % draw != 0) return std::nullopt;
    return MatchScore{{own / win * 100}, {other / win * 100}, own % win / draw};
}

}  // namespace topboard::swiss
