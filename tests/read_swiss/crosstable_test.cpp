#include "events.hpp"

using namespace topboard;
using namespace topboard::test;
using testing::ElementsAre;
using testing::IsEmpty;

namespace {

const std::string by_rank =
    "Rk.;;Name;Rtg;FED;1.Rd;2.Rd;3.Rd;Pts. ;TB1;TB2\n"
    "1;FM;Ada Arden;2210;ENG;  4w1;  3b1;  2w½;2,5;3,5;4,5\n"
    "2;;Ben Birch;1980;WLS;-1;  5w1;  1b½;2,5;4;5\n"
    "3;;Cy de Cole;1750;ENG;  5b1;  1w0;  4b+;2;3;4\n"
    "4;;Dee Dale;0;ENG;  1b0;-½;  3w-;0,5;3;4,5\n"
    "5;;Eve Emm;1500;SCO;  3w0;  2b0;-0;0;2;2,25\n";

const std::vector<std::string> crosstable_rows{
    "Ada Arden: 4w1 3b1 2w=", "Ben Birch: U 5w1 1b=", "Cy de Cole: 5b1 1w0 4b+",
    "Dee Dale: 1b0 H 3w-", "Eve Emm: 3w0 2b0 ."};

std::vector<std::string> columns_of(const swiss::Event& event) {
    std::vector<std::string> codes;
    codes.reserve(event.columns.size());
    for (const swiss::Column& column : event.columns)
        codes.push_back(column.heading + "=" + column.code);
    return codes;
}

TEST(Crosstable, ChessResultsByRank) {
    const auto event =
        event_of("Spring Open\nDate;2026/04/03 to 2026/04/05\nNumber of rounds;5\n" + by_rank);
    EXPECT_EQ(rows_of(event), crosstable_rows);
    EXPECT_EQ(event.source, "chess-results crosstable");
    EXPECT_EQ(event.name, "Spring Open");
    EXPECT_EQ(iso(event.start.value().day_first), "2026-04-03");
    EXPECT_EQ(event.announced_rounds, 5);
    EXPECT_THAT(columns_of(event), ElementsAre("TB1=", "TB2="));
    const swiss::Player& eve = event.players[4];
    EXPECT_EQ(eve.rating, 1500);
    EXPECT_EQ(eve.start_number, 0);
    EXPECT_EQ(eve.published.rank, 5);
    EXPECT_EQ(eve.published.values[1], Fraction(9, 4));
    EXPECT_THAT(codes_of(event.notes.all()), ElementsAre("pairing-bye-assumed"));
}

TEST(Crosstable, TheWayItWasSavedChangesNothing) {
    const std::string spaced =
        replaced(replaced(replaced(by_rank, ";;", ";"), " ;", ";"), ";", " ");
    const std::size_t third = by_rank.find("3;;Cy");
    const std::string heading = by_rank.substr(0, by_rank.find('\n') + 1);
    for (const std::string& text : std::vector<std::string>{
             replaced(by_rank, ";", "\t"), replaced(replaced(by_rank, ",", "."), ";", ","), spaced,
             replaced(spaced, "  ", ""), replaced(by_rank, "  ", "\u00A0"),
             replaced(by_rank, "½", "0,5"), replaced(by_rank, "-0", "0"),
             replaced(replaced(spaced, "  ", ""), "-0", "0"),
             replaced(by_rank, "Rk.;;Name;Rtg;FED;1.Rd;2.Rd;3.Rd;Pts. ;TB1;TB2",
                      "Ном.;;Имя;Рейт.;ФЕД.;1.Тур;2.Тур;3.Тур;Очки;Доп1;Доп2"),
             replaced(by_rank, "Rk.;;Name", "Rk.;Name"), by_rank.substr(heading.size()),
             "Title\n\n" + by_rank.substr(0, third) + "Page 2\n" + heading + by_rank.substr(third) +
                 "5 players\n;;Total;;;;;;7,5\n",
             "<table><tr><td>" + replaced(replaced(by_rank, ";", "<td>"), "\n", "<tr><td>") +
                 "</table>"}) {
        SCOPED_TRACE(text);
        const auto event = event_of(text);
        EXPECT_EQ(rows_of(event), crosstable_rows);
        EXPECT_EQ(event.players[0].rating, 2210);
        EXPECT_EQ(event.players[0].published.points, Fraction(5, 2));
        EXPECT_EQ(event.columns.size(), 2U);
        EXPECT_EQ(event.notes.size(), event.notes.has("rating-guessed") ? 2U : 1U);
    }
}

TEST(Crosstable, EachProgramsNotation) {
    struct Case {
        std::string source, text;
        std::vector<std::string> rows;
    };
    for (const Case& each : std::vector<Case>{
             {"US Chess crosstable",
              " Pair | Player Name |Total|Round|Round|\n Num | USCF ID / Rtg | Pts | 1 | 2 |\n"
              "------------\n"
              " 1 | ADA |2.0 |W  2|X    |\n MI | 10000001 / R: 1794   ->1817 |N:2 |B | |\n"
              " 2 | BEN |0.5 |L  1|H    |\n    | 10000002 / R: 955P11 ->1000 |    |W | |\n"
              " 3 | CY  |1.0 |B   |U    |\n MI | 10000003 / R: Unrated->1100 |    |  | |\n",
              {"ADA: 2b1 +", "BEN: 1w0 H", "CY: F ."}},
             {"US Chess crosstable",
              "#\tName\tRd 1\tRd "
              "2\tTot\n1\tAda\tW2\tX3\t2\n2\tBen\tL1\t-H-\t.5\n3\tCy\tB---\tF---\t1\n",
              {"Ada: 2:1 3:+", "Ben: 1:0 H", "Cy: F 1:-"}},
             {"Vega crosstable",
              "  N NAME         Rtg   T  Fed  Pts |   1     2\n"
              "  1 Arden, Ada   2201  FM SUI  1.5 | =W2   +F3\n"
              "  2 Birch, Ben   2150     SUI  1.0 | =B1   =HPB\n"
              "  3 Cole, Cy        0     GER  1.0 | +PAB  -F1\n"
              "  4 Dale, Dee       0     GER  0.0 |  --    --\n",
              {"Arden, Ada: 2w= 3:+", "Birch, Ben: 1b= H", "Cole, Cy: U 1:-", "Dale, Dee: . ."}},
             {"French grid",
              "Pl\t\tNom\tElo\tR 1\tR 2\tPts\n1\tm\tARDEN Ada\t2380 F\t+  2N\t=  3B\t1½\n"
              "2\t\tBIRCH Ben\t999 E\t-  1B\t\t0\n3\t\tCOLE Cy\t1499 N\tEXE\t=  1N\t1½\n",
              {"ARDEN Ada: 2b1 3w=", "BIRCH Ben: 1w0 .", "COLE Cy: U 1b="}},
             {"Swiss Perfect crosstable",
              "No\tName\tTotal\t 1\t 2\n1\tAda\t2\t 2:W\t 3:+\n2\tBen\t.5\t 1:L\t 0:D\n3\tCy\t1\t "
              "0:W\t 1:-\n",
              {"Ada: 2:1 3:+", "Ben: 1:0 H", "Cy: U 1:-"}},
             {"draughts crosstable",
              "Place;Name;R1;R2;Total\n1;Ada;2w2;3b1;3\n2;Ben;1b0;-2;2\n3;Cy;-1;1w1;2\n",
              {"Ada: 2w1 3b=", "Ben: 1b0 U", "Cy: H 1w="}},
             {"draughts crosstable",
              "Pl;Name;R1;R2;Pt\n1;Ada;2/2w;1/3z;3\n2;Ben;0/1z;;0\n3;Cy;;1/1w;1\n",
              {"Ada: 2w1 3b=", "Ben: 1b0 .", "Cy: . 1w="}},
             {"crosstable",
              "#;Name;1;2\n1;Ada;+2;=3\n2;Ben;-1;bye\n3;Cy;;=1\n",
              {"Ada: 2:1 3:=", "Ben: 1:0 U", "Cy: . 1:="}},
             {"crosstable",
              "#;Name;1;2\n1;Ada;w2+;b3=\n2;Ben;b1-;bye=\n3;Cy;;w1=\n",
              {"Ada: 2w1 3b=", "Ben: 1b0 H", "Cy: . 1w="}},
             {"chess-results crosstable",  // Spanish: b is White.
              "No.;Nombre;1.Rd;2.Rd\n1;Ada;2b1;2n\n2;Ben;1n0;1b\n",
              {"Ada: 2w1 2b?", "Ben: 1b0 1w?"}},
             {"chess-results crosstable",  // Swiss-Manager's own export.
              "Rank;Name;1.Rd.;;;2.Rd.;;;Pts\n1;Ada;2;w;1;-;-;½;1½\n2;Ben;1;b;0;-;-;0;0\n",
              {"Ada: 2w1 H", "Ben: 1b0 ."}},
             {"chess-results crosstable",  // Columns sorted again.
              "R2;Pts;Name;No;R1\n2b½;1,5;Ada;1;2w1\n1w½;0,5;Ben;2;1b0\n",
              {"Ada: 2w1 2b=", "Ben: 1b0 1w="}},
             {"chess-results crosstable",  // Copied with a line break at each flag.
              "Rk.\t\t\tName\t1.Rd\tPts.\n1\t\nGM\tAda\t2w1\t1\n2\t\n\tBen\t1b0\t0\n",
              {"Ada: 2w1", "Ben: 1b0"}}}) {
        SCOPED_TRACE(each.text);
        const auto event = event_of(each.text);
        EXPECT_EQ(rows_of(event), each.rows);
        EXPECT_EQ(event.source, each.source);
        EXPECT_EQ(event.us_chess_table, each.source.starts_with("US"));
        EXPECT_FALSE(event.notes.has("totals-differ"));
    }
}

TEST(Crosstable, CellsReferToWhicheverColumnMakesThemAgree) {
    const auto event = event_of(
        "Rk.;SNo;Name;1.Rd;2.Rd;Pts\n1;3;Ada;1w1;4b1;2\n2;4;Ben;2w1;3w0;1\n"
        "3;1;Cy;3b0;2w1;1\n4;2;Dee;4b0;1b0;0\n");
    EXPECT_THAT(rows_of(event),
                ElementsAre("Ada: 1w1 4b1", "Ben: 2w1 3w0", "Cy: 3b0 2w1", "Dee: 4b0 1b0"));
    EXPECT_EQ(event.players[0].number, 3);
    EXPECT_EQ(event.players[0].start_number, 3);
    EXPECT_EQ(event.players[0].published.rank, 1);
}

TEST(Crosstable, OneRoundUnderABareNumber) {
    EXPECT_THAT(rows_of(event_of("N,Name,Pts,1\n1,Ada,0.5,=B3\n2,Ben,1.0,+PAB\n3,Cy,0.5,=W1\n")),
                ElementsAre("Ada: 3b=", "Ben: U", "Cy: 1w="));
    EXPECT_EQ(totals_of(event_of("Pair|Player Name|Total|Round|\nNum|USCF ID|Pts|1|\n"
                                 "1|ADA|0.5|D 3|\n2|BEN|1.0|B|\n3|CY|0.5|D 1|\n")),
              "½ 1 ½");
}

TEST(Crosstable, TypedByesAndPendingGames) {
    EXPECT_THAT(rows_of(event_of("#,Name,Rd 1,Rd 2\n1,Ada,W2,~3\n2,Ben,L1,absent\n3,Cy,Half,~1\n")),
                ElementsAre("Ada: 2:1 3:?", "Ben: 1:0 .", "Cy: H 1:?"));
}

TEST(Crosstable, SharedRanksRepeatedOrBlank) {
    const std::string table =
        "Rk.;Name;1.Rd;2.Rd;Pts\n1;Ada;2w1;3b1;2\n2;Ben;1b0;4w1;1\n"
        "3;Cy;4w1;1w0;1\n4;Dee;3b0;2b0;0\n";
    const std::string repeated = replaced(table, "3;Cy", "2;Cy");
    for (const std::string& text :
         {repeated, replaced(table, "3;Cy", ";Cy"), replaced(repeated, ";3b", ";2b")}) {
        const auto event = event_of(text);
        EXPECT_EQ(rows_of(event), rows_of(event_of(table))) << text;
        EXPECT_EQ(event.players[2].published.rank, 2);
    }
}

TEST(Crosstable, BlankCellsSurviveCollapsedSpaces) {
    EXPECT_THAT(rows_of(event_of("Pl Nom R 1 R 2 Pts\n1 ARDEN Ada + 2N = 3B 1½\n2 COLE Cy - 1B 0\n"
                                 "3 DALE Dee = 1N ½\n")),
                ElementsAre("ARDEN Ada: 2b1 3w=", "COLE Cy: 1w0 .", "DALE Dee: . 1b="));
}

TEST(Crosstable, OtherScalesFromTheCellsOrTheTotals) {
    for (const std::string text : {"No;Name;1;2;Pts\n1;Ada;2w3;2b1;4\n2;Ben;1b0;1w1;1\n",
                                   "No;Name;1;2;Pts\n1;Ada;2w1;2b½;4\n2;Ben;1b0;1w½;1\n"}) {
        const auto event = event_of(text);
        EXPECT_EQ(totals_of(event), "4 1");
        EXPECT_THAT(codes_of(event.notes.all()), ElementsAre(testing::StartsWith("scale-from-")));
    }
}

TEST(Crosstable, PointsMayBeTheFirstTieBreakColumn) {
    const std::string table = replaced(by_rank, "Pts. ;TB1;TB2", "TB1;TB2;TB3");
    for (const std::string legend : {"", "Annotation:\nTie Break1: points (game-points)\n"}) {
        const auto event = event_of(table + legend);
        EXPECT_EQ(event.points_heading, "TB1");
        EXPECT_THAT(columns_of(event), ElementsAre("TB2=", "TB3="));
        EXPECT_THAT(event.tiebreaks, IsEmpty());
    }
}

TEST(Crosstable, LegendsNameTheListAndTheRules) {
    struct Case {
        std::string first, second, list, rules;
    };
    const std::string variable = "Buchholz Tie-Break Variable ";
    for (const Case& each : std::vector<Case>{
             {variable + "(2023) (Gamepoints, Cut1)", "Direct Encounter (DE)", "BH/C1 DE",
              "fide-2024"},
             {variable + "(2026) (Gamepoints)", variable + "(2023) (Gamepoints, Median1)",
              "BH@fide-2026 BH/M1@fide-2024", ""},
             {"Average Rating of Opponents (ARO) (1400, Cut1)", "Most black", "ARO/C1/U1400 BPG",
              ""},
             {"Direct Encounter (DE) (Forfeited games count)", "Play-off", "DE/P OTHER_Play-off",
              ""},
             {"Sonneborn-Berger-Tie-Break variable", "Koya Tie-Break", "SB KS", ""},
             {"Buchholz Tie-Breaks (variabel with parameter)", "Most black", "", ""}}) {
        for (const std::string between : {"\n", ""}) {
            const auto event = event_of(say("{}Annotation:{}Tie Break1: {}{}Tie Break2: {}\n",
                                            by_rank, between, each.first, between, each.second));
            EXPECT_EQ(join(event.tiebreaks, " "), each.list);
            EXPECT_EQ(event.rules, each.rules);
            EXPECT_EQ(event.columns[0].legend, each.first);
            EXPECT_EQ(event.columns[0].code.empty(), each.list.empty());
        }
    }
    EXPECT_THAT(columns_of(event_of(by_rank + "Desempate 1: " + variable + "(2026) (Cut2)\n")),
                ElementsAre("TB1=BH/C2@fide-2026", "TB2="));
}

TEST(Crosstable, HeadingsThatNameATieBreak) {
    const auto with = [](const std::string& headings) {
        return columns_of(event_of(replaced(by_rank, "TB1;TB2", headings)));
    };
    EXPECT_THAT(with("TBrk[M];TBrk[S]"), ElementsAre("TBrk[M]=MMED", "TBrk[S]=SOLK"));
    EXPECT_THAT(with("BH-C1;SB"), ElementsAre("BH-C1=BH/C1", "SB=SB"));
    EXPECT_THAT(with("SSolk;Rtg+/-"), ElementsAre("SSolk="));
    const auto papi =
        event_of("Pl;Nom;R 1;Pts;Tr.;Perf\n1;Ada;+ 2B;1;0;1900\n2;Ben;- 1N;0;0;-20\n");
    EXPECT_THAT(columns_of(papi), ElementsAre("Tr.=BH/C1", "Perf="));
    EXPECT_EQ(papi.rules, "virtual-opponent");
}

TEST(Crosstable, TotalsAreComparedWithTheCells) {
    const std::string bonus = replaced(replaced(by_rank, "4b+;2;", "4b+;3;"), "-0;0;", "-0;0,5;");
    EXPECT_TRUE(event_of(bonus).notes.has("totals-differ"));
    EXPECT_EQ(totals_of(event_of(bonus)), "2½ 2½ 2 ½ 0");
    const auto trusted = event_of(bonus, {.reading = {.totals = "printed"}});
    EXPECT_EQ(totals_of(trusted), "2½ 2½ 3 ½ ½");
    EXPECT_EQ(rows_of(trusted)[4], "Eve Emm: 3w0 2b0 H");
    EXPECT_THAT(trusted.notes.warnings(), IsEmpty());
    const auto live = event_of(
        "No.;Name;1.Rd;2.Rd;Pts.\n1;Ada;2w1;3b1;1\n2;Ben;1b0;4w;0\n"
        "3;Cy;4w1;1w0;1\n4;Dee;3b0;2b;0\n");
    EXPECT_THAT(codes_of(live.notes.all()), ElementsAre("totals-behind"));
}

TEST(Crosstable, FaultsNameTheirLine) {
    for (const Fault& fault : std::vector<Fault>{{"  3b1", "  4b1", "2 game-in-one-row"},
                                                 {"  3b1", "  9b1", "2 opponent-missing"},
                                                 {"  1w0", "  1w1", "2 results-contradict"},
                                                 {"  3b1", "  3b7", "2 off-the-scale"},
                                                 {"  1w0", "what", "4 unreadable-result"},
                                                 {"  3b1", "#NAME?", "2 formula-in-cell"}})
        EXPECT_EQ(fault_in(replaced(by_rank, fault.from, fault.to)), fault.message);
    EXPECT_TRUE(event_of(replaced(by_rank, "  1w0", "  1b0")).notes.has("same-colour"));
}

TEST(Crosstable, UsualMistakesSayWhatToDo) {
    std::string first_page = "No.;Name;1.Rd;Pts.\n";
    for (int n = 1; n <= 150; ++n) first_page += say("{};Player {};{}w1;1\n", n, n, n + 150);
    EXPECT_EQ(fault_in(first_page), "151 first-page-only");
    EXPECT_EQ(fault_in("No.;Name;Rtg\n1;Ada;2000\n2;Ben;1900\n"), "1 no-results-in-table");
    EXPECT_EQ(fault_in("No;Name;R1;R2\n1;Ada;1;1\n2;Ben;0;½\n"), "2 rounds-without-opponents");
    EXPECT_EQ(fault_in("Pl;Name;Level;1;2\n1;Ada;1 Dan;W2;W2\n2;Ben;4 Kyu;L1;L1\n"), "2 go-table");
    EXPECT_EQ(fault_in(R"({"rank":1,"points":2.5,"tieBreak":3.25,"username":"ada"})"),
              "lichess-results");
}

TEST(Crosstable, ALegendThatIsCutNamesNoList) {
    const auto event = event_of(by_rank + "Tie Break1: Direct Encounter (DE)\n");
    EXPECT_THAT(columns_of(event), ElementsAre("TB1=DE", "TB2="));
    EXPECT_THAT(event.tiebreaks, IsEmpty());
    EXPECT_TRUE(event.notes.has("legend-cut"));
}

TEST(Crosstable, RoundsGoByTheNumbersOnASecondHeadingLine) {
    EXPECT_THAT(rows_of(event_of("Pair|Player Name|Round|Total|Round|\nNum|USCF ID|2|Pts|1|\n"
                                 "1|ADA|L 3|1.0|W 2|\n2|BEN|B|1.0|L 1|\n3|CY|W 1|1.0|U|\n")),
                ElementsAre("ADA: 2:1 3:0", "BEN: 1:0 F", "CY: . 1:1"));
}

TEST(Crosstable, OtherColumnsAreKept) {
    const auto event = event_of(
        "Nr;Vorname;Nachname;Verein;Born;Tisch-Wunsch;R1\n"
        "1;Ada;Arden;SV Deich;03.05.2012;Fenster;2w1\n2;Ben;Birch;;1970;;1b0\n");
    EXPECT_EQ(event.players[0].name, "Ada Arden");
    std::vector<std::string> details;
    for (const swiss::Detail& detail : event.players[0].details)
        details.push_back(detail.name + "=" + detail.text);
    EXPECT_THAT(details, ElementsAre("club=SV Deich", "birth_year=2012", "Tisch-Wunsch=Fenster"));
    EXPECT_EQ(event.players[1].details.size(), 1U);
}

TEST(Crosstable, TheUsersColumnsAreObeyed) {
    const auto event = event_of(
        by_rank,
        {.reading = {.columns = "rank,-,name,-,-,round-result,round-result,-,-,points,-"}});
    EXPECT_EQ(rows_of(event)[0], "Ada Arden: 4w1 3b1");
    EXPECT_EQ(event.players[0].rating, 0);
    EXPECT_EQ(event.players[0].published.points, Fraction(7, 2));
    EXPECT_THAT(event.columns, IsEmpty());
}

TEST(Crosstable, SeveralEventsInOneFile) {
    const std::string both = "Open\n" + by_rank + "Juniors\n" + replaced(by_rank, "Ada", "Abe");
    EXPECT_TRUE(event_of(both).notes.has("several-events"));
    const auto second = event_of(both, {.event = 2});
    EXPECT_EQ(second.name, "Juniors");
    EXPECT_EQ(second.players[0].name, "Abe Arden");
}

TEST(Crosstable, SectionsInOneTableAreEvents) {
    const std::string both =
        "Section,No,Name,R1\nOpen,1,Ada,2w1\nOpen,2,Ben,1b0\nJunior,1,Cy,2b0\nJunior,2,Dee,1w1\n";
    EXPECT_THAT(rows_of(event_of(both)), ElementsAre("Ada: 2w1", "Ben: 1b0"));
    EXPECT_THAT(rows_of(event_of(both, {.event = 2})), ElementsAre("Cy: 2b0", "Dee: 1w1"));
}

TEST(Crosstable, AWordUnderARoundIsNeverTakenForABlank) {
    const std::string aligned =
        "No  Name  1.Rd  2.Rd  3.Rd\n"
        "1   Ada   2w1   3b1   -1\n"
        "2   Ben   1b0   -1    3w0\n"
        "3   Cy    -1    1w0   2b1\n";
    const auto rows = ElementsAre("Ada: 2w1 3b1 U", "Ben: 1b0 U 3w0", "Cy: U 1w0 2b1");
    EXPECT_THAT(rows_of(event_of(replaced(aligned, "-1", "+ "))), rows);
    EXPECT_EQ(rows_of(event_of(replaced(aligned, "Cy    -1", "Cy      ")))[2], "Cy: . 1w0 2b1");
    EXPECT_EQ(fault_in(replaced(aligned, "3b1   -1", "3b1   odd")), "2 unreadable-result");
    EXPECT_EQ(fault_in(replaced(aligned, "Cy    -1 ", "Cy    odd")), "4 unreadable-result");
    EXPECT_EQ(fault_in("No Name 1.Rd 2.Rd\n1 Ada 2w1 odd\n2 Benedict 1b0 3w1\n3 Cy -1 2b0\n"),
              "2 unreadable-result");
}

TEST(Crosstable, VegaInItalianHasBForWhite) {
    EXPECT_THAT(rows_of(event_of("N,Nome,1,2\n1,Ada,+B2,=N2\n2,Ben,-N1,=B1\n")),
                ElementsAre("Ada: 2w1 2b=", "Ben: 1b0 1w="));
}

TEST(Crosstable, AFileCutOffAnywhereIsRefusedOrNoted) { expect_no_silent_cut(by_rank); }

}  // namespace
