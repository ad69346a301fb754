#include "read/swiss/games/game_list.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/names.hpp"
#include "core/text.hpp"
#include "read/swiss/games/game_lines.hpp"
#include "read/swiss/games/list_cells.hpp"
#include "read/swiss/games/list_rows.hpp"
#include "read/swiss/games/wide_list.hpp"
#include "read/swiss/lines.hpp"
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
        "This export has no names, and leaves out half-point byes. The TRF export has both.");
}

// "1" may be all that is left of "1/2-1/2".
bool ends_in_half_a_result(const std::vector<ListedGame>& games) {
    const auto is_single = [](const ListedGame& game) {
        return !game.outcome.second && game.outcome.first.points &&
               !stands_for_nobody(game.second.name);
    };
    return games.size() > 1 && is_single(games.back()) &&
           std::none_of(games.begin(), games.end() - 1, is_single);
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

bool ends_in_half_a_row(std::span<const Row> rows, const std::vector<ListedGame>& games) {
    const Row& last = rows.back();
    if (games.back().line != last.line) return last.cells.size() < 3 && is_digits(last[0]);
    if (ends_in_half_a_result(games) || ends_in_half_a_name(games)) return true;
    // A game still to be played is rightly shorter than the rest.
    const bool pending =
        games.back().outcome.is_pending() && !stands_for_nobody(games.back().second.name);
    return rows.size() > 1 && !pending &&
           std::all_of(rows.begin(), rows.end() - 1, [&](const Row& row) {
               return row.cells.size() < 3 || row.cells.size() > last.cells.size();
           });
}

std::optional<swiss::Event> read_list(std::span<const Row> rows, std::size_t start,
                                      const ListColumns& columns, bool ends_abruptly,
                                      const EventOptions& options) {
    std::vector<ListedEvent> events = listed_events(rows, start, columns);
    if (events.empty()) return std::nullopt;
    std::vector<std::string> names;
    names.reserve(events.size());
    for (const ListedEvent& each : events)
        names.push_back(each.section.empty() ? event_name_in(each.above) : each.section);

    swiss::Event event{.source = "list of games"};
    const std::size_t index = pick_event(names, options, event.notes);
    ListedEvent& chosen = events[index];
    read_details(chosen.above, event);
    event.name = names[index];
    if (chosen.start) event.start = chosen.start;
    if (columns.swiss_manager) settle_swiss_manager(chosen.games, event);
    warn_of_lines("A game whose round is not a number is left out", chosen.outside_rounds,
                  event.notes);
    warn_of_lines("A row with a result that does not fit the list's columns is left out",
                  chosen.misfits, event.notes);
    warn_of_lines(
        "A line that names a player but is not understood is left out; write a game as \"Ada - Ben "
        "1-0\" and a bye as \"Ada bye\"",
        lines_of_lost_games(chosen), event.notes);
    if (ends_abruptly && index + 1 == events.size() && ends_in_half_a_row(rows, chosen.games))
        warn_of_lines("The file stops in the middle of a row, so it may be cut off",
                      {rows.back().line}, event.notes);
    read_games(std::move(chosen.games), event);
    return event;
}

// "Ben 1-0" or "bye 1".
bool ends_with_result(std::string_view name) {
    const auto all = words(name);
    const auto outcome = all.empty() ? std::nullopt : parse_outcome(all.back());
    return outcome &&
           (outcome->second || (all.size() > 1 && stands_for_nobody(all[all.size() - 2])));
}

// Gutters can part a first name from a surname, or two names from each other not at all.
bool has_sound_columns(std::span<const Row> rows, const ListColumns& columns) {
    const std::size_t result = columns.result.value_or(columns.first.points.value_or(0));
    const std::size_t width = rows.front().cells.size();
    return std::all_of(rows.begin(), rows.end(), [&](const Row& row) {
        if (row.cells.size() < 3) return !has_result(row);
        if (columns_by_heading(row)) return true;
        const auto unheaded = [&](std::size_t c) {
            return rows.front()[c].empty() && !row[c].empty();
        };
        const std::string_view round = columns.round ? row[*columns.round] : "";
        const bool result_in_name = ends_with_result(row[*columns.first.name]) ||
                                    ends_with_result(row[*columns.second.name]);
        return row.cells.size() <= width && (round.empty() || round_in_cell(round)) &&
               !result_in_name && !row[*columns.first.name].empty() &&
               !row[*columns.second.name].empty() && !unheaded(*columns.first.name + 1) &&
               !unheaded(*columns.second.name + 1) &&
               (columns.winner || parse_outcome(row[result]));
    });
}

// As in "1;Ada - Ben;1-0", where the separator is real. In "Arden, Ada - Birch, Ben 1-0" it is not.
bool ends_with_results(const Grid& grid) {
    const auto results = std::count_if(grid.rows.begin(), grid.rows.end(), [](const Row& row) {
        return row.cells.size() > 1 && parse_outcome(row.cells.back()).value_or(Outcome{}).second;
    });
    return grid.container == Container::Separated && results * 3 > std::ssize(grid.rows);
}

swiss::Event read_under_heading(std::span<const Row> rows, std::size_t heading,
                                const ListColumns& columns, bool ends_abruptly,
                                const EventOptions& options) {
    auto event = read_list(rows, heading, columns, ends_abruptly, options);
    if (!event)
        fail_at(rows[heading].line,
                "this list has its headings but no games; add a row for each game, such as 1, Ada, "
                "Ben, 1-0");
    return std::move(*event);
}

std::optional<swiss::Event> read_wide_list(const Grid& grid, std::size_t heading,
                                           const EventOptions& options) {
    const std::vector<Row> rows = rounds_one_under_another(grid.rows, heading);
    for (std::size_t i = 0; i < std::min(heading + 1, rows.size()); ++i)
        if (const auto columns = columns_by_heading(rows[i]))
            return read_under_heading(rows, i, *columns, false, options);
    return std::nullopt;
}

}  // namespace

std::optional<swiss::Event> read_headed_list(const Grid& grid, std::size_t within,
                                             const EventOptions& options) {
    constexpr std::size_t longest_preamble = 30;
    for (std::size_t i = 0; i < std::min(within, grid.rows.size()); ++i) {
        if (i < longest_preamble)
            if (auto event = read_wide_list(grid, i, options)) return event;
        const auto columns = columns_by_heading(grid.rows[i]);
        if (!columns) continue;
        const auto rows = std::span(grid.rows).subspan(i);
        if (grid.container == Container::Aligned && !has_sound_columns(rows, *columns)) break;
        return read_under_heading(grid.rows, i, *columns, grid.ends_abruptly, options);
    }
    return std::nullopt;
}

std::optional<swiss::Event> read_bare_list(const Grid& grid, std::string_view text,
                                           const EventOptions& options) {
    const auto by_content = [&](std::span<const Row> rows) -> std::optional<swiss::Event> {
        const auto columns = columns_by_content(rows);
        if (!columns) return std::nullopt;
        return read_list(rows, 0, *columns, grid.ends_abruptly, options);
    };
    if (grid.container != Container::Aligned)
        if (auto event = by_content(grid.rows)) return event;
    const std::string joined = ends_with_results(grid) ? lines_of(grid) : std::string();
    if (auto event = by_content(rows_from_game_lines(joined.empty() ? text : joined))) return event;
    // In a few such lines, spaces that line up by chance would part first names from surnames.
    if (grid.container != Container::Aligned || has_parted_game(text)) return std::nullopt;
    return by_content(grid.rows);
}

}  // namespace topboard::read
