#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "topboard/answer.hpp"

// The command's only contact with the file system. A path of "-" is standard input or output.
namespace topboard::cli {

File read_file(const std::string& path);

void refuse_to_overwrite_input(const std::string& output, const std::vector<std::string>& inputs);

// An existing file is replaced whole or not at all. An empty path is standard output.
void write_file(const std::string& path, std::string_view bytes);

}  // namespace topboard::cli
