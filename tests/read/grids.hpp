#pragma once

#include <string>

#include "core/text.hpp"
#include "read/grid/grid.hpp"
#include "support/files.hpp"

namespace topboard::test {

// A line for each row, with "|" between its cells.
inline std::string drawn(const read::Grid& grid) {
    std::string text;
    for (const read::Row& row : grid.rows) text += join(row.cells, "|") + "\n";
    return text;
}

struct Case {
    std::string kind, input, expected;
};

}  // namespace topboard::test
