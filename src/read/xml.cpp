#include "read/xml.hpp"

#include <algorithm>
// The parser under Boost.PropertyTree. A property tree itself would not know its elements' lines.
#include <boost/property_tree/detail/rapidxml.hpp>

#include "core/error.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"
#include "read/markup.hpp"

namespace topboard::read {
namespace {

namespace rapidxml = boost::property_tree::detail::rapidxml;

// The parser recurses, and does not say which element was left open.
void check_xml_outline(std::string_view text) {
    std::vector<Token> open;
    std::size_t parts = 0;
    Markup markup(text, Markup::Dialect::Xml);
    while (const auto token = markup.next()) {
        if (token->kind == Token::Kind::Open) open.push_back(*token);
        if (open.size() > limits::nesting)
            fail_at(token->line,
                    "the XML is nested deeper than the limit of {} levels; check that this is a "
                    "results file",
                    limits::nesting);
        if (token->kind == Token::Kind::Close && !open.empty()) {
            if (token->text != open.back().text)
                fail_at(
                    token->line,
                    "the XML closes {} where {} from line {} is still open; export the file again",
                    quote(token->text), quote(open.back().text), open.back().line);
            open.pop_back();
        } else if (token->kind != Token::Kind::Text) {
            parts += 1 + std::count(token->attributes.begin(), token->attributes.end(), '=');
        }
        if (parts > limits::xml_parts)
            fail_at(token->line,
                    "the XML has more than the limit of {} elements and attributes; export one "
                    "event at a time",
                    limits::xml_parts);
    }
    if (!open.empty())
        fail_at(open.back().line,
                "the file ends before the element {} is closed, so it was cut off; export or copy "
                "it again",
                quote(open.back().text));
}

// The line of each place in a text, for places asked for in order.
class LineCounter {
public:
    explicit LineCounter(const char* start) : counted_(start) {}
    int at(const char* place) {
        line_ += static_cast<int>(std::count(counted_, place, '\n'));
        counted_ = place;
        return line_;
    }

private:
    const char* counted_;
    int line_ = 1;
};

std::string_view xml_name(const rapidxml::xml_base<>& node) {
    return without_prefix({node.name(), node.name_size()});
}

std::string_view xml_value(const rapidxml::xml_base<>& node) {
    return {node.value(), node.value_size()};
}

Element to_element(const rapidxml::xml_node<>& node, LineCounter& lines) {
    Element element{.name = std::string(xml_name(node)), .line = lines.at(node.name())};
    for (auto* each = node.first_attribute(); each; each = each->next_attribute())
        element.attributes.emplace_back(xml_name(*each), unescape(xml_value(*each)));
    for (auto* child = node.first_node(); child; child = child->next_sibling()) {
        if (child->type() == rapidxml::node_element)
            element.children.push_back(to_element(*child, lines));
        if (child->type() == rapidxml::node_data) element.text += unescape(xml_value(*child));
        if (child->type() == rapidxml::node_cdata) element.text += xml_value(*child);
    }
    return element;
}

}  // namespace

const Element* Element::child(std::string_view wanted) const {
    for (const Element& each : children)
        if (same_ignoring_case(each.name, wanted)) return &each;
    return nullptr;
}

std::vector<const Element*> Element::all(std::string_view wanted) const {
    std::vector<const Element*> found;
    for (const Element& each : children)
        if (same_ignoring_case(each.name, wanted)) found.push_back(&each);
    return found;
}

std::string_view Element::text_of(std::string_view child_name) const {
    const Element* found = child(child_name);
    return found ? trim(found->text) : std::string_view();
}

std::string_view Element::attribute(std::string_view wanted) const {
    for (const auto& [key, value] : attributes)
        if (same_ignoring_case(key, wanted)) return value;
    return {};
}

Element parse_xml(std::string_view text) {
    check_xml_outline(text);
    std::string buffer(text);
    LineCounter lines(buffer.data());
    rapidxml::xml_document<> document;
    try {
        document.parse<rapidxml::parse_non_destructive>(buffer.data());
    } catch (const rapidxml::parse_error& error) {
        fail_at(lines.at(error.where<char>()), "the XML is broken ({}); export the file again",
                error.what());
    }
    const rapidxml::xml_node<>* root = nullptr;
    for (auto* node = document.first_node(); node; node = node->next_sibling()) {
        if (node->type() != rapidxml::node_element) continue;
        if (root)
            fail_at(lines.at(node->name()),
                    "a second XML document begins here; keep each in a file of its own");
        root = node;
    }
    if (!root) fail("the XML holds no element, so it may have been cut off; export the file again");
    return to_element(*root, lines);
}

}  // namespace topboard::read
