#include "core/names.hpp"

#include <algorithm>
#include <array>

#include "core/error.hpp"
#include "core/text.hpp"

namespace topboard {
namespace {

// The base letter of each character from U+00C0 and from U+1E00; a dot where it has none.
constexpr std::string_view latin =
    "aaaaaa.ceeeeiiiidnooooo.ouuuuy..aaaaaa.ceeeeiiiidnooooo.ouuuuy.yaaaaaaccccccccdd"
    "ddeeeeeeeeeegggggggghhhhiiiiiiiiii..jjkk.llllllllllnnnnnn...oooooo..rrrrrrssssss"
    "ssttttttuuuuuuuuuuuuwwyyyzzzzzz................e................oo.............u"
    "u............................aaiioouuuuuuuuuu.aaaa....ggkkoooo..j...gg..nnaa...."
    "aaaaeeeeiiiioooorrrruuuusstt..hh......aaeeooooooooyy";
constexpr std::string_view latin_additional =
    "aabbbbbbccddddddddddeeeeeeeeeeffgghhhhhhhhhhiiiikkkkkkllllllllmmmmmmnnnnnnnnoooo"
    "oooopppprrrrrrrrssssssssssttttttttuuuuuuuuuuvvvvwwwwwwwwwwxxxxyyzzzzzzhtwy......"
    "aaaaaaaaaaaaaaaaaaaaaaaaeeeeeeeeeeeeeeeeiiiioooooooooooooooooooooooouuuuuuuuuuuu"
    "uuyyyyyyyy";

char32_t base_letter(char32_t c) {
    if (c < 0x80) return c >= 'A' && c <= 'Z' ? c + 0x20 : c;
    if (c >= 0xC0 && c - 0xC0 < latin.size() && latin[c - 0xC0] != '.') return latin[c - 0xC0];
    if (c >= 0x1E00 && c - 0x1E00 < latin_additional.size() && latin_additional[c - 0x1E00] != '.')
        return latin_additional[c - 0x1E00];
    constexpr std::u32string_view marked = U"ΆΈΉΊΌΎΏάέήίόύώϊϋΐΰςЁё’‘\u00A0\u202F";
    constexpr std::u32string_view plain = U"αεηιουωαεηιουωιυιυσее''  ";
    if (const auto at = marked.find(c); at != std::u32string_view::npos) return plain[at];
    if ((c >= U'Α' && c <= U'Ω') || (c >= U'А' && c <= U'Я')) return c + 0x20;
    if (c >= U'Ѐ' && c <= U'Џ') return c + 0x50;
    return c;
}

std::string_view two_letters(char32_t c) {
    switch (c) {
        case U'ß': return "ss";
        case U'Æ':
        case U'æ': return "ae";
        case U'Œ':
        case U'œ': return "oe";
        case U'Þ':
        case U'þ': return "th";
        default: return {};
    }
}

enum class Fit { None, Part, Words, Whole };

Fit fit(std::string_view name, const std::vector<std::string_view>& wanted) {
    const auto own = words(name);
    const auto every_word = [&](auto matches) {
        auto unused = own;
        return std::all_of(wanted.begin(), wanted.end(), [&](std::string_view word) {
            const auto found = std::find_if(unused.begin(), unused.end(),
                                            [&](std::string_view o) { return matches(o, word); });
            if (found == unused.end()) return false;
            unused.erase(found);
            return true;
        });
    };
    if (every_word(std::equal_to<>())) return own.size() == wanted.size() ? Fit::Whole : Fit::Words;

    return every_word(contains) ? Fit::Part : Fit::None;
}

}  // namespace

std::string fold(std::string_view name) {
    std::string folded;
    while (!name.empty()) {
        const char32_t c = base_letter(take_character(name));
        if (c >= 0x300 && c < 0x370) continue;  // Combining accents.
        if (c <= ' ' || c == ',') {
            if (!folded.empty() && folded.back() != ' ') folded += ' ';
        } else if (const std::string_view pair = two_letters(c); !pair.empty()) {
            folded += pair;
        } else {
            append_character(folded, c);
        }
    }
    if (folded.ends_with(' ')) folded.pop_back();
    return folded;
}

std::vector<std::size_t> find_names(const std::vector<std::string>& names, std::string_view query) {
    const std::string folded = fold(query);
    const auto wanted = words(folded);
    std::vector<std::size_t> found;
    Fit best = Fit::Part;
    for (std::size_t i = 0; i < names.size() && !wanted.empty(); ++i) {
        const Fit quality = fit(fold(names[i]), wanted);
        if (quality > best) found.clear();
        best = std::max(best, quality);
        if (quality == best) found.push_back(i);
    }
    return found;
}

int edit_distance(std::string_view a, std::string_view b) {
    constexpr std::size_t most = 64;
    a = a.substr(0, most);
    b = b.substr(0, most);
    std::array<int, most + 1> older{}, old{}, row{};
    for (std::size_t j = 0; j <= b.size(); ++j) row[j] = static_cast<int>(j);
    for (std::size_t i = 1; i <= a.size(); ++i) {
        older = old;
        old = row;
        row[0] = static_cast<int>(i);
        for (std::size_t j = 1; j <= b.size(); ++j) {
            row[j] = std::min({old[j] + 1, row[j - 1] + 1, old[j - 1] + (a[i - 1] != b[j - 1])});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                row[j] = std::min(row[j], older[j - 2] + 1);
        }
    }
    return row[b.size()];
}

std::optional<std::size_t> nearest(const std::vector<std::string>& candidates,
                                   std::string_view text) {
    const std::string wanted = fold(text);
    std::optional<std::size_t> best;
    int least = static_cast<int>(std::min<std::size_t>(wanted.size() / 3, 3)) + 2;
    for (std::size_t i = 0; i < candidates.size(); ++i) {
        const int distance = edit_distance(fold(candidates[i]), wanted);
        if (distance >= least) continue;
        least = distance;
        best = i;
    }
    return best;
}

std::size_t choose(std::string_view field, std::string_view what, std::string_view text,
                   const std::vector<std::string>& choices) {
    const std::string wanted = lower(trim(text));
    for (std::size_t i = 0; i < choices.size(); ++i)
        if (lower(choices[i]) == wanted) return i;
    fail_in(field, "{} is not {}; use {}", quote(text), what,
            listed(choices, "or", choices.size()));
}

}  // namespace topboard
