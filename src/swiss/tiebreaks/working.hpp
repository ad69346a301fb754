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
    std::int32_t amount;  // Such as the opponent's score or rating. Cuts go by this.
    std::int16_t weight;  // 1, but for Sonneborn-Berger the hundredths scored in the round.
    std::uint8_t round;
    bool voluntary;

    [[nodiscard]] std::int64_t value() const { return std::int64_t{amount} * weight; }
};

// A tie-break's value: `sum` over `divisor`, in its unit. With a divisor of 0 it is undefined.
struct Figure {
    std::int64_t sum = 0;
    int divisor = 1;
};
constexpr Figure undefined{0, 0};

// The rounds behind one player's value. A rule fills it in and takes its value from it, so the two
// cannot disagree. It never allocates, and is meant to be reused.
//
// A round that is cut moves behind those that still count, so summing and cutting need no test.
class Working {
public:
    // Forgets what was there, and gives room for this many rounds.
    std::span<Contribution> start(std::size_t count) {
        size_ = counted_ = not_cut_low_ = count;
        return {rounds_.data(), size_};
    }
    void add(int round, std::int32_t amount) {
        start(size_ + 1).back() = {amount, 1, static_cast<std::uint8_t>(round), false};
    }

    [[nodiscard]] std::span<const Contribution> rounds() const { return {rounds_.data(), size_}; }
    [[nodiscard]] Fate fate(const Contribution& round) const {
        const auto at = static_cast<std::size_t>(&round - rounds_.data());
        return at < counted_ ? Fate::Counted : at < not_cut_low_ ? Fate::CutHigh : Fate::CutLow;
    }

    // 14: one at a time, the low ones first. Of equal rounds the earliest goes.
    void cut(Cut cut, bool voluntary_first) {
        for (; cut.low > 0 && counted_ > 0; --cut.low) remove(next_low(voluntary_first));
        not_cut_low_ = counted_;
        for (; cut.high > 0 && counted_ > 0; --cut.high)
            remove(least([](const Contribution& round) { return -strength(round); }));
    }
    void cut_earliest(int count) {
        for (; count > 0 && counted_ > 0; --count)
            remove(least([](const Contribution& /*any*/) { return 0; }));
        not_cut_low_ = counted_;
    }

    [[nodiscard]] Figure sum() const {
        std::int64_t total = 0;
        for (const Contribution& round : rounds().first(counted_)) total += round.value();
        return {total, 1};
    }
    [[nodiscard]] Figure mean() const { return {sum().sum, static_cast<int>(counted_)}; }

private:
    // Orders rounds by their amount, and equal amounts by their value.
    static std::int64_t strength(const Contribution& round) {
        return std::int64_t{round.amount} * 0x10000 +
               (round.amount < 0 ? -round.weight : round.weight);
    }

    // The counted round with the least key. Its number and its place ride in the key's low bytes,
    // so that the search is a plain minimum, with no branch to mispredict.
    template <typename Key>
    std::size_t least(Key key) const {
        static_assert(limits::rounds <= 0x100);
        std::int64_t found = std::numeric_limits<std::int64_t>::max();
        for (std::size_t at = 0; at < counted_; ++at)
            found = std::min<std::int64_t>(found, key(rounds_[at]) * 0x10000 +
                                                      rounds_[at].round * 0x100 +
                                                      static_cast<std::int64_t>(at));
        return static_cast<std::size_t>(found & 0xFF);
    }

    [[nodiscard]] std::size_t next_low(bool voluntary_first) const {
        const std::size_t ordinary =
            least([](const Contribution& round) { return strength(round); });
        if (!voluntary_first) return ordinary;
        // 16.5: the voluntary round of least value goes instead, unless that would take away less.
        constexpr std::int64_t beyond_any_value = std::int64_t{1} << 40;
        const std::size_t voluntary = least([](const Contribution& round) {
            return round.value() + (round.voluntary ? 0 : beyond_any_value);
        });
        const bool instead =
            rounds_[voluntary].voluntary && rounds_[voluntary].value() >= rounds_[ordinary].value();
        return instead ? voluntary : ordinary;
    }

    void remove(std::size_t at) { std::swap(rounds_[at], rounds_[--counted_]); }

    std::array<Contribution, limits::rounds> rounds_;
    std::size_t size_ = 0, counted_ = 0, not_cut_low_ = 0;
};

}  // namespace topboard::swiss
