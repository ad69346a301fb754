#include "read/swiss/games/gaps.hpp"

#include <algorithm>
#include <bitset>

#include "core/format.hpp"
#include "core/limits.hpp"
#include "core/names.hpp"
#include "core/text.hpp"
#include "read/swiss/games/entrants.hpp"
#include "read/swiss/players.hpp"
#include "swiss/crosstable.hpp"

namespace topboard::read {
namespace {

using RoundSet = std::bitset<limits::rounds>;

struct Attendance {
    const swiss::Player* player;
    RoundSet rounds{};
    std::string name{};  // Folded.
};

// Those who miss one of the rounds that were held.
std::vector<Attendance> absentees(const swiss::Event& event, RoundSet& held) {
    std::vector<Attendance> all;
    all.reserve(event.players.size());
    for (const swiss::Player& player : event.players) {
        all.push_back({&player});
        for (int round = 0; round < event.rounds; ++round)
            all.back().rounds[round] = player.rounds[round].result != swiss::Result::Absent;
        held |= all.back().rounds;
    }
    std::erase_if(all, [&](const Attendance& a) { return a.rounds == held; });
    for (Attendance& each : all) each.name = fold(each.player->name);
    return all;
}

void note_misspellings(std::vector<Attendance> absent, swiss::Event& event) {
    constexpr std::size_t most_suspects = 40;
    std::stable_sort(absent.begin(), absent.end(), [](const Attendance& a, const Attendance& b) {
        return a.rounds.count() < b.rounds.count();
    });
    constexpr int most_warnings = 8;
    int warnings = 0;
    for (std::size_t i = 0; i < std::min(absent.size(), most_suspects); ++i) {
        for (std::size_t j = absent.size() - 1; j > i; --j) {
            if ((absent[i].rounds & absent[j].rounds).any() ||
                !may_be_one_player(absent[i].name, absent[j].name))
                continue;
            const swiss::Player &rare = *absent[i].player, &usual = *absent[j].player;
            event.notes.warn(Message("may-be-one-player",
                                     "{} (line {}) may be {}, but they count as different players.",
                                     rare.name, rare.line, usual.name)
                                 .remedy("If they are one, merge the two names.")
                                 .at(rare.line)
                                 .setting("merge", say("{}={}", rare.name, usual.name)));
            if (++warnings == most_warnings) return;
            break;
        }
    }
}

// In a round robin with an odd field, each player in turn has no game.
bool are_free_rounds(const std::vector<Attendance>& absent, const swiss::Event& event) {
    const std::size_t players = event.players.size(), rounds = event.rounds;
    if (event.teams && players % 2 == 1 && all_play_all(event)) return true;
    return players % 2 == 1 && rounds % players == 0 && absent.size() == players &&
           std::all_of(absent.begin(), absent.end(), [&](const Attendance& a) {
               return a.rounds.count() == rounds - rounds / players;
           });
}

void note_absences(const std::vector<Attendance>& absent, const RoundSet& held,
                   swiss::Event& event) {
    std::vector<std::string> by_round, not_held;
    for (int round = 0; round < event.rounds; ++round) {
        std::vector<std::string> names;
        for (const Attendance& each : absent)
            if (held[round] && !each.rounds[round]) names.push_back(each.player->name);
        if (!held[round]) not_held.push_back(std::to_string(round + 1));
        if (!names.empty())
            by_round.push_back(say("{} {} no round {}", listed(names, "and", 4),
                                   names.size() > 1 ? "have" : "has", round + 1));
    }
    if (!not_held.empty())
        event.notes.warn(Message(
            "rounds-not-held",
            "The file has no games for round{} {}, so these are not the standings of the whole "
            "event.",
            not_held.size() > 1 ? "s" : "", listed(not_held)));
    if (by_round.empty()) return;
    // The last round stays in view, since that is where a file is cut off.
    constexpr std::size_t most = 4;
    if (by_round.size() > most + 1) {
        by_round[most - 1] = say("others miss {} more rounds", by_round.size() - most);
        by_round[most] = by_round.back();
        by_round.resize(most + 1);
    }
    event.notes.warn(
        Message("absences",
                "{}. A round with no game or bye in the file counts as an absence, with no points.",
                join(by_round, "; ")));
}

// In other games it is usual to stop playing before the end, so that needs no warning.
void note_those_who_left(std::vector<Attendance>& absent, const RoundSet& held,
                         swiss::Event& event) {
    std::vector<std::string> names;
    std::erase_if(absent, [&](const Attendance& each) {
        int last = event.rounds;
        while (last > 0 && !each.rounds[last - 1]) --last;
        if (last == 0 || (held & ~each.rounds) != (held >> last << last)) return false;
        names.push_back(say("{} after round {}", each.player->name, last));
        return true;
    });
    if (!names.empty())
        event.notes.add(Message("players-left",
                                "Those with no later results are taken to have left: {}.",
                                listed(names, "and", 6)));
}

}  // namespace

void note_gaps(swiss::Event& event) {
    RoundSet held;
    std::vector<Attendance> absent = absentees(event, held);
    if (!event.has_round_order || are_free_rounds(absent, event)) return;
    note_misspellings(absent, event);
    if (is_other_game(event)) note_those_who_left(absent, held, event);
    note_absences(absent, held, event);
}

}  // namespace topboard::read
