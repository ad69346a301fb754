// The tie-breaks of other games, against cases worked by hand and against published tables.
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

File list_of_matches(const std::string& rows) {
    return {"matches.csv", "Round,Player 1,Player 2,Result\n" + rows};
}

std::map<std::string, Value> rows_by_name(const File& file, const Options& options) {
    const Answer answer = run(RankRequest{file, options});
    std::map<std::string, Value> rows;
    for (const Value& row : answer.data()["standings"].items()) rows[row["name"].text()] = row;
    return rows;
}

// The points and then each value, to two decimals.
std::string line_of_player(const File& file, const std::string& name, const Options& options) {
    const Value row = rows_by_name(file, options).at(name);
    std::vector<std::string> figures{row["points"].text()};
    for (const Value& value : row["values"].items())
        figures.push_back(value.is_null() ? "-" : decimal(*parse_number(value.text()), 2));
    return join(figures, " ");
}

// Cy leaves after round 2.
File card_night() {
    return list_of_matches(
        "1,Ada,Ben,2-1-0\n1,Cy,Dee,1-1-0\n1,Eve,bye,\n"
        "2,Ada,Eve,2-0-0\n2,Ben,Cy,2-0-0\n2,Dee,bye,\n"
        "3,Ada,Dee,0-0-3\n3,Eve,Ben,2-1-0\n");
}

TEST(Magic, AveragesTheOpponentsRatesAboveAFloor) {
    // (1/3 + 2/3 + 5/9) / 3; 15/24; (1/2 + 4/7 + 4/7) / 3.
    EXPECT_EQ(line_of_player(card_night(), "Ada", {.rules = "magic"}), "7 51.85 62.5 54.76");
    // Ben met Ada (7/9), Cy (1/6, so 1/3) and Eve (6/9).
    EXPECT_EQ(line_of_player(card_night(), "Ben", {.rules = "magic", .tiebreaks = "OMW"}),
              "3 59.26");
    // Eve's bye is out of the count: (7/9 + 1/3) / 2.
    EXPECT_EQ(line_of_player(card_night(), "Eve", {.rules = "magic", .tiebreaks = "OMW"}),
              "6 55.56");
}

TEST(Magic, HasThreeSettings) {
    const auto with = [](const std::string& name, const std::string& code,
                         const std::string& setting) {
        return line_of_player(card_night(), name,
                              {.rules = "magic", .tiebreaks = code, .setting = {setting}});
    };
    EXPECT_EQ(with("Cy", "GW", "own-floor=no"), "1 25");
    EXPECT_EQ(with("Cy", "GW", "own-floor=yes"), "1 33.33");
    EXPECT_EQ(with("Ben", "OMW", "floor=0.33"), "3 59.15");
    EXPECT_EQ(with("Ada", "GW", "drawn-game=0"), "7 50");
}

TEST(Settings, AreRefusedWithWhatWouldDo) {
    const auto refusal = [](const std::string& rules, const std::string& setting) {
        return test::error_of([&] {
            run(RankRequest{card_night(), {.rules = rules, .setting = {setting}}});
        });
    };
    EXPECT_THAT(refusal("magic", "floor=33"), testing::HasSubstr("1/3, 0.33"));
    EXPECT_THAT(refusal("magic", "flor=0.33"), testing::HasSubstr("floor"));
    EXPECT_THAT(refusal("pokemon", "halves=kept"), testing::HasSubstr("leavers"));
}

TEST(CardGames, CountAnOpponentMetTwiceAsEachGameDoes) {
    const File file = list_of_matches(
        "1,Ada,Ben,2-0\n1,Cy,Dee,2-0\n2,Ada,Cy,0-2\n2,Ben,Dee,0-2\n3,Ada,Ben,2-0\n3,Cy,Dee,2-0\n");
    // Ben is on the floor, and Cy won every match.
    EXPECT_EQ(line_of_player(file, "Ada", {.rules = "magic", .tiebreaks = "OMW"}), "6 66.67");
    EXPECT_EQ(line_of_player(file, "Ada", {.rules = "pokemon", .tiebreaks = "OWP"}), "6 50");
}

TEST(Pokemon, LeavesOutByesAndLetsALeaverKeepTheirValues) {
    const Options options{.rules = "pokemon", .tiebreaks = "OWP,OOWP"};
    EXPECT_EQ(line_of_player(card_night(), "Ada", options), "7 44.44 55.09");
    // After round 2 both Dee and Ben were on a half. Ben ends on a third.
    EXPECT_EQ(line_of_player(card_night(), "Cy", {.rules = "pokemon", .tiebreaks = "OWP"}), "1 50");
    EXPECT_EQ(
        line_of_player(card_night(), "Cy",
                       {.rules = "pokemon", .tiebreaks = "OWP", .setting = {"leavers=update"}}),
        "1 41.67");
}

