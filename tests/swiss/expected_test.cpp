// Every cell of the reference tables, which FIDE's exercises and checker stand behind.
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "support/files.hpp"
#include "topboard/swiss.hpp"

namespace topboard::swiss {
namespace {

using ExpectedRow = std::map<std::string, std::string>;

std::map<std::string, Value> ranked_by_number(const File& file, const std::string& rules,
                                              const std::string& list) {
    const Answer answer = run(RankRequest{file, {.rules = rules, .tiebreaks = list}});
    std::map<std::string, Value> rows;
    for (const Value& row : answer.data()["standings"].items()) rows[row["number"].text()] = row;
    return rows;
}

void expect_rows(const File& file, const std::string& rules, const std::vector<ExpectedRow>& rows) {
    constexpr std::string_view rank_by = "rank by ";
    std::vector<std::string> codes, rankings;
    for (const auto& [heading, cell] : rows.front())
        if (heading != "rules" && heading != "number" && heading != "PTS")
            (heading.starts_with(rank_by) ? rankings : codes).push_back(heading);

    const auto ranked = ranked_by_number(file, rules, join(codes, ","));
    ASSERT_EQ(ranked.size(), rows.size());
    for (const ExpectedRow& row : rows) {
        const Value& own = ranked.at(row.at("number"));
        EXPECT_EQ(own["points"].text(), row.at("PTS"));
        for (std::size_t i = 0; i < codes.size(); ++i) {
            const std::string& expected = row.at(codes[i]);
            if (expected.empty() && !rules.starts_with("fide")) continue;
            const Value& value = own["values"][i];
            EXPECT_EQ(value.is_null() ? "" : value.text(), expected)
                << rules << " " << codes[i] << " of no. " << row.at("number");
        }
    }
    for (const std::string& ranking : rankings) {
        const auto places = ranked_by_number(file, rules, ranking.substr(rank_by.size()));
        for (const ExpectedRow& row : rows) {
            if (row.at(ranking).empty()) continue;
            EXPECT_EQ(places.at(row.at("number"))["rank"].text(), row.at(ranking))
                << rules << " " << ranking << " of no. " << row.at("number");
        }
    }
}

class Expected : public testing::TestWithParam<const char*> {};

TEST_P(Expected, EveryCellMatches) {
    SKIP_WITHOUT_SHARED();
    const std::string name = GetParam();
    std::map<std::string, std::vector<ExpectedRow>> by_rules;
    for (const ExpectedRow& row : test::expected_rows("swiss/expected/" + name + ".csv"))
        by_rules[row.at("rules")].push_back(row);
    ASSERT_FALSE(by_rules.empty());
    for (const auto& [rules, rows] : by_rules)
        expect_rows(test::shared_file("swiss/data/" + name + ".trf"), rules, rows);
}

INSTANTIATE_TEST_SUITE_P(Shared, Expected,
                         testing::Values("exercises-swiss", "exercises-round-robin",
                                         "gros-2010-live", "karl-mala-2005", "lichess-a",
                                         "made-3-1-0", "made-double-round-robin", "made-unplayed"));

}  // namespace
}  // namespace topboard::swiss
