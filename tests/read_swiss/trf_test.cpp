#include "events.hpp"

using namespace topboard;
using namespace topboard::test;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

namespace {

std::string trf_line(int number, const std::string& name, const std::string& points,
                     const std::string& rounds, const std::string& rating = "1800") {
    return say("001 {:4}      {:33} {:>4}{:28}{:>4} {:4}  {}\n", number, name, rating, "", points,
               number, rounds);
}

std::string small_trf(const std::string& heading = "") {
    return "012 Small\n" + heading + trf_line(1, "Ada", "2.5", "   2 w 1     3 b =  0000 - U") +
           trf_line(2, "Ben", "1.5", "   1 b 0  0000 - H     3 w +") +
           trf_line(3, "Cy", "1.5", "0000 - U     1 w =     2 b -");
}

std::string without_totals(const std::string& trf) {
    return replaced(replaced(trf, "2.5", "   "), "1.5 ", "    ");
}

const std::vector<std::string> small_trf_rows{"Ada: 2w1 3b= U", "Ben: 1b0 H 3w+", "Cy: U 1w= 2b-"};

TEST(Trf, ReadsHeadingAndPlayers) {
    const auto event =
        event_of(small_trf("042 28. 07. 2005\n092 Individual: Swiss-System\nXXR 5\n"
                           "212 PTS,BH/C1, SB,OTHER_LOTS\n### comment\n999 what\n"));
    EXPECT_EQ(rows_of(event), small_trf_rows);
    EXPECT_EQ(event.name, "Small");
    EXPECT_EQ(iso(event.start.value().day_first), "2005-07-28");
    EXPECT_EQ(event.system, swiss::System::Swiss);
    EXPECT_EQ(event.announced_rounds, 5);
    EXPECT_THAT(event.tiebreaks, ElementsAre("BH/C1", "SB", "OTHER_LOTS"));
    EXPECT_EQ(event.players[1].rating, 1800);
    EXPECT_EQ(event.players[1].published.rank, 2);
    EXPECT_THAT(event.rules, IsEmpty());
    EXPECT_THAT(event.notes, IsEmpty());
    EXPECT_EQ(event_of(small_trf("192 BERGER_ROUNDROBIN\n")).system, swiss::System::RoundRobin);
}

TEST(Trf, AShortYearMayComeFirstOrLast) {
    const auto start = [](const std::string& dates) {
        return event_of(small_trf(dates)).start.value();
    };
    EXPECT_EQ(iso(start("042 26/04/01\n052 26/04/03\n").day_first), "2026-04-01");
    EXPECT_EQ(iso(start("042 24/09/10\n052 26/09/10\n").day_first), "2010-09-24");
    EXPECT_TRUE(start("042 26/04/01\n").ambiguous());
}

TEST(Trf, TheSystemNamedFirstCounts) {
    EXPECT_EQ(event_of(small_trf("092 Swiss, with a round robin final\n")).system,
              swiss::System::Swiss);
}

TEST(Trf, NamesMayBePaddedByBytesOrOverflow) {
    const std::string long_name = "Adalberta Maximiliana von Hohenstein-Rosenthal";
    for (const auto& [padded, name] : std::vector<std::pair<std::string, std::string>>{
             {"Zoë   ", "Zoë"}, {"Zoë  ", "Zoë"}, {"Ада", "Ада"}, {"Ада   ", "Ада"}}) {
        const auto event = event_of(replaced(small_trf(), "Ada   ", padded));
        EXPECT_EQ(rows_of(event)[0], name + ": 2w1 3b= U");
        EXPECT_EQ(event.players[0].rating, 1800);
    }
    const auto event = event_of(replaced(small_trf(), say("{:33}", "Ada"), long_name));
    EXPECT_EQ(rows_of(event)[0], long_name + ": 2w1 3b= U");
}

TEST(Trf, ShortLinesPendingGamesAndOldByes) {
    const auto event = event_of("012 x\n" + trf_line(1, "Ada", "", "   2 W W  0000 - =     3 b") +
                                trf_line(2, "Ben", "", "   1 B l") +
                                trf_line(3, "Cy", "", "0000 - +         -     1 w"));
    EXPECT_THAT(rows_of(event), ElementsAre("Ada: 2w1 H 3b?", "Ben: 1b0 . .", "Cy: U . 1w?"));
    EXPECT_THAT(notes_of(event), HasSubstr("read as a pairing bye"));
}

TEST(Trf, ScoringRecords) {
    for (const auto& [record, totals] : std::vector<std::pair<std::string, std::string>>{
             {"162  W 3.0    D 1.0", "7 4 4"},
             {"162  W 3.0    D 1.0    P 1.0", "5 4 2"},
             {"162  W 3.0    D 2.0    L 1.0    A 0.0", "8 6 5"},
             {"XXS W=3 D=1\nXXS PAB=2 HPB=0 FW=1", "6 1 3"},
             {"XXS WW=2 BW=3 WD=1 BD=.5", "3½ 1½ 2"},
             {"162  W10.0    D 5.0", "25 15 15"},
             {"XXS WW=2 BW=2 W=3 D=1", "5 4 2"},
             {"XXS W=3 WW=2", "3½ 3½ 1½"},
             {"XXS ZPB=0.5", "2½ 1½ 1½"},
             {"BBZ  0.5", "2½ 1½ 1½"},
             {"162  A 0.5", "2½ 1½ 2"},
             {"BBW  3.0\nBBD  1.0\nBBU  1.0\nBBF  0.5", "5 4 2½"},
             {"299          -0.5    2    1    3", "2 1½ 1"},
             {"299 +         0.5", "2½ 1 1½"},
             {"299 D         0.0    2    3", "2½ 1½ 1"}})
        EXPECT_EQ(totals_of(event_of(without_totals(small_trf()) + record + "\n")), totals)
            << record;
}

TEST(Trf, TotalsShowThatAByeFollowsTheScaleOfXxs) {
    const std::string trf =
        replaced(replaced(small_trf("XXS W=3 D=1\n"), "2.5", "7.0"), "1.5", "4.0");
    EXPECT_EQ(totals_of(event_of(trf)), "7 4 4");
}

TEST(Trf, UnusualPointsForAZeroByeAlsoPayABlankRound) {
    const std::string trf = replaced(without_totals(small_trf()), "0000 - H", "        ");
    EXPECT_EQ(totals_of(event_of(trf + "299 Z         0.5\n")), "2½ 1½ 1½");
}

TEST(Trf, AGameWithNoResultYet) {
    const auto with = [](const std::string& letter, const std::string& heading) {
        return event_of(
            replaced(replaced(without_totals(small_trf(heading)), "3 b =", "3 b " + letter),
                     "1 w =", "1 w " + letter));
    };
    EXPECT_EQ(rows_of(with("Z", "032 Lichess\n"))[0], "Ada: 2w1 3b? U");
    EXPECT_EQ(with("Z", "032 Lichess\n").rules, "lichess");
    EXPECT_EQ(rows_of(with("?", ""))[0], "Ada: 2w1 3b? U");
    const auto adjourned = with("?", "162  W 1.0    D 0.5    X 0.5\n");
    EXPECT_EQ(totals_of(adjourned), "2½ 1½ 1½");
    EXPECT_TRUE(adjourned.notes.has("unknown-results"));
}

TEST(Trf, PointsMayComeLaterInTheList) {
    EXPECT_THAT(event_of(small_trf("212 WON,PTS,BH\n")).tiebreaks, ElementsAre("WON", "PTS", "BH"));
}

TEST(Trf, Record172SaysWhichRatingCounts) {
    // Ada has 1800 and 1900, Ben 1800 and no national rating, and Cy a national 1399 alone.
    const std::string trf = replaced(small_trf(), say("{:33} 1800", "Cy"), say("{:38}", "Cy")) +
                            "FRA" + trf_line(1, "x", "", "", "1900").substr(3) + "FRA" +
                            trf_line(3, "x", "", "", "1399").substr(3);
    for (const auto& [method, ratings] :
         std::vector<std::pair<std::string, std::string>>{{"FIDE", "1800 1800 0"},
                                                          {"NRO", "1900 0 1399"},
                                                          {"FIDON", "1800 1800 1399"},
                                                          {"NIDOF", "1900 1800 1399"},
                                                          {"HBFN", "1900 1800 1399"},
                                                          {"LBFN", "1800 1800 1399"}}) {
        const auto players = event_of(trf + "172 FRA " + method).players;
        EXPECT_EQ(say("{} {} {}", players[0].rating, players[1].rating, players[2].rating), ratings)
            << method;
    }
}

TEST(Trf, GivesThePlayersDetails) {
    const std::string trf =
        replaced(small_trf("192 FIDE_DUTCH_2026\n"), say("1      {:33} 1800{:28}", "Ada", ""),
                 say("1 wWFM {:33} 1800 IRL {:>11} 2011/04/23 ", "Ada", "250")) +
        say("013 {:32}   1    3\n", "Café Rooks");
    const auto event = event_of(trf);
    std::string details;
    for (const swiss::Detail& each : event.players[0].details)
        details += each.name + "=" + each.text + ";";
    EXPECT_EQ(details, "sex=w;title=WFM;federation=IRL;birth_year=2011;club=Café Rooks;");
    EXPECT_THAT(event.players[1].details, IsEmpty());
}

// Dee beats Ada and leaves. With her games Ben has 2½ and Ada 1½; without them both have 1½.
std::string round_robin_trf(const std::vector<std::string>& totals) {
    return "012 All\n" + trf_line(1, "Ada", totals[0], "   4 w 0     2 w =     3 b 1") +
           trf_line(2, "Ben", totals[1], "   3 w 1     1 b =     4 b +") +
           trf_line(3, "Cy", totals[2], "   2 b 0     4 w +     1 w 0") +
           trf_line(4, "Dee", totals[3], "   1 b 1     3 b -     2 w -");
}

TEST(Trf, AnEarlyWithdrawalIsLeftOutIfTheFileOrTheUserSaysSo) {
    std::string silent = round_robin_trf({"1.5", "2.5", "1.0", "1.0"});
    for (const char* place : {"5    1", "5    2", "0    3", "0    4"})
        silent = replaced(silent, say(".{}", place), say(".{}     ", place[0]));
    const auto kept = event_of(silent);
    EXPECT_EQ(totals_of(kept), "1½ 2½ 1 1");
    ASSERT_THAT(test::codes_of(kept.notes.all()), ElementsAre("withdrawal-kept"));
    EXPECT_EQ(kept.notes.warnings().size(), 1);

    const auto asked = event_of(silent, {.reading = {.repair = {"early-withdrawal"}}});
    EXPECT_THAT(rows_of(asked), ElementsAre("Ada: . 2w= 3b1", "Ben: 3w1 1b= .", "Cy: 2b0 . 1w0"));
    EXPECT_THAT(test::codes_of(asked.notes.all()), ElementsAre("withdrawal-left-out"));

    const std::string by_places = round_robin_trf({"1.5", "2.5", "1.0", "1.0"});
    const std::string by_totals = round_robin_trf({"1.5", "1.5", "0.0", "0.0"});
    EXPECT_EQ(totals_of(event_of(by_places)), "1½ 1½ 0");
    EXPECT_EQ(totals_of(event_of(by_totals)), "1½ 1½ 0");
    EXPECT_EQ(totals_of(event_of(by_places, {.reading = {.no_repair = {"early-withdrawal"}}})),
              "1½ 2½ 1 1");
}

TEST(Trf, SharedInputsGiveTheirPrintedTotals) {
    SKIP_WITHOUT_SHARED();
    for (const std::string name : {"013-192", "162-ten", "162-x", "299-blank-is-z", "lichess-live",
                                   "xxs-order", "xxs-pab-default-one", "xxs-ww-only", "xxs-zpb"}) {
        const auto event = event_of(shared_file("inputs/" + name + ".trf").bytes);
        for (const swiss::Player& player : event.players)
            EXPECT_EQ(points_of(event, player), player.published.points) << name << player.name;
    }
}

TEST(Trf, TotalsShowAScaleThatIsNotStated) {
    const auto event = event_of(replaced(replaced(small_trf(), "2.5", "7.0"), "1.5", "4.0"));
    EXPECT_EQ(totals_of(event), "7 4 4");
    EXPECT_THAT(event.notes.sentences(), ElementsAre(HasSubstr("3 for a win, 1 for a draw")));

    const auto halved =
        event_of(replaced(replaced(small_trf(), "2.5", "2.0"), "1.5    3  0000", "1.0    3  0000"));
    EXPECT_EQ(totals_of(halved), "2 1½ 1");
}

TEST(Trf, ResultsWinOverAPrintedTotal) {
    const auto event = event_of(replaced(small_trf(), "2.5", "3.0"));
    EXPECT_EQ(totals_of(event), "2½ 1½ 1½");
    EXPECT_THAT(notes_of(event), HasSubstr("Ada (line 2) has 3 printed and 2½ from the results"));
}

TEST(Trf, RequestedByesFillEmptyRounds) {
    const auto event = event_of(replaced(small_trf(), "0000 - H", "        ") +
                                "240 H   2    2\n240 Z   9    1\n");
    EXPECT_EQ(rows_of(event), small_trf_rows);
    EXPECT_THAT(notes_of(event_of(small_trf() + "240 H   1    2\n")), HasSubstr("is ignored"));
}

TEST(Trf, NationalRatingStandsInForAMissingOne) {
    const auto national = [](int number) {
        return "FRA" + trf_line(number, "x", "", "", "1399").substr(3);
    };
    const auto event = event_of(replaced(small_trf(), say("{:33} 1800", "Cy"), say("{:38}", "Cy")) +
                                national(1) + national(3));
    EXPECT_EQ(event.players[0].rating, 1800);
    EXPECT_EQ(event.players[2].rating, 1399);
}

TEST(Trf, OddResultsAreLegalButNoted) {
    const auto event = event_of(replaced(without_totals(small_trf()), "1 w =", "1 w 0"));
    EXPECT_THAT(notes_of(event), HasSubstr("in round 2 Ada (line 2) against Cy (line 4)"));
    const auto forfeit = event_of(replaced(small_trf(), "2 b -", "2 b 0"));
    EXPECT_EQ(rows_of(forfeit), small_trf_rows);
    EXPECT_THAT(notes_of(forfeit), HasSubstr("counts as a forfeit"));
}

TEST(Trf, FaultsNameTheirLines) {
    expect_refusals(
        small_trf(),
        {{"2 w 1", "3 w 1", "in round 1 Ada (line 2) meets Cy (line 4), but that row has a bye"},
         {"3 b =", "9 b =", "number 9, who is not in the file"},
         {"3 b =", "1 b =", "their own number"},
         {"1 b 0", "3 b 0", "meets Ben (line 3), but that row has Cy (line 4)"},
         {"1 b 0", "1 b 1", "Ada (line 2) has a win against Ben (line 3), who has a win"},
         {"1 b 0", "1 b  ", "who has no result"},
         {"3 b =", "3 b x", "round 2 reads \"3 b x\""},
         {"001    3", "001    2", "both have the number 2"},
         {"001    3", "001    x", "start number"},
         {"1800", "18o0", "do not line up"},
         {"012 Small", "012 x\n142 201", "limit of 200 rounds"},
         {"012 Small", "012 x\n162  W 999", "points up to 100"},
         {"012 Small", "012 x\n162  W 0.0", "a win must score more"},
         {"012 Small", "012 x\n240 H   1    7", "player \"7\", who is not in the file"},
         {"012 Small", "012 x\n092 Team Swiss", "lists no teams"}});
}

TEST(Trf, AnIndividualEventMayListTeams) {
    EXPECT_EQ(rows_of(event_of(small_trf("092 Individual: Swiss-System\n") + "013 Rooks   1  2\n")),
              small_trf_rows);
}

TEST(Trf, SeveralEventsInOneFile) {
    const std::string both = small_trf() + replaced(small_trf(), "Small", "Minor");
    EXPECT_THAT(notes_of(event_of(both)), AllOf(HasSubstr("2 events"), HasSubstr("\"Minor\"")));
    EXPECT_EQ(event_of(both, {.event = 2}).name, "Minor");
    EXPECT_THAT(error_of([&] { event_of(both, {.event = 3}); }), HasSubstr("no event 3"));
}

TEST(Trf, AFileCutOffAnywhereIsRefusedOrNoted) { expect_no_silent_cut(small_trf()); }

TEST(Trf, ExamplesReadWithoutNotes) {
    for (const char* name : {"examples/club-swiss.trf", "examples/last-round.trf"})
        EXPECT_THAT(event_of(project_file(name).bytes).notes, IsEmpty());
}

TEST(Trf, SharedFilesGiveTheExpectedPoints) {
    SKIP_WITHOUT_SHARED();
    for (const std::string name :
         {"exercises-round-robin", "exercises-swiss", "karl-mala-2005", "lichess-a", "made-3-1-0",
          "made-double-round-robin", "made-unplayed"}) {
        const auto event = event_of(shared_file("swiss/data/" + name + ".trf").bytes);
        for (const auto& row : expected_rows("swiss/expected/" + name + ".csv"))
            ASSERT_EQ(decimal(points_of(event, event.players.at(std::stoi(row.at("number")) - 1))),
                      row.at("PTS"))
                << name;
        EXPECT_THAT(notes_of(event), testing::Not(HasSubstr("printed"))) << name;
    }
    EXPECT_THAT(event_of(shared_file("swiss/data/gros-2010-live.trf").bytes).notes, IsEmpty());
    EXPECT_THAT(event_of(shared_file("swiss/data/lichess-b.trf").bytes).notes, IsEmpty());
}

}  // namespace
