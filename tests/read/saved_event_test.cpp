#include <rapidcheck/gtest.h>

#include "core/format.hpp"
#include "read/json.hpp"
#include "report/write/writers.hpp"
#include "support/files.hpp"
#include "support/workbook.hpp"
#include "topboard/topboard.hpp"

namespace topboard::test {
namespace {

Value reply_to(const std::string& command, const std::string& fields, std::vector<File> files) {
    return read::parse_json(
        run_json(say(R"({{"command": "{}"{}{}}})", command, fields.empty() ? "" : ", ", fields),
                 std::move(files)));
}

std::string answer_to(const std::string& command, const std::string& fields, const File& file) {
    const Value reply = reply_to(command, fields, {file});
    EXPECT_TRUE(reply.contains("answer")) << report::write_json(reply, false);
    return report::write_json(reply, false);
}

File saved_with(const std::string& fields, std::vector<File> files) {
    const std::string with_format = fields + (fields.empty() ? "" : ", ") + R"("format": "text")";
    return {"event.json", reply_to("save", with_format, std::move(files))["output"].text()};
}

std::string code_of_refusal(const std::string& command, const std::string& document) {
    return reply_to(command, "", {{"event.json", document}})["error"]["code"].text();
}

RC_GTEST_PROP(SavedEvent, SavingAndOpeningChangesNoAnswer, ()) {
    const std::string name =
        *rc::gen::element<std::string>("club-swiss.trf", "games.csv", "last-round.trf");
    const File file = project_file("examples/" + name);
    const std::string fields =
        say(R"("tiebreaks": "{}", "rules": "{}", "round": {})",
            *rc::gen::element<std::string>("BH", "SB,DE", "BH/M1,WIN"),
            *rc::gen::element<std::string>("plain", "fide-2024"), *rc::gen::inRange(2, 4));
    const File saved = saved_with(fields, {file});
    RC_ASSERT(answer_to("swiss rank", "", saved) == answer_to("swiss rank", fields, file));
    RC_ASSERT(answer_to("swiss explain", R"("who": 1)", saved) ==
              answer_to("swiss explain", R"("who": 1, )" + fields, file));
    RC_ASSERT(saved_with("", {saved}).bytes == saved.bytes);
}

TEST(SavedEvent, KeepsABridgeSessionAndAnyBytes) {
    const File session = project_file("examples/travellers.csv");
    const std::string fields = R"("scale": "1", "name": "Tuesday")";
    EXPECT_EQ(answer_to("bridge rank", "", saved_with(fields, {session})),
              answer_to("bridge rank", fields, session));
    const File sheet{"a.xlsx",
                     Workbook{{sheet_of("Round,White,Black,Result\n1,Ada,Ben,1-0")}}.bytes()};
    EXPECT_EQ(answer_to("", "", saved_with("", {sheet})), answer_to("", "", sheet));
}

TEST(SavedEvent, ARequestOverrulesItsSettings) {
    const File file = project_file("examples/games.csv");
    const File saved = saved_with(R"("tiebreaks": "SB", "rules": "plain")", {file});
    EXPECT_EQ(answer_to("swiss rank", R"("tiebreaks": "BH")", saved),
              answer_to("swiss rank", R"("tiebreaks": "BH", "rules": "plain")", file));
    EXPECT_EQ(run(swiss::RankRequest{saved}).data()["tiebreaks"][0].text(), "SB");
}

TEST(SavedEvent, KeepsItsPrizesWhenItIsSavedAgain) {
    const File file = project_file("examples/games.csv");
    const std::string prizes = R"("prize_list": "Prize,Amount\n1st,90\n2nd,30", "share": "hort")";
    const File saved = saved_with(R"("rules": "plain")", {saved_with(prizes, {file})});
    EXPECT_EQ(answer_to("swiss prizes", "", saved),
              answer_to("swiss prizes", prizes + R"(, "rules": "plain")", file));
}

const std::string entered_games =
    R"({"topboard": 1, "game": "swiss", "settings": {"tiebreaks": "BH"},
  "players": [{"id": "a", "name": "Sam"}, {"id": "b", "name": "Sam"}, {"id": 7, "name": "Bye"}, {"id": "d", "name": "Dee"}],
  "games": [{"round": 1, "white": "a", "black": "b", "result": "0-1"}, {"round": 1, "white": 7, "result": "half-bye"},
            {"round": 2, "white": "b", "black": 7, "result": "1-0"}, {"round": 2, "white": "a", "result": "bye"}]})";

TEST(SavedEvent, AProgramGivesPlayersByItsOwnIds) {
    const Answer answer = run(RankRequest{{"event.json", entered_games}});
    std::vector<std::string> rows;
    for (const Value& row : answer.data()["standings"].items())
        rows.push_back(
            say("{} {} {}", row["number"].text(), row["name"].text(), row["points"].text()));
    EXPECT_THAT(rows, testing::ElementsAre("2 Sam 2", "1 Sam 1", "3 Bye 0.5", "4 Dee 0"));
    const File file{"event.json", entered_games};
    EXPECT_EQ(answer_to("", "", saved_with("", {file})), answer_to("", "", file));
}

TEST(SavedEvent, AProgramGivesPairsAndTheirResults) {
    const Answer answer = run(RankRequest{{"event.json", R"({"topboard": 1, "game": "bridge",
      "pairs": [{"id": "1", "names": ["Ann Ash", "Bob Bay"]}],
      "results": [{"board": 1, "ns": "1", "ew": "2", "contract": "4S", "by": "N", "tricks": 10},
                  {"board": 1, "ns": "3", "ew": "4", "score": -50}]})"}});
    const Value& first = answer.data()["pairs"][0];
    EXPECT_EQ(first["names"][1].text(), "Bob Bay");
    EXPECT_EQ(first["percent"].text(), "100");
}

TEST(SavedEvent, ADamagedOneIsRefused) {
    const auto with = [](const std::string& from, const std::string& to) {
        return std::string(entered_games).replace(entered_games.find(from), from.size(), to);
    };
    EXPECT_EQ(code_of_refusal("", with(R"("topboard": 1)", R"("topboard": 2)")),
              "saved-event-version");
    EXPECT_EQ(code_of_refusal("", with("tiebreaks", "tiebrakes")), "unknown-key");
    EXPECT_EQ(code_of_refusal("", with(R"("id": "b")", R"("id": "a")")), "player-id-repeated");
    EXPECT_EQ(code_of_refusal("", with(R"("black": "b")", R"("black": "x")")), "unknown-opponent");
    EXPECT_EQ(code_of_refusal("", with("0-1", "0-l")), "not-a-result");
    EXPECT_EQ(code_of_refusal("", with(R"("games": [)", R"("games": [3, )")),
              "saved-event-damaged");
    EXPECT_EQ(code_of_refusal("bridge rank", entered_games), "other-game");
    EXPECT_EQ(code_of_refusal("", with(R"("games": [)", R"("rules": "magic", "games": [)")),
              "saved-event-damaged");
}

}  // namespace
}  // namespace topboard::test
