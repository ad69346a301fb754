#include "read/swiss/games/pgn.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "core/error.hpp"
#include "core/names.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "read/grid/builder.hpp"
#include "read/swiss/games/games.hpp"
#include "read/swiss/games/pgn_syntax.hpp"
#include "read/swiss/headings.hpp"
#include "read/swiss/players.hpp"
#include "read/teams/named_games.hpp"
#include "swiss/teams/individuals.hpp"

namespace topboard::read {
namespace {

std::string unescaped(std::string_view value) {
    std::string text;
    for (std::size_t i = 0; i < value.size(); ++i) {
        if (value[i] == '\\' && i + 1 < value.size()) ++i;
        text += value[i];
    }
    return tidy_cell(text);
}

// A league's files often name each match, as in "Bezirksliga: SK Alder 1-SF Birch 2".
void take_match_off_name(const PgnGame& game, std::string& name) {
    if (game[Tag::WhiteTeam].empty() || game[Tag::BlackTeam].empty()) return;
    if (!contains(name, unescaped(game[Tag::WhiteTeam]))) return;
    for (const auto& [first, second] :
         {std::pair{Tag::WhiteTeam, Tag::BlackTeam}, {Tag::BlackTeam, Tag::WhiteTeam}}) {
        for (const std::string_view mark : {"-", " - ", " – ", " v ", " vs ", " vs. "}) {
            const std::size_t at =
                name.find(say("{}{}{}", unescaped(game[first]), mark, unescaped(game[second])));
            if (at == std::string::npos) continue;
            name.erase(at);
            name.erase(name.find_last_not_of(" ,-:|(") + 1);
            return;
        }
    }
}

// The event's name without a round, and nothing if the tag names the game or the match instead.
std::string event_of_game(const PgnGame& game) {
    std::string name = unescaped(game[Tag::Event].substr(0, 200));
    if (contains(name, " - ") && !game[Tag::White].empty() && contains(name, game[Tag::White]))
        return {};
    take_match_off_name(game, name);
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
        fail(Message("unreadable-result", "this game's Result is {}", quote(game[Tag::Result]))
                 .remedy("it should be 1-0, 0-1, 1/2-1/2 or *")
                 .at(game.line));
    const auto ending = parse_outcome(game.last_word);
    if (outcome->is_pending() && ending && ending->second) outcome = ending;
    // "Time forfeit" is a game that was played.
    const std::string how = lower(game[Tag::Termination]);
    if (how == "forfeit" || how == "unplayed" || how == "default" || how == "no show")
        outcome->forfeit = true;
    return *outcome;
}

// In a team match a board may be empty.
ListedGame listed_game(const PgnGame& game, bool needs_names) {
    if (!game.has(Tag::White) || !game.has(Tag::Black) ||
        (!game.has(Tag::Result) && game.last_word.empty()) || game.last_word.starts_with('"'))
        fail(Message("cut-off",
                     "this game lacks its White, Black or Result tag, so the file may be cut off")
                 .remedy("use the complete file")
                 .at(game.line));
    const auto entrant = [&](Tag name, Tag id, Tag rating) {
        const std::string_view written = trim(game.tags[static_cast<std::size_t>(name)]);
        if (written == "?" && needs_names)
            fail(Message("missing-name", "a player of this game is unknown (\"?\")")
                     .remedy("fill in the name")
                     .at(game.line));
        const bool has_id = is_digits(game[id]) && game[id] != "0";
        return Entrant{unescaped(written), has_id ? std::string(game[id]) : "",
                       rating_in(game[rating])};
    };
    return {game.line, round_of_game(game), entrant(Tag::White, Tag::WhiteFideId, Tag::WhiteElo),
            entrant(Tag::Black, Tag::BlackFideId, Tag::BlackElo), outcome_of_game(game)};
}

// PGN writes what is not known of a date as "2024.11.??". Of a year alone, both ends are kept.
std::optional<DateReadings> partial_date(std::string_view text) {
    const auto parts = words(text, "./-");
    if (parts.empty() || parts[0].size() != 4) return std::nullopt;
    if (parts.size() > 1 && is_digits(parts[1]))
        return parse_date(say("{}-{}-01", parts[0], parts[1]));
    const auto first = parse_date(say("{}-01-01", parts[0]));
    if (!first) return std::nullopt;
    return DateReadings{first->day_first, {first->day_first.year, 12, 31}};
}

std::optional<DateReadings> earliest_date(const std::vector<PgnGame>& games,
                                          std::optional<DateReadings> (*parse)(std::string_view)) {
    std::optional<DateReadings> earliest;
    for (const PgnGame& game : games) {
        for (const Tag tag : {Tag::EventDate, Tag::Date, Tag::UtcDate}) {
            const auto date = game[tag].empty() ? std::nullopt : parse(game[tag]);
            if (!date) continue;
            if (!earliest || date->day_first < earliest->day_first) earliest = date;
            break;
        }
    }
    return earliest;
}

// By the player's folded name, from the first game that has any.
std::map<std::string, std::vector<swiss::Detail>> pgn_player_details(
    const std::vector<PgnGame>& games) {
    constexpr const char* names[] = {"title", "team", "federation"};
    constexpr Tag sides[][4] = {{Tag::WhiteTitle, Tag::WhiteTeam, Tag::WhiteFed, Tag::White},
                                {Tag::BlackTitle, Tag::BlackTeam, Tag::BlackFed, Tag::Black}};
    std::map<std::string, std::vector<swiss::Detail>> details;
    for (const PgnGame& game : games) {
        for (const auto& tags : sides) {
            std::vector<swiss::Detail> own;
            for (std::size_t i = 0; i < std::size(names); ++i)
                if (!game[tags[i]].empty()) own.push_back({names[i], unescaped(game[tags[i]])});
            if (!own.empty()) details.emplace(fold(unescaped(game[tags[3]])), std::move(own));
        }
    }
    return details;
}

// Without a Board tag, the 12 of Round "3.12" is a match or a board, as the games show later.
int board_of_game(const PgnGame& game) {
    const std::string_view text = game[game[Tag::Board].empty() ? Tag::Round : Tag::Board];
    const std::size_t dot = text.rfind('.');
    if (game[Tag::Board].empty() && dot == std::string_view::npos) return 0;
    return parse_integer(text.substr(dot + 1)).value_or(0);
}

// Nothing unless teams met in matches, since an individual event may name its players' clubs too.
std::vector<NamedGame> team_games(const std::vector<PgnGame>& games) {
    const auto has_team = [](const PgnGame& game) { return !game[Tag::WhiteTeam].empty(); };
    if (std::none_of(games.begin(), games.end(), has_team)) return {};
    std::vector<NamedGame> named;
    named.reserve(games.size());
    for (const PgnGame& game : games)
        named.push_back({listed_game(game, false), unescaped(game[Tag::WhiteTeam]),
                         unescaped(game[Tag::BlackTeam]), board_of_game(game)});
    if (!are_team_matches(named)) named.clear();
    return named;
}

// A team event's file has an entry for every board, whether or not it was played.
void mark_games_without_moves(const std::vector<PgnGame>& games, std::vector<NamedGame>& named,
                              Notes& notes) {
    const auto has_moves = [](const PgnGame& game) { return game.has_moves; };
    if (named.empty() ||
        std::count_if(games.begin(), games.end(), has_moves) * 2 <= std::ssize(games))
        return;
    std::vector<int> lines;
    for (std::size_t at = 0; at < games.size(); ++at) {
        Outcome& outcome = named[at].game.outcome;
        if (games[at].has_moves || outcome.forfeit || !outcome.second ||
            outcome.first.points == outcome.second->points)
            continue;
        outcome.forfeit = true;
        lines.push_back(games[at].line);
    }
    if (!lines.empty())
        notes.add(Message("no-moves-forfeit", "A win with no moves is read as a forfeit, in {}.",
                          counted(std::ssize(lines), "game"))
                      .on_lines(lines));
}

void read_announced_rounds(const PgnGame& game, swiss::Event& event) {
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
            Message("cut-off",
                    "The file stops in the middle of a game (from line {}), so it may be cut off.",
                    games.back().line)
                .at(games.back().line));
}

}  // namespace

