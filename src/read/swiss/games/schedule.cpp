#include "read/swiss/games/schedule.hpp"

#include <algorithm>
#include <bitset>
#include <map>
#include <set>
#include <tuple>

#include "core/error.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"
#include "read/swiss/players.hpp"

namespace topboard::read {
namespace {

using swiss::nobody;
using swiss::PlayerId;
using swiss::Result;
using Meetings = std::vector<Meeting>;

std::pair<PlayerId, PlayerId> pair_of(const Meeting& meeting) {
    return {std::min(meeting.first, meeting.second), std::max(meeting.first, meeting.second)};
}

swiss::Colour other_colour(swiss::Colour colour) {
    using enum swiss::Colour;
    return colour == White ? Black : colour == Black ? White : None;
}

int last_round(const Meetings& meetings) {
    int last = 0;
    for (const Meeting& meeting : meetings) last = std::max(last, meeting.round);
    return last;
}

// A round ends when one of its players turns up again.
void rounds_from_order(Meetings& meetings, std::size_t players) {
    std::vector<int> latest(players);
    int round = 1;
    for (Meeting& meeting : meetings) {
        if (latest[meeting.first] == round ||
            (meeting.second != nobody && latest[meeting.second] == round))
            ++round;
        meeting.round = latest[meeting.first] = round;
        if (meeting.second != nobody) latest[meeting.second] = round;
    }
}

int most_games_of_one_player(const Meetings& meetings, std::size_t players) {
    std::vector<int> games(players);
    for (const Meeting& meeting : meetings) {
        ++games[meeting.first];
        if (meeting.second != nobody) ++games[meeting.second];
    }
    return *std::max_element(games.begin(), games.end());
}

// If every two players meet equally often, the order of the games does not matter.
bool schedule_round_robin(Meetings& meetings, swiss::Event& event) {
    const auto players = static_cast<std::int64_t>(event.players.size());
    std::map<std::pair<PlayerId, PlayerId>, int> times;
    for (const Meeting& meeting : meetings) {
        if (meeting.second == nobody) return false;
        ++times[pair_of(meeting)];
    }
    const int cycles = times.begin()->second;
    if (std::ssize(times) != players * (players - 1) / 2 ||
        std::any_of(times.begin(), times.end(), [&](const auto& t) { return t.second != cycles; }))
        return false;
    for (Meeting& meeting : meetings)
        meeting.round = 1 + round_robin_round(meeting.first, meeting.second,
                                              static_cast<int>(players), --times[pair_of(meeting)]);
    event.has_round_order = false;
    return true;
}

void find_rounds(Meetings& meetings, swiss::Event& event) {
    const auto unplaced = [](const Meeting& meeting) { return meeting.round == 0; };
    const auto first = std::find_if(meetings.begin(), meetings.end(), unplaced);
    if (first == meetings.end()) return;
    if (!std::all_of(meetings.begin(), meetings.end(), unplaced))
        fail_at(first->line, "this game has no round, but others do; give it one, or take it out");

    rounds_from_order(meetings, event.players.size());
    const int needed = most_games_of_one_player(meetings, event.players.size());
    const int spare = last_round(meetings) - needed;
    const bool free_rounds = event.players.size() % 2 == 1 &&
                             last_round(meetings) % std::ssize(event.players) == 0 &&
                             spare == last_round(meetings) / std::ssize(event.players);
    if (spare > 0 && !free_rounds && schedule_round_robin(meetings, event)) return;
    if (spare > 1 + needed / 4)
        fail(
            "the games have no rounds and are not in the order of play, and a round missed changes "
            "tie-breaks; add a Round column, or a line such as \"Round 1\" above each round");
    event.notes.add(
        "The file gives no rounds, so the games are taken to be in the order of play, with a new "
        "round whenever a player turns up again.");
}

// The first round of a play-off at the end: a few players, level at the top, who meet again.
std::optional<int> play_off_round(const Meetings& meetings, const swiss::Event& event) {
    constexpr std::size_t smallest_field = 6;
    if (event.players.size() < smallest_field || !event.has_round_order) return std::nullopt;
    const int last = last_round(meetings);
    std::vector<bool> in_last(event.players.size());
    for (const Meeting& meeting : meetings)
        if (meeting.round == last && meeting.second != nobody)
            in_last[meeting.first] = in_last[meeting.second] = true;
    if (std::count(in_last.begin(), in_last.end(), true) * 2 > std::ssize(in_last))
        return std::nullopt;

    std::vector<swiss::Points> points(event.players.size());
    std::map<int, std::vector<const Meeting*>, std::greater<>> latest_first;
    std::map<std::pair<PlayerId, PlayerId>, int> times;
    for (const Meeting& meeting : meetings) {
        latest_first[meeting.round].push_back(&meeting);
        points[meeting.first] += event.scoring.of(meeting.first_result);
        if (meeting.second != nobody)
            points[meeting.second] += event.scoring.of(meeting.second_result);
        ++times[pair_of(meeting)];
    }
    std::optional<int> start;
    std::set<PlayerId> few;
    bool again = false;
    for (const auto& [round, games] : latest_first) {
        for (const Meeting* game : games) {
            if (game->second == nobody) return start;
            few.insert({game->first, game->second});
            points[game->first] -= event.scoring.of(game->first_result);
            points[game->second] -= event.scoring.of(game->second_result);
            again = again || times[pair_of(*game)] > 1;
        }
        if (few.size() * 2 > event.players.size()) break;
        const swiss::Points top = *std::max_element(points.begin(), points.end());
        if (again &&
            std::all_of(few.begin(), few.end(), [&](PlayerId id) { return points[id] == top; }))
            start = round;
    }
    return start;
}

void leave_out_play_off(Meetings& meetings, swiss::Event& event) {
    const auto start = play_off_round(meetings, event);
    if (!start) return;
    const auto left_out =
        std::erase_if(meetings, [&](const Meeting& m) { return m.round >= *start; });
    event.notes.warn(say(
        "What follows round {} looks like a play-off between the leaders, and is left out ({}).",
        *start - 1, counted(static_cast<std::int64_t>(left_out), "game")));
}

bool anyone_twice_in_a_round(const Meetings& meetings, std::size_t players) {
    std::vector<std::bitset<limits::rounds + 1>> seen(players);
    for (const Meeting& meeting : meetings) {
        for (const PlayerId id : {meeting.first, meeting.second}) {
            if (id == nobody) continue;
            if (seen[id][meeting.round]) return true;
            seen[id][meeting.round] = true;
        }
    }
    return false;
}

// Blitz is often paired in rounds of two games, one with each colour.
void split_double_rounds(Meetings& meetings, swiss::Event& event) {
    std::set<std::tuple<int, PlayerId, PlayerId>> with_white;
    std::size_t games = 0, returned = 0;
    const auto key = [](const Meeting& m, bool reversed) {
        const bool first = (m.first_colour == swiss::Colour::White) != reversed;
        return std::tuple(m.round, first ? m.first : m.second, first ? m.second : m.first);
    };
    std::vector<bool> is_return(meetings.size());
    for (std::size_t i = 0; i < meetings.size(); ++i) {
        const Meeting& meeting = meetings[i];
        if (meeting.first_colour == swiss::Colour::None) continue;
        ++games;
        is_return[i] = with_white.contains(key(meeting, true));
        returned += is_return[i];
        with_white.insert(key(meeting, false));
    }
    if (returned * 5 < games * 2 || returned < 2) return;
    for (std::size_t i = 0; i < is_return.size(); ++i) {
        meetings[i].round = 2 * meetings[i].round - !is_return[i];
        if (meetings[i].second != nobody) continue;
        meetings.push_back(meetings[i]);
        ++meetings.back().round;
    }
    event.notes.add(
        "Each pairing has two games, so each round of the file counts as two, and so does a bye.");
}

class RoundFiller {
public:
    explicit RoundFiller(swiss::Event& event) : event_(event) {
        for (swiss::Player& player : event.players) player.rounds.resize(event.rounds);
    }

