#include "sessions.hpp"

namespace topboard::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const std::string pbn_two_boards = R"(% PBN 2.1
[Event "Spring pairs"]
[Date "2026.03.07"]
[Board "1"]
[Vulnerable "All"]
[Scoring "MatchPoints;MP1"]
[TotalScoreTable "+Rank\1R;PairId\1R;TotalScoreMP\3R;TotalPercentage\5R;Names\20L;NrBoards\1R"]
1 1 3.2 80.0 "Ada Finch - Ben Sorrel" 2
2 4 2.8 70.0 "Cy Landry;Dee Varga"    2
3 3 1.2 30.0 "Eve \"Ace\" Rowan"      2
4 2 0.8 20.0 -                        2
[ScoreTable "PairId_NS\1R;PairId_EW\1R;Contract\4L;Declarer\1R;Result\2R;Lead\2L;Score_NS\6R;Score_EW\6R"]
1 2 3N  S  9 S9 "600"     - { a comment

over three lines }
3 4 4SX N  9 KH     - "200" ; and another

[Event "#"]
[Board "2"]
[ScoreTable "PairId_NS\1R;PairId_EW\1R;Contract\4L;Declarer\1R;Result\2R;Score_NS\6R;Score_EW\6R"]
1 2 -    - - "A+" "A-"
3 4 Pass - - "0"     -
)";

TEST(Pbn, ReadsTravellersAndRanking) {
    const auto session = session_in(pbn_two_boards);
    EXPECT_THAT(lines_in(session),
                ElementsAre("1: 1 v 2 +600/-600 3NT= S", "1: 3 v 4 -200/+200 4Sx-1 N",
                            "2: 1 v 2 Av+/Av-", "2: 3 v 4 0/0 Pass"));
    EXPECT_EQ(session.name, "Spring pairs");
    EXPECT_EQ(session.date, (Date{2026, 3, 7}));
    EXPECT_EQ(session.winners, 1);  // No pair changes direction, but the ranking is one list.
    EXPECT_EQ(session.boards[0].results[1].lead, "HK");
    EXPECT_THAT(session.pairs[0].names, ElementsAre("Ada Finch", "Ben Sorrel"));
    EXPECT_THAT(session.pairs[1].names, ElementsAre("Cy Landry", "Dee Varga"));
    EXPECT_THAT(session.pairs[2].names, ElementsAre("Eve \"Ace\" Rowan"));
    EXPECT_EQ(session.pairs[0].published.percent->places, 1);
    EXPECT_EQ(notes_in(session), "");
}

TEST(Pbn, ReadsUnquotedNamesAndNumbersThatRepeat) {
    const auto session = session_in(R"([Board "1"]
[Scoring "MP2"]
[ScoreTable "Section\1L;PairId_NS\2R;PairId_EW\2R;Score_NS\5R;Score_EW\5R;Names_NS\13;Names_EW"]
A  1  1   420     - Finch-De Soto Van Dam-Ito
B  1  1  PASS     - Rowan-Demir   Amari-Petrak
B  2  -   Bye     - Moreau-Ostrow
)");
    EXPECT_THAT(lines_in(session),
                ElementsAre("1: A1NS v A1EW +420/-420", "1: B1NS v B1EW 0/0 Pass"));
    EXPECT_THAT(session.pairs[0].names, ElementsAre("Finch-De Soto"));
    EXPECT_THAT(session.pairs[1].names, ElementsAre("Van Dam-Ito"));
    EXPECT_EQ(session.scale, bridge::Scale::One);
    EXPECT_EQ(session.winners, 2);
}

TEST(Pbn, ALaterSessionHasItsOwnFiguresAndACarryOver) {
    const auto pair = session_in(R"([Board "25"]
[TotalScoreTable "Rank;PairId;TotalScoreMP;NrBoards;NrBoardsSession;SessionScoreMP;SessionRank"]
1 1 30 25 1 0 2
2 2 20 25 1 2 1
[ScoreTable "PairId_NS;PairId_EW;Score_NS"]
1 2 -50
)")
                          .pairs.front();
    EXPECT_EQ(pair.published.place, 2);
    EXPECT_EQ(pair.published.total->value, 0);
    EXPECT_EQ(pair.carry_over->points, 30);
    EXPECT_EQ(pair.carry_over->boards, 24);
}

TEST(Pbn, ReadsAGameForEachTable) {
    EXPECT_THAT(lines_in(session_in(R"([Board "1"]
[PairNS "1"] [PairEW "2"]
[Contract "4H"] [Declarer "E"] [Result "10"]

[Board "1"]
[PairNS "3"] [PairEW "4"]
[Score "EW -50"]
)")),
                ElementsAre("1: 1 v 2 -420/+420 4H= E", "1: 3 v 4 +50/-50"));
}

const std::string pbn_one_table =
    "[Board \"1\"]\n[ScoreTable \"PairId_NS;PairId_EW;Score_NS\"]\n1 2 420\n";

TEST(Pbn, ReadsTheFormOfScoring) {
    EXPECT_EQ(session_in("[Scoring \"IMP;Butler-2;Mean\"]\n" + pbn_one_table).form,
              bridge::Form::Butler);
    EXPECT_EQ(session_in("[Scoring \"IMP;Cross2\"]\n" + pbn_one_table).form,
              bridge::Form::CrossImps);
    EXPECT_THAT(notes_in(session_in("[Scoring \"Rubber\"]\n" + pbn_one_table)),
                HasSubstr("matchpoints were assumed"));
}

TEST(Pbn, ABoardThatComesRoundAgainBeginsAnotherEvent) {
    const std::string text =
        "[Event \"Morning\"]\n" + pbn_one_table + "\n[Event \"Evening\"]\n" + pbn_one_table;
    EXPECT_THAT(notes_in(session_in(text)), HasSubstr("holds 2 events"));
    EXPECT_EQ(session_in(text, {.event = 2}).name, "Evening");
}

TEST(Pbn, RefusesWhatItCannotScore) {
    const Said cases[] = {
        {"% PBN 2.1\n[Board \"1\"]\n[Dealer \"N\"]\n", "deals but no results"},
        {"[Competition \"Teams\"]\n" + pbn_one_table, "a teams event"},
        {"[Board \"1\"]\n[ScoreTable \"PlayerId_North;Score_NS\"]\n1 420\n", "an individual event"},
        {"[Board \"1\"]\n[ScoreTable \"Score_NS;Multiplicity\"]\n420 3\n", "not the frequencies"},
        {"[Board \"1\"]\n[ScoreTable \"Score_NS\"]\n420\n", "add the pair numbers"},
        {pbn_one_table + "3 4\n", "f:4: this row has 2 values"},
        {pbn_one_table + "3 4 420 450\n", "f:4: this row has more values"}};
    for (const auto& [text, words] : cases) EXPECT_THAT(refusal_of(text), HasSubstr(words));
}

TEST(Pbn, IsRefusedOrDoubtedWhereverItIsCutOff) {
    for (std::size_t size = 0; size + 1 < pbn_two_boards.size(); ++size) {
        try {
            EXPECT_THAT(notes_in(session_in(pbn_two_boards.substr(0, size))), HasSubstr("cut off"))
                << size;
        } catch (const Error& error) {
            EXPECT_EQ(error.place().file, "f");
        }
    }
}

}  // namespace
}  // namespace topboard::test
