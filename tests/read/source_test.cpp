#include "read/source.hpp"

#include "core/limits.hpp"
#include "grids.hpp"
#include "support/workbook.hpp"

namespace topboard::test {
namespace {

using namespace std::string_literals;
using testing::HasSubstr;

TEST(Source, SaysWhatToDoWithAFileThatItCannotRead) {
    const Case cases[] = {
        {"empty", "\xEF\xBB\xBF \r\n", "the file is empty"},
        {"huge", std::string(limits::file_bytes + 1, 'a'), "limit of 64 MiB"},
        {"pdf", "%PDF-1.7", "this is a PDF"},
        {"xls", "\xD0\xCF\x11\xE0\xA1\xB1", "save it as .xlsx or CSV"},
        {"png", "\x89PNG\r\n", "a picture"},
        {"jpeg", "\xFF\xD8\xFF\xE0", "a picture"},
        {"rtf", "{\\rtf1\\ansi", "rich text"},
        {"bws", "\0\1\0\0Standard Jet DB\0"s, "Bridgemate"},
        {"ods", zip_of({{"content.xml", "x"}}), "OpenDocument"},
        {"docx", zip_of({{"word/document.xml", "x"}}), "Word document"},
        {"zip", zip_of({{"open.trf", "x"}}), "unpack it"},
        {"half a zip", zip_of({{"open.trf", "x"}}).substr(0, 50), "cut off"},
        {"gzip", "\x1F\x8B\x08", "unpack it"},
        {"Excel's XML", "<?xml version='1.0'?><Workbook/>", "XML Spreadsheet 2003"},
        {"binary", "\x93\xFF\x89\x44\0\0\0\0\0\0\1\2\3"s, "Swiss-Manager"},
    };
    for (const Case& each : cases)
        EXPECT_THAT(error_of([&] {
                        read::Source({"file", each.input}, "");
                    }),
                    HasSubstr(each.expected))
            << each.kind;
}

TEST(Source, TellsTheContainerFromTheContent) {
    const std::string table = "<table><tr><td>a<td>½<td>c</table>";
    for (const std::string& bytes : {
             "a;½;c\n"s,
             table,
             "<html xmlns:x='urn:schemas-microsoft-com:office:excel'>" + table,
             "<?xml version='1.0'?><!DOCTYPE html><html>" + table,
             "<!-- saved --><meta charset=utf-8>" + table,
             "MIME-Version: 1.0\r\nContent-Transfer-Encoding: quoted-printable\r\n\r\n<table "
             "id=3Dt><t=\r\nd>a<td>=C2=BD<td>c</table>\r\n------Boundary\r\nbody {}"s,
             Workbook{{sheet_of("a,½,c")}}.bytes(),
         })
        EXPECT_EQ(drawn(read::Source({"results.xls", bytes}, "").grid()), "a|½|c\n") << bytes;
}

TEST(Source, TakesMarkupInACellForText) {
    EXPECT_EQ(drawn(read::Source({"", "<b>Open</b>\n1,<i>Ada</i>,Ben\n"}, "").grid()),
              "<b>Open</b>\n1|<i>Ada</i>|Ben\n");
    EXPECT_EQ(read::Source({"", "<!DOCTYPE USEBIO>\n<USEBIO></USEBIO>"}, "").xml_root(), "USEBIO");
}

}  // namespace
}  // namespace topboard::test
