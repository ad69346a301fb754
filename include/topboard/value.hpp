#pragma once

#include <concepts>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace topboard {

enum class ValueType { Null, Boolean, Number, Text, List, Object };

class Value;
struct Member;
using List = std::vector<Value>;
using Object = std::vector<Member>;

// A node of an answer, in the shape and with the keys of its JSON.
// Asking for the wrong type, or for a key or index that is not there, throws std::logic_error.
class Value {
public:
    using Type = ValueType;

    // A number, kept as the decimal digits that were rounded from its exact value.
    struct Digits {
        std::string text;
    };

    Value();
    Value(std::nullptr_t);
    Value(bool flag);
    Value(Digits digits);
    Value(std::string text);
    Value(std::string_view text);
    Value(const char* text);
    Value(List items);
    Value(Object members);
    template <std::integral T>
    Value(T whole) : Value(Digits{std::to_string(whole)}) {}
    template <std::floating_point T>
    Value(T) = delete;
    template <typename T>
    Value(const std::optional<T>& maybe) : Value(maybe ? Value(*maybe) : Value()) {}

    Value(const Value& other);
    Value(Value&& other) noexcept;
    Value& operator=(const Value& other);
    Value& operator=(Value&& other) noexcept;
    ~Value();

    [[nodiscard]] Type type() const;
    [[nodiscard]] bool is_null() const { return type() == Type::Null; }
    [[nodiscard]] bool boolean() const;
    [[nodiscard]] double number() const;
    [[nodiscard]] const std::string& text() const;  // Of a text, or the digits of a number.
    [[nodiscard]] const List& items() const;
    [[nodiscard]] const Object& members() const;
    [[nodiscard]] bool contains(std::string_view key) const;
    [[nodiscard]] const Value& operator[](std::string_view key) const;
    [[nodiscard]] const Value& operator[](std::size_t index) const;

private:
    template <typename T>
    const T& as(const char* wanted) const;

    std::variant<std::monostate, bool, Digits, std::string, List, Object> content_;
};

struct Member {
    std::string key;
    Value value;
};

}  // namespace topboard
