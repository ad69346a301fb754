#include "read_swiss/events.hpp"
#include "swiss/evaluator.hpp"
#include "swiss/match_score.hpp"

namespace topboard::test {
namespace {

swiss::Event matches_of(const std::string& text, std::string_view rules = {}) {
    return event_of(text, {.rules = rules.empty() ? nullptr : &swiss::rule_set_named(rules)});
}

// Ada's first round: "1 2-1" for a win by that score, or just the result's letter.
std::string adas_first(const swiss::Event& event) {
    for (const swiss::Player& player : event.players) {
        if (player.name != "Ada") continue;
        const swiss::Pairing& own = player.rounds.at(0);
        return ".1=0+~-UFHZ?"[static_cast<int>(own.result)] +
               (own.score ? " " + swiss::score_text(*own.score) : "");
    }
    return "no Ada";
}

TEST(MatchLists, TakeResultsAsPeopleTypeThem) {
    for (const auto& [typed, meant] : {std::pair{"2-1", "1 2-1"},
                                       {"2 – 1", "1 2-1"},
                                       {"0:2", "0 0-2"},
                                       {"2-1-0", "1 2-1"},
                                       {"2 - 1 - 0", "1 2-1"},
                                       {"1-1-1", "= 1-1-1"},
                                       {"1-1-0 Draw", "= 1-1"},
                                       {"Ben won 2-1-0", "0 1-2"},
                                       {"2 to 1", "1 2-1"},
                                       {"9-11 11-5 7-11", "0 1-2"},
                                       {"Player 2", "0"},
                                       {"ID", "= 0-0-3"},
                                       {"draw", "="},
                                       {"T", "="},
                                       {"", "?"}}) {
        const std::string list =
            say("Round,Player 1,Player 2,Result\n1,Ada,Ben,{}\n1,Cy,Dee,2-0\n", typed);
        EXPECT_EQ(adas_first(matches_of(list, "magic")), meant) << typed;
    }
}

TEST(MatchLists, TakeAShortMatchOnlyUnderHeadings) {
    const std::string rows = "Ada;Ben;1;1\nCy;Dee;0,5;1\nDee;Ada;0;2\nBen;Cy;2;0\n";
    EXPECT_THROW(matches_of("Vaalea;Tumma;Tulos;Erä\n" + rows), Error);
    EXPECT_EQ(adas_first(matches_of("White;Black;Score 1;Score 2\n" + rows)), "= 1-1");
}

TEST(MatchLists, AskWhetherUnnamedFiguresAreRoundsOrBoards) {
    const auto list = [](std::string_view figures) {
        std::string text = "Vaalea;Tumma;Eka;Toka\n";
        const auto games = words("Ada;Ben Cy;Dee Dee;Ada Ben;Cy Ada;Cy Ben;Dee");
        const auto cells = words(figures);
        for (std::size_t at = 0; at < cells.size(); ++at)
            text += say("{};{}\n", games[at], cells[at]);
        return text;
    };
    for (const std::string_view figures :
         {"1;1 1;1 0;2 0;2", "1;1 0,5;1 0;2 1;2 1;3 0;3", "3;1 1;1 0;2 3;2 3;3 0;3",
          "1;1 1;0 2;0 2;1 3;1 3;0", "1;1 0,5;2 0;1 1;2 1;1 0;2"})
        EXPECT_THROW(matches_of(list(figures)), Error) << figures;
    EXPECT_EQ(adas_first(matches_of(list("2;1 2;0 0;2 1;2 2;0 2;1"))), "1 2-1");
    EXPECT_EQ(adas_first(matches_of(list("2;1 2;1 1;2 2;1 1;2 2;1"))), "1 2-1");
}

TEST(MatchLists, TakeEachLayoutOfScores) {
    for (const std::string list :
         {"Round,Player 1,Player 2,Result\n1,Ada,Ben,7-4\n1,Cy,Dee,5-6\n",
          "Result,Player 2,Player 1,Round\n7-4,Ben,Ada,1\n5-6,Dee,Cy,1\n",
          "Round,Player 1,Score 1,Player 2,Score 2\n1,Ada,7,Ben,4\n1,Cy,5,Dee,6\n",
          "Round,Player 1,Player 2,Wins,Losses,Draws\n1,Ada,Ben,7,4,0\n1,Cy,Dee,5,6,0\n",
          "Round,Winner,Loser,Score\n1,Ada,Ben,7-4\n1,Dee,Cy,6-5\n",
          "Round,Player,Opponent,W/L,For,Against\n1,Ada,Ben,W,7,4\n1,Cy,Dee,L,5,6\n",
          "Round,Player,Opponent,Points For,Points Against\n1,Ada,Ben,7,4\n1,Cy,Dee,5,6\n",
          "Round,Player,Opponent,Result,Score\n1,Ada,Ben,W,7-4\n1,Cy,Dee,L,5-6\n",
          "Round,Player,Opponent,Result,Score,Opp Score\n1,Ada,Ben,W,7,4\n1,Cy,Dee,L,5,6\n",
          "Round,Player 1,Player 2,Winner,Games\n1,Ben,Ada,Ada,7-4\n1,Cy,Dee,Cy,6-5\n",
          "Round,Player 1 Name,Player 2 Name,Score\n1,Ada,Ben,7-4\n1,Cy,Dee,5-6\n",
          "Round 1\nAda vs Ben — 7-4\nCy vs Dee — 5-6\n", "Round 1\nAda 7 v 4 Ben\nCy 5 v 6 Dee\n",
          "Round 1\nAda beat Ben 7 to 4\nCy lost to Dee 5 - 6\n",
          "Round 1\nAda 7-4 Ben\nCy 5-6 Dee\n"}) {
        const swiss::Event event = matches_of(list);
        EXPECT_EQ(adas_first(event), "1 7-4") << list;
        EXPECT_EQ(event.rules, "scores") << list;
    }
}

TEST(MatchLists, TakeTheWinnerHoweverNamed) {
    const auto totals = [](std::string_view first, std::string_view second) {
        return totals_of(
            matches_of(say("Round,Player 1,Player 2,Winner\n1,Ada Arden (0-0),Ben Birch (0-0),{}\n"
                           "1,Cy Cole (0-0),Dee Dale (0-0),{}\n",
                           first, second)));
    };
    EXPECT_EQ(totals("Ada Arden", "Dee Dale"), "1 0 0 1");
    EXPECT_EQ(totals("Birch", "Cy"), "0 1 1 0");
    EXPECT_EQ(totals("P1", "Player 2"), "1 0 0 1");
    EXPECT_EQ(totals("0", "2"), "½ ½ 0 1");
    EXPECT_EQ(totals("0", "Cy Cole (0-0)"), "½ ½ 1 0");
    EXPECT_EQ(totals("-1", "2"), "0 0 0 1");
    EXPECT_EQ(totals("0", "1"), "0 1 1 0");
    EXPECT_THAT(error_of([&] { totals("Cy", "Dee"); }), testing::HasSubstr("neither player"));
}

TEST(MatchLists, PassOverTotalsBesideAWinner) {
    EXPECT_EQ(totals_of(matches_of("Round,Player 1,Points,Player 2,Points,Winner\n"
                                   "1,Ada,0,Ben,0,Ada\n1,Cy,0,Dee,0,Dee\n"
                                   "2,Ada,3,Dee,3,Dee\n2,Ben,0,Cy,0,Ben\n")),
              "1 1 0 2");
}

TEST(MatchLists, KnowADropFromAPlayer) {
    for (const std::string list :
         {"Round,Player 1,Player 2,Result\n1,Ada,Ben,2-1\n1,Cy,Dee (dropped),2-0\n"
          "2,Dee,DROP,\n2,Ada,Cy,ID\n2,Ben,bye,\n",
          "Round 1\nAda 2-1 Ben\nCy 2-0 Dee\nRound 2\nDee drops\nAda ID Cy\nBen bye\n"}) {
        const swiss::Event event = matches_of(list, "MTG");
        ASSERT_EQ(event.players.size(), 4U) << list;
        EXPECT_EQ(event.players[3].name, "Dee");
        EXPECT_EQ(event.players[3].rounds.at(1).result, swiss::Result::Absent);
        EXPECT_EQ(event.players[0].rounds[1].result, swiss::Result::Draw);
        EXPECT_THAT(event.notes.warnings(), testing::IsEmpty()) << notes_of(event);
    }
}

TEST(MatchLists, DoubtScoresThatLookLikeSlips) {
    const auto with = [](std::string_view one, std::string_view other) {
        return matches_of(
            say("Round,Player 1,Player 2,Result\n1,Ada,Ben,412-388\n"
                "1,Cy,Dee,350-401\n2,Ada,Dee,{}\n2,Ben,Cy,{}\n",
                one, other));
    };
    EXPECT_THAT(with("610-190", "280-275").notes.warnings(), testing::IsEmpty());
    EXPECT_TRUE(with("4120-388", "280-275").notes.has("score-unusual"));
    EXPECT_TRUE(with("0-0", "280-275").notes.has("score-unusual"));
    EXPECT_TRUE(with("0-0", "0-0").notes.has("round-of-zeros"));
    EXPECT_EQ(fault_of([&] { with("10-May", "280-275"); }).code, "result-is-date");
}

TEST(ScoreGrid, IsReadAsItsMatches) {
    const std::string grid =
        "Player,Ada,Ben,Cy\nAda,x,74-61,50-70\nBen,61-74,x,33-33\n"
        "Cy,70-50,33-33,x\n";
    EXPECT_EQ(matches_of(grid).rules, "scores");
    EXPECT_EQ(totals_of(matches_of(grid)), "1 ½ 1½");
    EXPECT_EQ(totals_of(matches_of(replaced(grid, "61-74", ""))), "1 ½ 1½");
    EXPECT_EQ(fault_in(replaced(grid, "61-74", "61-47")), "2 results-contradict");
    EXPECT_EQ(totals_of(matches_of("Player,Ada,Ben,Cy\nAda,,412,350\nBen,388,,401\nCy,377,299,\n",
                                   "scrabble")),
              "1 1 1");
}

TEST(ScoreGrid, HasNobodyWhoLeftAndChecksItsTotals) {
    const std::string grid =
        "Player,Ada,Ben,Cy,Pts\nAda,x,2-1,2-0,2\nBen,1-2,x,2-1,1\n"
        "Cy,0-2,1-2,x,0\n";
    const swiss::Event event = matches_of(grid);
    const swiss::Evaluator evaluator(event, swiss::choose_setup(event, {}));
    for (const int player : {0, 1, 2}) EXPECT_FALSE(evaluator.table().has_left(player));
    EXPECT_TRUE(matches_of(replaced(grid, "x,0", "x,1")).notes.has("totals-differ"));
}

TEST(MatchLists, GiveAGoResultToTheRightColour) {
    for (const std::string list : {"Round,Black,White,Result\n1,Ada,Ben,1\n1,Cy,Dee,0\n",
                                   "Round,Black,White,Result\n1,Ada,Ben,W\n1,Cy,Dee,L\n",
                                   "Round,Black,White,Result\n1,Ben,Ada,W\n1,Cy,Dee,B\n",
                                   "Round 1\nAda (B) vs Ben (W) B+R\nCy (W) vs Dee (B) W+3.5\n"}) {
        const swiss::Event event = matches_of(list, "go");
        EXPECT_EQ(adas_first(event), "1") << list;
        EXPECT_THAT(event.notes.warnings(), testing::IsEmpty()) << list;
    }
    EXPECT_TRUE(matches_of("Round,Player 1,Player 2,Result\n1,Ada,Ben,B+R\n1,Cy,Dee,W+R\n", "go")
                    .notes.has("sides-guessed"));
}

TEST(MatchLists, TellChessMatchesFromScores) {
    const swiss::Event event =
        matches_of("Round,White,Black,Result\n1,Ada,Ben,1½-½\n1,Cy,Dee,1-1\n");
    EXPECT_EQ(adas_first(event), "1 1½-½");
    EXPECT_EQ(event.rules, "");
}

TEST(MatchLists, DoubtWhatNoOthelloBoardGives) {
    const auto with = [](std::string_view result) {
        return matches_of(say("Round,Black,White,Result\n1,Ada,Ben,{}\n1,Cy,Dee,40-24\n", result),
                          "othello");
    };
    EXPECT_TRUE(with("44-24").notes.has("score-over-total"));
    EXPECT_EQ(adas_first(with("1-0")), "1");
    EXPECT_TRUE(with("1-0").notes.has("result-without-score"));
}

TEST(MatchLists, RefuseAScoreThatBecameADate) {
    EXPECT_EQ(fault_in("Round,Player 1,Player 2,Result\n1,Ada,Ben,02/01/2000\n1,Cy,Dee,2-1\n"),
              "2 result-is-date");
}

}  // namespace
}  // namespace topboard::test
