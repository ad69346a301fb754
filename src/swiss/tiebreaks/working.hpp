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

// What one round adds to a tie-break, in that tie-break's unit: an amount, such as the opponent's
// score, times a weight. It is packed into one word, which orders rounds by amount, then weight,
// then number. The weakest round is then a plain minimum, and the outlook finds millions of them.
class Contribution {
public:
    Contribution() = default;
    Contribution(int round, std::int32_t amount, bool voluntary = false)
        : word_(amount * amount_one + (weight_zero + 1) * weight_one + round * 2 + voluntary) {}

    // Each for a contribution whose amount is still 0, or whose weight is still 1.
    [[nodiscard]] Contribution with_amount(std::int32_t amount) const {
        return Contribution(word_ + amount * amount_one);
    }
    [[nodiscard]] Contribution with_weight(int weight) const {
        return Contribution(word_ + (weight - 1) * weight_one);
    }

    [[nodiscard]] std::int32_t amount() const { return static_cast<std::int32_t>(word_ >> 32); }
    [[nodiscard]] int weight() const {
        return static_cast<int>(word_ >> 16 & 0xFFFF) - weight_zero;
    }
    [[nodiscard]] int round() const { return static_cast<int>(word_ & 0xFFFF) >> 1; }
    [[nodiscard]] bool voluntary() const { return (word_ & 1) != 0; }
    [[nodiscard]] std::int64_t value() const { return std::int64_t{amount()} * weight(); }

    bool operator<(Contribution other) const { return word_ < other.word_; }
    bool operator==(const Contribution&) const = default;

private:
    static constexpr std::int64_t amount_one = std::int64_t{1} << 32, weight_one = 1 << 16;
    static constexpr int weight_zero = 0x8000;

    explicit Contribution(std::int64_t word) : word_(word) {}
    std::int64_t word_;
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
    // Starts afresh with `count` rounds, each from `make(index)`. The same pass adds them up and
    // finds the weakest, which is all that the commonest tie-breaks need. Without `Weighted`, every
    // weight is 1.
    template <bool Weighted = false, typename Make>
    void fill(std::size_t count, Make make) {
        std::int64_t total = 0;
        Contribution weakest(0, std::numeric_limits<std::int32_t>::max());
        for (std::size_t at = 0; at < count; ++at) {
            const Contribution round = make(at);
            rounds_[at] = round;
            total += Weighted ? round.value() : round.amount();
            weakest = std::min(weakest, round);
        }
        size_ = static_cast<int>(count);
        total_ = total;
        weakest_ = weakest;
        cuts_ = low_cuts_ = 0;
    }

    // The other way to fill it: clear(), and then add() in the order of the rounds.
    void clear() {
        fill(0, [](std::size_t /*at*/) { return Contribution{}; });
    }
    void add(int round, std::int32_t amount) {
        const Contribution added = rounds_[size_++] = {round, amount};
        total_ += amount;
        weakest_ = std::min(weakest_, added);
    }

    [[nodiscard]] std::span<const Contribution> rounds() const {
        return {rounds_.data(), static_cast<std::size_t>(size_)};
    }
    [[nodiscard]] Fate fate(Contribution round) const;

    // 14: one at a time, the low ones first. Of equal rounds the earliest goes.
    void cut(Cut cut, bool voluntary_first) {
        for (; cut.low > 0 && cuts_ < size_; --cut.low, ++low_cuts_) {
            // Below zero, the lower weight is no longer the lower value.
            const Contribution weakest =
                cuts_ == 0 && weakest_.amount() >= 0 ? weakest_ : find_weakest();
            remove(voluntary_first ? voluntary_instead_of(weakest) : weakest);
        }
        for (; cut.high > 0 && cuts_ < size_; --cut.high) remove(find_strongest());
    }
    void cut_earliest(int count) {
        for (; count > 0 && cuts_ < size_; --count) remove(rounds_[low_cuts_++]);
    }

    [[nodiscard]] Figure sum() const { return {total_, 1}; }
    [[nodiscard]] Figure mean() const { return {total_, size_ - cuts_}; }

private:
    template <typename Key>
    [[nodiscard]] Contribution least(Key key) const;
    [[nodiscard]] Contribution find_weakest() const;
    [[nodiscard]] Contribution find_strongest() const;
    [[nodiscard]] Contribution voluntary_instead_of(Contribution weakest) const;

    void remove(Contribution round) {
        total_ -= round.value();
        cut_[cuts_++] = round;
    }

    int size_ = 0, cuts_ = 0, low_cuts_ = 0;
    std::int64_t total_ = 0;  // Of the rounds not cut.
    Contribution weakest_{};  // Of all the rounds.
    std::array<Contribution, limits::rounds> rounds_;
    std::array<Contribution, limits::rounds> cut_;  // In the order cut.
};

}  // namespace topboard::swiss
