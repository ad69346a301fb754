// Any league gives the same totals in each kind of table and each container.
#include <rapidcheck/gtest.h>

#include <random>

#include "read/swiss/players.hpp"
#include "support/workbook.hpp"
#include "teams.hpp"

namespace topboard::test {
namespace {

using Cells = std::vector<std::vector<std::string>>;

struct MadeLeague {
    std::vector<std::string> names{"SC Alder 2", "Birch Hill", "Cedar A",
                                   "Cedar B",    "Dale-Elm",   "Fir 1920"};
    std::vector<std::vector<int>> halves{};  // Each team's game points against each, doubled.
    int boards = 0;
    Cells matches{{"Round", "Home team", "Away team", "Result"}};
    Cells games{
        {"Round", "Board", "Home team", "Home player", "Result", "Away player", "Away team"}};
    Cells by_rounds{{"No.", "Team", "1.Rd", "2.Rd", "3.Rd", "4.Rd", "5.Rd"}};
    Cells grid{{"No.", "Team", "1", "2", "3", "4", "5", "6"}};
    std::string scores{};
};

std::string halved(int halves) { return with_halves(Fraction(halves, 2)); }

void play_match(MadeLeague& league, int round, int home, int away, std::mt19937& random) {
    const std::string &first = league.names[home], &second = league.names[away];
    int won = 0;
    for (int board = 1; board <= league.boards; ++board) {
        const int game = static_cast<int>(random() % 3);
        won += game;
        league.games.push_back(
            {std::to_string(round), std::to_string(board), first, say("P{}x{}", home, board),
             say("{}-{}", halved(game), halved(2 - game)), say("P{}x{}", away, board), second});
    }
    const int lost = 2 * league.boards - won;
    league.halves[home][away] = won;
    league.halves[away][home] = lost;
    league.matches.push_back(
        {std::to_string(round), first, second, say("{}-{}", halved(won), halved(lost))});
    league.by_rounds[home + 1].push_back(say("{}w{}", away + 1, halved(won)));
    league.by_rounds[away + 1].push_back(say("{}b{}", home + 1, halved(lost)));
}

MadeLeague make_league(unsigned seed, int boards) {
    constexpr int teams = 6;
    std::mt19937 random(seed);
    MadeLeague league{.halves = std::vector(teams, std::vector<int>(teams)), .boards = boards};
    for (int team = 0; team < teams; ++team)
        league.by_rounds.push_back({std::to_string(team + 1), league.names[team]});
    for (int round = 0; round < teams - 1; ++round)
        for (int home = 0; home < teams; ++home)
            for (int away = home + 1; away < teams; ++away)
                if (read::round_robin_round(home, away, teams, 0) == round)
                    play_match(league, round + 1, home, away, random);
    std::vector<std::string> scores;
    for (int team = 0; team < teams; ++team) {
        league.grid.push_back({std::to_string(team + 1), league.names[team]});
        int match_points = 0, halves = 0;
        for (int other = 0; other < teams; ++other) {
            const int own = league.halves[team][other];
            league.grid.back().push_back(other == team ? "*" : halved(own));
            match_points += (own >= boards) + (own > boards);
            halves += own;
        }
        scores.push_back(say("{} {}/{}", league.names[team], match_points, halved(halves)));
    }
    std::sort(scores.begin(), scores.end());
    league.scores = join(scores, ", ");
    return league;
}

std::vector<std::string> in_each_container(const Cells& rows) {
    std::string separated, aligned, page = "<html><table>";
    for (const std::vector<std::string>& row : rows) {
        separated += join(row, ",") + "\n";
        page += "<tr><td>" + join(row, "<td>");
        for (const std::string& cell : row)
            aligned += cell + std::string(14 - count_characters(cell), ' ');
        aligned += "\n";
    }
    return {separated, aligned, page + "</table></html>", Workbook{{sheet_of(separated)}}.bytes()};
}

RC_GTEST_PROP(TeamTables, EveryKindAndContainerGivesTheLeaguesTotals, ()) {
    const MadeLeague league = make_league(*rc::gen::arbitrary<unsigned>(),
                                          *rc::gen::resize(100, rc::gen::inRange(3, 13)));
    const int container = *rc::gen::resize(100, rc::gen::inRange(0, 4));
    for (const Cells* table : {&league.matches, &league.games, &league.by_rounds, &league.grid})
        RC_ASSERT(scores_in(in_each_container(*table)[container]) == league.scores);
}

}  // namespace
}  // namespace topboard::test
