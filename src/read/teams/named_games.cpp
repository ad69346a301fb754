#include "read/teams/named_games.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <unordered_map>

#include "core/error.hpp"
#include "core/limits.hpp"
#include "core/names.hpp"
#include "core/text.hpp"
#include "read/reading/roles.hpp"
#include "read/swiss/games/entrants.hpp"
#include "read/swiss/games/gaps.hpp"
#include "read/swiss/written.hpp"
#include "read/teams/written_results.hpp"
#include "swiss/teams/boards.hpp"

namespace topboard::read {
namespace {

using swiss::nobody;
using swiss::PlayerId;
using swiss::Result;

bool marks_empty_board(std::string_view name) {
    constexpr std::size_t longest = 12;
    return stands_for_nobody(name) ||
           (name.size() <= longest &&
            is_any_of(heading_key(name), {"?", "nn", "default", "defaulted", "forfeit", "noplayer",
                                          "empty", "unbesetzt", "kampflos", "forfait"}));
}

// A player is known by a FIDE id, or else by name, and only within their own team.
class TeamMembers {
public:
    explicit TeamMembers(swiss::Teams& teams) : members_(teams.members) {}

    PlayerId id_of(const Entrant& entrant, PlayerId team, int line) {
        if (marks_empty_board(entrant.name)) return nobody;
        const auto by_id = by_id_.find({team, entrant.fide_id});
        const auto by_name = by_name_.try_emplace({team, fold(entrant.name)}, nobody).first;
        PlayerId id = by_name->second;
        const bool namesake = id != nobody && !entrant.fide_id.empty() &&
                              !members_[id].player.fide_id.empty() &&
                              members_[id].player.fide_id != entrant.fide_id;
        if (id == nobody || namesake) id = by_id == by_id_.end() ? nobody : by_id->second;
        if (id == nobody) id = add(entrant.name, team, line);
        if (by_name->second == nobody) by_name->second = id;
        swiss::Player& player = members_[id].player;
        if (player.rating == 0) player.rating = entrant.rating;
        if (player.fide_id.empty() && !entrant.fide_id.empty()) {
            player.fide_id = entrant.fide_id;
            by_id_.emplace(std::pair(team, entrant.fide_id), id);
        }
        return id;
    }

private:
    PlayerId add(const std::string& name, PlayerId team, int line) {
        if (members_.size() >= limits::players)
            fail(Message("limit", "there are more than {} players, which is the limit",
                         limits::players)
                     .at(line));
        const auto id = static_cast<PlayerId>(members_.size());
        members_.push_back({{.number = id + 1, .name = name, .line = line}, team});
        return id;
    }

    std::vector<swiss::Member>& members_;
    std::map<std::pair<PlayerId, std::string>, PlayerId> by_id_, by_name_;
};

// A team that a game leaves out is the one that its player has in other games.
void fill_in_teams(std::vector<NamedGame>& games) {
    const auto lacks_team = [](const NamedGame& named) {
        return named.first_team.empty() || named.second_team.empty();
    };
    if (std::none_of(games.begin(), games.end(), lacks_team)) return;
    const auto each_side = [&](auto action) {
        for (NamedGame& named : games) {
            action(named.game.first, named.first_team, named.game.line);
            action(named.game.second, named.second_team, named.game.line);
        }
    };
    std::unordered_map<std::string, std::string> team_of;
    each_side([&](const Entrant& player, const std::string& team, int /*line*/) {
        if (!team.empty()) team_of.emplace(fold(player.name), team);
    });
    each_side([&](const Entrant& player, std::string& team, int line) {
        if (!team.empty() || marks_empty_board(player.name)) return;
        team = team_of[fold(player.name)];
        if (team.empty())
            fail(Message("in-no-team", "{} has no team in this game or in any other", player.name)
                     .remedy("fill in the team")
                     .at(line));
    });
    // An empty board belongs to the team that the rest of the match is against.
    std::map<std::pair<int, std::string>, std::string> against;
    for (const NamedGame& named : games) {
        if (lacks_team(named)) continue;
        against[{named.game.round, named.first_team}] = named.second_team;
        against[{named.game.round, named.second_team}] = named.first_team;
    }
    for (NamedGame& named : games) {
        if (named.first_team.empty())
            named.first_team = against[{named.game.round, named.second_team}];
        if (named.second_team.empty())
            named.second_team = against[{named.game.round, named.first_team}];
    }
}

swiss::Scoring scale_of_boards(const std::vector<NamedGame>& games) {
    ScaleFinder finder;
    for (const NamedGame& named : games) {
        const Outcome& outcome = named.game.outcome;
        if (outcome.first.points && outcome.second && outcome.second->points)
            finder.add(*outcome.first.points, *outcome.second->points);
    }
    return finder.scale();
}

class NamedGameReader {
public:
    explicit NamedGameReader(swiss::Event& event)
        : event_(event), teams_(*event.teams), entrants_(event), members_(teams_) {}

