// Lists of matches and of board games.
#include "teams.hpp"

namespace topboard::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(MatchList, EachWayToWriteAScoreGivesTheSameEvent) {
    const std::string two_columns = replaced(replaced(league_matches, "-", ","), "Result", "{}");
    for (const std::string& text :
         {league_matches, replaced(league_matches, "-", " : "), replaced(league_matches, "½", ".5"),
          replaced(replaced(league_matches, ",", ";"), "½", ",5"),
          replaced(league_matches, "Round,Home,Away,Result", "Runde,Heim,Gast,Ergebnis"),
          replaced(league_matches, "Round,Home,Away,Result", "Kierros,Koti,Vieras,Tulos"),
          replaced(league_matches, "Round,Home,Away,Result\n", ""),
          replaced(league_matches, "Home,Away", "Team,Team"),
          replaced(two_columns, "{}", "Home score,Away score"),
          replaced(two_columns, "Home,Away,{}", "Team 1,Team 2,GP,GP"),
          std::string("Round 1\nAlder 2½ - 1½ Birch\nCedar 2 - 2 Dale\nRound 2\nAlder 1 - 3 Cedar\n"
                      "Birch 4 - 0 Dale\nRound 3\nAlder 3 - 1 Dale\nBirch ½ - 3½ Cedar\n")}) {
        const swiss::Event event = event_of(text);
        EXPECT_EQ(scores_of(event), league_scores) << text;
        EXPECT_TRUE(event.notes.warnings().empty()) << notes_of(event);
    }
}

TEST(MatchList, ATeamMayHaveItsCodeAndItsScoresSoFarBesideIt) {
    EXPECT_EQ(
        scores_in(
            "Round 2\nNo.;SNo;Team;Team;Pts.;MP;Res.;:;Res.;MP;Pts.;Team;Team;SNo\n"
            "1;1;ALD;Alder;4;2;2½;:;1½;2;3;Birch;BIR;2\n2;3;CED;Cedar;1;0;2;:;2;0;0;Dale;DAL;4\n"),
        "Alder 2/2½, Birch 0/1½, Cedar 1/2, Dale 1/2");
}

TEST(MatchList, ARowForEachTeamMayGiveOnlyItsOwnScore) {
    EXPECT_EQ(scores_in("Round,Team,Opponent,Points\n1,Alder,Birch,2.5\n1,Birch,Alder,1.5\n"
                        "2,Birch,Alder,2\n2,Alder,Birch,2\n"),
              "Alder 3/4½, Birch 1/3½");
}

TEST(MatchList, ByesForfeitsAndMatchesToCome) {
    const std::string text =
        "Round 1\nNo.\tTeam\tTeam\tRes.\t:\tRes.\n1\tAlder "
        "2\tBirch\t2½\t:\t1½\n2\tCedar\tbye\t4\t:\n"
        "Round 2\nNo.\tTeam\tTeam\tRes.\t:\tRes.\n1\tCedar\tAlder 2\t+\t:\t-\n"
        "2\tBirch\tnot paired\t0\t:\n"
        "Round 3\nNo.\tTeam\tTeam\tRes.\t:\tRes.\n1\tBirch\tCedar\t\t:\n2\tAlder 2\tbye\t4\t:\n";
    const swiss::Event event = event_of(text);
    EXPECT_THAT(rows_of(event),
                ElementsAre("Alder 2: 2:1 3:- U", "Birch: 1:0 . 3:?", "Cedar: U 1:+ 2:?"));
    EXPECT_EQ(scores_of(event), "Alder 2 4/6½, Birch 0/1½, Cedar 4/8");
    // A bye with half the boards is worth a draw.
    EXPECT_EQ(scores_in(replaced(text, "bye\t4", "bye\t2")), "Alder 2 3/4½, Birch 0/1½, Cedar 3/6");
}

