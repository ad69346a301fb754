#pragma once

#include <string_view>

#include "topboard/value.hpp"

namespace topboard::read {

// Numbers keep the digits that were written. Broken or too deeply nested JSON is an Error.
Value parse_json(std::string_view text);

}  // namespace topboard::read
