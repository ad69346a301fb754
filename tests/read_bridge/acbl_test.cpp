#include "sessions.hpp"

namespace topboard::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const std::string acbl_game = R"({"name": "Monday {open} pairs", "type": "PAIRS", "winner_type": 2,
"start_date": "03/02/2026", "board_scoring_method": "MATCH_POINTS", "acbl_board_top": "1",
"strats": [{"number": 1, "label": "A"}, {"number": 2, "label": "B"}],
"sessions": [{"sections": [{"name": "C", "pair_summaries": [
 {"pair_number": "1", "direction": "NS", "strat": "2", "score": "1.00", "percentage": "100.00",
  "adjustment": "-0.25", "players": [{"name": "Finch, Ada"}, {"name": "Ben Sorrel"}],
  "strat_place": [{"strat_number": 1, "rank": "2", "type": "Event"}, {"strat_number": 1, "rank": "1", "type": "Section"}]},
 {"pair_number": "2", "direction": "NS"}, {"pair_number": 1, "direction": "EW", "players": null},
 {"pair_number": "2", "direction": "EW"}],
 "boards": [{"board_number": 1, "board_results": [
  {"ns_pair": "1", "ew_pair": "2", "ns_score": "590", "ew_score": "-590", "contract": "4 S x", "declarer": "N", "result": "=", "tricks_taken": null},
  {"ns_pair": "2-NS", "ew_pair": "1-EW", "ns_score": "PASS", "ew_score": "PASS", "contract": "PASSED"}]},
 {"board_number": 2, "board_results": [
  {"ns_pair": "1", "ew_pair": "2", "ns_score": "AVE+", "ew_score": "AVE"},
  {"ns_pair": "2", "ew_pair": "1", "ns_score": 420, "ew_score": -420, "contract": "4H", "declarer": "S", "tricks_taken": "10"}]}]}]}]})";

TEST(Acbl, ReadsThePageAsItReadsItsJson) {
    const std::string page =
        "<html><script>var data = {\"ads\": 1};</script>\n<script>\nvar data = " + acbl_game +
        ";\nvar other = {};</script></html>";
    for (const std::string& text : {acbl_game, page})
        EXPECT_THAT(lines_in(session_in(text)),
                    ElementsAre("1: 1NS v 2EW +590/-590 4Sx= N", "1: 2NS v 1EW 0/0 Pass",
                                "2: 1NS v 2EW Av+/Av", "2: 2NS v 1EW +420/-420 4H= S"));
}

TEST(Acbl, ReadsTheGameAndItsPairs) {
    const auto session = session_in(acbl_game);
    EXPECT_EQ(session.date, (Date{2026, 3, 2}));
    EXPECT_EQ(session.scale, bridge::Scale::One);
    EXPECT_EQ(session.stored_top, Fraction(1));
    const bridge::Pair& pair = session.pairs.front();
    EXPECT_THAT(pair.names, ElementsAre("Ada Finch", "Ben Sorrel"));
    EXPECT_EQ(pair.stratum, 1);
    EXPECT_EQ(pair.penalty, Fraction(1, 4));
    EXPECT_EQ(pair.published.place, 1);
    EXPECT_THAT(notes_in(session),
                HasSubstr("Board 2 (2 against 1): 4H= S gives North-South +620"));
}

TEST(Acbl, RefusesTeamsAndWhatIsCutOff) {
    EXPECT_THAT(refusal_of(R"({"type": "SWISS_TEAMS", "board_scoring_method": "IMPS"})"),
                HasSubstr("SWISS_TEAMS"));
    EXPECT_THAT(refusal_of(R"({"board_scoring_method": "MATCH_POINTS", "sessions": 7})"),
                HasSubstr("no sessions"));
    EXPECT_THAT(refusal_of("<html>\n<script>var data = " + acbl_game.substr(0, 200)),
                HasSubstr("f:4: the JSON stops before its end"));
}

TEST(Acbl, AHowellSectionKeepsOneListBesideAMitchell) {
    const auto session = session_in(R"({"winner_type": 2, "sessions": [{"sections": [
 {"name": "A", "pair_summaries": [{"pair_number": 1, "direction": "NS"}, {"pair_number": 1, "direction": "EW"}],
  "boards": [{"board_number": 1, "board_results": [{"ns_pair": 1, "ew_pair": 1, "ns_score": 420}]}]},
 {"name": "B", "pair_summaries": [{"pair_number": 1}, {"pair_number": 2}],
  "boards": [{"board_number": 1, "board_results": [{"ns_pair": 1, "ew_pair": 2, "ns_score": 420}]},
             {"board_number": 2, "board_results": [{"ns_pair": 2, "ew_pair": 1, "ns_score": 620}]}]}]}]})");
    EXPECT_THAT(ids_in(session), ElementsAre("1NS", "1EW", "1", "2"));
    EXPECT_EQ(session.pairs[0].direction, bridge::Side::NS);
    EXPECT_EQ(session.pairs[2].direction, std::nullopt);
}

}  // namespace
}  // namespace topboard::test