TEST(MatchList, ALeaguesFreeRoundScoresNothing) {
    const std::string first = "Round,Home,Away,Result\n1,Alder,Birch,2½-1½\n1,Cedar,bye,\n";
    const std::string whole = first + "2,Birch,Cedar,2-2\n3,Cedar,Alder,3-1\n";
    EXPECT_EQ(scores_in(first), "Alder 2/2½, Birch 0/1½, Cedar 1/2");
    EXPECT_EQ(scores_in(whole), "Alder 2/3½, Birch 1/3½, Cedar 3/5");
    EXPECT_TRUE(event_of(whole).notes.warnings().empty());
    EXPECT_EQ(scores_in(whole, without_repair("free-round")), "Alder 2/3½, Birch 1/3½, Cedar 4/7");
}

TEST(MatchList, NilNilIsToComeUnlessLaterMatchesWerePlayed) {
    const std::string last = replaced(league_matches, "3,Alder,Dale,3-1", "3,Alder,Dale,0-0");
    EXPECT_EQ(rows_of(event_of(last))[0], "Alder: 2:1 3:0 4:?");
    EXPECT_EQ(rows_of(event_of(last, without_repair("nil-nil")))[0], "Alder: 2:1 3:0 4:0");
    EXPECT_EQ(rows_of(event_of(replaced(league_matches, "2-2", "0-0")))[2], "Cedar: 4:0 1:1 2:1");
}

TEST(MatchList, ALeagueMayHaveDatesForRounds) {
    const swiss::Event event = event_of(
        "Date,Home Team,Score,Away Team\n5 Jan 2026,Alder,3 - 1,Birch\n6 Jan 2026,Birch,2 - "
        "2,Cedar\n"
        "9 Jan 2026,Birch,2½ - 1½,Alder\n12 Jan 2026,Dale,1 - 3,Alder\n");
    EXPECT_EQ(scores_of(event), "Alder 4/7½, Birch 3/5½, Cedar 1/2, Dale 0/1");
    EXPECT_FALSE(event.has_round_order);
}

TEST(MatchList, IsToldFromOtherListsAndCanBeSwitched) {
    const auto schema = [](const std::string& text) { return event_of(text).reading.schema; };
    const auto switch_of = [](const std::string& text, std::string_view code) {
        const swiss::Event event = event_of(text);
        for (const Diagnostic& note : event.notes)
            if (note.code == code) return note.setting.value;
        return std::string();
    };
    EXPECT_EQ(switch_of(league_matches, "taken-as-teams"), "games");
    EXPECT_EQ(scores_in(league_matches, with_schema("games")), "no teams");
    const std::string players = replaced(league_matches, "Home,Away", "White,Black");
    EXPECT_EQ(switch_of(players, "matches-of-games"), "matches");
    EXPECT_EQ(scores_in(players, with_schema("matches")), league_scores);

    const std::string two_games = "1,Ada,Ben,1½-½\n1,Cy,Dee,1-1\n2,Ada,Cy,2-0\n2,Ben,Dee,½-1½\n";
    EXPECT_EQ(schema("Round,Home,Away,Result\n" + two_games), "games");
    EXPECT_EQ(schema("Round,Team,Team,Result\n" + two_games), "matches");
    const std::string no_halves = "1,Ada,Ben,3-1\n1,Cy,Dee,2-2\n2,Ada,Cy,4-0\n2,Ben,Dee,1-3\n";
    EXPECT_EQ(schema(no_halves), "games");
    EXPECT_EQ(schema("Round,Home,Away,Result\n" + no_halves), "matches");
    EXPECT_EQ(scores_in("Round,Home,Away,Result\n" + no_halves,
                        {.rules = &swiss::rule_set_named("scores")}),
              "no teams");
    const std::string goals = "1,Ada,Ben,3-1\n1,Cy,Dee,0-1\n2,Ada,Cy,4-2\n2,Ben,Dee,1-1\n";
    for (const char* sides : {"Home,Away", "Team,Team", "Home team,Away team"})
        EXPECT_EQ(event_of(say("Round,{},Result\n{}", sides, goals)).rules, "scores") << sides;
}

