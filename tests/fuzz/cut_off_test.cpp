#include <algorithm>
#include <filesystem>

#include "core/text.hpp"
#include "support/build.hpp"
#include "support/files.hpp"
#include "topboard/topboard.hpp"

namespace topboard::test {
namespace {

// Every example and every sound input of the fuzzer that is a results file. Typed lists of scores
// are not among them, since nothing tells 58-80 that was cut to 58-8 from a game that ended so.
std::vector<std::string> whole_files() {
    std::vector<std::string> paths;
    for (const std::string folder : {"examples", "fuzz/inputs"}) {
        const std::string root = project_path(folder);
        for (const auto& entry : std::filesystem::recursive_directory_iterator(root)) {
            const std::string path = folder + entry.path().string().substr(root.size());
            const auto in_path = [&](const char* part) { return contains(path, part); };
            const auto others = {"/library/", "log.csv", "prizes.csv", "/request/",
                                 ".parts",    "/fault-", "-night.csv"};
            if (entry.is_regular_file() && std::none_of(others.begin(), others.end(), in_path))
                paths.push_back(path);
        }
    }
    std::sort(paths.begin(), paths.end());
    return paths;
}

// Who is where, on what score.
std::string places_in(const Answer& answer) {
    const bool swiss = answer.data()["game"].text() == "swiss";
    std::string places;
    for (const Value& row : answer.data()[swiss ? "standings" : "pairs"].items()) {
        // A bridge ranking may print either figure alone.
        const Value& score = row[swiss ? "points" : row["total"].is_null() ? "percent" : "total"];
        places +=
            row[swiss ? "number" : "id"].text() + " " + (score.is_null() ? "" : score.text()) + ",";
    }
    return places;
}

bool warns_of_a_cut(const Answer& answer) {
    const auto& notes = answer.diagnostics();
    return std::any_of(notes.begin(), notes.end(), [](const Diagnostic& note) {
        return note.code == "cut-off" && note.level == Level::Warning;
    });
}

// A game that is typed with no result is pending, so a list may rightly end with one.
bool has_pending_game(const Answer& answer) {
    const auto codes = codes_of(answer);
    return std::find(codes.begin(), codes.end(), "provisional") != codes.end();
}

// These formats only list results, and do not say how many there are. Cut between two of them, such
// a file is a sound file of a smaller event.
bool only_lists_results(const std::string& path) {
    const auto in_path = [&](const char* part) { return contains(path, part); };
    const auto lists = {"games", "league.csv", "ranking", "travellers",
                        "week-", "recap",      ".pgn",    ".pbn"};
    return !in_path(".xlsx") && std::any_of(lists.begin(), lists.end(), in_path);
}

// The places that a file gives with no error and no warning of a cut.
std::optional<std::string> confident_places(const std::string& path, const File& part,
                                            bool is_swiss) {
    try {
        // A named list spares the search for the tie-breaks of a published table.
        const Answer answer =
            is_swiss ? run(swiss::RankRequest{part, {.rules = "plain", .tiebreaks = "WIN"}})
                     : run(RankRequest{part});
        if (only_lists_results(path) && has_pending_game(answer)) return std::nullopt;
        return warns_of_a_cut(answer) ? std::nullopt : std::optional(places_in(answer));
    } catch (const Error&) {
        return std::nullopt;
    }
}

// A sanitized run is far slower, so it tries fewer of the cuts.
const std::size_t stride = is_sanitized() ? 29 : 1;

class CutOff : public testing::TestWithParam<std::string> {};

TEST_P(CutOff, NeverPassesForTheWhole) {
    const File file = project_file(GetParam());
    const std::string_view bytes = file.bytes;
    const Answer answer = run(RankRequest{file});
    ASSERT_FALSE(warns_of_a_cut(answer));
    const auto places_up_to = [&](std::size_t length) {
        return confident_places(GetParam(), {file.name, file.bytes.substr(0, length)},
                                answer.data()["game"].text() == "swiss");
    };
    const auto whole = places_up_to(bytes.size());
    // The work grows with the square of the size. Each format has a small file, cut at every byte.
    const std::size_t step = stride * (1 + bytes.size() * bytes.size() / 2'000'000);
    for (std::size_t length = bytes.size() % step; length < bytes.size(); length += step) {
        const auto places = places_up_to(length);
        if (!places || places == whole) continue;
        const std::size_t line_start = bytes.rfind('\n', length - 1) + 1;
        const std::size_t line_end = bytes.find('\n', length - 1) + 1;
        EXPECT_TRUE(only_lists_results(GetParam()) &&
                    (places == places_up_to(line_end) || places == places_up_to(line_start)))
            << "cut after " << bytes.substr(line_start, length - line_start);
    }
}

INSTANTIATE_TEST_SUITE_P(Files, CutOff, testing::ValuesIn(whole_files()));

}  // namespace
}  // namespace topboard::test
