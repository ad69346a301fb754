#include "read/decode.hpp"

#include <iconv.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>
#include <optional>

#include "core/error.hpp"
#include "core/text.hpp"

namespace topboard::read {
namespace {

constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";
constexpr std::string_view lost_character = "\xEF\xBF\xBD";
constexpr const char* cut_note =
    "The file ends in the middle of a character, so it may have been cut off.";

constexpr bool is_high(char c) { return static_cast<unsigned char>(c) >= 0x80; }

// Takes one character if it is well-formed UTF-8, and otherwise one byte.
bool take_utf8(std::string_view& bytes) {
    const std::size_t before = bytes.size();
    return take_character(bytes) < 0x80 || before - bytes.size() > 1;
}

bool is_start_of_character(std::string_view tail) {
    const auto lead = static_cast<unsigned char>(tail.front());
    const std::size_t length = lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
    return lead >= 0xC2 && lead <= 0xF4 && tail.size() < length &&
           std::all_of(tail.begin() + 1, tail.end(), [](char c) { return (c & 0xC0) == 0x80; });
}

// How well bytes pass for UTF-8.
struct Utf8Survey {
    std::size_t sound = 0;  // Characters of several bytes.
    std::size_t stray = 0;  // Bytes that are part of no character.
    std::size_t cut = 0;    // Bytes of a last, unfinished character.
};

Utf8Survey survey_utf8(std::string_view bytes) {
    Utf8Survey survey;
    for (;;) {
        bytes.remove_prefix(std::find_if(bytes.begin(), bytes.end(), is_high) - bytes.begin());
        if (bytes.empty()) return survey;
        if (survey.sound > 0 && is_start_of_character(bytes)) {
            survey.cut = bytes.size();
            return survey;
        }
        ++(take_utf8(bytes) ? survey.sound : survey.stray);
    }
}

// With `keep_utf8`, only the bytes that are not UTF-8 are converted.
std::string windows_1252_text(std::string_view bytes, bool keep_utf8) {
    std::string text;
    text.reserve(bytes.size());
    while (!bytes.empty()) {
        std::string_view rest = bytes;
        const bool keep = take_utf8(rest) && keep_utf8;
        const std::size_t length = keep ? bytes.size() - rest.size() : 1;
        if (keep)
            text += bytes.substr(0, length);
        else
            append_character(text, from_windows_1252(static_cast<unsigned char>(bytes.front())));
        bytes.remove_prefix(length);
    }
    return text;
}

// A spreadsheet that opens UTF-8 as Windows-1252 and saves it as UTF-8 turns "½" into "Â½".
std::optional<std::string> undo_double_encoding(std::string_view text) {
    std::string bytes;
    while (!text.empty()) {
        const char32_t character = take_character(text);
        char32_t byte = character < 0x100 ? character : 0x80;
        while (byte < 0xA0 && byte != character && from_windows_1252(byte) != character) ++byte;
        if (character >= 0x100 && byte == 0xA0) return std::nullopt;
        bytes += static_cast<char>(byte);
    }
    const Utf8Survey survey = survey_utf8(bytes);
    if (survey.stray > 0 || survey.cut > 0) return std::nullopt;
    return bytes;
}

class Converter {
public:
    explicit Converter(std::string_view encoding) : name_(encoding) {
        // iconv reads options after a slash, and these would hide bad bytes.
        if (contains(encoding, "/")) return;
        iconv_t handle = iconv_open("UTF-8", name_.c_str());
        if (reinterpret_cast<std::intptr_t>(handle) != -1) handle_ = handle;
    }
    ~Converter() {
        if (handle_) iconv_close(*handle_);
    }
    Converter(const Converter&) = delete;
    Converter& operator=(const Converter&) = delete;

    [[nodiscard]] bool known() const { return handle_.has_value(); }

