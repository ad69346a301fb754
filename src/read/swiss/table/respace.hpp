#pragma once

#include <string_view>
#include <vector>

#include "read/grid/grid.hpp"

namespace topboard::read {

// Cuts a table that has only spaces between its columns by what the words are, and not by where
// they stand. That still works when copying has collapsed the spaces, or a long name has moved its
// row.
std::vector<Row> rows_from_words(std::string_view text);

}  // namespace topboard::read
