#pragma once

#include <string_view>

#include "read/swiss/formats.hpp"
#include "topboard/answer.hpp"

// Bytes to an event or a session, told from the content. Every Error names the file, and the other
// game's file is refused with the command to use.
namespace topboard::read {

swiss::Event read_event(const File& file, std::string_view encoding = {},
                        const EventOptions& options = {});

}  // namespace topboard::read