TEST(Pokemon, HoldsALeaverToThreeQuarters) {
    const File file = list_of_matches("1,Ada,Ben,2-0\n1,Cy,Dee,2-0\n2,Ben,Cy,0-2\n2,Dee,bye,\n");
    // Ada and Cy both won all that they played, but Ada left.
    EXPECT_EQ(line_of_player(file, "Ben", {.rules = "pokemon", .tiebreaks = "OWP"}), "0 87.5");
}

TEST(HeadToHead, ActsOnlyOnExactlyTwo) {
    const Options options{.rules = "pokemon", .tiebreaks = "H2H"};
    const std::string start = "1,Ada,Ben,0-2\n1,Cy,Dee,2-0\n2,Ada,Dee,2-0\n2,Ben,Cy,0-2\n";
    EXPECT_EQ(test::column(run(RankRequest{list_of_matches(start), options}), "name"),
              "Cy Ben Ada Dee");
    const File circle = list_of_matches(start + "3,Ada,Cy,2-0\n3,Ben,Dee,2-0\n");
    EXPECT_EQ(test::column(run(RankRequest{circle, options}), "rank"), "1 1 1 4");
}

TEST(Netrunner, ScoresEachGameAndAveragesPointsPerRound) {
    const File file = list_of_matches(
        "1,Ada,Cy,1-1\n1,Ben,Dee,2-0\n2,Ada,Ben,1-1\n2,Cy,Dee,0-2\n3,Ben,Dee,0-2\n3,Ada,bye,\n");
    // Ada met Ben (9 in 3) and Cy (3 in 2). Theirs are (4 + 4 + 4) / 3 and (4 + 4) / 2.
    EXPECT_EQ(line_of_player(file, "Ada", {.rules = "netrunner"}), "12 2.25 4");
    EXPECT_EQ(line_of_player(file, "Ada",
                             {.rules = "netrunner", .tiebreaks = "MSOS", .setting = {"bye=zero"}}),
              "12 1.5");
}

TEST(Othello, TakesAByeAndALeaverAsADrawWithOneself) {
    const File file = list_of_matches(
        "1,Ada,Dee,50-14\n1,Ben,Eve,33-31\n1,Cy,bye,\n2,Ada,bye,\n2,Cy,Ben,20-44\n"
        "3,Ada,Ben,40-24\n3,Cy,Eve,40-24\n4,Ada,Cy,30-34\n4,Ben,Eve,10-54\n");
    // 2 × (32 + 48) + (40 + 32) + (30 + 48), and 50 + 40 + 40 + 30 discs.
    EXPECT_EQ(line_of_player(file, "Ada", {.rules = "othello"}), "3 310 160");
    EXPECT_EQ(line_of_player(file, "Ada",
                             {.rules = "othello", .setting = {"brightwell=6", "bye-discs=32"}}),
              "3 200 152");
    // Dee keeps the 14 + 16 × 1 of round 1, or else has three draws with herself on 0 besides.
    EXPECT_EQ(line_of_player(file, "Dee", {.rules = "othello"}), "0 30 14");
    EXPECT_EQ(line_of_player(file, "Dee", {.rules = "othello", .setting = {"leavers=update"}}),
              "0 158 14");
}

TEST(Scrabble, AddsUpTheSpread) {
    const File file = list_of_matches(
        "1,Ada,Ben,412-388\n1,Cy,bye,\n2,Ada,Cy,350-401\n2,Ben,bye,\n3,Ben,Cy,300-300\n3,Ada,bye,"
        "\n");
    EXPECT_EQ(line_of_player(file, "Ada", {.rules = "scrabble"}), "2 23");
    EXPECT_EQ(line_of_player(file, "Ada", {.rules = "scrabble", .setting = {"spread-cap=30"}}),
              "2 24");
    // Any other game gives a bye no margin. Ben has 1½ and Cy 2½.
    EXPECT_EQ(line_of_player(file, "Ada", {.rules = "scores"}), "2 4 -27 762");
}

TEST(Go, StartsFromTheStartScoreAndCountsHandicaps) {
    // Ben, Cy and Dee end on 30, 31 and 27, with SOS of 119, 117 and 115.
    EXPECT_EQ(
        line_of_player(test::four_at_go(), "Ada", {.tiebreaks = "SOS,SOS-1,SODOS,SOSOS,CUSS,NBW"}),
        "30 118 90 59 463 117 2");
    EXPECT_EQ(line_of_player(test::four_at_go(), "Dee", {.tiebreaks = "SOS"}), "27 115");
}

TEST(Go, CanKeepHalvesAndValueAMissedRoundOtherwise) {
    EXPECT_EQ(
        line_of_player(test::four_at_go(), "Ada", {.tiebreaks = "SOS", .setting = {"halves=kept"}}),
        "30.5 118");
    EXPECT_EQ(line_of_player(test::four_at_go(), "Ada",
                             {.tiebreaks = "SOS", .setting = {"missed-round=own-1"}}),
              "30 119");
}

