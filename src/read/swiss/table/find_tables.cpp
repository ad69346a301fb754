#include "read/swiss/table/find_tables.hpp"

#include <algorithm>
#include <set>
#include <tuple>

#include "core/numbers.hpp"
#include "core/text.hpp"
#include "read/reading/propose.hpp"
#include "read/swiss/headings.hpp"
#include "read/swiss/lines.hpp"
#include "read/swiss/table/broken_rows.hpp"
#include "read/swiss/table/crosstable.hpp"
#include "read/swiss/table/details.hpp"
#include "read/swiss/table/grid_layout.hpp"
#include "read/swiss/table/guess_columns.hpp"
#include "read/swiss/table/roster.hpp"
#include "read/swiss/table/row_groups.hpp"
#include "read/swiss/table/split_words.hpp"
#include "read/swiss/table/tidy_table.hpp"
#include "read/swiss/table/tiebreak_words.hpp"
#include "read/teams/headings.hpp"
#include "read/teams/tables/columns.hpp"
#include "read/teams/tables/schemas.hpp"

namespace topboard::read {
namespace {

using Tables = std::vector<Table>;

bool is_about_pairs(const Table& table) {
    const auto names_two = [](std::string_view cell) {
        return has_letter(cell) &&
               (contains(cell, " & ") || contains(cell, " - ") || contains(cell, " / ") ||
                contains(cell, " and ") || contains(cell, " – "));
    };
    const auto& headings = table.heading.cells;
    const bool of_teams = std::any_of(headings.begin(), headings.end(), heads_teams);
    const auto is_of_bridge = [&](const std::string& heading) {
        const std::string key = heading_key(heading);
        return is_among(key, "ns ew imps boards partner direction strat") ||
               (!of_teams && !is_of_card_game(table.heading.cells) &&
                is_among(key, "mp mps matchpoints"));
    };
    const auto names = column_of_names(table);
    return (names && mostly(table, *names, names_two)) ||
           std::any_of(headings.begin(), headings.end(), is_of_bridge);
}

bool has_results_or_run(const Table& table) {
    return find_run(table.heading.cells) || has_games(table);
}

// What lies between two tables of results is the legend of one and the title of the next. So it is
// between two rankings.
void add_surroundings(Tables& tables, std::span<const Row> rows) {
    std::vector<Table*> kinds[2];
    for (Table& table : tables) kinds[has_results_or_run(table)].push_back(&table);
    for (const std::vector<Table*>& kind : kinds) {
        for (std::size_t at = 0; at < kind.size(); ++at) {
            Table& table = *kind[at];
            const std::size_t from = at == 0 ? 0 : kind[at - 1]->end;
            const std::size_t to = at + 1 == kind.size() ? rows.size() : kind[at + 1]->begin;
            table.above = rows.subspan(from, table.begin - from);
            table.below = rows.subspan(table.end, to - table.end);
            table.title = event_name_in(table.above);
        }
    }
}

Tables tables_among(std::span<const Row> rows) {
    Tables tables;
    for (RowGroup& group : group_player_rows(rows)) {
        Table table = tidy_table(std::move(group));
        const bool could_be_grid = table.rows.size() > 2 && table.width() >= table.rows.size();
        if (!has_games(table) &&
            (is_about_pairs(table) || (table.heading.cells.empty() && !could_be_grid)))
            continue;
        tables.push_back(std::move(table));
    }
    add_surroundings(tables, rows);
    return tables;
}

// The tables among rows that were made afresh from the grid's text, with their places in the grid.
// A page or a sheet has no text of its own, so each of its rows was written as one line.
Tables tables_among_remade(std::vector<Row> rows, const Grid& grid, bool a_line_a_row) {
    std::vector<std::size_t> places;
    for (Row& row : rows) {
        const auto same_line =
            std::partition_point(grid.rows.begin(), grid.rows.end(),
                                 [&](const Row& own) { return own.line < row.line; });
        const std::size_t place = a_line_a_row ? row.line - 1 : same_line - grid.rows.begin();
        places.push_back(std::min(place, grid.rows.size() - 1));
        if (a_line_a_row) row.line = grid.rows[places.back()].line;
    }
    places.push_back(grid.rows.size());
    Table keeper;
    Tables tables = tables_among(keeper.keep(std::move(rows)));
    for (Table& table : tables) {
        table.kept.push_back(keeper.kept.front());
        table.begin = places[table.begin];
        table.end = std::max(places[table.end], table.begin + 1);
    }
    return tables;
}

struct Merit {
    int games = 0;    // What the results confirm, less what they contradict.
    int faults = 0;   // The second of those.
    int figures = 0;  // Each under a heading of its own.
    bool any = false;

