#pragma once

#include <optional>
#include <vector>

#include "bridge/scoring.hpp"

// Whether the figures that a file prints are ours, as far as it prints them.
namespace topboard::bridge {

// What a program prints as the total of a pair that sat out.
enum class TotalKind { OwnBoards, Scaled, PerBoard };
std::span<const Choice<TotalKind>> choices(TotalKind);

// What a pair's total is multiplied by to give a total of this kind.
Fraction total_scaling(const ScoredSession& scored, PairIndex pair, TotalKind kind);

// The decimals of each column. Some programs drop trailing zeros, so it is the most in any row.
struct Precision {
    int percent = 0, total = 0;
};
Precision precision_of(const Session& session);

Fraction last_digit(int places);  // 0.01 for 2.

// An exact half may have gone either way, since most programs round in floating point.
bool prints_as(const Fraction& exact, const Fraction& printed, int places);

struct Agreement {
    int pairs = 0;    // That publish a figure.
    int leading = 0;  // Whose percentage agrees, or whose total does where there is no percentage.
    int totals = 0;   // Whose total agrees.
    bool has_totals = false;
    TotalKind total_kind = TotalKind::OwnBoards;

    [[nodiscard]] bool better_than(const Agreement& other) const {
        return leading != other.leading ? leading > other.leading : totals > other.totals;
    }
};
Agreement agreement_of(const ScoredSession& scored);

// The pair's printed percentage, unless it has none of ours to be compared with.
const std::optional<Printed>& printed_percent(const ScoredSession& scored, PairIndex pair);
bool publishes_result(const ScoredSession& scored, PairIndex pair);

bool publishes_ranking(const Session& session);
bool publishes_board_points(const Session& session);

}  // namespace topboard::bridge
