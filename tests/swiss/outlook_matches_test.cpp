// The outlook where a result is a score: teams, card games and games with margins.
#include "core/format.hpp"
#include "support/swiss_events.hpp"

namespace topboard::swiss {
namespace {

using testing::HasSubstr;
using testing::Not;

// Millbrook, Northgate and Priory won round 1, with 4, 2½ and 2½. The last two now meet.
File league_night(const std::string& own_match = R"("result": null)") {
    return {"league.json", R"({"topboard": 1, "game": "swiss", "boards": 4,
        "teams": [{"id": 1, "name": "Millbrook"}, {"id": 2, "name": "Oakham"},
                  {"id": 3, "name": "Northgate"}, {"id": 4, "name": "Priory"},
                  {"id": 5, "name": "Quarry"}, {"id": 6, "name": "Redcliffe"}],
        "matches": [{"round": 1, "home": 1, "away": 5, "result": "4-0"},
                    {"round": 1, "home": 3, "away": 2, "result": "2.5-1.5"},
                    {"round": 1, "home": 4, "away": 6, "result": "2.5-1.5"},
                    {"round": 2, "home": 3, "away": 4, "result": null},
                    {"round": 2, "home": 5, "away": 6, "result": null},
                    {"round": 2, "home": 2, "away": 1, )" +
                               own_match + "}]}"};
}

OutlookRequest for_first_place(File file, std::string who, Options options) {
    return {
        .file = std::move(file), .who = std::move(who), .options = std::move(options), .top = 1};
}

std::string conditions_of(const OutlookRequest& request) {
    return run(request).data()["conditions"].text();
}

// A win gives Millbrook 4 match points and at least 6½, which nobody can pass. A draw gives 3 match
// points and 6, against 4 for a winner of the other match, or 3 and 4½ after a draw there.
TEST(OutlookOfTeams, TellsACaptainWhichScoreIsEnough) {
    const OutlookRequest request =
        for_first_place(league_night(), "Millbrook", {.tiebreaks = "MPvGP"});
    const Answer answer = run(request);
    EXPECT_EQ(answer.data()["outcomes"].text(), "729");
    EXPECT_EQ(answer.data()["conditions"].text(),
              "2½ or more is enough. 2 is enough if, and only if, Northgate draws with Priory. "
              "1½ or less is not enough.");
    EXPECT_EQ(answer.data()["player"]["after"][3]["score"].text(), "2.5-1.5");
}

// On game points Millbrook has 4 and the other two 2½, of whom one can reach 6½.
TEST(OutlookOfTeams, GivesAConditionAsAScoreWhereGamePointsComeFirst) {
    OutlookRequest request = for_first_place(league_night(), "Millbrook", {.tiebreaks = "PTS"});
    request.options.primary = "gp";
    EXPECT_THAT(conditions_of(request),
                HasSubstr("2½ or more is enough. 2 is enough unless Northgate scores 0 or 4. 1½ is "
                          "enough unless Northgate scores at most ½ or at least 3½."));
}

TEST(OutlookOfTeams, KeepsTheBoardsThatAreFinished) {
    const File file = league_night(
        R"("boards": [{"result": "0-1"}, {"result": null}, {"result": "0-1"}, {"result": null}])");
    OutlookRequest request = for_first_place(file, "Millbrook", {.tiebreaks = "MPvGP"});
    const Answer answer = run(request);
    EXPECT_EQ(answer.data()["player"]["after"].items().size(), 5U);
    EXPECT_THAT(test::prose_of(answer), HasSubstr("It stands at 2-0, with 2 boards left."));
    request.assume = {"Millbrook-Oakham=1½-2½"};
    EXPECT_THAT(test::error_of([&] { run(request); }),
                HasSubstr("as it stands at 2-0 with 2 boards left"));
}

// Ada has won 2-0 and Ben 2-1, so after any draw between them Ada has the larger share of games.
File card_table() {
    return {
        "cards.csv",
        "Round,Player 1,Player 2,Result\n1,Ada,Cy,2-0-0\n1,Ben,Dee,2-1-0\n2,Ada,Ben,\n2,Cy,Dee,\n"};
}

TEST(OutlookOfGames, SaysWhoCanDrawIntoTheTop) {
    OutlookRequest request =
        for_first_place(card_table(), "", {.rules = "magic", .tiebreaks = "GW"});
    const Answer answer = run(request);
    EXPECT_EQ(answer.data()["conditions"].text(),
              "A draw is enough for Ada. A draw is not safe for anyone else.");
    EXPECT_TRUE(answer.data()["players"][0]["draw_is_enough"].boolean());
    EXPECT_THAT(
        test::notes_of(answer),
        HasSubstr("won 2-0-0, 2-1-0 or 1-0-0 by either side, or drawn 0-0-3, 1-1-0 or 1-1-1"));
    for (const char* word : {"White", "FIDE", "Buchholz", "½"})
        EXPECT_THAT(test::prose_of(answer), Not(HasSubstr(word)));

    request.who = "Ada";
    EXPECT_EQ(
        conditions_of(request),
        "A win is enough. A draw is enough. A loss is not enough. For Ben a draw is not safe.");
    // A draw gives both 4 points, and the others can reach only 3.
    request.top = 2;
    EXPECT_THAT(conditions_of(request), HasSubstr("Ada and Ben can both draw into the top 2."));
}

// Seven matches have millions of outcomes. The only two on 6 points meet, and have had the same
// results against the same opponents, so after a draw they share first place.
TEST(OutlookOfGames, ProvesADrawAmongTooManyOutcomesToTry) {
    std::string list =
        "Round,Player 1,Player "
        "2,Result\n1,Ada,P1,2-0-0\n1,Ben,P2,2-0-0\n2,Ada,P2,2-1-0\n2,Ben,P1,2-1-0\n3,Ada,Ben,\n3,"
        "P1,P2,\n";
    for (int first = 3; first < 13; first += 2)
        list += say("1,P{0},P{1},2-0-0\n2,P{0},P{1},1-2-0\n3,P{0},P{1},\n", first, first + 1);
    const Answer answer = run(OutlookRequest{.file = {"open.csv", list},
                                             .who = "Ada",
                                             .options = {.rules = "magic"},
                                             .top = 2,
                                             .samples = 30});
    EXPECT_EQ(answer.data()["method"].text(), "simulated");
    EXPECT_EQ(answer.data()["player"]["after"][1]["status"].text(), "safe");
    EXPECT_EQ(answer.data()["player"]["after"][1]["worst_bound"].text(), "1");
}

// Round 1 had no draw, and the least rate is 1 %.
TEST(OutlookOfGames, AnAssumedDrawDoesNotMakeOtherDrawsLikelier) {
    const Answer answer = run(OutlookRequest{
        .file = card_table(), .options = {.rules = "magic"}, .assume = {"Ada-Ben=draw"}});
    EXPECT_THAT(answer.write(Format::Json), HasSubstr("[0.495, 0.01, 0.495]"));
}

// Ada and Ben have won twice, with spreads of 200 and 20. No game was won by more than 100.
File word_games() {
    return {"words.csv",
            "Round,Player 1,Player 2,Result\n1,Ada,Cy,450-350\n1,Ben,Dee,400-390\n"
            "2,Ada,Dee,450-350\n2,Ben,Cy,400-390\n3,Ada,Cy,\n3,Ben,Dee,\n"};
}

TEST(OutlookOfGames, ProvesNothingThatRestsOnTheMarginsTried) {
    OutlookRequest request = for_first_place(word_games(), "Ada", {.rules = "scrabble"});
    const Answer open = run(request);
    const Value& after_win = open.data()["player"]["after"][0];
    EXPECT_EQ(after_win["status"].text(), "open");
    EXPECT_FALSE(after_win["proved"].boolean());
    EXPECT_EQ(after_win["worst_bound"].text(), "2");
    EXPECT_THAT(test::notes_of(open), HasSubstr("Those margins are assumed"));

    // With a cap Ben can reach only 120.
    request.options.setting = {"spread-cap=100"};
    EXPECT_THAT(conditions_of(request), HasSubstr("A win is enough."));

    request.options.setting = {};
    request.assume = {"Ada-Cy=401-400", "Dee-Ben=300-482"};
    EXPECT_EQ(run(request).data()["player"]["best"].text(), "2");
}

TEST(OutlookOfGames, TakesAnAssumedScoreOnlyIfTheGameCanHaveIt) {
    const auto assumed = [](const File& file, const std::string& rules, const std::string& text) {
        const Answer answer =
            run(RankRequest{.file = file, .options = {.rules = rules}, .assume = {text}});
        return answer.data()["pending"][0]["assumed"].text();
    };
    const auto fault = [&](const File& file, const std::string& rules, const std::string& text) {
        return test::fault_of([&] { assumed(file, rules, text); }).code;
    };
    EXPECT_EQ(assumed(card_table(), "magic", "Ben-Ada=2-1"), "1-2-0");
    EXPECT_EQ(assumed(card_table(), "magic", "Ada-Ben=draw"), "0-0-3");
    EXPECT_EQ(fault(card_table(), "magic", "Ada-Ben=40-24"), "impossible-result");
    EXPECT_EQ(assumed(word_games(), "scrabble", "Ada-Cy=1-0"), "450-350");
    const File discs{"discs.csv", "Round,Black,White,Result\n1,Ada,Ben,40-24\n2,Ben,Ada,\n"};
    EXPECT_EQ(fault(discs, "othello", "Ada-Ben=40-30"), "impossible-result");
    EXPECT_EQ(fault(league_night(), "", "Northgate-Priory=3-2"), "impossible-result");
}

TEST(OutlookOfGames, EachExampleCanBeAssumed) {
    const File two_games{
        "runs.csv",
        "Round,Player 1,Player 2,Result\n1,Ada,Cy,2-0\n1,Ben,Dee,1-1\n2,Ada,Ben,\n2,Cy,Dee,\n"};
    for (const OutlookRequest& request :
         {for_first_place(league_night(), "Priory", {}),
          for_first_place(card_table(), "Ben", {.rules = "magic"}),
          for_first_place(card_table(), "Ben", {.rules = "pokemon"}),
          for_first_place(two_games, "Ben", {.rules = "netrunner"}),
          for_first_place(word_games(), "Ben", {.rules = "scrabble"})}) {
        const Answer answer = run(request);
        for (const Value& after : answer.data()["player"]["after"].items()) {
            for (const std::string extreme : {"best", "worst"}) {
                RankRequest ranking{.file = request.file, .options = request.options};
                for (const Value& text : after[extreme + "_if"].items())
                    ranking.assume.push_back(text.text());
                const Answer ranked = run(ranking);
                const int number = static_cast<int>(answer.data()["player"]["number"].number());
                EXPECT_EQ(test::row_numbered(ranked.data()["standings"], number)["rank"].text(),
                          after[extreme].text());
            }
        }
    }
}

}  // namespace
}  // namespace topboard::swiss
