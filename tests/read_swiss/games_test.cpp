#include "events.hpp"
#include "support/workbook.hpp"

using namespace topboard;
using namespace topboard::test;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

namespace {

const std::string typed_games =
    "Round,White,Black,Result\n"
    "1,Ada,Ben,1-0\n1,Cy,Dee,½-½\n1,Eve,bye,1\n"
    "2,Eve,Ada,0-1\n2,Ben,Cy,1-0\n2,Dee,bye,1\n"
    "3,Ada,Dee,½-½\n3,Ben,Eve,0-1\n3,Cy,bye,1\n";

const std::vector<std::string> typed_rows{"Ada: 2w1 5b1 4w=", "Ben: 1b0 3w1 5w0", "Cy: 4w= 2b0 U",
                                          "Dee: 3b= U 1b=", "Eve: U 1w0 2b1"};

// The line of the note with this code: 0 if it names none, and -1 if there is no such note.
int line_noted(std::string_view code, const std::string& text) {
    const auto event = event_of(text);
    for (const Diagnostic& note : event.notes)
        if (note.code == code) return note.place.line;
    return -1;
}

TEST(GameList, TheWayItWasTypedChangesNothing) {
    const std::string bare = typed_games.substr(typed_games.find('\n') + 1);
    for (const std::string& text : std::vector<std::string>{
             typed_games,
             bare,
             replaced(typed_games, ",", " "),
             replaced(bare, ",", "   "),
             replaced(typed_games, "½-½", "1/2 - 1/2"),
             replaced(typed_games, "½-½", "draw"),
             replaced(replaced(typed_games, ",", ";"), "½-½", "0,5:0,5"),
             replaced(typed_games, "½-½", "0,5-0,5"),
             replaced(typed_games, "½-½", "0,5"),
             replaced(typed_games, "½-½", "=-="),
             replaced(typed_games, "bye,1", "(1),1"),
             replaced(typed_games, "2,Eve,", "2,WFM Eve,"),
             replaced(replaced(typed_games, "2,Eve,", "2,Eve (1500 1.0),"), "3,Ada,", "3,Ada (2),"),
             "Pairings for round 1\nBoard 1: Ada - Ben 1-0 (Ben lost on time)\nBoard 2: Cy - Dee "
             "½-½\nBye: Eve\n"
             "Round 2\nEve - Ada 0-1.\nBen - Cy 1-0 Sicilian\nDee has the bye\nFinal "
             "round\nAda-Dee ½-½\nBen-Eve 0-1\nCy-bye 1\n",
             replaced(typed_games, "1-0", "1–0"),
             replaced(typed_games, "1-0", "=1-0"),
             replaced(typed_games, "1-0", "01:00:00"),
             replaced(typed_games, "bye,1", "BYE,"),
             replaced(typed_games, "bye,1", "Dummy,1-0"),
             replaced(typed_games, "bye,1", "-,1"),
             replaced(typed_games, "2,Dee,bye,1", "2,bye,Dee,0-1"),
             replaced(typed_games, "2,Eve,", "2,EVE ,"),
             replaced(typed_games, "1,Eve,", "1,eve,"),
             replaced(typed_games, "2,Ben", ",Ben"),
             replaced(typed_games, "Round,White,Black,Result",
                      "Club night\n\nRUNDE,Weiß,Schwarz,Ergebnis"),
             typed_games + "Rank,Name,Points\n1,Ada,2.5\n2,Dee,2\n",
             typed_games + "Total,,,9\nTyped by the secretary\n",
             "Round 1\n1. Ada - Ben 1-0\n2. Cy - Dee ½ - ½\nEve bye\n\nRound 2:\nEve vs Ada 0-1\n"
             "Ben 1-0 Cy\nDee (bye)\n3. Runde\nAda-Dee 1/2-1/2\nBen (1500) Eve (1400) 0-1\nCy - "
             "bye 1\n",
             "Black;Result;Round;White\nBen;1-0;R1;Ada\nDee;=;R1;Cy\nbye;1;R1;Eve\nAda;0-1;R2;Eve\n"
             "Cy;1-0;R2;Ben\nbye;1;R2;Dee\nDee;=;R3;Ada\nEve;0-1;R3;Ben\nbye;1;R3;Cy\n"}) {
        SCOPED_TRACE(text);
        const auto event = event_of(text);
        EXPECT_EQ(rows_of(event), typed_rows);
        std::vector<std::string> codes{"pairing-bye"};
        if (text == bare) codes.insert(codes.begin(), "sides-guessed");
        EXPECT_EQ(test::codes_of(event.notes.all()), codes);
    }
    EXPECT_EQ(totals_of(event_of(typed_games)), "2½ 1 1½ 2 2");
}

TEST(GameList, ALineThatIsNotUnderstoodIsNamed) {
    const std::string start = "Round 1\nAda - Ben 1-0\nCy - Dee 1-0\nRound 2\nDee - Ada 0-1\n";
    EXPECT_EQ(line_noted("line-not-understood", start + "Ben outplayed Cy\n"), 6);
    EXPECT_THAT(event_of(start + "Ben - Cy 1-0\nWell done to Ada\n").notes, testing::IsEmpty());
}

TEST(GameList, AFirstRoundKeepsThePlayersWhoseResultsAreToCome) {
    for (const char* text :
         {"Round 1\nAda A - Ben B\nCy C - Dee D 1-0\nEve E - Fay F\n",
          "Millbrook - Autumn\nRound 1\n\nAda vs Ben\nCy vs Dee 1-0\nEve vs Fay\n\nArbiter - Gus\n",
          "Ada - Ben *\nCy - Dee 1-0\nEve - Fay *\n",
          "White,Black,Result\nAda,Ben,\nCy,Dee,1-0\nEve,Fay,\nArbiter:,Gus Gray\n"})
        EXPECT_EQ(totals_of(event_of(text)), "0 0 1 0 0 0") << text;
}

TEST(GameList, SpacesThatLineUpByChanceDoNotPartAName) {
    const auto event = event_of(
        "Round 1\nAda Arden - Ben Birch 1-0\nBye: Cy Castell\nRound 2\nCy Castell vs Ada Arden "
        "?!\n");
    EXPECT_EQ(event.players.at(0).name, "Ada Arden");
    EXPECT_EQ(event.players.at(1).name, "Ben Birch");
}

TEST(GameList, AWideResultMayCrowdItsNames) {
    EXPECT_EQ(totals_of(event_of("Rd White        Result Black\n"
                                 " 1 Ada           1 - 0 Ben\n"
                                 " 1 Charlotte 0.5 - 0.5 Dee\n"
                                 " 2 Dee           0 - 1 Ada\n"
                                 " 2 Ben           1 - 0 Charlotte\n")),
              "2 1 ½ ½");
}

TEST(GameList, BracketsTellNamesakesApart) {
    EXPECT_THAT(rows_of(event_of("Round,White,Black,Result\n1,Sam (1),Sam (2),1-0\n")),
                ElementsAre("Sam (1): 2w1", "Sam (2): 1b0"));
}

TEST(GameList, ASheetForEachRound) {
    const Workbook book{.sheets = {sheet_of("White,Black,Result\nCy,Ada,0-1"),
                                   sheet_of("White,Black,Result\nAda,Ben,1-0")},
                        .names = {"Round 2", "Round 1"}};
    EXPECT_THAT(rows_of(event_of(book.bytes())),
                ElementsAre("Cy: . 2w0", "Ada: 3w1 1b1", "Ben: 2b0 ."));
}

TEST(GameList, Results) {
    for (const auto& [result, rows] :
         std::vector<std::pair<std::string, std::string>>{{"", "2w? 1b?"},
                                                          {"*", "2w? 1b?"},
                                                          {"1F-0F", "2w+ 1b-"},
                                                          {"1:0K", "2w+ 1b-"},
                                                          {"0-1!", "2w- 1b+"},
                                                          {"+ - -", "2w+ 1b-"},
                                                          {"-/+", "2w- 1b+"},
                                                          {"- - -", "2w- 1b-"},
                                                          {"0-0", "2w- 1b-"},
                                                          {"½-0", "2w= 1b0"},
                                                          {"1:1", "2w= 1b="},
                                                          {"0.5", "2w= 1b="},
                                                          {"0", "2w0 1b1"},
                                                          {"Ben", "2w0 1b1"},
                                                          {"Ben won", "2w0 1b1"},
                                                          {"1-0 (time)", "2w1 1b0"},
                                                          {"0-1 time forfeit", "2w0 1b1"},
                                                          {"1-0 by default", "2w+ 1b-"},
                                                          {"1R-0R", "2w+ 1b-"},
                                                          {"1-0,No show", "2w+ 1b-"},
                                                          {"Stalemate", "2w= 1b="},
                                                          {"Jan-00", "2w1 1b0"},
                                                          {"2000-01-01", "2w1 1b0"},
                                                          {"02-Jan", "2w= 1b="},
                                                          {"-1", "2w0 1b1"}}) {
        const auto all =
            rows_of(event_of("Round,White,Black,Result\n1,Ada,Ben," + result + "\n1,Cy,Dee,1-0\n"));
        EXPECT_EQ(all[0].substr(5) + all[1].substr(4), rows) << result;
    }
}

TEST(GameList, KindsOfBye) {
    for (const auto& [written, kind] :
         std::vector<std::pair<std::string, std::string>>{{"bye,½", "H"},
                                                          {"bye,0", "Z"},
                                                          {"half-point bye,", "H"},
                                                          {"1/2 point bye,0.5", "H"},
                                                          {"Bye (requested),", "H"},
                                                          {"BYE (0),", "Z"},
                                                          {",½ bye", "H"},
                                                          {",full-point bye", "F"},
                                                          {"N/A,1", "U"},
                                                          {"not paired,", "Z"},
                                                          {"not paired,1", "F"},
                                                          {"-1,1-0", "U"},
                                                          {",bye", "U"}})
        EXPECT_EQ(rows_of(event_of(replaced(typed_games, "Cy,bye,1", "Cy," + written)))[2],
                  "Cy: 4w= 2b0 " + kind);
}

TEST(GameList, NamesThatAreNotByes) {
    EXPECT_THAT(rows_of(event_of("Round,White,Black,Result\n1,Na,Tom Bye,1-0\n")),
                ElementsAre("Na: 2w1", "Tom Bye: 1b0"));
}

TEST(GameList, ByesOnAnotherScale) {
    const std::string list = "Round,White,Black,Result\n1,Ada,Ben,2-0\n1,Cy,bye,";
    EXPECT_EQ(totals_of(event_of(list + "1-0\n")), "2 0 2");
    EXPECT_EQ(line_noted("bye-worth-a-draw", list + "1\n"), 3);
}

TEST(GameList, OtherLayouts) {
    const std::vector<std::string> rows{"Ada: 2w1 3b=", "Ben: 1b0 4w0",
                                        "Cy: 4w1 1w=", "Dee: 3b0 2b1"};
    for (const std::string text :
         {"1,1,Ada,Ben,1,0\n1,2,Cy,Dee,1,0\n2,1,Cy,Ada,0.5,0.5\n2,2,Ben,Dee,0,1\n",
          "White,Black,Result\nAda,Ben,1-0\nCy,Dee,1-0\nCy,Ada,½-½\nBen,Dee,0-1\n",
          "Round,White,Black,Result\n1,Ada,Ben,2-0\n1,Cy,Dee,2-0\n2,Cy,Ada,1-1\n2,Ben,Dee,0-2\n",
          "Round,White,Black,Winner\n1,Ada,Ben,Ada\n1,Cy,Dee,Cy\n2,Cy,Ada,draw\n2,Ben,Dee,Dee\n",
          "1;Ada - Ben;1-0\n1;Cy - Dee;1-0\n2;Cy - Ada;½-½\n2;Ben - Dee;0-1\n",
          "Round,Player,Opponent,Colour,Result\n1,Ada,Ben,W,1\n1,Ben,Ada,B,0\n1,Cy,Dee,W,1\n"
          "1,Dee,Cy,B,0\n2,Ada,Cy,B,½\n2,Cy,Ada,W,½\n2,Ben,Dee,W,0\n2,Dee,Ben,B,1\n",
          "Round 1 on 2026/08/01\nBo.;No.;White;Pts.;Result;Pts.;Black;No.\n1;1;Ada;0;1 - "
          "0;0;Ben;2\n"
          "2;3;Cy;0;1 - 0;0;Dee;4\nRound 2 on "
          "2026/08/02\nBo.;No.;White;Pts.;Result;Pts.;Black;No.\n"
          "1;3;Cy;1;½ - ½;1;Ada;1\n2;2;Ben;0;0 - 1;0;Dee;4\n"})
        EXPECT_EQ(rows_of(event_of(text)), rows) << text;
}

TEST(GameList, ClubsOwnWays) {
    for (const auto& [text, totals] : std::vector<std::pair<std::string, std::string>>{
             {"Round 1\nAda Arden beat Beat Birch.\nCy drew with Dee\nRound 2\nCy lost to Ada "
              "Arden on time\nBeat Birch beat Dee 1-0\n",
              "2 1 ½ ½"},
             {"Round 1\nAda - Ben 1-0\n", "1 0"},
             {"Ech;;Ronde 1\n1;Ada;1;0;Ben\n2;Cy;X;X;Dee\nEch;;Ronde "
              "2\n1;Dee;0;1;Ada\n2;Ben;0;1;Cy\n",
              "2 0 1½ ½"},
             {"Round 1\nAda Arden 1 Ben Birch 0\nCy ½ v Dee ½\n", "1 0 ½ ½"},
             {"Board,Black,vs,White\n1,Ada,1-0,Ben\n", "1 0"},
             {"Wit,Zwart,Uitslag\nAda,Ben,1-0\nCy,Afwezig met bericht,\n", "1 0 0"},
             {"round,white,black,whitepts,blackpts,result\n1,Ada,Ben,0,0,1-0\n2,Ben,Ada,0,1,1-0\n",
              "1 1"},
             {"Round,White,Black,Result\n1,Ada,Ben,def-w/o\n1,Cy,Dee,tbc\n", "0 1 0 0"},
             {"Ronde 1\n1;Ada;X;X;Ben\n2;Cy;1;0;Dee\nRonde 2\n1;Ben;0;1;Cy\n2;Dee;0;1;Ada\n",
              "1½ ½ 2 0"},
             {"Paarungen der 1. Runde\nAda - Ben 1-0\nPaarungen der 2. Runde\nCy - Dee 1-0\nAda - "
              "Ben 0-1\n",
              "1 1 1 0"},
             {"Round,White first name,White surname,Black first name,Black surname,Result\n"
              "1,Ada,Arden,Al,Arden,1-0\n2,Al,Arden,Ada,Arden,0-1\n",
              "2 0"},
             {"Round,White,White ID,Black,Black "
              "ID,Result\n1,Sam,11,Sam,12,1-0\n2,Sam,12,Sam,11,0-1\n",
              "2 0"},
             {"White,Black,Result\nAda,Ben,1-0\nAda,Cy,1-0\nAda,Dee,1-0\nAda,Eve,1-0\nBen,Cy,1-"
              "0\nBen,Dee,1-0\n"
              "Ben,Eve,1-0\nCy,Dee,1-0\nCy,Eve,1-0\n",
              "4 3 2 0 0"}})
        EXPECT_EQ(totals_of(event_of(text)), totals) << text;
}

TEST(GameList, ColumnsThatContradictEachOtherAreNamed) {
    const auto event =
        event_of("Runde;NrW;NrS;ErgW;ErgS;Kontumaz;Erg\n1;1;2;0;1;;1:0\n1;3;4;1;0;;1:0K\n");
    EXPECT_THAT(rows_of(event),
                ElementsAre("No. 1: 2w1", "No. 2: 1b0", "No. 3: 4w+", "No. 4: 3b-"));
    EXPECT_TRUE(event.notes.has("results-disagree"));
    EXPECT_TRUE(event.notes.has("forfeit-marks-disagree"));
    const auto swapped = event_of(
        "Round,White,White ID,Black,Black ID,Result\n1,Ada,1,Ben,2,1-0\n2,Ada,2,Ben,1,1-0\n");
    EXPECT_EQ(totals_of(swapped), "2 0");
    EXPECT_TRUE(swapped.notes.has("id-under-two-names"));
}

TEST(GameList, AColumnOfWinners) {
    const std::string list =
        "Round,Player 1,Player 2,Winner\n1,Ada,Ben,1\n1,Cy,Dee,2\n1,bye,Eve,Eve\n";
    EXPECT_EQ(totals_of(event_of(list)), "1 0 0 1 1");
    EXPECT_EQ(totals_of(event_of("Round,White,Black,Winner\n1,2,1,1\n1,3,4,3\n")), "0 1 1 0");
    expect_refusals(list, {{"Winner", "Result", "head the column Winner"}});
}

TEST(GameList, RoundsSideBySide) {
    for (const std::string text :
         {"Round 1,,,,Round 2,,,,Round "
          "3\nWhite,Black,Result,,White,Black,Result,,White,Black,Result\n"
          "Ada,Ben,1-0,,Eve,Ada,0-1,,Ada,Dee,=\nCy,Dee,=,,Ben,Cy,1-0,,Ben,Eve,0-1\n"
          "Eve,bye,1,,Dee,bye,1,,Cy,bye,1\n",
          ",Round 1,,,Round "
          "2\nBoard,White,Black,Result,White,Black,Result\n1,Ada,Ben,1-0,Eve,Ada,0-1\n"
          "2,Cy,Dee,=,Ben,Cy,1-0\n3,Eve,bye,1,Dee,bye,1\n,Round 3\n1,Ada,Dee,=\n2,Ben,Eve,0-1\n"
          "3,Cy,bye,1\n"})
        EXPECT_EQ(rows_of(event_of(text)), typed_rows) << text;
}

TEST(GameList, ARowForEachPlayer) {
    const std::string by_number =
        "No,Name,R1 Opp,R1 Colour,R1 Result,R2 Opp,R2 Colour,R2 Result,R3 Opp,R3 Colour,R3 Result\n"
        "1,Ada,2,W,1,5,B,1,4,W,½\n2,Ben,1,B,0,3,W,1,5,W,0\n3,Cy,4,W,½,2,B,0,bye,,1\n"
        "4,Dee,3,B,½,,,1,1,B,½\n5,Eve,bye,,1,1,W,0,2,B,1\n";
    EXPECT_EQ(rows_of(event_of(by_number)), typed_rows);
    EXPECT_THAT(rows_of(event_of("Name,Opponent 1,Result 1,Opponent 2,Result 2,Total\n"
                                 "Ada,Ben,W,Cy,D,1.5\nBen,Ada,L,,,0\nCy,bye,1,Ada,D,1.5\n")),
                ElementsAre("Ada: 2:1 3:=", "Ben: 1:0 .", "Cy: U 1:="));
    expect_refusals(by_number, {{"1,Ada,2,", "1,Ada,9,", "of Ada is \"9\", who is not in the file"},
                                {"2,Ben,1,B,0", "2,Ben,1,B,1", "in round 1 twice"},
                                {"R3 Result", "Remark", "3 columns of opponents but 2"}});
}

TEST(GameList, NamesWithNothingBetweenThem) {
    EXPECT_THAT(rows_of(event_of("1 Ada Arden Ben Birch 1-0\n1 Cy de Cole Dee 0-1\n"
                                 "2 Ben Birch Cy de Cole 1-0\n2 Dee Ada Arden 0-1\n")),
                ElementsAre("Ada Arden: 2w1 4b1", "Ben Birch: 1b0 3w1", "Cy de Cole: 4w0 2b0",
                            "Dee: 3b1 1w0"));
}

TEST(GameList, SwissManagerExport) {
    const auto event = event_of(
        "Runde;Brett;NrW;NrS;ErgW;ErgS;Kontumaz\n1;1;3;1;1;0;K\n1;2;2;-1;1;1;\n"
        "2;1;1;2;0;0;\n2;2;3;-1;0;0;\n");
    EXPECT_THAT(rows_of(event), ElementsAre("No. 3: 1w+ U", "No. 1: 3b- 2w?", "No. 2: U 1b?"));
    EXPECT_TRUE(event.notes.has("export-lacks-byes"));
}

TEST(GameList, ALostRowAndAMisspeltNameAreNoted) {
    EXPECT_THAT(notes_of(event_of(replaced(typed_games, "3,Ada,Dee,½-½\n", ""))),
                HasSubstr("Ada and Dee have no round 3"));
    EXPECT_EQ(line_noted("may-be-one-player", replaced(typed_games, "2,Eve", "2,Evee")), 5);
    EXPECT_EQ(line_noted("rounds-not-held", "Round,White,Black,Result\n7,Ada,Ben,1-0\n"), 0);
    EXPECT_EQ(line_noted("game-outside-rounds", typed_games + "Extra,Ada,Dee,1-0\n"), 11);
    EXPECT_TRUE(event_of(typed_games + "Final,Ada,Dee,1-0\n").notes.has("knock-out-left-out"));
    const auto repeated = event_of(typed_games + "3,Ben,Eve,0-1\n");
    EXPECT_EQ(rows_of(repeated), typed_rows);
    EXPECT_TRUE(repeated.notes.has("game-repeated"));
}

TEST(GameList, ACutInsideARowIsNoted) {
    const std::string two_rounds = typed_games.substr(0, typed_games.find("3,Ada"));
    for (const std::string end : {"3", "3,Ada,Dee,1"})
        EXPECT_EQ(line_noted("cut-off", two_rounds + end), 8);
    EXPECT_EQ(line_noted("cut-off", typed_games.substr(0, typed_games.find("ee,½"))), 3);
    EXPECT_EQ(line_noted("cut-off", std::string(trim(typed_games))), -1);
}

TEST(GameList, WithoutRounds) {
    const auto all_play_all =
        event_of("Ada,Ben,1-0\nAda,Cy,1-0\nAda,Dee,1-0\nBen,Cy,1-0\nBen,Dee,1-0\nCy,Dee,1-0\n");
    EXPECT_EQ(all_play_all.rounds, 3);
    EXPECT_FALSE(all_play_all.has_round_order);
    EXPECT_THAT(
        refusal_of(
            "Ada,Ben,1-0\nAda,Cy,1-0\nCy,Dee,1-0\nDee,Eve,1-0\nEve,Finn,1-0\nFinn,Ben,1-0\n"),
        HasSubstr("add a Round column"));
}

TEST(GameList, RoundsOfTwoGames) {
    EXPECT_THAT(
        rows_of(event_of("Round,White,Black,Result\n1,Ada,Ben,1-0\n1,Ben,Ada,½-½\n1,Cy,bye,1\n"
                         "2,Cy,Ada,0-1\n2,Ada,Cy,0-1\n2,Ben,bye,1\n")),
        ElementsAre("Ada: 2w1 2b= 3b1 3w0", "Ben: 1b0 1w= U U", "Cy: U U 1w0 1b1"));
}

TEST(GameList, SeveralEventsInOneFile) {
    const std::string second = "Round,White,Black,Result\n1,Gus,Hana,1-0\n";
    for (const std::string& text : {typed_games + "Juniors\n" + second, typed_games + second,
                                    std::string("Section,Round,White,Black,Result\nA,1,Ada,Ben,1-"
                                                "0\nB,1,Gus,Hana,1-0\nA,2,Ben,Ada,1-0\n")}) {
        EXPECT_THAT(notes_of(event_of(text)), HasSubstr("2 events"));
        EXPECT_THAT(rows_of(event_of(text, {.event = 2})), ElementsAre("Gus: 2w1", "Hana: 1b0"));
    }
}

TEST(GameList, FaultsNameTheLine) {
    expect_refusals(typed_games,
                    {{"2,Ben,Cy,1-0", "2,Ben,Cy,1-O", "file:6: \"1-O\" is not a result"},
                     {"2,Ben,Cy,1-0", "2,Ben,Cy,1-½", "one player a win and the other a draw"},
                     {"2,Ben,Cy,1-0", "2,Ben,Cy,7-0", "file:6: 7-0 does not fit"},
                     {"2,Ben,Cy,1-0", "2,Ben,Cy,2-1-0", "name the game"},
                     {"2,Ben,Cy", "2,Ben,Ada", "Ada is in round 2 twice, here and on line 5"},
                     {"2,Ben,Cy", "2,Ben", "where the second player should be"},
                     {"2,Ben,Cy", "2,Ben,Ben", "on both sides"},
                     {"2,Ben,Cy", "2,Birch, Ben,Cy", "between double quotes"},
                     {"2,Ben,Cy", "2?,Ben,Cy", "\"2?\" is not a round"},
                     {"2,Ben,Cy", "2000000000,Ben,Cy", "limit of 200 rounds"},
                     {"1,Eve,bye,1", "1,Ev", "one player and no result"},
                     {"3,Cy,bye,1", "3,Cy", "one player and no result"}});
}

std::string pgn_game(const std::string& round, const std::string& white, const std::string& black,
                     const std::string& result, const std::string& more = "[Event \"Open\"]\n") {
    return say(
        "{}[Round \"{}\"]\n[White \"{}\"]\n[Black \"{}\"]\n[Result \"{}\"]\n\n"
        "1. e4 {{ a comment\n[%clk 0:59:00] }} e5 {}\n\n",
        more, round, white, black, result, result);
}

TEST(Pgn, TagsGiveTheEvent) {
    const auto event = event_of(
        pgn_game("1.1", "Arden, Ada", "Ben", "1-0",
                 "[Event \"Open, Round 1\"]\n[Date \"2026.10.03\"]\n[WhiteFideId \"7\"][WhiteElo "
                 "\"2100\"]\n") +
        pgn_game("1.12", "Cy", "Dee", "1/2-1/2", "") +
        pgn_game("2", "Cy", "Arden, A.", "*", "[Event \"Open, Round 2\"]\n[BlackFideId \"7\"]\n") +
        pgn_game("2", "Ben", "Dee", "0-1", "[Termination \"unplayed\"]\n"));
    EXPECT_THAT(rows_of(event),
                ElementsAre("Arden, Ada: 2w1 3b?", "Ben: 1b0 4w-", "Cy: 4w= 1w?", "Dee: 3b= 2b+"));
    EXPECT_EQ(event.name, "Open");
    EXPECT_EQ(event.players[0].rating, 2100);
    EXPECT_EQ(iso(event.start.value().day_first), "2026-10-03");
    EXPECT_THAT(event.notes, testing::IsEmpty());
}

TEST(Pgn, LineEndsMayBeLost) {
    const std::string games =
        pgn_game("1", "Ada", "Ben", "1-0") + pgn_game("1", "Cy", "Dee", "0-1");
    EXPECT_EQ(totals_of(event_of(replaced(games, "\n", " "))), "1 0 0 1");
}

TEST(Pgn, APlayOffIsLeftOut) {
    const auto event =
        event_of(pgn_game("1", "Ada", "Ben", "1-0") + pgn_game("1", "Cy", "Dee", "1-0") +
                 pgn_game("1", "Eve", "Finn", "1/2-1/2") + pgn_game("2.1", "Ada", "Cy", "1-0") +
                 pgn_game("2.2", "Cy", "Ada", "0-1"));
    EXPECT_EQ(totals_of(event), "1 0 1 0 ½ ½");
    EXPECT_TRUE(event.notes.has("play-off-left-out"));
}

TEST(Pgn, SeveralEventsAndACutFile) {
    const std::string open = pgn_game("1", "Ada", "Ben", "1-0") + pgn_game("1", "Cy", "Dee", "0-1");
    const std::string both = open + replaced(open, "Open", "Juniors");
    EXPECT_THAT(notes_of(event_of(both)), AllOf(HasSubstr("\"Juniors\""), Not(HasSubstr("again"))));
    EXPECT_THAT(notes_of(event_of(open.substr(0, open.size() - 12))), HasSubstr("may be cut off"));
    EXPECT_THAT(notes_of(event_of(open.substr(0, open.find(" e5")))), HasSubstr("may be cut off"));
    EXPECT_THAT(refusal_of(open.substr(0, open.rfind("[Black") + 10)), HasSubstr("may be cut off"));
}

}  // namespace
