#pragma once

#include <compare>
#include <concepts>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>

namespace topboard {

// An exact rational number. It works in 64 bits while it can and moves to Boost's unbounded
// rationals when it cannot, so it is quick and never overflows.
class Fraction {
public:
    Fraction() = default;
    template <std::integral T>
    Fraction(T whole) : numerator_(static_cast<std::int64_t>(whole)) {}
    Fraction(std::int64_t numerator, std::int64_t denominator);

    friend Fraction operator+(const Fraction& a, const Fraction& b);
    friend Fraction operator*(const Fraction& a, const Fraction& b);
    friend Fraction operator/(const Fraction& a, const Fraction& b);  // b must not be 0.
    friend Fraction operator-(const Fraction& a) { return a * -1; }
    friend Fraction operator-(const Fraction& a, const Fraction& b) { return a + -b; }
    Fraction& operator+=(const Fraction& other) { return *this = *this + other; }
    Fraction& operator-=(const Fraction& other) { return *this = *this - other; }
    friend std::strong_ordering operator<=>(const Fraction& a, const Fraction& b);
    friend bool operator==(const Fraction& a, const Fraction& b) { return (a <=> b) == 0; }

    // To so many decimal places (0 to 18), halves away from zero.
    [[nodiscard]] Fraction rounded(int places = 0) const;
    // The same, written out with exactly that many decimals: "54.80".
    [[nodiscard]] std::string fixed(int places) const;
    // The value, if it is a whole number that fits.
    [[nodiscard]] std::optional<std::int64_t> whole() const;
    // For statistics and pictures only: no floating point decides a rank or a printed score.
    [[nodiscard]] double approximate() const;

private:
    struct Big;
    explicit Fraction(Big value);
    [[nodiscard]] bool is_zero() const { return !big_ && numerator_ == 0; }

    std::int64_t numerator_ = 0;
    std::int64_t denominator_ = 1;    // Positive, and in lowest terms.
    std::shared_ptr<const Big> big_;  // Set only when the two above cannot hold the value.
};

inline Fraction abs(const Fraction& value) { return value < 0 ? -value : value; }

}  // namespace topboard
