#include "core/text.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>

#include "core/format.hpp"

namespace topboard {
namespace {

constexpr char32_t replacement = 0xFFFD;

constexpr bool is_continuation(char c) { return (static_cast<unsigned char>(c) & 0xC0) == 0x80; }

constexpr bool is_control(char32_t c) {
    const bool direction = (c >= 0x202A && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
    return c < 0x20 || (c >= 0x7F && c < 0xA0) || c == 0x2028 || c == 0x2029 || direction;
}

}  // namespace

bool is_digits(std::string_view text) {
    return !text.empty() && std::all_of(text.begin(), text.end(), is_digit);
}

bool has_digit(std::string_view text) { return std::any_of(text.begin(), text.end(), is_digit); }

std::string_view trim(std::string_view text) {
    while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
    while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
    return text;
}

std::string lower(std::string_view text) {
    std::string result(text);
    for (char& c : result)
        if (is_letter(c)) c |= 0x20;
    return result;
}

std::string upper(std::string_view text) {
    std::string result(text);
    for (char& c : result)
        if (is_letter(c)) c &= ~0x20;
    return result;
}

std::string capitalised(std::string_view text) {
    return text.empty() ? std::string() : upper(text.substr(0, 1)).append(text.substr(1));
}

bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

bool contains_any(std::string_view text, std::initializer_list<std::string_view> parts) {
    return std::any_of(parts.begin(), parts.end(), [&](auto part) { return contains(text, part); });
}

bool is_any_of(std::string_view text, std::initializer_list<std::string_view> choices) {
    return std::find(choices.begin(), choices.end(), text) != choices.end();
}

bool take_prefix(std::string_view& text, std::string_view prefix) {
    if (!text.starts_with(prefix)) return false;
    text.remove_prefix(prefix.size());
    return true;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (;;) {
        const std::size_t end = text.find(separator);
        parts.push_back(text.substr(0, end));
        if (end == std::string_view::npos) return parts;
        text.remove_prefix(end + 1);
    }
}

std::vector<std::string_view> words(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> parts;
    for (std::size_t start = text.find_first_not_of(separators); start != std::string_view::npos;) {
        const std::size_t end = text.find_first_of(separators, start);
        parts.push_back(text.substr(start, end - start));
        start = text.find_first_not_of(separators, end);
    }
    return parts;
}

std::string join(const std::vector<std::string>& parts, std::string_view separator) {
    std::string text;
    for (std::size_t i = 0; i < parts.size(); ++i) {
        if (i > 0) text += separator;
        text += parts[i];
    }
    return text;
}

std::string listed(const std::vector<std::string>& parts, std::string_view last, std::size_t most) {
    if (parts.size() < 2) return join(parts, "");
    const bool too_many = parts.size() > most + 1;
    const std::size_t shown = too_many ? most : parts.size() - 1;
    return say("{} {} {}", join({parts.data(), parts.data() + shown}, ", "), last,
               too_many ? say("{} more", parts.size() - most) : parts.back());
}

std::string counted(std::int64_t count, std::string_view noun, std::string_view plural) {
    if (count == 1) return say("1 {}", noun);
    return plural.empty() ? say("{} {}s", count, noun) : say("{} {}", count, plural);
}

std::string quote(std::string_view text) {
    constexpr int most = 40;
    std::string_view rest = text;
    for (int i = 0; i < most && !rest.empty(); ++i) take_character(rest);
    return say("\"{}{}\"", printable(text.substr(0, text.size() - rest.size())),
               rest.empty() ? "" : "…");
}

char32_t take_character(std::string_view& text) {
    utf8proc_int32_t character = static_cast<unsigned char>(text.front());
    utf8proc_ssize_t length = 1;
    if (character >= 0x80)
        length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                  static_cast<utf8proc_ssize_t>(text.size()), &character);
    text.remove_prefix(length < 1 ? 1 : static_cast<std::size_t>(length));
    return length < 1 ? replacement : static_cast<char32_t>(character);
}

void append_character(std::string& text, char32_t character) {
    if (character < 0x80) return text.push_back(static_cast<char>(character));
    const auto code = static_cast<utf8proc_int32_t>(character);
    std::array<utf8proc_uint8_t, 4> bytes{};
    const utf8proc_ssize_t length =
        utf8proc_encode_char(utf8proc_codepoint_valid(code) ? code : replacement, bytes.data());
    text.append(reinterpret_cast<const char*>(bytes.data()), static_cast<std::size_t>(length));
}

std::size_t count_characters(std::string_view text) {
    return text.size() - std::count_if(text.begin(), text.end(), is_continuation);
}

std::string printable(std::string_view text) {
    if (std::all_of(text.begin(), text.end(), [](char c) { return c >= ' ' && c <= '~'; }))
        return std::string(text);
    std::string result;
    while (!text.empty()) {
        const bool space = is_space(text.front());
        const char32_t character = take_character(text);
        append_character(result, space ? U' ' : is_control(character) ? replacement : character);
    }
    return result;
}

}  // namespace topboard
