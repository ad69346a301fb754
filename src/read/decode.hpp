#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/notes.hpp"

namespace topboard::read {

// The bytes as valid UTF-8 with "\n" line ends and no byte-order mark. With no `encoding` named it
// is told from the bytes; a guess that could be wrong adds to `notes`.
std::string decode(std::string_view bytes, std::string_view encoding, Notes& notes);

char32_t from_windows_1252(unsigned char byte);

}  // namespace topboard::read