TEST(ChessMatches, ScoreEachOfTheirGames) {
    const File file =
        list_of_matches("1,Ada,Ben,1½-½\n1,Cy,Dee,1-1\n2,Ada,Cy,2-0\n2,Ben,Dee,½-1½\n");
    // Ben and Cy have 1 each.
    EXPECT_EQ(line_of_player(file, "Ada", {.tiebreaks = "BH,SB"}), "3.5 2 3.5");
}

std::vector<std::string> random_matches(std::mt19937& random) {
    const std::array results{"2-0-0", "2-1-0", "1-1-1", "1-2-0", "0-2-0", "0-0-3"};
    std::vector<std::string> names{"Ada", "Ben", "Cy", "Dee", "Eve", "Fay", "Gus", "Hal", "Ivo"},
        rows;
    for (int round = 1; round <= 4; ++round) {
        std::shuffle(names.begin(), names.end(), random);
        if (round > 1 && random() % 2 == 0) names.pop_back();
        for (std::size_t at = 0; at + 1 < names.size(); at += 2)
            rows.push_back(say("{},{},{},{}\n", round, names[at], names[at + 1],
                               results[random() % results.size()]));
        if (names.size() % 2 == 1) rows.push_back(say("{},{},bye,\n", round, names.back()));
    }
    return rows;
}

RC_GTEST_PROP(OtherGames, DoNotDependOnTheOrderOfTheMatches, (std::uint32_t seed)) {
    std::mt19937 random(seed);
    std::vector<std::string> rows = random_matches(random);
    const Options options{.rules = std::array{"magic", "pokemon", "netrunner", "scores"}[seed % 4]};
    const auto before = rows_by_name(list_of_matches(join(rows, "")), options);
    std::shuffle(rows.begin(), rows.end(), random);
    for (const auto& [name, row] : rows_by_name(list_of_matches(join(rows, "")), options)) {
        RC_ASSERT(row["rank"].text() == before.at(name)["rank"].text());
        RC_ASSERT(row["values"][0].text() == before.at(name)["values"][0].text());
    }
}

// How many of the published rows of a Melee archive have all three of our values, from this place
// on.
int magic_rows_matched(const std::string& path, bool with_knock_out, int first_place,
                       int last_place) {
    const Value archive = read::parse_json(test::shared_file(path).bytes);
    std::string rows;
    int number = 0;
    for (const Value& round : archive["Rounds"].items()) {
        const std::string& name = round["RoundName"].text();
        const std::string label = with_knock_out ? std::to_string(++number) : name;
        for (const Value& match : round["Matches"].items())
            rows += say("{},{},{},{}\n", label, match["Player1"].text(), match["Player2"].text(),
                        match["Result"].text());
    }
    const auto ours = rows_by_name(list_of_matches(rows), {.rules = "magic"});
    int matched = 0;
    for (const Value& row : archive["Standings"].items()) {
        if (row["Rank"].number() < first_place || row["Rank"].number() > last_place) continue;
        const Value& values = ours.at(row["Player"].text())["values"];
        const auto agrees = [&](std::size_t index, const char* key) {
            return std::abs(values[index].number() - 100 * row[key].number()) < 1e-4;
        };
        matched += agrees(0, "OMWP") && agrees(1, "GWP") && agrees(2, "OGWP") ? 1 : 0;
    }
    return matched;
}

TEST(Magic, GivesMeleesPublishedValues) {
    SKIP_WITHOUT_SHARED();
    EXPECT_EQ(magic_rows_matched("swiss/games/magic-2025.json", false, 1, 30), 30);
    EXPECT_EQ(magic_rows_matched("swiss/games/magic-top8-2025.json", false, 9, 14), 6);
}

TEST(Othello, GivesFlipTheDiscsPublishedQuotients) {
    SKIP_WITHOUT_SHARED();
    const Value event = read::parse_json(test::shared_file("swiss/games/othello-2026.json").bytes);
    std::string rows;
    for (int round = 0; round < event["info"]["rounds"].number(); ++round) {
        for (const Value& pair : event["rounds"][round]["pairing"].items()) {
            const auto is_bye = [&](std::size_t side) { return pair[side]["id"].number() < 0; };
            if (is_bye(0) || is_bye(1)) {
                rows += say("{},{},bye,\n", round + 1, pair[is_bye(0) ? 1 : 0]["surname"].text());
                continue;
            }
            const int discs = static_cast<int>(pair[0]["score"].number());
            rows += say("{},{},{},{}-{}\n", round + 1, pair[0]["surname"].text(),
                        pair[1]["surname"].text(), discs, 64 - discs);
        }
    }
    const auto ours = rows_by_name(list_of_matches(rows), {.rules = "othello"});
    ASSERT_EQ(ours.size(), 9U);
    for (const Value& row : event["standings"].items()) {
        const Value& own = ours.at(row["surname"].text());
        EXPECT_EQ(own["points"].text(), row["score"].text());
        EXPECT_EQ(decimal(*parse_number(own["values"][0].text()), 0), row["mbq"].text())
            << row["surname"].text();
    }
}

}  // namespace
}  // namespace topboard::swiss
