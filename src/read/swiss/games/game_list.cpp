#include "read/swiss/games/game_list.hpp"

#include <algorithm>
#include <unordered_map>

#include "core/error.hpp"
#include "core/names.hpp"
#include "core/text.hpp"
#include "read/reading/schema.hpp"
#include "read/swiss/games/knock_out.hpp"
#include "read/swiss/games/list_columns.hpp"
#include "read/swiss/games/list_headings.hpp"
#include "read/swiss/games/list_rows.hpp"
#include "read/swiss/games/list_sample.hpp"
#include "read/swiss/games/list_tables.hpp"
#include "read/swiss/games/matches.hpp"
#include "read/swiss/players.hpp"
#include "read/swiss/table/details.hpp"

namespace topboard::read {
namespace {

// Swiss-Manager writes 0:0 for a game that has no result yet, and 0:0K for a double forfeit.
void settle_swiss_manager(std::vector<ListedGame>& games, swiss::Event& event) {
    for (ListedGame& game : games) {
        const Outcome& outcome = game.outcome;
        if (!outcome.forfeit && outcome.first.points == swiss::Points{} && outcome.second &&
            outcome.second->points == swiss::Points{})
            game.outcome = {};
    }
    event.source = "Swiss-Manager list of games";
    event.notes.warn(
        Message("export-lacks-byes", "This export has no names, and leaves out half-point byes.")
            .remedy("The TRF export has both."));
}

// "1" may be all that is left of "1/2-1/2".
bool ends_in_half_a_result(const std::vector<ListedGame>& games) {
    const auto is_single = [](const ListedGame& game) {
        return !game.outcome.second && game.outcome.first.points &&
               !stands_for_nobody(game.second.name);
    };
    return (games.size() > 1 || games.back().outcome.first.points > swiss::Points{100}) &&
           is_single(games.back()) && std::none_of(games.begin(), games.end() - 1, is_single);
}

// The only game with no result is against somebody new, who may be half of a name.
bool ends_in_half_a_name(const std::vector<ListedGame>& games) {
    const std::string name = fold(games.back().second.name);
    const auto explains = [&](const ListedGame& game) {
        return (game.outcome.is_pending() && !stands_for_nobody(game.second.name)) ||
               fold(game.first.name) == name || fold(game.second.name) == name;
    };
    return games.size() > 1 && games.back().outcome.is_pending() && !stands_for_nobody(name) &&
           std::none_of(games.begin(), games.end() - 1, explains);
}

bool ends_in_half_a_row(const Table& table, const std::vector<ListedGame>& games) {
    const Row& last = table.rows.back();
    if (games.back().line != last.line) return last.cells.size() < 3 && is_digits(last[0]);
    if (ends_in_half_a_result(games) || ends_in_half_a_name(games)) return true;
    // A game still to be played is rightly shorter than the rest.
    const bool pending =
        games.back().outcome.is_pending() && !stands_for_nobody(games.back().second.name);
    const auto is_longer = [&](const Row& row) {
        return row.cells.size() < 3 || row.cells.size() > last.cells.size();
    };
    return (table.rows.size() > 1 || !table.heading.cells.empty()) && !pending &&
           is_longer(table.heading) &&
           std::all_of(table.rows.begin(), table.rows.end() - 1, is_longer);
}

void warn_of_lost_rows(const ListedEvent& listed, Notes& notes) {
    const auto warn = [&](const std::vector<int>& lines, Message message) {
        if (!lines.empty()) notes.warn(message.on_lines(lines));
    };
    warn(listed.outside_rounds,
         Message("game-outside-rounds", "A game whose round is not a number is left out.")
             .remedy("To count it, give it a round."));
    warn(listed.misfits,
         Message("row-does-not-fit",
                 "A row with a result that does not fit the list's columns is left out.")
             .remedy("Write it as the others are, with a dash or a separator between the names."));
    warn(lines_of_lost_games(listed),
         Message("line-not-understood",
                 "A line that names a player but is not understood is left out.")
             .remedy("Write a game as \"Ada - Ben 1-0\" and a bye as \"Ada bye\"."));
    warn(listed.points_differ,
         Message("results-disagree",
                 "The result differs from the two sides' points beside it, and the result is used.")
             .remedy("Correct whichever is wrong."));
    warn(listed.forfeits_differ,
         Message("forfeit-marks-disagree",
                 "Only one of two columns marks a forfeit, and the game is read as one.")
             .remedy("If it was played, take the mark out."));
}

// No cell can show which player had White, and a result such as 1-0 is White's first.
void warn_of_guessed_sides(const Table& table, const Mapping& mapping, Notes& notes) {
    const auto white = mapping.column(Role::White), black = mapping.column(Role::Black);
    if (table.from_sentences || !white || !black || mapping.origin(*white) != Origin::Content ||
        mapping.origin(*black) != Origin::Content)
        return;
    notes.warn(Message("sides-guessed",
                       "No heading says who had White, so {} is taken as White and {} as Black.",
                       column_in_words(table, *white), column_in_words(table, *black))
                   .remedy("If it is the other way round, say what the columns hold.")
                   .at(table.heading.line)
                   .setting("columns"));
}

// B+R says who won only once it is known who had Black. "Ada (B)" says so, or else a heading.
void settle_colours_of_winners(std::vector<ListedGame>& games, bool headed, Notes& notes) {
    const auto take_mark = [](std::string& name) {
        for (const std::string_view mark :
             {" (B)", " (b)", " (Black)", " (W)", " (w)", " (White)"}) {
            if (!name.ends_with(mark)) continue;
            name.erase(name.size() - mark.size());
            return contains("Bb", mark.substr(2, 1)) ? swiss::Colour::Black : swiss::Colour::White;
        }
        return swiss::Colour::None;
    };
    const auto names_colour = [](const ListedGame& game) {
        return game.outcome.order == Outcome::Order::Colours;
    };
    if (std::none_of(games.begin(), games.end(), names_colour)) return;
    std::vector<int> guessed;
    for (ListedGame& game : games) {
        const swiss::Colour first = take_mark(game.first.name),
                            second = take_mark(game.second.name);
        if (headed) continue;
        if (first == second) {
            if (names_colour(game)) guessed.push_back(game.line);
            continue;
        }
        const bool is_black = first == swiss::Colour::Black || second == swiss::Colour::White;
        game.first_colour = is_black ? swiss::Colour::Black : swiss::Colour::White;
        if (is_black && names_colour(game)) std::swap(game.outcome.first, *game.outcome.second);
    }
    if (!guessed.empty())
        notes.warn(Message("sides-guessed",
                           "The result names the winner's colour, but nothing says who had White, "
                           "so that is taken to be the player named first.")
                       .remedy("Head the columns Black and White, or write (B) after Black's name.")
                       .on_lines(guessed));
}

// In most games the player named first has no colour by that.
void drop_unnamed_colours(const Mapping& mapping, swiss::Event& event) {
    const auto white = mapping.column(Role::White);
    if (mapping.has(Role::Colour) || (white && mapping.origin(*white) == Origin::Heading)) return;
    for (swiss::Player& player : event.players)
        for (swiss::Pairing& pairing : player.rounds) pairing.colour = swiss::Colour::None;
}

// Beside a result of one figure, a round or a board passes for the other side's points, as in
// "Ada;Ben;1;1" and "Dee;Ada;0;2". Only a heading or the user can say that it is not one.
void refuse_numbering_as_result(const Table& table, const Mapping& mapping,
                                const ListColumns& columns) {
    if (table.from_sentences) return;
    for (const Role role : {Role::WhitePoints, Role::BlackPoints, Role::Result}) {
        const auto column = mapping.column(role);
        if (!column || mapping.origin(*column) != Origin::Content ||
            !ListSample(table).numbers_every_game(columns, *column))
            continue;
        fail(Message("points-guessed", "{} could hold points, or the number of a round or a board",
                     column_in_words(table, *column))
                 .remedy("say what the columns hold")
                 .at(table.heading.line)
                 .setting("columns"));
    }
}

// Where no heading names the points of the two sides, every match must add up to confirm them.
void refuse_unconfirmed_matches(const Table& table, const Mapping& mapping, const Notes& notes) {
    const auto first = mapping.column(Role::WhitePoints),
               second = mapping.column(Role::BlackPoints);
    if (!first || !second || mapping.origin(*first) != Origin::Content ||
        mapping.origin(*second) != Origin::Content || !notes.has("short-match"))
        return;
    fail(Message("points-guessed",
                 "{} and {} look like the points of the two sides, but do not add up to the same "
                 "in every row",
                 column_in_words(table, *first), column_in_words(table, *second))
             .remedy("say what the columns hold")
             .at(table.heading.line)
             .setting("columns"));
}

Evidence weigh_game_list(const Table& table, const Mapping& mapping) {
    return weigh_list(table, list_columns(table, mapping));
}

Results apply_list(const Table& table, const Mapping& mapping, Source& source,
                   const ReadOptions& options) {
    swiss::Event event{.source = "list of games"};
    const ListColumns columns = list_columns(table, mapping);
    refuse_numbering_as_result(table, mapping, columns);
    ListedEvent chosen = pick_listed_event(table, columns, source, options.swiss, event);
    const bool headed = columns.colour || (columns.has_colours &&
                                           mapping.origin(*columns.first.name) != Origin::Content);
    settle_colours_of_winners(chosen.games, headed, event.notes);
    read_matches(std::move(chosen.games), event, options.swiss);
    refuse_unconfirmed_matches(table, mapping, event.notes);
    if (is_other_game(event) && !swiss::rule_set_named(event.rules).has_handicaps)
        drop_unnamed_colours(mapping, event);
    else if (!event.notes.has("sides-guessed"))
        warn_of_guessed_sides(table, mapping, event.notes);
    return event;
}

}  // namespace

Evidence weigh_list(const Table& table, const ListColumns& columns) {
    Evidence evidence;
    std::unordered_map<std::string_view, int> games_of;
    for (const Row& row : table.rows) {
        if (row.cells.size() < 2 || has_same_headings(table.heading, row)) continue;
        const std::string_view first = cell_in(row, columns.first.name);
        const std::string_view second = cell_in(row, columns.second.name);
        const auto outcome = outcome_in(
            row, columns, {.first = {std::string(first)}, .second = {std::string(second)}});
        if (first.empty() || (second.empty() && (!outcome || outcome->is_pending()))) {
            ++evidence.unread;
        } else if (!outcome) {
            ++evidence.contradicted;
        } else {
            ++games_of[first];
            ++evidence.read;
            if (stands_for_nobody(second)) continue;
            ++games_of[second];
            ++evidence.read;
        }
    }
    for (const auto& [name, games] : games_of) evidence.confirmed += games > 1 ? games : 0;
    return evidence;
}

ListedEvent pick_listed_event(const Table& table, const ListColumns& columns, Source& source,
                              const EventOptions& options, swiss::Event& event) {
    std::vector<ListedEvent> events = listed_events(table, columns);
    if (events.empty())
        fail(Message("no-games", "this list has no games")
                 .remedy("add a row for each game, such as 1, Ada, Ben, 1-0")
                 .at(table.heading.line));
    std::vector<std::string> names;
    names.reserve(events.size());
    for (const ListedEvent& each : events)
        names.push_back(each.section.empty() ? event_name_in(each.above) : each.section);

    const std::size_t index = pick_event(names, options, event.notes);
    ListedEvent& chosen = events[index];
    read_details(chosen.above, event);
    event.name = names[index];
    if (chosen.start) event.start = chosen.start;
    if (columns.by_number_alone && columns.forfeit) settle_swiss_manager(chosen.games, event);
    warn_of_lost_rows(chosen, event.notes);
    note_knock_out(chosen.knock_out_games, event.notes);
    const Grid& grid = source.grid();
    if (grid.ends_abruptly && index + 1 == events.size() &&
        table.rows.back().line == grid.rows.back().line &&
        (ends_in_half_a_row(table, chosen.games) ||
         (!chosen.points_differ.empty() && chosen.points_differ.back() == grid.rows.back().line)))
        event.notes.warn(
            Message("cut-off", "The file stops in the middle of a row, so it may be cut off.")
                .on_lines({table.rows.back().line}));
    return std::move(chosen);
}

std::vector<Schema> game_list_schemas() {
    using enum Role;
    std::vector<std::vector<Role>> needs;
    for (const auto& [first, second] :
         {std::pair{White, Black}, {Name, Opponent}, {White, Opponent}, {WhiteNumber, BlackNumber}})
        for (const Role result : {Result, WhitePoints, Winner})
            needs.push_back({first, second, result});
    needs.push_back({Winner, Loser});
    return {{.name = "games",
             .label = "list of games",
             .game = Game::Swiss,
             .roles = list_roles(),
             .needs = std::move(needs),
             .find = find_game_list,
             .guess = guess_list_columns,
             .weigh = weigh_game_list,
             .apply = apply_list,
             .splits_events = true}};
}

}  // namespace topboard::read
