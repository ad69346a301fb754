#include "read/json.hpp"
#include "read_swiss/events.hpp"
#include "report/write/writers.hpp"
#include "support/swiss_events.hpp"
#include "topboard/topboard.hpp"

namespace topboard::test {
namespace {

using testing::ElementsAre;

File game_file(const std::string& name) { return project_file("fuzz/inputs/" + name); }

// "MMS 19/19 SOS 19/19": how many of each published column's figures are reproduced.
std::string agreement_with(const File& file) {
    const Answer answer = run(swiss::CheckRequest{.file = file});
    std::vector<std::string> parts;
    for (const Value& own : answer.data()["columns"].items())
        parts.push_back(say("{} {}/{}", own["tiebreak"].is_null() ? "?" : own["tiebreak"].text(),
                            own["matched"].text(), own["of"].text()));
    return join(parts, " ");
}

TEST(PokemonFile, GivesOneDivisionWithoutItsTopCut) {
    const File file = game_file("pokemon/cup.tdf");
    const swiss::Event event = event_of(file.bytes);
    EXPECT_EQ(event.name, "Alder Cup, Masters");
    EXPECT_THAT(rows_of(event),
                ElementsAre("Ada Arden: 2:1 5:1 4:=", "Ben Birch: 1:0 3:1 5:0",
                            "Cy Castell: 4:= 2:0 .", "Dee Dale: 3:= U 1:=", "Eve Elm: U 1:0 2:1"));
    EXPECT_TRUE(event.notes.has("knock-out-left-out"));
    // Eve won the final, so her place and Ada's say nothing of the tie-breaks.
    EXPECT_FALSE(event.players[4].published.rank);
    EXPECT_EQ(event.players[3].published.rank, 3);
    // Ada's opponents won 1/3, 1/2 and 1/2 of their matches.
    EXPECT_THAT(values(file, "OWP"), testing::StartsWith("44.444444 "));
    EXPECT_THAT(rows_of(event_of(file.bytes, {.event = 2})),
                ElementsAre("Finn Frost: 2:?", "Gus Gale: 1:?"));
}

TEST(PokemonFile, WarnsOfUnconfirmedOutcomesAndRefusesDamage) {
    const std::string text = game_file("pokemon/cup.tdf").bytes;
    const swiss::Event event = event_of(replaced(text, "outcome=\"5\"", "outcome=\"8\""));
    EXPECT_EQ(rows_of(event)[4], "Eve Elm: Z 1:0 2:1");
    EXPECT_EQ(event.notes.warnings().front().code, "outcome-unconfirmed");
    expect_refusals(
        text, {{"outcome=\"3\"", "outcome=\"7\"", "file:16: the outcome \"7\""},
               {"<player2 userid=\"12\"", "<player2 userid=\"99\"", "file:15: \"99\" is the id of"},
               {"<player2 userid=\"12\"", "<player2 userid=\"13\"", "paired twice in round 1"},
               {"matches>", "games>", "has no rounds yet"}});
}

TEST(NetrunnerFile, TakesPointsAsGiven) {
    const File file = game_file("netrunner/cobra.json");
    EXPECT_THAT(rows_of(event_of(file.bytes)),
                ElementsAre("Ada: U 3:1 2:=", "Ben: 3:= U 1:=", "Cy: 2:= 1:0 ."));
    EXPECT_EQ(column(run(swiss::RankRequest{file}), "points"), "15 9 3");
    EXPECT_EQ(values(file, "MSOS"), "2.25 3.25 4");
    // An old rule gave 2 for a win on time.
    const File timed{"file", replaced(file.bytes, R"(7,"combinedScore":6},"player2":{"id":9)",
                                      R"(7,"combinedScore":5},"player2":{"id":9)")};
    const Answer answer = run(swiss::RankRequest{timed});
    EXPECT_EQ(column(answer, "points"), "14 9 3");
    EXPECT_THAT(codes_of(answer), testing::Contains("totals-differ"));
}

TEST(NetrunnerFile, ReadsPendingMatchesAndAesopsLayout) {
    const std::string text = game_file("netrunner/cobra.json").bytes;
    EXPECT_EQ(rows_of(event_of(replaced(text, "\"combinedScore\":3", "\"combinedScore\":null")))[0],
              "Ada: U 3:1 2:?");
    // Cy met Ada, who made 2 a round, and his bye counts as an opponent on 0.
    EXPECT_EQ(values(game_file("netrunner/aesops.json"), "MSOS"), "1.75 1 1");
    expect_refusals(text, {{"\"id\":8,\"name\"", "\"id\":7,\"name\"", "both have the id"},
                           {"\"corpScore\":3", "\"corpScore\":\"W\"", "is not a number"},
                           {"\"corpScore\":3", "\"corpScore\":30", "which no match gives"},
                           {"\"rounds\"", "\"games\"", "\"rounds\" is not a list"}});
}

TEST(TshFile, JoinsEachGamesTwoScores) {
    const File file = game_file("tsh/a.t");
    EXPECT_THAT(
        rows_of(event_of(file.bytes)),
        ElementsAre("Arden, Ada: 2:1 3:0 U", "Birch, Ben: 1:0 - 3:=", "Castell, Cy: - 1:1 2:="));
    EXPECT_EQ(values(file, "SPR"), "23 -74 1");
    EXPECT_EQ(event_of(file.bytes).players[2].published.rank, 2);
    expect_refusals(file.bytes, {{"388 -50 377", "388 -50", "file:2: in round 3 Castell"},
                                 {"388 -50", "388 x50", "file:2: \"Birch"},
                                 {"1400 1 0 3", "1400 1 0", "3 scores and only 2 opponents"},
                                 {"1400 1 0 3", "1400 3 0 3", "as the opponent"}});
}

TEST(TshFile, ReadsARoundThatIsOnlyPaired) {
    const swiss::Event event =
        event_of("# Division A\nAda:XT01 0 2 2; 400; rrank 1 1\n\nBen 900 1 1; 300; rrank 2 2\n");
    EXPECT_THAT(rows_of(event), ElementsAre("Ada: 2:1 2:?", "Ben: 1:0 1:?"));
    EXPECT_TRUE(event_of("Ada 0 2; 400\nBen 900 1; 30").notes.has("cut-off"));
}

TEST(OthelloFile, FindsByesFromTheTotals) {
    const File file = game_file("othello/open.elo");
    const swiss::Event event = event_of(file.bytes);
    EXPECT_THAT(rows_of(event),
                ElementsAre("ARDEN, Ada: 5:1 U 3:1 2:0", "CASTELL, Cy: 3:1 4:0 4:1 1:1",
                            "BIRCH, Ben: 2:0 5:1 1:0 4:1", "ELM, Eve: U 2:1 2:0 3:0",
                            "DALE, Dee: 1:0 3:0 . ."));
    EXPECT_TRUE(event.notes.has("knock-out-left-out"));
    // 2 × (32 + 48) + (40 + 32) + (30 + 48).
    EXPECT_THAT(values(file, "BQ"), testing::StartsWith("310 "));
    const std::string smaller = replaced(replaced(file.bytes, " 160,", " 152,"), " 124,", " 116,");
    EXPECT_THAT(event_of(smaller).settings, ElementsAre("bye-discs=32"));
    expect_refusals(file.bytes, {{"(50)>(14)", "(50)(14)", "file:10: \"101 (50)(14)"},
                                 {"(50)>(14) 104", "(50)>(14) 109", "is the id of no player"},
                                 {"%Round: 2\n", "", "paired twice in round 1"}});
}

TEST(OthelloFile, DoesWithoutTotalsAndRoundHeadings) {
    const std::string text =
        "%_% 1, A, Ada\n%_% 2, B, Ben\n%_% 3, C, Cy\n1 (32)>(32) 2\n3 (32)=(32) 1\n2 (04)<(60) 3\n";
    EXPECT_THAT(rows_of(event_of(text)),
                ElementsAre("A, Ada: 2:1 3:= U", "B, Ben: 1:0 U 3:0", "C, Cy: U 1:= 2:1"));
    EXPECT_TRUE(event_of(text).notes.has("byes-assumed"));
    EXPECT_EQ(totals_of(event_of(text, {.reading = {.no_repair = {"hidden-bye"}}})), "1½ 0 1½");
}

TEST(GameFiles, RankTheSameWhenSavedWithACorrection) {
    for (const auto& [name, correction] : {std::pair{"go/open.h9", "3:1-4=0-1"},
                                           {"pokemon/cup.tdf", "1:1-2=draw"},
                                           {"netrunner/cobra.json", "2:1-3=3-3"},
                                           {"tsh/a.t", "1:1-2=380-388"},
                                           {"othello/open.elo", "3:1-3=20-44"}}) {
        const std::vector<File> files{game_file(name)};
        const auto answer = [&](const std::string& command, const std::vector<File>& given,
                                const std::string& more) {
            return read::parse_json(
                run_json(say(R"({{"command":"{}"{}}})", command, more), given))["answer"];
        };
        const std::string corrected = say(R"(,"correct":["{}"])", correction);
        const File saved{"saved",
                         report::write_json(answer("save", files, corrected).members(), false)};
        const auto standings = [](const Value& ranking) {
            return report::write_json({{"rows", ranking["standings"]}}, false);
        };
        const std::string expected = standings(answer("swiss rank", files, corrected));
        EXPECT_EQ(standings(answer("swiss rank", {saved}, "")), expected) << name;
        EXPECT_NE(standings(answer("swiss rank", files, "")), expected) << name;
    }
}

TEST(GameFiles, GiveEveryPublishedFigureOfRealEvents) {
    SKIP_WITHOUT_SHARED();
    for (const auto& [name, agreement] :
         {std::pair{"go-juvisy-2019.h9", "SOS 19/19 SOSOS 19/19"},
          {"go-macmahon-2015.txt", "SOS 24/24 SOSOS 24/24 NBW 24/24"},
          {"netrunner-2023.json", "MSOS 24/24 ESOS 24/24"},
          {"othello-2024.elo", "FOR 10/10"}}) {
        const File file = shared_file(say("swiss/games/{}", name));
        EXPECT_THAT(agreement_with(file), testing::HasSubstr(agreement));
        EXPECT_TRUE(event_of(file.bytes).notes.warnings().empty()) << name;
    }
}

TEST(GameFiles, GiveThePlacesOfRealPokemonEvents) {
    SKIP_WITHOUT_SHARED();
    for (const std::string name : {"pokemon-2026.tdf", "pokemon-league-2026.tdf"}) {
        const File file = shared_file("swiss/games/" + name);
        const swiss::Event event = event_of(file.bytes);
        const Answer answer =
            run(swiss::RankRequest{file, {.rules = "pokemon", .tiebreaks = "OWP,OOWP,H2H"}});
        std::map<std::string, int> placed;
        for (const Value& row : answer.data()["standings"].items()) {
            const swiss::Player& player = event.players[std::stoi(row["number"].text()) - 1];
            EXPECT_EQ(player.published.rank, ++placed[player.details.at(0).text]) << player.name;
        }
    }
}

TEST(GameFiles, GiveTshsRanksAfterEachRound) {
    SKIP_WITHOUT_SHARED();
    const File file = shared_file("swiss/games/scrabble-2023.t");
    const auto lines = words(file.bytes, "\n");
    int compared = 0;
    for (int round = 1; round <= 20; ++round) {
        const Answer answer = run(swiss::RankRequest{file, {.tiebreaks = "SPR", .round = round}});
        const List& rows = answer.data()["standings"].items();
        std::vector<int> theirs;
        theirs.reserve(rows.size());
        for (const Value& row : rows) {
            const std::string_view line = lines[std::stoi(row["number"].text()) - 1];
            const auto ranks = words(line.substr(line.find("rrank")), " ;");
            theirs.push_back(std::stoi(std::string(ranks[round + 1])));
        }
        // Any place within a shared rank will do, whichever of the two lists shares it.
        for (int place = 1; place <= std::ssize(rows); ++place) {
            const int rank = theirs[place - 1];
            const auto sharing = std::count(theirs.begin(), theirs.end(), rank);
            EXPECT_TRUE((place >= rank && place < rank + sharing) ||
                        rows[rank - 1]["rank"].text() == rows[place - 1]["rank"].text())
                << "round " << round << ", place " << place;
            ++compared;
        }
    }
    EXPECT_EQ(compared, 520);
}

TEST(GameFiles, GiveLichesssOrder) {
    SKIP_WITHOUT_SHARED();
    for (const std::string name : {"lichess-a.trf", "lichess-b.trf"}) {
        const Answer answer = run(swiss::RankRequest{shared_file("swiss/data/" + name)});
        int place = 0;
        for (const Value& row : answer.data()["standings"].items())
            EXPECT_EQ(row["number"].text(), std::to_string(++place)) << name;
    }
}

}  // namespace
}  // namespace topboard::test