TEST(MatchList, FaultsNameTheirLine) {
    for (const Fault& fault : std::vector<Fault>{{"2-2", "what", "3 not-a-result"},
                                                 {"Cedar,Dale", "Cedar,Cedar", "3 plays-self"},
                                                 {"Cedar,Dale", "Cedar,Alder", "3 twice-in-round"},
                                                 {"2-2", "7", "3 not-a-match-score"},
                                                 {"2-2", "Jan-00", "3 result-is-date"}})
        EXPECT_EQ(fault_in(replaced(league_matches, fault.from, fault.to)), fault.message);
    for (const auto& [score, code] : {std::pair{"2-2½", "score-not-boards"},
                                      {"2", "score-of-one-team"},
                                      {"draw", "match-without-score"}})
        EXPECT_TRUE(event_of(replaced(league_matches, "2-2", score)).notes.has(code)) << code;
}

TEST(MatchList, ARankingBesideItGivesPlacesAndTheScale) {
    const std::string ranking =
        "\nPos,Team,P,BP,Pts\n1,Cedar,3,8½,7\n2,Alder,3,6½,6\n3,Birch,3,6,3\n4,Dale,3,3,1\n";
    for (const std::string& text : {league_matches + ranking, ranking + "\n" + league_matches}) {
        const swiss::Event event = event_of(text);
        EXPECT_EQ(scores_of(event), "Alder 6/6½, Birch 3/6, Cedar 7/8½, Dale 1/3");
        EXPECT_EQ(event.players[0].published.rank, 2);
        ASSERT_EQ(event.columns.size(), 1);
        EXPECT_EQ(event.columns[0].code, "GPTS");
    }
}

const std::string board_games =
    "Round,Board,White team,White,Black team,Black,Result\n"
    "1,1,Alder,Ada,Birch,Ben,1-0\n"
    "1,2,Birch,Bo,Alder,Al,½-½\n"
    "1,1,Cedar,Cy,Dale,Dee,0-1\n"
    "1,2,Dale,Dan,Cedar,Cleo,1-0\n"
    "2,1,Dale,Dee,Alder,Ada,½-½\n"
    "2,2,Alder,Abe,Dale,Dan,0-1\n"
    "2,1,Birch,Ben,Cedar,Cy,1-0\n"
    "2,2,Cedar,Cleo,Birch,,+/-\n";
const std::string board_scores = "Alder 2/2, Birch 1/1½, Cedar 1/1, Dale 4/3½";

TEST(BoardList, GivesMatchesWithTheirLineUps) {
    const swiss::Event event = event_of(board_games);
    EXPECT_EQ(scores_of(event), board_scores);
    EXPECT_EQ(line_up_of(event, 0, 1), "Ada b=, Abe w0");
    EXPECT_EQ(line_up_of(event, 1, 1), "Ben w1, - b-");
    const swiss::Event people = event_of(board_games, {.players = true});
    EXPECT_EQ(totals_of(people), "1½ 1 ½ ½ 0 1½ 2 1 0");
    EXPECT_EQ(rows_of(event_of(replaced(board_games, "Dan,0-1", "Dan,")))[0], "Alder: 2w1 4b?");
}

TEST(BoardList, TheTeamsMayBeHeadedInOtherWays) {
    for (const char* heading : {"Runde,Brett,Mannschaft,Weiß,Mannschaft,Schwarz,Ergebnis",
                                "Round,Board,Team 1,Player 1,Team 2,Player 2,Result",
                                "Round,Board,Home,Home player,Away,Away player,Result",
                                "Rd,Bo.,Team,Name,Team,Name,Res."})
        EXPECT_EQ(scores_in(heading + board_games.substr(board_games.find('\n'))), board_scores)
            << heading;
}

