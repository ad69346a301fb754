#include "read_swiss/events.hpp"
#include "support/swiss_events.hpp"

namespace topboard::test {
namespace {

using testing::ElementsAre;

std::string egf_table() { return project_file("fuzz/inputs/go/open.h9").bytes; }

std::string starts_of(const swiss::Event& event) {
    std::vector<std::string> starts;
    starts.reserve(event.players.size());
    for (const swiss::Player& player : event.players)
        starts.push_back(with_halves(player.start_score.exact()));
    return join(starts, " ");
}

std::string places_of(const swiss::Event& event) {
    std::string places;
    for (const swiss::Player& player : event.players)
        places += std::to_string(player.published.rank.value_or(0));
    return places;
}

std::string codes_of_columns(const swiss::Event& event) {
    std::string codes;
    for (const swiss::Column& column : event.columns) codes += column.code + ";";
    return codes;
}

TEST(GoTable, TellsANameFromAGradeAndACountryFromAClub) {
    const swiss::Event event = event_of(
        "; EV[Open]\n1 Arden Ada 2k St Albans 2 2+ 3+\n"
        "2 Birch Ben 4 DE Hamb 1 1- 0+\n"
        "3 Cole Cy 5k UK Bath 1 0+ 1-\n");
    EXPECT_EQ(event.players[0].details.back().text, "St Albans");
    EXPECT_EQ(event.players[1].name, "Birch Ben");
    const swiss::Event wall = event_of(
        "Place Name Club Level Score 1\n"
        "1 Arden, Ada Town 1 Dan 9 2+\n2 Birch, Ben 1 Kyu 7 1-\n");
    EXPECT_THAT(rows_of(wall), ElementsAre("Arden, Ada: 2:1", "Birch, Ben: 1:0"));
}

TEST(GoTable, GivesResultsHandicapsAndStartScores) {
    const swiss::Event event = event_of(egf_table());
    EXPECT_EQ(event.name, "Spring Go");
    EXPECT_EQ(event.rules, "go");
    EXPECT_THAT(rows_of(event),
                ElementsAre("Arden Ada: 2w1 3b0 4w1", "Birch Ben: 1b0 5w1 3w1",
                            "Castell Cy: 4w1 1w1 2b0", "Dale Dee: 3b0 H 1b0", "Elm Eve: U 2b0 ."));
    EXPECT_EQ(starts_of(event), "30 29 29 27 26");
    EXPECT_EQ(event.players[0].rounds[2].handicap, 2);
    EXPECT_EQ(event.players[3].rounds[2].handicap, -2);
    EXPECT_EQ(codes_of_columns(event), "SOS;SOSOS;");
    // Dee: 31 for Cy, her own start of 27, and Ada's 32 less two stones.
    EXPECT_EQ(values({"file", egf_table()}, "SOS"), "91 91 90 88 82");
}

TEST(GoTable, IsTheSameInEveryContainer) {
    const std::string cells =
        "Num,Pl,Name,Rank,Club,NbW,R 1,R 2,MMS,SOS\n1,1,Ada Arden,2D,Aldr,2,2+/w0,3+/w1,32,60\n"
        "2,2,Ben Birch,1D,Brok,1,1-/b0,0+,30,61\n3,,Cy Castell,1K,Cove,1,0+,1-/b1,29,59\n";
    const std::string page = "<table><tr><td>" +
                             replaced(replaced(cells, ",", "</td><td>"), "\n", "</tr><tr><td>") +
                             "</table>";
    const std::string spaced = replaced(cells, ",", " ");
    for (const std::string& text : {cells, replaced(cells, ",", ";"), replaced(cells, ",", "\t"),
                                    spaced, page, "<pre>" + spaced + "</pre>"}) {
        const swiss::Event event = event_of(text);
        EXPECT_THAT(rows_of(event),
                    ElementsAre("Ada Arden: 2w1 3w1", "Ben Birch: 1b0 U", "Cy Castell: U 1b0"))
            << text;
        EXPECT_EQ(starts_of(event) + places_of(event) + codes_of_columns(event),
                  "30 29 28122NBW;SOS;")
            << text;
    }
}

TEST(GoTable, ReadsAWallListWithARoundPending) {
    const swiss::Event event = event_of(project_file("fuzz/inputs/go/wall-list.txt").bytes);
    EXPECT_THAT(rows_of(event), ElementsAre("Arden, Ada: 3:1 2:1 4:?", "Birch, Ben: 4:1 1:0 3:?",
                                            "Castell, Cy: 1:0 U 2:?", "Dale, Dee: 2:0 H 1:?"));
    EXPECT_EQ(starts_of(event), "3 3 2 1");
    EXPECT_THAT(event.settings, ElementsAre("halves=kept"));
}

TEST(GoTable, TellsFromTheGradesWhatAMissedRoundGave) {
    const auto table = [](std::string_view cell, std::string_view score) {
        return say(
            "1 Ada 1d UK Aldr 33 2+ 2+ 2+\n2 Ben 1k UK Aldr 29 1- 1- 1-\n"
            "3 Cy 1k UK Aldr {1} {0} {0} {0}\n",
            cell, score);
    };
    for (const auto& [cell, score, row] : {std::tuple{"0=", "30", "Cy: H H H"},
                                           {"0-", "29", "Cy: . . ."},
                                           {"0-", "30", "Cy: H H H"},
                                           {"0=", "30=", "Cy: H H H"},
                                           {"-", "29", "Cy: . . ."}}) {
        const swiss::Event event = event_of("Pl Name Rk Co Club MMS\n" + table(cell, score));
        EXPECT_EQ(rows_of(event)[2], row) << cell << score;
        EXPECT_EQ(starts_of(event), "30 29 29") << cell << score;
    }
}

TEST(GoTable, ReadsSharedPlacesDefaultsAndJigo) {
    const swiss::Event event = event_of(
        "1 Ada 1d UK Aldr 1= 3+!w0 2=/b0\n(2) Ben 1d UK Aldr 1= 4+/w0 1=/w0\n"
        "3 Cy 1k UK Aldr 0 1-!b0 4-!w0\n  Dee 1k UK Aldr 0 2-/b0 3-/b0!\n");
    EXPECT_THAT(rows_of(event),
                ElementsAre("Ada: 3w+ 2b=", "Ben: 4w1 1w=", "Cy: 1b- 4w-", "Dee: 2b0 3b-"));
    EXPECT_EQ(places_of(event) + starts_of(event), "11330 0 0 0");
}

TEST(GoTable, TakesHandicapsFromGradesWhereTheHeadingSaysSo) {
    const std::string rows = "1 Ada 2k UK Aldr 1 2+/b\n2 Ben 2d UK Aldr 0 1-/w\n";
    EXPECT_EQ(event_of("; HA[h1]\n" + rows).players[0].rounds[0].handicap, -2);
    EXPECT_EQ(event_of("; HA[h9]\n" + rows).players[0].rounds[0].handicap, 0);
    EXPECT_EQ(event_of(rows).players[0].rounds[0].handicap, 0);
}

TEST(GoTable, SaysWhenItHasNoScores) {
    const swiss::Event event = event_of(
        ";name=Coupe\n;Num Nom Prenom Niv Licence Club\n"
        "1 Arden Ada 3D 1800001 75Xx 2-w4\n2 Birch Ben 2K         92Xx 1+b4\n");
    EXPECT_EQ(event.name, "Coupe");
    EXPECT_THAT(rows_of(event), ElementsAre("Arden Ada: 2w0", "Birch Ben: 1b1"));
    EXPECT_EQ(event.notes.warnings().front().code, "no-start-scores");
}

TEST(GoTable, ReadsShogisColumns) {
    const swiss::Event event = event_of(
        "Nr Name Nat Grade ELO 1 Pts\n1 Arden Ada NL 3 Dan 2000 2+ 1\n"
        "2 Birch Ben DE 1 Kyu 1700 1- 0\n");
    EXPECT_THAT(rows_of(event), ElementsAre("Arden Ada: 2:1", "Birch Ben: 1:0"));
    EXPECT_EQ(event.players[1].rating, 1700);
}

TEST(GoTable, LeavesChessAloneUnlessTheGameIsNamed) {
    const std::string table = "No;Name;R1;Pts\n1;Ada;2+;1\n2;Ben;1-;0\n";
    EXPECT_EQ(event_of(table).rules, "");
    EXPECT_EQ(event_of(table, {.rules = &swiss::rule_set_named("go")}).source, "Go table");
}

TEST(GoTable, ReadsOneOfSeveralSections) {
    const std::string both =
        egf_table() + "; EV[Juniors]\n1 Finn 9k UK A 1 2+\n2 Gus 9k UK A 0 1-\n";
    EXPECT_TRUE(event_of(both).notes.has("several-events"));
    EXPECT_THAT(rows_of(event_of(both, {.event = 2})), ElementsAre("Finn: 2:1", "Gus: 1:0"));
}

TEST(GoTable, RefusesDamage) {
    // A referee can give both players the win.
    EXPECT_TRUE(
        event_of(replaced(egf_table(), "3-/b0  4+", "3+/b0  4+")).notes.has("results-unequal"));
    expect_refusals(egf_table(),
                    {{"5+/w1", "5x/w1", "file:6: round 2 of Birch Ben reads \"5x/w1\""},
                     {"5+/w1", "9+/w1", "meets number 9, who is not in the file"},
                     {"5+/w1", "5+/w3", "has a handicap of 3"},
                     {"  3+/w0  |102", "", "file:6: round 1 of Birch Ben"},
                     {"Brok   31", "Brok   3l", "the score of Birch Ben reads"}});
}

}  // namespace
}  // namespace topboard::test
