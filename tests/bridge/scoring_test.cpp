#include "bridge/sessions.hpp"

using namespace topboard;
using namespace topboard::test;
using testing::HasSubstr;

namespace {

const std::vector<std::string> six_tables{"450", "420", "420", "170", "0", "-50"};

// What each N-S pair got on the first board, given that the second is flat at six tables.
std::vector<double> beside_a_full_board(const std::vector<std::string>& scores,
                                        const bridge::Options& options) {
    const Answer answer = ranked(typed({scores, std::vector<std::string>(6, "110")}), options);
    std::vector<double> points = totals_from(answer, 1, static_cast<int>(scores.size()));
    for (double& total : points) total -= options.scale == "1" ? 2.5 : 5;
    return points;
}

// One board, whose last `small` tables played another version of it. Each group is in falling
// order.
File fouled(int tables, int small) {
    const char* falling[] = {"490", "460", "450", "430", "420", "400", "170", "140", "110"};
    std::string text = "Board,NS,EW,Score,Group\n";
    for (int t = 0; t < tables; ++t)
        text += say("1,{},{},{},{}\n", t + 1, t + 101, falling[t], t < tables - small ? "a" : "b");
    return {"fouled.csv", text};
}

// Pair 1 gets `percent` on each of 23 boards at 11 tables, and then `last`.
double after_23_boards(int percent, const std::string& last, const bridge::Options& options = {}) {
    std::vector<std::string> scores(11, "150");
    for (int beaten = 0; beaten < percent / 10; ++beaten) scores[1 + beaten] = "90";
    scores[0] = scores[10] = "120";  // The tie gives the odd 5 %.
    Boards boards(24, scores);
    boards.back().front() = last;
    return pair_in(ranked(typed(boards), options), "1")["percent"].number();
}

}  // namespace

TEST(Matchpoints, OnBothScales) {
    EXPECT_THAT(totals_from(ranked(typed({six_tables})), 1, 6), are_about({10, 7, 7, 4, 2, 0}));
    EXPECT_THAT(totals_from(ranked(typed({six_tables})), 101, 6), are_about({0, 3, 3, 6, 8, 10}));
    const Answer american = ranked(typed({six_tables}), {.scale = "1"});
    EXPECT_THAT(totals_from(american, 1, 6), are_about({5, 3.5, 3.5, 2, 1, 0}));
    EXPECT_EQ(pair_in(american, "2")["percent"].number(), 70);
}

TEST(ShortBoard, ByEachMethod) {
    const std::vector<std::string> five{"450", "420", "420", "170", "-50"};
    EXPECT_THAT(beside_a_full_board(five, {}), are_about({9.8, 6.2, 6.2, 2.6, 0.2}));
    EXPECT_THAT(beside_a_full_board(five, {.scale = "1"}), are_about({4.9, 3.1, 3.1, 1.3, 0.1}));
    EXPECT_THAT(beside_a_full_board(five, {.factoring = "raw"}), are_about({8, 5, 5, 2, 0}));
    EXPECT_THAT(beside_a_full_board(five, {.factoring = "ties"}), are_about({9, 6, 6, 3, 1}));
    EXPECT_THAT(beside_a_full_board(five, {.factoring = "ratio"}),
                are_about({10, 6.25, 6.25, 2.5, 0}));
    EXPECT_THAT(totals_from(ranked(typed({five}), {.top = "10"}), 1, 2), are_about({9.8, 6.2}));
}

TEST(ShortBoard, HasItsOwnComparison) {
    const Value pair = pair_in(ranked(typed({{"450", "420", "-50"}, {"450", "420"}})), "1");
    EXPECT_EQ(pair["total"].number(), 7.5);
    EXPECT_EQ(pair["percent"].number(), 93.75);
}

TEST(ShortBoard, ALoneResultIsLevelUnlessAnAwardIsAskedFor) {
    EXPECT_THAT(beside_a_full_board({"420"}, {}), are_about({5}));
    EXPECT_THAT(beside_a_full_board({"420"}, {.factoring = "ratio"}), are_about({5}));
    EXPECT_THAT(beside_a_full_board({"420"}, {.small_groups = "acbl"}), are_about({6}));
    EXPECT_THAT(beside_a_full_board({"420"}, {.small_groups = "ebu"}), are_about({6}));
}

