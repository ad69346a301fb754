#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>
#include <span>

#include "core/limits.hpp"

namespace topboard::swiss {

// So many low values and then so many high ones. Cut-1 is {1, 0}; Median-1 is {1, 1}.
struct Cut {
    int low = 0, high = 0;
    bool operator==(const Cut&) const = default;
};

enum class Fate : std::uint8_t { Counted, CutLow, CutHigh };

// What one round adds to a tie-break, in that tie-break's unit.
struct Contribution {
    std::int64_t value;
    std::int32_t basis;  // The opponent's score or rating, by which cuts are chosen.
    std::uint8_t round;
    bool voluntary;
    Fate fate;
};

// A tie-break's value: `sum` over `divisor`, in its unit. With a divisor of 0 it is undefined.
struct Figure {
    std::int64_t sum = 0;
    int divisor = 1;
};
constexpr Figure undefined{0, 0};

// The rounds behind one player's value. A rule fills it in and takes its value from it, so the two
// cannot disagree. It never allocates, and is meant to be reused.
class Working {
public:
    // Forgets what was there, and gives room for this many rounds.
    std::span<Contribution> start(std::size_t count) {
        size_ = count;
        return {rounds_.data(), size_};
    }
    void add(int round, std::int64_t value, std::int32_t basis = 0) {
        rounds_[size_++] = {value, basis, static_cast<std::uint8_t>(round), false, Fate::Counted};
    }
    [[nodiscard]] std::span<const Contribution> rounds() const { return {rounds_.data(), size_}; }

    // 14: one at a time, the low ones first.
    void cut(Cut cut, bool voluntary_first) {
        int left = static_cast<int>(size_);
        for (; cut.low > 0 && left > 0; --cut.low, --left)
            next_low(voluntary_first).fate = Fate::CutLow;
        for (; cut.high > 0 && left > 0; --cut.high, --left) next_high().fate = Fate::CutHigh;
    }

    [[nodiscard]] Figure sum() const {
        std::int64_t total = 0;
        for (const Contribution& round : rounds())
            total += round.fate == Fate::Counted ? round.value : 0;
        return {total, 1};
    }
    [[nodiscard]] Figure mean() const {
        const auto counted = [](const Contribution& c) { return c.fate == Fate::Counted; };
        return {sum().sum,
                static_cast<int>(std::count_if(rounds().begin(), rounds().end(), counted))};
    }

private:
    // The counted round that `sooner` puts first among those that `eligible` allows.
    template <typename Eligible, typename Sooner>
    Contribution* first(Eligible eligible, Sooner sooner) {
        Contribution* found = nullptr;
        for (Contribution& round : std::span(rounds_.data(), size_))
            if (round.fate == Fate::Counted && eligible(round) && (!found || sooner(round, *found)))
                found = &round;
        return found;
    }

    static bool any(const Contribution& /*round*/) { return true; }
    static bool weaker(const Contribution& a, const Contribution& b) {
        return a.basis != b.basis ? a.basis < b.basis : a.value < b.value;
    }

    Contribution& next_low(bool voluntary_first) {
        Contribution& ordinary = *first(any, weaker);
        if (!voluntary_first) return ordinary;
        // 16.5: a voluntary round goes instead, unless that would take away less.
        Contribution* voluntary = first([](const Contribution& c) { return c.voluntary; },
                                        [](auto& a, auto& b) { return a.value < b.value; });
        return voluntary && voluntary->value >= ordinary.value ? *voluntary : ordinary;
    }

    Contribution& next_high() {
        return *first(any, [](auto& a, auto& b) { return weaker(b, a); });
    }

    std::array<Contribution, limits::rounds> rounds_;
    std::size_t size_ = 0;
};

}  // namespace topboard::swiss
