#include "bridge/sessions.hpp"

using namespace topboard;
using namespace topboard::test;
using bridge::ExplainRequest;
using testing::HasSubstr;

namespace {

// On a top of 6, pair 1 gets 5.67, 0 and 5; pair 2 gets 3, 4 and 5; pair 3 gets 0.33, 4 and 2.
const File evening{"evening.csv",
                   "Board,NS,EW,Contract,By,Score\n"
                   "1,1,101,4S+1,N,\n1,2,102,4S=,N,\n1,3,103,4S-1,N,\n1,4,104,,,Av\n"
                   "2,1,101,4H-1,S,\n2,2,102,4H=,S,\n2,3,103,4H=,S,\n2,4,104,4H=,N,\n"
                   "3,1,101,2S+1,N,\n3,2,102,2S+1,N,\n3,3,103,2S=,N,\n3,4,104,3S-1,N,\n"};

Answer explained(const std::string& who, const std::vector<std::string>& assume = {}) {
    return run(ExplainRequest{.files = {evening}, .who = who, .assume = assume});
}

}  // namespace

TEST(Explain, GivesEachBoardWithItsWorking) {
    const Answer answer = explained("1");
    const Value& card = answer.data()["scorecard"];
    ASSERT_EQ(card.items().size(), 3U);
    EXPECT_EQ(card[0]["formula"].text(), "3 of 4 results, Neuberg: (4 + 1) × 4 ÷ 3 - 1 = 5.67");
    EXPECT_TRUE(card[1]["formula"].is_null());
    EXPECT_EQ(card[2]["opponents"].text(), "101");
    EXPECT_EQ(card[2]["contract"].text(), "2S+1 N");
    EXPECT_EQ(card[2]["beat"].number(), 2);
    EXPECT_EQ(card[2]["tied"].number(), 1);
    EXPECT_NEAR(card[1]["running_percent"].number(), 1700 / 36.0, 1e-6);
    EXPECT_EQ(card[2]["running_percent"].text(), answer.data()["percent"].text());
    EXPECT_EQ(card[1]["traveller"].items().size(), 4U);
    EXPECT_TRUE(card[1]["traveller"][3]["own"].boolean());
    EXPECT_THAT(answer.write(Format::Csv), HasSubstr("Neuberg"));
}

TEST(Explain, ShowsTheWorkingOfEveryKindOfScore) {
    const struct {
        const char* score;
        bridge::Options options;
        const char* working;
    } cases[] = {
        {"Av-", {}, "Av-: 40 % × 4 = 1.6"},
        {"Av+", {}, "Av+, raised to your own percentage by Law 12C2(c): 100 % × 4 = 4"},
        {"50% 450; 50% -50", {}, "Weighted: 50 % × 4.5 (for +450) + 50 % × -0.5 (for -50) = 2"},
        {"450", {.method = "butler"}, "+450 against a datum of +420 is +30: +1 IMP"},
        {"450", {.method = "cross-imps"}, "+8 IMPs against 2 other results: 8 ÷ 2 = 4"}};
    for (const auto& c : cases) {
        const File file = typed({{c.score, "420", "170"}, {"140", "110", "110"}});
        const Answer answer = run(ExplainRequest{{file}, "1", c.options});
        EXPECT_EQ(answer.data()["scorecard"][0]["formula"].text(), c.working);
    }
}

TEST(Explain, SetsTheWorstBoardsBesideTheUsualResult) {
    const Answer answer = explained("1");
    ASSERT_EQ(answer.data()["costliest"].items().size(), 1U);
    EXPECT_EQ(answer.data()["costliest"][0]["board"].number(), 2);
    EXPECT_THAT(prose_of(answer), HasSubstr("+620 (4H= S) at 3 of 3 other tables"));
}

TEST(Explain, GivesTheMarginsTheBandAndTheTarget) {
    const Answer answer = run(ExplainRequest{.files = {evening}, .who = "1", .target = "75"});
    const Value& data = answer.data();
    EXPECT_EQ(data["above"]["id"].text(), "2");
    EXPECT_NEAR(data["above"]["margin"].number(), 12 - 32 / 3.0, 1e-6);
    EXPECT_EQ(data["below"]["id"].text(), "4");
    EXPECT_NEAR(data["below"]["margin"].number(), 32 / 3.0 - 7, 1e-6);
    EXPECT_EQ(data["band"].text(), "strong");
    EXPECT_NEAR(data["gap"].number(), 32 / 3.0 - 13.5, 1e-6);
    EXPECT_TRUE(explained("2").data()["above"].is_null());
}