    std::string convert(std::string_view bytes, Notes& notes) {
        std::string text;
        char* in = const_cast<char*>(bytes.data());  // iconv does not write to it.
        std::size_t in_left = bytes.size();
        std::array<char, 4096> buffer{};
        while (in_left > 0) {
            char* out = buffer.data();
            std::size_t out_left = buffer.size();
            const bool stopped = iconv(*handle_, &in, &in_left, &out, &out_left) == SIZE_MAX;
            const int reason = stopped ? errno : 0;
            text.append(buffer.data(), out);
            if (reason == EINVAL) {
                notes.warn(cut_note);
                text += lost_character;
                break;
            }
            if (stopped && reason != E2BIG)
                fail_at(1 + static_cast<int>(std::count(text.begin(), text.end(), '\n')),
                        "this line is not valid {}; name the encoding that the file really has, or "
                        "save it as UTF-8",
                        name_);
        }
        // Some converters hold a letter back in case an accent follows.
        char* out = buffer.data();
        std::size_t out_left = buffer.size();
        iconv(*handle_, nullptr, nullptr, &out, &out_left);
        return text.append(buffer.data(), out);
    }

private:
    std::string name_;
    std::optional<iconv_t> handle_;
};

// UTF-16 or UTF-32, by its mark or else by the zero bytes beside digits and separators.
std::string_view wide_encoding(std::string_view bytes) {
    using namespace std::string_view_literals;
    if (bytes.starts_with("\xFF\xFE\0\0"sv)) return "UTF-32LE";
    if (bytes.starts_with("\0\0\xFE\xFF"sv)) return "UTF-32BE";
    if (bytes.starts_with("\xFF\xFE")) return "UTF-16LE";
    if (bytes.starts_with("\xFE\xFF")) return "UTF-16BE";
    const std::size_t units = std::min<std::size_t>(bytes.size() / 2, 512);
    std::array<std::size_t, 2> zeros{};
    for (std::size_t i = 0; i < 2 * units; ++i) zeros[i % 2] += bytes[i] == 0 ? 1 : 0;
    if (zeros[1] > units / 8 && zeros[0] * 16 < zeros[1]) return "UTF-16LE";
    if (zeros[0] > units / 8 && zeros[1] * 16 < zeros[0]) return "UTF-16BE";
    return {};
}

// Latin-1 and ASCII are in practice Windows-1252, which is how browsers read them.
bool means_windows_1252(std::string_view encoding) {
    constexpr std::array<std::string_view, 9> names{"windows-1252", "windows1252", "cp1252",
                                                    "1252",         "ansi",        "iso-8859-1",
                                                    "latin1",       "latin-1",     "us-ascii"};
    return std::find(names.begin(), names.end(), lower(encoding)) != names.end();
}

// From <?xml encoding="...">, <meta charset=...> or a Content-Type.
std::string declared_encoding(std::string_view bytes) {
    const std::string head = lower(trim(bytes.substr(0, 4096)));
    if (!head.starts_with('<')) return {};
    for (const std::string_view key : {"encoding=", "charset="}) {
        const std::size_t at = head.find(key);
        if (at == std::string::npos) continue;
        const auto value =
            words(std::string_view(head).substr(at + key.size(), 40), "\"' ;/?>\r\n");
        if (!value.empty()) return std::string(value.front());
    }
    return {};
}

// The likely encoding of bytes that make no sense as Windows-1252, else nothing.
std::string_view suspected_code_page(std::string_view bytes) {
    constexpr std::string_view usual_marks =
        "\x85\x8A\x8C\x8E\x91\x92\x96\x97\x9A\x9C\x9E\xA0\xAD\xB4\xB7";
    std::size_t high = 0, in_runs = 0, in_words = 0;
    for (std::size_t i = 1; i + 1 < bytes.size(); ++i) {
        if (!is_high(bytes[i])) continue;
        ++high;
        const auto byte = static_cast<unsigned char>(bytes[i]);
        if (byte >= 0xC0 && is_high(bytes[i - 1]) && is_high(bytes[i + 1])) ++in_runs;
        if (byte < 0xC0 && usual_marks.find(bytes[i]) == std::string_view::npos &&
            is_letter(bytes[i - 1]) && is_letter(bytes[i + 1]))
            ++in_words;
    }
    if (in_runs * 4 > high) return "windows-1251 for Cyrillic or windows-1253 for Greek";
    return in_words > 0 ? "windows-1250 for Central Europe, cp850 for DOS or macintosh" : "";
}

std::string guessed_text(std::string_view bytes, Notes& notes) {
    const Utf8Survey survey = survey_utf8(bytes);
    if (survey.stray <= survey.sound) {
        bytes.remove_suffix(survey.cut);
        std::string text = survey.stray == 0 ? std::string(bytes) : windows_1252_text(bytes, true);
        if (survey.stray > 0)
            notes.add(say("The file is UTF-8 but for {}, read as Windows-1252.",
                          counted(static_cast<std::int64_t>(survey.stray), "byte")));
        if (survey.cut > 0) {
            notes.warn(cut_note);
            return text.append(lost_character);
        }
        if (survey.sound < 2) return text;
        auto repaired = undo_double_encoding(text);
        if (!repaired) return text;
        notes.add(
            "The file had been converted to UTF-8 twice, which garbles accents. That was undone.");
        return std::move(*repaired);
    }
    const std::string declared = declared_encoding(bytes);
    if (!declared.empty() && !declared.starts_with("utf") && !means_windows_1252(declared))
        if (Converter converter(declared); converter.known())
            return converter.convert(bytes, notes);
    if (const std::string_view likely = suspected_code_page(bytes); !likely.empty())
        notes.warn(
            say("The file was read as Windows-1252, but its letters suggest another encoding. If "
                "names look wrong, name the encoding, such as {}.",
                likely));
    return windows_1252_text(bytes, false);
}

std::string utf8_text(std::string_view bytes, std::string_view encoding, Notes& notes) {
    if (means_windows_1252(encoding)) return windows_1252_text(bytes, bytes.starts_with(utf8_mark));
    if (!encoding.empty() && !Converter(encoding).known())
        fail_in("encoding",
                "{} is not a known encoding; try a name such as utf-8, windows-1250, windows-1251, "
                "iso-8859-2 or koi8-r",
                quote(encoding));
    // A mark or the zeros of UTF-16 leave no doubt, whatever was named.
    if (const std::string_view wide = wide_encoding(bytes); !wide.empty())
        return Converter(wide).convert(bytes, notes);
    if (encoding.empty() || bytes.starts_with(utf8_mark)) {
        take_prefix(bytes, utf8_mark);
        return guessed_text(bytes, notes);
    }
    // iconv lets through code points beyond Unicode's last.
    return windows_1252_text(Converter(encoding).convert(bytes, notes), true);
}

void unify_line_ends(std::string& text) {
    std::size_t out = text.find('\r');
    if (out == std::string::npos) return;
    for (std::size_t in = out; in < text.size(); ++in) {
        if (text[in] != '\r') {
            text[out++] = text[in];
            continue;
        }
        // CR CR LF is a CRLF that was converted a second time.
        const bool before_feed =
            text[in + 1] == '\n' || (text[in + 1] == '\r' && text[in + 2] == '\n');
        if (!before_feed) text[out++] = '\n';
    }
    text.resize(out);
}

// Text saved from a terminal keeps its colours, as ESC [ 32 m.
void drop_colour_codes(std::string& text) {
    std::size_t out = text.find('\x1B');
    if (out == std::string::npos) return;
    for (std::size_t in = out; in < text.size(); ++in) {
        const bool opens = text[in] == '\x1B' && text[in + 1] == '[';
        const std::size_t end = opens ? text.find_first_not_of("0123456789;", in + 2) : text.size();
        if (end < text.size() && text[end] == 'm')
            in = end;
        else
            text[out++] = text[in];
    }
    text.resize(out);
}

}  // namespace

char32_t from_windows_1252(unsigned char byte) {
    // The five bytes that it leaves undefined keep their own numbers, as they do in Windows.
    constexpr std::u32string_view upper_controls =
        U"€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8DŽ\x8F\x90‘’“”•–—˜™š›œ\x9DžŸ";
    static_assert(upper_controls.size() == 32);
    return byte >= 0x80 && byte < 0xA0 ? upper_controls[byte - 0x80] : byte;
}

std::string decode(std::string_view bytes, std::string_view encoding, Notes& notes) {
    std::string text = utf8_text(bytes, trim(encoding), notes);
    std::string_view unmarked = text;
    while (take_prefix(unmarked, utf8_mark)) continue;
    text.erase(0, text.size() - unmarked.size());
    // DOS ends a file with Ctrl-Z, and some programs pad one with zeros.
    const std::size_t last = text.find_last_not_of(std::string_view("\x1A\0\r\n", 4));
    const std::size_t tail = last == std::string::npos ? 0 : last + 1;
    text.resize(std::min(text.size(), text.find_first_of(std::string_view("\x1A\0", 2), tail)));
    drop_colour_codes(text);
    unify_line_ends(text);
    return text;
}

}  // namespace topboard::read
