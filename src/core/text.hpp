#pragma once

#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

// Small operations on UTF-8 text.
namespace topboard {

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_letter(char c) { return (c | 0x20) >= 'a' && (c | 0x20) <= 'z'; }
constexpr bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
bool is_digits(std::string_view text);  // False when empty.
bool has_digit(std::string_view text);

std::string_view trim(std::string_view text);
std::string lower(std::string_view text);  // ASCII letters only; fold() is for names.
std::string upper(std::string_view text);
std::string capitalised(std::string_view text);
bool contains(std::string_view text, std::string_view part);
bool contains_any(std::string_view text, std::initializer_list<std::string_view> parts);
bool is_any_of(std::string_view text, std::initializer_list<std::string_view> choices);
bool take_prefix(std::string_view& text, std::string_view prefix);

std::vector<std::string_view> split(std::string_view text, char separator);  // Keeps empty parts.
std::vector<std::string_view> words(std::string_view text, std::string_view separators = " \t\r\n");
std::string join(const std::vector<std::string>& parts, std::string_view separator);

// "a", "a and b", "a, b and c". Beyond `most` the rest become "and 12 more".
std::string listed(const std::vector<std::string>& parts, std::string_view last = "and",
                   std::size_t most = 8);
// "1 round", "9 rounds".
std::string counted(std::int64_t count, std::string_view noun, std::string_view plural = {});
// A user's text for a message: in quotes, and cut short if it is long.
std::string quote(std::string_view text);

// Takes one character off the front of non-empty text. A broken sequence gives U+FFFD.
char32_t take_character(std::string_view& text);
void append_character(std::string& text, char32_t character);
std::size_t count_characters(std::string_view text);

// Valid UTF-8 on one line, with nothing in it that could steer a terminal or reorder a line.
std::string printable(std::string_view text);

}  // namespace topboard
