// What a published table of teams shows of its scores, scale, rules and order.
#include <array>

#include "core/format.hpp"
#include "core/text.hpp"
#include "support/swiss_events.hpp"

namespace topboard::swiss {
namespace {

using test::codes_of;
using test::column;
using testing::Contains;
using testing::HasSubstr;

// The matches of test::five_teams(). `figures` has each team's cells under `headings`, and `ranks`
// its place, both for A, C, E, B and D in that order.
File team_table(const std::string& headings, const std::array<std::string, 5>& figures,
                const std::string& legend = "", std::string_view ranks = "12345") {
    constexpr std::array rounds{"Alder;4w2½;2b1½;3w3", "Cedar;5w2;1w2½;bye", "Elm;bye;4w3;1b1",
                                "Birch;1b1½;3b1;5w+", "Date;2b2;bye;4b-"};
    std::string text = say("Rk.;No.;Team;1.Rd;2.Rd;3.Rd;{}\n", headings);
    for (std::size_t row = 0; row < rounds.size(); ++row)
        text += say("{};{};{};{}\n", ranks[row], row + 1, rounds[row], figures[row]);
    return {"teams.csv", text + legend};
}

// "GPTS, EMGSB@fide-2024": what each column between the points and the places is found to be.
std::string team_columns_found(const Answer& answer) {
    std::vector<std::string> found;
    for (const Value& own : answer.data()["columns"].items()) {
        const std::string code = own["tiebreak"].is_null() ? "?" : own["tiebreak"].text();
        if (code != "PTS" && code != "RANK")
            found.push_back(own["rules"].is_null() ? code : code + "@" + own["rules"].text());
    }
    return join(found, ", ");
}

TEST(TeamCheck, FindsTheScoreAndTheRulesOfEachColumn) {
    // Cedar's bye is worth its own 4 match points and 6½ game points, which FIDE 2026 would cap.
    const File file = team_table("TB1;TB2;TB3;TB4", {"4;7;20;19", "4;6.5;22;17.5", "3;6;16;19.5",
                                                     "2;6.5;17;19.5", "2;4;12;14.5"});
    const Answer answer = run(CheckRequest{file});
    EXPECT_EQ(team_columns_found(answer), "GPTS, EMGSB@fide-2024, BH:GP@fide-2024");
    EXPECT_FALSE(answer.found_differences());
    EXPECT_EQ(run(RankRequest{file}).data()["rules"].text(), "fide-2024");
}

TEST(TeamCheck, FindsTheOlympiadsRules) {
    // Birch's forfeit win is cut, since Date never played again. Each bye is cut too.
    const File file = team_table("TB1;TB2", {"4;15", "4;14", "3;10", "2;9", "2;8"});
    const Answer answer = run(CheckRequest{file, {.rules = "olympiad"}});
    EXPECT_EQ(team_columns_found(answer), "EMGSB/C1@olympiad");
    EXPECT_THAT(team_columns_found(run(CheckRequest{file})), HasSubstr("EMGSB/C1@olympiad"));
}

TEST(TeamCheck, TakesALegendsBuchholzOnTheScoreThatFits) {
    const File file = team_table("TB1;TB2", {"4;19", "4;17.5", "3;19.5", "2;19.5", "2;14.5"},
                                 "Annotation:\nTie Break1: Matchpoints\nTie Break2: Buchholz\n");
    EXPECT_EQ(team_columns_found(run(CheckRequest{file})), "BH:GP@fide-2024");
    EXPECT_EQ(run(RankRequest{file}).data()["tiebreaks"][0].text(), "BH:GP");
}

TEST(TeamCheck, FindsAMatchScaleThatOnlyAColumnShows) {
    // On 3-1-0 Alder has 3 × 2½ + 5 × 1½ + 4 × 3.
    const File file =
        team_table("TB1;TB2", {"7;27", "6.5;25", "6;21", "6.5;21", "4;14"}, "", "12435");
    const Answer answer = run(CheckRequest{file});
    EXPECT_EQ(team_columns_found(answer), "EMGSB@fide-2026");
    EXPECT_THAT(codes_of(answer), Contains("scale-from-columns"));
    EXPECT_EQ(column(run(RankRequest{file}), "match_points"), "6 5 3 4 2");
}

TEST(TeamCheck, ShowsTheSumBehindAWrongFigure) {
    const File file = team_table("TB1;TB2", {"4;21", "4;20", "3;16", "2;17", "2;12"});
    const Answer answer = run(CheckRequest{file});
    EXPECT_TRUE(answer.found_differences());
    EXPECT_EQ(answer.data()["columns"][1]["differences"][0]["working"].text(),
              "2 × 2½ + 4 × 1½ + 3 × 3 = 20.");
}

TEST(TeamCheck, ChecksBothTotalsOfATrf) {
    File file = test::project_file("examples/team-swiss.trf");
    file.bytes.replace(file.bytes.find("0.0    4.5"), 10, "0.0    5.5");
    const Answer answer = run(CheckRequest{file});
    EXPECT_EQ(team_columns_found(answer), "GPTS");
    EXPECT_TRUE(answer.found_differences());
}

TEST(TeamOrder, IsFoundFromThePlaces) {
    // Cedar beat Alder, who has more game points.
    const Answer by_encounter =
        run(RankRequest{team_table("MP", {"4", "4", "3", "2", "2"}, "", "21345")});
    EXPECT_EQ(column(by_encounter, "name"), "Cedar Alder Elm Birch Date");
    EXPECT_EQ(by_encounter.data()["tiebreaks"][0].text(), "EDE");

    const Answer by_games =
        run(RankRequest{team_table("Club", {"a", "b", "c", "d", "e"}, "", "12435")});
    EXPECT_EQ(column(by_games, "name"), "Alder Cedar Birch Elm Date");
    EXPECT_EQ(by_games.data()["team_event"]["primary"].text(), "gp");
}

TEST(TeamOrder, OffersTheOlympiadsRulesToAnEventOfThatName) {
    File file = test::project_file("examples/team-swiss.trf");
    EXPECT_THAT(codes_of(run(RankRequest{file})), testing::Not(Contains("rules-in-name")));
    file.bytes.replace(file.bytes.find("Team Cup"), 8, "Olympiad");
    EXPECT_THAT(codes_of(run(RankRequest{file})), Contains("rules-in-name"));
}

TEST(TeamOrder, OfRealTablesIsThePublishedOne) {
    SKIP_WITHOUT_SHARED();
    const Answer grid = run(CheckRequest{test::shared_file("swiss/data/teams-schools-grid.txt")});
    EXPECT_EQ(team_columns_found(grid), "GPTS, DE:MP, EGGSB, ?");
    EXPECT_FALSE(grid.found_differences());

    const Answer olympiad =
        run(RankRequest{test::shared_file("swiss/data/teams-olympiad-2018.csv")});
    EXPECT_THAT(column(olympiad, "published_rank"), testing::StartsWith("1 2 3 4 5 6 7 8 9 10 "));
    EXPECT_EQ(olympiad.data()["standings"][0]["values"][0].text(), "372.5");
}

}  // namespace
}  // namespace topboard::swiss
