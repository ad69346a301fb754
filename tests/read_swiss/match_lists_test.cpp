#include "read_swiss/events.hpp"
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
                                       {"ID", "= 0-0-3"},
                                       {"draw", "="},
                                       {"T", "="},
                                       {"", "?"}}) {
        const std::string list =
            say("Round,Player 1,Player 2,Result\n1,Ada,Ben,{}\n1,Cy,Dee,2-0\n", typed);
        EXPECT_EQ(adas_first(matches_of(list, "magic")), meant) << typed;
    }
}

TEST(MatchLists, TakeEachLayoutOfScores) {
    for (const std::string list :
         {"Round,Player 1,Player 2,Result\n1,Ada,Ben,7-4\n1,Cy,Dee,5-6\n",
          "Result,Player 2,Player 1,Round\n7-4,Ben,Ada,1\n5-6,Dee,Cy,1\n",
          "Round,Player 1,Score 1,Player 2,Score 2\n1,Ada,7,Ben,4\n1,Cy,5,Dee,6\n",
          "Round,Player 1,Player 2,Wins,Losses,Draws\n1,Ada,Ben,7,4,0\n1,Cy,Dee,5,6,0\n",
          "Round,Winner,Loser,Score\n1,Ada,Ben,7-4\n1,Dee,Cy,6-5\n",
          "Round 1\nAda 7-4 Ben\nCy 5-6 Dee\n"}) {
        const swiss::Event event = matches_of(list);
        EXPECT_EQ(adas_first(event), "1 7-4") << list;
        EXPECT_EQ(event.rules, "scores") << list;
    }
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