    void add(const NamedGame& named) {
        const ListedGame& game = named.game;
        const bool has_first = !stands_for_nobody(named.first_team);
        const bool has_second = !stands_for_nobody(named.second_team);
        if (!has_first && !has_second)
            fail(Message("player-missing", "this game has no teams")
                     .remedy("give both")
                     .at(game.line));
        const auto [first, second] = board_results(game.outcome, teams_.board_scoring, game.line);
        if (!has_first || !has_second)
            return add_to_bye(has_first ? named.first_team : named.second_team, game,
                              has_first ? first : second);
        BoardGame board{game.line, game.round, named.board};
        board.first_team = entrants_.id_of({named.first_team}, game.line);
        board.second_team = entrants_.id_of({named.second_team}, game.line);
        board.first = {members_.id_of(game.first, board.first_team, game.line), first,
                       game.first_colour};
        board.second = {members_.id_of(game.second, board.second_team, game.line), second,
                        other_colour(game.first_colour)};
        // Whoever beats nobody wins by forfeit.
        for (const auto& [own, other] :
             {std::pair{&board.first, &board.second}, {&board.second, &board.first}}) {
            if (own->member == nobody || other->member != nobody || own->result != Result::Win)
                continue;
            own->result = Result::ForfeitWin;
            other->result = Result::ForfeitLoss;
        }
        games_.push_back(board);
    }

    std::vector<TeamMatch> matches() {
        entrants_.finish();
        std::vector<TeamMatch> all = gather_matches(games_, event_);
        for (auto& [when, bye] : byes_) all.push_back(std::move(bye));
        return all;
    }

private:
    void add_to_bye(const std::string& name, const ListedGame& game, Result result) {
        const PlayerId team = entrants_.id_of({name}, game.line);
        TeamMatch& bye = byes_
                             .try_emplace({game.round, team}, TeamMatch{game.line, game.round, team,
                                                                        nobody, Result::PairingBye})
                             .first->second;
        if (result == Result::Pending || game.round == 0) return;
        const swiss::Points so_far = bye.score.value_or(swiss::MatchScore{}).own;
        check_board_limit(so_far.hundredths / 100, game.line);
        bye.score = swiss::MatchScore{.own = so_far + points_on(teams_, {.result = result})};
        bye.home_result = bye.score->own > swiss::Points{} ? Result::PairingBye : Result::ZeroBye;
    }

    swiss::Event& event_;
    swiss::Teams& teams_;
    Entrants entrants_;
    TeamMembers members_;
    std::vector<BoardGame> games_;
    std::map<std::pair<int, PlayerId>, TeamMatch> byes_;
};

}  // namespace

bool are_team_matches(const std::vector<NamedGame>& games) {
    std::unordered_map<std::string_view, PlayerId> ids{{"", nobody}};
    std::unordered_map<std::string, PlayerId> folded;
    const auto id_of = [&](std::string_view team) {
        const auto [known, is_new] = ids.try_emplace(team);
        if (is_new)
            known->second =
                folded.try_emplace(fold(team), static_cast<PlayerId>(folded.size())).first->second;
        return known->second;
    };
    std::vector<BoardGame> boards;
    boards.reserve(games.size());
    for (const NamedGame& named : games)
        boards.push_back({named.game.line, named.game.round, named.board, id_of(named.first_team),
                          id_of(named.second_team)});
    return are_team_matches(boards);
}

bool put_teams_with_players(std::vector<NamedGame>& games) {
    // A player's own team is in all of their games, and an opponent's in only some.
    std::map<std::pair<std::string, std::string>, int> games_with;
    for (const NamedGame& named : games)
        for (const Entrant* player : {&named.game.first, &named.game.second})
            for (const std::string* team : {&named.first_team, &named.second_team})
                if (!marks_empty_board(player->name)) ++games_with[{fold(player->name), *team}];
    const auto lead_of_order = [&](const NamedGame& named) {
        const std::string first = fold(named.game.first.name),
                          second = fold(named.game.second.name);
        return games_with[{first, named.first_team}] - games_with[{first, named.second_team}] +
               games_with[{second, named.second_team}] - games_with[{second, named.first_team}];
    };
    // Two players who have no other opponents sit as everyone else does on their board.
    std::map<int, std::set<bool>> orders_on_board;
    for (const NamedGame& named : games)
        if (const int lead = lead_of_order(named); lead != 0 && named.board > 0)
            orders_on_board[named.board].insert(lead > 0);
    for (NamedGame& named : games) {
        const int lead = lead_of_order(named);
        const std::set<bool>& usual = orders_on_board[named.board];
        if (lead == 0 && usual.size() != 1) return false;
        if (lead == 0 ? !*usual.begin() : lead < 0) std::swap(named.first_team, named.second_team);
    }
    return true;
}

void read_named_games(std::vector<NamedGame> games, swiss::Event& event) {
    swiss::Teams& teams = start_team_event(event);
    teams.board_scoring = scale_of_boards(games);
    fill_in_teams(games);
    NamedGameReader reader(event);
    for (const NamedGame& game : games) reader.add(game);
    enter_matches(reader.matches(), event);
    list_members_as_they_sat(teams);
    value_pairing_byes(event);
    note_gaps(event);
}

}  // namespace topboard::read
