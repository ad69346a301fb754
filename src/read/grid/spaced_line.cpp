#include "read/grid/spaced_line.hpp"

#include <algorithm>
#include <array>

#include "core/limits.hpp"
#include "core/text.hpp"
#include "read/grid/builder.hpp"
#include "read/markup.hpp"

namespace topboard::read {
namespace {

constexpr std::size_t tab_stop = 8;

bool is_numbered_label(const Stretch& label, const Stretch& number, bool is_heading) {
    if (number.from != label.to + 1 || number.text.size() > 3 || !is_digits(number.text))
        return false;
    constexpr std::array<std::string_view, 8> labels{"rd",    "rd.",   "rnd",   "round",
                                                     "runde", "ronde", "ronda", "board"};
    const auto is_label = [&](std::string_view each) {
        return same_ignoring_case(label.text, each);
    };
    // Elsewhere these could be a player's initials.
    return std::any_of(labels.begin(), labels.end(), is_label) ||
           (is_heading && (is_label("r") || is_label("tb")));
}

}  // namespace

Stretch joined(const Stretch& first, const Stretch& last) {
    const auto length = static_cast<std::size_t>(last.text.data() - first.text.data());
    return {{first.text.data(), length + last.text.size()}, first.from, last.to};
}

std::vector<Stretch> words_of_line(std::string_view line, bool is_heading) {
    std::vector<Stretch> found;
    const auto end_word = [&] {
        if (found.size() < 2 || !is_numbered_label(found.end()[-2], found.back(), is_heading))
            return;
        found.end()[-2] = joined(found.end()[-2], found.back());
        found.pop_back();
    };
    bool in_word = false;
    for (std::size_t column = 0; !line.empty();) {
        const std::string_view before = line;
        const char32_t c = take_character(line);
        const bool combining = c >= 0x300 && c < 0x370;
        const std::size_t width = c == '\t' ? tab_stop - column % tab_stop : combining ? 0 : 1;
        const Stretch here{before.substr(0, before.size() - line.size()), column, column + width};
        column += width;
        if (is_any_space(c) || c == '|') {
            if (in_word) end_word();
            in_word = false;
        } else if (in_word || found.size() > limits::columns) {
            found.back() = joined(found.back(), here);
        } else {
            found.push_back(here);
            in_word = true;
        }
    }
    if (in_word) end_word();
    return found;
}

std::vector<Stretch> phrases_of(std::span<const Stretch> words) {
    std::vector<Stretch> phrases;
    for (const Stretch& word : words) {
        const char before = phrases.empty() ? '\t' : *(word.text.data() - 1);
        if (before != '\t' && before != '|' && word.from == phrases.back().to + 1)
            phrases.back() = joined(phrases.back(), word);
        else
            phrases.push_back(word);
    }
    return phrases;
}

}  // namespace topboard::read
