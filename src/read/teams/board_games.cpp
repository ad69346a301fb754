#include "read/teams/board_games.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include "core/error.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"

namespace topboard::read {
namespace {

using swiss::nobody;
using swiss::PlayerId;
using GamesOfMatch = std::vector<const BoardGame*>;

std::pair<PlayerId, PlayerId> teams_of(const BoardGame& game) {
    return std::minmax(game.first_team, game.second_team);
}

// Without rounds, two teams' match ends where the list moves on to other teams or starts its
// boards again.
std::vector<GamesOfMatch> games_by_match(const std::vector<BoardGame>& games) {
    std::vector<GamesOfMatch> matches;
    std::map<std::pair<int, std::pair<PlayerId, PlayerId>>, std::size_t> index;
    const BoardGame* last = nullptr;
    for (const BoardGame& game : games) {
        const auto [found, is_new] = index.try_emplace({game.round, teams_of(game)});
        if (is_new ||
            (game.round == 0 && (teams_of(*last) != teams_of(game) ||
                                 (game.board > 0 && game.board == matches.back()[0]->board)))) {
            found->second = matches.size();
            matches.emplace_back();
        }
        matches[found->second].push_back(&game);
        last = &game;
    }
    return matches;
}

enum class BoardNumbers { None, InMatch, ThroughRound };

BoardNumbers numbering_of(const std::vector<GamesOfMatch>& matches, int most_games) {
    std::map<std::pair<int, int>, const GamesOfMatch*> seen;
    bool shared = false, all_alike = most_games > 1;
    int highest = 0;
    for (const GamesOfMatch& match : matches) {
        for (const BoardGame* game : match) {
            if (game->board < 1) return BoardNumbers::None;
            all_alike = all_alike && game->board == match[0]->board;
            shared = shared ||
                     seen.try_emplace({game->round, game->board}, &match).first->second != &match;
            highest = std::max(highest, game->board);
        }
    }
    if (all_alike) return BoardNumbers::None;  // They are the numbers of the matches.
    return shared || highest < 2 * most_games ? BoardNumbers::InMatch : BoardNumbers::ThroughRound;
}

// The board of each game, from 0.
std::vector<int> boards_of_games(const GamesOfMatch& match, BoardNumbers numbering, int boards) {
    std::vector<int> written, found;
    written.reserve(match.size());
    found.reserve(match.size());
    for (const BoardGame* game : match)
        written.push_back(numbering == BoardNumbers::None ? static_cast<int>(written.size())
                                                          : game->board - 1);
    if (numbering != BoardNumbers::ThroughRound) return written;
    const auto [lowest, highest] = std::minmax_element(written.begin(), written.end());
    const bool in_step = *lowest / boards == *highest / boards;
    for (const int board : written)
        found.push_back(in_step
                            ? board % boards
                            : static_cast<int>(std::count_if(written.begin(), written.end(),
                                                             [&](int b) { return b < board; })));
    return found;
}

bool is_same_board(const swiss::Board& a, const swiss::Board& b) {
    return a.member == b.member && a.result == b.result && a.colour == b.colour;
}

class MatchGatherer {
public:
    explicit MatchGatherer(swiss::Event& event)
        : event_(event), seated_in_(event.teams->members.size()) {}

    TeamMatch gather(const GamesOfMatch& games, const std::vector<int>& boards) {
        const BoardGame& top =
            *games[std::min_element(boards.begin(), boards.end()) - boards.begin()];
        TeamMatch match{games[0]->line, top.round, top.first_team, top.second_team};
        match.home_boards.resize(event_.teams->boards);
        match.away_boards.resize(event_.teams->boards);
        for (std::size_t at = 0; at < games.size(); ++at)
            seat(*games[at], boards[at], match, games);
        match.home_colour = match.home_boards[0].colour;
        if (std::any_of(match.home_boards.begin(), match.home_boards.end(),
                        [](const swiss::Board& b) { return b.result == swiss::Result::Absent; }))
            short_.push_back(match.line);
        return match;
    }

    void add_notes() {
        if (!repeated_.empty())
            event_.notes.warn(Message("game-repeated", "A game that is listed again counts once.")
                                  .on_lines(repeated_));
        if (!short_.empty())
            event_.notes.warn(Message("boards-missing",
                                      "The file has fewer than {} for {}, and a missing board "
                                      "scores nothing for either team.",
                                      counted(event_.teams->boards, "board"),
                                      counted(std::ssize(short_), "match", "matches"))
                                  .on_lines(short_));
    }

private:
    void seat(const BoardGame& game, int board, TeamMatch& match, const GamesOfMatch& games) {
        const bool first_at_home = game.first_team == match.home;
        swiss::Board& first = (first_at_home ? match.home_boards : match.away_boards)[board];
        swiss::Board& second = (first_at_home ? match.away_boards : match.home_boards)[board];
        if (is_same_board(first, game.first) && is_same_board(second, game.second))
            return repeated_.push_back(game.line);
        if (first.result != swiss::Result::Absent)
            fail(Message("board-twice", "the match of {} and {} has two games on board {}",
                         event_.players[match.home].name, event_.players[match.away].name,
                         board + 1)
                     .remedy("correct the board or the round, or give each leg a round of its own")
                     .at(game.line));
        for (const PlayerId member : {game.first.member, game.second.member})
            if (member != nobody && std::exchange(seated_in_[member], &games) == &games)
                fail(Message("twice-in-round", "{} has two games in one match",
                             event_.teams->members[member].player.name)
                         .remedy("correct the name or the round, or tell two players of that name "
                                 "apart")
                         .at(game.line));
        first = game.first;
        second = game.second;
    }

