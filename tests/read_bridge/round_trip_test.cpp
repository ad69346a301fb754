#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "sessions.hpp"

namespace topboard::test {
namespace {

struct Played {
    int board, ns, ew;
    bridge::Play play;
    int score;
};

// A Mitchell, so that pair numbers repeat.
std::vector<Played> random_mitchell(int tables) {
    std::vector<Played> lines;
    const int first = *rc::gen::inRange(1, 30), boards = *rc::gen::inRange(1, 4);
    const auto any = [](int count) { return *rc::gen::resize(100, rc::gen::inRange(0, count)); };
    for (int board = first; board < first + boards; ++board)
        for (int table = 1; table <= tables; ++table) {
            const bridge::Play play{
                bridge::Contract{1 + any(7), static_cast<bridge::Strain>(any(5)),
                                 static_cast<bridge::Doubling>(any(3))},
                static_cast<bridge::Seat>(any(4)), any(14)};
            lines.push_back({board, table, (table + board) % tables + 1, play,
                             *north_south_score(play, bridge::vulnerability_of(board))});
        }
    return lines;
}

// The pattern's fields are board, NS, EW, contract, declarer, tricks, score and the score negated.
std::string written_as(const std::vector<Played>& lines, std::string_view pattern) {
    std::string text;
    for (const Played& line : lines)
        text +=
            say(fmt::runtime(pattern), line.board, line.ns, line.ew, to_text(*line.play.contract),
                to_text(*line.play.declarer), *line.play.tricks, line.score, -line.score);
    return text;
}

RC_GTEST_PROP(RoundTrip, OneSessionReadsTheSameInEveryFormat, ()) {
    const std::vector<Played> lines = random_mitchell(*rc::gen::inRange(2, 5));
    Texts expected;
    for (const Played& line : lines)
        expected.push_back(say("{}: {}NS v {}EW {:+}/{:+} {}", line.board, line.ns, line.ew,
                               line.score, -line.score, to_text(line.play)));
    const Texts files{
        "Board,NS,EW,Contract,By,Tricks,Score\n" +
            written_as(lines, "{0},{1},{2},{3},{4},{5},{6}\n"),
        "tricks\tby\tcontract\tew\tns\tboard\n" +
            written_as(lines, "{5}\t{4}\t{3}\t{2}\t{1}\t{0}\r\n"),
        "<USEBIO><EVENT>" +
            written_as(
                lines,
                "<BOARD><BOARD_NUMBER>{0}</BOARD_NUMBER><TRAVELLER_LINE><NS_PAIR_NUMBER>{1}"
                "</NS_PAIR_NUMBER><EW_PAIR_NUMBER>{2}</EW_PAIR_NUMBER><CONTRACT>{3}</CONTRACT>"
                "<PLAYED_BY>{4}</PLAYED_BY><TRICKS>{5}</TRICKS><SCORE>{6}</SCORE>"
                "</TRAVELLER_LINE></BOARD>") +
            "</EVENT></USEBIO>",
        written_as(lines,
                   "[Board \"{0}\"]\n[ScoreTable \"PairId_NS;PairId_EW;Contract;Declarer;Result;"
                   "Score_NS;Score_EW\"]\n{1} {2} {3} {4} {5} - \"{7}\"\n\n"),
        R"({"sessions": [{"sections": [{"pair_summaries": [], "boards": [)" +
            written_as(
                lines,
                R"({{"board_number": {0}, "board_results": [{{"ns_pair": "{1}", "ew_pair": "{2}",)"
                R"("contract": "{3}", "declarer": "{4}", "tricks_taken": {5},)"
                R"("ns_score": "{6}", "ew_score": "{7}"}}]}},)") +
            R"({"board_number": 99}]}]}]})"};
    for (const std::string& text : files) {
        const bridge::Session session = session_in(text);
        RC_ASSERT(lines_in(session) == expected);
        RC_ASSERT(session.winners == 2);
    }
}

}  // namespace
}  // namespace topboard::test
