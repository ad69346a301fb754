#pragma once

#include <string>

// What is installed beside the command, drawn from the table of commands as --help is.
namespace topboard::cli {

std::string manual_page();      // In roff, for man.
std::string bash_completion();  // A script to source.

}  // namespace topboard::cli
