#include "read/swiss/trf_teams.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "core/error.hpp"
#include "core/limits.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "read/swiss/players.hpp"
#include "read/swiss/trf_matches.hpp"
#include "read/swiss/trf_player.hpp"
#include "read/swiss/trf_team_points.hpp"
#include "read/teams/board_games.hpp"
#include "read/teams/team_totals.hpp"

namespace topboard::read {
namespace {

using swiss::nobody;
using swiss::PlayerId;
using swiss::Result;

// A substitute may be named only in a line-up, and then comes after those who are listed.
std::vector<TrfTeam> with_substitutes(std::vector<TrfTeam> lists,
                                      const std::vector<TrfRecord>& records) {
    std::set<int> listed{0};
    std::map<int, TrfTeam*> teams;
    for (TrfTeam& list : lists) {
        listed.insert(list.players.begin(), list.players.end());
        teams.emplace(list.number, &list);
    }
    for (const TrfRecord& record : records) {
        if (record.code() != "300") continue;
        const auto team = teams.find(parse_integer(trf_field(record.text, 9, 11)).value_or(0));
        for (const std::string_view word : words(trf_field_from(record.text, 17)))
            if (const int number = parse_integer(word).value_or(0);
                team != teams.end() && listed.insert(number).second)
                team->second->players.push_back(number);
    }
    return lists;
}

// Gives each person's index among the members. One who is in no team and has no game has none.
std::vector<PlayerId> enter_trf_teams(const swiss::Event& people, const std::vector<TrfTeam>& lists,
                                      swiss::Event& event) {
    const TrfNumbers persons(people, "player");
    std::vector<swiss::Member>& members = event.teams->members;
    std::vector<PlayerId> member_of(people.players.size(), nobody);
    for (const TrfTeam& list : lists) {
        const auto id = static_cast<PlayerId>(event.players.size());
        swiss::Player& team = add_player(event, list.number, list.line);
        team.start_number = list.number;
        team.name = list.name.empty() ? say("No. {}", list.number) : list.name;
        team.published.rank = list.rank;
        int board = 0;
        for (const int number : list.players) {
            const PlayerId person = persons.find(std::to_string(number), list.line);
            if (member_of[person] != nobody)
                fail(Message("in-two-teams", "{} is listed in {} and again in {}",
                             people.players[person].name,
                             event.players[members[member_of[person]].team].name, team.name)
                         .remedy("list each player once")
                         .at(list.line));
            member_of[person] = static_cast<PlayerId>(members.size());
            members.push_back({people.players[person], id, ++board});
            members.back().player.rounds = {};
        }
    }
    for (std::size_t person = 0; person < member_of.size(); ++person) {
        const swiss::Player& player = people.players[person];
        if (member_of[person] == nobody &&
            std::any_of(player.rounds.begin(), player.rounds.end(),
                        [](const swiss::Pairing& pairing) { return pairing.opponent != nobody; }))
            fail(Message("in-no-team", "{} has games but is in no team, so the file may be cut off",
                         player.name)
                     .remedy("add the number {} to a team's line, or rank the players instead",
                             player.number)
                     .setting("players", "true")
                     .at(player.line));
    }
    return member_of;
}

int round_of_match(const TrfRecord& record, int first, int last) {
    const int round = trf_round_number(record, first, last);
    if (round == 0)
        fail(Message("trf-columns", "this record has no round")
                 .remedy("give one in columns {} to {}", first, last)
                 .at(record.line));
    return round;
}

TeamMatch forfeited_match(const TrfRecord& record, const TrfNumbers& teams) {
    const std::string_view signs = trf_field(record.text, 5, 6);
    if (!is_any_of(signs, {"+-", "-+", "--"}))
        fail(Message("trf-columns", "this forfeited match cannot be read")
                 .remedy("give +-, -+ or -- in columns 5 and 6")
                 .at(record.line));
    const auto result = [](char sign) {
        return sign == '+' ? Result::ForfeitWin : Result::ForfeitLoss;
    };
    return {.line = record.line,
            .round = round_of_match(record, 8, 10),
            .home = teams.find(trf_field(record.text, 12, 14), record.line),
            .away = teams.find(trf_field(record.text, 16, 18), record.line),
            .home_result = result(signs[0]),
            .away_result = result(signs[1]),
            .home_colour = swiss::Colour::White};
}

TrfMatchRecords read_match_records(const std::vector<TrfRecord>& records,
                                   const swiss::Event& people,
                                   const std::vector<PlayerId>& member_of,
                                   const swiss::Event& event) {
    const TrfNumbers teams(event, "team"), persons(people, "player");
    TrfMatchRecords found;
    for (const TrfRecord& record : records) {
        if (record.code() == "330") found.forfeits.push_back(forfeited_match(record, teams));
        if (record.code() != "300") continue;
        const PlayerId team = teams.find(trf_field(record.text, 9, 11), record.line);
        std::vector<PlayerId>& line_up = found.line_ups[{round_of_match(record, 5, 7), team}];
        line_up.clear();
        for (const std::string_view number : words(trf_field_from(record.text, 17)))
            line_up.push_back(
                parse_integer(number) == 0 ? nobody : member_of[persons.find(number, record.line)]);
        check_board_limit(line_up.size(), record.line);
    }
    return found;
}

void read_boards_and_primary(const std::vector<TrfRecord>& records, swiss::Teams& teams) {
    if (const TrfRecord* colours = find_record(records, "352")) {
        const auto boards = std::count_if(colours->text.begin(), colours->text.end(), is_letter);
        check_board_limit(boards, colours->line);
        teams.boards = static_cast<int>(boards);
    }
    const TrfRecord* type = find_record(records, "192");
    const std::string coded = type ? upper(type->text) : "";
    const std::size_t match_points = coded.find("_MP"), game_points = coded.find("_GP");
    if (match_points != game_points)
        teams.primary = match_points < game_points ? swiss::TeamScore::MatchPoints
                                                   : swiss::TeamScore::GamePoints;
}

// A list that begins with one of the two scores makes it the primary one.
void take_primary_from_list(swiss::Event& event) {
    const std::string first = event.tiebreaks.empty() ? "" : upper(event.tiebreaks.front());
    if (!is_any_of(first, {"MPTS", "GPTS"})) return;
    event.teams->primary =
        first == "MPTS" ? swiss::TeamScore::MatchPoints : swiss::TeamScore::GamePoints;
    event.tiebreaks.erase(event.tiebreaks.begin());
}

}  // namespace

bool trf_teams_met(const swiss::Event& people, const std::vector<TrfTeam>& lists) {
    std::map<int, PlayerId> teams;
    for (PlayerId team = 0; team < std::ssize(lists); ++team)
        for (const int number : lists[team].players) teams.emplace(number, team);
    const auto team_of = [&](PlayerId person) {
        const auto found = teams.find(people.players[person].number);
        return found == teams.end() ? nobody : found->second;
    };
    std::vector<BoardGame> games;
    for (PlayerId person = 0; person < std::ssize(people.players); ++person)
        for (int round = 0; round < people.rounds; ++round)
            if (const PlayerId other = people.players[person].rounds[round].opponent;
                other > person)
                games.push_back({.round = round + 1,
                                 .first_team = team_of(person),
                                 .second_team = team_of(other)});
    return are_team_matches(games);
}

swiss::Event read_trf_teams(swiss::Event people, const std::vector<TrfTeam>& lists,
                            const std::vector<TrfRecord>& records, const EventOptions& options) {
    if (lists.empty())
        fail(Message("no-teams",
                     "this TRF is of a team event but lists no teams (lines that begin with 310 or "
                     "013), so it may be cut off")
                 .remedy("export it again, or rank the players instead")
                 .setting("players", "true"));
    swiss::Event event{.name = people.name,
                       .source = "team TRF",
                       .rounds = people.rounds,
                       .announced_rounds = people.announced_rounds,
                       .system = people.system,
                       .start = people.start,
                       .tiebreaks = people.tiebreaks,
                       .notes = std::move(people.notes)};
    swiss::Teams& teams = start_team_event(event);
    teams.board_scoring = people.scoring;
    read_boards_and_primary(records, teams);
    take_primary_from_list(event);
    const bool boards_are_stated = teams.boards > 0;
    const std::vector<PlayerId> member_of =
        enter_trf_teams(people, with_substitutes(lists, records), event);
    const TrfMatchRecords stated = read_match_records(records, people, member_of, event);
    enter_matches(trf_matches(people, member_of, stated, event), event);
    for (std::size_t id = 0; id < lists.size(); ++id) {
        teams.printed_match_points[id] = lists[id].match_points;
        teams.printed_game_points[id] = lists[id].game_points;
    }

    if (!boards_are_stated)
        event.notes.add(Message("boards-from-games",
                                "A match is taken to have {}, the most games that any has.",
                                counted(teams.boards, "board")));
    const bool is_old = find_record(records, "310") == nullptr;
    if (is_old)
        event.notes.add(Message("boards-from-lists",
                                "The boards are taken to be in the order of each team's list, "
                                "which this kind of TRF does not promise."));
    apply_trf_team_points(event, records, is_old, options);
    compare_team_totals(event, options.reading);
    return event;
}

}  // namespace topboard::read
