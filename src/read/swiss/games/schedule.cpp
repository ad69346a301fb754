#include "read/swiss/games/schedule.hpp"

#include <algorithm>
#include <bitset>
#include <map>
#include <set>
#include <tuple>

#include "core/error.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"
#include "read/reading/repairs.hpp"
#include "read/swiss/games/knock_out.hpp"
#include "read/swiss/games/play_off.hpp"
#include "read/swiss/players.hpp"

namespace topboard::read {
namespace {

using swiss::nobody;
using swiss::PlayerId;
using swiss::Result;
using Meetings = std::vector<Meeting>;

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
        ++times[meeting.pair()];
    }
    const int cycles = times.begin()->second;
    if (std::ssize(times) != players * (players - 1) / 2 ||
        std::any_of(times.begin(), times.end(), [&](const auto& t) { return t.second != cycles; }))
        return false;
    for (Meeting& meeting : meetings)
        meeting.round = 1 + round_robin_round(meeting.first, meeting.second,
                                              static_cast<int>(players), --times[meeting.pair()]);
    event.has_round_order = false;
    return true;
}

// A club's all-play-all is played in any order. Once most players have met each other, it cannot be
// a Swiss, and the games that are missing are still to be played.
bool complete_round_robin(Meetings& meetings, swiss::Event& event) {
    constexpr std::size_t least_percent = 60;
    const auto players = static_cast<PlayerId>(event.players.size());
    std::map<std::pair<PlayerId, PlayerId>, int> times;
    int cycles = 0;
    for (const Meeting& meeting : meetings) {
        if (meeting.second == nobody) return false;
        cycles = std::max(cycles, ++times[meeting.pair()]);
    }
    const std::uint64_t games = std::uint64_t{event.players.size()} * (players - 1) / 2 * cycles;
    if (std::uint64_t{meetings.size()} * 100 < games * least_percent) return false;
    event.notes.warn(Message("unfinished-round-robin",
                             "The games have no rounds, so they are read as an all-play-all with "
                             "{} still to be played.",
                             counted(static_cast<std::int64_t>(games - meetings.size()), "game"))
                         .remedy("If it is a Swiss, add a Round column."));
    const int line = meetings.back().line;
    for (PlayerId one = 0; one < players; ++one)
        for (PlayerId other = one + 1; other < players; ++other)
            for (int played = times[{one, other}]; played < cycles; ++played)
                meetings.push_back({line, 0, one, other, Result::Pending, Result::Pending});
    return true;
}

void find_rounds(Meetings& meetings, swiss::Event& event) {
    const auto unplaced = [](const Meeting& meeting) { return meeting.round == 0; };
    const auto first = std::find_if(meetings.begin(), meetings.end(), unplaced);
    if (first == meetings.end()) return;
    if (!std::all_of(meetings.begin(), meetings.end(), unplaced))
        fail(Message("round-missing", "this game has no round, but others do")
                 .remedy("give it one, or take it out")
                 .at(first->line));

    number_rounds_in_order(meetings, event.players.size(), &Meeting::first, &Meeting::second);
    const int needed = most_games_of_one_player(meetings, event.players.size());
    const int spare = last_round(meetings) - needed;
    const bool free_rounds = event.players.size() % 2 == 1 &&
                             last_round(meetings) % std::ssize(event.players) == 0 &&
                             spare == last_round(meetings) / std::ssize(event.players);
    if (spare > 0 && !free_rounds && schedule_round_robin(meetings, event)) return;
    // In the order of play, postponed games add a round or so to every four.
    constexpr int rounds_for_each_spare = 4;
    if (spare > 1 + needed / rounds_for_each_spare) {
        if (complete_round_robin(meetings, event) && schedule_round_robin(meetings, event)) return;
        fail(Message("rounds-missing",
                     "the games have no rounds and are not in the order of play, and a round "
                     "missed changes tie-breaks")
                 .remedy("add a Round column, or a line such as \"Round 1\" above each round"));
    }
    event.notes.add(Message(
        "rounds-from-order",
        "The file gives no rounds, so the games are taken to be in the order of play, with a new "
        "round whenever a player turns up again."));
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
void split_double_rounds(Meetings& meetings, swiss::Event& event, const ReadingOptions& options) {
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
    // Half of the games are return games, but for byes and a round in progress.
    constexpr std::size_t least_percent = 40;
    if (returned < 2 || returned * 100 < games * least_percent ||
        !repairs("double-rounds", true, options, event.reading))
        return;
    for (std::size_t i = 0; i < is_return.size(); ++i) {
        meetings[i].round = 2 * meetings[i].round - !is_return[i];
        if (meetings[i].second != nobody) continue;
        meetings.push_back(meetings[i]);
        ++meetings.back().round;
    }
    event.notes.add(Message(
        "double-rounds",
        "Each pairing has two games, so each round of the file counts as two, and so does a bye."));
}

class RoundFiller {
public:
    explicit RoundFiller(swiss::Event& event) : event_(event) {
        for (swiss::Player& player : event.players) player.rounds.resize(event.rounds);
    }

    void put(const Meeting& meeting, const Meetings& all) {
        const swiss::Pairing first{.opponent = meeting.second,
                                   .result = meeting.first_result,
                                   .colour = meeting.first_colour,
                                   .score = meeting.score,
                                   .handicap = meeting.handicap};
        swiss::Pairing second{.opponent = meeting.first,
                              .result = meeting.second_result,
                              .colour = other_colour(meeting.first_colour),
                              .handicap = -meeting.handicap};
        if (meeting.score) second.score = meeting.score->reversed();
        const swiss::Pairing& known = place(meeting.first, meeting);
        if (known.opponent == first.opponent && known.result == first.result &&
            known.colour == first.colour && known.score == first.score) {
            repeated_.push_back(meeting.line);
            return;
        }
        take(meeting.first, meeting, all) = first;
        if (meeting.second != nobody) take(meeting.second, meeting, all) = second;
    }

    // A list with a row for each player has every game twice, and that needs no note.
    void note_repeats(std::size_t meetings) {
        constexpr std::size_t rows_for_each_repeat = 3;
        if (repeated_.size() == 1 ||
            (!repeated_.empty() && repeated_.size() * rows_for_each_repeat < meetings))
            event_.notes.warn(Message("game-repeated", "A game that is listed again counts once.")
                                  .on_lines(repeated_));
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
        fail(Message("twice-in-round", "{} is in round {} twice, here and on line {}",
                     event_.players[id].name, meeting.round, earlier->line)
                 .remedy("correct the name, the round or the result in one of the two")
                 .at(meeting.line));
    }

    swiss::Event& event_;
    std::vector<int> repeated_;
};

}  // namespace

int last_round(const Meetings& meetings) {
    int last = 0;
    for (const Meeting& meeting : meetings) last = std::max(last, meeting.round);
    return last;
}

void put_into_rounds(std::vector<Meeting> meetings, swiss::Event& event,
                     const ReadingOptions& options) {
    const auto check_limit = [&] {
        for (const Meeting& meeting : meetings) check_round_limit(meeting.round, meeting.line);
    };
    find_rounds(meetings, event);
    check_limit();
    if (is_other_game(event)) leave_out_knock_out(meetings, event, options);
    leave_out_play_off(meetings, event, options);
    if (anyone_twice_in_a_round(meetings, event.players.size()))
        split_double_rounds(meetings, event, options);
    check_limit();
    event.rounds = last_round(meetings);
    RoundFiller filler(event);
    for (const Meeting& meeting : meetings) filler.put(meeting, meetings);
    filler.note_repeats(meetings.size());
}

}  // namespace topboard::read
