// The tie-breaks of the card games.
#include <algorithm>

#include "swiss/tiebreaks/rules.hpp"

namespace topboard::swiss::rules {

// An own bye is out of both the sum and the count, and a mean of nothing is 0.
Working mean_of_rates(const Inputs& in, PlayerId player) {
    const auto row = in.table->row(player);
    Contributions rounds;
    for (int round = 0; round < in.table->rounds(); ++round) {
        const Entry& entry = row[round];
        const auto is_same_opponent = [&](const Contribution& earlier) {
            return row[earlier.round].opponent == entry.opponent;
        };
        if (entry.result == Result::Pending || entry.result == Result::Absent) continue;
        if (entry.opponent == nobody) {
            if (in.settings->bye_is_opponent) rounds.push_back({round, 0});
        } else if (!in.tiebreak->has(OpponentsOnce) ||
                   std::none_of(rounds.begin(), rounds.end(), is_same_opponent)) {
            rounds.push_back({round, in.worth(entry.opponent).value_or(0)});
        }
    }
    return {mean_of(rounds).value_or(0), std::move(rounds)};
}

// Its rounds are the game points of each match.
Working own_game_rate(const Inputs& in, PlayerId player) {
    const auto rate_of = [&](const Record& record) {
        return game_win_rate(record, in.table->scoring(), *in.settings);
    };
    Contributions rounds;
    for (int round = 0; round < in.table->rounds(); ++round) {
        const Result result = in.table->row(player)[round].result;
        if (result == Result::Pending || result == Result::Absent) continue;
        const MatchScore games = games_of(in.table->pairing(player, round));
        rounds.push_back(
            {round, rate_of({.games_won = games.own.exact(), .games_drawn = games.drawn}).part});
    }
    const Rate rate = rate_of(record_of(*in.table, player));
    return {in.settings->floors_own_games ? rate.value : rate.earned, std::move(rounds)};
}

}  // namespace topboard::swiss::rules
