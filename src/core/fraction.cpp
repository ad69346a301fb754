#include "core/fraction.hpp"

#include <boost/multiprecision/cpp_int.hpp>
#include <limits>
#include <numeric>
#include <stdexcept>

namespace topboard {
namespace {

using boost::multiprecision::cpp_int;
using boost::multiprecision::cpp_rational;

// Magnitudes stay below this, so that a sum of two, or a negation, cannot overflow.
constexpr std::int64_t small_limit = std::int64_t{1} << 62;

bool is_small(std::int64_t value) { return value > -small_limit && value < small_limit; }

bool multiply(std::int64_t a, std::int64_t b, std::int64_t& product) {
    return !__builtin_mul_overflow(a, b, &product) && is_small(product);
}

std::int64_t power_of_ten(int places) {
    std::int64_t power = 1;
    while (places-- > 0) power *= 10;
    return power;
}

template <typename Integer>
Integer nearest(const Integer& numerator, const Integer& denominator) {
    const Integer half = denominator / 2;
    if (numerator < 0) return Integer((numerator - half) / denominator);
    return Integer((numerator + half) / denominator);
}

}  // namespace

struct Fraction::Big {
    cpp_rational value;
};

Fraction::Fraction(std::int64_t numerator, std::int64_t denominator) {
    if (denominator == 0) throw std::domain_error("a fraction was divided by zero");
    if (!is_small(numerator) || !is_small(denominator)) {
        *this = Fraction(Big{cpp_rational(numerator) / denominator});
        return;
    }
    const std::int64_t common = std::gcd(numerator, denominator) * (denominator < 0 ? -1 : 1);
    numerator_ = numerator / common;
    denominator_ = denominator / common;
}

Fraction::Fraction(const Big& value) {
    const cpp_int top = numerator(value.value);
    const cpp_int bottom = denominator(value.value);
    if (abs(top) < small_limit && bottom < small_limit) {
        numerator_ = top.convert_to<std::int64_t>();
        denominator_ = bottom.convert_to<std::int64_t>();
    } else {
        big_ = std::make_shared<const Big>(value);
    }
}

Fraction::Big Fraction::big() const {
    return big_ ? *big_ : Big{cpp_rational(numerator_, denominator_)};
}

Fraction operator+(const Fraction& a, const Fraction& b) {
    if (!a.big_ && !b.big_) {
        const std::int64_t common = std::gcd(a.denominator_, b.denominator_);
        std::int64_t left = 0, right = 0, bottom = 0;
        if (multiply(a.numerator_, b.denominator_ / common, left) &&
            multiply(b.numerator_, a.denominator_ / common, right) &&
            multiply(a.denominator_, b.denominator_ / common, bottom))
            return {left + right, bottom};
    }
    return Fraction(Fraction::Big{a.big().value + b.big().value});
}

Fraction operator*(const Fraction& a, const Fraction& b) {
    std::int64_t top = 0, bottom = 0;
    if (!a.big_ && !b.big_ && multiply(a.numerator_, b.numerator_, top) &&
        multiply(a.denominator_, b.denominator_, bottom))
        return {top, bottom};
    return Fraction(Fraction::Big{a.big().value * b.big().value});
}

Fraction operator/(const Fraction& a, const Fraction& b) {
    if (b.big_) return Fraction(Fraction::Big{a.big().value / b.big_->value});
    return a * Fraction(b.denominator_, b.numerator_);
}

std::strong_ordering operator<=>(const Fraction& a, const Fraction& b) {
    std::int64_t left = 0, right = 0;
    if (!a.big_ && !b.big_ && multiply(a.numerator_, b.denominator_, left) &&
        multiply(b.numerator_, a.denominator_, right))
        return left <=> right;
    return a.big().value.compare(b.big().value) <=> 0;
}

Fraction Fraction::rounded(int places) const {
    const std::int64_t scale = power_of_ten(places);
    std::int64_t scaled = 0;
    if (!big_ && multiply(numerator_, scale, scaled)) return {nearest(scaled, denominator_), scale};
    const cpp_rational value = big().value * scale;
    return Fraction(
        Big{cpp_rational(nearest<cpp_int>(numerator(value), denominator(value)), scale)});
}

std::string Fraction::fixed(int places) const {
    const Fraction units = (*this * power_of_ten(places)).rounded();
    std::string text = units.big_ ? units.big_->value.str() : std::to_string(units.numerator_);
    if (places == 0) return text;
    const std::size_t sign = text.front() == '-' ? 1 : 0;
    const auto decimals = static_cast<std::size_t>(places);
    if (text.size() - sign <= decimals) text.insert(sign, decimals + 1 + sign - text.size(), '0');
    return text.insert(text.size() - decimals, 1, '.');
}

std::optional<std::int64_t> Fraction::whole() const {
    if (big_ || denominator_ != 1) return std::nullopt;
    return numerator_;
}

double Fraction::approximate() const {
    if (big_) return big_->value.convert_to<double>();
    return static_cast<double>(numerator_) / static_cast<double>(denominator_);
}

}  // namespace topboard
