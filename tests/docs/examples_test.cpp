#include <gmock/gmock.h>

#include <algorithm>
#include <cctype>
#include <cstdlib>
#include <fstream>

#include "core/text.hpp"
#include "support/files.hpp"
#include "support/shell.hpp"

// Runs every "$ command" in the manual's console blocks and compares what it prints with the lines
// below it, where "..." stands for any lines. With TOPBOARD_REWRITE_DOCS=1 it rewrites those lines.
namespace topboard::test {
namespace {

using Lines = std::vector<std::string>;

Lines lines_of(std::string_view text) {
    Lines lines;
    for (const std::string_view line : split(text, '\n'))
        lines.emplace_back(line.substr(0, line.find_last_not_of(' ') + 1));
    while (!lines.empty() && lines.back().empty()) lines.pop_back();
    return lines;
}

// What the page should show of `printed`: for each stretch between its "..." lines, as many real
// lines, from where they agree best.
Lines excerpt(const Lines& shown, const Lines& printed) {
    const auto is_gap = [](const std::string& line) { return trim(line) == "..."; };
    if (std::none_of(shown.begin(), shown.end(), is_gap)) return printed;
    Lines lines;
    auto rest = printed.begin();
    for (auto from = shown.begin();;) {
        const auto to = std::find_if(from, shown.end(), is_gap);
        const auto length = std::min(to - from, printed.end() - rest);
        const auto agreement = [&](auto at) {
            int same = 0;
            for (int i = 0; i < length; ++i) same += from[i] == at[i] ? 1 : 0;
            return same;
        };
        auto best = to == shown.end() ? printed.end() - length : rest;
        if (from != shown.begin() && to != shown.end())
            for (auto at = rest; printed.end() - at > length;)
                if (agreement(++at) > agreement(best)) best = at;
        rest = best + length;
        lines.insert(lines.end(), best, rest);
        if (to == shown.end()) return lines;
        lines.push_back(*to);
        from = to + 1;
    }
}

// The page with every example's output as it really is.
Lines with_real_output(const Lines& page) {
    const Shell shell;
    Lines real;
    bool in_console = false;
    for (auto line = page.begin(); line != page.end();) {
        real.push_back(*line++);
        if (real.back().starts_with("```")) in_console = real.back() == "```console";
        if (!in_console || !real.back().starts_with("$ ")) continue;
        std::string command = real.back().substr(2);
        for (; command.ends_with('\\') && line != page.end(); ++line) {
            real.push_back(*line);
            command += "\n" + *line;
        }
        auto end = std::find_if(line, page.end(), [](const std::string& next) {
            return next.starts_with("$ ") || next.starts_with("```");
        });
        while (end != line && end[-1].empty()) --end;
        const Lines output = excerpt({line, end}, lines_of(shell.run("exec 2>&1\n" + command).out));
        real.insert(real.end(), output.begin(), output.end());
        line = end;
    }
    return real;
}

Lines manual_pages() {
    Lines pages{"README.md"};
    for (const auto& entry : std::filesystem::directory_iterator(project_path("docs")))
        if (entry.path().extension() == ".md")
            pages.push_back("docs/" + entry.path().filename().string());
    std::sort(pages.begin(), pages.end());
    return pages;
}

// Each stretch of the page from after `start` up to the next `end`.
Lines between(std::string_view page, std::string_view start, char end) {
    Lines found;
    for (std::size_t at = 0; (at = page.find(start, at)) != std::string_view::npos;) {
        at += start.size();
        found.emplace_back(page.substr(at, page.find(end, at) - at));
    }
    return found;
}

Lines links_in(std::string_view page) {
    Lines links = between(page, "](", ')');
    const Lines pictures = between(page, "<img src=\"", '"');
    links.insert(links.end(), pictures.begin(), pictures.end());
    return links;
}

// A link names a heading in small letters, with hyphens for spaces and no other punctuation.
Lines anchors_in(std::string_view page) {
    Lines anchors = between(page, "## ", '\n');
    for (std::string& anchor : anchors) {
        anchor = lower(anchor);
        std::replace(anchor.begin(), anchor.end(), ' ', '-');
        std::erase_if(anchor, [](unsigned char c) { return std::ispunct(c) != 0 && c != '-'; });
    }
    return anchors;
}

class Manual : public testing::TestWithParam<std::string> {};

TEST_P(Manual, ShowsWhatTheCommandPrints) {
    const Lines page = lines_of(project_file(GetParam()).bytes);
    const Lines real = with_real_output(page);
    if (page != real && std::getenv("TOPBOARD_REWRITE_DOCS") != nullptr)
        std::ofstream(project_path(GetParam())) << join(real, "\n") << "\n";
    else if (const auto differs = std::mismatch(page.begin(), page.end(), real.begin(), real.end());
             page != real)
        ADD_FAILURE() << GetParam() << ":" << 1 + (differs.first - page.begin())
                      << ": the command prints\n"
                      << (differs.second == real.end() ? "nothing more" : *differs.second)
                      << "\nIf that is right, run this test with TOPBOARD_REWRITE_DOCS=1.";
}

TEST_P(Manual, LinksToFilesAndHeadingsThatExist) {
    const auto folder = std::filesystem::path(GetParam()).parent_path();
    for (const std::string& link : links_in(project_file(GetParam()).bytes)) {
        if (contains(link, "://")) continue;
        const auto parts = split(link, '#');
        const std::string target = parts[0].empty() ? GetParam() : (folder / parts[0]).string();
        ASSERT_TRUE(std::filesystem::exists(project_path(target))) << link;
        if (parts.size() > 1) {
            EXPECT_THAT(anchors_in(project_file(target).bytes), testing::Contains(parts[1]));
        }
    }
}

// The table holds the commands without their output. A check may exit with 1.
TEST(CommandPage, ListsCommandsThatRun) {
    const Shell shell;
    const Lines commands = between(project_file("docs/command.md").bytes, "| `topboard ", '`');
    ASSERT_FALSE(commands.empty());
    for (const std::string& command : commands) {
        const Ran ran = shell.run("topboard " + command);
        EXPECT_LE(ran.status, contains(command, " check ") ? 1 : 0) << command << "\n" << ran.err;
    }
}

TEST(FilePages, ShowResultsThatCanBeRanked) {
    const Shell shell;
    for (const auto& [page, fence] :
         {std::pair("docs/chess-files.md", "```csv\n"), std::pair("docs/game-files.md", "```csv\n"),
          std::pair("docs/saved-events.md", "```json\n")}) {
        const Lines samples = between(project_file(page).bytes, fence, '`');
        EXPECT_FALSE(samples.empty()) << page;
        for (const std::string& sample : samples) {
            const Ran ran = shell.run("topboard - <<'END'\n" + sample + "END\n");
            EXPECT_EQ(ran.status, 0) << sample << ran.err;
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Pages, Manual, testing::ValuesIn(manual_pages()));

TEST(Links, AreFoundWithPicturesAndHeadings) {
    const std::string page = "## Why, or why not?\n[a](b.md#c) <img src=\"d.png\" alt=\"e\">\n";
    EXPECT_EQ(links_in(page), (Lines{"b.md#c", "d.png"}));
    EXPECT_EQ(anchors_in(page), Lines{"why-or-why-not"});
}

TEST(Excerpt, KeepsTheGapsAndMendsTheRest) {
    const Lines printed{"a", "b", "c", "d", "e"};
    EXPECT_EQ(excerpt({"a", "b"}, printed), printed);
    EXPECT_EQ(excerpt({"x", "...", "c", "x", "..."}, printed),
              (Lines{"a", "...", "c", "d", "..."}));
    EXPECT_EQ(excerpt({"...", "d"}, printed), (Lines{"...", "e"}));
}

TEST(Excerpt, ComesFromRunningTheCommand) {
    EXPECT_EQ(with_real_output({"```console", "$ echo a \\", "b", "stale", "```", "$ echo c"}),
              (Lines{"```console", "$ echo a \\", "b", "a b", "```", "$ echo c"}));
}

}  // namespace
}  // namespace topboard::test
