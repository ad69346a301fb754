#include "support/files.hpp"
#include "topboard/topboard.hpp"

namespace topboard::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

std::string reply_for(const std::string& command, const std::string& fields, const File& file) {
    return run_json(R"({"command": ")" + command + "\", " + fields + "}", {file});
}

TEST(EitherGame, RanksAsTheGamesOwnCommandDoes) {
    const File event = project_file("examples/last-round.trf");
    const File session = project_file("examples/travellers.csv");
    EXPECT_EQ(run(RankRequest{event}).data()["game"].text(), "swiss");
    EXPECT_EQ(run(RankRequest{session}).data()["game"].text(), "bridge");

    const std::string for_swiss = R"("tiebreaks": "SB", "assume": ["3-1=1-0"])";
    EXPECT_THAT(reply_for("", for_swiss, event), StartsWith("{\"answer\""));
    EXPECT_EQ(reply_for("", for_swiss, event), reply_for("swiss rank", for_swiss, event));
    const std::string for_bridge = R"("scale": 1, "assume": ["1:6=-50"])";
    EXPECT_THAT(reply_for("", for_bridge, session), StartsWith("{\"answer\""));
    EXPECT_EQ(reply_for("", for_bridge, session), reply_for("bridge rank", for_bridge, session));
}

TEST(EitherGame, RefusesAnOptionOfTheOtherGame) {
    EXPECT_THAT(reply_for("", R"("winners": 2)", project_file("examples/club-swiss.trf")),
                HasSubstr("holds a Swiss event, and this option is for the other game"));
    EXPECT_THAT(reply_for("", R"("crosstable": true)", project_file("examples/travellers.csv")),
                HasSubstr("\"crosstable\""));
}

TEST(EitherGame, TakesAnEncoding) {
    const File file{"a", "Round,White,Black,Result\n1,\xC0\xED\xED\xE0,Ben,1-0\n"};
    EXPECT_EQ(run(RankRequest{file, "windows-1251"}).data()["standings"][0]["name"].text(), "Анна");
}

}  // namespace
}  // namespace topboard::test
