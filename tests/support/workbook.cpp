#include "support/workbook.hpp"

#include "core/format.hpp"
#include "core/text.hpp"

namespace topboard::test {
namespace {

std::string little_endian(std::uint64_t number, int bytes) {
    std::string text;
    for (int i = 0; i < bytes; ++i) text += static_cast<char>(number >> 8 * i);
    return text;
}

std::uint32_t crc32_of(std::string_view bytes) {
    std::uint32_t crc = ~0U;
    for (const char byte : bytes) {
        crc ^= static_cast<unsigned char>(byte);
        for (int bit = 0; bit < 8; ++bit) crc = crc >> 1 ^ (crc & 1) * 0xEDB88320;
    }
    return ~crc;
}

// One block in the fixed code of RFC 1951, 3.2.6.
std::string deflate(const ZipEntry& entry) {
    std::string packed;
    std::size_t used = 0;
    const auto put = [&](unsigned code, int bits) {
        for (; bits-- > 0; ++used) {
            if (used % 8 == 0) packed += '\0';
            packed.back() = static_cast<char>(packed.back() | (code >> bits & 1) << used % 8);
        }
    };
    put(0b110, 3);
    for (const char c : entry.content) {
        const unsigned byte = static_cast<unsigned char>(c);
        put(byte < 144 ? 0x30 + byte : 0x100 + byte, byte < 144 ? 8 : 9);
    }
    for (std::uint32_t i = 0; i < entry.padding; ++i) put(0xC5 << 5, 13);
    put(0, 7);
    return packed;
}

}  // namespace

std::string zip_of(const std::vector<ZipEntry>& entries) {
    std::string zip, directory;
    for (const ZipEntry& entry : entries) {
        const std::string packed = entry.deflated ? deflate(entry) : entry.content;
        const auto size = entry.claimed_size.value_or(entry.content.size() + 258 * entry.padding);
        const std::string header = little_endian(20, 4) + little_endian(entry.deflated ? 8 : 0, 6) +
                                   little_endian(crc32_of(entry.content), 4) +
                                   little_endian(packed.size(), 4) + little_endian(size, 4) +
                                   little_endian(entry.name.size(), 4);
        directory += "PK\1\2" + little_endian(20, 2) + header + std::string(10, '\0') +
                     little_endian(zip.size(), 4) + entry.name;
        zip += "PK\3\4" + header + entry.name + packed;
    }
    const std::string count = little_endian(entries.size(), 2);
    return zip + directory + "PK\5\6" + little_endian(0, 4) + count + count +
           little_endian(directory.size(), 4) + little_endian(zip.size(), 6);
}

std::vector<ZipEntry> Workbook::entries() const {
    const auto link = [](const std::string& id, std::string_view type) {
        return say(R"(<Relationship Id="{0}" Type="relationships/{1}" Target="{0}.xml"/>)", id,
                   type);
    };
    std::string list, links = link("strings", "sharedStrings") + link("styles", "styles");
    for (std::size_t i = 0; i < sheets.size(); ++i) {
        list += say(R"(<sheet name="{}" r:id="sheet{}"/>)",
                    i < names.size() ? names[i] : say("Sheet {}", i), i);
        links += link(say("sheet{}", i), "worksheet");
    }
    std::vector<ZipEntry> all{
        {"xl/workbook.xml",
         say("<workbook><workbookPr {}/><sheets>{}</sheets></workbook>", settings, list)},
        {"xl/_rels/workbook.xml.rels", "<Relationships>" + links + "</Relationships>", false},
        {"xl/strings.xml", "<sst>" + strings + "</sst>"},
        {"xl/styles.xml", "<styleSheet>" + styles + "</styleSheet>"}};
    for (std::size_t i = 0; i < sheets.size(); ++i)
        all.push_back({say("xl/sheet{}.xml", i),
                       "<worksheet><sheetData>" + sheets[i] + "</sheetData></worksheet>"});
    return all;
}

std::string sheet_of(const std::string& table, char separator) {
    std::string rows;
    for (const std::string_view line : split(table, '\n')) {
        rows += "<row>";
        for (const std::string_view cell : split(line, separator))
            rows += say(R"(<c t="inlineStr"><is><t>{}</t></is></c>)", cell);
        rows += "</row>";
    }
    return rows;
}

}  // namespace topboard::test
