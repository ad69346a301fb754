#pragma once

#include <string>
#include <string_view>

#include "core/text.hpp"
#include "read/grid/builder.hpp"

namespace topboard::read {

// Takes the next line, trimmed, with its tabs and no-break spaces as plain spaces.
inline std::string take_plain_line(std::string_view& text) {
    std::string line;
    for (std::string_view rest = take_line(text); !rest.empty();) {
        const char32_t c = take_character(rest);
        append_character(line, c == U'\t' || c == U'\u00a0' ? U' ' : c);
    }
    return std::string(trim(line));
}

}  // namespace topboard::read
