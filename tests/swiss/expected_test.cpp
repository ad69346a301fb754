// Every cell of the reference tables, which FIDE's exercises and checker stand behind.
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "support/files.hpp"
#include "topboard/swiss.hpp"

namespace topboard::swiss {
namespace {

using ExpectedRow = std::map<std::string, std::string>;

// Players are known by their numbers, and teams by their names.
std::string key_of(const ExpectedRow& row) {
    return row.at(row.contains("team") ? "team" : "number");
}

std::map<std::string, Value> ranked_rows(const File& file, const ExpectedRow& first,
                                         const std::string& list) {
    Options options{.rules = first.at("rules"), .tiebreaks = list};
    // A grid does not give the order of its rounds.
    if (first.contains("round") && !contains(file.name, "grid"))
        options.round = parse_integer(first.at("round"));
    const Answer answer = run(RankRequest{file, options});
    std::map<std::string, Value> rows;
    for (const Value& row : answer.data()["standings"].items())
        rows[row[first.contains("team") ? "name" : "number"].text()] = row;
    return rows;
}

void expect_rows(const File& file, const std::vector<ExpectedRow>& rows) {
    constexpr std::string_view rank_by = "rank by ";
    const std::string& rules = rows.front().at("rules");
    std::vector<std::string> codes, rankings;
    for (const auto& [heading, cell] : rows.front())
        if (!is_any_of(heading, {"rules", "round", "number", "team", "PTS"}))
            (heading.starts_with(rank_by) ? rankings : codes).push_back(heading);

    const auto ranked = ranked_rows(file, rows.front(), join(codes, ","));
    ASSERT_EQ(ranked.size(), rows.size());
    for (const ExpectedRow& row : rows) {
        const Value& own = ranked.at(key_of(row));
        EXPECT_EQ(own["points"].text(), row.at(row.contains("team") ? "MPTS" : "PTS"));
        for (std::size_t i = 0; i < codes.size(); ++i) {
            const std::string& expected = row.at(codes[i]);
            if (expected.empty() && !rules.starts_with("fide")) continue;
            const Value& value = own["values"][i];
            EXPECT_EQ(value.is_null() ? "" : value.text(), expected)
                << rules << " " << codes[i] << " of " << key_of(row);
        }
    }
    for (const std::string& ranking : rankings) {
        const auto places = ranked_rows(file, rows.front(), ranking.substr(rank_by.size()));
        for (const ExpectedRow& row : rows) {
            if (row.at(ranking).empty()) continue;
            EXPECT_EQ(places.at(key_of(row))["rank"].text(), row.at(ranking))
                << rules << " " << ranking << " of " << key_of(row);
        }
    }
}

class Expected : public testing::TestWithParam<const char*> {};

TEST_P(Expected, EveryCellMatches) {
    SKIP_WITHOUT_SHARED();
    const std::string name = GetParam();
    std::map<std::string, std::vector<ExpectedRow>> tables;
    const std::string stem = name.substr(0, name.find('.'));
    for (const ExpectedRow& row : test::expected_rows("swiss/expected/" + stem + ".csv"))
        tables[row.at("rules") + (row.contains("round") ? row.at("round") : "")].push_back(row);
    ASSERT_FALSE(tables.empty());
    for (const auto& [key, rows] : tables)
        expect_rows(test::shared_file("swiss/data/" + name), rows);
}

INSTANTIATE_TEST_SUITE_P(Shared, Expected,
                         testing::Values("exercises-swiss.trf", "exercises-round-robin.trf",
                                         "gros-2010-live.trf", "karl-mala-2005.trf",
                                         "lichess-a.trf", "made-3-1-0.trf",
                                         "made-double-round-robin.trf", "made-unplayed.trf",
                                         "teams-exercises.trf", "teams-trf26.trf",
                                         "teams-crete-2024.trf", "teams-olympiad-2022.pgn",
                                         "teams-olympiad-2018.csv", "teams-anzac-2026.csv",
                                         "teams-eschlkam-2025.txt", "teams-schools-grid.txt"));

}  // namespace
}  // namespace topboard::swiss
