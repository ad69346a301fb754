#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>

namespace topboard::read {

// A zip archive in memory. All that is taken out of one counts towards the limit on unzipped bytes.
class Zip {
public:
    explicit Zip(std::string_view bytes);

    // Names are matched ignoring case.
    [[nodiscard]] bool has(std::string_view name) const;
    std::string extract(std::string_view name);

private:
    struct Entry {
        std::uint64_t method = 0, checksum = 0, packed_size = 0, size = 0, offset = 0;
        bool encrypted = false;
    };

    std::string_view bytes_;
    std::map<std::string, Entry> entries_;
    std::uint64_t extracted_ = 0;
};

[[noreturn]] void fail_as_damaged_workbook();

}  // namespace topboard::read
