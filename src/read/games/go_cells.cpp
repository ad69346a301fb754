#include "read/games/go_cells.hpp"

#include <algorithm>

#include "core/numbers.hpp"
#include "core/text.hpp"
#include "read/swiss/written.hpp"

namespace topboard::read {
namespace {

constexpr std::size_t longest_go_cell = 16;

std::optional<int> take_go_number(std::string_view& text, std::size_t most_digits) {
    const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
    if (digits.size() > most_digits) return std::nullopt;
    text.remove_prefix(digits.size());
    return parse_integer(digits);
}

}  // namespace

std::optional<GoCell> parse_go_cell(std::string_view text) {
    using enum swiss::Result;
    if (text.size() > longest_go_cell) return std::nullopt;
    std::string plain = plain_result(text);
    if (is_any_of(plain, {"free", "free+", "bye", "bye+", "+"}))
        return GoCell{{.result = PairingBye}};
    if (is_any_of(plain, {"-", "--", "---"})) return GoCell{.is_dash = true};
    if (plain == "=") return GoCell{{.result = HalfBye}};

    const bool by_default = std::erase(plain, '!') > 0;
    std::string_view rest = plain;
    constexpr std::size_t digits_of_a_place = 6, digits_of_a_handicap = 2;
    const auto opponent = take_go_number(rest, digits_of_a_place);
    constexpr std::string_view signs = "+=-?";
    const std::size_t sign = rest.empty() ? signs.npos : signs.find(rest.front());
    if (!opponent || sign == signs.npos) return std::nullopt;
    rest.remove_prefix(1);

    GoCell cell;
    const bool slash = take_prefix(rest, "/");
    if (take_prefix(rest, "w"))
        cell.pairing.colour = swiss::Colour::White;
    else if (take_prefix(rest, "b"))
        cell.pairing.colour = swiss::Colour::Black;
    // Without these, 1-0 would be a loss to number 1.
    if (slash || cell.pairing.colour != swiss::Colour::None || plain == "0=0")
        cell.stones = take_go_number(rest, digits_of_a_handicap);
    if (!rest.empty()) return std::nullopt;

    constexpr swiss::Result played[] = {Win, Draw, Loss, Pending};
    constexpr swiss::Result defaulted[] = {ForfeitWin, ForfeitDraw, ForfeitLoss, Pending};
    constexpr swiss::Result unpaired[] = {PairingBye, HalfBye, Absent, Absent};
    if (*opponent == 0) return GoCell{{.result = unpaired[sign]}};
    cell.pairing.opponent = *opponent;
    cell.pairing.result = by_default ? defaulted[sign] : played[sign];
    return cell;
}

std::optional<int> parse_grade(std::string_view text) {
    if (text.empty() || text.size() > longest_go_cell || !is_digit(text.front()))
        return std::nullopt;
    const int number = take_go_number(text, 2).value_or(0);
    const std::string kind = lower(trim(text));
    constexpr int lowest_kyu = 50, highest_dan = 9, professional = 7;
    if (number < 1 || number > lowest_kyu) return std::nullopt;
    if (is_any_of(kind, {"k", "kyu"})) return 1 - number;
    if (number > highest_dan) return std::nullopt;
    if (is_any_of(kind, {"d", "dan"})) return number;
    return is_any_of(kind, {"p", "pro"}) ? std::optional(professional) : std::nullopt;
}

std::optional<Fraction> parse_go_figure(std::string_view text) {
    if (!text.ends_with('=')) return parse_number(text);
    text.remove_suffix(1);
    const auto whole = is_digits(text) ? parse_number(text) : std::nullopt;
    return whole ? std::optional(*whole + Fraction(1, 2)) : std::nullopt;
}

}  // namespace topboard::read
