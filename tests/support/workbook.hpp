#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

// Zip archives and xlsx workbooks, made to order.
namespace topboard::test {

struct ZipEntry {
    std::string name{};
    std::string content{};
    bool deflated = true;
    std::uint32_t padding = 0;  // Times 258: copies of the last byte, left out of the checksum.
    std::optional<std::uint32_t> claimed_size{};
};

std::string zip_of(const std::vector<ZipEntry>& entries);

struct Workbook {
    std::vector<std::string> sheets{};  // Each is the XML inside <sheetData>.
    std::string strings{};              // Inside <sst>.
    std::string styles{};               // Inside <styleSheet>.
    std::string settings{};             // The attributes of <workbookPr>.
    std::vector<std::string> names{};   // Of the first sheets.

    [[nodiscard]] std::vector<ZipEntry> entries() const;  // The sheets come last.
    [[nodiscard]] std::string bytes() const { return zip_of(entries()); }
};

// Lines of cells parted by `separator`, as rows of text cells.
std::string sheet_of(const std::string& table, char separator = ',');

}  // namespace topboard::test
