#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>
#include <span>

#include "core/limits.hpp"
#include "swiss/tiebreaks/working.hpp"

namespace topboard::swiss::tuned {

// A Contribution in hundredths: an amount, such as the opponent's
// score, times a weight. It is packed into one word, which orders rounds by amount, then weight,
// then number. The weakest round is then a plain minimum, and the outlook finds millions of them.
class PackedRound {
public:
    PackedRound() = default;
    PackedRound(int round, std::int32_t amount, bool voluntary = false)
        : word_(amount * amount_one + (weight_zero + 1) * weight_one + round * 2 + voluntary) {}

    // Each for a contribution whose amount is still 0, or whose weight is still 1.
    [[nodiscard]] PackedRound with_amount(std::int32_t amount) const {
        return PackedRound(word_ + amount * amount_one);
    }
    [[nodiscard]] PackedRound with_weight(int weight) const {
        return PackedRound(word_ + (weight - 1) * weight_one);
    }

    [[nodiscard]] std::int32_t amount() const { return static_cast<std::int32_t>(word_ >> 32); }
    [[nodiscard]] int weight() const {
        return static_cast<int>(word_ >> 16 & 0xFFFF) - weight_zero;
    }
    [[nodiscard]] int round() const { return static_cast<int>(word_ & 0xFFFF) >> 1; }
    [[nodiscard]] bool voluntary() const { return (word_ & 1) != 0; }
    [[nodiscard]] std::int64_t value() const { return std::int64_t{amount()} * weight(); }

    bool operator<(PackedRound other) const { return word_ < other.word_; }
    bool operator==(const PackedRound&) const = default;

private:
    static constexpr std::int64_t amount_one = std::int64_t{1} << 32, weight_one = 1 << 16;
    static constexpr int weight_zero = 0x8000;

    explicit PackedRound(std::int64_t word) : word_(word) {}
    std::int64_t word_;
};

// The rounds behind one Buchholz or Sonneborn-Berger. It never allocates, and is meant to be
// reused.
class PackedRounds {
public:
    // Starts afresh with `count` rounds, each from `make(index)`. The same pass adds them up and
    // finds the weakest, which is all that the commonest tie-breaks need. Without `Weighted`, every
    // weight is 1.
    template <bool Weighted = false, typename Make>
    void fill(std::size_t count, Make make) {
        std::int64_t total = 0;
        PackedRound weakest(0, std::numeric_limits<std::int32_t>::max());
        for (std::size_t at = 0; at < count; ++at) {
            const PackedRound round = make(at);
            rounds_[at] = round;
            total += Weighted ? round.value() : round.amount();
            weakest = std::min(weakest, round);
        }
        size_ = static_cast<int>(count);
        total_ = total;
        weakest_ = weakest;
        cuts_ = 0;
    }

    // 14: one at a time, the low ones first. Of equal rounds the earliest goes.
    void cut(Cut cut, bool voluntary_first) {
        for (; cut.low > 0 && cuts_ < size_; --cut.low) {
            // Below zero, the lower weight is no longer the lower value.
            const PackedRound weakest =
                cuts_ == 0 && weakest_.amount() >= 0 ? weakest_ : find_weakest();
            remove(voluntary_first ? voluntary_instead_of(weakest) : weakest);
        }
        for (; cut.high > 0 && cuts_ < size_; --cut.high) remove(find_strongest());
    }

    [[nodiscard]] std::int64_t sum() const { return total_; }

private:
    template <typename Key>
    [[nodiscard]] PackedRound least(Key key) const;
    [[nodiscard]] bool is_cut(PackedRound round) const {
        return std::find(cut_.begin(), cut_.begin() + cuts_, round) != cut_.begin() + cuts_;
    }
    [[nodiscard]] PackedRound find_weakest() const;
    [[nodiscard]] PackedRound find_strongest() const;
    [[nodiscard]] PackedRound voluntary_instead_of(PackedRound weakest) const;

    void remove(PackedRound round) {
        total_ -= round.value();
        cut_[cuts_++] = round;
    }

    int size_ = 0, cuts_ = 0;
    std::int64_t total_ = 0;  // Of the rounds not cut.
    PackedRound weakest_{};   // Of all the rounds.
    std::array<PackedRound, limits::rounds> rounds_;
    std::array<PackedRound, limits::rounds> cut_;
};

}  // namespace topboard::swiss::tuned
