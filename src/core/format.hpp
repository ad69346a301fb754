#pragma once

#include <fmt/core.h>

#include <string>

namespace topboard {

std::string vsay(fmt::string_view pattern, fmt::format_args args);

// fmt::format, with fmt's implementation compiled once and not in every file.
template <typename... Args>
std::string say(fmt::format_string<Args...> pattern, Args&&... args) {
    return vsay(pattern, fmt::make_format_args(args...));
}

}  // namespace topboard
