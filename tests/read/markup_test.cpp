#include "grids.hpp"
#include "read/xml.hpp"

namespace topboard::test {
namespace {

using testing::HasSubstr;

std::string times(int count, const std::string& text) { return join(std::vector(count, text), ""); }

TEST(Html, ReadsTablesAsABrowserShowsThem) {
    const Case cases[] = {
        {"closed tags", "<table><tr><th>a</th><th></th><th><b>c</b>d</th></tr></table>", "a||cd\n"},
        {"unclosed tags", "<TABLE><TR><TD>a<TD>b<TR><TD>c<TD nowrap>d", "a|b\nc|d\n"},
        {"a fragment", "<tr><td>a</td><td>b</td></tr>", "a|b\n"},
        {"entities", "<td>&nbsp;3w&frac12;<td>&#189;&#xBD;&#150;<td>&Scaron;&uuml;&amp;lt; R&D <3",
         "3w½|½½–|Šü&lt; R&D <3\n"},
        {"breaks", "<td>Ada<br>Arden<td>a\n  b", "Ada Arden|a b\n"},
        {"spans", "<tr><td rowspan=2>a<td colspan='2'>b<td>c<tr><td>d<td>e<tr><td>f<td>g",
         "a|b||c\n|d|e\nf|g\n"},
        {"a huge span", "<tr><td colspan=999999999 rowspan=999999999>title", "title\n"},
        {"what is not shown",
         "<title>t</title><style>td{}</style><script>if(a<b)'<td>x'</SCRIPT><!-- <td>y -->"
         "<td title='a>b'>z<select><option>o</select>",
         "z\n"},
        {"suits", "<td>4<img src=s.gif alt=S><img alt=flag><td>3&hearts;", "4S|3♥\n"},
        {"titles and legends",
         "<h2>Open</h2><table><caption>A</caption><tr><td>a<td>b</table>x<br>y",
         "Open\nA\na|b\nx\ny\n"},
        {"a legend in a cell", "<table><tr><td>a<td>b<tr><td colspan=2>x<br>y</table>",
         "a|b\nx\ny\n"},
        {"a table for layout",
         "<table><tr><td>menu<td><h2>Open</h2><table><tr><td>a<td>b<tr><td>c<td>d</table>x<td>y"
         "</table>",
         "menu\nOpen\na|b\nc|d\nx\ny\n"},
        {"a table in a cell", "<table><tr><td>1<td><table><tr><td>GM<td>Ada</table><td>2</table>",
         "1|GM Ada|2\n"},
        {"a pop-up table in a row",
         "<table><tr><td>Pl<td>Nom<td>R 1<td>Pts<tr><td>1<td><b>Ada</b><div><table><tr><td>x<td>y"
         "<td>z<tr><td>w</table></div><td>+ 2B<td>1</table>legend",
         "Pl|Nom|R 1|Pts\n1|Ada|+ 2B|1\nlegend\nx|y|z\nw\n"},
        {"preformatted text",
         "<pre>No  Name       R1\n1   <b>Ada Arden</b>  W2\n2   Ben        L1</pre>",
         "No|Name|R1\n1|Ada Arden|W2\n2|Ben|L1\n"},
    };
    for (const Case& each : cases)
        EXPECT_EQ(drawn(read::html_grid(each.input)), each.expected) << each.kind;
}

TEST(Html, KnowsItsLinesPartsAndEnd) {
    const read::Grid grid = read::html_grid(
        "<h1>\nOpen</h1>\n<table><tr><td>a\n<tr><td>b</table>\n<table><td>c</table>d");
    std::vector<std::pair<int, int>> places;
    for (const read::Row& row : grid.rows) places.emplace_back(row.line, row.part);
    EXPECT_EQ(places, (std::vector<std::pair<int, int>>{{2, 0}, {3, 1}, {4, 1}, {5, 2}, {5, 3}}));
    EXPECT_FALSE(grid.ends_abruptly);
    EXPECT_TRUE(read::html_grid("<table><tr><td>a</td></tr></tab").ends_abruptly);
}

TEST(Html, BoundsTheNestingOfTables) {
    EXPECT_EQ(drawn(read::html_grid(times(64, "<table><td>") + times(999, "<font>") + "a")), "a\n");
    EXPECT_THAT(error_of([] { read::html_grid(times(65, "<table><td>")); }),
                HasSubstr("limit of 64"));
}

TEST(Xml, GivesElementsWithTheirLines) {
    const read::Element root = read::parse_xml(R"(<?xml version="1.0"?>
<!DOCTYPE EVENT SYSTEM "event.dtd" [<!ENTITY unused "<b>">]>
<x:EVENT Type='a &amp; b>'><!-- <PAIR> -->
  <PAIR><NAME> Zo&#235; <![CDATA[<&>]]></NAME></PAIR>
  <pair/>
</x:EVENT>)");
    EXPECT_EQ(root.name, "EVENT");
    EXPECT_EQ(root.attribute("type"), "a & b>");
    ASSERT_EQ(root.all("Pair").size(), 2);
    EXPECT_EQ(root.child("pair")->text_of("name"), "Zoë <&>");
    EXPECT_EQ(root.all("Pair")[1]->line, 5);
    EXPECT_EQ(root.child("board"), nullptr);
}

TEST(Xml, RefusesWhatIsBroken) {
    const Case cases[] = {
        {"cut off", "<a>\n<b>1</b", "line 2: the file ends before the element \"b\" is closed"},
        {"crossed", "<a>\n<b>\n</a>", "line 3: the XML closes \"a\" where \"b\" from line 2"},
        {"unquoted", "<a>\n<b c=1/></a>", "line 2: the XML is broken"},
        {"twice", "<a/>\n<a/>", "line 2: a second XML document"},
        {"nothing", "<?xml version='1.0'?>", "holds no element"},
        {"deep", times(65, "<a>") + times(65, "</a>"), "limit of 64"},
    };
    for (const Case& each : cases)
        EXPECT_THAT(error_of([&] { read::parse_xml(each.input); }), HasSubstr(each.expected))
            << each.kind;
    EXPECT_EQ(read::parse_xml(times(64, "<a>") + times(64, "</a>")).name, "a");
}

}  // namespace
}  // namespace topboard::test
