#include "read/read.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/text.hpp"

namespace topboard::read {
namespace {

constexpr std::string_view swiss_kinds =
    "a Swiss event is read from TRF, PGN, a crosstable with a column for each round, or a list of "
    "games headed Round, White, Black, Result";

constexpr std::string_view bridge_kinds =
    "a bridge session is read from USEBIO XML, PBN, an ACBL Live for Clubs page, or travellers "
    "headed Board, NS, EW, Contract, By, Tricks, Score";

// What the file seems to be, so that the user can tell whether it is the one they meant.
std::string what_was_seen(Source& source) {
    if (!source.xml_root().empty())
        return say("it is XML whose first element is {}", quote(source.xml_root()));
    const std::string_view text = trim(source.text());
    if (text.starts_with('{') || text.starts_with("[{")) return "it is JSON";
    if ((text.starts_with("http://") || text.starts_with("https://")) && !contains(text, "\n"))
        return "it is a web address, and nothing is fetched: save that page, or copy its table";
    const std::vector<Row>& rows = source.grid().rows;
    const auto widest = std::max_element(rows.begin(), rows.end(), [](const Row& a, const Row& b) {
        return a.cells.size() < b.cells.size();
    });
    if (widest != rows.end() && widest->cells.size() > 2) {
        const Row& first = *std::find_if(rows.begin(), rows.end(), [&](const Row& row) {
            return 2 * row.cells.size() > widest->cells.size();
        });
        return say("its table starts on line {} with {}", first.line,
                   quote(join(first.cells, " | ")));
    }
    if (source.is_html()) return "it is a web page with no table of results in it";
    return rows.empty() ? "it has no words or figures in it"
                        : say("it has no table, and starts {}", quote(join(rows[0].cells, " ")));
}

[[noreturn]] void refuse_unknown(Source& source, std::string_view kinds) {
    fail("no results were recognised ({}); {}", what_was_seen(source), kinds);
}

template <typename Results>
void put_notes_first(const Source& source, Results& results) {
    results.notes.insert(results.notes.begin(), source.notes().begin(), source.notes().end());
}

}  // namespace

swiss::Event read_event(const File& file, std::string_view encoding, const EventOptions& options) {
    return in_file(file.name, [&] {
        Source source(file, encoding);
        auto event = event_from_text(source, options);
        if (!event) event = event_from_grid(source, options);
        if (!event) refuse_unknown(source, swiss_kinds);
        put_notes_first(source, *event);
        return std::move(*event);
    });
}

std::vector<bridge::Session> read_sessions(const File& file, std::string_view encoding,
                                           const SessionOptions& options) {
    return in_file(file.name, [&] {
        Source source(file, encoding);
        auto sessions = sessions_from_text(source, options);
        if (sessions.empty()) sessions = sessions_from_grid(source, options);
        if (sessions.empty()) refuse_unknown(source, bridge_kinds);
        put_notes_first(source, sessions.front());
        for (bridge::Session& session : sessions) session.file = file.name;
        return sessions;
    });
}

bridge::Session read_session(const File& file, std::string_view encoding,
                             const SessionOptions& options) {
    auto sessions = read_sessions(file, encoding, options);
    if (sessions.size() > 1)
        sessions.front().notes.push_back(
            say("The file holds {} sessions, and this is the first. --session picks another.",
                sessions.size()));
    return std::move(sessions.front());
}

}  // namespace topboard::read
