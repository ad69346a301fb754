// Tables with a row for each team.
#include "teams.hpp"
#include "topboard/swiss.hpp"

namespace topboard::test {
namespace {

using testing::ElementsAre;

const std::string team_crosstable =
    "Rk.;Team;1.Rd;2.Rd;3.Rd;TB1;TB2;TB3\n"
    "1;Cedar;4w2;2b3;3b3½;5;8½;13\n"
    "2;Alder;3w2½;1w1;4w3;4;6½;6\n"
    "3;Birch;2b1½;4w4;1w½;2;6;2\n"
    "4;Dale;1b2;3b0;2b1;1;3;5\n";

std::string codes_in(const swiss::Event& event) {
    std::vector<std::string> codes;
    codes.reserve(event.columns.size());
    for (const swiss::Column& column : event.columns) codes.push_back(column.code);
    return join(codes, ",");
}

TEST(TeamCrosstable, KeepsWhatItPrints) {
    const swiss::Event event = event_of(team_crosstable);
    EXPECT_EQ(scores_of(event), league_scores);
    EXPECT_EQ(rows_of(event)[0], "Cedar: 4w= 2b1 3b1");
    EXPECT_EQ(event.points_heading, "TB1");
    EXPECT_EQ(codes_in(event), "GPTS,");
    EXPECT_EQ(event.players[1].published.rank, 2);
    // TB3 is each opponent's match points times those won against them: 1×1 + 4×2 + 2×2 is 13.
    const Answer check = run(swiss::CheckRequest{.file = {"file", team_crosstable}});
    const Value& column = check.data()["columns"][2];
    EXPECT_EQ(column["tiebreak"].text(), "EMMSB");
    EXPECT_EQ(column["matched"].text(), "4");
}

TEST(TeamCrosstable, ByesForfeitsAndMatchesToCome) {
    const swiss::Event event = event_of(
        "No.;Mannschaft;1.Rd;2.Rd;3.Rd;4.Rd\n"
        "1;Alder;2w2½;3s+;0w0;2s\n"
        "2;Birch;1s1½;-2;3w4K;1w\n"
        "3;Cedar;bye;1w-;2s0K;\n");
    EXPECT_THAT(rows_of(event),
                ElementsAre("Alder: 2w1 3b+ . 2b?", "Birch: 1b0 U 3:+ 1w?", "Cedar: U 1w- 2:- ."));
    EXPECT_EQ(scores_of(event), "Alder 4/6½, Birch 3/7½, Cedar 1/2");
}

TEST(TeamCrosstable, ATeamsCodeMayHaveTheSameHeadingAsItsName) {
    EXPECT_EQ(
        scores_in(
            "No.;Team;Team;1.Rd;2.Rd;Pts.\n1;ALD;Alder;2w2½;2b2;4½\n2;BIR;Birch;1b1½;1w2;3½\n"),
        "Alder 3/4½, Birch 1/3½");
}

TEST(TeamCrosstable, LettersGiveMatchPointsAlone) {
    const swiss::Event event = event_of(
        "No\tTeam\tRd 1\tRd 2\tTotal\n1\tAlder\tW3\tD2\t1.5\n2\tBirch\tW4\tD1\t1.5\n"
        "3\tCedar\tL1\tW4\t1\n4\tDale\tL2\tL3\t0\n");
    EXPECT_EQ(totals_of(event), "1½ 1½ 1 0");
    EXPECT_EQ(event.teams->boards, 0);
}

TEST(TeamCrosstable, ItsScoresShowTeamsWhereNoHeadingDoes) {
    const swiss::Event event = event_of(replaced(team_crosstable, "Team", "Name"));
    EXPECT_EQ(scores_of(event), league_scores);
    EXPECT_TRUE(event.notes.has("taken-as-teams"));
    EXPECT_EQ(scores_in("No;Name;Team;1.Rd\n1;Ada;Alder;2w1\n2;Ben;Birch;1b0\n"), "no teams");
}

TEST(TeamCrosstable, FaultsNameTheirLine) {
    for (const Fault& fault : std::vector<Fault>{{"4w2;", "9w2;", "2 opponent-missing"},
                                                 {"4w2;", "3w2;", "2 opponents-contradict"},
                                                 {"4w4;", "what;", "4 unreadable-result"}})
        EXPECT_EQ(fault_in(replaced(team_crosstable, fault.from, fault.to)), fault.message);
    for (const Fault& slip : std::vector<Fault>{{"4w4;", "4w3;", "score-not-boards"},
                                                {";2;6;", ";3;6;", "totals-differ"},
                                                {";2;6;", ";2;5;", "game-points-differ"}})
        EXPECT_TRUE(
            event_of(replaced(team_crosstable, slip.from, slip.to)).notes.has(slip.message));
}

const std::string league_grid =
    "Rk.\tTeam\t1\t2\t3\t4\tMP\tGP\n"
    "1\tCedar\t*\t3\t3½\t2\t5\t8½\n"
    "2\tAlder\t1\t*\t2½\t3\t4\t6½\n"
    "3\tBirch\t½\t1½\t*\t4\t2\t6\n"
    "4\tDale\t2\t1\t0\t*\t1\t3\n";

TEST(LeagueGrid, EachLayoutGivesTheSameEvent) {
    for (const std::string& text :
         {league_grid, replaced(league_grid, "*", ""), replaced(league_grid, "\t", "   "),
          replaced(league_grid, "Team", "Club"), league_grid + "Total\t\t\t\t\t\t12\t24\n",
          replaced(league_grid, "1\t2\t3\t4\tMP", "Cedar\tAlder\tBirch\tDale\tMP"),
          std::string("No.;Mannschaft;1;2;3;4;M-Pkt\n3;Cedar;3:1;3½:½;X;2:2;5:1\n"
                      "1;Alder;X;2½:1½;1:3;3:1;4:2\n2;Birch;1½:2½;X;½:3½;4:0;2:4\n"
                      "4;Dale;1:3;0:4;2:2;X;1:5\n")}) {
        const swiss::Event event = event_of(text);
        EXPECT_EQ(scores_of(event), league_scores) << text;
        EXPECT_TRUE(event.notes.warnings().empty()) << notes_of(event);
    }
}

TEST(LeagueGrid, ADoubleRoundRobinHasTwoMatchesForEachPair) {
    const std::string both = "Alder 5/9, Birch 3/7½, Cedar 4/7½";
    EXPECT_EQ(scores_in("Rk.;Team;1a;1b;2a;2b;3a;3b\n1;Alder;*;*;2½;2;3;1½\n"
                        "2;Birch;1½;2;*;*;1;3\n3;Cedar;1;2½;3;1;*;*\n"),
              both);
    EXPECT_EQ(scores_in("Rk.;Team;1;2;3\n1;Alder;*;2½ 2;3 1½\n2;Birch;1½ 2;*;1 3\n"
                        "3;Cedar;1 2½;3 1;*\n"),
              both);
    EXPECT_EQ(scores_in("No.;Team;1;2;3\n1;Alder;X;2½-1½;3-1\n2;Birch;2-2;X;1-3\n"
                        "3;Cedar;2½-1½;1-3;X\n"),
              both);
}

TEST(LeagueGrid, BlanksAreToComeAndSignsAreForfeits) {
    const swiss::Event event =
        event_of("Rk.;Team;1;2;3\n1;Alder;*;2½;+\n2;Birch;1½;*;\n3;Cedar;-;;*\n");
    EXPECT_EQ(scores_of(event), "Alder 4/6½, Birch 0/1½, Cedar 0/0");
    EXPECT_THAT(rows_of(event)[1], testing::HasSubstr("3:?"));
}

TEST(LeagueGrid, TheCellsMayBeMatchPoints) {
    const std::string text =
        "Rk\tTeam\tFed\tPts\t1\t2\t3\n1\t3 Cedar 1920\tAUS\t3\t\t1\t2\n2\t1 Alder\tAUS\t3\t1\t\t2\n"
        "3\t2 Birch\tNZL\t0\t0\t0\n";
    const swiss::Event event = event_of(text);
    EXPECT_EQ(scores_of(event), "Alder 3/0, Birch 0/0, Cedar 1920 3/0");
    EXPECT_EQ(event.teams->boards, 0);
    EXPECT_EQ(event_of(text, without_repair("match-points")).teams->boards, 2);
}

TEST(LeagueGrid, ItsOrderShowsWhichScoreIsFirst) {
    const swiss::Event event =
        event_of("Rk.;Team;1;2;3;Pts.\n1;Alder;*;1½;4;5½\n2;Birch;2½;*;2½;5\n3;Cedar;0;1½;*;1½\n");
    EXPECT_EQ(event.teams->primary, swiss::TeamScore::GamePoints);
    EXPECT_EQ(event.players[1].published.points, 5);
    EXPECT_FALSE(event_of(league_grid).teams->primary);
}

TEST(LeagueGrid, FaultsNameTheirLine) {
    EXPECT_EQ(fault_in(replaced(league_grid, "\t2½\t", "\twhat\t")), "3 unreadable-result");
    EXPECT_EQ(fault_in(replaced(league_grid, "\t1\t*\t", "\t1\t2\t")), "3 own-opponent");
    EXPECT_EQ(fault_in(league_grid.substr(0, league_grid.find("4\tDale"))), "4 grid-not-square");
}

TEST(TeamRanking, ItsLegendNamesTheScoresAndTheList) {
    const swiss::Event event = event_of(
        "Rk.\tSNo\tTeam\tGames\t+\t=\t-\tTB1\tTB2\tTB3\tTB4\tTB5\n"
        "1\t3\tCedar\t3\t2\t1\t0\t5\t19\t8,5\t6\t0\n"
        "2\t1\tAlder\t3\t2\t0\t1\t4\t10\t6,5\t7\t0\n"
        "Annotation:\n"
        "Tie Break1: Matchpoints (2 for wins, 1 for Draws, 0 for Losses)\n"
        "Tie Break2: Olympiad-Sonneborn-Berger-Tie-Break without lowest result (Chennai)\n"
        "Tie Break3: points (game-points)\n"
        "Tie Break4: Olympiad-Sum of Adjusted matchpoints without lowest result (Chennai)\n"
        "Tie Break5: The results of the teams in then same point group according to Matchpoints\n");
    EXPECT_TRUE(event.is_ranking_only());
    EXPECT_EQ(event.players[0].published.points, 5);
    EXPECT_THAT(event.tiebreaks, ElementsAre("EMGSB/C1", "GPTS", "BH:MP/C1", "DE:MP"));
    EXPECT_EQ(event.rules, "olympiad");
}

TEST(TeamRanking, ItsScoresMayStandBeforeTheNames) {
    const swiss::Event event =
        event_of("MP,BP,Team,Pos\n5,8.5,Cedar,1\n4,6.5,Alder,2\n2,6,Birch,3\n");
    EXPECT_EQ(event.players[0].published.points, 5);
    EXPECT_EQ(codes_in(event), "GPTS");
}

TEST(RealTeamTables, ThePublishedColumnsOfTheSchoolsGridAgree) {
    SKIP_WITHOUT_SHARED();
    const Answer answer =
        run(swiss::CheckRequest{.file = shared_file("swiss/data/teams-schools-grid.txt")});
    std::vector<std::string> agreeing;
    for (const Value& column : answer.data()["columns"].items())
        if (!column["matched"].is_null() && column["matched"].text() == "6")
            agreeing.push_back(column["heading"].text());
    EXPECT_THAT(agreeing, testing::IsSupersetOf({"TB1", "TB2", "TB4", "Rk."}));
}

TEST(RealTeamTables, TheFirstTenOfBatumiAreInThePublishedOrder) {
    SKIP_WITHOUT_SHARED();
    const Answer answer = run(swiss::RankRequest{shared_file("swiss/data/teams-olympiad-2018.csv"),
                                                 {.rules = "olympiad"}});
    for (int place = 1; place <= 10; ++place)
        EXPECT_EQ(answer.data()["standings"][place - 1]["published_rank"].text(),
                  std::to_string(place));
}

}  // namespace
}  // namespace topboard::test
