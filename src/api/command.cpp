#include "api/command.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"

namespace topboard::api {

void Option::set(std::string_view text) const {
    if (auto* const* list = std::get_if<std::vector<std::string>*>(&field)) {
        (*list)->emplace_back(text);
    } else if (trim(text).empty()) {
        return;
    } else if (auto* const* words = std::get_if<std::string*>(&field)) {
        **words = trim(text);
    } else if (auto* const* on = std::get_if<bool*>(&field)) {
        if (text != "true" && text != "false") fail_in(key, "{} is not true or false", quote(text));
        **on = text == "true";
    } else {
        const auto whole = parse_integer(text);
        if (!whole && is_digits(trim(text)))
            fail_in(key, "{} is far over the limit; give a smaller number", quote(text));
        if (!whole) fail_in(key, "{} is not a whole number; give one in digits", quote(text));
        *std::get<std::optional<int>*>(field) = whole;
    }
}

std::string Option::flag() const {
    if (position != Position::Flag) return value_name;
    std::string name = "--" + key;
    std::replace(name.begin(), name.end(), '_', '-');
    return name;
}

std::vector<Command> commands() {
    std::vector<Command> all{either_game_command()};
    for (const Command& command : swiss_commands()) all.push_back(command);
    for (const Command& command : bridge_commands()) all.push_back(command);
    return all;
}

}  // namespace topboard::api
