#include "core/names.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "core/text.hpp"

namespace topboard {
namespace {

using testing::ElementsAre;

TEST(Names, IgnoreCaseAccentsAndWordOrder) {
    const std::vector<std::string> names{"Müller, Zoë", "Eve", "Steven Łukasz", "Eve Arden"};
    EXPECT_THAT(find_names(names, "zoe MULLER"), ElementsAre(0));
    EXPECT_THAT(find_names(names, "luk"), ElementsAre(2));
    EXPECT_THAT(find_names(names, "eve"), ElementsAre(1));
    EXPECT_THAT(find_names(names, "ev"), ElementsAre(1, 2, 3));
    EXPECT_THAT(find_names(names, "nobody"), ElementsAre());
}

TEST(Names, SuggestOnlyWhatIsClose) {
    EXPECT_EQ(nearest({"plain", "awarded"}, "palin"), 0U);
    EXPECT_EQ(nearest({"plain", "awarded"}, "sonneborn"), std::nullopt);
}

TEST(Text, NothingPrintableSteersATerminal) {
    EXPECT_EQ(printable("a\x1b[31m\xff\tb\xc2\x9b"), "a\uFFFD[31m\uFFFD b\uFFFD");
}

}  // namespace
}  // namespace topboard
