#pragma once

#include <optional>
#include <string>
#include <string_view>

// The tags and text of HTML or XML, one at a time and with no tree, so that neither the size nor
// the depth of a file costs memory.
namespace topboard::read {

struct Token {
    enum class Kind {
        Text,   // With its entities still in it.
        Data,   // A CDATA section.
        Open,   // <a>
        Close,  // </a>
        Empty,  // <a/>
    };
    Kind kind = Kind::Text;
    std::string_view text{};  // A tag's name, without a namespace prefix.
    std::string_view attributes{};
    int line = 0;

    [[nodiscard]] bool opens(std::string_view name) const {
        return (kind == Kind::Open || kind == Kind::Empty) && text == name;
    }
    [[nodiscard]] bool closes(std::string_view name) const {
        return (kind == Kind::Close || kind == Kind::Empty) && text == name;
    }
    // As written, or empty. The name is matched ignoring case.
    [[nodiscard]] std::string_view attribute(std::string_view name) const;
};

class Markup {
public:
    // In HTML a "<" that is not before a letter is text.
    enum class Dialect { Html, Xml };
    Markup(std::string_view text, Dialect dialect) : rest_(text), dialect_(dialect) {}

    // Comments and declarations are passed over, and so is a last tag that has no end.
    std::optional<Token> next();
    // Passes over everything before the closing tag, as the content of a script must be.
    void skip_to_close(std::string_view name);

private:
    std::string_view take(std::size_t length);
    std::string_view take_through(std::string_view end);
    void skip_doctype();
    std::optional<Token> take_tag();

    std::string_view rest_;
    Dialect dialect_;
    int line_ = 1;
};

// Resolves numbered entities and the named ones of European text. Others stay as they are.
std::string unescape(std::string_view text);

std::string_view without_prefix(std::string_view name);  // "x:row" is "row".
bool same_ignoring_case(std::string_view a, std::string_view b);

}  // namespace topboard::read
