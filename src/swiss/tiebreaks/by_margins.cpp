// The tie-breaks of games in which each side has a score, such as Othello and Scrabble.
#include <algorithm>

#include "swiss/tiebreaks/rules.hpp"

namespace topboard::swiss::rules {
namespace {

constexpr int discs_on_the_board = 64;

bool is_won_unplayed(Result result) {
    return result == Result::PairingBye || result == Result::FullBye ||
           result == Result::ForfeitWin;
}

// The sum of `worth(pairing)` over the rounds that the player took part in and that have a result.
template <typename Worth>
Working sum_of_pairings(const Inputs& in, PlayerId player, Worth worth) {
    Contributions rounds;
    for (int round = 0; round < in.table->rounds(); ++round) {
        const Pairing& pairing = in.table->pairing(player, round);
        if (pairing.result != Result::Pending && pairing.result != Result::Absent)
            rounds.push_back({round, worth(pairing).exact()});
    }
    return summed(std::move(rounds));
}

}  // namespace

Working own_scores(const Inputs& in, PlayerId player) {
    return sum_of_pairings(in, player, [&](const Pairing& pairing) {
        if (pairing.score) return pairing.score->own;
        return is_won_unplayed(pairing.result) ? in.settings->bye_discs.value_or(Points{})
                                               : Points{};
    });
}

Working spread(const Inputs& in, PlayerId player) {
    const Settings& settings = *in.settings;
    return sum_of_pairings(in, player, [&](const Pairing& pairing) {
        Points margin{};
        if (pairing.score)
            margin = pairing.score->own - pairing.score->other;
        else if (is_won_unplayed(pairing.result))
            margin = settings.bye_spread;
        else if (pairing.result == Result::ForfeitLoss)
            margin -= settings.bye_spread;
        if (!settings.spread_cap) return margin;
        return std::clamp(margin, Points{} - *settings.spread_cap, *settings.spread_cap);
    });
}

// The constant is that of the whole event, also for the values of an earlier round.
Fraction brightwell_constant(const Inputs& in) {
    return in.settings->brightwell.value_or(
        Fraction(discs_on_the_board, std::max(final_round(in.table->event()), 1)));
}

// A round that was not played, or was played against someone who left, is a draw with oneself.
Working brightwell(const Inputs& in, PlayerId player) {
    const Crosstable& table = *in.table;
    const Fraction constant = brightwell_constant(in);
    Contributions rounds;
    for (int round = 0; round < table.rounds(); ++round) {
        const Pairing& pairing = table.pairing(player, round);
        if (pairing.result == Result::Pending) continue;
        const bool counts = is_game(pairing.result) && !table.has_left(pairing.opponent);
        rounds.push_back({.round = round,
                          .amount = table.score(counts ? pairing.opponent : player).exact(),
                          .weight = constant,
                          .added = counts && pairing.score ? pairing.score->own.exact()
                                                           : Fraction(discs_on_the_board / 2)});
    }
    return summed(std::move(rounds));
}

}  // namespace topboard::swiss::rules
