#include <algorithm>

#include "core/numbers.hpp"
#include "sessions.hpp"

namespace topboard::test {
namespace {

bridge::Session real_session(const std::string& name) {
    return read::read_sessions(shared_file("bridge/data/" + name)).front();
}

TEST(RealFiles, HaveThePairsAndFiguresThatTheyPublish) {
    SKIP_WITHOUT_SHARED();
    std::map<std::string, bridge::Session> sessions;
    std::map<std::string, std::size_t> rows;
    for (auto row : expected_rows("bridge/expected.csv")) {
        const std::string& file = row["file"];
        SCOPED_TRACE(file + " " + row["pair"]);
        if (rows[file]++ == 0) sessions[file] = real_session(file);
        const auto& pairs = sessions[file].pairs;
        const auto pair = std::find_if(pairs.begin(), pairs.end(), [&](const bridge::Pair& own) {
            return file.starts_with("acbl")
                       ? say("{}{}", own.number, to_text(*own.direction)) == row["pair"].substr(1)
                       : own.id == row["pair"];
        });
        ASSERT_NE(pair, pairs.end());
        const auto value = [](const std::optional<bridge::Printed>& printed) {
            return printed ? decimal(printed->value) : "";
        };
        EXPECT_EQ(value(pair->published.percent), row["published_percent"]);
        EXPECT_EQ(value(pair->published.total), row["published_total"]);
        if (!row["published_place"].empty()) {
            EXPECT_EQ(pair->published.place, parse_integer(row["published_place"]));
        }
        EXPECT_GE(pair->names.size(), 2U);
    }
    EXPECT_EQ(sessions.size(), 15U);
    for (const auto& [file, session] : sessions) {
        SCOPED_TRACE(file);
        const bool two_winners =
            file.ends_with("json") ||
            file.starts_with("cs-") != (file == "cs-howell.xml" || file == "cs-crossimp.xml");
        EXPECT_EQ(session.pairs.size(), rows[file]);
        EXPECT_EQ(session.winners, two_winners ? 2 : 1);
        EXPECT_EQ(session.scale, file.ends_with("json") ? bridge::Scale::One : bridge::Scale::Two);
        EXPECT_EQ(session.form, contains(file, "butler")     ? bridge::Form::Butler
                                : contains(file, "crossimp") ? bridge::Form::CrossImps
                                                             : bridge::Form::Matchpoints);
        EXPECT_TRUE(session.date);
        EXPECT_THAT(notes_in(session), testing::Not(testing::HasSubstr("cut off")));
    }
}

}  // namespace
}  // namespace topboard::test
