#include "read/bridge/pair_label.hpp"

#include <algorithm>

#include "core/names.hpp"
#include "core/text.hpp"
#include "read/bridge/fields.hpp"

namespace topboard::read {
namespace {

bool take_section(std::string_view& text, std::string& section) {
    if (const std::size_t close = text.find(')');
        text.starts_with('(') && close != std::string_view::npos && close + 1 < text.size()) {
        section = trim(text.substr(1, close - 1));
        text = trim(text.substr(close + 1));
        return true;
    }
    const std::size_t digit = text.find_first_of("0123456789");
    if (digit == 0 || digit == std::string_view::npos || section.empty() ||
        squeezed(text.substr(0, digit)) != squeezed(section))
        return false;
    text.remove_prefix(digit);
    return true;
}

std::optional<bridge::Side> take_direction(std::string_view& text) {
    constexpr std::string_view digits = "0123456789";
    const std::size_t first = text.find_first_of(digits);
    if (first == std::string_view::npos) return std::nullopt;
    const std::size_t end = text.find_last_of(digits) + 1;
    const std::string before = squeezed(text.substr(0, first)), after = squeezed(text.substr(end));
    if (is_any_of(after, {"ns", "ew"})) {
        text = text.substr(0, end);
        return parse_side(after);
    }
    if (!is_any_of(before, {"ns", "ew"})) return std::nullopt;
    text.remove_prefix(first);
    return parse_side(before);
}

// "Bob & Ann" is the pair "Ann & Bob".
std::string in_order_of_name(std::string_view text) {
    std::vector<std::string> names = split_partners(text);
    if (names.size() != 2 || has_digit(text)) return std::string(text);
    if (fold(names[1]) < fold(names[0])) std::swap(names[0], names[1]);
    return join(names, " & ");
}

}  // namespace

PairLabel parse_pair_label(std::string_view text, std::string_view section) {
    PairLabel label{.section = std::string(section)};
    label.names_section = take_section(text, label.section);
    label.direction = take_direction(text);
    const auto whole = parse_whole_number(text);
    label.number = whole ? std::to_string(*whole) : in_order_of_name(text);
    return label;
}

bool is_phantom(std::string_view text) {
    return is_blank(text) || is_any_of(squeezed(text), {"bye", "phantom", "sitout", "missing"});
}

}  // namespace topboard::read
