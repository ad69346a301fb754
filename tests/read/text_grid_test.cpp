#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "grids.hpp"

namespace topboard::test {
namespace {

using testing::HasSubstr;

TEST(TextGrid, FindsTheSeparator) {
    const std::string games = "Round|White|Black|Result\n1|Ada|Ben|1-0\n";
    const Case cases[] = {
        {"commas", "Round,White,Black,Result\n1,Ada,Ben,1-0\n", games},
        {"and spaces", "Round, White, Black, Result\n1, Ada,   Ben, 1-0\n", games},
        {"and tabs", "Round,\tWhite,\tBlack,\tResult\n1,\tAda,\tBen,\t1-0\n", games},
        {"semicolons", "Round;White;Black;Result;;\n\n;;;\n1;Ada;Ben;1-0", games},
        {"tabs", "Round\tWhite\tBlack\tResult\n1\u00A0\t\u200EAda\tBen\t1-0\n", games},
        {"full-width forms", "Round,White,Black,Result\n１,Ａda,Ben,１－０\n", games},
        {"tabs to line up", "Round\tWhite\tBlack\tResult\n1\tAda\t\tBen\t\t1-0\n", games},
        {"a sep= line", "sep=^\nRound^White^Black^Result\n1^Ada^Ben^1-0\n", games},
        {"Markdown",
         "| Round | White | Black | Result |\n|--:|:-|-|-|\n| 1 | **Ada** | Ben | 1-0 |\n", games},
        {"boxes", "┌──┬──┐\n│Round│White│Black│Result│\n│1│Ada│Ben│1-0│\n└──┴──┘\n", games},
        {"a title with commas", "Open, Leeds, May, 2026\nRound;White;Black;Result\n1;Ada;Ben;1-0\n",
         "Open, Leeds, May, 2026\n" + games},
        {"a footer with semicolons", "Round,White,Black,Result\n1,Ada,Ben,1-0\nsee a; b; c\n",
         games + "see a; b; c\n"},
        {"decimal commas", "1;Arden, Ada;2,5;3,5\n2;Birch, Ben;1,5;4,5\n",
         "1|Arden, Ada|2,5|3,5\n2|Birch, Ben|1,5|4,5\n"},
        {"semicolons in a cell", "Board,NS,EW,Score\n1,7,8,60% 420; 40% -50\n",
         "Board|NS|EW|Score\n1|7|8|60% 420; 40% -50\n"},
        {"blank cells between tabs", "1\t1\t2\t420\t\n1\t3\t4\t\t50\n", "1|1|2|420\n1|3|4||50\n"},
        {"bars round wide cells",
         "-----\n 1 | ADA ARDEN |2.5 |W  12|H    |\n MI | 1001 |  |W    |  |\n",
         "1|ADA ARDEN|2.5|W 12|H\nMI|1001||W\n"},
    };
    for (const Case& each : cases)
        EXPECT_EQ(drawn(read::text_grid(each.input)), each.expected) << each.kind;
}

TEST(TextGrid, UndoesQuoting) {
    const Case cases[] = {
        {"a separator", "1,\"Arden, Ada\" , \"Ben\"", "1|Arden, Ada|Ben\n"},
        {"quotes", R"(1,"Ada ""Ace"" Arden","")", "1|Ada \"Ace\" Arden\n"},
        {"a line end", "1,\"Ada\nArden\",2", "1|Ada Arden|2\n"},
        {"quotes that are text", R"(1,"Ace" Arden,5'10")", "1|\"Ace\" Arden|5'10\"\n"},
        {"ditto marks", "\",1,2\n\",3,4\n", "\"|1|2\n\"|3|4\n"},
        {"guarded text", R"(="1-0","=""0-1""",'=B7,'W4,'t Hart)", "1-0|0-1|=B7|W4|'t Hart\n"},
    };
    for (const Case& each : cases)
        EXPECT_EQ(drawn(read::separated_grid(each.input, ',')), each.expected) << each.kind;
    EXPECT_THAT(error_of([] { read::separated_grid("a,b\n1,\"Ada\n2,Ben\n", ','); }),
                HasSubstr("line 2: a quotation mark"));
}

TEST(TextGrid, KnowsItsLinesAndItsEnd) {
    const read::Grid grid = read::text_grid("a,b,c\n\n1,\"x\ny\",3\n4,5,6");
    ASSERT_EQ(grid.rows.size(), 3);
    EXPECT_EQ(grid.rows[1].line, 3);
    EXPECT_EQ(grid.rows[2].line, 5);
    EXPECT_TRUE(grid.ends_abruptly);
    EXPECT_FALSE(read::text_grid("a,b,c\n").ends_abruptly);
}

TEST(TextGrid, FindsColumnsAlignedWithSpaces) {
    const Case cases[] = {
        {"titles, a bar, blank cells and narrow gutters", R"(
Spring Open, Leeds, 2026
  N NAME              Rtg   T  Pts |   1     2
-----------------------------------------------
  1 Arden, Ada       2201  FM  1.5 | +W3   =B2
  2 Birch, Ben       2150      1.5 | +PAB  =W1
 10 Müller-Lüd, Zoë     0 WFM  0.0 | -B1    --

 12 players took part
)",
         "Spring Open, Leeds, 2026\nN|NAME|Rtg|T|Pts|1|2\n1|Arden, Ada|2201|FM|1.5|+W3|=B2\n"
         "2|Birch, Ben|2150||1.5|+PAB|=W1\n10|Müller-Lüd, Zoë|0|WFM|0.0|-B1|--\n"
         "12 players took part\n"},
        {"names whose spaces line up, and spaces in headings and cells", R"(
#  Name       Rd 1  Rd 2  Tot
1  Ada Arden  W  2  H---  1,5
2  Ben Birch  L  1        0
)",
         "#|Name|Rd 1|Rd 2|Tot\n1|Ada Arden|W 2|H---|1,5\n2|Ben Birch|L 1||0\n"},
        {"a column with no heading", R"(
Rk.      Name       1.Rd  Pts.
  1  GM  Arden Ada   2w1     1
  2      Birch Ben   1b0     0
)",
         "Rk.||Name|1.Rd|Pts.\n1|GM|Arden Ada|2w1|1\n2||Birch Ben|1b0|0\n"},
        {"position alone tells the side", R"(
Board  NS  EW  NS score  EW score
    1   1   2       420
        3   4                  50
    2   1   2                 100
)",
         "Board|NS|EW|NS score|EW score\n1|1|2|420\n|3|4||50\n2|1|2||100\n"},
        {"cells of several words, set to the right", R"(
Board  NS  EW             Score
    1   1   2               420
    1   3   4  60% 420; 40% -50
)",
         "Board|NS|EW|Score\n1|1|2|420\n1|3|4|60% 420; 40% -50\n"},
        {"headings wider than their mostly blank columns", R"(
Runde NrW NrS Kontumaz Erg Mnr EloW
1     1   2            1:0
1     3   4   K        0:1
)",
         "Runde|NrW|NrS|Kontumaz|Erg|Mnr|EloW\n1|1|2||1:0\n1|3|4|K|0:1\n"},
        {"a long name pushes its row along", R"(
Round  White   Black   Result
1      Ada     Ben     1-0
1      Cy      Dee
1      Evangeline Earl  Flo  0-1
2      Ben     Cy      0-1
)",
         "Round|White|Black|Result\n1|Ada|Ben|1-0\n1|Cy|Dee\n1|Evangeline Earl|Flo|0-1\n"
         "2|Ben|Cy|0-1\n"},
        {"wide spaces that do not line up", R"(
Round  White  Black  Result
1  Ada  Ben  1-0
1  Cy Cole  Dee  0-1
2  Ben  Ada
)",
         "Round|White|Black|Result\n1|Ada|Ben|1-0\n1|Cy Cole|Dee|0-1\n2|Ben|Ada\n"},
        {"no row numbers, and commas in names", R"(
Round 1
White       Black       Result
Arden, Ada  Birch, Ben  1-0
Round 2
Birch, Ben  Arden, Ada  0,5:0,5
)",
         "Round 1\nWhite|Black|Result\nArden, Ada|Birch, Ben|1-0\nRound 2\n"
         "Birch, Ben|Arden, Ada|0,5:0,5\n"},
        {"two tables", R"(
No  Name  R1  R2
1   Ada   W2  W2
2   Ben   L1  L1
Minor section
No  Name            R1  R2
1   Christopher Co      W2
2   Dee             B   L1
)",
         "No|Name|R1|R2\n1|Ada|W2|W2\n2|Ben|L1|L1\nMinor section\nNo|Name|R1|R2\n"
         "1|Christopher Co||W2\n2|Dee|B|L1\n"},
        {"no heading", "1  Ada Arden  Ben Birch  1-0\n2  Ben Birch  Ada Arden  0-1\n",
         "1|Ada Arden|Ben Birch|1-0\n2|Ben Birch|Ada Arden|0-1\n"},
        {"single spaces", "Round White Black Result\n1 Ada Ben 1-0\n2 Ben Cy 0-1\n",
         "Round|White|Black|Result\n1|Ada|Ben|1-0\n2|Ben|Cy|0-1\n"},
        {"a crosstable with single spaces",
         "No Name Fed 1.Rd 2.Rd Pts\n1 Arden, Ada ENG 2w1 2b½ 1,5\n2 de Birch, Ben NED 1b0 1w½ "
         "0,5\n",
         "No|Name|Fed|1.Rd|2.Rd|Pts\n1|Arden, Ada|ENG|2w1|2b½|1,5\n2|de Birch, "
         "Ben|NED|1b0|1w½|0,5\n"},
    };
    for (const Case& each : cases) {
        const read::Grid grid = read::text_grid(each.input);
        EXPECT_EQ(drawn(grid), each.expected) << each.kind;
        EXPECT_EQ(grid.container, read::Container::Aligned) << each.kind;
    }
}

// Any table, laid out with two spaces between padded columns, comes back as it was.
RC_GTEST_PROP(TextGrid, ReadsBackAPaddedTable, ()) {
    const std::vector<std::vector<std::string>> choices{
        {"1", "2", "17", "103"},
        {"Ada", "Ben Birch", "Arden, Zoë M", "Li Na"},
        {"", "12w1", "W 4", "-½"},
        {"", "3b0", "H---"},
        {"0", "2,5", "11½"}};
    std::vector<std::vector<std::string>> table{{"No", "Player name", "Rd 1", "Rd 2", "Pts"}};
    for (int rows = *rc::gen::inRange(2, 7); rows > 0; --rows) {
        table.emplace_back();
        for (const auto& column : choices) table.back().push_back(*rc::gen::elementOf(column));
    }
    std::vector<std::string> lines(table.size());
    for (std::size_t column = 0; column < choices.size(); ++column) {
        const bool right = column != 1 && *rc::gen::arbitrary<bool>();
        std::size_t width = 0;
        for (const auto& row : table) width = std::max(width, count_characters(row[column]));
        for (std::size_t row = 0; row < table.size(); ++row) {
            const std::string& cell = table[row][column];
            const std::string padding(width - count_characters(cell), ' ');
            lines[row] += (right ? padding + cell : cell + padding) + "  ";
        }
    }
    std::string expected;
    for (const auto& row : table) expected += join(row, "|") + "\n";
    RC_ASSERT(drawn(read::text_grid(join(lines, "\n"))) == expected);
}

TEST(TextGrid, BoundsTheColumnsButIgnoresEmptyOnes) {
    const std::string commas(5000, ',');
    EXPECT_EQ(drawn(read::text_grid("a,b" + commas)), "a|b\n");
    EXPECT_THAT(error_of([&] { read::text_grid(commas + "a"); }),
                HasSubstr("limit of 2000 columns"));
}

}  // namespace
}  // namespace topboard::test
