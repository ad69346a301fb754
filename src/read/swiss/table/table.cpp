#include "read/swiss/table/table.hpp"

#include <algorithm>
#include <tuple>

#include "core/format.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "read/swiss/players.hpp"
#include "read/swiss/table/crosstable.hpp"
#include "read/swiss/table/details.hpp"
#include "read/swiss/table/refusals.hpp"
#include "read/swiss/table/respace.hpp"
#include "read/swiss/table/round_robin.hpp"

namespace topboard::read {
namespace {

struct ResultTable {
    PlayerTable table;
    std::optional<RoundRobinShape> round_robin{};
    std::optional<CrosstableShape> crosstable{};  // If it is not that.

    ResultColumns results{};  // Of whichever it is.
};

// One way to cut the file into cells, and the tables of results that it gives.
struct Cutting {
    std::span<const Row> rows;
    std::vector<ResultTable> tables{};
    int agreeing = 0, faults = 0;
    int figures = 0;  // Beside the results, each under a heading of its own.

    [[nodiscard]] auto merit() const {
        return std::tuple(!tables.empty(), agreeing - faults, figures);
    }
};

// A line such as "12 players" or "Average 1850" under the table is not one more player.
void drop_footers(PlayerTable& table) {
    const auto games = [](const Row& row) {
        return std::any_of(row.cells.begin(), row.cells.end(), [](const std::string& cell) {
            return names_opponent(cell) || is_diagonal_mark(cell);
        });
    };
    const auto number = [](const Row& row) {
        return place_number(row[0].empty() ? row[1] : row[0]).value_or(0);
    };
    const auto last = std::find_if(table.rows.rbegin(), table.rows.rend(), games);
    if (last == table.rows.rend()) return;
    const auto names = name_column_of(table, table.width());
    std::size_t kept = table.rows.rend() - last;
    for (; kept < table.rows.size() && names; ++kept) {
        const Row& row = table.rows[kept];
        const bool as_wide = row.cells.size() + 1 >= last->cells.size();
        const bool next = number(row) == static_cast<int>(kept) + 1;
        const bool sums_up = number(row) == 0 && holds(row[*names]) != Holds::Unknown;
        if (!has_letter(row[*names]) || sums_up || !(next || as_wide)) break;
    }
    table.end -= table.rows.size() - kept;
    table.rows.resize(kept);
}

int headed_figures(const ResultTable& found) {
    int figures = 0;
    for (const Row& row : found.table.rows)
        for (std::size_t column = 0; column < row.cells.size(); ++column)
            figures += !found.results.has(column) && !found.table.heading[column].empty() &&
                       parse_number(row[column]);
    return figures;
}

Cutting cut_into_tables(std::span<const Row> rows) {
    Cutting cutting{rows};
    for (PlayerTable& table : find_player_tables(rows)) {
        drop_footers(table);
        ResultTable found{std::move(table)};
        found.round_robin = find_round_robin_shape(found.table);
        if (!found.round_robin || found.round_robin->opponents.faults > 0)
            found.crosstable = find_crosstable_shape(found.table);
        if (found.round_robin && found.crosstable &&
            found.crosstable->rounds.agreeing > found.round_robin->opponents.agreeing)
            found.round_robin.reset();
        if (found.round_robin)
            found.results = found.round_robin->opponents;
        else if (found.crosstable)
            found.results = found.crosstable->rounds;
        else
            continue;
        cutting.agreeing += found.results.agreeing;
        cutting.faults += found.results.faults;
        cutting.tables.push_back(std::move(found));
    }
    for (std::size_t i = 0; i < cutting.tables.size(); ++i) {
        PlayerTable& table = cutting.tables[i].table;
        const std::size_t from = i == 0 ? 0 : cutting.tables[i - 1].table.end;
        const std::size_t to =
            i + 1 == cutting.tables.size() ? rows.size() : cutting.tables[i + 1].table.begin;
        table.above = rows.subspan(from, table.begin - from);
        table.below = rows.subspan(table.end, to - table.end);
    }
    return cutting;
}

void keep_better(Cutting& best, Cutting other) {
    for (Cutting* cutting : {&best, &other}) {
        cutting->figures = 0;
        for (const ResultTable& found : cutting->tables) cutting->figures += headed_figures(found);
    }
    if (other.merit() > best.merit()) best = std::move(other);
}

void note_abrupt_end(const Grid& grid, const PlayerTable& table, swiss::Event& event) {
    if (!grid.ends_abruptly || !table.below.empty() || table.rows.size() < 2) return;
    const std::size_t last = table.rows.back().cells.size();
    const bool short_row = std::all_of(table.rows.begin(), table.rows.end() - 1,
                                       [&](const Row& row) { return row.cells.size() > last; });
    if (short_row || grid.container == Container::Html)
        event.notes.warn(
            say("The file stops in the middle of its table, at {}, so it may be cut off.",
                with_line(event.players.back())));
}

swiss::Event read_chosen_table(const Grid& grid, const Cutting& cutting,
                               const EventOptions& options) {
    std::vector<std::string> names;
    names.reserve(cutting.tables.size());
    for (const ResultTable& found : cutting.tables)
        names.push_back(event_name_in(found.table.above));
    swiss::Event event;
    const ResultTable& chosen = cutting.tables[pick_event(names, options, event.notes)];
    refuse_teams(chosen.table);
    if (!chosen.round_robin) refuse_wall_chart_or_go(chosen.table.rows);
    read_details(chosen.table.above, event);
    if (chosen.round_robin)
        read_round_robin(chosen.table, *chosen.round_robin, options, event);
    else
        read_crosstable(chosen.table, *chosen.crosstable, options, event);
    note_abrupt_end(grid, chosen.table, event);
    return event;
}

}  // namespace

std::optional<swiss::Event> read_table(const Grid& grid, std::string_view text,
                                       const EventOptions& options) {
    Cutting best = cut_into_tables(grid.rows);
    std::vector<Row> by_words, by_bars;
    const auto in_doubt = [&] { return best.tables.empty() || best.faults > 0; };
    if (in_doubt() && contains(text, "|")) {
        by_bars = separated_grid(text, '|').rows;
        keep_better(best, cut_into_tables(by_bars));
    }
    // Words are the surer guide to where a name ends, and gutters to which cells are blank.
    if (in_doubt() || grid.container == Container::Aligned) {
        by_words = rows_from_words(text);
        Cutting other = cut_into_tables(by_words);
        if (grid.container == Container::Aligned) std::swap(best, other);
        keep_better(best, std::move(other));
    }
    if (best.tables.empty()) return std::nullopt;
    return read_chosen_table(grid, best, options);
}

void refuse_other_tables(const Grid& grid) {
    refuse_wall_chart_or_go(grid.rows);
    for (const PlayerTable& table : find_player_tables(grid.rows))
        refuse_table_without_games(table);
}

}  // namespace topboard::read
