#include "read/swiss/headings.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "core/numbers.hpp"
#include "core/text.hpp"

namespace topboard::read {
namespace {

constexpr std::size_t longest_heading = 48;

bool is_round_word(std::string_view label) { return names_role(label, Role::Round, Game::Swiss); }

}  // namespace

bool is_among(std::string_view word, std::string_view spaced_list) {
    for (auto at = spaced_list.find(word); !word.empty() && at != std::string_view::npos;
         at = spaced_list.find(word, at + 1)) {
        const std::size_t end = at + word.size();
        if ((at == 0 || spaced_list[at - 1] == ' ') &&
            (end == spaced_list.size() || spaced_list[end] == ' '))
            return true;
    }
    return false;
}

Role role_named(std::string_view heading) {
    if (const auto roles = roles_named(heading, Game::Swiss); !roles.empty()) return roles.front();
    const auto numbered = numbered_heading(heading);
    constexpr std::string_view labels =
        "tb tie tiebreak tiebreaks tiebreaker tbrk tbk des desp desempate dep wtg wertung spar ph "
        "eb hs доп дод";
    return numbered && is_among(numbered->label, labels) ? Role::TieBreak : Role::None;
}

std::optional<NumberedHeading> numbered_heading(std::string_view heading) {
    constexpr std::string_view digits = "0123456789";
    const std::size_t from = heading.find_first_of(digits);
    if (from == std::string_view::npos || heading.size() > longest_heading) return std::nullopt;
    const std::size_t to = std::min(heading.find_first_not_of(digits, from), heading.size());
    std::string_view after = heading.substr(to);
    if (after == ".0") after = {};  // From a spreadsheet.
    const auto number = parse_integer(heading.substr(from, to - from));
    if (!number || after.find_first_of(digits) != std::string_view::npos) return std::nullopt;
    if (from == 0 && after.empty()) return NumberedHeading{"", *number};
    // A key of one character keeps its punctuation, hence the two dots.
    std::string label = heading_key(std::string(heading.substr(0, from)).append(after) + "..");
    for (const std::string_view ending : {"st", "nd", "rd", "th"})  // "1st Round".
        if (from == 0 && label == std::string(ending) + "round") label = "round";
    return NumberedHeading{label, *number};
}

std::optional<HeadingRun> find_run(const std::vector<std::string>& headings) {
    HeadingRun rounds{.says_rounds = true};
    std::map<std::string, HeadingRun> by_label;
    for (std::size_t column = 0; column < headings.size(); ++column) {
        const std::string& heading = headings[column];
        if (!has_digit(heading)) continue;
        const auto round = round_named(heading);
        const auto numbered = numbered_heading(heading);
        if (!round && (!numbered || role_named(heading) != Role::None)) continue;
        HeadingRun& run = round ? rounds : by_label[numbered->label];
        run.columns.push_back(column);
        run.numbers.push_back(round ? *round : numbered->number);
    }
    if (!rounds.columns.empty()) return rounds;
    // Bare numbers come first. Another word, such as "Kierros", must at least count to 2.
    for (const auto& [label, run] : by_label) {
        const std::set<int> distinct(run.numbers.begin(), run.numbers.end());
        const bool counts = *distinct.begin() == 1 && *distinct.rbegin() <= std::ssize(headings);
        const bool cut = label.ends_with('c') || label.ends_with("cut");  // "BH-C1", "BH-C2".
        if (counts && (label.empty() || (distinct.contains(2) && !cut))) return run;
    }
    return std::nullopt;
}

std::optional<int> round_named(std::string_view text) {
    const auto parts = words(text.substr(0, longest_heading), " :,;()=*#-_");
    if (parts.empty()) return std::nullopt;
    const std::string two = std::string(parts[0]).append(parts.size() > 1 ? parts[1] : "");
    for (const std::string_view start : {parts[0], std::string_view(two)}) {
        const auto heading = numbered_heading(start);
        if (heading && is_round_word(heading->label)) return heading->number;
    }
    return std::nullopt;
}

std::optional<int> place_number(std::string_view text) {
    if (text.starts_with('=') || text.starts_with('#') || text.starts_with('T'))
        text.remove_prefix(1);
    const std::size_t end = std::min(text.find_first_not_of("0123456789"), text.size());
    std::string_view rest = text.substr(end);
    if (end == 0 || end > 6) return std::nullopt;
    if (take_prefix(rest, "-") || take_prefix(rest, "–") || take_prefix(rest, ".-")) {
        if (rest.ends_with('.')) rest.remove_suffix(1);
        if (!is_digits(rest)) return std::nullopt;
    } else if (!rest.empty() && !is_among(rest, ". ) = .0 ,0 .00 ,00 st nd rd th")) {
        return std::nullopt;
    }
    const auto number = parse_integer(text.substr(0, end));
    return number > 0 ? number : std::nullopt;
}

int rating_in(std::string_view text) {
    std::string digits;
    text.remove_prefix(std::min(text.find_first_of("0123456789"), text.size()));
    // A spreadsheet may have grouped the thousands.
    const bool grouped = text.size() == 5 && contains(",. '", text.substr(1, 1));
    for (std::size_t i = 0; i < text.size() && (is_digit(text[i]) || (grouped && i == 1)); ++i)
        if (is_digit(text[i])) digits += text[i];
    return digits.size() == 3 || digits.size() == 4 ? parse_integer(digits).value_or(0) : 0;
}

bool is_chess_title(std::string_view text) {
    return is_among(text,
                    "GM IM FM CM NM WGM WIM WFM WCM WNM AGM AIM AFM ACM GMI MI MF MN MK MC I II "
                    "III IV g m f c gf mf ff cf gmi mi");
}

bool has_letter(std::string_view text) {
    while (!text.empty()) {
        const char32_t c = take_character(text);
        if (c < 0x80 ? is_letter(static_cast<char>(c))
                     : c >= 0xC0 && c != U'×' && (c < 0x2000 || c >= 0x2C00))
            return true;
    }
    return false;
}

}  // namespace topboard::read
