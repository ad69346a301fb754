#include "bridge/contract.hpp"

#include <gtest/gtest.h>

#include "bridge/comparison.hpp"
#include "bridge/score.hpp"

using namespace topboard;
using namespace topboard::bridge;

TEST(Contract, ScoresByLaw77) {
    const struct {
        const char* play;
        Vulnerability vulnerability;
        int score;
    } cases[] = {{"3NT= N", Vulnerability::None, 400},       {"1NT+2 S", Vulnerability::Both, 150},
                 {"4S+1 N", Vulnerability::NS, 650},         {"4S+1 E", Vulnerability::NS, -450},
                 {"2Hx= N", Vulnerability::None, 470},       {"2Dx= N", Vulnerability::EW, 180},
                 {"1Cxx+1 N", Vulnerability::Both, 630},     {"6NT= N", Vulnerability::Both, 1440},
                 {"7♠= N", Vulnerability::None, 1510},       {"7NTxx= N", Vulnerability::NS, 2980},
                 {"4Hx-4 N", Vulnerability::None, -800},     {"4Hx-3 W", Vulnerability::None, 500},
                 {"7NTxx-13 N", Vulnerability::Both, -7600}, {"3NT-2 E", Vulnerability::EW, 200},
                 {"5C= N", Vulnerability::None, 400},        {"Pass", Vulnerability::Both, 0}};
    for (const auto& c : cases) {
        EXPECT_EQ(north_south_score(parse_play(c.play).value(), c.vulnerability), c.score)
            << c.play;
        EXPECT_TRUE(is_possible_score(c.score, c.vulnerability)) << c.play;
    }
}

TEST(Contract, VulnerabilityRepeatsEverySixteenBoards) {
    const std::pair<Vulnerability, std::vector<int>> law_2[] = {
        {Vulnerability::None, {1, 8, 11, 14}},
        {Vulnerability::NS, {2, 5, 12, 15}},
        {Vulnerability::EW, {3, 6, 9, 16}},
        {Vulnerability::Both, {4, 7, 10, 13}}};
    for (const auto& [vulnerability, boards] : law_2) {
        for (const int board : boards) {
            EXPECT_EQ(vulnerability_of(board), vulnerability) << board;
            EXPECT_EQ(vulnerability_of(board + 32), vulnerability) << board;
        }
    }
}

TEST(Contract, KnowsWhichScoresABoardCannotGive) {
    EXPECT_FALSE(is_possible_score(620, Vulnerability::None));
    EXPECT_FALSE(is_possible_score(-50, Vulnerability::Both));
    EXPECT_FALSE(is_possible_score(42, Vulnerability::None));
    EXPECT_TRUE(is_possible_score(-620, Vulnerability::EW));
}

TEST(Contract, ReadsTheWaysThatPeopleWriteIt) {
    const std::pair<const char*, const char*> spellings[] = {
        {"3 NT", "3NT"},        {"3n", "3NT"},         {"4 S x", "4Sx"},
        {"1C**", "1Cxx"},       {"4SxW+1", "4Sx+1 W"}, {"4♥ by north", "4H N"},
        {"3NT−1 s", "3NT-1 S"}, {"passed out", "Pass"}};
    for (const auto& [typed, tidy] : spellings) EXPECT_EQ(to_text(parse_play(typed).value()), tidy);
    for (const char* wrong : {"", "8S", "4", "4Q", "7NT+1", "1C-8", "4S+", "420"})
        EXPECT_FALSE(parse_play(wrong)) << wrong;
}

TEST(TypedScore, GivesEachSideItsOwn) {
    const struct {
        const char *typed, *ns, *ew;
    } cases[] = {{"420", "+420", "-420"},
                 {"-50.0", "-50", "+50"},
                 {"1,430", "+1430", "-1430"},
                 {"Pass", "0", "0"},
                 {"", "NP", "NP"},
                 {"Not played", "NP", "NP"},
                 {"Av+/Av-", "Av+", "Av-"},
                 {"A6060", "Av+", "Av+"},
                 {"50%-40%", "Av", "Av-"},
                 {"ave+", "Av+", "Av-"},
                 {"60/40", "Av+", "Av-"},
                 {"170/-420", "+170", "-420"},
                 {"60-40", "Av+", "Av-"},
                 {"Late play", "NP", "NP"},
                 {"60% +420 40% -50", "60% +420; 40% -50", "60% -420; 40% +50"},
                 {"60% of 420 and 40% of -50", "60% +420; 40% -50", "60% -420; 40% +50"},
                 {"1/4 420; 3/4 -50", "25% +420; 75% -50", "25% -420; 75% +50"},
                 {"33% 90, 33% 0, 33% -50", "33.33% +90; 33.33% 0; 33.33% -50",
                  "33.33% -90; 33.33% 0; 33.33% +50"},
                 {"420/Av+", "+420", "Av+"},
                 {"60% 420; 40% -50", "60% +420; 40% -50", "60% -420; 40% +50"}};
    for (const auto& c : cases) {
        const BySide<Score> scores = parse_table_score(c.typed).value();
        EXPECT_EQ(to_text(scores.ns), c.ns) << c.typed;
        EXPECT_EQ(to_text(scores.ew), c.ew) << c.typed;
    }
    EXPECT_EQ(std::get<Weighted>(parse_side_score("33.3% 420; 33.3% 170; 33.3% -50").value())
                  .outcomes[0]
                  .weight,
              Fraction(1, 3));
    for (const char* wrong : {"42O", "420.5", "60% 420; 50% -50", "1/3 420; 1/3 -50", "99% 420",
                              "120%", "Av+/", "9999999999"})
        EXPECT_FALSE(parse_table_score(wrong)) << wrong;
}

TEST(Imps, FollowTheScaleOfLaw78) {
    const std::pair<int, int> scale[] = {{0, 0},    {10, 0},    {20, 1},   {40, 1},
                                         {50, 2},   {420, 9},   {430, 10}, {740, 12},
                                         {750, 13}, {3990, 23}, {7600, 24}};
    for (const auto& [difference, imps] : scale) {
        EXPECT_EQ(imps_for(difference), imps);
        EXPECT_EQ(imps_for(-difference), -imps);
    }
}
