#include "read/markup.hpp"

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <unordered_map>

#include "core/text.hpp"
#include "read/decode.hpp"

namespace topboard::read {
namespace {

constexpr std::string_view markup_spaces = " \t\r\n";

const std::unordered_map<std::string_view, char32_t>& named_entities() {
    // Names for consecutive characters, from the one given.
    constexpr std::pair<char32_t, std::string_view> runs[] = {
        {U'"', "quot"},
        {U'&', "amp apos lpar rpar ast plus comma"},
        {U'<', "lt equals gt"},
        {0xA0,
         "nbsp iexcl cent pound curren yen brvbar sect uml copy ordf laquo not shy reg macr deg "
         "plusmn sup2 sup3 acute micro para middot cedil sup1 ordm raquo frac14 frac12 frac34 "
         "iquest Agrave Aacute Acirc Atilde Auml Aring AElig Ccedil Egrave Eacute Ecirc Euml "
         "Igrave Iacute Icirc Iuml ETH Ntilde Ograve Oacute Ocirc Otilde Ouml times Oslash Ugrave "
         "Uacute Ucirc Uuml Yacute THORN szlig agrave aacute acirc atilde auml aring aelig ccedil "
         "egrave eacute ecirc euml igrave iacute icirc iuml eth ntilde ograve oacute ocirc otilde "
         "ouml divide oslash ugrave uacute ucirc uuml yacute thorn yuml Amacr amacr Abreve abreve "
         "Aogon aogon Cacute cacute Ccirc ccirc Cdot cdot Ccaron ccaron Dcaron dcaron Dstrok "
         "dstrok"},
        {U'½', "half"},
        {U'Ę', "Eogon eogon Ecaron ecaron Gcirc gcirc Gbreve gbreve"},
        {U'Ł', "Lstrok lstrok Nacute nacute Ncedil ncedil Ncaron ncaron"},
        {U'Ő',
         "Odblac odblac OElig oelig Racute racute Rcedil rcedil Rcaron rcaron Sacute sacute Scirc "
         "scirc Scedil scedil Scaron scaron Tcedil tcedil Tcaron tcaron"},
        {U'Ÿ', "Yuml Zacute zacute Zdot zdot Zcaron zcaron"},
        {0x2002, "ensp emsp"},
        {0x2009, "thinsp hairsp ZeroWidthSpace zwnj zwj lrm rlm hyphen"},
        {U'–', "ndash mdash"},
        {U'‘', "lsquo rsquo sbquo"},
        {U'“', "ldquo rdquo bdquo"},
        {U'†', "dagger Dagger bull"},
        {U'…', "hellip"},
        {U'⁄', "frasl"},
        {U'€', "euro"},
        {U'−', "minus"},
        {U'♠', "spades"},
        {U'♣', "clubs"},
        {U'♥', "hearts diams"},
    };
    static const auto table = [&] {
        std::unordered_map<std::string_view, char32_t> entities;
        for (auto [character, names] : runs)
            for (const std::string_view name : words(names)) entities.emplace(name, character++);
        return entities;
    }();
    return table;
}

std::optional<char32_t> entity_character(std::string_view name) {
    if (!take_prefix(name, "#")) {
        const auto found = named_entities().find(name);
        return found == named_entities().end() ? std::nullopt : std::optional(found->second);
    }
    const int base = take_prefix(name, "x") || take_prefix(name, "X") ? 16 : 10;
    std::uint32_t number = 0;
    const char* end = name.data() + name.size();
    if (std::from_chars(name.data(), end, number, base).ptr != end || number == 0)
        return std::nullopt;
    return number < 0x100 ? from_windows_1252(number) : number;
}

}  // namespace

std::string_view without_prefix(std::string_view name) { return name.substr(name.rfind(':') + 1); }

bool same_ignoring_case(std::string_view a, std::string_view b) {
    return std::equal(a.begin(), a.end(), b.begin(), b.end(),
                      [](char x, char y) { return x == y || (is_letter(x) && (x ^ y) == 0x20); });
}

std::string unescape(std::string_view text) {
    std::string result;
    for (;;) {
        const std::size_t at = text.find('&');
        result += text.substr(0, at);
        if (at == std::string_view::npos) return result;
        text.remove_prefix(at + 1);
        std::size_t length = text.starts_with('#') ? 1 : 0;
        while (length < text.size() && (is_letter(text[length]) || is_digit(text[length])))
            ++length;
        const std::string_view name = text.substr(0, length);
        const bool ended = text.substr(length).starts_with(';');
        // Old pages leave out the semicolon, but "Smith&clubs" is only text.
        const bool may_be_open = name.starts_with('#') || name == "nbsp" || name == "frac12";
        const auto character = ended || may_be_open ? entity_character(name) : std::nullopt;
        append_character(result, character.value_or(U'&'));
        if (character) text.remove_prefix(length + (ended ? 1 : 0));
    }
}

std::string_view Token::attribute(std::string_view name) const {
    std::string_view rest = attributes;
    for (std::size_t equals = 0; (equals = rest.find('=')) != std::string_view::npos;) {
        std::string_view key = trim(rest.substr(0, equals));
        key.remove_prefix(key.find_last_of(markup_spaces) + 1);
        rest = trim(rest.substr(equals + 1));
        const bool quoted = rest.starts_with('"') || rest.starts_with('\'');
        const std::string_view ends = quoted ? rest.substr(0, 1) : markup_spaces;
        rest.remove_prefix(quoted ? 1 : 0);
        const std::string_view value = rest.substr(0, rest.find_first_of(ends));
        if (same_ignoring_case(key, name)) return value;
        rest.remove_prefix(std::min(rest.size(), value.size() + 1));
    }
    return {};
}

std::string_view Markup::take(std::size_t length) {
    const std::string_view taken = rest_.substr(0, length);
    rest_.remove_prefix(taken.size());
    line_ += static_cast<int>(std::count(taken.begin(), taken.end(), '\n'));
    return taken;
}

std::string_view Markup::take_through(std::string_view end) {
    const std::string_view taken = take(rest_.find(end));
    take(end.size());
    return taken;
}

void Markup::skip_doctype() {
    std::size_t end = 0;
    for (int depth = 0; end < rest_.size() && (depth > 0 || rest_[end] != '>'); ++end) {
        if (rest_[end] == '[') ++depth;
        if (rest_[end] == ']' && depth > 0) --depth;
    }
    take(end + 1);
}

std::optional<Token> Markup::take_tag() {
    Token token{.kind = take_prefix(rest_, "/") ? Token::Kind::Close : Token::Kind::Open,
                .line = line_};
    std::size_t end = 0;
    while (end < rest_.size() && rest_[end] != '>' && rest_[end] != '/' &&
           markup_spaces.find(rest_[end]) == std::string_view::npos)
        ++end;
    token.text = without_prefix(take(end));
    // A ">" inside a quoted value does not end the tag.
    bool after_equals = false;
    for (end = 0; end < rest_.size() && rest_[end] != '>'; ++end) {
        const char c = rest_[end];
        if (after_equals && (c == '"' || c == '\''))
            end = std::min(rest_.find(c, end + 1), rest_.size());
        after_equals = c == '=' || (after_equals && is_space(c));
    }
    token.attributes = take(end);
    if (!take_prefix(rest_, ">")) return std::nullopt;
    if (token.kind == Token::Kind::Open && token.attributes.ends_with('/')) {
        token.kind = Token::Kind::Empty;
        token.attributes.remove_suffix(1);
    }
    return token;
}

std::optional<Token> Markup::next() {
    const bool xml = dialect_ == Dialect::Xml;
    while (!rest_.empty()) {
        const int line = line_;
        if (rest_.front() != '<') return Token{.text = take(rest_.find('<')), .line = line};
        if (take_prefix(rest_, "<!--"))
            take_through("-->");
        else if (take_prefix(rest_, "<![CDATA["))
            return Token{.kind = Token::Kind::Data, .text = take_through("]]>"), .line = line};
        else if (xml && rest_.starts_with("<!DOCTYPE") &&
                 rest_.substr(9, 1).find_first_of(markup_spaces) == 0)
            skip_doctype();
        else if (take_prefix(rest_, "<?"))
            take_through(xml ? "?>" : ">");
        else if (take_prefix(rest_, "<!"))
            take_through(">");
        else if (!xml && rest_.size() > 1 && !is_letter(rest_[1]) && rest_[1] != '/')
            return Token{.text = take(1), .line = line};
        else if (take_prefix(rest_, "<"))
            return take_tag();
    }
    return std::nullopt;
}

void Markup::skip_to_close(std::string_view name) {
    std::size_t at = rest_.find("</");
    while (at != std::string_view::npos &&
           !same_ignoring_case(rest_.substr(at + 2, name.size()), name))
        at = rest_.find("</", at + 2);
    take(at);
}

}  // namespace topboard::read
