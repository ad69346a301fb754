#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

// Portable Bridge Notation as tags and tables, without their meaning.
namespace topboard::read {

struct PbnRow {
    int line = 0;
    std::vector<std::string> cells{};  // One for each column.
};

struct PbnTable {
    std::map<std::string, std::size_t, std::less<>> columns{};  // By name, in lower case.
    std::vector<PbnRow> rows{};

    [[nodiscard]] bool has(std::string_view column) const { return columns.contains(column); }
    // Of the first of these columns that the table has. "-" and "?" are empty.
    [[nodiscard]] std::string_view cell(const PbnRow& row,
                                        std::initializer_list<std::string_view> names) const;
};

// What PBN calls a game: here usually one board.
struct PbnGame {
    int line = 0;
    std::map<std::string, std::string, std::less<>> tags{};  // By name, in lower case.
    std::vector<PbnTable> score_tables{}, total_tables{};

    [[nodiscard]] std::string_view tag(std::string_view name) const;  // "-" and "?" are empty.
};

// Whether the text has tags that bridge's notation has and chess's does not.
bool is_pbn(std::string_view text);

// A tag, row or comment that stops short is an Error.
std::vector<PbnGame> parse_pbn(std::string_view text);

}  // namespace topboard::read
