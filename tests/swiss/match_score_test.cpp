#include "swiss/match_score.hpp"

#include <gtest/gtest.h>

using namespace topboard::swiss;

TEST(MatchScore, IsReadAsPeopleWriteItAndWrittenSoThatItReadsBack) {
    const std::pair<const char*, MatchScore> cases[] = {
        {"2-1-0", {{200}, {100}}},         {"0 – 0 – 3", {{0}, {0}, 3}},
        {"40:24", {{4000}, {2400}}},       {"2½-1½", {{250}, {150}}},
        {"2.5 : 1.5", {{250}, {150}}},     {"2,5−1,5", {{250}, {150}}},
        {"1 1/2—1/2", {{150}, {50}}},      {"310--12", {{31000}, {-1200}}},
        {"-12 - 310", {{-1200}, {31000}}}, {"1,250-980", {{125000}, {98000}}}};
    for (const auto& one : cases) {
        SCOPED_TRACE(one.first);
        EXPECT_EQ(parse_match_score(one.first), one.second);
        EXPECT_EQ(parse_match_score(score_text(one.second)), one.second);
    }
    EXPECT_EQ(score_text({{250}, {150}}), "2½-1½");
}

TEST(MatchScore, OtherTextIsNoScore) {
    for (const char* text : {"", "2", "-", "2-", "-1", "1/2", "+/-", "1-0F", "2-1-0-0", "2½-1-0",
                             "2-1-2000", "2000-02-01", "2000000-1"}) {
        SCOPED_TRACE(text);
        EXPECT_FALSE(parse_match_score(text).has_value());
    }
}
