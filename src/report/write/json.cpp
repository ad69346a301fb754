// Written here and not by nlohmann::json, which holds numbers as doubles and can print one that was
// rounded to six decimals with seventeen.
#include <algorithm>

#include "core/format.hpp"
#include "core/text.hpp"
#include "report/write/writers.hpp"

namespace topboard::report {
namespace {

bool is_container(const Value& value) {
    return value.type() == Value::Type::List || value.type() == Value::Type::Object;
}

class JsonWriter {
public:
    explicit JsonWriter(bool indented) : indented_(indented) {}

    void value(const Value& value) {
        switch (value.type()) {
            case Value::Type::Null: out_ += "null"; break;
            case Value::Type::Boolean: out_ += value.boolean() ? "true" : "false"; break;
            case Value::Type::Number: out_ += value.text(); break;
            case Value::Type::Text: text(value.text()); break;
            case Value::Type::List: list(value.items()); break;
            case Value::Type::Object: object(value.members()); break;
        }
    }

    std::string finish() { return std::move(out_ += '\n'); }

private:
    void text(std::string_view text) {
        out_ += '"';
        while (!text.empty()) {
            const char32_t c = take_character(text);
            if (c == '"' || c == '\\') out_ += '\\';
            if (c < 0x20 || (c >= 0x7F && c < 0xA0))
                out_ += say("\\u{:04x}", static_cast<unsigned>(c));
            else
                append_character(out_, c);
        }
        out_ += '"';
    }

    template <typename Items, typename Write>
    void sequence(std::string_view brackets, const Items& items, bool own_lines, Write write) {
        own_lines = own_lines && indented_ && !items.empty();
        out_ += brackets.front();
        ++depth_;
        for (const auto& item : items) {
            if (&item != items.data()) out_ += own_lines || !indented_ ? "," : ", ";
            if (own_lines) new_line();
            write(item);
        }
        --depth_;
        if (own_lines) new_line();
        out_ += brackets.back();
    }

    void list(const List& items) {
        const bool own_lines = std::any_of(items.begin(), items.end(), is_container);
        sequence("[]", items, own_lines, [&](const Value& item) { value(item); });
    }

    // The rows of a list stay on one line each, which suits grep as well as the eye.
    void object(const Object& members) {
        sequence("{}", members, depth_ < 2, [&](const Member& member) {
            text(member.key);
            out_ += indented_ ? ": " : ":";
            value(member.value);
        });
    }

    void new_line() { out_.append(1, '\n').append(2 * depth_, ' '); }

    bool indented_;
    std::size_t depth_ = 0;
    std::string out_;
};

}  // namespace

std::string write_json(const Value& value, bool indented) {
    JsonWriter writer(indented);
    writer.value(value);
    return writer.finish();
}

}  // namespace topboard::report
