#include "swiss/tiebreaks/rules.hpp"

namespace topboard::swiss::rules {
namespace {

// The sum of `worth(entry, round)` over the rounds that are neither pending nor free.
template <typename Worth>
Working sum_of_rounds(const Inputs& in, PlayerId player, Worth worth) {
    Contributions rounds;
    rounds.reserve(in.table->rounds());
    for (int round = 0; round < in.table->rounds(); ++round) {
        const Entry& entry = in.table->row(player)[round];
        if (entry.result != Result::Pending && !in.table->is_free(entry))
            rounds.push_back({round, worth(entry, round)});
    }
    return summed(std::move(rounds));
}

Contributions running_scores(const Crosstable& table, PlayerId player) {
    Contributions rounds;
    rounds.reserve(table.rounds());
    Points running = table.start_score(player);
    for (int round = 0; round < table.rounds(); ++round) {
        const Entry& entry = table.row(player)[round];
        if (!table.is_free(entry)) running += entry.points;
        rounds.push_back(
            {round, (running + table.bonus(player, table.round_number(round))).exact()});
    }
    return rounds;
}

}  // namespace

// 7.1.
Working wins(const Inputs& in, PlayerId player) {
    return sum_of_rounds(in, player, [&](const Entry& entry, int /*round*/) {
        return entry.points >= in.table->scoring().win;
    });
}

// 7.2.
Working games_won(const Inputs& in, PlayerId player) {
    return sum_of_rounds(
        in, player, [](const Entry& entry, int /*round*/) { return entry.result == Result::Win; });
}

// 7.3.
Working games_with_black(const Inputs& in, PlayerId player) {
    return sum_of_rounds(in, player, [](const Entry& entry, int /*round*/) {
        return is_game(entry.result) && entry.colour == Colour::Black;
    });
}

// 7.4.
Working wins_with_black(const Inputs& in, PlayerId player) {
    return sum_of_rounds(in, player, [](const Entry& entry, int /*round*/) {
        return entry.result == Result::Win && entry.colour == Colour::Black;
    });
}

// 7.5, and Go's CUSS.
Working progressive(const Inputs& in, PlayerId player) {
    Contributions rounds = running_scores(*in.table, player);
    for (Contribution& round : rounds)
        if (round.round < in.tiebreak->cut.low) round.fate = Fate::CutLow;
    return summed(std::move(rounds));
}

// 7.6.
Working rounds_elected(const Inputs& in, PlayerId player) {
    return sum_of_rounds(
        in, player, [](const Entry& entry, int /*round*/) { return !is_voluntary(entry.result); });
}

// 7.7.
Working standard_points(const Inputs& in, PlayerId player) {
    return sum_of_rounds(in, player, [&](const Entry& entry, int round) {
        const Points other = entry.opponent == nobody ? in.table->scoring().draw
                                                      : in.table->row(entry.opponent)[round].points;
        return entry.points == other ? Fraction(1, 2) : Fraction(entry.points > other);
    });
}

// 7.8.
Working start_number(const Inputs& in, PlayerId player) {
    return {in.table->event().players[player].start_number};
}

// US Chess 34E3: points that were not played for are taken off once.
Working cumulative(const Inputs& in, PlayerId player) {
    Contributions rounds = running_scores(*in.table, player);
    for (Contribution& round : rounds) {
        const Entry& entry = in.table->row(player)[round.round];
        if (is_unplayed(entry.result) && !in.table->is_free(entry))
            round.amount -= entry.points.exact();
    }
    return summed(std::move(rounds));
}

// US Chess 34E.
Working kashdan(const Inputs& in, PlayerId player) {
    return sum_of_rounds(in, player, [](const Entry& entry, int /*round*/) {
        switch (entry.result) {
            case Result::Win: return 4;
            case Result::Draw: return 2;
            case Result::Loss: return 1;
            default: return 0;
        }
    });
}

// Go's NBW. The half point for a missed round is no part of it.
Working number_of_wins(const Inputs& in, PlayerId player) {
    return sum_of_rounds(in, player, [](const Entry& entry, int /*round*/) {
        return entry.result == Result::HalfBye ? Fraction() : Scoring{}.of(entry.result).exact();
    });
}

Working points(const Inputs& in, PlayerId player) { return {in.table->score(player).exact()}; }

Working printed(const Inputs& in, PlayerId player) {
    return {in.table->event().players[player].published.values[in.tiebreak->column]};
}

}  // namespace topboard::swiss::rules
