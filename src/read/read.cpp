#include "read/read.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/text.hpp"
#include "read/bridge/formats.hpp"
#include "read/entered_results.hpp"
#include "read/games/formats.hpp"
#include "read/reading/repairs.hpp"
#include "read/saved_event.hpp"
#include "read/swiss/formats.hpp"
#include "read/swiss/games/entered_games.hpp"
#include "read/teams/entered_matches.hpp"
#include "swiss/teams/individuals.hpp"

namespace topboard::read {
namespace {

// A book or a log is not worth a search for tables. Most of its text is in long lines of words.
bool is_long_prose(std::string_view text) {
    constexpr std::size_t least_bytes = 256 << 10, least_words = 8, words_for_each_figure = 5;
    constexpr std::size_t least_percent = 90;
    if (text.size() < least_bytes) return false;
    std::size_t prose = 0;
    for (std::string_view rest = text; !rest.empty();) {
        const std::string_view line = rest.substr(0, rest.find('\n'));
        rest.remove_prefix(std::min(rest.size(), line.size() + 1));
        std::size_t spaces = 0, figures = 0;
        for (std::size_t at = 0; at < line.size(); ++at) {
            const char before = at > 0 ? line[at - 1] : ' ';
            spaces += line[at] == ' ' && before != ' ';
            figures += is_digit(line[at]) && !is_digit(before);
        }
        if (spaces >= least_words && figures * words_for_each_figure < spaces)
            prose += line.size() + 1;
    }
    return prose / least_percent >= text.size() / 100;
}

// Says what the file seems to be, so that the user can tell whether it is the one they meant.
[[noreturn]] void refuse_unknown(Source& source, const Reading& reading) {
    if (reading.table > 0) {
        const ReadTable& table = reading.tables[reading.table - 1];
        fail(Message("table-not-understood", "no results were recognised in the table {}",
                     quote(table.title))
                 .remedy("if it has some, say what its columns hold")
                 .at(table.line)
                 .setting("columns"));
    }
    const std::string_view text = trim(source.text());
    if ((text.starts_with("http://") || text.starts_with("https://")) && !contains(text, "\n"))
        fail(Message("web-address", "this is a web address, and nothing is fetched")
                 .remedy("save that page, or copy its table"));
    const auto refuse = [](Message message) {
        fail(message.remedy("give a table of results, or a TRF, PGN, USEBIO or PBN file"));
    };
    if (!source.xml_root().empty())
        refuse(Message("not-results", "this XML, which starts with {}, holds no results",
                       quote(source.xml_root())));
    if (text.starts_with('{') || text.starts_with("[{"))
        refuse(Message("not-results", "this JSON is not a saved event"));
    if (source.is_html()) refuse(Message("not-results", "this web page has no table of results"));
    const std::vector<Row>& rows = source.grid().rows;
    if (rows.empty()) refuse(Message("not-results", "this has no words or figures in it"));
    fail(Message("not-results", "no results were recognised in this text, which starts {}",
                 quote(join(rows[0].cells, " ")))
             .remedy("paste a table of results, or type games such as \"Ada - Ben 1-0\""));
}

// The api has already opened any saved event that holds files, and taken its settings.
Results read_entered(Source& source, const ReadOptions& options, Seen& seen) {
    const SavedEvent saved = parse_saved_event(source.text());
    if (saved.entered.empty())
        fail(Message("saved-event-unopened", "a saved event is not read here")
                 .remedy("give the results file itself"));
    const auto has_any = [&](std::initializer_list<std::string_view> keys) {
        return std::any_of(saved.entered.begin(), saved.entered.end(),
                           [&](const Member& member) { return is_any_of(member.key, keys); });
    };
    const bool has_teams = has_any({"teams", "matches"}) && !has_any({"games"});
    const bool has_games =
        is_any_of(saved.entered.front().key, {"players", "games", "match_games"});
    seen.game = saved.game.value_or(has_games || has_teams ? Game::Swiss : Game::Bridge);
    if (seen.game == Game::Swiss)
        return has_teams ? read_entered_matches(saved.entered, options.swiss)
                         : read_entered_games(saved.entered, options.swiss);
    return read_entered_results(saved.entered, source, options);
}

void give_name(const std::string& name, Results& results) {
    if (name.empty()) return;
    auto* sessions = std::get_if<Sessions>(&results);
    if (sessions == nullptr)
        std::get<swiss::Event>(results).name = name;
    else
        for (std::size_t at = 0; at < sessions->size(); ++at)
            (*sessions)[at].name =
                sessions->size() == 1 ? name : say("{}, session {}", name, at + 1);
}

// TRF, PGN, USEBIO, PBN and the like say what they are, and have no columns to guess.
std::optional<Results> read_own_format(Source& source, const ReadOptions& options, Seen& seen) {
    if (is_saved_event(source.text())) return read_entered(source, options, seen);
    seen.game = Game::Swiss;
    if (auto event = event_from_text(source, options.swiss)) return std::move(*event);
    seen.game = Game::Bridge;
    if (auto sessions = sessions_from_text(source, options.bridge); !sessions.empty())
        return sessions;
    seen.game.reset();
    return std::nullopt;
}

void refuse_choice_of_table(const ReadingOptions& told) {
    if (told.table.value_or(1) == 1 && told.columns.empty() && told.schema.empty()) return;
    fail(Message("not-a-table", "this file says itself what it holds, and has no table to map")
             .remedy("leave this out")
             .in(!told.columns.empty() ? "columns"
                 : told.table          ? "table"
                                       : "schema"));
}

// A Go table comes in any container, but its cells say what its columns are.
std::optional<Results> read_go(Source& source, const ReadOptions& options,
                               std::optional<Game> wanted, Seen& seen) {
    const ReadingOptions& told = options.reading(wanted);
    if (told.table || !told.columns.empty() || !told.schema.empty()) return std::nullopt;
    auto event = read_go_table(source, options.swiss);
    if (!event) return std::nullopt;
    seen.game = Game::Swiss;
    return std::move(*event);
}

Results recognise(Source& source, const ReadOptions& options, std::optional<Game> wanted,
                  Seen& seen) {
    const ReadingOptions& told = options.reading(wanted);
    check_choices(told);
    const auto is_other_game = [&] { return wanted && seen.game && seen.game != wanted; };
    std::optional<Results> results;
    try {
        results = read_own_format(source, options, seen);
        if (results) refuse_choice_of_table(told);
    } catch (const Error&) {
        if (!is_other_game()) throw;
    }
    if (!seen.game && told.columns.empty() && !source.is_html() && is_long_prose(source.text()))
        fail(Message("not-results", "this is a long text with no table of results")
                 .remedy("if it has one, copy just that table"));
    if (!seen.game) results = read_go(source, options, wanted, seen);
    if (!seen.game) results = read_tables(source, options, wanted, seen);
    if (is_other_game()) refuse_other_game(*wanted);
    if (!results) refuse_unknown(source, seen.reading);
    return std::move(*results);
}

}  // namespace

void refuse_other_game(Game wanted) {
    if (wanted == Game::Swiss)
        fail(Message("other-game", "this holds a bridge session, not a Swiss event")
                 .remedy("read it as bridge")
                 .setting("command", "bridge rank"));
    fail(Message("other-game", "this holds a Swiss event, not a bridge session")
             .remedy("read it as a Swiss event")
             .setting("command", "swiss rank"));
}

Results read_file(const File& file, std::string_view encoding, const ReadOptions& options,
                  std::optional<Game> wanted, Seen& seen) {
    return in_file(file.name, [&] {
        Source source(file, encoding);
        Results results = recognise(source, options, wanted, seen);
        if (auto* event = std::get_if<swiss::Event>(&results);
            event != nullptr && event->teams && options.swiss.players) {
            *event = individuals(*event);
            note_individuals(*event);
        }
        give_name(options.reading(wanted).name, results);
        notes_in(results).prepend(source.notes());
        if (auto* sessions = std::get_if<Sessions>(&results))
            for (bridge::Session& session : *sessions) session.file = file.name;
        return results;
    });
}

Results read_results(const File& file, std::string_view encoding, const ReadOptions& options) {
    Seen seen;
    return read_file(file, encoding, options, std::nullopt, seen);
}

swiss::Event read_event(const File& file, std::string_view encoding, const EventOptions& options) {
    Seen seen;
    return std::get<swiss::Event>(read_file(file, encoding, {.swiss = options}, Game::Swiss, seen));
}

Sessions read_sessions(const File& file, std::string_view encoding, const SessionOptions& options) {
    Seen seen;
    return std::get<Sessions>(read_file(file, encoding, {.bridge = options}, Game::Bridge, seen));
}

}  // namespace topboard::read
