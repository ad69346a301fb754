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

constexpr int discs_on_a_board = 64;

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

// How many more discs the file prints for a player than their games add up to.
std::optional<Fraction> unlisted_discs(const swiss::Event& event, const swiss::Player& player) {
    const auto column = std::find_if(event.columns.begin(), event.columns.end(),
                                     [](const swiss::Column& own) { return own.code == "FOR"; });
    if (column == event.columns.end()) return std::nullopt;
    auto discs = player.published.values[column - event.columns.begin()];
    for (const swiss::Pairing& pairing : player.rounds)
        if (discs && pairing.score) *discs -= pairing.score->own.exact();
    return discs;
}

// A lost game looks like a bye for its winner, but leaves its loser with discs to account for.
void warn_of_lost_games(swiss::Event& event) {
    std::vector<std::string> names;
    bool at_the_end = false;
    for (const swiss::Player& player : event.players) {
        const auto byes = std::count_if(
            player.rounds.begin(), player.rounds.end(),
            [](const swiss::Pairing& own) { return own.result == swiss::Result::PairingBye; });
        const Fraction points = total_after(player, event.scoring, event.rounds).exact();
        if (player.published.points.value_or(0) <= points &&
            unlisted_discs(event, player).value_or(0) <= byes * discs_on_a_board)
            continue;
        names.push_back(player.name);
        at_the_end = at_the_end || player.rounds.back().result == swiss::Result::Absent;
    }
    if (at_the_end || names.size() * 2 > event.players.size())
        event.notes.warn(Message("cut-off",
                                 "The totals of {} are more than the listed games give, so the "
                                 "file may be cut off.",
                                 listed(names, "and", 3)));
}

// It becomes the event's setting if every bye gave the same.
void adopt_bye_discs(const std::vector<OwedByes>& all, swiss::Event& event) {
    std::set<Fraction> amounts;
    for (const OwedByes& owed : all)
        if (const auto discs = unlisted_discs(event, *owed.player))
            amounts.insert(*discs / owed.byes);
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
    if (has_totals)
        warn_of_lost_games(event);
    else
        note_gaps(event);
}

}  // namespace topboard::read
