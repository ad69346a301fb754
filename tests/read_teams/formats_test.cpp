// Team events in TRF and PGN, and as saved events.
#include "read/json.hpp"
#include "teams.hpp"
#include "topboard/topboard.hpp"

namespace topboard::test {
namespace {

using testing::ElementsAre;

std::string trf_person(int number, const std::string& name, const std::string& rounds) {
    std::string line = say("001 {:>4}      {:<33} 2000{:<37}", number, name, "");
    for (const std::string_view round : split(rounds, ',')) line += say("  {:>8}", round);
    return line + "\n";
}

// Alder beats Birch 1½-½ and draws with Cedar, whose reserve wins an empty board. Cedar has the
// bye in round 1 and Birch in round 2. In round 3 Birch forfeits to Cedar.
const std::string trf_people =
    trf_person(1, "Ada", "3 w 1,5 b 1") + trf_person(2, "Al", "4 b =") +
    trf_person(3, "Ben", "1 b 0") + trf_person(4, "Bo", "2 w =") + trf_person(5, "Cy", ",1 w 0") +
    trf_person(6, "Cleo", ",0000 - Z,0000 - Z") + trf_person(7, "Cal", ",0000 - +");

std::string trf_team(int number, const std::string& name, const std::string& players) {
    return say("310 {:>3} {:<65}{}\n", number, name, players);
}

const std::string new_trf = "012 Cup\n192 FIDE_TEAM_MP_GP\n352 WB\n" + trf_people +
                            trf_team(1, "Alder", "   1    2") + trf_team(2, "Birch", "   3    4") +
                            trf_team(3, "Cedar", "   5    6    7") +
                            "320  1.0  1.0   3   2\n330 -+   3   2   3\n";

TEST(TeamTrf, MatchesComeFromThePlayersAndTheRecordsOfTeams) {
    const swiss::Event event = event_of(new_trf);
    EXPECT_THAT(rows_of(event),
                ElementsAre("Alder: 2w1 3b= .", "Birch: 1b0 U 3w-", "Cedar: U 1w= 2b+"));
    EXPECT_EQ(scores_of(event), "Alder 3/2½, Birch 1/1½, Cedar 4/4");
    EXPECT_EQ(line_up_of(event, 2, 1), "Cy w0, Cal +");
    EXPECT_EQ(totals_of(event_of(new_trf, {.players = true})), "2 ½ 0 ½ 0 0 1");
}

TEST(TeamTrf, EachRecordChangesWhatItShould) {
    const auto with = [](const std::string& record) { return event_of(new_trf + record + "\n"); };
    EXPECT_EQ(scores_of(with("362 TW 3.0   TD 1.0   TL 0.0")), "Alder 4/2½, Birch 1/1½, Cedar 5/4");
    EXPECT_EQ(scores_of(with("240 F   3    1")), "Alder 5/4½, Birch 1/1½, Cedar 4/4");
    EXPECT_EQ(scores_of(with("240 H   3    1")), "Alder 4/3½, Birch 1/1½, Cedar 4/4");
    EXPECT_EQ(line_up_of(with("300   1   1   2    2    1"), 1, 0), "Bo w=, Ben b0");
    EXPECT_EQ(scores_of(with("801   1 Alder  9.0  9.0\n802   1 Alder  9.0  9.0")),
              scores_in(new_trf));
    EXPECT_EQ(event_of(replaced(new_trf, "_MP_GP", "_GP_MP")).teams->primary,
              swiss::TeamScore::GamePoints);
}

TEST(TeamTrf, ASubstituteMayBeNamedOnlyInALineUp) {
    const std::string unlisted = replaced(new_trf, "   3    4\n", "   3\n");
    EXPECT_EQ(line_up_of(event_of(unlisted + "300   1   2   1    3    4\n"), 1, 0),
              "Ben b0, Bo w=");
}

TEST(TeamTrf, Record299GivesMatchPointsAndGamePoints) {
    const std::string penalty = new_trf + "299    -1.0  -0.5    1    1\n";
    EXPECT_EQ(scores_in(penalty), "Alder 2/2, Birch 1/1½, Cedar 4/4");
    const Answer answer = run(swiss::RankRequest{{"file", penalty}});
    EXPECT_EQ(answer.data()["standings"][1]["game_points"].text(), "2");
    EXPECT_EQ(scores_in(new_trf + "299 +   1.5   1.5\n"), "Alder 3/2½, Birch 1/1½, Cedar 3½/3½");
}

TEST(TeamTrf, AnOldFileHasOnlyListsAndEachGuessIsNoted) {
    const auto list = [](const char* name, const char* players) {
        return say("013 {:<32}{}\n", name, players);
    };
    const swiss::Event event =
        event_of("012 Cup\n092 Team Swiss\n" + trf_people + list("Alder", "   1    2") +
                 list("Birch", "   3    4") + list("Cedar", "   5    6    7"));
    EXPECT_EQ(scores_of(event), "Alder 3/2½, Birch 1/1½, Cedar 2/2");
    for (const char* code : {"boards-from-games", "boards-from-lists", "idle-team-bye"})
        EXPECT_TRUE(event.notes.has(code)) << code;
}

TEST(TeamTrf, FaultsNameTheirLine) {
    for (const Fault& fault :
         std::vector<Fault>{{"   3    4\n", "   3    1\n", "12 in-two-teams"},
                            {"   3    4\n", "   3\n", "7 in-no-team"},
                            {"352 WB", "352 W", "11 too-many-boards"},
                            {"1.0   3   2", "1.0   1   2", "14 bye-with-opponent"},
                            {"-+   3", "-+   1", "15 forfeit-was-played"},
                            {"330 -+", "330 ??", "15 trf-columns"}})
        EXPECT_EQ(fault_in(replaced(new_trf, fault.from, fault.to)), fault.message);
}

std::string pgn_board(const char* round, int board, const char* white, const char* black,
                      const char* result, const char* moves = "1. e4 ") {
    return say(
        "[Event \"Cup\"]\n[Round \"{}\"]\n[Board \"{}\"]\n[White \"{} {}\"]\n"
        "[Black \"{} {}\"]\n[Result \"{}\"]\n[WhiteTeam \"{}\"]\n[BlackTeam \"{}\"]\n\n{}{}\n\n",
        round, board, white, board, black, board, result, white, black, moves, result);
}

const std::string team_pgn = pgn_board("1.1", 2, "Birch", "Alder", "1/2-1/2") +
                             pgn_board("1.1", 1, "Alder", "Birch", "1-0") +
                             pgn_board("2.1", 1, "Birch", "Alder", "1-0") +
                             pgn_board("2.1", 2, "Alder", "Birch", "1-0", "");

TEST(TeamPgn, AnEventTagMayNameEachMatch) {
    std::string text = team_pgn;
    for (const char* name : {"Alder-Birch", "Alder-Birch", "Birch - Alder", "Birch - Alder"})
        text.replace(text.find("Cup"), 3, say("League: {}", name));
    EXPECT_EQ(scores_in(text), "Alder 3/2½, Birch 1/1½");
    EXPECT_EQ(event_of(text).name, "League");
}

TEST(TeamPgn, AWinWithNoMovesIsAForfeit) {
    const swiss::Event event = event_of(team_pgn);
    EXPECT_EQ(scores_of(event), "Alder 3/2½, Birch 1/1½");
    EXPECT_EQ(line_up_of(event, 1, 1), "Alder 1 b0, Alder 2 w+");
}

TEST(SavedTeamEvent, GivesTheSameAnswersWithItsBoardsAndSettings) {
    const auto reply = [](const std::string& fields, const File& file) {
        return run_json(say("{{{}}}", fields), {file});
    };
    const std::string settings =
        R"("primary": "gp", "match_scoring": "3,1,0", "tiebreaks": "MPvGP,BC")";
    for (const std::string& text : {new_trf, team_pgn, league_matches}) {
        const File file{"file", text};
        const File saved{"event.json",
                         read::parse_json(reply(
                             R"("command": "save", "format": "text", )" + settings, file))["output"]
                             .text()};
        for (const std::string command : {R"("command": "swiss rank", "crosstable": true)",
                                          R"("command": "swiss explain", "who": "Alder")"}) {
            const std::string answer = reply(command, saved);
            EXPECT_TRUE(contains(answer, "\"answer\"")) << answer;
            EXPECT_EQ(answer, reply(command + ", " + settings, file));
        }
    }
}

TEST(SavedTeamEvent, MayHoldMatchesThatWereEntered) {
    const std::string entered = R"({"topboard": 1, "boards": 2,
        "teams": [{"id": "a", "name": "Alder"}, {"id": "b", "name": "Birch"}],
        "players": [{"id": "1", "name": "Ada", "team": "a"}, {"id": "2", "name": "Ben", "team": "b"}],
        "matches": [{"round": 1, "home": "a", "away": "b", "boards": [
            {"home": "1", "away": "2", "result": "1-0"}, {"result": "½-½"}]},
            {"round": 2, "home": "b", "away": "a", "result": "2-0"}]})";
    const std::string saved = read::parse_json(run_json(R"({"command": "save", "format": "text"})",
                                                        {{"file", entered}}))["output"]
                                  .text();
    for (const std::string& text : {entered, saved}) {
        const swiss::Event event = event_of(text);
        EXPECT_EQ(scores_of(event), "Alder 2/1½, Birch 2/2½");
        EXPECT_EQ(line_up_of(event, 0, 0), "Ada 1, - =");
    }
}

}  // namespace
}  // namespace topboard::test
