#include <algorithm>
#include <array>

#include "core/text.hpp"
#include "read/grid/builder.hpp"

namespace topboard::read {
namespace {

// Of two that are about as common, the earlier wins: a comma is also a decimal mark and part of
// a name, and a tab is nothing else.
constexpr std::string_view separators = "\t;|,";
constexpr std::size_t comma = 3;
constexpr int lines_sniffed = 2000;

// What a line has outside quotes.
struct Punctuation {
    std::array<int, separators.size()> marks{};
    int tight_commas = 0;   // Neither decimal marks nor followed by a space.
    int gaps = 0;           // Runs of several spaces that have no separator beside them.
    bool numbered = false;  // It starts like "12 Arden".

    bool crowded = false;  // Two commas in one word, as in "4 Nov 2025,24,47.9".

    [[nodiscard]] bool separated_by(std::size_t which) const {
        const int count = marks[which];
        if (count < 2) return false;
        if (which == 0) return true;
        if (which != comma) return count > gaps;
        return (tight_commas > 1 && count > gaps) || (gaps == 0 && (crowded || !numbered));
    }
};

// Whether the line has no commas but the two of a score such as "2,5:1,5" or "4,0 - 0,0".
bool has_only_decimal_score(std::string_view line) {
    const std::size_t first = line.find(','), last = line.rfind(',');
    if (first == last || line.find(',', first + 1) != last) return false;
    const auto is_decimal = [&](std::size_t at) {
        return at > 0 && is_digit(line[at - 1]) && at + 1 < line.size() &&
               (line[at + 1] == '0' || line[at + 1] == '5');
    };
    if (!is_decimal(first) || !is_decimal(last) || !contains(line, " ")) return false;
    std::string_view mark = line.substr(first + 2, last - first - 2);
    while (!mark.empty() && is_digit(mark.back())) mark.remove_suffix(1);
    return is_any_of(trim(mark), {"-", "–", ":", "v"});
}

Punctuation punctuation_of(std::string_view line) {
    const auto separates = [](char c) { return separators.find(c) != std::string_view::npos; };
    line.remove_prefix(std::min(line.size(), line.find_first_not_of(" \t")));
    Punctuation found;
    const std::size_t digits = line.find_first_not_of("0123456789.");
    found.numbered = digits > 0 && digits < line.size() - 1 && line[digits] == ' ' &&
                     !separates(line[digits + 1]);
    const bool paired_quotes = std::count(line.begin(), line.end(), '"') % 2 == 0;
    bool quoted = false;
    char previous = ',';  // The last character that is not a space.
    std::size_t spaces = 0;
    int commas_in_word = 0;
    for (std::size_t i = 0; i < line.size(); ++i) {
        const char c = line[i];
        if (c == ' ') {
            ++spaces;
            commas_in_word = 0;
            continue;
        }
        if (!quoted && spaces > 1 && !separates(previous) && !separates(c)) ++found.gaps;
        if (c == '"' && paired_quotes) quoted = !quoted;
        const bool padding = c == '\t' && (previous == ',' || previous == ';');
        if (!quoted && separates(c) && !padding) ++found.marks[separators.find(c)];
        const char next = i + 1 < line.size() ? line[i + 1] : '\n';
        if (!quoted && c == ',' && next != ' ' && !(is_digit(previous) && is_digit(next)))
            ++found.tight_commas;
        if (!quoted && c == ',' && ++commas_in_word > 1) found.crowded = true;
        if (!padding) previous = c;
        spaces = 0;
    }
    if (found.marks[comma] == 2 && has_only_decimal_score(line)) found.marks[comma] = 0;
    return found;
}

// One separator in a line is too few to vote, but a heading such as "Date,Percent" leaves no doubt.
std::optional<char> separator_of_two_headings(std::string_view text) {
    const std::string_view heading = trim(take_line(text));
    const auto* mark = std::find_if_not(heading.begin(), heading.end(), is_letter);
    if (mark == heading.end() || !contains(",;", {mark, 1}) ||
        !std::all_of(mark + 1, heading.end(), is_letter))
        return std::nullopt;
    return *mark;
}

// A table drawn with box characters is one drawn with bars and dashes.
std::string with_plain_borders(std::string_view text) {
    std::string plain;
    while (!text.empty()) {
        const char32_t c = take_character(text);
        const bool upright = c == U'│' || c == U'┃' || c == U'║';
        append_character(plain, upright ? U'|' : c >= U'─' && c <= U'╿' ? U'-' : c);
    }
    return plain;
}

}  // namespace

std::optional<char> find_separator(std::string_view text) {
    // Excel's own way to say which it is.
    if (std::string_view rest = text.substr(text.starts_with('"') ? 1 : 0);
        take_prefix(rest, "sep=") && rest.find('\n') < 3 && rest.front() > 0 &&
        rest.front() != '\n')
        return rest.front();
    std::array<int, separators.size()> votes{};
    int votes_for_spaces = 0;
    const std::optional<char> two_columns = separator_of_two_headings(text);
    for (int lines = 0; lines < lines_sniffed && !text.empty();) {
        const std::string_view line = take_line(text);
        if (trim(line).empty() || is_ruled_line(line)) continue;
        ++lines;
        const Punctuation found = punctuation_of(line);
        bool separated = false;
        for (std::size_t which = 0; which < votes.size(); ++which) {
            if (!found.separated_by(which)) continue;
            ++votes[which];
            separated = true;
        }
        if (!separated && (found.gaps > 1 || found.numbered)) ++votes_for_spaces;
    }
    const int most = std::max(votes_for_spaces, *std::max_element(votes.begin(), votes.end()));
    for (std::size_t which = 0; which < votes.size(); ++which)
        if (2 * votes[which] > most) return separators[which];
    return most == 0 ? two_columns : std::nullopt;
}

Grid text_grid(std::string_view text) {
    std::string plain;
    if (contains(text, "│") || contains(text, "║") || contains(text, "──"))
        text = plain = with_plain_borders(text);
    const auto separator = find_separator(text);
    return separator ? separated_grid(text, *separator) : aligned_grid(text);
}

}  // namespace topboard::read
