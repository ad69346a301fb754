#include "read/bridge/formats.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/text.hpp"
#include "read/bridge/log_file.hpp"
#include "read/bridge/readers.hpp"

namespace topboard::read {
namespace {

std::vector<bridge::Session> finish_all(std::vector<Draft> drafts, const SessionOptions& options) {
    const int count = static_cast<int>(drafts.size()), chosen = options.session.value_or(1);
    if (count > 0 && (chosen < 1 || chosen > count))
        fail_in("session", "the file holds {}, so there is no session {}",
                counted(count, "session"), chosen);
    std::vector<bridge::Session> sessions;
    for (int number = 1; number <= count; ++number) {
        if (options.session && number != chosen) continue;
        sessions.push_back(finish(std::move(drafts[number - 1]), options));
        std::string& name = sessions.back().name;
        if (count > 1) name += say("{} {}", name.empty() ? "Session" : ", session", number);
    }
    return sessions;
}

void refuse_scorer_file(const Source& source) {
    if (source.xml_root() == "session" && contains(source.text(), "<board_results"))
        fail(
            "this is a file of New Zealand's Scorer, which topboard does not read; export the "
            "session as USEBIO, or type its travellers into a spreadsheet");
}

}  // namespace

std::vector<bridge::Session> sessions_from_text(const Source& source,
                                                const SessionOptions& options) {
    refuse_scorer_file(source);
    for (const auto drafts_in : {usebio_drafts, pbn_drafts, acbl_drafts})
        if (auto drafts = drafts_in(source, options); !drafts.empty())
            return finish_all(std::move(drafts), options);
    return {};
}

std::vector<bridge::Session> sessions_from_grid(Source& source, const SessionOptions& options) {
    for (const auto drafts_in : {typed_drafts, score_sheet_drafts})
        if (auto drafts = drafts_in(source.grid(), options); !drafts.empty())
            return finish_all(std::move(drafts), options);
    if (has_log_headings(source.grid()))
        fail("this is a player's log of sessions, with no travellers; use topboard bridge history");
    return {};
}

}  // namespace topboard::read
