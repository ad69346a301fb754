#include "core/numbers.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "core/date.hpp"

namespace topboard {
namespace {

TEST(Numbers, ReadAsPeopleTypeThem) {
    for (const char* text : {"3.5", "3,5", "3½", "3 ½", "3 1/2", "+3.50", " 3.5 "})
        EXPECT_EQ(parse_number(text), Fraction(7, 2)) << text;
    EXPECT_EQ(parse_number("−½"), Fraction(-1, 2));
    EXPECT_EQ(parse_number(".25"), Fraction(1, 4));
}

TEST(Numbers, RefuseWhatIsAmbiguousOrHuge) {
    for (const char* text : {"", "-", "31/2", "1.2.3", "1e5", "3x", "1234567890123"})
        EXPECT_EQ(parse_number(text), std::nullopt) << text;
    EXPECT_EQ(parse_integer("4000000000"), std::nullopt);
}

TEST(Numbers, RoundOnceWithHalvesAwayFromZero) {
    EXPECT_EQ(Fraction(50125, 1000).fixed(2), "50.13");
    EXPECT_EQ(Fraction(-50125, 1000).fixed(2), "-50.13");
    EXPECT_EQ(Fraction(-1, 1000).fixed(2), "0.00");
    EXPECT_EQ(decimal(Fraction(2, 3)), "0.666667");
    EXPECT_EQ(with_halves(Fraction(27, 2)), "13½");
    EXPECT_EQ(with_halves(Fraction(101, 4)), "25.25");
    EXPECT_EQ(places_to_tell_apart(Fraction(52002, 1000), Fraction(52001, 1000), 2), 3);
}

TEST(Numbers, Ordinals) {
    EXPECT_EQ(ordinal(1) + ordinal(12) + ordinal(22) + ordinal(113), "1st12th22nd113th");
}

RC_GTEST_PROP(Fraction, NeverOverflows, (std::int64_t a, std::int64_t b, std::int64_t c)) {
    RC_PRE(b != 0 && c != 0);
    const Fraction x(a, b), y(b, c);
    RC_ASSERT((x + y - y == x));
    RC_ASSERT((x * y / y == x));
    RC_ASSERT((x + y > x) == (y > 0));
}

TEST(Fraction, KeepsItsOrderBeyondTheRangeOfADouble) {
    Fraction tiny = 1;
    for (int i = 0; i < 400; ++i) tiny = tiny / 1'000'003;
    EXPECT_LT(Fraction(1, 3), Fraction(1, 3) + tiny);
    EXPECT_GT(tiny * 2, tiny);
    EXPECT_EQ(Fraction(1, 3) + tiny - tiny, Fraction(1, 3));
    EXPECT_EQ((Fraction(1, 200) - tiny).fixed(2), "0.00");
    EXPECT_EQ((Fraction(1, 200) + tiny).fixed(2), "0.01");
}

RC_GTEST_PROP(Fraction, ASumIsInLowestTerms,
              (std::int16_t whole, std::int16_t part, std::uint8_t of)) {
    const Fraction some(part, of + 1);
    RC_ASSERT((some + (whole - some)).whole() == std::optional<std::int64_t>(whole));
}

TEST(Dates, ReadInTheFormsThatFilesUse) {
    for (const char* text :
         {"2020/05/29", "29. 05. 2020", "29/05/2020", "May 29, 2020", "29-May-20"})
        EXPECT_EQ(iso(parse_date(text).value().day_first), "2020-05-29") << text;
    EXPECT_TRUE(parse_date("01/02/2024").value().ambiguous());
    EXPECT_FALSE(parse_date("????.??.??"));
}

}  // namespace
}  // namespace topboard
