#define FMT_HEADER_ONLY
#include "core/format.hpp"

#include <fmt/format.h>

namespace topboard {

std::string vsay(fmt::string_view pattern, fmt::format_args args) {
    return fmt::vformat(pattern, args);
}

}  // namespace topboard
