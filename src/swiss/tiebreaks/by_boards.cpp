#include "swiss/tiebreaks/by_boards.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <utility>

#include "swiss/teams/boards.hpp"
#include "swiss/tiebreaks/rules.hpp"

namespace topboard::swiss {
namespace {

using Basis = PlacingStep::Basis;
using PointsOfTeams = std::map<PlayerId, std::vector<Points>>;

Contributions weighted_by_board(const std::vector<Points>& points) {
    Contributions boards;
    boards.reserve(points.size());
    for (int board = 0; board < std::ssize(points); ++board)
        boards.push_back({board, points[board].exact(), board + 1});
    return boards;
}

Fraction figure_on(const PlacingStep& step, const std::vector<Points>& points) {
    if (step.basis == Basis::BoardCount) return sum_of(weighted_by_board(points));
    if (step.basis == Basis::TopBoards) return points[step.board - 1].exact();
    return std::accumulate(points.begin(), points.begin() + step.board, Points{}).exact();
}

// One comparison, such as that of board 2, in each part that is still level.
void compare_boards(Placing& placing, const PointsOfTeams& points, const PlacingStep& blank) {
    for (Group& part : std::exchange(placing.parts, {})) {
        if (part.size() == 1) {
            placing.parts.push_back(std::move(part));
            continue;
        }
        PlacingStep& step = placing.steps.emplace_back(blank);
        auto& lines = step.table.lines;
        for (const PlayerId team : part)
            lines.push_back({team, figure_on(step, points.at(team)) * 100});
        std::stable_sort(lines.begin(), lines.end(), [&](const auto& a, const auto& b) {
            return step.basis == Basis::BoardCount ? a.score < b.score : a.score > b.score;
        });
        for (std::size_t at = 0; at < lines.size(); ++at) {
            if (at == 0 || lines[at].score != lines[at - 1].score) placing.parts.emplace_back();
            placing.parts.back().push_back(lines[at].player);
        }
    }
}

}  // namespace

// A forfeited game counts as played, and a pairing bye as a win on every board.
std::vector<Points> points_by_board(const Crosstable& table, PlayerId team, PlayerId against) {
    const Teams& teams = *table.event().teams;
    std::vector<Points> points(teams.boards);
    for (int round = 0; round < table.rounds(); ++round) {
        const Entry& match = table.row(team)[round];
        if (match.result == Result::Pending || table.is_free(match) ||
            (against != nobody && match.opponent != against))
            continue;
        const std::vector<Board>& boards = teams.line_ups[team][table.round_number(round) - 1];
        const bool bye = match.result == Result::PairingBye;
        const Board unseated{.result = bye ? Result::Win : match.result};
        for (std::size_t at = 0; at < points.size(); ++at)
            points[at] += points_on(teams, bye || at >= boards.size() ? unseated : boards[at]);
    }
    return points;
}

void split_by_boards(Placing& placing, const Crosstable& table, Basis basis, bool own_matches) {
    PointsOfTeams points;
    for (const Group& part : placing.parts) {
        for (const PlayerId team : part) {
            const PlayerId other = team == part.front() ? part.back() : part.front();
            points[team] = points_by_board(table, team, own_matches ? other : nobody);
        }
    }
    const int boards = table.event().teams->boards;
    const int comparisons = basis == Basis::BoardCount  ? 1
                            : basis == Basis::TopBoards ? boards
                                                        : boards - 1;
    for (int turn = 1; turn <= comparisons; ++turn) {
        const int board = basis == Basis::BoardCount  ? 0
                          : basis == Basis::TopBoards ? turn
                                                      : boards - turn;
        compare_boards(placing, points,
                       {.basis = basis,
                        .table = {.all_met = true},
                        .board = board,
                        .own_matches = own_matches});
    }
}

namespace rules {

// 12.1.
Working board_count(const Inputs& in, PlayerId player) {
    return summed(weighted_by_board(points_by_board(*in.table, player)));
}

// 12.2.
Placing top_boards(const Inputs& in, const Group& group) {
    Placing placing{{group}};
    split_by_boards(placing, *in.table, Basis::TopBoards, false);
    return placing;
}

// 12.3.
Placing without_last_boards(const Inputs& in, const Group& group) {
    Placing placing{{group}};
    split_by_boards(placing, *in.table, Basis::WithoutLastBoards, false);
    return placing;
}

}  // namespace rules
}  // namespace topboard::swiss
