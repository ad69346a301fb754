// The tie-breaks of teams, in small events worked by hand.
#include "core/format.hpp"
#include "core/text.hpp"
#include "support/swiss_events.hpp"
#include "support/team_events.hpp"

namespace topboard::swiss {
namespace {

using test::five_teams;
using test::teams_playing;

std::string values_of_team(int number, const Options& options) {
    const Answer answer = run(RankRequest{five_teams(), options});
    std::vector<std::string> values;
    for (const Value& value :
         test::row_numbered(answer.data()["standings"], number)["values"].items())
        values.push_back(value.is_null() ? "-" : value.text());
    return join(values, " ");
}

// "C A=B": best first, with "=" between those who share a place.
std::string teams_in_order(const File& file, const std::string& list) {
    const Answer answer = run(RankRequest{file, {.tiebreaks = list}});
    std::string order, rank;
    for (const Value& row : answer.data()["standings"].items()) {
        if (!order.empty()) order += row["rank"].text() == rank ? "=" : " ";
        order += row["name"].text();
        rank = row["rank"].text();
    }
    return order;
}

TEST(TeamTiebreaks, TakeEitherScore) {
    EXPECT_EQ(values_of_team(1, {.tiebreaks = "MPTS,GPTS,MPvGP,BH,BH:GP,bh/c1:gp,PS:GP,WIN"}),
              "4 7 7 9 19 13 13.5 2");
    EXPECT_EQ(values_of_team(1, {.tiebreaks = "EMMSB,EMGSB,EGMSB,EGGSB,EMGSB/C1"}),
              "10 20 25 44 15");
    // Three wins are 6 match points and one match has 4 game points, so the divisor is 1.
    EXPECT_EQ(values_of_team(1, {.tiebreaks = "SSSC,SSSC/K4"}), "16 9.25");
}

TEST(TeamTiebreaks, ValueAByeOnEachScoreApart) {
    // C's dummy is capped at three draws: 3 match points, and 6 game points.
    EXPECT_EQ(values_of_team(3, {.tiebreaks = "BH:MP,BH:GP,EMGSB"}), "9 17 20");
    EXPECT_EQ(values_of_team(3, {.rules = "fide-2024", .tiebreaks = "BH:MP,BH:GP,EMGSB"}),
              "10 17.5 22");
}

TEST(TeamTiebreaks, FollowTheOlympiadsOwnRules) {
    // C's bye adds nothing and is the round that is cut: 2 × 2 + 4 × 2½.
    EXPECT_EQ(values_of_team(3, {.rules = "olympiad"}), "14 6.5 6");
    // D never played again, so B's forfeit win is worth its own 0 before the match.
    EXPECT_EQ(values_of_team(2, {.rules = "olympiad", .tiebreaks = "EMGSB"}), "9");
    // B has 0 match points, and 1 more for the round in which it was not paired.
    const File late = teams_playing({"1 A C 1111", "2 A B 111="});
    EXPECT_EQ(test::values(late, "EMGSB", {.rules = "olympiad"}).substr(0, 4), "7.5 ");
}

TEST(TeamTiebreaks, CountBoardsOnlyAmongEqualGamePoints) {
    // A's boards made 2, 1½, 2 and 1½. C's bye is a win on each: 2½, 2½, 1½ and 2.
    EXPECT_EQ(values_of_team(1, {.tiebreaks = "BC"}), "17");
    EXPECT_EQ(values_of_team(3, {.tiebreaks = "BC"}), "20");
    EXPECT_EQ(teams_in_order(five_teams(), "BC"), "A=C E B=D");
    EXPECT_EQ(teams_in_order(teams_playing({"1 A B 0011"}), "BC"), "B A");
}

TEST(TeamTiebreaks, ExtendDirectEncounterToTheOtherScore) {
    const File circle = teams_playing({"1 A B 1111", "2 B C 1110", "3 C A 11=0"});
    EXPECT_EQ(teams_in_order(circle, "DE"), "A=B=C");
    EXPECT_EQ(teams_in_order(circle, "EDE"), "A C B");
    EXPECT_EQ(teams_in_order(five_teams(), "EDE"), "C A E B=D");
    EXPECT_EQ(teams_in_order(five_teams(), "EDE/P"), "C A E B D");
}

TEST(TeamTiebreaks, PartTwoTeamsByTheBoardsOfTheirMatch) {
    const File level_count = teams_playing({"1 A B 1001"});
    EXPECT_EQ(teams_in_order(level_count, "EDE"), "A=B");
    for (const char* list : {"EDEBT", "EDET", "TBR"})
        EXPECT_EQ(teams_in_order(level_count, list), "A B") << list;
    for (const char* list : {"EDEBB", "EDEB", "BBE"})
        EXPECT_EQ(teams_in_order(level_count, list), "B A") << list;
    // The board count is 8 to 7, and the lower goes first.
    const File five_boards = teams_playing({"1 A B 100=1"}, 5);
    EXPECT_EQ(teams_in_order(five_boards, "EDEBT"), "B A");
    EXPECT_EQ(teams_in_order(five_boards, "EDET"), "A B");
}

TEST(TeamTiebreaks, AreDroppedWithANoteWhereTheFileCannotGiveThem) {
    const Answer no_boards =
        run(RankRequest{teams_playing({"1 A B 2-2"}), {.tiebreaks = "BC,ARO"}});
    EXPECT_TRUE(no_boards.data()["standings"][0]["values"][0].is_null());
    EXPECT_THAT(test::notes_of(no_boards), testing::HasSubstr("no results by board"));
    EXPECT_THAT(test::notes_of(no_boards), testing::HasSubstr("ratings do not rank teams"));
    const Answer players =
        run(RankRequest{test::trf(test::five_players()), {.tiebreaks = "BH:GP"}});
    EXPECT_THAT(test::notes_of(players), testing::HasSubstr("for team events"));
}

}  // namespace
}  // namespace topboard::swiss
