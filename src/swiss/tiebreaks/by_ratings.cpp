#include <algorithm>

#include "swiss/tiebreaks/rating_tables.hpp"
#include "swiss/tiebreaks/rules.hpp"

namespace topboard::swiss::rules {
namespace {

constexpr int widest_difference = 800;

int rating_of(const Inputs& in, PlayerId player) {
    const int rating = in.table->event().players[player].rating;
    return rating > 0 ? rating : in.tiebreak->unrated;
}

Contributions ratings_of_those_played(const Inputs& in, PlayerId player) {
    Contributions rounds;
    rounds.reserve(in.table->rounds());
    for (int round = 0; round < in.table->rounds(); ++round) {
        const Entry& entry = in.table->row(player)[round];
        if (is_game(entry.result)) rounds.push_back({round, rating_of(in, entry.opponent)});
    }
    return rounds;
}

// Halves go up, also below zero.
Working rounded_to_whole(Working working) {
    if (!working.value) return working;
    const Fraction nearest = working.value->rounded();
    working.value = *working.value - nearest == Fraction(1, 2) ? nearest + 1 : nearest;
    return working;
}

}  // namespace

// 10.6.
Working own_rating(const Inputs& in, PlayerId player) { return {rating_of(in, player)}; }

// 10.1.
Working average_rating(const Inputs& in, PlayerId player) {
    Contributions rounds = ratings_of_those_played(in, player);
    cut_rounds(rounds, in.tiebreak->cut, false);
    return rounded_to_whole(averaged(std::move(rounds)));
}

// 10.2.
Working performance(const Inputs& in, PlayerId player) {
    Working working = average_rating(in, player);
    if (working.value)
        *working.value += rating_difference(rated_score(*in.table, player).percent());
    return working;
}

// 10.3.
Working perfect_performance(const Inputs& in, PlayerId player) {
    Contributions rounds = ratings_of_those_played(in, player);
    if (rounds.empty()) return {};
    std::vector<int> ratings;
    ratings.reserve(rounds.size());
    for (const Contribution& round : rounds)
        ratings.push_back(static_cast<int>(*round.amount.whole()));
    const auto [weakest, strongest] = std::minmax_element(ratings.begin(), ratings.end());
    const int made = 50 * rated_score(*in.table, player).half_points;
    int low = *weakest - widest_difference, high = *strongest + widest_difference;
    while (low < high) {
        const int middle = low + (high - low) / 2;
        int expected = 0;
        for (const int rating : ratings) expected += expected_score(middle - rating);
        if (expected >= made)
            high = middle;
        else
            low = middle + 1;
    }
    return {low, std::move(rounds)};
}

// 10.4 and 10.5.
Working average_performance(const Inputs& in, PlayerId player) {
    return rounded_to_whole(mean_of_opponents(in, player));
}

Working lichess_performance(const Inputs& in, PlayerId player) {
    constexpr int for_a_result = 500;
    Contributions rounds = ratings_of_those_played(in, player);
    for (Contribution& round : rounds) {
        const Result result = in.table->row(player)[round.round].result;
        if (result != Result::Draw)
            round.added = result == Result::Win ? for_a_result : -for_a_result;
    }
    return averaged(std::move(rounds));
}

}  // namespace topboard::swiss::rules
