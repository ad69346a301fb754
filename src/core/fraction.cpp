#include "core/fraction.hpp"

#include <algorithm>
#include <boost/multiprecision/cpp_int.hpp>
#include <cmath>
#include <stdexcept>
#include <utility>

namespace topboard {
namespace {

using boost::multiprecision::cpp_int;
using boost::multiprecision::cpp_rational;

// Magnitudes stay below this, so that a sum of two, or a negation, cannot overflow.
constexpr std::int64_t small_limit = std::int64_t{1} << 62;
constexpr unsigned bits_of_a_double = 1000;

bool is_small(std::int64_t value) { return value > -small_limit && value < small_limit; }

bool multiply(std::int64_t a, std::int64_t b, std::int64_t& product) {
    return !__builtin_mul_overflow(a, b, &product) && is_small(product);
}

// Euclid's, which is much quicker than std::gcd when one number is small, as one usually is here.
std::int64_t common_divisor(std::int64_t a, std::int64_t positive) {
    std::int64_t b = positive;
    for (a = std::abs(a); a != 0 && b != 1;) b = std::exchange(a, b % a);
    return b;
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
    double estimate = 0;  // Right to a few units in its last place; 0 when out of range.

    // Applies `operation` to both values as Boost's rationals, without copying one that is big.
    template <typename Operation>
    static auto apply(const Fraction& a, const Fraction& b, Operation operation) {
        const auto widen = [](const Fraction& f) {
            return f.big_ ? cpp_rational() : cpp_rational(f.numerator_, f.denominator_);
        };
        const cpp_rational first = widen(a), second = widen(b);
        return operation(a.big_ ? a.big_->value : first, b.big_ ? b.big_->value : second);
    }
};

Fraction::Fraction(std::int64_t numerator, std::int64_t denominator) {
    if (denominator == 0) throw std::domain_error("a fraction was divided by zero");
    if (!is_small(numerator) || !is_small(denominator)) {
        *this = Fraction(Big{cpp_rational(numerator) / denominator});
        return;
    }
    const std::int64_t common =
        common_divisor(numerator, std::abs(denominator)) * (denominator < 0 ? -1 : 1);
    numerator_ = numerator / common;
    denominator_ = denominator / common;
}

Fraction::Fraction(Big value) {
    const cpp_int top = numerator(value.value);
    const cpp_int bottom = denominator(value.value);
    if (abs(top) < small_limit && bottom < small_limit) {
        numerator_ = top.convert_to<std::int64_t>();
        denominator_ = bottom.convert_to<std::int64_t>();
    } else {
        // Boost throws on an integer that no double can hold.
        if (std::max(msb(cpp_int(abs(top))), msb(bottom)) < bits_of_a_double)
            value.estimate = top.convert_to<double>() / bottom.convert_to<double>();
        big_ = std::make_shared<const Big>(std::move(value));
    }
}

// Knuth, The Art of Computer Programming, 4.5.1: only a factor of `common` can cancel.
Fraction operator+(const Fraction& a, const Fraction& b) {
    if (a.is_zero() || b.is_zero()) return a.is_zero() ? b : a;
    if (!a.big_ && !b.big_) {
        // Most sums of scores have a whole number in them, and then nothing can cancel.
        const auto [whole, other] = a.denominator_ == 1 ? std::pair(&a, &b) : std::pair(&b, &a);
        std::int64_t top = 0;
        if (whole->denominator_ == 1 && multiply(whole->numerator_, other->denominator_, top) &&
            is_small(top + other->numerator_)) {
            Fraction sum(top + other->numerator_);
            sum.denominator_ = other->denominator_;
            return sum;
        }
        const std::int64_t common = common_divisor(a.denominator_, b.denominator_);
        const std::int64_t rest = b.denominator_ / common;
        std::int64_t left = 0, right = 0, bottom = 0;
        if (multiply(a.numerator_, rest, left) &&
            multiply(b.numerator_, a.denominator_ / common, right) &&
            multiply(a.denominator_, rest, bottom) && is_small(left + right)) {
            const std::int64_t cancelled = common_divisor(left + right, common);
            Fraction sum((left + right) / cancelled);
            if (sum.numerator_ != 0) sum.denominator_ = bottom / cancelled;
            return sum;
        }
    }
    return Fraction::Big::apply(
        a, b, [](const auto& x, const auto& y) { return Fraction(Fraction::Big{x + y}); });
}

Fraction operator*(const Fraction& a, const Fraction& b) {
    if (a.whole() == 1 || b.whole() == 1) return a.whole() == 1 ? b : a;
    std::int64_t top = 0, bottom = 0;
    if (!a.big_ && !b.big_ && multiply(a.numerator_, b.numerator_, top) &&
        multiply(a.denominator_, b.denominator_, bottom))
        return {top, bottom};
    return Fraction::Big::apply(
        a, b, [](const auto& x, const auto& y) { return Fraction(Fraction::Big{x * y}); });
}

Fraction operator/(const Fraction& a, const Fraction& b) {
    if (!b.big_) return a * Fraction(b.denominator_, b.numerator_);
    return Fraction::Big::apply(
        a, b, [](const auto& x, const auto& y) { return Fraction(Fraction::Big{x / y}); });
}

std::strong_ordering operator<=>(const Fraction& a, const Fraction& b) {
    std::int64_t left = 0, right = 0;
    if (!a.big_ && !b.big_ && multiply(a.numerator_, b.denominator_, left) &&
        multiply(b.numerator_, a.denominator_, right))
        return left <=> right;
    // Values that differ by a million times what rounding can hide need no long multiplication.
    const double x = a.big_ ? a.big_->estimate : a.approximate(),
                 y = b.big_ ? b.big_->estimate : b.approximate();
    if (std::isnormal(x) && std::isnormal(y) && std::abs(x - y) > 1e-9 * std::abs(x))
        return x < y ? std::strong_ordering::less : std::strong_ordering::greater;
    return Fraction::Big::apply(a, b, [](const auto& p, const auto& q) { return p.compare(q); }) <=>
           0;
}

Fraction Fraction::rounded(int places) const {
    const std::int64_t scale = power_of_ten(places);
    std::int64_t scaled = 0;
    if (!big_ && multiply(numerator_, scale, scaled)) return {nearest(scaled, denominator_), scale};
    const cpp_int units =
        big_ ? nearest<cpp_int>(numerator(big_->value) * scale, denominator(big_->value))
             : nearest<cpp_int>(cpp_int(numerator_) * scale, denominator_);
    if (abs(units) < small_limit) return {units.convert_to<std::int64_t>(), scale};
    return Fraction(Big{cpp_rational(units, scale)});
}

std::string Fraction::fixed(int places) const {
    const Fraction units = rounded(places) * power_of_ten(places);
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
