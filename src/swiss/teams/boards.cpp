#include "swiss/teams/boards.hpp"

#include <algorithm>
#include <cassert>

namespace topboard::swiss {
namespace {

Result result_of_match(const MatchScore& score, bool played) {
    const Result result = score == MatchScore{} ? Result::Loss : score.result();
    if (played) return result;
    return result == Result::Win    ? Result::ForfeitWin
           : result == Result::Draw ? Result::ForfeitDraw
                                    : Result::ForfeitLoss;
}

void settle_match(Event& event, PlayerId team, int round, std::optional<MatchScore> score,
                  bool played) {
    Pairing& own = event.players[team].rounds[round];
    assert(own.opponent != nobody);
    for (Pairing* side : {&own, &event.players[own.opponent].rounds[round]}) {
        side->result = score ? result_of_match(*score, played) : Result::Pending;
        side->score = score;
        if (score) score = score->reversed();
    }
}

}  // namespace

Points points_on(const Teams& teams, const Board& board) {
    if (board.unusual) return *board.unusual;
    return board.result == Result::Absent ? Points{} : teams.board_scoring.of(board.result);
}

Points game_points(const Teams& teams, const Pairing& pairing) {
    if (pairing.score) return pairing.score->own;
    const Result each = pairing.result == Result::PairingBye ? Result::HalfBye : pairing.result;
    return points_on(teams, {.result = each}) * teams.boards;
}

void set_match_score(Event& event, PlayerId team, int round, MatchScore score) {
    settle_match(event, team, round, score, true);
}

void score_from_boards(Event& event, PlayerId team, int round) {
    const Teams& teams = *event.teams;
    const std::vector<Board>& own = teams.line_ups[team][round];
    const std::vector<Board>& other =
        teams.line_ups[event.players[team].rounds[round].opponent][round];
    const auto is_pending = [](const Board& board) { return board.result == Result::Pending; };
    const auto is_played = [](const Board& board) { return is_game(board.result); };
    if (std::any_of(own.begin(), own.end(), is_pending))
        return settle_match(event, team, round, std::nullopt, false);
    MatchScore score;
    for (const Board& board : own) score.own += points_on(teams, board);
    for (const Board& board : other) score.other += points_on(teams, board);
    settle_match(event, team, round, score, std::any_of(own.begin(), own.end(), is_played));
}

}  // namespace topboard::swiss
