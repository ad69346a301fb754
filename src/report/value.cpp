#include "topboard/value.hpp"

#include <algorithm>
#include <stdexcept>

#include "core/format.hpp"

namespace topboard {

Value::Value() = default;
Value::Value(std::nullptr_t) {}
Value::Value(bool flag) : content_(flag) {}
Value::Value(Digits digits) : content_(std::move(digits)) {}
Value::Value(std::string text) : content_(std::move(text)) {}
Value::Value(std::string_view text) : content_(std::string(text)) {}
Value::Value(const char* text) : content_(std::string(text)) {}
Value::Value(List items) : content_(std::move(items)) {}
Value::Value(Object members) : content_(std::move(members)) {}
Value::Value(const Value& other) = default;
Value::Value(Value&& other) noexcept = default;
Value& Value::operator=(const Value& other) = default;
Value& Value::operator=(Value&& other) noexcept = default;
Value::~Value() = default;

template <typename T>
const T& Value::as(const char* wanted) const {
    if (const T* content = std::get_if<T>(&content_)) return *content;
    throw std::logic_error(say("this value is not {}", wanted));
}

Value::Type Value::type() const { return static_cast<Type>(content_.index()); }
bool Value::boolean() const { return as<bool>("true or false"); }
const List& Value::items() const { return as<List>("a list"); }
const Object& Value::members() const { return as<Object>("an object"); }

double Value::number() const {
    // Not std::stod, which follows the locale of the program that links the library.
    std::string_view digits = as<Digits>("a number").text;
    const double sign = digits.starts_with('-') ? -1 : 1;
    double value = 0, scale = 1;
    bool after_point = false;
    for (const char c : digits.substr(sign < 0 ? 1 : 0)) {
        if (after_point) scale *= 10;
        if (c == '.') after_point = true;
        if (c != '.') value = value * 10 + (c - '0');
    }
    return sign * value / scale;
}

const std::string& Value::text() const {
    return type() == Type::Number ? as<Digits>("a number").text : as<std::string>("text");
}

bool Value::contains(std::string_view key) const {
    return std::any_of(members().begin(), members().end(),
                       [&](const Member& member) { return member.key == key; });
}

const Value& Value::operator[](std::string_view key) const {
    for (const Member& member : members())
        if (member.key == key) return member.value;
    throw std::out_of_range(say("this value has no key \"{}\"", key));
}

const Value& Value::operator[](std::size_t index) const { return items().at(index); }

}  // namespace topboard
