#pragma once

#include <compare>
#include <cstdint>
#include <optional>

#include "core/fraction.hpp"

namespace topboard::swiss {

// An exact score, in hundredths of a point.
struct Points {
    std::int32_t hundredths = 0;

    // What one round or one bonus may be worth. With 200 rounds a Buchholz then fits in 32 bits.
    static constexpr int most_per_round = 100;

    // Nothing if the value is finer than a hundredth or beyond `most` either way.
    static std::optional<Points> from(const Fraction& value, int most = most_per_round) {
        const auto whole = (value * 100).whole();
        if (!whole || abs(value) > most) return std::nullopt;
        return Points{static_cast<std::int32_t>(*whole)};
    }
    [[nodiscard]] Fraction exact() const { return {hundredths, 100}; }

    constexpr auto operator<=>(const Points&) const = default;
    constexpr Points operator+(Points other) const { return {hundredths + other.hundredths}; }
    constexpr Points operator-(Points other) const { return {hundredths - other.hundredths}; }
    constexpr Points operator*(int times) const { return {hundredths * times}; }
    constexpr Points& operator+=(Points other) { return *this = *this + other; }
    constexpr Points& operator-=(Points other) { return *this = *this - other; }
};

}  // namespace topboard::swiss
