#include "read/swiss/lines.hpp"

namespace topboard::read {

std::string line_of(const Row& row) {
    std::string line;
    bool in_brackets = false;
    for (const std::string& cell : row.cells) {
        if (cell.empty()) continue;
        // A comma in a legend's brackets may have been taken for a separator.
        line.append(line.empty() ? "" : in_brackets ? ", " : " ").append(cell);
        const std::size_t bracket = cell.find_last_of("()");
        if (bracket != std::string::npos) in_brackets = cell[bracket] == '(';
    }
    return line;
}

std::string lines_of(const Grid& grid) {
    std::string text;
    int line = 1;
    for (const Row& row : grid.rows) {
        for (; line < row.line; ++line) text += '\n';
        text.append(line_of(row)).append("\n");
        ++line;
    }
    return text;
}

}  // namespace topboard::read
