#include "swiss/teams/board_prize.hpp"

#include <algorithm>
#include <tuple>

#include "swiss/teams/boards.hpp"
#include "swiss/tiebreaks/rating_tables.hpp"

namespace topboard::swiss {
namespace {

// The rating of whoever sat opposite; 0 if they have none, or the file does not name them.
int rating_opposite(const Event& event, PlayerId team, int round, std::size_t board) {
    const PlayerId opponent = event.players[team].rounds[round].opponent;
    if (opponent == nobody) return 0;
    const std::vector<Board>& theirs = event.teams->line_ups[opponent][round];
    if (board >= theirs.size() || theirs[board].member == nobody) return 0;
    return event.teams->members[theirs[board].member].player.rating;
}

BoardRecord board_record(const Event& event, PlayerId member, int rounds) {
    const Teams& teams = *event.teams;
    const PlayerId team = teams.members[member].team;
    BoardRecord record{.member = member};
    int half_points = 0, ratings = 0;
    for (int round = 0; round < rounds; ++round) {
        const std::vector<Board>& boards = teams.line_ups[team][round];
        for (std::size_t index = 0; index < boards.size(); ++index) {
            const Board& board = boards[index];
            if (board.member != member) continue;
            record.forfeit_wins += board.result == Result::ForfeitWin;
            if (!is_game(board.result)) continue;
            const int rating = rating_opposite(event, team, round, index);
            ++record.games;
            record.unrated_opponents += rating == 0;
            record.points += points_on(teams, board);
            ratings += rating > 0 ? rating : board_prize_stand_in;
            half_points += 2 * (board.result == Result::Win) + (board.result == Result::Draw);
        }
    }
    if (record.games == 0) return record;
    if (const Points possible = teams.board_scoring.win * record.games; possible > Points{})
        record.percentage = record.points.exact() * 100 / possible.exact();
    if (record.unrated_opponents == record.games && !has_rated_members(teams)) return record;
    // As in 10.1 and 10.2, the mean is rounded before the difference is added.
    record.average_rating = (2 * ratings + record.games) / (2 * record.games);
    record.performance =
        *record.average_rating + rating_difference(RatedScore{record.games, half_points}.percent());
    return record;
}

}  // namespace

std::optional<Fraction> BoardRecord::value(BoardMeasure by) const {
    if (by == BoardMeasure::Points) return points.exact();
    if (by == BoardMeasure::Percentage) return percentage;
    return performance ? std::optional<Fraction>(*performance) : std::nullopt;
}

std::vector<BoardRecord> rank_board(const Event& event, const BoardPrizeRules& rules) {
    const std::vector<Member>& members = event.teams->members;
    const int rounds = std::min(event.rounds, rules.last_round.value_or(event.rounds));
    std::vector<BoardRecord> records;
    for (PlayerId member = 0; member < std::ssize(members); ++member)
        if (members[member].listed_board == rules.board &&
            (rules.only.empty() || rules.only[member]))
            records.push_back(board_record(event, member, rounds));

    const auto merit = [&](const BoardRecord& record) {
        return std::tuple(record.games >= rules.least_games, record.value(rules.by), record.games);
    };
    std::stable_sort(records.begin(), records.end(),
                     [&](const auto& a, const auto& b) { return merit(a) > merit(b); });
    for (int i = 0; i < std::ssize(records) && records[i].games >= rules.least_games; ++i)
        records[i].rank =
            i > 0 && merit(records[i - 1]) == merit(records[i]) ? records[i - 1].rank : i + 1;
    return records;
}

int listed_boards(const Teams& teams) {
    int most = 0;
    for (const Member& member : teams.members) most = std::max(most, member.listed_board);
    return teams.line_ups.empty() ? 0 : most;
}

bool has_rated_members(const Teams& teams) {
    return std::any_of(teams.members.begin(), teams.members.end(),
                       [](const Member& member) { return member.player.rating > 0; });
}

}  // namespace topboard::swiss
