#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Finding what a person meant by a name.
namespace topboard {

// Lower case without accents, with single spaces in place of commas and white space.
// Covers the Latin, Greek and Cyrillic alphabets.
std::string fold(std::string_view name);

// The indexes of the names that `query` fits best: the whole name in any word order, else whole
// words, else any part. Case and accents are ignored.
std::vector<std::size_t> find_names(const std::vector<std::string>& names, std::string_view query);

// Insertions, deletions, changes and swaps of neighbours, by byte. Reads the first 64 of each.
int edit_distance(std::string_view a, std::string_view b);

// The index of the candidate that `text` is most likely a misspelling of, if any is that close.
std::optional<std::size_t> nearest(const std::vector<std::string>& candidates,
                                   std::string_view text);

// The index of `text` among the choices, ignoring case; else an Error in `field` that lists them.
std::size_t choose(std::string_view field, std::string_view what, std::string_view text,
                   const std::vector<std::string>& choices);

}  // namespace topboard
