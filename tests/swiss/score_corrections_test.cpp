#include "core/format.hpp"
#include "support/swiss_events.hpp"

namespace topboard::swiss {
namespace {

// Ada and Ben's first match ends in `result`.
File matches_starting(std::string_view result, std::string_view usual) {
    return {"matches", say("Round,Player 1,Player 2,Result\n1,Ada,Ben,{0}\n1,Cy,Dee,{1}\n"
                           "2,Ada,Cy,{1}\n2,Dee,Ben,{1}\n",
                           result, usual)};
}

std::string points_and_values(const File& file, const Options& options) {
    const Answer answer = run(RankRequest{file, options});
    std::string text = test::column(answer, "name") + " " + test::column(answer, "points");
    for (const Value& row : answer.data()["standings"].items())
        for (const Value& value : row["values"].items())
            text += value.is_null() ? " -" : " " + value.text();
    return text;
}

TEST(ScoreCorrections, EqualTheSameEditInTheFile) {
    struct Case {
        const char *rules, *usual, *now;
    };
    for (const Case& one : {Case{"magic", "2-1", "0-2"},
                            {"magic", "2-0-0", "1-1-1"},
                            {"magic", "2-1", "ID"},
                            {"pokemon", "2-1", "draw"},
                            {"netrunner", "6-0", "3-3"},
                            {"netrunner", "6-0", "1-4"},
                            {"netrunner", "3-0", "1-1"},
                            {"othello", "40-24", "32-32"},
                            {"scrabble", "412-388", "350:401"},
                            {"scores", "74-61", "0-0"},
                            {"", "1½-½", "0-2"},
                            {"", "1½-½", "1-1"}}) {
        const File original = matches_starting(one.usual, one.usual);
        const std::string corrected = points_and_values(
            original, {.rules = one.rules, .correct = {say("1:Ada-Ben={}", one.now)}});
        EXPECT_EQ(corrected,
                  points_and_values(matches_starting(one.now, one.usual), {.rules = one.rules}))
            << one.rules << " " << one.now;
        EXPECT_NE(corrected, points_and_values(original, {.rules = one.rules}));
    }
}

TEST(ScoreCorrections, AreSeenFromThePlayerNamedFirst) {
    const File file = matches_starting("40-24", "33-31");
    const Options options{.rules = "othello", .correct = {"Ben-Ada=50-14"}};
    EXPECT_EQ(test::values(file, "FOR", options), "47 81 64 64");
    EXPECT_THAT(test::notes_of(run(RankRequest{file, options})),
                testing::HasSubstr("from 24-40 to 50-14"));
}

TEST(ScoreCorrections, RefuseWhatTheGameCannotGive) {
    const auto refusal = [](const char* rules, const char* usual, const char* now) {
        const Options options{.rules = rules, .correct = {say("1:1-2={}", now)}};
        return test::fault_of([&] {
                   run(RankRequest{matches_starting(usual, usual), options});
               })
            .code;
    };
    EXPECT_EQ(refusal("othello", "40-24", "44-24"), "impossible-result");
    EXPECT_EQ(refusal("magic", "2-1", "40-24"), "impossible-result");
    EXPECT_EQ(refusal("netrunner", "6-0", "9-0"), "impossible-result");
    EXPECT_EQ(refusal("scrabble", "412-388", "2-1-1"), "impossible-result");
    EXPECT_EQ(refusal("", "1½-½", "2-1"), "impossible-result");
    EXPECT_EQ(refusal("", "1-0", "2-1"), "bad-correction");
}

TEST(ScoreCorrections, WarnWhenTheNumbersAreLost) {
    const Options options{.rules = "scrabble", .correct = {"1:1-2=loss"}};
    EXPECT_THAT(test::codes_of(run(RankRequest{matches_starting("412-388", "400-300"), options})),
                testing::Contains("result-without-score"));
}

// Dee now has 28 and Ada 31, and Ada still gave her two stones.
TEST(ScoreCorrections, KeepTheHandicapOfAGoGame) {
    const File file = test::project_file("fuzz/inputs/go/open.h9");
    EXPECT_EQ(test::values(file, "SOS", {.correct = {"3:1-4=0-1"}}), "92 90 90 87 82");
}

TEST(EnteredMatches, HaveAsManyGamesAsTheEventSays) {
    const File file{"saved", R"({"topboard":1,"match_games":2,
        "players":[{"name":"Ada"},{"name":"Ben"},{"name":"Cy"}],
        "games":[{"round":1,"white":"Ada","black":"Ben","result":"1-1"},
                 {"round":1,"white":"Cy","result":"bye"}]})"};
    EXPECT_EQ(test::column(run(RankRequest{file}), "points"), "2 1 1");
}

}  // namespace
}  // namespace topboard::swiss