TEST(ShortBoard, ABlankIsNoResult) {
    for (const char* nothing : {" ", "NP"}) {
        const Answer answer = ranked(typed({{"420", nothing, "-50"}, {"110", "110", "110"}}));
        EXPECT_THAT(totals_from(answer, 1, 3), are_about({3.5 + 2, 2, 0.5 + 2}));
        EXPECT_EQ(pair_in(answer, "2")["boards"].number(), 1);
    }
}

TEST(FouledBoard, EachGroupIsFactoredUpByDefault) {
    const Answer answer = ranked(fouled(9, 2));
    EXPECT_THAT(totals_from(answer, 1, 1), are_about({15.71}));
    EXPECT_THAT(totals_from(answer, 8, 2), are_about({12.5, 3.5}));
}

TEST(FouledBoard, SmallGroupsGetAwardsOnRequest) {
    for (const char* rule : {"acbl", "ebu"}) {
        const Answer answer = ranked(fouled(9, 2), {.small_groups = rule});
        EXPECT_THAT(totals_from(answer, 1, 1), are_about({15.71}));
        EXPECT_THAT(totals_from(answer, 8, 2), are_about({10.4, 8.8}));
        EXPECT_THAT(totals_from(answer, 108, 2), are_about({8.8, 10.4}));
        EXPECT_THAT(totals_from(ranked(fouled(9, 3), {.small_groups = rule}), 7, 3),
                    are_about({11.2, 9.6, 8}));
    }
    // With five tables the ACBL's larger group of three is factored, and so is the EBU's two.
    EXPECT_THAT(totals_from(ranked(fouled(5, 2), {.small_groups = "acbl"}), 1, 5),
                are_about({7.33, 4, 0.67, 5.2, 4.4}));
    EXPECT_THAT(totals_from(ranked(fouled(5, 2), {.small_groups = "ebu"}), 4, 2),
                are_about({6.5, 1.5}));
}

TEST(ArtificialScore, StaysOutOfTheComparison) {
    EXPECT_THAT(totals_from(ranked(typed({{"420", "420", "-50", "Av+"}})), 1, 4),
                are_about({4.33, 4.33, 0.33, 3.6}));
}

TEST(ArtificialScore, EachSideGetsItsOwn) {
    const Answer answer = ranked(typed({{"Av+/Av-", "Av+/Av+", "420/Av+", "170", "140", "-50"}}));
    EXPECT_THAT(totals_from(answer, 1, 3), are_about({6, 6, 7 * 6 / 4.0 - 1}));
    EXPECT_THAT(totals_from(answer, 101, 4), are_about({4, 6, 6, 1 * 6 / 3.0 - 1}));
}

TEST(ArtificialScore, FollowsThePairsOwnPercentageByLaw) {
    EXPECT_EQ(after_23_boards(65, "Av+"), 65);
    EXPECT_NEAR(after_23_boards(65, "Av+", {.averages = "flat"}), 64.79, 0.005);
    EXPECT_EQ(after_23_boards(35, "Av-"), 35);
    EXPECT_NEAR(after_23_boards(35, "Av-", {.averages = "flat"}), 35.21, 0.005);
    EXPECT_EQ(after_23_boards(55, "NP"), 55);
    EXPECT_NEAR(after_23_boards(55, "Av"), 54.79, 0.005);
    EXPECT_NEAR(after_23_boards(55, "Av+"), 55.21, 0.005);
    EXPECT_EQ(after_23_boards(55, "Av-"), 54.375);
}

TEST(AssignedScore, AWeightedOneBlendsMatchpoints) {
    const Answer answer = ranked(typed({{"450", "420", "420", "170", "60% 420; 40% -50", "-50"}}));
    EXPECT_THAT(totals_from(answer, 1, 6), are_about({10, 6.4, 6.4, 2.8, 4, 0.4}));
    EXPECT_THAT(totals_from(answer, 105, 1), are_about({6}));
}

