#include "read/grid/zip.hpp"

#include <algorithm>
#include <boost/beast/zlib/inflate_stream.hpp>
#include <boost/crc.hpp>

#include "core/error.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"

// The offsets are those of PKWARE's APPNOTE, 4.3.7, 4.3.12, 4.3.14 to 4.3.16 and 4.5.3.
namespace topboard::read {
namespace {

constexpr std::uint64_t in_zip64_record = 0xFFFF'FFFF;
constexpr std::uint64_t stored = 0, deflated = 8;

std::string_view zip_slice(std::string_view bytes, std::uint64_t at, std::uint64_t length) {
    if (at > bytes.size() || length > bytes.size() - at) fail_as_damaged_workbook();
    return bytes.substr(at, length);
}

std::uint64_t zip_number(std::string_view bytes, std::uint64_t at, std::uint64_t length) {
    const std::string_view digits = zip_slice(bytes, at, length);
    std::uint64_t number = 0;
    for (std::size_t left = digits.size(); left > 0; --left)
        number = number << 8 | static_cast<unsigned char>(digits[left - 1]);
    return number;
}

std::string_view zip64_fields(std::string_view extra) {
    for (std::uint64_t at = 0; at + 4 <= extra.size(); at += 4 + zip_number(extra, at + 2, 2))
        if (zip_number(extra, at, 2) == 1) return extra.substr(at + 4);
    return {};
}

std::string inflate(std::string_view packed, std::size_t size) {
    namespace zlib = boost::beast::zlib;
    // No deflated stream shrinks more than this, so a larger size is false and gets no memory.
    if (size / 1032 > packed.size()) fail_as_damaged_workbook();
    std::string text(size + 1, '\0');
    zlib::z_params stream;
    stream.next_in = packed.data();
    stream.avail_in = packed.size();
    stream.next_out = text.data();
    stream.avail_out = text.size();
    // The size and the checksum tell whether it worked.
    boost::beast::error_code ignored;
    zlib::inflate_stream().write(stream, zlib::Flush::sync, ignored);
    text.resize(stream.total_out);
    return text;
}

}  // namespace

void fail_as_damaged_workbook() {
    fail("the workbook or zip file is damaged or cut off; download or save it again");
}

Zip::Zip(std::string_view bytes) : bytes_(bytes) {
    const std::size_t end = bytes.rfind("PK\5\6");
    if (end == std::string_view::npos) fail_as_damaged_workbook();
    std::uint64_t at = zip_number(bytes, end + 16, 4);
    if (at == in_zip64_record && end >= 20) {
        const std::string_view record = zip_slice(bytes, zip_number(bytes, end - 12, 8), 56);
        at = zip_number(record, 48, 8);
    }
    while (zip_slice(bytes, at, 4) == "PK\1\2") {
        const std::string_view header = zip_slice(bytes, at, 46);
        const std::string_view name = zip_slice(bytes, at + 46, zip_number(header, 28, 2));
        const std::string_view extra =
            zip_slice(bytes, at + 46 + name.size(), zip_number(header, 30, 2));
        Entry entry{.method = zip_number(header, 10, 2),
                    .checksum = zip_number(header, 16, 4),
                    .packed_size = zip_number(header, 20, 4),
                    .size = zip_number(header, 24, 4),
                    .offset = zip_number(header, 42, 4),
                    .encrypted = (zip_number(header, 8, 2) & 1) != 0};
        std::uint64_t wide_fields = 0;
        for (std::uint64_t* field : {&entry.size, &entry.packed_size, &entry.offset})
            if (*field == in_zip64_record)
                *field = zip_number(zip64_fields(extra), 8 * wide_fields++, 8);
        std::string key = lower(name);
        std::replace(key.begin(), key.end(), '\\', '/');
        entries_.emplace(std::move(key), entry);
        at += 46 + name.size() + extra.size() + zip_number(header, 32, 2);
    }
}

bool Zip::has(std::string_view name) const { return entries_.contains(lower(name)); }

std::string Zip::extract(std::string_view name) {
    const auto found = entries_.find(lower(name));
    if (found == entries_.end()) fail_as_damaged_workbook();
    const Entry& entry = found->second;
    if (entry.encrypted) fail("the workbook has a password; save it again without one");
    // The packed size counts too, or empty blocks could be read over and over at no cost.
    const std::uint64_t cost = std::max(entry.size, entry.packed_size);
    if (cost > limits::unzipped_bytes - extracted_)
        fail(
            "the workbook unzips to more than the limit of {} MiB; save the results sheet alone, "
            "or as CSV",
            limits::unzipped_bytes >> 20);
    extracted_ += cost;

    const std::string_view header = zip_slice(bytes_, entry.offset, 30);
    const std::uint64_t start =
        entry.offset + 30 + zip_number(header, 26, 2) + zip_number(header, 28, 2);
    const std::string_view packed = zip_slice(bytes_, start, entry.packed_size);
    if (entry.method != stored && entry.method != deflated) fail_as_damaged_workbook();
    // Beast looks a few bytes past the last code, and an archive always has more after an entry.
    std::string text = entry.method == stored
                           ? std::string(packed)
                           : inflate(bytes_.substr(start, packed.size() + 4), entry.size);
    boost::crc_32_type checksum;
    checksum.process_bytes(text.data(), text.size());
    if (text.size() != entry.size || checksum.checksum() != entry.checksum)
        fail_as_damaged_workbook();
    return text;
}

}  // namespace topboard::read
