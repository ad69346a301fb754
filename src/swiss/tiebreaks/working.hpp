#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/fraction.hpp"

namespace topboard::swiss {

// So many low values and then so many high ones. Cut-1 is {1, 0}; Median-1 is {1, 1}.
struct Cut {
    int low = 0, high = 0;
    bool operator==(const Cut&) const = default;
};

enum class Fate : std::uint8_t { Counted, CutLow, CutHigh };

// What one round adds to a tie-break.
struct Contribution {
    int round = 0;        // Of the crosstable. For a tie-break by boards it is the board, from 0.
    Fraction amount{};    // Such as the opponent's score. Cuts go by this.
    Fraction weight = 1;  // Such as the points scored against them.
    Fraction added{};     // Such as the player's own discs.
    bool voluntary = false;  // A requested bye, an absence or a forfeit loss (16.1.2).
    Fate fate = Fate::Counted;

    [[nodiscard]] Fraction value() const { return amount * weight + added; }
};
using Contributions = std::vector<Contribution>;

// A tie-break's value with the rounds behind it. A rule takes the one from the other, so the two
// cannot disagree.
struct Working {
    std::optional<Fraction> value{};  // None where it is undefined.
    Contributions rounds{};
};

// 14: one at a time, the low ones first. Of equal rounds the earliest goes.
void cut_rounds(Contributions& rounds, Cut cut, bool voluntary_first);

// Each of these is of the rounds that are not cut.
int count_of(const Contributions& rounds);
Fraction sum_of(const Contributions& rounds);
std::optional<Fraction> mean_of(const Contributions& rounds);

Working summed(Contributions rounds);
Working averaged(Contributions rounds);

}  // namespace topboard::swiss
