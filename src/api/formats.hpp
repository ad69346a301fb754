#pragma once

#include "core/names.hpp"
#include "topboard/answer.hpp"

namespace topboard::api {

inline std::vector<std::string> format_names() { return {"text", "csv", "json", "html"}; }

inline Format format_named(std::string_view name) {
    return static_cast<Format>(choose("format", "an output format", name, format_names()));
}

}  // namespace topboard::api
