#include <rapidcheck/gtest.h>

#include <algorithm>
#include <numeric>

#include "core/format.hpp"
#include "core/text.hpp"
#include "read/read.hpp"
#include "support/files.hpp"
#include "topboard/topboard.hpp"

namespace topboard::test {
namespace {

// Black is named first, and a result is White's first: Eero 2, Aino 1, Ilmo ½, Oona ½.
const std::vector<std::vector<std::string>> black_first{{"Round", "Black", "White", "Result"},
                                                        {"1", "Aino", "Eero", "1-0"},
                                                        {"1", "Ilmo", "Oona", "½-½"},
                                                        {"2", "Eero", "Oona", "0-1"},
                                                        {"2", "Ilmo", "Aino", "1-0"}};

std::string csv_of(const std::vector<std::vector<std::string>>& rows) {
    std::string text;
    for (const auto& row : rows) text += join(row, ",") + "\n";
    return text;
}

std::string under(const std::string& headings) {
    return headings + "\n" + csv_of({black_first.begin() + 1, black_first.end()});
}

Answer ranked(const std::string& text, const ReadingOptions& reading = {}) {
    return run(swiss::RankRequest{{"a", text}, {.tiebreaks = "WIN", .reading = reading}});
}

std::string points_in(const Answer& answer) {
    std::vector<std::string> rows;
    for (const Value& row : answer.data()["standings"].items())
        rows.push_back(say("{} {}", row["name"].text(), row["points"].text()));
    std::sort(rows.begin(), rows.end());
    return join(rows, ", ");
}

std::string roles_in(const Answer& answer) {
    std::vector<std::string> columns;
    for (const Value& column : answer.data()["reading"]["columns"].items())
        columns.push_back(say("{}:{}", column["role"].is_null() ? "-" : column["role"].text(),
                              column["origin"].text()));
    return join(columns, " ");
}

bool has_code(const Answer& answer, std::string_view code) {
    const auto codes = codes_of(answer);
    return std::find(codes.begin(), codes.end(), code) != codes.end();
}

const std::string right_points = "Aino 1, Eero 2, Ilmo 0.5, Oona 0.5";

RC_GTEST_PROP(Reading, ColumnsRenamedOrMovedGiveTheSameStandingsOrAWarning, ()) {
    const std::vector<std::vector<std::string>> spellings{
        {"Round", "Runde", "Kierros", "Xyz", ""},
        {"Black", "Black pieces", "Schwarz", "Musta", ""},
        {"White", "White pieces", "Blancs", "Valkoinen", ""},
        {"Result", "Ergebnis", "Tulos", ""}};
    std::vector<std::size_t> order(4);
    std::iota(order.begin(), order.end(), 0);
    for (int step = *rc::gen::resize(100, rc::gen::inRange(0, 24)); step > 0; --step)
        std::next_permutation(order.begin(), order.end());
    std::vector<std::vector<std::string>> rows(black_first.size());
    for (const std::size_t column : order) {
        rows[0].push_back(*rc::gen::elementOf(spellings[column]));
        for (std::size_t row = 1; row < rows.size(); ++row)
            rows[row].push_back(black_first[row][column]);
    }
    RC_LOG() << csv_of(rows);
    const Answer answer = ranked(csv_of(rows));
    RC_ASSERT(points_in(answer) == right_points || has_code(answer, "sides-guessed"));
}

TEST(Reading, TheUserOverrulesAGuess) {
    const std::string finnish = under("Kierros,Musta,Valkoinen,Tulos");
    EXPECT_EQ(roles_in(ranked(finnish)),
              "round:heading white:content black:content result:content");
    EXPECT_TRUE(has_code(ranked(finnish), "sides-guessed"));
    for (const char* columns : {"round,black,white,result", ",Black", "Runde, , white"}) {
        const Answer told = ranked(finnish, {.columns = columns});
        EXPECT_EQ(points_in(told), right_points) << columns;
        EXPECT_FALSE(has_code(told, "sides-guessed"));
    }
    EXPECT_EQ(roles_in(ranked(finnish, {.columns = "-,black,white"})),
              "-:user black:user white:user result:content");
}

TEST(Reading, AColumnThatIsNotReadIsNamed) {
    const std::string text = "Round,White,Black,Result,Mood\n1,Ada,Ben,1-0,calm\n";
    const Diagnostic warning = ranked(text).diagnostics().at(0);
    EXPECT_EQ(warning.code, "column-not-read");
    EXPECT_THAT(warning.arguments.at(0), testing::HasSubstr("Mood"));
    EXPECT_FALSE(has_code(ranked(text, {.columns = ",,,,-"}), "column-not-read"));
}

TEST(Reading, AWrongChoiceIsRefusedByItsField) {
    const auto field_of = [](const ReadingOptions& reading) {
        return fault_of([&] { ranked(csv_of(black_first), reading); }).place.field;
    };
    EXPECT_EQ(field_of({.table = 2}), "table");
    EXPECT_EQ(field_of({.columns = "round,whte"}), "columns");
    EXPECT_EQ(field_of({.columns = "round,white,white,result"}), "columns");
    EXPECT_EQ(field_of({.columns = "round,white,black,-"}), "columns");
    EXPECT_EQ(field_of({.columns = "round,white,black,result,date"}), "columns");
    EXPECT_EQ(field_of({.schema = "list"}), "schema");
    EXPECT_EQ(field_of({.totals = "both"}), "totals");
    EXPECT_EQ(field_of({.repair = {"all"}}), "repair");
}

TEST(Reading, ATableThatNothingFitsIsShownForMapping) {
    const File file{
        "a",
        "<table><tr><td>Tuote<td>Hinta<tr><td>Kahvi<td>2</table>"
        "<table><tr><td>Voittaja<td>Häviäjä<tr><td>Aino<td>Eero<tr><td>Aino<td>Oona</table>"};
    const Answer shown = run(ReadRequest{file});
    EXPECT_TRUE(shown.data()["game"].is_null());
    EXPECT_EQ(shown.data()["fault"]["code"].text(), "table-not-understood");
    EXPECT_EQ(shown.data()["reading"]["tables"].items().size(), 2U);
    EXPECT_EQ(points_in(ranked(file.bytes, {.table = 2, .columns = "winner,loser"})),
              "Aino 2, Eero 0, Oona 0");
}

TEST(Reading, ANamedGameGivesTheReadingItsWords) {
    const File list{"a", "Round,Player 1,Player 2,Result\n1,Ada,Ben,2-1\n1,Cy,Dee,0-2\n"};
    const auto label_of_white = [&](const std::string& rules) {
        const Answer shown = run(ReadRequest{.file = list, .rules = rules});
        EXPECT_EQ(has_code(shown, "game-not-named"), rules.empty());
        for (const Value& schema : shown.data()["schemas"].items())
            for (const Value& role : schema["roles"].items())
                if (role["name"].text() == "white-points") return role["label"].text();
        return std::string();
    };
    EXPECT_EQ(label_of_white(""), "Player 1's result");
    EXPECT_EQ(label_of_white("magic"), "Player 1's result");
    EXPECT_EQ(label_of_white("othello"), "White's result");
}

TEST(Reading, AListThatIsPassedOverIsNamed) {
    const std::string text = csv_of(black_first) + "Juniors\nWhite,Result,Black\nAino,1-0,Hal\n";
    EXPECT_EQ(points_in(ranked(text)), right_points);
    EXPECT_TRUE(has_code(ranked(text), "table-not-read"));
    EXPECT_EQ(points_in(ranked(text, {.table = 2})), "Aino 1, Hal 0");
}

TEST(Reading, ARepairIsASwitch) {
    const std::string text =
        "Round,White,Black,Result\n1,Ada,Ben,1-0\n1,Cy,Dee,1-0\n1,Eve,Finn,½-½\n2,Ada,Cy,0-1\n3,Cy,"
        "Ada,1-0\n";
    const Answer usual = ranked(text);
    EXPECT_EQ(usual.data()["reading"]["repairs"][0]["name"].text(), "play-off");
    EXPECT_THAT(points_in(usual), testing::HasSubstr("Cy 1,"));
    EXPECT_THAT(points_in(ranked(text, {.no_repair = {"play-off"}})), testing::HasSubstr("Cy 3,"));
    const auto& notes = usual.diagnostics();
    const auto offer = std::find_if(notes.begin(), notes.end(), [](const Diagnostic& note) {
        return note.code == "play-off-found";
    });
    ASSERT_NE(offer, notes.end());
    EXPECT_EQ(offer->setting.value, "3,1");
}

}  // namespace
}  // namespace topboard::test
