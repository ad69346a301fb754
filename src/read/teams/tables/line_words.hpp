#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "read/grid/spaced_line.hpp"
#include "read/swiss/games/outcome.hpp"

// The words of a line that has two sides and a result, with only spaces between them.
namespace topboard::read {

using WordRun = std::span<const Stretch>;

// With one space between the words, and no comma or colon at the end.
std::string text_of_words(WordRun run);

bool stands_between_sides(std::string_view word);  // A dash, "v" or the like.

// Whether several spaces come before that word.
bool follows_wide_gap(WordRun run, std::size_t at);

struct ResultWords {
    std::size_t size;
    std::string text;
    Outcome outcome;
};

// The result with two sides that the words begin with: "2½-1½", "3 v 1", "+ - -" or "4:0 kl".
std::optional<ResultWords> result_at_start(WordRun run);

// How many of the first words are a date or a time of day, as in "Mon 6 Oct 25 19:30".
std::size_t date_at_start(WordRun run);

}  // namespace topboard::read
