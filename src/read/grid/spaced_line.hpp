#pragma once

#include <span>
#include <string_view>
#include <vector>

// One line of a table that has only spaces between its columns.
namespace topboard::read {

// Some of a line's text, and the columns that it covers, counted in characters.
struct Stretch {
    std::string_view text;
    std::size_t from = 0, to = 0;
};

// A bar counts as a wide space, and "Rd 1" as one word.
std::vector<Stretch> words_of_line(std::string_view line, bool is_heading = false);

// Words that are only one space apart, joined. This and `joined` read the text between the words,
// so those must come from one line, in its order.
std::vector<Stretch> phrases_of(std::span<const Stretch> words);

Stretch joined(const Stretch& first, const Stretch& last);

}  // namespace topboard::read