    swiss::Event& event_;
    std::vector<const GamesOfMatch*> seated_in_;  // Each member's latest match.
    std::vector<int> repeated_, short_;
};

}  // namespace

bool are_team_matches(const std::vector<BoardGame>& games) {
    const std::vector<GamesOfMatch> matches = games_by_match(games);
    std::map<std::pair<int, PlayerId>, int> opponents;
    for (const GamesOfMatch& match : matches)
        for (const PlayerId team : {match[0]->first_team, match[0]->second_team})
            ++opponents[{match[0]->round, team}];
    std::size_t in_matches = 0;
    for (const GamesOfMatch& match : matches) {
        const BoardGame& game = *match[0];
        const auto meets_one = [&](PlayerId team) {
            return team != nobody && (game.round == 0 || opponents[{game.round, team}] == 1);
        };
        if (match.size() > 1 && game.first_team != game.second_team && meets_one(game.first_team) &&
            meets_one(game.second_team))
            in_matches += match.size();
    }
    // A misspelt team spoils a match or two, and is then pointed out.
    return in_matches * 3 > games.size() * 2;
}

std::vector<TeamMatch> gather_matches(const std::vector<BoardGame>& games, swiss::Event& event) {
    const std::vector<GamesOfMatch> groups = games_by_match(games);
    int most_games = 0;
    for (const GamesOfMatch& group : groups) {
        check_board_limit(group.size(), group.back()->line);
        most_games = std::max(most_games, static_cast<int>(group.size()));
    }
    const BoardNumbers numbering = numbering_of(groups, most_games);
    int& boards = event.teams->boards;
    if (numbering != BoardNumbers::InMatch) boards = std::max(boards, most_games);
    for (const BoardGame& game : games) {
        if (numbering != BoardNumbers::InMatch) break;
        check_board_limit(game.board, game.line);
        boards = std::max(boards, game.board);
    }
    if (groups.size() * boards > limits::rows)
        fail(Message("limit", "the matches have more than {} boards in all, which is the limit",
                     limits::rows));
    MatchGatherer gatherer(event);
    std::vector<TeamMatch> matches;
    matches.reserve(groups.size());
    for (const GamesOfMatch& group : groups)
        matches.push_back(gatherer.gather(group, boards_of_games(group, numbering, boards)));
    gatherer.add_notes();
    return matches;
}

void list_members_as_they_sat(swiss::Teams& teams) {
    struct Seats {
        std::vector<PlayerId> below{};  // Whoever sat next below, in each match.
        int above = 0;                  // How often someone who is not yet listed sat next above.
        int boards = 0, games = 0;
    };
    std::vector<Seats> seats(teams.members.size());
    for (const auto& rounds : teams.line_ups) {
        for (const std::vector<swiss::Board>& line_up : rounds) {
            PlayerId above = nobody;
            for (int board = 0; board < std::ssize(line_up); ++board) {
                const PlayerId member = line_up[board].member;
                if (member == nobody) continue;
                seats[member].boards += board;
                ++seats[member].games;
                seats[member].above += above != nobody;
                if (above != nobody) seats[above].below.push_back(member);
                above = member;
            }
        }
    }
    // Next comes someone who sat below nobody that is left. The mean board chooses among several,
    // and also where a team changed its order so that there is no such player.
    const auto turn_of = [&](PlayerId member) {
        const Seats& own = seats[member];
        return std::tuple(teams.members[member].team, own.games == 0, own.above > 0,
                          Fraction(own.boards, std::max(own.games, 1)), member);
    };
    std::set<decltype(turn_of(0))> waiting;
    for (PlayerId member = 0; member < std::ssize(seats); ++member) waiting.insert(turn_of(member));
    std::map<PlayerId, int> listed_so_far;
    while (!waiting.empty()) {
        const PlayerId next = std::get<4>(waiting.extract(waiting.begin()).value());
        teams.members[next].listed_board = ++listed_so_far[teams.members[next].team];
        for (const PlayerId member : seats[next].below) {
            if (waiting.erase(turn_of(member)) == 0) continue;
            --seats[member].above;
            waiting.insert(turn_of(member));
        }
    }
}

}  // namespace topboard::read