TEST(AssignedScore, ASplitOneKeepsAListForEachSide) {
    const Answer answer = ranked(typed({{"450", "420", "420", "170", "170/-420", "-50"}}));
    EXPECT_THAT(totals_from(answer, 1, 6), are_about({10, 7, 7, 3, 3, 0}));
    EXPECT_THAT(totals_from(answer, 101, 6), are_about({0, 4, 4, 8, 4, 10}));
}

TEST(Penalty, ComesOffOnePairAndHelpsNobody) {
    const File file{"p.csv",
                    "Board,NS,EW,Score,NS penalty\n1,1,101,420,0.5\n1,2,102,170,\n1,3,103,-50,\n"};
    EXPECT_THAT(totals_from(ranked(file), 1, 3), are_about({3.5, 2, 0}));
    EXPECT_THAT(totals_from(ranked(file), 101, 1), are_about({0}));
    EXPECT_THAT(totals_from(ranked(file, {.scale = "1"}), 1, 1), are_about({1.5}));
    EXPECT_THAT(notes_of(ranked(file)), HasSubstr("-0.5 for pair 1"));
}

TEST(Scoring, APairTwiceOnABoardIsCreditedOnce) {
    const File file{"twice.csv", "Board,NS,EW,Score\n1,1,101,Av+\n1,1,102,420\n1,3,103,-50\n"};
    const Value pair = pair_in(ranked(file), "1");
    EXPECT_EQ(pair["boards"].number(), 1);
    EXPECT_EQ(pair["total"].number(), 3.5);
}

// 38.5 on 16 of 18 boards is 60.156 %, but ACBLscore divides 43.31 by 72.
TEST(Rounding, AcblscoreScalesAndRoundsTheTotal) {
    Boards boards(18, {"110", "110", "110", "110", "110"});
    for (int b = 0; b < 3; ++b) boards[b][0] = "140";
    boards[3][1] = "90";
    boards[16][0] = boards[17][0] = "";
    EXPECT_EQ(pair_in(ranked(typed(boards), {.scale = "1"}), "1")["percent"].number(), 60.15625);
    EXPECT_NEAR(
        pair_in(ranked(typed(boards), {.scale = "1", .rounding = "acblscore"}), "1")["percent"]
            .number(),
        4331 / 72.0, 1e-6);
}

TEST(Rounding, OfEachBoard) {
    const File file = typed({{"420", "420", "-50", "Av"}});
    for (const auto& [rounding, points] : {std::pair("0.1", 4.3), {"0.01", 4.33}, {"ebu", 4.3333}})
        EXPECT_EQ(pair_in(ranked(file, {.rounding = rounding}), "1")["total"].number(), points);
}

TEST(Butler, ImpsEachScoreAgainstTheDatum) {
    const File file = typed({{"620", "620", "170", "140", "-100", "-200"}});
    const Answer answer = ranked(file, {.method = "butler"});
    EXPECT_THAT(totals_from(answer, 1, 6), are_about({9, 9, -1, -2, -7, -9}));
    EXPECT_THAT(totals_from(answer, 101, 6), are_about({-9, -9, 1, 2, 7, 9}));
    EXPECT_TRUE(pair_in(answer, "1")["percent"].is_null());
    // The middle two average 155, which rounds away from zero for either side.
    const Answer middle = ranked(file, {.method = "butler", .butler_drop = 2});
    EXPECT_THAT(totals_from(middle, 3, 2), are_about({0, -1}));
    EXPECT_THAT(totals_from(middle, 103, 2), are_about({0, 1}));
}

TEST(CrossImps, AreAveragedOrSummed) {
    const File file = typed({{"620", "620", "170", "140", "-100", "-200", "Av+/Av-"}});
    EXPECT_THAT(totals_from(ranked(file, {.method = "cross-imps"}), 1, 7),
                are_about({9, 9, -0.6, -1.4, -6.8, -9.2, 3}));
    EXPECT_THAT(totals_from(ranked(file, {.method = "cross-imps", .cross_imps = "sum"}), 1, 6),
                are_about({45, 45, -3, -7, -34, -46}));
    EXPECT_THAT(totals_from(ranked(file, {.method = "cross-imps"}), 107, 1), are_about({-3}));
}
