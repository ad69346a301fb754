#include "report/report.hpp"

#include "core/numbers.hpp"

namespace topboard::report {

Cell figure(const Fraction& value, std::string text, Mark mark) {
    Cell cell(std::move(text), mark);
    cell.digits = decimal(value);
    return cell;
}

Cell figure(std::int64_t whole, Mark mark) { return figure(whole, std::to_string(whole), mark); }

Value number(const Fraction& value) { return Value::Digits{decimal(value)}; }

Value number(const std::optional<Fraction>& value) { return value ? number(*value) : Value(); }

Value text_or_null(std::string_view text) { return text.empty() ? Value() : Value(text); }

Value texts(const std::vector<std::string>& items) { return List(items.begin(), items.end()); }

Value setting_value(const Setting& setting) {
    if (setting.key.empty()) return {};
    return Object{{"key", setting.key}, {"value", setting.value}};
}

Value error_value(const Error& error) {
    const Diagnostic& parts = error.diagnostic();
    return Object{{"message", error.message()},
                  {"file", parts.place.file},
                  {"line", parts.place.line},
                  {"field", parts.place.field},
                  {"code", parts.code},
                  {"cause", parts.message},
                  {"remedy", parts.remedy},
                  {"arguments", texts(parts.arguments)},
                  {"setting", setting_value(parts.setting)}};
}

}  // namespace topboard::report