TEST(BoardList, ATeamsNameMayBeInAnyCase) {
    EXPECT_EQ(scores_in(replaced(replaced(board_games, "1,2,Birch", "1,2,BIRCH"), "1,2,Dale",
                                 "1,2,dale")),
              board_scores);
}

TEST(BoardList, WhiteMayPlayForTheHomeTeamOrTheAway) {
    const std::string text =
        "Round,Board,Home team,Away team,White,Black,Result\n"
        "1,1,Alder,Birch,Ben,Ada,0-1\n1,2,Alder,Birch,Al,Bo,½-½\n"
        "2,1,Cedar,Alder,Ada,Cy,1-0\n2,2,Cedar,Alder,Cleo,Al,0-1\n";
    EXPECT_EQ(scores_in(text), "Alder 4/3½, Birch 0/½, Cedar 0/0");
    EXPECT_EQ(fault_in(text.substr(0, text.find("2,1,")), with_schema("boards")), "1 sides-mixed");
}

TEST(BoardList, EachMatchMayHaveAHeadingOfItsOwn) {
    const swiss::Event event = event_of(
        "Round 1 on 2026/01/05\n"
        "Bo.\t1\tAlder\tRtg\t-\t2\tBirch\tRtg\t1½:½\n"
        "1.1\tFM\tAda\t2300\t-\t\tBen\t2100\t1 - 0\n"
        "1.2\t\tAl\t2000\t-\t\tBo\t1900\t½ - ½\n"
        "Bo.\t3\tCedar\tRtg\t-\t\tbye\tRtg\n"
        "Round 2 on 2026/01/12\n"
        "Bo.\t3\tCedar\tRtg\t-\t1\tAlder\tRtg\t1:1\n"
        "1.1\t\tCy\t1800\t-\tFM\tAda\t2300\t0 - 1\n"
        "1.2\t\tCleo\t1700\t-\t\tAl\t2000\t+ - -\n");
    EXPECT_EQ(scores_of(event), "Alder 3/2½, Birch 0/½, Cedar 2/2");
    EXPECT_EQ(line_up_of(event, 0, 1), "Ada 1, Al -");
    EXPECT_EQ(event.teams->members[0].player.rating, 2300);
    const swiss::Event card = event_of(
        "Board\tRating\tAlder\tV\tBirch\tRating\n1 (B)\t1900\tAda\t1 - 0\tBen\t1800\n"
        "2 (W)\t1700\tAl\t½ - ½\tBo\t1600\nTotal\t3600\t\t1½ - ½\t\t3400\n"
        "Board\tRating\tBirch\tV\tCedar\tRating\n1 (B)\t1800\tBen\t1 - 0\tCy\t1800\n"
        "2 (W)\t1600\tBo\t0 - 1\tCleo\t1600\n");
    EXPECT_EQ(line_up_of(card, 0, 0), "Ada b1, Al w=");
}

TEST(BoardList, PlayersWhoMerelyHaveTeamsStayPlayers) {
    EXPECT_EQ(scores_in("Round,White,White team,Black,Black team,Result\n"
                        "1,Ada,Alder,Ben,Birch,1-0\n1,Al,Alder,Cy,Cedar,0-1\n"
                        "2,Cy,Cedar,Ada,Alder,1-0\n2,Ben,Birch,Al,Alder,0-1\n"),
              "no teams");
}

TEST(BoardList, FaultsNameTheirLine) {
    EXPECT_EQ(fault_in(replaced(board_games, "1,2,Birch", "1,1,Birch")), "3 board-twice");
    EXPECT_EQ(fault_in(replaced(board_games, "Alder,Al,", "Alder,Ada,")), "3 twice-in-round");
    EXPECT_EQ(fault_in(replaced(board_games, "Al,½-½", "Al,what")), "3 not-a-result");
    EXPECT_THAT(notes_of(event_of(replaced(board_games, "1,2,Birch,Bo,Alder,Al,½-½\n", ""))),
                HasSubstr("fewer than 2 boards"));
}

}  // namespace
}  // namespace topboard::test
