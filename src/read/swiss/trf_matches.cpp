#include "read/swiss/trf_matches.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"
#include "read/swiss/players.hpp"

namespace topboard::read {
namespace {

using swiss::Board;
using swiss::nobody;
using swiss::PlayerId;
using swiss::Result;

constexpr Board empty_board{.result = Result::ForfeitLoss};

struct FacingBoards {
    Board home, away;
};

class TrfMatchFinder {
public:
    TrfMatchFinder(const swiss::Event& people, const std::vector<PlayerId>& member_of,
                   const TrfMatchRecords& records, const swiss::Event& event)
        : people_(people),
          member_of_(member_of),
          records_(records),
          event_(event),
          members_(event.teams->members),
          squads_(event.players.size()),
          person_of_(members_.size()) {
        for (PlayerId person = 0; person < std::ssize(member_of); ++person)
            if (member_of[person] != nobody) person_of_[member_of[person]] = person;
        for (PlayerId member = 0; member < std::ssize(members_); ++member)
            squads_[members_[member].team].push_back(member);
    }

    // The boards of each match are as many as it needs so far.
    void add_round(int round, std::vector<TeamMatch>& matches) {
        round_ = round;
        std::vector<bool> is_forfeited(squads_.size());
        for (const TeamMatch& forfeit : records_.forfeits) {
            if (forfeit.round != round) continue;
            is_forfeited[forfeit.home] = is_forfeited[forfeit.away] = true;
            add_forfeit(forfeit, matches);
        }
        for (PlayerId team = 0; team < std::ssize(squads_); ++team) {
            const PlayerId other = opposing_team(team);
            if (is_forfeited[team]) continue;
            if (other == nobody) add_bye(team, matches);
            if (other <= team) continue;
            matches.push_back({event_.players[team].line, round, team, other});
            seat(matches.back());
        }
    }

private:
    [[nodiscard]] const swiss::Pairing& round_of(PlayerId member) const {
        return people_.players[person_of_[member]].rounds[round_ - 1];
    }
    [[nodiscard]] PlayerId opponent_of(PlayerId member) const {
        const PlayerId person = round_of(member).opponent;
        return person == nobody ? nobody : member_of_[person];
    }
    [[nodiscard]] bool wins_empty_board(PlayerId member) const {
        return round_of(member).opponent == nobody && round_of(member).result == Result::ForfeitWin;
    }
    [[nodiscard]] Board board_of(PlayerId member) const {
        const swiss::Pairing& game = round_of(member);
        return {member, game.result, game.colour, game.unusual};
    }

    [[nodiscard]] PlayerId opposing_team(PlayerId team) const {
        PlayerId found = nobody;
        for (const PlayerId member : squads_[team]) {
            if (opponent_of(member) == nobody) continue;
            const PlayerId other = members_[opponent_of(member)].team;
            if (other == team || (found != nobody && found != other))
                fail(Message("not-a-match",
                             "in round {} the players of {} do not all meet one other team: {} "
                             "meets a player of {}",
                             round_, event_.players[team].name, members_[member].player.name,
                             event_.players[other].name)
                         .remedy("correct the teams' lists, or rank the players instead")
                         .setting("players", "true")
                         .at(members_[member].player.line));
            found = other;
        }
        return found;
    }

    // The home team's list gives the order, and the away team's places its wins on empty boards.
    [[nodiscard]] std::vector<FacingBoards> in_listed_order(const TeamMatch& match) const {
        std::vector<FacingBoards> games;
        auto unseated = squads_[match.away].begin();
        const auto seat_away_above = [&](PlayerId member) {
            for (; unseated != squads_[match.away].end() && *unseated < member; ++unseated)
                if (wins_empty_board(*unseated))
                    games.push_back({empty_board, board_of(*unseated)});
        };
        for (const PlayerId member : squads_[match.home]) {
            if (wins_empty_board(member)) games.push_back({board_of(member), empty_board});
            if (opponent_of(member) == nobody) continue;
            seat_away_above(opponent_of(member));
            games.push_back({board_of(member), board_of(opponent_of(member))});
        }
        seat_away_above(static_cast<PlayerId>(members_.size()));
        return games;
    }

    [[nodiscard]] std::optional<std::size_t> stated_board(PlayerId member) const {
        if (member == nobody) return std::nullopt;
        const auto stated = records_.line_ups.find({round_, members_[member].team});
        if (stated == records_.line_ups.end()) return std::nullopt;
        const std::vector<PlayerId>& order = stated->second;
        const auto found = std::find(order.begin(), order.end(), member);
        if (found == order.end()) return std::nullopt;
        return found - order.begin();
    }

