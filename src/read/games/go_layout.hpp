#pragma once

#include <string>
#include <vector>

#include "read/source.hpp"

// Finds the Go tables of a file, and tells their columns apart.
namespace topboard::read {

constexpr std::string_view country_headings = "co cc country nat";

struct GoRow {
    int line = 0;
    std::vector<std::string> numbers{};  // The place, or a number and then the place. May be blank.
    std::string name{}, grade{};
    std::vector<std::pair<std::string, std::string>> details{};  // A heading and a text each.
    std::vector<std::string> rounds{}, figures{};                // As many in every row.
};

struct GoTable {
    std::vector<Row> above{};  // Comments, titles and headings, since the table before it.
    int heading_line = 0;
    std::vector<GoRow> rows{};
    std::vector<std::string> figure_headings{};  // Empty for a column that has none.
};

// The tables with cells such as 12+, of which some may be those of chess.
std::vector<GoTable> find_go_tables(Source& source);

}  // namespace topboard::read