    [[nodiscard]] auto order() const { return std::tuple(any, games, figures); }
};

Evidence evidence_for(const Table& table, const Schema& schema) {
    Mapping mapping = mapping_by_headings(table, schema);
    schema.guess(table, mapping);
    const std::vector<Role>& needs = schema.needs.front();
    return std::all_of(needs.begin(), needs.end(), [&](Role role) { return mapping.has(role); })
               ? schema.weigh(table, mapping)
               : Evidence{};
}

Merit merit_of(const Tables& tables) {
    Merit merit;
    for (const Table& table : tables) {
        Mapping rounds(table.width());
        for (std::size_t column = 0; column < table.heading.cells.size(); ++column)
            if (const Role role = role_named(table.heading[column]);
                role != Role::TieBreak && role != Role::None)
                rounds.set(column, role, Origin::Heading);
        Mapping opponents = rounds;
        guess_crosstable(table, rounds);
        guess_grid(table, opponents);
        Evidence best =
            rounds.has(Role::RoundResult) ? weigh_crosstable(table, rounds) : Evidence{};
        if (opponents.has(Role::Against))
            if (const Evidence grid = weigh_grid(table, opponents); grid.score() >= best.score())
                best = grid;
        // A team's scores, such as 2½, would all count against it as a player's.
        if (has_team_rows(table))
            for (const Schema& schema : {team_crosstable_schema(), team_grid_schema()})
                if (const Evidence teams = evidence_for(table, schema);
                    teams.read > 0 && teams.score() > best.score())
                    best = teams;
        merit.any = merit.any || best.read > 0;
        merit.games += best.score();
        merit.faults += best.contradicted;
        // A figure that was split off a team's name pushes the last one out beyond the headings.
        const auto& headings = table.heading.cells;
        if (std::any_of(headings.begin(), headings.end(), heads_teams))
            merit.figures -= table.width() > headings.size() || headings.back().empty();
        for (const Row& row : table.sample())
            for (std::size_t column = 0; column < row.cells.size(); ++column)
                merit.figures += has_letter(table.heading[column]) &&
                                 rounds.role(column) != Role::RoundResult &&
                                 parse_number(row[column]);
    }
    return merit;
}

// Real cells need no second opinion, if every numbered column has games in them.
bool is_cleanly_split(const Table& table) {
    const auto run = find_run(table.heading.cells);
    return run && column_of_names(table) &&
           std::all_of(run->columns.begin(), run->columns.end(),
                       [&](std::size_t column) { return mostly(table, column, names_opponent); });
}

// Nor do those of teams, whose scores would only count against any way of splitting them.
bool is_clean_table_of_teams(const Table& table, bool is_aligned) {
    const auto& headings = table.heading.cells;
    const auto run = find_run(headings);
    const auto names = column_of_names(table);
    const auto has_stray_word = [&](const Row& row) {
        const std::string_view cell = row[run->columns.front()];
        constexpr std::size_t longest_mark = 3;
        return cell.size() > longest_mark && has_letter(cell) && !names_opponent(cell);
    };
    // Where spaces part the cells, a column with no heading may be the rest of the names.
    if (!run || !names ||
        (is_aligned && (table.heading[*names + 1].empty() || headings.back().empty())))
        return false;
    return heads_teams(table.heading[*names]) && table.width() <= headings.size() &&
           std::none_of(table.rows.begin(), table.rows.end(), has_stray_word);
}

// Prose has no line near its start in which many of the words are figures, and a long list of games
// or travellers says at once what it is.
bool may_be_spaced_table(const Grid& grid) {
    constexpr std::size_t near_the_start = 2000, fewest_words = 3, words_to_a_figure = 4;
    if (grid.rows.size() > near_the_start && is_other_heading(grid.rows.front().cells))
        return false;
    for (const Row& row : std::span(grid.rows).first(std::min(near_the_start, grid.rows.size()))) {
        const std::string line = join(row.cells, " ");
        const auto all = words(line, " |");
        const auto figures = static_cast<std::size_t>(std::count_if(
            all.begin(), all.end(),
            [](std::string_view word) { return !has_letter(word) || names_opponent(word); }));
        if (all.size() >= fewest_words && figures * words_to_a_figure >= all.size()) return true;
    }
    return false;
}

// A list of games has its players again and again, or in two columns. A shop's list has names and
// totals too, but no places or ratings, and is in no order of merit.
bool is_ranking(const Table& table) {
    const auto names = column_of_names(table);
    if (table.heading.cells.empty() || table.rows.size() < 2 || !names || has_games(table))
        return false;
    std::set<std::string_view> distinct;
    for (const Row& row : table.sample()) distinct.insert(row[*names]);
    bool ranks = false;
    const auto is_points = [](const std::string& heading) {
        return role_named(heading) == Role::Points;
    };
    const bool has_points =
        std::any_of(table.heading.cells.begin(), table.heading.cells.end(), is_points);
    for (std::size_t column = 0; column < table.heading.cells.size(); ++column) {
        const std::string_view heading = table.heading[column];
        const Role role = role_named(heading);
        if (role == Role::Board ||
            (column != *names && role == Role::Name && heading == table.heading[*names]))
            return false;
        ranks = ranks || role == Role::Rank || role == Role::Rating || role == Role::OtherRating ||
                role == Role::TieBreak || !code_of_heading(heading, 1).empty() ||
                ((role == Role::Points || !has_points) && column > *names &&
                 figure_in(table.rows[0][column]) && is_in_falling_order(table, column));
    }
    return ranks && distinct.size() * 2 > table.sample().size();
}

Tables search_for_player_tables(Source& source) {
    const Grid& grid = source.grid();
    const bool aligned = grid.container == Container::Aligned;
    const bool is_text = aligned || grid.container == Container::Separated;
    if (is_text && (contains(source.text(), "\t\n") || contains(source.text(), "\t\r")))
        if (auto mended = mend_broken_rows(separated_grid(source.text(), '\t').rows);
            !mended.empty())
            return tables_among_remade(std::move(mended), grid, false);
    Tables best = tables_among(grid.rows);
    if (grid.container == Container::Separated && best.size() == 1 && is_cleanly_split(best[0]))
        return best;
    const auto is_clean = [&](const Table& each) { return is_clean_table_of_teams(each, aligned); };
    if (std::any_of(best.begin(), best.end(), is_clean) || !may_be_spaced_table(grid)) return best;

    Merit merit = merit_of(best);
    const auto in_doubt = [&] { return !merit.any || merit.faults > 0; };
    const auto offer = [&](std::vector<Row> rows, bool wins_a_tie) {
        Tables other = tables_among_remade(std::move(rows), grid, !is_text);
        const Merit its = merit_of(other);
        const bool comparable = its.any || aligned || best.empty();
        const bool ties = its.order() == merit.order() && wins_a_tie && its.any;
        if (!comparable || (its.order() <= merit.order() && !ties)) return;
        best = std::move(other);
        merit = its;
    };
    if (!in_doubt() && !aligned) return best;
    std::string rebuilt;
    for (const Row& row : is_text ? std::span<const Row>() : grid.rows)
        rebuilt += line_of(row) + '\n';
    const std::string_view text = is_text ? source.text() : rebuilt;

    if (in_doubt() && contains(text, "|")) offer(separated_grid(text, '|').rows, false);
    // Words are the surer guide to where a name ends, and gutters to which cells are blank.
    if (in_doubt() || aligned) offer(split_by_words(text), aligned);
    return best;
}

}  // namespace

std::vector<Table> find_player_tables(Source& source) {
    return source.found_by(search_for_player_tables);
}

std::vector<Table> find_rankings(Source& source) {
    Tables tables = find_player_tables(source);
    std::erase_if(tables, [](const Table& table) { return !is_ranking(table); });
    return tables;
}

}  // namespace topboard::read
