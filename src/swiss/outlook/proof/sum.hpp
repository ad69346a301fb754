#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>
#include <vector>

#include "swiss/outlook/scenario.hpp"

// Amounts that depend on games still to be played, each game adding its own part.
namespace topboard::swiss::proof {

using Amount = std::int64_t;

// The outcomes that one game may still have. At first it may have any.
class OutcomeSet {
public:
    static OutcomeSet only(Outcome outcome) {
        OutcomeSet set;
        set.bits_ = bit(outcome);
        return set;
    }
    void remove(Outcome outcome) { bits_ &= ~bit(outcome); }

    [[nodiscard]] bool has(Outcome outcome) const { return (bits_ & bit(outcome)) != 0; }
    [[nodiscard]] bool is_empty() const { return bits_ == 0; }
    [[nodiscard]] bool is_open() const { return (bits_ & (bits_ - 1)) != 0; }  // Two or more.
    [[nodiscard]] int size() const { return (bits_ & 1) + (bits_ >> 1 & 1) + (bits_ >> 2); }
    // Its outcomes in order, with the last repeated to make three, so that a loop needs no test.
    [[nodiscard]] const std::array<Outcome, 3>& padded() const { return padded_by_bits[bits_]; }
    [[nodiscard]] Outcome first() const { return padded().front(); }
    bool operator==(const OutcomeSet&) const = default;

private:
    static constexpr auto padded_by_bits = [] {
        std::array<std::array<Outcome, 3>, 8> table{};
        for (unsigned bits = 0; bits < table.size(); ++bits) {
            auto next = table[bits].begin();
            for (unsigned outcome = 0; outcome < outcomes.size(); ++outcome)
                if ((bits >> outcome & 1) != 0)
                    std::fill(next++, table[bits].end(), outcomes[outcome]);
        }
        return table;
    }();

    static std::uint8_t bit(Outcome outcome) { return 1U << static_cast<unsigned>(outcome); }
    std::uint8_t bits_ = 0b111;
};

// By game: the part of all the outcomes that a search is looking at.
using Possible = std::vector<OutcomeSet>;

struct Range {
    Amount least = 0, most = 0;
};

// What one game adds.
struct Term {
    int game = 0;
    std::array<Amount, 3> amounts{};

    Amount& operator[](Outcome outcome) { return amounts[static_cast<int>(outcome)]; }
    Amount operator[](Outcome outcome) const { return amounts[static_cast<int>(outcome)]; }

    [[nodiscard]] Range range(OutcomeSet possible) const {
        const auto& each = possible.padded();
        const Amount one = (*this)[each[0]], two = (*this)[each[1]], three = (*this)[each[2]];
        return {std::min(one, std::min(two, three)), std::max(one, std::max(two, three))};
    }
};

// A constant and at most one term for each game. The games are independent, so its range is exact.
struct Sum {
    Amount constant = 0;
    std::vector<Term> terms{};

    [[nodiscard]] Range range(const Possible& possible) const {
        Range total{constant, constant};
        for (const Term& term : terms) {
            const Range part = term.range(possible[term.game]);
            total = {total.least + part.least, total.most + part.most};
        }
        return total;
    }
    [[nodiscard]] Amount in(const Scenario& scenario) const;
    void add(const Term& term, Amount times);
    void add(const Sum& other, Amount times);
    void multiply(Amount times);
};

// A Sum that some true amount never exceeds, whichever of the possible outcomes come about.
struct Ceiling {
    Sum sum{};
    // The games whose results would bring it down to the true amount. They only guide the search.
    std::vector<int> loose{};
    bool is_known = true;  // If not, the amount could be anything and `sum` means nothing.

    static Ceiling unknown(std::vector<int> loose) { return {{}, std::move(loose), false}; }
    void add(const Ceiling& other, Amount times = 1);  // `times` must not be negative.
    void loosen(const Sum& sum_of_games);              // Adds its games to `loose`.
};

}  // namespace topboard::swiss::proof
