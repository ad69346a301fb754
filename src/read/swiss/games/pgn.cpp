#include "read/swiss/games/pgn.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "core/error.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "read/grid/builder.hpp"
#include "read/swiss/games/games.hpp"
#include "read/swiss/headings.hpp"
#include "read/swiss/players.hpp"

namespace topboard::read {
namespace {

enum class Tag {
    Event,
    Round,
    White,
    Black,
    Result,
    Date,
    EventDate,
    UtcDate,
    WhiteElo,
    BlackElo,
    WhiteFideId,
    BlackFideId,
    Termination,
    StudyName,
    EventRounds,
    Section,
};
constexpr std::array<std::string_view, 16> tag_names{
    "event",       "round",     "white",       "black",    "result",      "date",
    "eventdate",   "utcdate",   "whiteelo",    "blackelo", "whitefideid", "blackfideid",
    "termination", "studyname", "eventrounds", "section"};

struct PgnGame {
    int line = 0;
    std::array<std::string_view, tag_names.size()> tags{};  // One that is missing points nowhere.
    std::string_view last_word{};  // Of the moves, which end with the result.

    [[nodiscard]] bool has(Tag tag) const {
        return tags[static_cast<std::size_t>(tag)].data() != nullptr;
    }
    // Empty if it is unknown.
    [[nodiscard]] std::string_view operator[](Tag tag) const {
        const std::string_view value = trim(tags[static_cast<std::size_t>(tag)]);
        return value == "?" || value == "-" ? std::string_view() : value;
    }
};

struct TagPair {
    std::string_view name, value;
};

// Takes [Name "value"] off the front. Some writers do not escape the quotes in a value.
std::optional<TagPair> take_tag(std::string_view& line) {
    if (!line.starts_with('[')) return std::nullopt;
    const std::size_t open = line.find('"');
    if (open == std::string_view::npos) return std::nullopt;
    const std::string_view name = trim(line.substr(1, open - 1));
    if (name.empty() || !is_letter(name.front())) return std::nullopt;
    for (std::size_t close = line.find('"', open + 1); close != std::string_view::npos;
         close = line.find('"', close + 1)) {
        const std::size_t end = line.find_first_not_of(' ', close + 1);
        if (end == std::string_view::npos || line[end] != ']') continue;
        const TagPair pair{name, line.substr(open + 1, close - open - 1)};
        line = trim(line.substr(end + 1));
        return pair;
    }
    return std::nullopt;
}

// The moves at the front of a line. The next game may follow them with no line end between.
std::string_view take_moves(std::string_view& line) {
    std::size_t end = std::min(line.find("[Event \"", 1), line.size());
    const std::size_t comment = line.substr(0, end).find_last_of("{}");
    if (comment != std::string_view::npos && line[comment] == '{') end = line.size();
    const std::string_view moves = trim(line.substr(0, end));
    line.remove_prefix(end);
    return moves;
}

std::vector<PgnGame> pgn_games(std::string_view text) {
    std::vector<PgnGame> games;
    bool in_moves = true;
    const auto add_tag = [&](const TagPair& pair, int line) {
        const auto known = static_cast<std::size_t>(
            std::find(tag_names.begin(), tag_names.end(), lower(pair.name)) - tag_names.begin());
        if (known == tag_names.size()) return;
        if (std::exchange(in_moves, false) || games.back().has(static_cast<Tag>(known))) {
            check_row_count(games.size() + 1, line);
            games.push_back({line});
        }
        games.back().tags[known] = pair.value;
    };
    for (int number = 1; !text.empty(); ++number) {
        std::string_view line = trim(take_line(text));
        take_prefix(line, "\uFEFF");  // Where files were joined.
        while (!line.empty()) {
            while (const auto pair = take_tag(line)) add_tag(*pair, number);
            if (line.empty() || games.empty() || contains("%;", line.substr(0, 1))) break;
            // A broken tag among the others does not end them.
            const bool broken_tag = line.starts_with('[');
            const std::string_view moves = broken_tag ? std::exchange(line, {}) : take_moves(line);
            in_moves = in_moves || !broken_tag;
            games.back().last_word = moves.substr(moves.find_last_of(" \t}") + 1);
        }
    }
    return games;
}

std::string unescaped(std::string_view value) {
    std::string text;
    for (std::size_t i = 0; i < value.size(); ++i) {
        if (value[i] == '\\' && i + 1 < value.size()) ++i;
        text += value[i];
    }
    return tidy_cell(text);
}

// The event's name without a round, and nothing if the tag names the game instead.
std::string event_of_game(const PgnGame& game) {
    std::string name = unescaped(game[Tag::Event].substr(0, 200));
    if (contains(name, " - ") && !game[Tag::White].empty() && contains(name, game[Tag::White]))
        return {};
    const std::string small = lower(name);
    for (const std::string_view word : {"round ", "rd ", "rd. ", "runde ", "ronde ", "ronda "}) {
        const std::size_t at = small.rfind(word);
        if (at == std::string::npos || (at > 0 && is_letter(name[at - 1])) ||
            !round_named(name.substr(at)))
            continue;
        name.erase(at);
        name.erase(name.find_last_not_of(" ,-:|(") + 1);
        break;
    }
    if (!game[Tag::Section].empty())
        name += say(" {}", unescaped(game[Tag::Section].substr(0, 40)));
    return name;
}

struct PgnEvents {
    std::vector<std::string> names;
    std::vector<std::size_t> of_game;
};

// A game that names no event belongs to the event before it.
PgnEvents sort_into_events(const std::vector<PgnGame>& games) {
    PgnEvents events;
    std::map<std::string, std::size_t> index;
    for (const PgnGame& game : games) {
        const std::string name = event_of_game(game);
        if (name.empty()) {
            events.of_game.push_back(events.of_game.empty() ? 0 : events.of_game.back());
            continue;
        }
        const auto [found, is_new] = index.try_emplace(lower(name), index.size());
        if (is_new) events.names.push_back(name);
        events.of_game.push_back(found->second);
    }
    // With a name for nearly every game, the tag does not name events.
    if (events.names.empty() || (games.size() > 2 && events.names.size() * 2 > games.size()))
        return {{""}, std::vector<std::size_t>(games.size())};
    return events;
}

// "3.12" is round 3, board 12.
int round_of_game(const PgnGame& game) {
    const std::string_view round = game[Tag::Round];
    const std::string_view digits = round.substr(0, round.find_first_not_of("0123456789"));
    if (!digits.empty()) return parse_integer(digits.substr(0, 9)).value_or(0);
    for (const Tag tag : {Tag::Round, Tag::StudyName, Tag::Event}) {
        const std::string text = lower(game[tag]);
        const std::size_t word = text.find("round ");
        if (const auto named = round_named(text.substr(word == std::string::npos ? 0 : word)))
            return *named;
    }
    return 0;
}

Outcome outcome_of_game(const PgnGame& game) {
    auto outcome = parse_outcome(game[Tag::Result]);
    if (!outcome)
        fail_at(game.line, "this game's Result is {}; it should be 1-0, 0-1, 1/2-1/2 or *",
                quote(game[Tag::Result]));
    const auto ending = parse_outcome(game.last_word);
    if (outcome->is_pending() && ending && ending->second) outcome = ending;
    // "Time forfeit" is a game that was played.
    const std::string how = lower(game[Tag::Termination]);
    if (how == "forfeit" || how == "unplayed" || how == "default" || how == "no show")
        outcome->forfeit = true;
    return *outcome;
}

ListedGame listed_game(const PgnGame& game) {
    if (!game.has(Tag::White) || !game.has(Tag::Black) ||
        (!game.has(Tag::Result) && game.last_word.empty()) || game.last_word.starts_with('"'))
        fail_at(game.line,
                "this game lacks its White, Black or Result tag, so the file may be cut off; use "
                "the complete file");
    const auto entrant = [&](Tag name, Tag id, Tag rating) {
        const std::string_view written = trim(game.tags[static_cast<std::size_t>(name)]);
        if (written == "?")
            fail_at(game.line, "a player of this game is unknown (\"?\"); fill in the name");
        const bool has_id = is_digits(game[id]) && game[id] != "0";
        return Entrant{unescaped(written), has_id ? std::string(game[id]) : "",
                       rating_in(game[rating])};
    };
    return {game.line, round_of_game(game), entrant(Tag::White, Tag::WhiteFideId, Tag::WhiteElo),
            entrant(Tag::Black, Tag::BlackFideId, Tag::BlackElo), outcome_of_game(game)};
}

void read_pgn_details(const PgnGame& game, swiss::Event& event) {
    for (const Tag tag : {Tag::EventDate, Tag::Date, Tag::UtcDate}) {
        const auto date = parse_date(game[tag]);
        if (!date) continue;
        if (!event.start || date->day_first < event.start->day_first) event.start = date;
        break;
    }
    if (const int rounds = parse_integer(game[Tag::EventRounds]).value_or(0); rounds > 0) {
        check_round_limit(rounds, game.line);
        event.announced_rounds = rounds;
    }
}

void note_unfinished_end(std::string_view text, const std::vector<PgnGame>& games,
                         swiss::Event& event) {
    const auto ends = [](const PgnGame& game) {
        const auto ending = parse_outcome(game.last_word);
        return game.last_word == "*" || (ending && ending->second);
    };
    const std::string_view last_line = trim(text).substr(trim(text).rfind('\n') + 1);
    const bool inside_tag = last_line.starts_with('[') && !contains(last_line, "]");
    // Some files end no game with its result.
    const bool should_end =
        games.size() > 1 ? ends(games[games.size() - 2]) : !last_line.ends_with(']');
    if (inside_tag || (should_end && !ends(games.back())))
        event.notes.warn(
            say("The file stops in the middle of a game (from line {}), so it may be cut off.",
                games.back().line));
}

}  // namespace

std::optional<swiss::Event> read_pgn(std::string_view text, const EventOptions& options) {
    if (!contains(text, "[White ") && !contains(text, "[white ")) return std::nullopt;
    std::vector<PgnGame> games = pgn_games(text);
    if (std::none_of(games.begin(), games.end(),
                     [](const PgnGame& g) { return g.has(Tag::White); }))
        return std::nullopt;

    swiss::Event event{.source = "PGN"};
    const PgnEvents events = sort_into_events(games);
    const std::size_t chosen = pick_event(events.names, options, event.notes);
    event.name = events.names[chosen];
    std::vector<ListedGame> listed;
    listed.reserve(games.size());
    for (std::size_t i = 0; i < games.size(); ++i) {
        if (events.of_game[i] != chosen) continue;
        listed.push_back(listed_game(games[i]));
        read_pgn_details(games[i], event);
    }
    note_unfinished_end(text, games, event);
    games = std::vector<PgnGame>();  // The tags take more room than the event will.
    read_games(std::move(listed), event);
    return event;
}

}  // namespace topboard::read
