#include "swiss/tiebreaks/rules.hpp"

namespace topboard::swiss::rules {
namespace {

// Each round's opponent or dummy. In Go the stones given count as points of the opponent's.
Contributions opponents_scores(const Inputs& in, PlayerId player) {
    const Crosstable& table = *in.table;
    const bool handicaps = in.opponents->rules().has_handicaps;
    Contributions rounds;
    rounds.reserve(table.rounds());
    for (int round = 0; round < table.rounds(); ++round) {
        const Entry& entry = table.row(player)[round];
        if (!in.opponents->counts(entry)) continue;
        const Points stones = Points{100} * (handicaps ? table.pairing(player, round).handicap : 0);
        rounds.push_back({.round = round,
                          .amount = (in.opponents->worth(player, round) + stones).exact(),
                          .voluntary = in.opponents->is_voluntary(entry)});
    }
    return rounds;
}

Contributions values_of_those_played(const Inputs& in, PlayerId player) {
    Contributions rounds;
    for (int round = 0; round < in.table->rounds(); ++round) {
        const Entry& entry = in.table->row(player)[round];
        if (is_game(entry.result)) rounds.push_back({round, in.worth(entry.opponent).value_or(0)});
    }
    return rounds;
}

}  // namespace

// 8.1 and 8.3; with their own cuts the Solkoff and the medians of US Chess; and Go's SOS.
Working buchholz(const Inputs& in, PlayerId player) {
    const Crosstable& table = *in.table;
    Contributions rounds = opponents_scores(in, player);
    cut_rounds(rounds, cut_for(*in.tiebreak, table.score(player), table.rounds(), table.scoring()),
               in.cuts_voluntary_first());
    return summed(std::move(rounds));
}

// 9.1, and for teams 13.2.
Working sonneborn_berger(const Inputs& in, PlayerId player) {
    Contributions rounds = opponents_scores(in, player);
    for (Contribution& round : rounds)
        round.weight = in.weights->row(player)[round.round].points.exact();
    cut_rounds(rounds, in.tiebreak->cut, in.cuts_voluntary_first());
    return summed(std::move(rounds));
}

// 9.2, with the limit of 14.5.
Working koya(const Inputs& in, PlayerId player) {
    const Crosstable& table = *in.table;
    Contributions rounds;
    for (int round = 0; round < table.rounds(); ++round) {
        const Entry& entry = table.row(player)[round];
        if (entry.opponent == nobody || entry.result == Result::Pending) continue;
        const Points score = table.score(entry.opponent) - table.free_round_points(entry.opponent);
        if (score * 2 >= table.possible_score() + Points{100} * in.tiebreak->limit)
            rounds.push_back({round, entry.points.exact()});
    }
    return summed(std::move(rounds));
}

// 8.2.
Working mean_of_opponents(const Inputs& in, PlayerId player) {
    return averaged(values_of_those_played(in, player));
}

Working sum_of_opponents(const Inputs& in, PlayerId player) {
    return summed(values_of_those_played(in, player));
}

// 13.4.
int schedule_divisor(const Inputs& in) {
    if (in.tiebreak->divisor > 0) return in.tiebreak->divisor;
    const int best_in_a_match = in.other_table->scoring().win.hundredths;
    return best_in_a_match == 0
               ? 0
               : in.table->scoring().win.hundredths * in.table->rounds() / best_in_a_match;
}

// 13.4: the secondary score, plus a part of the Buchholz.
Working schedule_strength(const Inputs& in, PlayerId player) {
    const int divisor = schedule_divisor(in);
    if (divisor == 0) return {};
    Contributions rounds = opponents_scores(in, player);
    for (Contribution& round : rounds) round.weight = Fraction(1, divisor);
    return {in.other_table->score(player).exact() + sum_of(rounds), std::move(rounds)};
}

// Go's SODOS, in which a round with no opponent adds nothing.
Working defeated_opponents(const Inputs& in, PlayerId player) {
    Contributions rounds = sonneborn_berger(in, player).rounds;
    std::erase_if(rounds, [&](const Contribution& round) {
        return in.table->row(player)[round.round].opponent == nobody;
    });
    return summed(std::move(rounds));
}

// Go's SOSOS. A round with no opponent stands for someone who met that dummy in every round.
Working second_order_sum(const Inputs& in, PlayerId player) {
    Contributions rounds;
    for (int round = 0; round < in.table->rounds(); ++round) {
        const Entry& entry = in.table->row(player)[round];
        if (!in.opponents->counts(entry)) continue;
        if (entry.opponent != nobody)
            rounds.push_back({round, in.worth(entry.opponent).value_or(0)});
        else
            rounds.push_back(
                {round, in.opponents->worth(player, round).exact(), in.table->rounds()});
    }
    return summed(std::move(rounds));
}

}  // namespace topboard::swiss::rules
