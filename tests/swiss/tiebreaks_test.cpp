// Each expected value is worked out by hand from the rounds that stand beside it.
#include "support/swiss_events.hpp"

namespace topboard::swiss {
namespace {

using test::column;
using test::five_players;
using test::trf;
using test::values;
using testing::HasSubstr;

TEST(Tiebreaks, TheRuleSetDecidesWhatAByeIsWorth) {
    const File file = trf(five_players());
    EXPECT_EQ(values(file, "BH", {.rules = "fide-2026"}), "5 6 4.5 5.5 5");
    EXPECT_EQ(values(file, "BH", {.rules = "fide-2024"}), "5 6 4.5 6 5.5");
    EXPECT_EQ(values(file, "BH", {.rules = "virtual-opponent"}), "4 5 3 4.5 4.5");
    EXPECT_EQ(values(file, "BH", {.rules = "plain"}), "5 6 3 4 3.5");
    EXPECT_EQ(values(file, "BH", {.rules = "awarded"}), "5 6 4 5 4.5");
    EXPECT_EQ(values(file, "BH@plain"), "5 6 3 4 3.5");
}

TEST(Tiebreaks, EveryMethodOnFivePlayers) {
    const File file = trf(five_players());
    for (const auto& [code, expected] :
         std::vector<std::pair<const char*, const char*>>{{"BH/C1", "4 4.5 3.5 4 4"},
                                                          {"BH/M1", "2 2 1.5 1.5 1.5"},
                                                          {"BH/H1", "3 3.5 2.5 3 2.5"},
                                                          {"FB", "5 5.5 5 5.5 5.5"},
                                                          {"AOB", "5.5 4.833333 5.75 4.75 5.5"},
                                                          {"SB", "4 1.5 2.5 3.5 2.5"},
                                                          {"SB/C1", "3 0 2.5 2.75 1.5"},
                                                          {"KS", "1.5 1 0.5 1 0"},
                                                          {"KS/L+1", "1.5 0 0.5 0.5 0"},
                                                          {"WIN", "2 1 1 1 2"},
                                                          {"WON", "2 1 0 0 1"},
                                                          {"BPG", "1 1 1 2 1"},
                                                          {"BWG", "1 0 0 0 1"},
                                                          {"PS", "5.5 2 2.5 4 4"},
                                                          {"PS/C1", "4.5 2 2 3.5 3"},
                                                          {"GE", "3 3 3 3 3"},
                                                          {"TPN", "1 2 3 4 5"},
                                                          {"RTNG", "2000 1900 1800 1700 1600"},
                                                          {"ARO", "1733 1800 1800 1900 1950"},
                                                          {"ARO/C1", "1800 1900 1900 2000 2000"},
                                                          {"TPR", "2006 1675 1607 1900 1950"},
                                                          {"APRO", "1842 1854 1788 1807 1841"},
                                                          {"MMED", "3 2.5 1 3.5 3.5"},
                                                          {"MED", "1.5 1.5 1 1 1"},
                                                          {"SOLK", "4 5 2.5 3.5 3.5"},
                                                          {"CUM", "5.5 2 1.5 3 3"},
                                                          {"OCUM", "8 10 5 7 7.5"},
                                                          {"KASH", "10 6 3 4 5"}})
        EXPECT_EQ(values(file, code), expected) << code;
}

TEST(Tiebreaks, PerfectPerformanceIsTheLowestRatingThatExpectsTheScore) {
    // A win needs a lead of 736, a loss is 800 below, and a draw is expected from 3 below.
    const File file = trf({{"A", 2000, "2w1"},
                           {"B", 1500, "1b0"},
                           {"C", 1800, "4w="},
                           {"D", 1700, "3b="},
                           {"E", 1400, "U"}});
    EXPECT_EQ(values(file, "PTP"), "2236 1200 1697 1797 -");
    EXPECT_EQ(values(file, "APPO"), "1200 2236 1797 1697 -");
}

std::vector<test::Entrant> with_unplayed_rounds() {
    return {{"A", 0, "2w+ 3w1 H"},
            {"B", 0, "1b- 4w1 3b1"},
            {"C", 0, "4w1 1b0 2w0"},
            {"D", 0, "3b0 2b0 Z"}};
}

TEST(Tiebreaks, VoluntaryRoundsAreAdjustedCappedAndCutFirst) {
    // Scores 2½, 2, 1, 0; D's last round counts as a draw for others. B's forfeit is worth own 2.
    const File file = trf(with_unplayed_rounds());
    EXPECT_EQ(values(file, "BH"), "4.5 3.5 5 3");
    EXPECT_EQ(values(file, "BH/C1"), "3 1.5 4.5 3");
    EXPECT_EQ(values(file, "BH/C1", {.no_cut_exception = true}), "3.5 3 4.5 3");
    EXPECT_EQ(values(file, "BH/C1/P"), "3 3.5 4.5 3");
    // A's bye contributes ¾, less than the 1 of the weakest opponent, so that one goes.
    EXPECT_EQ(values(file, "SB/C1"), "2.75 1 0 0");
    EXPECT_EQ(values(file, "REP"), "2 2 3 2");
    EXPECT_EQ(values(file, "CUM"), "4 3 3 0");
}

TEST(Tiebreaks, NothingAssumesOneHalfAndNought) {
    const Answer answer = run(RankRequest{trf(five_players()), {.scoring = "3,1,0"}});
    EXPECT_EQ(column(answer, "name"), "Ada Eve Dee Cy Ben");
    EXPECT_EQ(column(answer, "points"), "7 6 5 4 3");
    EXPECT_EQ(values(trf(five_players()), "STD", {.scoring = "3,1,0"}), "2.5 1 1.5 2 2");
}

TEST(Tiebreaks, ForeBuchholzWaitsForTheLastRound) {
    const File file = trf(five_players(), "092 Swiss\n142 4\n");
    EXPECT_EQ(values(file, "FB"), values(file, "BH"));
    EXPECT_EQ(values(trf(five_players()), "FB", {.round = 2}), values(file, "BH", {.round = 2}));
}

TEST(Tiebreaks, ARoundRobinHasNoDummiesAndNoFreeRound) {
    const File played = trf({{"A", 0, "2w+ 3b= 4w1"},
                             {"B", 0, "1b- 4b1 3w1"},
                             {"C", 0, "4w1 1w= 2b0"},
                             {"D", 0, "3b0 2w0 1b0"}},
                            "");
    EXPECT_EQ(run(RankRequest{played}).data()["tiebreaks"][0].text(), "DE");
    EXPECT_EQ(values(played, "SB"), "2.75 1.5 1.25 0");
    EXPECT_EQ(values(played, "KS"), "1.5 1 0.5 0");
    EXPECT_THAT(test::notes_of(run(RankRequest{played, {.tiebreaks = "BH"}})),
                HasSubstr("must not be used in a round robin"));
    const File odd = trf({{"A", 0, "2w1 3b= U"}, {"B", 0, "1b0 U 3w1"}, {"C", 0, "U 1w= 2b0"}}, "");
    EXPECT_EQ(values(odd, "SB"), "1.25 0.5 0.75");
    EXPECT_EQ(values(odd, "KS"), "1 0 0.5");
}

TEST(Tiebreaks, OneGameAndAByeAreNoRoundRobin) {
    const File file = trf({{"A", 0, "2w1"}, {"B", 0, "1b0"}, {"C", 0, "U"}}, "");
    EXPECT_EQ(run(RankRequest{file}).data()["system"].text(), "swiss");
}

TEST(Tiebreaks, NoneIsWorkedOutFromMadeUpValues) {
    auto entrants = five_players();
    entrants[1].rating = 0;
    EXPECT_EQ(values(trf(entrants), "ARO"), "- - - - -");
    EXPECT_THAT(test::notes_of(run(RankRequest{trf(entrants), {.tiebreaks = "TPR"}})),
                HasSubstr("1 player is unrated"));
    EXPECT_EQ(values(trf(entrants), "ARO/U1400"), "1567 1800 1550 1900 1700");
    EXPECT_EQ(values(trf({{"A", 0, "2-1"}, {"B", 0, "1-0"}}), "BWG"), "- -");
}

TEST(DirectEncounter, ACircleStaysLevel) {
    const Answer answer =
        run(RankRequest{trf({{"A", 0, "2w1 3b0 Z"}, {"B", 0, "1b0 Z 3w1"}, {"C", 0, "Z 1w1 2b0"}}),
                        {.tiebreaks = "DE"}});
    EXPECT_EQ(column(answer, "rank"), "1 1 1");
}

TEST(DirectEncounter, BothGamesOfADoubleRoundRobinCount) {
    EXPECT_EQ(values(trf({{"A", 0, "2w1 2b0"}, {"B", 0, "1b0 1w1"}}, ""), "DE"), "- -");
}

TEST(DirectEncounter, WhereNotAllMetOnlyAnUncatchablePlayerGoesFirst) {
    // All three have 2. A beat both, who did not meet.
    const File clear = trf({{"A", 0, "2w1 3b1 Z"},
                            {"B", 0, "1b0 F 4w1"},
                            {"C", 0, "4w1 1w0 F"},
                            {"D", 0, "3b0 Z 2b0"}});
    EXPECT_EQ(values(clear, "DE"), "1 2 2 -");
    // A beat only B, and C could still beat both.
    const File open =
        trf({{"A", 0, "2w1 Z"}, {"B", 0, "1b0 4w1"}, {"C", 0, "F Z"}, {"D", 0, "Z 2b0"}});
    EXPECT_EQ(values(open, "DE"), "- - - -");
    EXPECT_EQ(values(open, "DE", {.rules = "us-chess"}), "1 3 2 -");
}

TEST(DirectEncounter, AForfeitCountsOnlyWithP) {
    const File file =
        trf({{"A", 0, "2w- 3w1"}, {"B", 0, "1b+ 4w0"}, {"C", 0, "4w0 1b0"}, {"D", 0, "3b1 2b1"}});
    EXPECT_EQ(values(file, "DE"), "- - - -");
    EXPECT_EQ(values(file, "DE/P"), "2 1 - -");
}

TEST(Codes, IgnoreCaseAndTakeEitherSeparator) {
    const Answer answer = run(RankRequest{
        trf(five_players()), {.tiebreaks = "pts, bh-c1 BH/F;ks/l-2,bh/c2/h1@PLAIN,tpn/r"}});
    EXPECT_THAT(answer.write(Format::Json),
                HasSubstr(R"(["BH/C1", "FB", "KS/L-2", "BH/C2/H1@plain", "TPN/R"])"));
}

TEST(Codes, ACutNeedsNoSlash) {
    EXPECT_EQ(values(trf(five_players()), "bhc1"), values(trf(five_players()), "BH/C1"));
}

TEST(Codes, AnUnknownOneGetsTheNearest) {
    const auto refusal = [](const char* list) {
        return test::error_of([&] { run(RankRequest{trf(five_players()), {.tiebreaks = list}}); });
    };
    EXPECT_THAT(refusal("BHH"), HasSubstr("did you mean BH?"));
    EXPECT_THAT(refusal("sonneborn"), HasSubstr("did you mean SB?"));
    EXPECT_THAT(refusal("WIN/C1"), HasSubstr("does not take"));
    EXPECT_THAT(refusal("BH/C"), HasSubstr("needs a number"));
    EXPECT_THAT(refusal("BH@fide"), HasSubstr("fide-2026"));
}

}  // namespace
}  // namespace topboard::swiss
