#include "read/teams/entered_matches.hpp"

#include <algorithm>
#include <set>
#include <unordered_map>

#include "core/error.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "read/saved_event.hpp"
#include "read/swiss/games/entered_games.hpp"
#include "read/swiss/players.hpp"
#include "read/teams/written_results.hpp"
#include "swiss/match_score.hpp"
#include "swiss/teams/boards.hpp"

namespace topboard::read {
namespace {

using swiss::nobody;
using swiss::PlayerId;
using swiss::Result;

// In a table two dashes mark a game to come, but here null does that.
std::string entered_result(const Value& given) {
    const std::string text = text_in(given, "result");
    return text == "--" ? "-/-" : text;
}

int entered_board_count(const Object& entered) {
    const std::string text = text_in(Value(entered), "boards");
    const int boards = parse_integer(text).value_or(0);
    if (!text.empty() && boards < 1)
        fail(Message("not-boards", "{} is not a number of boards", quote(text))
                 .remedy("give a whole number, such as 4"));
    check_board_limit(boards, 0);
    return boards;
}

class EnteredMatchReader {
public:
    EnteredMatchReader(const Object& entered, swiss::Event& event)
        : teams_(start_team_event(event)),
          team_numbers_(enter_players(objects_in(entered, "teams"), event, "team")) {
        const List& players = objects_in(entered, "players");
        swiss::Event people;
        member_numbers_ = enter_players(players, people, "player");
        std::vector<int> listed(event.players.size());
        for (std::size_t at = 0; at < players.size(); ++at) {
            const auto team = team_numbers_.find(text_in(players[at], "team"));
            if (team == team_numbers_.end())
                fail(Message("in-no-team", "{} has the team {}, which is no team's id",
                             people.players[at].name, quote(text_in(players[at], "team")))
                         .remedy("correct it, or add the team"));
            const PlayerId id = team->second - 1;
            teams_.members.push_back({std::move(people.players[at]), id, ++listed[id]});
        }
        teams_.boards = entered_board_count(entered);
        if (teams_.boards > 0) return;
        for (const Value& match : objects_in(entered, "matches")) {
            const std::size_t boards = objects_in(match.members(), "boards").size();
            check_board_limit(boards, 0);
            teams_.boards = std::max(teams_.boards, static_cast<int>(boards));
        }
    }

    TeamMatch read(const Value& given) {
        const std::string round = text_in(given, "round"), result = entered_result(given);
        TeamMatch match{++line_, parse_integer(round).value_or(0)};
        if (match.round < 1)
            fail(Message("not-a-round", "match {} has {} for its round", line_, quote(round))
                     .remedy("number the rounds from 1")
                     .at(line_));
        match.home = find(team_numbers_, text_in(given, "home"), "team");
        match.away = find(team_numbers_, text_in(given, "away"), "team");
        if (match.home == nobody) std::swap(match.home, match.away);
        if (match.home == nobody)
            fail(Message("player-missing", "match {} has no teams", line_)
                     .remedy("give \"home\" and \"away\"")
                     .at(line_));
        if (match.away == nobody ? !read_bye_result("", result, match)
                                 : !read_match_result(result, match))
            refuse_result(result, "2.5-1.5, +-, -+, --, bye, half-bye or zero-bye");
        if (match.away != nobody) read_boards(objects_in(given.members(), "boards"), match);
        return match;
    }

private:
    [[noreturn]] void refuse_result(const std::string& result, std::string_view choices) const {
        fail(Message("not-a-result", "match {} has {}, which is not a result", line_, quote(result))
                 .remedy("write {}, or null", choices)
                 .at(line_));
    }

    PlayerId find(const NumbersById& numbers, const std::string& id, std::string_view noun) const {
        if (id.empty()) return nobody;
        const auto found = numbers.find(id);
        if (found == numbers.end())
            fail(Message("unknown-opponent", "match {} names {}, which is no {}'s id", line_,
                         quote(id), noun)
                     .remedy("correct it, or add the {}", noun)
                     .at(line_));
        return found->second - 1;
    }

    PlayerId seat(const std::string& id, PlayerId team, std::set<PlayerId>& seated) const {
        const PlayerId member = find(member_numbers_, id, "player");
        if (member == nobody) return nobody;
        const bool is_own = teams_.members[member].team == team;
        if (!is_own || !seated.insert(member).second)
            fail(Message("wrong-seat", "in match {} {} is {}", line_,
                         teams_.members[member].player.name,
                         is_own ? "on two boards" : "on a board of a team that is not theirs")
                     .remedy("choose another player")
                     .at(line_));
        return member;
    }

    // A result that is given for the whole match stands, unless finished boards contradict it.
    void read_boards(const List& boards, TeamMatch& match) const {
        if (boards.empty()) return;
        if (std::ssize(boards) > teams_.boards)
            fail(Message("too-many-boards", "match {} has {}, but the event has {}", line_,
                         counted(std::ssize(boards), "board"), teams_.boards)
                     .remedy("correct one of the two")
                     .at(line_));
        std::vector<swiss::Board> home(teams_.boards, {.result = Result::Pending}), away = home;
        std::set<PlayerId> seated;
        swiss::MatchScore score;
        for (std::size_t at = 0; at < boards.size(); ++at) {
            const std::string result = entered_result(boards[at]);
            const auto outcome = parse_outcome(result);
            if (!outcome) refuse_result(result, "1-0, ½-½, 0-1, +-, -+ or -- for a board");
            const auto [first, second] = board_results(*outcome, teams_.board_scoring, line_);
            home[at] = {seat(text_in(boards[at], "home"), match.home, seated), first};
            away[at] = {seat(text_in(boards[at], "away"), match.away, seated), second};
            score.own += points_on(teams_, home[at]);
            score.other += points_on(teams_, away[at]);
        }
        const auto is_pending = [](const swiss::Board& b) { return b.result == Result::Pending; };
        if (match.home_result != Result::Pending &&
            (!match.score || std::any_of(home.begin(), home.end(), is_pending)))
            return;
        if (match.score && match.score != score)
            fail(Message("boards-disagree", "match {} has the result {}, but its boards make {}",
                         line_, score_text(*match.score), score_text(score))
                     .remedy("correct one of the two")
                     .at(line_));
        match.home_boards = std::move(home);
        match.away_boards = std::move(away);
    }

    swiss::Teams& teams_;
    NumbersById team_numbers_, member_numbers_;
    int line_ = 0;  // The match's place in the list.
};

}  // namespace

swiss::Event read_entered_matches(const Object& entered, const EventOptions& options) {
    swiss::Event event{.source = "entered matches"};
    pick_event({""}, options, event.notes);
    EnteredMatchReader reader(entered, event);
    const List& given = objects_in(entered, "matches");
    std::vector<TeamMatch> matches;
    matches.reserve(given.size());
    for (const Value& match : given) matches.push_back(reader.read(match));
    enter_matches(std::move(matches), event);
    value_pairing_byes(event);
    return event;
}

}  // namespace topboard::read
