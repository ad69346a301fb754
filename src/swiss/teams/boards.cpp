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

Scoring scale_of_game_points(const Event& event) {
    const Scoring &match = event.scoring, &board = event.teams->board_scoring;
    const int boards = event.teams->boards;
    const Points bye = match.pairing_bye >= match.win    ? board.win
                       : match.pairing_bye >= match.draw ? board.draw
                                                         : board.absence;
    return {.win = board.win * boards,
            .draw = board.draw * boards,
            .loss = board.loss * boards,
            .pairing_bye = bye * boards,
            .absence = board.absence * boards};
}

Points game_points(const Event& event, const Pairing& pairing) {
    if (pairing.score && pairing.result != Result::Pending) return pairing.score->own;
    return scale_of_game_points(event).of(pairing.result);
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