std::optional<swiss::Event> read_pgn(std::string_view text, const EventOptions& options) {
    if (!contains(text, "[") || (!contains(text, "White") && !contains(text, "white")))
        return std::nullopt;
    std::vector<PgnGame> games = pgn_games(text);
    if (std::none_of(games.begin(), games.end(),
                     [](const PgnGame& g) { return g.has(Tag::White); }))
        return std::nullopt;

    swiss::Event event{.source = "PGN"};
    const PgnEvents events = sort_into_events(games);
    const std::size_t chosen = pick_event(events.names, options, event.notes);
    event.name = events.names[chosen];
    note_unfinished_end(text, games, event);
    std::size_t kept = 0;
    for (std::size_t i = 0; i < games.size(); ++i)
        if (events.of_game[i] == chosen) games[kept++] = games[i];
    games.resize(kept);

    for (const PgnGame& game : games) read_announced_rounds(game, event);
    event.start = earliest_date(games, parse_date);
    if (!event.start) event.start = earliest_date(games, partial_date);
    const auto details = pgn_player_details(games);
    const auto add_details = [&](swiss::Player& player) {
        if (const auto own = details.find(fold(player.name)); own != details.end())
            player.details = own->second;
    };
    std::vector<NamedGame> boards = team_games(games);
    mark_games_without_moves(games, boards, event.notes);
    if (!boards.empty()) {
        try {
            swiss::Event teams = event;
            teams.source = "team PGN";
            read_named_games(std::move(boards), teams);
            for (swiss::Member& member : teams.teams->members) add_details(member.player);
            return teams;
        } catch (const Error&) {
            // The players can be ranked even where their matches cannot be made out.
            if (!options.players) throw;
            note_individuals(event);
        }
    }
    std::vector<ListedGame> listed;
    listed.reserve(games.size());
    for (const PgnGame& game : games) listed.push_back(listed_game(game, true));
    games = std::vector<PgnGame>();  // The tags take more room than the event will.
    read_games(std::move(listed), event, options.reading);
    for (swiss::Player& player : event.players) add_details(player);
    return event;
}

}  // namespace topboard::read