    void put(const Meeting& meeting, const Meetings& all) {
        const swiss::Pairing first{meeting.second, meeting.first_result, meeting.first_colour};
        const swiss::Pairing second{meeting.first, meeting.second_result,
                                    other_colour(meeting.first_colour)};
        const swiss::Pairing& known = place(meeting.first, meeting);
        if (known.opponent == first.opponent && known.result == first.result &&
            known.colour == first.colour) {
            repeated_.push_back(meeting.line);
            return;
        }
        take(meeting.first, meeting, all) = first;
        if (meeting.second != nobody) take(meeting.second, meeting, all) = second;
    }

    // A list with a row for each player has every game twice, and that needs no note.
    void note_repeats(std::size_t meetings) {
        if (repeated_.size() < 2 || repeated_.size() * 3 < meetings)
            warn_of_lines("A game that is listed again counts once", repeated_, event_.notes);
    }

private:
    swiss::Pairing& place(PlayerId id, const Meeting& meeting) {
        return event_.players[id].rounds[meeting.round - 1];
    }

    swiss::Pairing& take(PlayerId id, const Meeting& meeting, const Meetings& all) {
        if (place(id, meeting).result == Result::Absent) return place(id, meeting);
        const auto earlier = std::find_if(all.begin(), all.end(), [&](const Meeting& m) {
            return m.round == meeting.round && (m.first == id || m.second == id);
        });
        fail_at(meeting.line,
                "{} is in round {} twice, here and on line {}; correct the name, the round or the "
                "result in one of the two",
                event_.players[id].name, meeting.round, earlier->line);
    }

    swiss::Event& event_;
    std::vector<int> repeated_;
};

}  // namespace

void put_into_rounds(std::vector<Meeting> meetings, swiss::Event& event) {
    const auto check_limit = [&] {
        for (const Meeting& meeting : meetings) check_round_limit(meeting.round, meeting.line);
    };
    find_rounds(meetings, event);
    check_limit();
    leave_out_play_off(meetings, event);
    if (anyone_twice_in_a_round(meetings, event.players.size()))
        split_double_rounds(meetings, event);
    check_limit();
    event.rounds = last_round(meetings);
    RoundFiller filler(event);
    for (const Meeting& meeting : meetings) filler.put(meeting, meetings);
    filler.note_repeats(meetings.size());
}

}  // namespace topboard::read
