#include "read/games/othello_byes.hpp"

#include <algorithm>
#include <set>
#include <tuple>

#include "core/numbers.hpp"
#include "core/text.hpp"
#include "read/reading/repairs.hpp"
#include "read/swiss/games/gaps.hpp"
#include "read/swiss/totals.hpp"

namespace topboard::read {
namespace {

struct OwedByes {
    swiss::Player* player;
    std::vector<int> missed;  // Rounds, from 0.
    int byes = 0;
};

std::vector<OwedByes> owed_byes(swiss::Event& event) {
    std::vector<OwedByes> all;
    std::vector<int> sitting_out(event.rounds);
    for (swiss::Player& player : event.players) {
        OwedByes& owed = all.emplace_back(OwedByes{&player, {}});
        for (int round = 0; round < event.rounds; ++round)
            if (player.rounds[round].result == swiss::Result::Absent) owed.missed.push_back(round);
        for (const int round : owed.missed) ++sitting_out[round];
    }
    for (OwedByes& owed : all) {
        std::erase_if(owed.missed,
                      [&](int round) { return sitting_out[round] == std::ssize(event.players); });
        if (const auto& printed = owed.player->published.points) {
            const auto more =
                (*printed - total_after(*owed.player, event.scoring, event.rounds).exact()).whole();
            if (more && *more <= std::ssize(owed.missed) && *more > 0)
                owed.byes = static_cast<int>(*more);
        } else {
            owed.byes = owed.missed.size() == 1 && sitting_out[owed.missed[0]] == 1;
        }
    }
    std::erase_if(all, [](const OwedByes& owed) { return owed.byes == 0; });
    return all;
}

// A round has one bye as a rule, and it goes to someone who was there before and after it.
int likeliest_bye_round(const OwedByes& owed, const std::vector<bool>& has_bye) {
    const auto& rounds = owed.player->rounds;
    const auto is_there = [&](int round) {
        return round < 0 || round >= std::ssize(rounds) ||
               rounds[round].result != swiss::Result::Absent;
    };
    const auto doubt = [&](int round) {
        return std::tuple<bool, bool, int>(is_there(round), has_bye[round],
                                           !is_there(round - 1) + !is_there(round + 1));
    };
    return *std::min_element(owed.missed.begin(), owed.missed.end(),
                             [&](int a, int b) { return doubt(a) < doubt(b); });
}

// It becomes the event's setting if every bye gave the same.
void adopt_bye_discs(const std::vector<OwedByes>& all, swiss::Event& event) {
    const auto column = std::find_if(event.columns.begin(), event.columns.end(),
                                     [](const swiss::Column& own) { return own.code == "FOR"; });
    if (column == event.columns.end()) return;
    std::set<Fraction> amounts;
    for (const OwedByes& owed : all) {
        auto discs = owed.player->published.values[column - event.columns.begin()];
        if (!discs) continue;
        for (const swiss::Pairing& pairing : owed.player->rounds)
            if (pairing.score) *discs -= pairing.score->own.exact();
        amounts.insert(*discs / owed.byes);
    }
    constexpr int discs_on_a_board = 64;
    if (amounts.size() != 1) return;
    if (const auto discs = amounts.begin()->whole(); discs >= 0 && discs <= discs_on_a_board)
        event.settings.push_back(say("bye-discs={}", *discs));
}

}  // namespace

void restore_othello_byes(swiss::Event& event, const ReadingOptions& options) {
    std::vector<OwedByes> all = owed_byes(event);
    const bool has_totals = event.players.front().published.points.has_value();
    if (!all.empty() && repairs("hidden-bye", true, options, event.reading)) {
        // Those with the fewest rounds to choose from go first.
        std::stable_sort(all.begin(), all.end(), [](const OwedByes& a, const OwedByes& b) {
            return std::ssize(a.missed) - a.byes < std::ssize(b.missed) - b.byes;
        });
        std::vector<bool> has_bye(event.rounds);
        std::vector<std::string> given;
        for (const OwedByes& owed : all) {
            for (int bye = 0; bye < owed.byes; ++bye) {
                const int round = likeliest_bye_round(owed, has_bye);
                owed.player->rounds[round].result = swiss::Result::PairingBye;
                has_bye[round] = true;
                given.push_back(say("{} in round {}", owed.player->name, round + 1));
            }
        }
        adopt_bye_discs(all, event);
        if (has_totals)
            event.notes.add(Message("hidden-byes",
                                    "The file lists no byes, but its totals show these: {}.",
                                    listed(given)));
        else
            event.notes.warn(Message("byes-assumed",
                                     "The file lists no byes and no totals, so a player who alone "
                                     "sat out a round gets a bye: {}.",
                                     listed(given))
                                 .remedy("If those rounds gave no point, leave the byes out.")
                                 .setting("no_repair", "hidden-bye"));
    }
    if (!has_totals) note_gaps(event);
}

}  // namespace topboard::read
