#include "targets.hpp"

#include <numeric>
#include <stdexcept>

#include "core/text.hpp"
#include "read/json.hpp"
#include "support/workbook.hpp"
#include "topboard/topboard.hpp"

namespace topboard::fuzz {
namespace {

void require(bool holds, const char* what) {
    if (!holds) throw std::logic_error(what);
}

// Asking everything of each input would be slow, so its bytes pick the question.
unsigned choice_of(const std::string& input) {
    return std::accumulate(input.begin(), input.end(), 0U);
}

void write_out(const Answer& answer, unsigned choice) {
    const auto format = static_cast<Format>(choice % 4);
    const std::string written = answer.write(format);
    require(!contains(written, "\x1B"), "a control sequence was written");
    require(format != Format::Html || !contains(written, "<script"), "markup was written");
}

Answer ask_swiss(const File& file, const List& standings, unsigned choice) {
    const auto number = [&](std::size_t place) {
        return standings.empty() ? "1" : standings[place % standings.size()]["number"].text();
    };
    const char* const rules[] = {"", "fide-2024", "virtual-opponent", "us-chess", "plain"};
    const swiss::Options options{.rules = rules[choice / 5 % 5]};
    switch (choice % 5) {
        case 0: return run(swiss::CheckRequest{.file = file});
        case 1:
            return run(swiss::ExplainRequest{file, number(choice), number(choice + 1), options});
        case 2: return run(swiss::ExplainRequest{file, number(choice), "", options});
        case 3:
            return run(swiss::OutlookRequest{
                .file = file, .who = number(choice), .samples = 20, .threads = 1});
        default:
            return run(swiss::RankRequest{
                .file = file,
                .options = {.rules = options.rules,
                            .tiebreaks = "DE,BH/M1,SB/C1,PS,ARO,TPR,APRO,KS,AOB,FB,BPG,MMED,OCUM"},
                .crosstable = true});
    }
}

Answer ask_bridge(const File& file, const List& pairs, unsigned choice) {
    const std::string who = pairs.empty() ? "1" : pairs[choice % pairs.size()]["id"].text();
    const char* const methods[] = {"matchpoints", "butler", "cross-imps"};
    const bridge::Options options{.averages = "law", .method = methods[choice / 5 % 3]};
    switch (choice % 5) {
        case 3: return run(bridge::HistoryRequest{.files = {file}, .player = "Ada"});
        case 0: return run(bridge::CheckRequest{.file = file});
        case 1: return run(bridge::ExplainRequest{.files = {file}, .who = who, .target = "55"});
        case 2: return run(bridge::RankRequest{{file, {"again", file.bytes + "\n"}}, options});
        default:
            return run(bridge::ExplainRequest{.files = {file}, .who = who, .options = options});
    }
}

bool results_file(const std::string& input) {
    const File file{"input", input};
    const unsigned choice = choice_of(input);
    bool accepted = false;
    try {
        const Answer ranking = run(RankRequest{.file = file});
        accepted = true;
        write_out(ranking, choice);
        const Value& data = ranking.data();
        write_out(data["game"].text() == "swiss"
                      ? ask_swiss(file, data["standings"].items(), choice / 4)
                      : ask_bridge(file, data["pairs"].items(), choice / 4),
                  choice);
    } catch (const Error& error) {
        require(!error.message().empty(), "an error has no message");
    }
    return accepted;
}

// Besides the usual questions, a team event has its boards, its two scores and its own tie-breaks.
bool team_file(const std::string& input) {
    if (!results_file(input)) return false;
    const unsigned choice = choice_of(input);
    swiss::RankRequest request{.file = {"input", input}, .crosstable = true};
    request.options.rules = choice % 2 == 0 ? "olympiad" : "";
    switch (choice / 2 % 4) {
        case 0: request.options.players = true; break;
        case 1: request.board = 1; break;
        case 2: request.options.primary = "gp"; [[fallthrough]];
        default: request.options.tiebreaks = "EDEBT,EDEBB,EMGSB/C1,EGMSB,SSSC,BH:GP/M1,BC,TBR,BBE";
    }
    try {
        write_out(run(request), choice / 8);
    } catch (const Error& error) {
        require(!error.message().empty(), "an error has no message");
    }
    return true;
}

// A changed byte in a zip's content only breaks its checksum. So an input that is not a zip is a
// workbook's XML: its strings, its styles and its sheets, parted by form feeds.
bool workbook(const std::string& input) {
    if (input.starts_with("PK")) return results_file(input);
    auto parts = split(input, '\f');
    parts.resize(std::max<std::size_t>(parts.size(), 3));
    const test::Workbook book{
        {parts.begin() + 2, parts.end()}, std::string(parts[0]), std::string(parts[1])};
    auto entries = book.entries();
    for (test::ZipEntry& entry : entries) entry.deflated = false;
    return results_file(test::zip_of(entries));
}

// The request is on the first line, and after it come its files, parted by form feeds.
bool json_request(const std::string& input) {
    const std::size_t end = std::min(input.size(), input.find('\n'));
    const std::string request = input.substr(0, end);
    std::vector<File> files;
    for (const std::string_view bytes : words(std::string_view(input).substr(end), "\f"))
        files.push_back({"input", std::string(bytes)});
    // Long work is cancelled, as a user would cancel it.
    const auto impatient = [](std::int64_t /*done*/, std::int64_t total) { return total < 2000; };
    // Broken JSON in the reply would throw here.
    return read::parse_json(run_json(request, std::move(files), impatient)).contains("answer");
}

// Travellers, or a player's log of sessions.
bool bridge_table(const std::string& input) {
    if (results_file(input)) return true;
    try {
        write_out(run(bridge::HistoryRequest{.files = {{"input", input}}}), choice_of(input));
        return true;
    } catch (const Error&) {
        return false;
    }
}

}  // namespace

const std::vector<Target>& targets() {
    static const std::vector<Target> all{
        {"trf", results_file},     {"pgn", results_file},       {"table", results_file},
        {"html", results_file},    {"xlsx", workbook},          {"usebio", results_file},
        {"pbn", results_file},     {"acbl", results_file},      {"travellers", bridge_table},
        {"request", json_request}, {"saved", results_file},     {"go", results_file},
        {"pokemon", results_file}, {"netrunner", results_file}, {"tsh", results_file},
        {"othello", results_file}, {"team-table", team_file},   {"team-games", team_file},
        {"team-trf", team_file},
    };
    return all;
}

}  // namespace topboard::fuzz