    void seat(TeamMatch& match) const {
        const std::vector<FacingBoards> games = in_listed_order(match);
        check_board_limit(games.size(), match.line);
        const auto is_free = [&](std::size_t board) {
            return board >= match.home_boards.size() ||
                   (match.home_boards[board].member == nobody &&
                    match.away_boards[board].member == nobody);
        };
        const auto put = [&](const FacingBoards& game, std::size_t board) {
            for (auto* boards : {&match.home_boards, &match.away_boards})
                boards->resize(std::max(boards->size(), board + 1), empty_board);
            match.home_boards[board] = game.home;
            match.away_boards[board] = game.away;
        };
        std::vector<FacingBoards> others;
        for (const FacingBoards& game : games) {
            auto board = stated_board(game.home.member);
            if (!board) board = stated_board(game.away.member);
            if (board && is_free(*board))
                put(game, *board);
            else
                others.push_back(game);
        }
        std::size_t board = 0;
        for (const FacingBoards& game : others) {
            while (!is_free(board)) ++board;
            put(game, board);
        }
        if (!games.empty() && match.home_colour == swiss::Colour::None)
            match.home_colour = match.home_boards[0].colour;
    }

    void add_forfeit(TeamMatch match, std::vector<TeamMatch>& matches) const {
        for (const auto& [team, other] :
             {std::pair{match.home, match.away}, {match.away, match.home}})
            for (const PlayerId member : squads_[team])
                if (is_game(round_of(member).result) ||
                    (opponent_of(member) != nobody && members_[opponent_of(member)].team != other))
                    fail(Message("forfeit-was-played",
                                 "this match is given as forfeited, but {} has a game in round {}",
                                 with_line(members_[member].player), round_)
                             .remedy("correct one of the two lines")
                             .at(match.line));
        seat(match);
        matches.push_back(std::move(match));
    }

    // Without records 240 and 320, a team's bye shows only in its players' letters.
    void add_bye(PlayerId team, std::vector<TeamMatch>& matches) const {
        TeamMatch bye{event_.players[team].line, round_, team, nobody, Result::Absent};
        swiss::Points won;
        for (const PlayerId member : squads_[team]) {
            const Result result = round_of(member).result;
            if (result == Result::ForfeitWin) won += people_.scoring.of(round_of(member));
            if (result >= Result::PairingBye && result <= Result::HalfBye) bye.home_result = result;
        }
        if (won > swiss::Points{}) {
            bye.home_result = Result::PairingBye;
            bye.score = swiss::MatchScore{.own = won};
        }
        if (bye.home_result != Result::Absent) matches.push_back(std::move(bye));
    }

    const swiss::Event& people_;
    const std::vector<PlayerId>& member_of_;
    const TrfMatchRecords& records_;
    const swiss::Event& event_;
    const std::vector<swiss::Member>& members_;
    std::vector<std::vector<PlayerId>> squads_;
    std::vector<PlayerId> person_of_;
    int round_ = 0;
};

// The winner of a forfeited match has every board, whether or not its players' lines show them.
void fill_boards(TeamMatch& match, int boards) {
    for (const auto& [line_up, result] : {std::pair{&match.home_boards, match.home_result},
                                          {&match.away_boards, match.away_result}}) {
        line_up->resize(boards, empty_board);
        if (!is_forfeit(result)) continue;
        for (Board& board : *line_up) board = {board.member, result, board.colour};
    }
}

}  // namespace

std::vector<TeamMatch> trf_matches(const swiss::Event& people,
                                   const std::vector<PlayerId>& member_of,
                                   const TrfMatchRecords& records, swiss::Event& event) {
    TrfMatchFinder finder(people, member_of, records, event);
    std::vector<TeamMatch> matches;
    for (int round = 1; round <= people.rounds; ++round) finder.add_round(round, matches);
    int& boards = event.teams->boards;
    const bool is_stated = boards > 0;
    for (const TeamMatch& match : matches) {
        if (is_stated && std::ssize(match.home_boards) > boards)
            fail(Message("too-many-boards", "in round {} {} has {}, but record 352 gives {}",
                         match.round, event.players[match.home].name,
                         counted(std::ssize(match.home_boards), "board"), boards)
                     .remedy("correct that record, or the players' results")
                     .at(match.line));
        boards = std::max(boards, static_cast<int>(match.home_boards.size()));
    }
    if (matches.size() * boards > limits::rows)
        fail(Message("limit", "the matches have more than {} boards in all, which is the limit",
                     limits::rows));
    for (TeamMatch& match : matches)
        if (match.away != nobody) fill_boards(match, boards);
    return matches;
}

}  // namespace topboard::read
