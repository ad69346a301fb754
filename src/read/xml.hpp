#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace topboard::read {

struct Element {
    std::string name;  // Without a namespace prefix.
    std::string text;  // Its own, with entities resolved, and not trimmed.
    int line = 0;
    std::vector<std::pair<std::string, std::string>> attributes;
    std::vector<Element> children;

    // Names are matched ignoring case. What is not there is null, or empty.
    [[nodiscard]] const Element* child(std::string_view wanted) const;
    [[nodiscard]] std::vector<const Element*> all(std::string_view wanted) const;  // Children.
    [[nodiscard]] std::string_view text_of(std::string_view child_name) const;     // Trimmed.
    [[nodiscard]] std::string_view attribute(std::string_view wanted) const;
};

// The root element of decoded text. Broken, unclosed or too deeply nested XML is an Error.
Element parse_xml(std::string_view text);

}  // namespace topboard::read
