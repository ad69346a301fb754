// Matches as people type them, and tables whose spaces have collapsed.
#include <array>

#include "teams.hpp"
#include "topboard/topboard.hpp"

namespace topboard::test {
namespace {

using testing::HasSubstr;
using testing::Not;

using FourTeams = std::array<std::string, 4>;

// The matches of `league_matches`. In the pattern {0} and {1} are the teams, {2} and {3} their
// scores, and {4} and {5} their start numbers.
std::string typed_league(std::string_view pattern, const FourTeams& teams, std::string_view half) {
    constexpr int matches[][3] = {{0, 1, 5}, {2, 3, 4}, {2, 0, 6}, {1, 3, 8}, {0, 3, 6}, {1, 2, 1}};
    const auto score = [&](int halves) {
        return halves == 1 && half == "½" ? "½" : say("{}{}", halves / 2, halves % 2 ? half : "");
    };
    std::string text;
    int count = 0;
    for (const auto& [home, away, halves] : matches) {
        if (count++ % 2 == 0) text += say("Round {}\n", (count + 1) / 2);
        text += say(fmt::runtime(pattern), teams[home], teams[away], score(halves),
                    score(8 - halves), home + 1, away + 1) +
                "\n";
    }
    return text;
}

TEST(TypedMatches, KeepTheNumbersInNamesWhereverTheScoreStands) {
    // Each set is in the order of its names.
    for (const FourTeams& teams :
         {FourTeams{"Alder 1", "Alder 2", "Birch 1", "Birch 3"},
          {"SK Brook 1920", "SK Brook 1948", "TSG 1860 Dale", "VfB 07 Elm II"},
          {"Alder (1)", "Alder (2)", "Cedar - Vale", "Dale V"}})
        for (const std::string_view pattern :
             {"{0} {2} - {3} {1}", "{0} {2}:{3} {1}", "{0} v {1} {2}-{3}", "{0} {2}, {1} {3}",
              "{0} {2} v {3} {1}", "{0} {1} {2} : {3}", "{4} {0} - {5} {1} {2} : {3}",
              "{0} {2} - {3} {1} Mon 6 Oct 25 19:30 confirmed", "6/10/2025 {0} {2}-{3} {1}"})
            for (const std::string_view half : {"½", ",5"}) {
                const std::string text = typed_league(pattern, teams, half);
                EXPECT_EQ(scores_in(text), say("{} 4/6½, {} 2/6, {} 5/8½, {} 1/3", teams[0],
                                               teams[1], teams[2], teams[3]))
                    << text;
            }
}

const std::string typed_round = "Round 1\nAlder 1 2½ - 1½ Alder 2\n1. SC Birch 2 - 2 Dale 1920\n";

TEST(TypedMatches, MayBeForfeitedWordedOrStillToPlay) {
    const auto after = [](const std::string& lines) {
        return scores_in(typed_round + "Round 2\n" + lines);
    };
    EXPECT_EQ(after("Alder 1 - Dale 1920\nAlder 2 v 1. SC Birch postponed to May\n"),
              "1. SC Birch 1/2, Alder 1 2/2½, Alder 2 0/1½, Dale 1920 1/2");
    EXPECT_EQ(after("Alder 1 lost to Dale 1920 3-1\nAlder 2 + - - 1. SC Birch\n"),
              "1. SC Birch 1/2, Alder 1 2/3½, Alder 2 2/5½, Dale 1920 3/5");
    EXPECT_EQ(after("Alder 1 2 1/2 - 1 1/2 Dale 1920 (1 adj)\nAlder 2 3 -1 1. SC Birch\n"),
              "1. SC Birch 1/3, Alder 1 4/5, Alder 2 2/4½, Dale 1920 1/3½");
}

TEST(TypedMatches, WordsThatRecurAfterANameMakeItAnotherTeam) {
    EXPECT_EQ(scores_in("Alder 2½-1½ Birch\nBirch 3-1 Alder (Juniors)\nCedar 2-2 Alder\n"
                        "Cedar 4-0 Alder (Juniors)\n"),
              "Alder (Juniors) 0/1, Alder 3/4½, Birch 2/4½, Cedar 3/6");
}

TEST(MatchList, ARoundWithOnlyForfeitsCounts) {
    const auto points = [](const std::string& rows) {
        const Answer answer = run(swiss::RankRequest{{"file", "Round,Home,Away,Result\n" + rows}});
        std::vector<std::string> all;
        for (const Value& row : answer.data()["standings"].items())
            all.push_back(say("{} {}", row["name"].text(), row["match_points"].text()));
        return join(all, ", ");
    };
    EXPECT_EQ(points("1,Alder,Birch,+/-\n2,Birch,Cedar,2½-1½\n3,Cedar,Alder,1½-2½\n"),
              "Alder 4, Birch 2, Cedar 0");
    EXPECT_EQ(points("1,Birch,Cedar,2½-1½\n2,Cedar,Alder,1½-2½\n3,Alder,Birch,-/+\n"),
              "Birch 4, Alder 2, Cedar 0");
}

TEST(TypedMatches, AFaultyScoreMakesNoNewTeam) {
    const swiss::Event event = event_of(typed_round + "Round 2\nAlder 1 31 Dale 1920\n");
    EXPECT_EQ(event.players.size(), 4U);
    EXPECT_THAT(notes_of(event), HasSubstr("not understood"));
}

TEST(TypedMatches, APastedRoundMayHaveAByeAndNoResults) {
    EXPECT_EQ(scores_in("Round 1\nNo. Team Team Res. : Res.\n1 Alder 2 Birch 2½ : 1½\n"
                        "2 Cedar Knights Dale 2 : 2\n3 Elm bye 2 : 0\n"
                        "Round 2\nNo. Team Team Res. : Res.\n1 Dale Alder 2 :\n"
                        "2 Elm Cedar Knights :\n"),
              "Alder 2 2/2½, Birch 0/1½, Cedar Knights 1/2, Dale 1/2, Elm 1/2");
}

TEST(TypedMatches, DivisionsInOneListAreWarnedOf) {
    const std::string first = "Alder 2½-1½ Birch\nAlder 3-1 Cedar\nBirch 1-3 Cedar\n";
    EXPECT_THAT(notes_of(event_of(first + "Elm 2½-1½ Fir\nFir 2-2 Gorse\n")),
                HasSubstr("never meet, those of Alder and Elm"));
    EXPECT_THAT(notes_of(event_of(first)), Not(HasSubstr("never meet")));
}

TEST(MatchList, WithoutRoundsANumberInBracketsIsPartOfTheName) {
    EXPECT_EQ(scores_in("Home,Away,Result\nAlder (1),Birch,2 1/2 - 1 1/2\nBirch,Alder (2),3-1\n"
                        "Alder (2),Cedar,2-2\nCedar,Birch,P - P\n"),
              "Alder (1) 2/2½, Alder (2) 1/3, Birch 2/4½, Cedar 1/2");
}

TEST(SpacedCards, KeepEveryBoard) {
    const std::string aligned =
        "Round 1\n"
        "Bo.   1  Alder 2        Rtg  -   2  Birch 1920   Rtg  1½ : ½\n"
        "1.1  FM  Ash, Ada      2300  -      Bay, Ben       0  1 - 0\n"
        "1.2      Ash, Al          0  -  IM  Bay, Bo     1900  ½ - ½\n"
        "Round 2\n"
        "Bo.   3  Cedar          Rtg  -   1  Alder 2      Rtg  1 : 1\n"
        "1.1      Cole, Cy      1800  -  FM  Ash, Ada    2300  0 - 1\n"
        "1.2      Cole, Cleo    1700  -      Ash, Al        0  + - -\n";
    std::string collapsed;
    for (const std::string_view word : words(aligned, " ")) collapsed.append(word).append(" ");
    for (const std::string& text : {aligned, collapsed}) {
        const swiss::Event event = event_of(text);
        EXPECT_EQ(scores_of(event), "Alder 2 3/2½, Birch 1920 0/½, Cedar 1/1");
        EXPECT_EQ(line_up_of(event, 0, 1), "Ash, Ada 1, Ash, Al -");
        EXPECT_EQ(event.teams->members[0].player.rating, 2300);
    }
}

TEST(SpacedCards, MayHaveOnlyTheScoreOverTheBoards) {
    const swiss::Event event = event_of(
        "Round 1\nAlder 2 1½-½ Birch\n1 Ada Ash 1-0 Ben Bay\n2 Al Ash ½-½ Bo Bay\n"
        "Cedar 2-0 Dale\n1 Cy Cole 1-0 Di Dean\n2 Cleo Cole 1-0 default\n");
    EXPECT_EQ(scores_of(event), "Alder 2 2/1½, Birch 0/½, Cedar 2/2, Dale 0/0");
    EXPECT_EQ(line_up_of(event, 2, 0), "Cy Cole 1, Cleo Cole +");
}

TEST(TeamCrosstable, MayHaveCollapsedSpacesAndFreeRounds) {
    EXPECT_EQ(scores_in("No. Team 1.Rd 2.Rd 3.Rd MP GP\n1 Alder 1 0w0 3w2½ 2b1 2 3½\n"
                        "2 Alder 2 3b2 0w0 1w3 3 5\n3 SK Dale 1920 2w2 1b1½ 0w0 1 3½\n"),
              "Alder 1 2/3½, Alder 2 3/5, SK Dale 1920 1/3½");
}

TEST(TeamCrosstable, CollapsedCellsMayHaveTheScoreApart) {
    EXPECT_EQ(scores_in("Rk. Team 1.Rd 2.Rd 3.Rd TB1 TB2\n1 Cedar 4w 2 2w 3 3b3½ 5 8,5\n"
                        "2 Alder 1 3w2½ 1b 1 4w 3 4 6,5\n3 Alder 2 2b1½ 4w 4 1w ½ 2 6\n"
                        "4 Dale 1b 2 3b 0 2b 1 1 3\n"),
              "Alder 1 4/6½, Alder 2 2/6, Cedar 5/8½, Dale 1/3");
}

TEST(TeamGrid, MayHaveTwoLegsAndCollapsedSpaces) {
    EXPECT_EQ(scores_in("Rk. Team 1a 1b 2a 2b 3a 3b TB1 TB2\n1 Alder 1 * * 2½ 3 2 4 7 11,5\n"
                        "2 Alder 2 1½ 1 * * 3 2 3 7,5\n3 Cedar 2 0 1 2 * * 2 5,0\n"),
              "Alder 1 7/11½, Alder 2 3/7½, Cedar 2/5");
}

TEST(BoardList, ItsTeamsMayBeHeadedAsClubs) {
    EXPECT_EQ(scores_in("Round,Board,White club,White,Black club,Black,Result\n"
                        "1,1,Alder,Ada,Birch,Ben,1-0\n1,2,Birch,Bo,Alder,Al,½-½\n"),
              "Alder 2/1½, Birch 0/½");
}

TEST(TeamRanking, KeepsTheNumbersInNamesThatLineUp) {
    for (const std::string text :
         {"Rk.  Team     Games  MP  GP\n1    Birch 1  2      4   5½\n2    Alder 1  2      2   4\n"
          "3    Alder 2  2      0   2½\n",
          "Rk. Team Games MP GP\n1 Birch 1 2 4 5½\n2 Alder 1 2 2 4\n3 Alder 2 2 0 2½\n"}) {
        const swiss::Event event = event_of(text);
        ASSERT_TRUE(event.teams) << text;
        EXPECT_EQ(event.players[2].name, "Alder 2") << text;
        EXPECT_EQ(event.teams->printed_match_points[0], Fraction(4)) << text;
    }
}

TEST(TeamRanking, MayBeALeagueTableWithNoPlaces) {
    const swiss::Event event = event_of(
        "Team\tPlay\tWon\tDraw\tLost\tFor\tAgainst\tPoints\nAlder 2\t2\t1\t1\t0\t5\t3\t3\n"
        "Birch\t2\t1\t0\t1\t3½\t4½\t2\nCedar\t2\t0\t1\t1\t3½\t4½\t1\n");
    ASSERT_TRUE(event.teams);
    EXPECT_EQ(event.teams->printed_match_points[0], Fraction(3));
    EXPECT_EQ(event.teams->printed_game_points[1], Fraction(7, 2));
}

}  // namespace
}  // namespace topboard::test