TEST(Explain, AnAssumptionRescoresEveryone) {
    // Making the game ties board 2, which takes pair 1 up 3 and pair 2 down 1.
    for (const char* assumption : {"2=620", "2=4H=", "2 = 4H= S", "2:101=-620", "1/2=620"}) {
        const Answer answer = explained("1", {assumption});
        EXPECT_NEAR(answer.data()["total"].number(), 32 / 3.0 + 3, 1e-6) << assumption;
        EXPECT_EQ(answer.data()["rank"].number(), 1);
        EXPECT_EQ(answer.data()["before"]["rank"].number(), 2);
    }
    EXPECT_THAT(prose_of(explained("101", {"2=-620"})),
                HasSubstr("pair 101 scores -620 in place of +100"));
    EXPECT_EQ(explained("1", {"2=NP"}).data()["boards"].number(), 2);
    EXPECT_EQ(pair_in(run(bridge::RankRequest{{evening}, {}, {"2:1=620"}}), "2")["total"].number(),
              11);
}

TEST(Explain, WarnsOfAnAssumedScoreThatTheBoardCannotGive) {
    EXPECT_THAT(notes_of(explained("1", {"2=420"})),
                HasSubstr("No contract gives pair 1 +420 on board 2"));
}

TEST(Explain, SaysWhatIsWrongWithAnAssumption) {
    const std::pair<const char*, const char*> cases[] = {
        {"620", "write BOARD=RESULT"}, {"9=620", "no line on board 9"},
        {"2=lots", "is not a result"}, {"2=4H", "needs its result"},
        {"2=", "is not a result"},     {"2:77=620", "no pair or player"}};
    for (const auto& c : cases)
        EXPECT_THAT(error_of([&] { explained("1", {c.first}); }), HasSubstr(c.second));
    const ExplainRequest twice{{evening, typed({{"420", "170"}})}, "1", {}, {"1=420"}};
    EXPECT_THAT(error_of([&] { run(twice); }), HasSubstr("put the session first, as in 2/1=420"));
}

TEST(Explain, FindsAPairByIdOrName) {
    const File mitchell{"m.csv", "Board,NS,EW,Score\n1,1,1,420\n1,2,2,170\n"};
    for (const char* who : {"2EW", "2 e-w", "EW2", "pair 2EW"})
        EXPECT_EQ(run(ExplainRequest{{mitchell}, who}).data()["id"].text(), "2EW");
    EXPECT_THAT(error_of([&] {
                    run(ExplainRequest{{mitchell}, "2"});
                }),
                HasSubstr("could be 2NS or 2EW"));
    EXPECT_THAT(error_of([&] {
                    run(ExplainRequest{{mitchell}, "9"});
                }),
                HasSubstr("the pairs are"));

    const File club = project_file("examples/club-pairs.xml");
    const Value winners = ranked(club).data()["pairs"][0];
    const std::string &first = winners["names"][0].text(), &second = winners["names"][1].text();
    for (const std::string& who : {second, first + " & " + second})
        EXPECT_EQ(run(ExplainRequest{{club}, who}).data()["id"].text(), winners["id"].text());
    EXPECT_THAT(error_of([&] {
                    run(ExplainRequest{{club}, first + "x"});
                }),
                HasSubstr("did you mean"));
}

TEST(Explain, ShowsATravellerOnRequest) {
    EXPECT_THAT(prose_of(run(ExplainRequest{.files = {evening}, .who = "1", .board = 2})),
                HasSubstr("Board 2, North-South vulnerable"));
    EXPECT_THAT(error_of([] { run(ExplainRequest{.files = {evening}, .who = "1", .board = 9}); }),
                HasSubstr("no score on board 9"));
}

TEST(Explain, AHugeTravellerHasALineForEachScore) {
    std::vector<std::string> scores(300, "420");
    scores.back() = "450";
    const Answer answer = run(ExplainRequest{{typed({scores})}, "1"});
    std::vector<double> tables;
    for (const Value& line : answer.data()["scorecard"][0]["traveller"].items())
        tables.push_back(line["tables"].number());
    EXPECT_THAT(tables, are_about({1, 1, 298}));
}
