#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "swiss/event.hpp"

// The players' details as columns, the rating among them.
namespace topboard::swiss {

std::vector<std::string> detail_names(const Event& event);           // Those that any player has.
std::string detail_of(const Player& player, std::string_view name);  // Empty if it is missing.
std::string detail_label(std::string_view name);  // "Year of birth" for "birth_year".

// The standard names that a heading can stand for, such as "federation" for "Fed".
using Synonyms = std::function<std::vector<std::string>(std::string_view heading)>;

// The detail that the user means; else an Error in `field` that lists them.
std::string find_detail(const Event& event, std::string_view written, const Synonyms& synonyms,
                        std::string_view field);

}  // namespace topboard::swiss
