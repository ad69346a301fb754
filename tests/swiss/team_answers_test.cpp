// The standings, explanations, changes and prizes of teams, in small events worked by hand.
#include <random>

#include "core/format.hpp"
#include "core/text.hpp"
#include "read/json.hpp"
#include "support/swiss_events.hpp"
#include "support/team_events.hpp"
#include "topboard/topboard.hpp"

namespace topboard::swiss {
namespace {

using test::codes_of;
using test::column;
using test::five_teams;
using test::teams_playing;
using testing::Contains;
using testing::HasSubstr;
using testing::Not;

Answer teams_ranked(const Options& options, const File& file = five_teams()) {
    return run(RankRequest{file, options});
}

Answer teams_explained(const File& file, const std::string& who, const std::string& rival,
                       const Options& options = {}) {
    return run(ExplainRequest{.file = file, .who = who, .rival = rival, .options = options});
}

std::string team_summary(const File& file, const std::string& list) {
    return teams_explained(file, "A", "B", {.tiebreaks = list}).data()["summary"].text();
}

std::string each_of(const Value& rows, std::string_view key) {
    std::vector<std::string> texts;
    for (const Value& row : rows.items())
        texts.push_back(row[key].is_null() ? "-" : row[key].text());
    return join(texts, " ");
}

// Seven teams, with a bye in each round and a forfeit now and then.
std::vector<std::string> random_team_matches(std::mt19937& random) {
    std::vector<std::string> matches;
    std::string order = "ABCDEFG";
    for (int round = 1; round <= 4; ++round) {
        for (std::size_t at = 1; at < order.size(); ++at)
            std::swap(order[at], order[random() % (at + 1)]);
        for (std::size_t at = 0; at + 1 < order.size(); at += 2) {
            std::string boards;
            while (boards.size() < 4) boards += "1=0"[random() % 3];
            if (at > 0 && random() % 8 == 0) boards = "+-";
            matches.push_back(say("{} {} {} {}", round, order[at], order[at + 1], boards));
        }
        matches.push_back(say("{} {} bye", round, order.back()));
    }
    return matches;
}

TEST(TeamStandings, GiveBothScores) {
    const Answer answer = teams_ranked({});
    EXPECT_EQ(column(answer, "name"), "A C E B D");
    EXPECT_EQ(column(answer, "points"), "4 4 3 2 2");
    EXPECT_EQ(column(answer, "match_points"), "4 4 3 2 2");
    EXPECT_EQ(column(answer, "game_points"), "7 6.5 6 6.5 4");
    EXPECT_EQ(column(answer, "won"), "2 1 1 1 0");
    EXPECT_EQ(column(answer, "drawn"), "0 2 1 0 2");
    EXPECT_EQ(column(answer, "lost"), "1 0 1 2 1");
    EXPECT_EQ(answer.data()["team_event"]["boards"].text(), "4");
    EXPECT_THAT(test::prose_of(answer), Not(HasSubstr("player")));
}

TEST(TeamStandings, TakeEitherScoreFirstOnAnyScale) {
    const Answer by_games = teams_ranked({.primary = "gp"});
    EXPECT_EQ(column(by_games, "name"), "A C B E D");
    EXPECT_EQ(column(by_games, "points"), "7 6.5 6.5 6 4");
    EXPECT_EQ(by_games.data()["team_event"]["primary"].text(), "gp");
    EXPECT_EQ(column(teams_ranked({.match_scoring = "3,1,0"}), "points"), "6 5 4 3 2");
}

TEST(TeamStandings, KeepTheirScoresWhenSaved) {
    const Value reply = read::parse_json(run_json(
        R"({"command": "save", "primary": "gp", "match_scoring": "3,1,0", "format": "text"})",
        {five_teams()}));
    const Answer answer = teams_ranked({}, {"saved.json", reply["output"].text()});
    EXPECT_EQ(column(answer, "points"), "7 6.5 6.5 6 4");
    EXPECT_EQ(column(answer, "match_points"), "6 5 3 4 2");
}

TEST(TeamStandings, DoWithoutBoardsWhereTheFileHasNone) {
    const File league = test::project_file("examples/league.csv");
    const Answer answer = teams_ranked({.tiebreaks = "EDEBT,BC,MPvGP"}, league);
    EXPECT_THAT(test::notes_of(answer), HasSubstr("because the file has no results by board"));
    EXPECT_THAT(test::notes_of(answer), HasSubstr("EDE does the same without the boards"));
    EXPECT_TRUE(answer.data()["standings"][0]["values"][1].is_null());

    const Answer rescored = teams_ranked({.scoring = "3,1,0"}, league);
    EXPECT_THAT(codes_of(rescored), Contains("boards-not-rescored"));
    EXPECT_EQ(rescored.data()["team_event"]["board_scoring"][0].text(), "1");
}

TEST(TeamExplanation, ShowsEachMatchWithItsBoards) {
    const Answer answer = teams_explained(five_teams(), "A", "");
    const Value& matches = answer.data()["matches"][0]["rounds"];
    EXPECT_EQ(each_of(matches, "match_points"), "2 0 2");
    EXPECT_EQ(each_of(matches, "game_points"), "2.5 1.5 3");
    EXPECT_EQ(each_of(matches[1]["boards"], "points"), "0 0 1 0.5");
    EXPECT_THAT(test::prose_of(answer), HasSubstr("A is ahead on game points, 7 to 6½."));
}

TEST(TeamExplanation, NamesTheOpponentThatTheOlympiadDrops) {
    const Options olympiad{.rules = "olympiad"};
    // B has 2 match points, C 4 and E 3.
    const Answer first = teams_explained(five_teams(), "A", "", olympiad);
    EXPECT_EQ(each_of(first.data()["working"][0]["rounds"], "value"), "5 6 9");
    EXPECT_EQ(each_of(first.data()["working"][0]["rounds"], "cut"), "low - -");
    EXPECT_THAT(test::prose_of(first), HasSubstr("B is cut as the weakest opponent, worth 2."));

    const Answer with_bye = teams_explained(five_teams(), "C", "", olympiad);
    EXPECT_EQ(each_of(with_bye.data()["working"][0]["rounds"], "value"), "4 10 0");
    EXPECT_THAT(test::prose_of(with_bye), HasSubstr("Round 3. Pairing bye: worth nothing"));

    const File late = teams_playing({"1 A C 1111", "2 A B 111="});
    const File later = teams_playing({"1 A C 1111", "2 A D 1111", "3 A E 1111", "4 A B 1111"});
    EXPECT_THAT(test::prose_of(teams_explained(later, "B", "", olympiad)),
                HasSubstr("Rounds 2 and 3. Not paired: worth nothing"));
    EXPECT_THAT(test::prose_of(teams_explained(late, "A", "", olympiad)),
                HasSubstr("B has 0 match points and is worth 1, because each round in which it "
                          "was not paired counts as a draw"));
}

TEST(TeamExplanation, SaysWhichStepOfAnEncounterDecides) {
    const File circle = teams_playing({"1 A B 1111", "2 B C 1110", "3 C A 11=0"});
    EXPECT_THAT(team_summary(circle, "EDE"),
                HasSubstr("more game points from the matches among the 3 teams that were level, "
                          "5½ to 3."));
    const Answer answer = teams_explained(circle, "A", "B", {.tiebreaks = "EDE"});
    const Value& steps = answer.data()["working"][0]["tables"];
    EXPECT_EQ(each_of(steps, "score"), "mp gp");
    EXPECT_EQ(each_of(steps[1]["players"], "points"), "5.5 3.5 3");

    const File drawn = teams_playing({"1 A B 1001"});
    EXPECT_THAT(team_summary(drawn, "EDEBT"), HasSubstr("on board 1 when the two met, 1 to 0."));
    EXPECT_THAT(team_summary(drawn, "BBE"), HasSubstr("on boards 1 to 3, 2 to 1."));
    EXPECT_THAT(team_summary(teams_playing({"1 A B 1100"}), "EDEBB"),
                HasSubstr("for the lower board count, 3 to 7."));
}

TEST(TeamExplanation, WorksOutTheBoardCountAndTheScheduleStrength) {
    const Answer answer = teams_explained(five_teams(), "A", "", {.tiebreaks = "BC,SSSC/K4"});
    EXPECT_EQ(each_of(answer.data()["working"][0]["boards"], "value"), "2 3 6 6");
    EXPECT_THAT(test::prose_of(answer), HasSubstr("so the board count is passed over"));
    EXPECT_EQ(answer.data()["working"][1]["conclusion"].text(), "7 game points + 9 ÷ 4 = 9.25.");
}

TEST(TeamExplanation, AgreesWithTheStandingsOnEveryCode) {
    std::mt19937 random(17);
    for (const char* code : {"EDE", "EDEBT/P", "EDEBB", "EDET", "EDEB", "DE:GP", "TBR", "BBE", "BC",
                             "EMGSB/C1", "EGMSB/M1", "BH:GP/C1", "FB", "SSSC/F", "AOB", "KS:GP"}) {
        const File file = teams_playing(random_team_matches(random));
        const Options options{.rules = random() % 2 == 0 ? "olympiad" : "fide-2026",
                              .tiebreaks = code};
        const Answer standings = teams_ranked(options, file);
        const auto& rows = standings.data()["standings"].items();
        for (std::size_t at = 1; at < rows.size(); ++at) {
            const Value &above = rows[at - 1], &below = rows[at];
            if (above["points"].text() != below["points"].text()) continue;
            const Answer answer =
                teams_explained(file, below["name"].text(), above["name"].text(), options);
            const bool level = above["rank"].text() == below["rank"].text();
            EXPECT_EQ(contains(answer.data()["summary"].text(), above["name"].text() + " is ahead"),
                      !level)
                << code;
            const Value& working = answer.data()["working"][0];
            if (!contains(code, "SB") && !contains(code, "BH")) continue;
            double sum = 0;
            for (const Value& round : working["rounds"].items())
                if (round["cut"].is_null()) sum += std::stod(round["value"].text());
            EXPECT_EQ(sum, std::stod(below["values"][0].text())) << code;
        }
    }
}

TEST(TeamExplanation, PointsToThePlayersWhenOneIsNamed) {
    const File file = test::project_file("examples/team-swiss.trf");
    EXPECT_THAT(test::error_of([&] { teams_explained(file, "Arden", ""); }),
                HasSubstr("no team is called \"Arden\"; for a player's own results"));
}

TEST(TeamChanges, ACorrectedBoardEqualsTheSameEditInTheFile) {
    std::mt19937 random(5);
    const auto figures = [](const Answer& answer) {
        std::string text = column(answer, "name") + column(answer, "match_points");
        for (const Value& row : answer.data()["standings"].items())
            for (const Value& value : row["values"].items()) text += " " + value.text();
        return text;
    };
    for (int trial = 0; trial < 12; ++trial) {
        std::vector<std::string> matches = random_team_matches(random);
        const File original = teams_playing(matches);
        std::string& match = matches[4 * (random() % 4)];
        const std::size_t board = random() % 4, result = random() % 3;
        match[match.size() - 4 + board] = "1=0"[result];
        const Options unchanged{.tiebreaks = "MPvGP,EMGSB/C1,BC"};
        Options corrected = unchanged;
        corrected.correct = {say("{}:{}-{}:{}={}", match[0], match[2], match[4], board + 1,
                                 std::array{"1-0", "draw", "0-1"}[result])};
        EXPECT_EQ(figures(teams_ranked(corrected, original)),
                  figures(teams_ranked(unchanged, teams_playing(matches))));
    }
}

TEST(TeamChanges, CorrectAMatchAsAWhole) {
    const Answer answer = teams_ranked({.correct = {"2:C-A=1.5-2.5"}});
    EXPECT_EQ(column(answer, "name"), "A E B C D");
    EXPECT_EQ(column(answer, "game_points"), "8 6 6.5 5.5 4");
    EXPECT_THAT(codes_of(answer), Contains("boards-not-corrected"));
    EXPECT_EQ(column(teams_ranked({.correct = {"3:B-D=-+"}}), "game_points"), "8 7 6.5 6 2.5");
    for (const auto& [text, code] : {std::pair{"1:A-B=1-0", "needs-match-score"},
                                     {"1:A-B=3-2", "impossible-match-score"},
                                     {"1:A-B:5=1-0", "no-such-board"},
                                     {"2:A-B=3-1", "no-such-game"}}) {
        const Options options{.correct = {text}};
        EXPECT_EQ(test::fault_of([&] { teams_ranked(options); }).code, code);
    }
}

TEST(TeamChanges, ACorrectedBoardReachesItsPlayers) {
    // Nora Arden has 2½, and lost on board 1 against team 4 in round 3.
    const Answer answer = teams_ranked({.correct = {"3:1-4:1=1-0"}, .players = true},
                                       test::project_file("examples/team-swiss.trf"));
    EXPECT_EQ(test::row_numbered(answer.data()["standings"], 1)["points"].text(), "3.5");
}

TEST(TeamChanges, PlayOffsAndLotsOrderLevelTeams) {
    EXPECT_EQ(column(teams_ranked({.play_off = {"C,A"}}), "name"), "C A E B D");
    EXPECT_EQ(column(teams_ranked({.tiebreaks = "DE", .lots = {"D,B"}}), "name"), "C A E D B");
    EXPECT_THAT(test::error_of([] { teams_ranked({.play_off = {"A,E"}}); }),
                HasSubstr("only teams who are level"));
}

TEST(TeamPrizes, AreSharedOnThePrimaryScore) {
    const File prizes{"prizes.csv", "Prize,Amount\n1st,100\n2nd,50\n3rd,20\n"};
    const auto amounts = [&](const Options& options) {
        const Answer answer =
            run(PrizesRequest{.file = five_teams(), .prizes = prizes, .options = options});
        return each_of(answer.data()["awards"], "amount");
    };
    EXPECT_EQ(amounts({}), "75 75 20");
    EXPECT_EQ(amounts({.primary = "gp"}), "100 35 35");
}

TEST(BoardPrizes, GoByPerformanceOrPointsWithAMinimum) {
    RankRequest request{test::project_file("examples/team-swiss.trf"), {.round = 4}};
    request.board = 1;
    // Kemp and Ashby have 3 of 4, worth 193, against means of 2177 and 2149. Arden, Frost and Upton
    // have 2½, worth 95, against 2190, 2156 and 2150.
    EXPECT_THAT(column(run(request), "performance"),
                testing::StartsWith("2370 2342 2285 2251 2245"));
    request.board_by = "points";
    EXPECT_THAT(column(run(request), "rank"), testing::StartsWith("1 1 3 3 3 6"));
    request.least_games = 5;
    EXPECT_TRUE(run(request).data()["standings"][0]["rank"].is_null());

    request.least_games.reset();
    request.options.rules = "olympiad";
    EXPECT_EQ(run(request).data()["least_games"].text(), "8");
    request.board = 6;
    EXPECT_EQ(test::fault_of([&] { run(request); }).code, "no-such-board");
}

}  // namespace
}  // namespace topboard::swiss
