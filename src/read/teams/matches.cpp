#include "read/teams/matches.hpp"

#include <algorithm>
#include <map>
#include <numeric>

#include "core/error.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "read/swiss/games/schedule.hpp"
#include "read/swiss/players.hpp"
#include "swiss/crosstable.hpp"
#include "swiss/teams/boards.hpp"

namespace topboard::read {
namespace {

using swiss::nobody;
using swiss::PlayerId;
using swiss::Points;
using swiss::Result;
using TeamMatches = std::vector<TeamMatch>;

// Every round of a Swiss is paired in full. A list that does not fall into full rounds is that of a
// league, whose matches are played on any date, and whose byes are only free dates.
void find_match_rounds(TeamMatches& matches, swiss::Event& event) {
    const auto unplaced = [](const TeamMatch& match) { return match.round == 0; };
    const auto first = std::find_if(matches.begin(), matches.end(), unplaced);
    if (first == matches.end()) return;
    if (!std::all_of(matches.begin(), matches.end(), unplaced))
        fail(Message("round-missing", "this match has no round, but others do")
                 .remedy("give it one, or take it out")
                 .at(first->line));
    std::vector<std::size_t> played(event.players.size());
    std::vector<std::pair<int, int>> pairs;
    for (const TeamMatch& match : matches) {
        if (match.away == nobody) continue;
        pairs.emplace_back(match.home, match.away);
        check_round_limit(std::max(++played[match.home], ++played[match.away]), match.line);
    }
    const std::size_t rounds =
        number_rounds_in_order(matches, event.players.size(), &TeamMatch::home, &TeamMatch::away);
    if (pairs.size() == rounds * (event.players.size() / 2)) {
        event.notes.add(Message("rounds-from-order",
                                "The file gives no rounds, so the matches are taken to be in the "
                                "order of play, with a new round whenever a team turns up again."));
        return;
    }
    std::erase_if(matches, [](const TeamMatch& match) { return match.away == nobody; });
    const std::vector<int> found = fewest_rounds(pairs, static_cast<int>(event.players.size()));
    for (std::size_t at = 0; at < matches.size(); ++at) matches[at].round = found[at] + 1;
    event.has_round_order = false;
    event.system = swiss::System::RoundRobin;
    event.notes.add(Message("league-without-rounds",
                            "The matches have no rounds, so they are read as an all-play-all "
                            "league, in which a bye scores nothing.")
                        .remedy("If it is a Swiss, add a Round column."));
}

// The boards of a match are what most scores add up to. A board that both sides forfeit makes one
// fall short, but so does a typing error.
void count_boards_from_scores(const TeamMatches& matches, swiss::Event& event) {
    swiss::Teams& teams = *event.teams;
    const int win = teams.board_scoring.win.hundredths;
    const auto boards_of = [&](const TeamMatch& match) {
        if (!match.score || !is_game(match.home_result)) return 0;
        return ((match.score->own + match.score->other).hundredths + win - 1) / win;
    };
    std::map<int, int> matches_with;
    int scored = 0;
    for (const TeamMatch& match : matches) {
        if (boards_of(match) == 0) continue;
        check_board_limit(boards_of(match), match.line);
        ++matches_with[boards_of(match)];
        ++scored;
    }
    if (scored == 0) return;
    if (teams.boards == 0) {
        const auto rarer = [](const auto& a, const auto& b) { return a.second < b.second; };
        const auto usual = std::max_element(matches_with.rbegin(), matches_with.rend(), rarer);
        teams.boards = usual->second * 2 >= scored ? usual->first : matches_with.rbegin()->first;
    }
    std::vector<int> odd;
    for (const TeamMatch& match : matches)
        if (boards_of(match) > 0 &&
            match.score->own + match.score->other != Points{win} * teams.boards)
            odd.push_back(match.line);
    if (!odd.empty())
        event.notes.warn(Message("score-not-boards",
                                 "A match has {}, but a score that does not add up to that counts "
                                 "as it is written.",
                                 counted(teams.boards, "board"))
                             .on_lines(odd));
}

void check_match(const TeamMatch& match, const swiss::Event& event) {
    if (match.home == match.away)
        fail(Message("plays-self", "{} is named on both sides of this match",
                     event.players[match.home].name)
                 .remedy("correct one of the two, or tell two teams of that name apart")
                 .at(match.line));
    if (!match.score) return;
    const auto [least, most] = std::minmax(match.score->own, match.score->other);
    if (least < Points{} || most > Points{Points::most_per_round * 100} || match.score->drawn != 0)
        fail(Message("not-a-match-score", "this is not the score of a team match")
                 .remedy("give each team's game points, from 0 to {}, as in 2½-1½",
                         Points::most_per_round)
                 .at(match.line));
}

// A list with a row for each team has every match twice, once from each side.
bool is_same_match(const TeamMatch& a, const TeamMatch& b) {
    if (!a.home_boards.empty() || !b.home_boards.empty()) return false;
    if (a.home == b.home)
        return a.away == b.away && a.home_result == b.home_result && a.score == b.score;
    return a.home == b.away && a.away == b.home && a.home_result == b.away_result &&
           a.score == (b.score ? std::optional(b.score->reversed()) : std::nullopt);
}

void drop_repeated_matches(TeamMatches& matches, swiss::Event& event) {
    std::map<std::pair<int, PlayerId>, std::size_t> taken;
    std::vector<int> repeated;
    TeamMatches kept;
    kept.reserve(matches.size());
    for (TeamMatch& match : matches) {
        bool is_new = true;
        for (const PlayerId team : {match.home, match.away}) {
            if (team == nobody) continue;
            const auto [earlier, added] = taken.try_emplace({match.round, team}, kept.size());
            if (added) continue;
            if (!is_same_match(kept[earlier->second], match))
                fail(Message("twice-in-round", "{} is in round {} twice, here and on line {}",
                             event.players[team].name, match.round, kept[earlier->second].line)
                         .remedy("correct the team, the round or the result in one of the two")
                         .at(match.line));
            is_new = false;
        }
        if (is_new)
            kept.push_back(std::move(match));
        else
            repeated.push_back(match.line);
    }
    if (!repeated.empty() && repeated.size() * 2 < kept.size() + 2)
        event.notes.warn(Message("game-repeated", "A match that is listed again counts once.")
                             .on_lines(repeated));
    matches = std::move(kept);
}

// A league's page often lists several divisions. In a young Swiss such groups arise by chance.
void note_separate_groups(const TeamMatches& matches, swiss::Event& event) {
    constexpr int telling_rounds = 4, smallest_division = 3;
    if (event.has_round_order && event.rounds < telling_rounds) return;
    std::vector<PlayerId> leaders(event.players.size());
    std::iota(leaders.begin(), leaders.end(), 0);
    const auto leader_of = [&](PlayerId team) {
        while (leaders[team] != team) team = leaders[team] = leaders[leaders[team]];
        return team;
    };
    for (const TeamMatch& match : matches) {
        if (match.away == nobody) continue;
        const PlayerId one = leader_of(match.home), other = leader_of(match.away);
        leaders[std::max(one, other)] = std::min(one, other);
    }
    std::map<PlayerId, int> sizes;
    for (PlayerId team = 0; team < std::ssize(leaders); ++team) ++sizes[leader_of(team)];
    std::vector<std::string> names;
    for (const auto& [leader, size] : sizes)
        if (size >= smallest_division) names.push_back(event.players[leader].name);
    if (names.size() > 1)
        event.notes.warn(Message("separate-groups",
                                 "The teams fall into groups that never meet, those of {}, but are "
                                 "ranked in one table.",
                                 listed(names))
                             .remedy("If they are divisions, give each a file of its own."));
}

void enter_match(TeamMatch& match, swiss::Event& event) {
    using enum swiss::Colour;
    const int round = match.round - 1;
    event.players[match.home].rounds[round] = {match.away, match.home_result, match.home_colour,
                                               std::nullopt, match.score};
    if (match.away == nobody) return;
    swiss::Pairing& away = event.players[match.away].rounds[round];
    away = {match.home, match.away_result};
    if (match.home_colour != None) away.colour = match.home_colour == White ? Black : White;
    if (match.score) away.score = match.score->reversed();
    if (!match.home_boards.empty()) {
        event.teams->line_ups[match.home][round] = std::move(match.home_boards);
        event.teams->line_ups[match.away][round] = std::move(match.away_boards);
        score_from_boards(event, match.home, round);
    } else if (match.score && is_game(match.home_result)) {
        set_match_score(event, match.home, round, *match.score);
    }
}

}  // namespace

void TeamMatch::set_played(const swiss::MatchScore& played) {
    score = played;
    home_result = played.result();
    away_result = played.reversed().result();
}

swiss::Teams& start_team_event(swiss::Event& event) {
    event.scoring = {.win = {200}, .draw = {100}, .loss = {0}, .pairing_bye = {100}};
    return event.teams.emplace();
}

void check_board_limit(std::size_t boards, int line) {
    if (boards > swiss::most_boards)
        fail(
            Message("limit", "this goes past the limit of {} boards in a match", swiss::most_boards)
                .remedy("check the board's number or the score")
                .at(line));
}

void enter_matches(std::vector<TeamMatch> matches, swiss::Event& event) {
    if (std::all_of(matches.begin(), matches.end(), [](auto& m) { return m.away == nobody; }))
        fail(Message("no-games", "no match has two teams yet").remedy("give at least one"));
    for (const TeamMatch& match : matches) check_match(match, event);
    find_match_rounds(matches, event);
    for (const TeamMatch& match : matches) {
        check_round_limit(match.round, match.line);
        event.rounds = std::max(event.rounds, match.round);
    }
    drop_repeated_matches(matches, event);
    count_boards_from_scores(matches, event);
    note_separate_groups(matches, event);
    for (swiss::Player& team : event.players) team.rounds.resize(event.rounds);
    if (std::any_of(matches.begin(), matches.end(), [](auto& m) { return !m.home_boards.empty(); }))
        event.teams->line_ups.assign(event.players.size(),
                                     std::vector<std::vector<swiss::Board>>(event.rounds));
    for (TeamMatch& match : matches) enter_match(match, event);
    event.teams->printed_match_points.resize(event.players.size());
    event.teams->printed_game_points.resize(event.players.size());
}

void value_pairing_byes(swiss::Event& event) {
    const Points half = game_points(event, {.result = Result::HalfBye});
    const auto is_won = [&](const swiss::Pairing* bye) { return game_points(event, *bye) > half; };
    std::vector<swiss::Pairing*> byes;
    for (swiss::Player& team : event.players)
        for (swiss::Pairing& pairing : team.rounds)
            if (pairing.result == Result::PairingBye) byes.push_back(&pairing);
    if (byes.empty()) return;
    if (std::all_of(byes.begin(), byes.end(), is_won)) {
        event.scoring.pairing_bye = event.scoring.win;
        event.notes.add(Message("pairing-bye",
                                "A bye has more than half the boards, so it is read as a pairing "
                                "bye that is worth a won match ({}).",
                                counted(std::ssize(byes), "case")));
        return;
    }
    const bool some_won = std::any_of(byes.begin(), byes.end(), is_won);
    for (swiss::Pairing* bye : byes)
        if (is_won(bye)) bye->result = Result::FullBye;
    event.notes.add(Message("pairing-bye",
                            "A bye is read as a pairing bye that is worth a drawn match{}.",
                            some_won ? ", or a won one if it has more than half the boards" : ""));
}

void give_idle_teams_byes(swiss::Event& event) {
    if (event.system ? event.system == swiss::System::RoundRobin : all_play_all(event)) return;
    std::vector<std::string> given;
    for (int round = 0; round < event.rounds; ++round) {
        const auto is_idle = [&](const swiss::Player& team) {
            return team.rounds[round].result == Result::Absent;
        };
        const auto has_bye = [&](const swiss::Player& team) {
            return team.rounds[round].result == Result::PairingBye;
        };
        if (std::count_if(event.players.begin(), event.players.end(), is_idle) != 1 ||
            std::any_of(event.players.begin(), event.players.end(), has_bye))
            continue;
        swiss::Player& team = *std::find_if(event.players.begin(), event.players.end(), is_idle);
        team.rounds[round].result = Result::PairingBye;
        given.push_back(say("{} in round {}", team.name, round + 1));
    }
    if (!given.empty())
        event.notes.add(Message("idle-team-bye",
                                "The file does not show byes, so the only team with no match in a "
                                "round is given the pairing bye: {}.",
                                listed(given))
                            .remedy("If it had none, correct that round."));
}

}  // namespace topboard::read
