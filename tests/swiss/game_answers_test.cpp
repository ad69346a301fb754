// What the standings, the explanation, the calculator and the check say in other games than chess.
#include <rapidcheck/gtest.h>

#include <algorithm>
#include <random>

#include "core/format.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "read/json.hpp"
#include "support/swiss_events.hpp"

namespace topboard::swiss {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

File matches_file(const std::string& text) {
    return {"matches.csv", "Round,Player 1,Player 2,Result\n" + text};
}

// Ada is 2-0-1, Eve 2-1-0, Dee 1-0-2, Ben 1-2-0, and Cy leaves on 0-1-1.
const std::string five_at_cards =
    "1,Ada,Ben,2-1-0\n1,Cy,Dee,1-1-0\n1,Eve,bye,\n"
    "2,Ada,Eve,2-0-0\n2,Ben,Cy,2-0-0\n2,Dee,bye,\n"
    "3,Ada,Dee,0-0-3\n3,Eve,Ben,2-1-0\n";

const std::string five_with_discs =
    "1,Ada,Dee,50-14\n1,Ben,Eve,33-31\n1,Cy,bye,\n2,Ada,bye,\n2,Cy,Ben,20-44\n"
    "3,Ada,Ben,40-24\n3,Cy,Eve,40-24\n4,Ada,Cy,30-34\n4,Ben,Eve,10-54\n";

Answer explained(const File& file, const std::string& who, const Options& options,
                 const std::string& rival = "") {
    return run(ExplainRequest{file, who, rival, options});
}

// One key of each round of the first working.
std::string of_each_round(const Answer& answer, std::string_view key) {
    std::vector<std::string> cells;
    for (const Value& round : answer.data()["working"][0]["rounds"].items())
        cells.push_back(round[key].is_null() ? "-" : round[key].text());
    return join(cells, " | ");
}

TEST(GameStandings, ShowRecordsAndPercentages) {
    const Answer answer = run(RankRequest{matches_file(five_at_cards), {.rules = "magic"}});
    EXPECT_THAT(test::prose_of(answer), testing::ContainsRegex("Ada +2-0-1 +7 +51.85 % +62.50 %"));
    const Value& record = answer.data()["standings"][1]["record"];
    EXPECT_EQ(record["wins"].text() + record["losses"].text() + record["draws"].text(), "210");
}

TEST(GameStandings, ShowStartScoresAndSignedSpreads) {
    EXPECT_EQ(test::column(run(RankRequest{test::four_at_go()}), "start_score"), "29 28 28 26");
    const File file = matches_file("1,Ada,Ben,412-388\n");
    EXPECT_THAT(test::prose_of(run(RankRequest{file, {.rules = "scrabble"}})),
                testing::ContainsRegex("Ada +1 +\\+24"));
}

TEST(GameExplanation, GivesEachOpponentsRecordAndTheFloor) {
    const Answer answer = explained(matches_file(five_at_cards), "Ben", {.rules = "magic"});
    EXPECT_EQ(of_each_round(answer, "record"), "2-0-1 | 0-1-1 | 2-1-0");
    EXPECT_EQ(of_each_round(answer, "why"),
              "7 of 9 match points. | 1 of 6 match points. That is 16.67 %, which is raised to the "
              "floor. | 6 of 9 match points, with their bye.");
    // (7/9 + 1/3 + 6/9) / 3, and with 1/6 in place of 1/3.
    EXPECT_EQ(answer.data()["working"][0]["conclusion"].text(),
              "The mean is (77.78 + 33.33 + 66.67) ÷ 3 = 59.26 %. Without the floor it would be "
              "53.70 %.");
}

TEST(GameExplanation, LeavesAnOwnByeOutOfTheMean) {
    const Answer answer = explained(matches_file(five_at_cards), "Eve", {.rules = "magic"});
    EXPECT_EQ(of_each_round(answer, "value"), "- | 77.777778 | 33.333333");
    EXPECT_THAT(test::prose_of(answer), HasSubstr("No opponent, so it is left out of the mean."));
    EXPECT_THAT(test::prose_of(answer), HasSubstr("(77.78 + 33.33) ÷ 2 = 55.56 %."));
}

TEST(GameExplanation, SaysThatOneWhoLeftKeepsAnEarlierValue) {
    EXPECT_THAT(test::prose_of(explained(matches_file(five_at_cards), "Cy", {.rules = "pokemon"})),
                HasSubstr("Cy left after round 2, and keeps the value that stood then. The mean is "
                          "(50 + 50) ÷ 2 = 50.00 %."));
}

TEST(GameExplanation, GivesTheStartScoreAndTheHandicaps) {
    const Answer answer = explained(test::four_at_go(), "Ada", {});
    EXPECT_EQ(of_each_round(answer, "value"), "30 | 31 | 28 | 29");
    EXPECT_EQ(of_each_round(answer, "why"),
              " |  | No opponent, so the own start score of 28 counts. | Plus 2 handicap "
              "stones given.");
    EXPECT_THAT(test::prose_of(answer), testing::ContainsRegex("start score +28"));
    EXPECT_THAT(test::prose_of(answer), testing::ContainsRegex("rounded down +-½"));
}

TEST(GameExplanation, NamesACutInOrdinaryWords) {
    // Ben's opponents have 30 + 27 + 31 + 31, and Ada's count 30 + 31 + 28 + 29.
    EXPECT_THAT(explained(test::four_at_go(), "Ada", {.tiebreaks = "SOS-1"}, "Ben")
                    .data()["summary"]
                    .text(),
                HasSubstr("Ben is ahead on sum of opponents' scores without the lowest, 92 to 90"));
}

TEST(GameExplanation, GivesTheBrightwellQuotientRoundByRound) {
    const Answer answer = explained(matches_file(five_with_discs), "Ada", {.rules = "othello"});
    EXPECT_EQ(of_each_round(answer, "why"),
              "They left, so a draw with oneself: 32 + 16 × 3. | Not played, so a draw with "
              "oneself: 32 + 16 × 3. | 40 + 16 × 2. | 30 + 16 × 3.");
}

TEST(GameExplanation, AppliesHeadToHeadOnlyToTwo) {
    const Options options{.rules = "pokemon", .tiebreaks = "H2H"};
    const File two = matches_file("1,Ada,Ben,0-2\n1,Cy,Dee,2-0\n2,Ada,Dee,2-0\n2,Ben,Cy,0-2\n");
    EXPECT_THAT(explained(two, "Ada", options, "Ben").data()["summary"].text(),
                HasSubstr("Ben is ahead on head to head, because Ben beat Ada in round 1."));
    const File three = matches_file("1,Ada,Ben,2-0\n2,Ben,Cy,2-0\n3,Cy,Ada,2-0\n");
    EXPECT_THAT(test::prose_of(explained(three, "Ada", options)),
                HasSubstr("3 players are still level by then, and it applies only to two."));
}

std::string from_records(const std::string& rules, const std::string& entries,
                         const std::vector<std::string>& setting = {}) {
    const CalcRequest request{.entries = {entries}, .rules = rules, .setting = setting};
    return decimal(*parse_number(run(request).data()["value"].text()), 2);
}

TEST(RecordsCalculator, TakesTheMeanOfTheOpponentsRates) {
    // (1/3 + 2/3 + 5/9) / 3, from records and from points.
    EXPECT_EQ(from_records("magic", "1-2-0 2 - 1 1-0-2"), "51.85");
    EXPECT_EQ(from_records("magic", "3, 6/3, 5"), "51.85");
    // (33 + 100) / 2, without the bye.
    EXPECT_EQ(from_records("magic", "0-3 bye 3-0", {"floor=0.33"}), "66.5");
    EXPECT_EQ(from_records("magic", "0-3 bye 3-0", {"floor=1/5"}), "60");
    // (1/3 + 1/2 + 1/2) / 3, and then 3/4 at most for one who left.
    EXPECT_EQ(from_records("pokemon", "1/2/0 2-1-0:bye 1-0-2:bye"), "44.44");
    EXPECT_EQ(from_records("pokemon", "2-0:left 0-2"), "50");
    EXPECT_EQ(from_records("netrunner", "bye 9/3 3/2"), "2.25");
    EXPECT_EQ(from_records("netrunner", "bye 9/3 3/2", {"bye=zero"}), "1.5");
    EXPECT_EQ(from_records("go", "30 31 half-bye:start=28 29"), "118");
}

TEST(RecordsCalculator, ComparesWithARivalAndKnowsTheGameFromTheTiebreak) {
    const Answer answer = run(CalcRequest{.entries = {"2-0 0-2"},
                                          .score = "3",
                                          .tiebreak = "OMW",
                                          .rival = {"2-0 1-1"},
                                          .rival_score = "3"});
    EXPECT_EQ(answer.data()["rules"].text(), "magic");
    EXPECT_EQ(answer.data()["verdict"].text(),
              "You both have 3 match points. Your rival is ahead on opponents' match-win "
              "percentage, 75.00 % to 66.67 %.");
}

TEST(RecordsCalculator, RefusesOrDoubtsWhatCannotBe) {
    const auto fault = [](const std::string& rules, const std::string& entries) {
        const Diagnostic found = test::fault_of([&] { from_records(rules, entries); });
        return found.code + " at " + found.place.field;
    };
    EXPECT_EQ(fault("magic", "3-1 three"), "not-a-record at entries.1");
    EXPECT_EQ(fault("pokemon", "9"), "not-a-record at entries.0");
    EXPECT_EQ(fault("pokemon", "0-1:bye"), "bye-without-win at entries.0");
    EXPECT_EQ(fault("go", "30 bye"), "start-score-needed at entries.1");
    EXPECT_EQ(fault("scrabble", "1 2"), "tiebreak-needs-event at rules");
    const auto doubts = [](const std::string& rules, const std::string& entries) {
        return test::codes_of(run(CalcRequest{.entries = {entries}, .rules = rules}));
    };
    EXPECT_THAT(doubts("magic", "4-1 1-1"), ElementsAre("record-too-long"));
    EXPECT_THAT(doubts("magic", "9 3"), ElementsAre("opponent-too-high"));
    EXPECT_THAT(doubts("pokemon", "1-0 1-1"), ElementsAre("may-have-left"));
    EXPECT_THAT(doubts("go", "30 31"), ElementsAre());
}

TEST(RecordsCalculator, TakesEachGamesOwnExample) {
    const Answer reference = run(TiebreaksRequest{});
    std::vector<std::string> games;
    for (const Value& game : reference.data()["games"].items()) {
        if (game["calculator"].is_null()) continue;
        CalcRequest request{.rules = game["name"].text()};
        for (const Value& entry : game["calculator"]["example"].items())
            request.entries.push_back(entry.text());
        EXPECT_THAT(test::codes_of(run(request)), ElementsAre()) << request.rules;
        games.push_back(request.rules);
    }
    EXPECT_THAT(games, ElementsAre("go", "magic", "pokemon", "netrunner", "scores"));
}

// Nine players in four rounds, with a bye in each. Nobody meets twice.
std::string random_matches(std::uint32_t seed, const std::vector<std::string>& results) {
    constexpr int players = 9, rounds = 4;
    std::mt19937 random(seed);
    const auto name = [](int at) {
        return say("Player {}", static_cast<char>('A' + at % players));
    };
    std::string text;
    for (int round = 1; round <= rounds; ++round) {
        text += say("{},{},bye,\n", round, name(round));
        for (int table = 1; table <= players / 2; ++table)
            text += say("{},{},{},{}\n", round, name(round + table), name(round + players - table),
                        results[random() % results.size()]);
    }
    return text;
}

const std::vector<std::string> best_of_three{"2-0-0", "2-1-0", "1-2-0", "0-2-0", "1-1-1"};

RC_GTEST_PROP(RecordsCalculator, AgreesWithTheStandings, (std::uint32_t seed)) {
    const std::string rules = seed % 2 == 0 ? "magic" : "pokemon";
    const Answer ranked =
        run(RankRequest{matches_file(random_matches(seed, best_of_three)), {.rules = rules}, true});
    const Value& rows = ranked.data()["standings"];
    const auto is_bye = [](const Value& round) { return round["opponent"].is_null(); };
    for (const Value& row : rows.items()) {
        CalcRequest request{.rules = rules};
        for (const Value& round : row["rounds"].items()) {
            if (is_bye(round)) {
                request.entries.emplace_back("bye");
                continue;
            }
            const Value& met =
                test::row_numbered(rows, static_cast<int>(round["opponent"].number()));
            const auto& theirs = met["rounds"].items();
            request.entries.push_back(
                say("{}-{}-{}{}", met["record"]["wins"].text(), met["record"]["losses"].text(),
                    met["record"]["draws"].text(),
                    std::any_of(theirs.begin(), theirs.end(), is_bye) ? ":bye" : ""));
        }
        RC_ASSERT(run(request).data()["value"].text() == row["values"][0].text());
    }
}

// The heading and the tie-break of each column, with the rows that agree.
std::string columns_found(const Answer& answer) {
    std::vector<std::string> found;
    for (const Value& column : answer.data()["columns"].items())
        found.push_back(say("{} {}/{}",
                            column["tiebreak"].is_null() ? "?" : column["tiebreak"].text(),
                            column["matched"].text(), column["of"].text()));
    return join(found, ", ");
}

std::string settings_changed(const Answer& answer) {
    std::vector<std::string> changed;
    for (const Value& setting : answer.data()["settings"].items())
        if (setting["value"].text() != setting["usual"].text())
            changed.push_back(say("{}={}", setting["name"].text(), setting["value"].text()));
    return join(changed, " ");
}

// OMW with a floor of 0.33, as Ben's (7/9 + 0.33 + 6/9) / 3; and GW with a floor, as Cy's.
const std::string five_published =
    "\nRank,Player,Points,OMW%,GW%\n1,Ada,7,51.85%,62.50%\n2,Eve,6,55.56%,57.14%\n"
    "3,Dee,5,55.39%,57.14%\n"
    "4,Ben,3,59.15%,50.00%\n5,Cy,1,44.44%,33.00%\n";

TEST(GameCheck, FindsTheGameAndTheSettingsOfAPublishedTable) {
    const File file = matches_file(five_at_cards + five_published);
    const Answer answer = run(CheckRequest{file});
    EXPECT_EQ(answer.data()["rules"].text(), "magic");
    EXPECT_EQ(settings_changed(answer), "floor=0.33 own-floor=yes");
    EXPECT_EQ(columns_found(answer), "PTS 5/5, OMW 5/5, GW 5/5, RANK 5/5");
    EXPECT_THAT(test::codes_of(answer), Contains("game-found"));
    EXPECT_THAT(test::codes_of(answer), Contains("settings-found"));
    EXPECT_FALSE(answer.found_differences());

    const Answer ranked = run(RankRequest{file});
    EXPECT_EQ(settings_changed(ranked), "floor=0.33 own-floor=yes");
    EXPECT_EQ(ranked.data()["tiebreaks"].items().size(), 3U);
}

TEST(GameCheck, KeepsTheUsersSettingAndShowsWhatThenDiffers) {
    const Answer answer = run(CheckRequest{matches_file(five_at_cards + five_published),
                                           {.rules = "magic", .setting = {"floor=1/3"}}});
    EXPECT_EQ(columns_found(answer), "PTS 5/5, OMW 3/5, GW 4/5, RANK 5/5");
    EXPECT_THAT(test::prose_of(answer), HasSubstr("(77.78 + 33.33 + 66.67) ÷ 3 = 59.26 %"));
}

TEST(GameCheck, ReadsTheHeadingsAndRecordsOfCardGamesPrograms) {
    const std::string table =
        "\nRank,Player,Match Points,W/L/D,Opponents' Win %\n1,Ada,7,2/0/1,44.44%\n"
        "2,Eve,6,2/1/0,58.33%\n3,Dee,5,1/0/2,54.17%\n4,Ben,3,1/2/0,52.78%\n5,Cy,1,0/1/1,50.00%\n";
    // Ada's opponents count 1/3, 1/2 and 1/2; she counts 5/6, and Cy 1/4.
    const Answer answer = run(CheckRequest{matches_file(five_at_cards + table)});
    EXPECT_EQ(answer.data()["rules"].text(), "pokemon");
    EXPECT_EQ(columns_found(answer), "PTS 5/5, OWP 5/5, RANK 5/5");
}

TEST(GameCheck, GoesByAHeadingWhereNoFiguresFit) {
    const std::string table =
        "\nRank,Player,Points,OMW\n1,Ada,7,11\n2,Eve,6,12\n3,Dee,5,13\n4,Ben,3,14\n5,Cy,1,15\n";
    const Answer answer = run(CheckRequest{matches_file(five_at_cards + table)});
    EXPECT_EQ(answer.data()["rules"].text(), "magic");
    EXPECT_EQ(columns_found(answer), "PTS 5/5, ? 0/5, RANK 5/5");
    EXPECT_TRUE(answer.found_differences());
}

TEST(GameCheck, KnowsTheGameOfARankingByItsHeadings) {
    const Answer answer = run(ExplainRequest{{"standings.csv", five_published}, "Ada"});
    EXPECT_EQ(answer.data()["rules"].text(), "magic");
    EXPECT_THAT(test::prose_of(answer), Not(HasSubstr("chess")));
}

// The standings as a program would publish them, under headings that say nothing.
std::string with_standings(const std::string& matches, const Options& options) {
    const Answer answer = run(RankRequest{matches_file(matches), options});
    std::string text = matches + "\nRank,Player,Points";
    for (std::size_t i = 1; i <= answer.data()["tiebreaks"].items().size(); ++i)
        text += say(",TB{}", i);
    for (const Value& row : answer.data()["standings"].items()) {
        text += say("\n{},{},{}", row["rank"].text(), row["name"].text(), row["points"].text());
        for (const Value& value : row["values"].items())
            text += "," + parse_number(value.text())->fixed(2);
    }
    return text + "\n";
}

TEST(GameCheck, TellsTheGamesApartByTheirFiguresAlone) {
    const auto found = [](const std::vector<std::string>& results, const Options& options) {
        const Answer answer =
            run(CheckRequest{matches_file(with_standings(random_matches(4, results), options))});
        return say("{} [{}] {}", answer.data()["rules"].text(), settings_changed(answer),
                   columns_found(answer));
    };
    EXPECT_EQ(found(best_of_three,
                    {.rules = "pokemon", .tiebreaks = "OWP,OOWP", .setting = {"draw=1/3"}}),
              "pokemon [draw=1/3] PTS 9/9, OWP 9/9, OOWP 9/9, RANK 9/9");
    EXPECT_EQ(found({"6-0", "3-3", "0-6", "4-1"}, {.rules = "netrunner", .setting = {"bye=zero"}}),
              "netrunner [bye=zero] PTS 9/9, MSOS 9/9, ESOS 9/9, RANK 9/9");
    EXPECT_EQ(found({"40-24", "31-33", "12-52"}, {.rules = "othello", .setting = {"brightwell=6"}}),
              "othello [brightwell=6] PTS 9/9, BQ 9/9, FOR 9/9, RANK 9/9");
}

TEST(GameCheck, NeverTakesAChessFileForAnotherGame) {
    const std::string games = random_matches(4, {"1-0", "0-1", "½-½"});
    const Answer answer = run(CheckRequest{matches_file(
        with_standings(games, {.rules = "pokemon", .tiebreaks = "OWP", .scoring = "1,0.5,0"}))});
    EXPECT_EQ(answer.data()["words"]["game"].text(), "chess");
    EXPECT_THAT(columns_found(answer), HasSubstr("PTS 9/9, ? 0/9"));
}

TEST(GameCheck, GivesMeleesPublishedShares) {
    SKIP_WITHOUT_SHARED();
    const Value event = read::parse_json(test::shared_file("swiss/games/magic-2025.json").bytes);
    std::string text;
    int round = 0;
    for (const Value& played : event["Rounds"].items()) {
        ++round;
        for (const Value& match : played["Matches"].items())
            text += say("{},{},{},{}\n", round, match["Player1"].text(), match["Player2"].text(),
                        match["Result"].text());
    }
    text += "\nRank,Player,Points,TB1,TB2,TB3\n";
    for (const Value& row : event["Standings"].items())
        text +=
            say("{},{},{},{},{},{}\n", row["Rank"].text(), row["Player"].text(),
                row["Points"].text(), row["OMWP"].text(), row["GWP"].text(), row["OGWP"].text());
    const Answer answer = run(CheckRequest{matches_file(text)});
    EXPECT_EQ(columns_found(answer), "PTS 30/30, OMW 30/30, GW 30/30, OGW 30/30, RANK 30/30");
    EXPECT_EQ(settings_changed(answer), "");
}

// All that a person reads of an answer, or of the error in its place.
std::string said_by(const std::function<Answer()>& ask) {
    try {
        return test::prose_of(ask());
    } catch (const Error& error) {
        return error.what();
    }
}

TEST(GameWords, AreNeverThoseOfChess) {
    const Answer reference = run(TiebreaksRequest{});
    for (const Value& game : reference.data()["games"].items()) {
        const std::string name = game["name"].text();
        std::vector<std::string> results = best_of_three, codes;
        if (game["numbers"].text() == "scores") results = {"40-24", "31-33", "32-32"};
        if (name == "netrunner") results = {"6-0", "3-3", "0-6"};
        if (name == "go") results = {"1-0", "0-1"};
        for (const Value& code : game["tiebreaks"].items()) codes.push_back(code.text());
        const std::string matches = random_matches(7, results);
        const File file = matches_file(matches),
                   open = matches_file(matches + "5,Player C,Player D,+-\n5,Player A,Player B,\n");
        const Options usual{.rules = name}, all{.rules = name, .tiebreaks = join(codes, ",")};
        const File published =
            matches_file(with_standings(matches, {.rules = name, .tiebreaks = codes[0]}));

        SCOPED_TRACE(name);
        std::string said = test::prose_of(run(RankRequest{open, all, true}));
        for (const char* who : {"Player B", "Player G"})
            said += test::prose_of(explained(file, who, all));
        said += test::prose_of(explained(file, "Player A", usual, "Player C"));
        said += test::prose_of(run(CheckRequest{published, usual}));
        said += test::prose_of(run(OutlookRequest{open, "Player A", usual}));
        for (const char* entries : {"3 2 bye", "2-1 bye 0-3", "x", ""})
            said += said_by([&] { return run(CalcRequest{.entries = {entries}, .rules = name}); });
        said += said_by([&] { return run(CheckRequest{file, usual}); });
        said += said_by([&] {
            return run(RankRequest{matches_file(matches + "5,Ada,Ben,x\n"), usual});
        });
        said += said_by([&] {
            return run(RankRequest{file, {.rules = name, .correct = {"1:1-2=x"}}});
        });

        std::vector<std::string> foreign{"fide",    "buchholz", "sonneborn",   "chess",
                                         "arbiter", "article",  "pairing bye", "(16."};
        if (game["words"]["first"].text() == "Player 1")
            foreign.insert(foreign.end(), {"white", "black"});
        for (const std::string& word : foreign)
            for (const std::string_view line : split(said, '\n'))
                EXPECT_THAT(lower(line), Not(HasSubstr(word))) << name;
    }
}

}  // namespace
}  // namespace topboard::swiss
