// The schema of a league's grid.
#include <algorithm>
#include <numeric>

#include "core/error.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"
#include "read/reading/repairs.hpp"
#include "read/swiss/headings.hpp"
#include "read/swiss/players.hpp"
#include "read/swiss/table/find_tables.hpp"
#include "read/swiss/table/guess_columns.hpp"
#include "read/swiss/table/published.hpp"
#include "read/swiss/table/roster.hpp"
#include "read/teams/tables/columns.hpp"
#include "read/teams/tables/figures.hpp"
#include "read/teams/tables/league_grid.hpp"
#include "read/teams/tables/schemas.hpp"

namespace topboard::read {
namespace {

std::vector<Table> find_team_grids(Source& source) {
    std::vector<Table> tables = find_player_tables(source);
    const auto has_score = [](const Row& row) {
        return std::any_of(row.cells.begin(), row.cells.end(), [](const std::string& cell) {
            return contains(cell, "½") || contains(cell, ".5") || contains(cell, ",5");
        });
    };
    std::erase_if(tables, [&](const Table& table) {
        return table.rows.size() < 2 || table.rows.size() > table.width() ||
               table.rows.size() > limits::rounds ||
               (!has_team_rows(table) &&
                std::none_of(table.rows.begin(), table.rows.end(), has_score));
    });
    return tables;
}

// The columns headed 1, 2, 3 or 1a, 1b, 2a, 2b, in that order.
std::vector<std::size_t> numbered_opponents(const Table& table) {
    std::vector<std::pair<int, std::size_t>> numbered;
    for (std::size_t column = 0; column < table.heading.cells.size(); ++column)
        if (const auto heading = numbered_heading(table.heading[column]);
            heading && heading->label.size() < 2 && is_digit(table.heading[column].front()))
            numbered.emplace_back(heading->number, column);
    std::sort(numbered.begin(), numbered.end());
    std::vector<std::size_t> columns;
    columns.reserve(numbered.size());
    for (const auto& [number, column] : numbered) columns.push_back(column);
    return columns;
}

std::vector<std::size_t> opponents_in_order(const Table& table, const Mapping& mapping) {
    std::vector<std::size_t> numbered = numbered_opponents(table);
    const std::vector<std::size_t> columns = mapping.columns(Role::Against);
    return std::is_permutation(numbered.begin(), numbered.end(), columns.begin(), columns.end())
               ? numbered
               : columns;
}

// Headings that count past the last row show that rows are missing.
int opponents_headed(const Table& table, const std::vector<std::size_t>& columns) {
    const auto last = numbered_heading(table.heading[columns.back()]);
    return columns == numbered_opponents(table) && last ? last->number : 0;
}

bool has_column_for_each(const Table& table, const std::vector<std::size_t>& columns) {
    const int headed = opponents_headed(table, columns);
    return columns.size() % table.rows.size() == 0 &&
           (headed == 0 || headed == std::ssize(table.rows));
}

// Without numbers over them, any columns side by side may be the opponents.
void guess_unnumbered_opponents(const Table& table, Mapping& mapping) {
    constexpr std::size_t most_columns_between = 8;
    const std::size_t teams = table.rows.size(), names = *mapping.column(Role::Team);
    std::vector<std::size_t> best, columns(teams);
    int most = static_cast<int>(teams) - 1;
    // The last row's own cell may be blank, and then no row reaches the last column.
    for (std::size_t first = names + 1;
         first <= names + most_columns_between && first + teams <= mapping.width() + 1; ++first) {
        std::iota(columns.begin(), columns.end(), first);
        const auto is_taken = [&](std::size_t column) {
            return column < mapping.width() && mapping.role(column) != Role::Against &&
                   (mapping.origin(column) == Origin::User || mapping.role(column) == Role::Team);
        };
        if (std::any_of(columns.begin(), columns.end(), is_taken)) continue;
        const LeagueGrid grid(table, mapping, columns);
        const auto& fault = grid.first_fault();
        const Evidence& cells = grid.evidence();
        if ((fault && fault->row == fault->other) || cells.score() <= most ||
            cells.contradicted * 2 >= std::ssize(table.rows))
            continue;
        most = cells.score();
        best = columns;
    }
    for (const std::size_t column : best)
        if (mapping.role(column) != Role::Against)
            mapping.set(column, Role::Against, Origin::Content);
}

void guess_team_grid(const Table& table, Mapping& mapping) {
    if (table.rows.size() < 2 || table.rows.size() > mapping.width()) return;
    guess_teams_and_numbers(table, mapping);
    if (!mapping.has(Role::Team)) return;
    const std::vector<std::size_t> numbered = numbered_opponents(table);
    const auto has_opponents = [&](std::size_t column) {
        return mostly(table, column, [](std::string_view cell) {
            return has_letter(cell) && names_opponent(cell);
        });
    };
    if (std::any_of(numbered.begin(), numbered.end(), has_opponents)) return;
    if (numbered.size() >= table.rows.size()) {
        for (const std::size_t column : numbered)
            if (mapping.is_open(column)) mapping.set(column, Role::Against, Origin::Heading);
    } else if (mapping.columns(Role::Against).size() < table.rows.size()) {
        guess_unnumbered_opponents(table, mapping);
    }
    if (mapping.has(Role::Against)) guess_team_figures(table, mapping);
}

Evidence weigh_team_grid(const Table& table, const Mapping& mapping) {
    const std::vector<std::size_t> columns = opponents_in_order(table, mapping);
    const bool headed = has_team_rows(table, mapping);
    // A grid that is cut off still tells more than a ranking does, and earns a precise error.
    if (table.rows.empty() || !has_column_for_each(table, columns))
        return headed ? Evidence{.read = static_cast<int>(table.rows.size() * columns.size())}
                      : not_about_teams(table);
    const LeagueGrid grid(table, mapping, columns);
    // Four games between two players add up to what four boards do, so "Player" settles it.
    const auto names = mapping.column(Role::Team);
    const bool of_players = role_named(table.heading[*names]) == Role::Name &&
                            heading_key(table.heading[*names]) != "name";
    if (!headed && (of_players || !grid.tally().show_teams())) return not_about_teams(table);
    return for_each_board(grid.evidence(), grid.tally());
}

void check_league_grid(const LeagueGrid& grid, const swiss::Event& event) {
    const auto& fault = grid.first_fault();
    if (!fault) return;
    const swiss::Player& team = event.players[fault->row];
    const std::string cell = quote(printable(grid.text(fault->row, fault->other)));
    if (fault->row == fault->other)
        fail(Message("own-opponent", "{} has {} in its own column", team.name, cell)
                 .remedy("leave that cell blank, and keep the rows in the order of the columns")
                 .at(team.line));
    fail(Message("unreadable-result", "{} has {} against {}, which is not a score", team.name, cell,
                 event.players[fault->other].name)
             .remedy("write the team's game points, such as 2½, or nothing for a match to come")
             .at(team.line));
}

bool is_dashed(const Outcome& outcome) {
    const auto is_dash = [](const SideScore& side) {
        return !side.points && side.result == swiss::Result::ForfeitLoss;
    };
    return is_dash(outcome.first) && (!outcome.second || is_dash(*outcome.second));
}

// Where no team wins by forfeit, dashes are matches still to be played.
std::vector<LeagueGrid::Fixture> with_dashes_settled(const LeagueGrid& grid, swiss::Event& event) {
    std::vector<LeagueGrid::Fixture> fixtures = grid.fixtures();
    const bool has_plus = std::any_of(fixtures.begin(), fixtures.end(), [](const auto& fixture) {
        return fixture.outcome.forfeit && !is_dashed(fixture.outcome);
    });
    int dashed = 0;
    for (LeagueGrid::Fixture& fixture : fixtures) {
        if (!is_dashed(fixture.outcome)) continue;
        ++dashed;
        if (!has_plus || !fixture.outcome.second) fixture.outcome = {};
    }
    if (dashed > 0 && has_plus && !grid.is_home_and_away())
        event.notes.warn(Message("dashes-as-forfeit",
                                 "A dash in both rows is read as a double forfeit ({}).",
                                 counted(dashed, "match", "matches"))
                             .remedy("Leave a match that is still to be played blank."));
    return fixtures;
}

std::vector<WrittenMatch> matches_of_grid(const LeagueGrid& grid, const ReadingOptions& options,
                                          swiss::Event& event) {
    std::vector<LeagueGrid::Fixture> fixtures = with_dashes_settled(grid, event);
    const auto is_gap = [](const LeagueGrid::Fixture& fixture) {
        const Outcome& outcome = fixture.outcome;
        return outcome.is_pending() && Outcome{outcome.second.value_or(SideScore{})}.is_pending();
    };
    const bool is_swiss =
        std::any_of(fixtures.begin(), fixtures.end(), is_gap) &&
        repairs("swiss-grid", event.system == swiss::System::Swiss, options, event.reading);
    event.system = is_swiss ? swiss::System::Swiss : swiss::System::RoundRobin;
    if (is_swiss) std::erase_if(fixtures, is_gap);
    const int teams = static_cast<int>(event.players.size());
    check_round_limit(static_cast<std::size_t>(grid.legs()) * round_robin_length(teams),
                      event.players.front().line);
    std::vector<std::pair<int, int>> pairs;
    pairs.reserve(fixtures.size());
    for (const LeagueGrid::Fixture& fixture : fixtures)
        pairs.emplace_back(fixture.row, fixture.other);
    const std::vector<int> rounds = is_swiss ? fewest_rounds(pairs, teams) : std::vector<int>();
    std::vector<WrittenMatch> matches;
    matches.reserve(fixtures.size());
    for (std::size_t at = 0; at < fixtures.size(); ++at) {
        const auto [home, away] = pairs[at];
        const int round =
            is_swiss ? rounds[at] : round_robin_round(home, away, teams, fixtures[at].leg);
        matches.push_back(
            {{event.players[home].line, round + 1, home, away}, fixtures[at].outcome});
    }
    return matches;
}

Results read_team_grid(const Table& table, const Mapping& mapping, Source& source,
                       const ReadOptions& options) {
    swiss::Event event = read_roster(table, mapping);
    start_team_event(event);
    const std::vector<std::size_t> columns = opponents_in_order(table, mapping);
    if (!has_column_for_each(table, columns))
        fail(Message("grid-not-square", "the grid has {} but {} of results",
                     counted(std::ssize(table.rows), "team"),
                     counted(std::ssize(columns), "column"))
                 .remedy("give each team a row and a column, or use the complete grid if this one "
                         "is cut off")
                 .at(table.rows.back().line));
    const LeagueGrid grid(table, mapping, columns);
    check_league_grid(grid, event);
    std::vector<int> numbers;
    numbers.reserve(table.rows.size());
    for (std::size_t row = 0; row < table.rows.size(); ++row)
        numbers.push_back(static_cast<int>(grid.place(row)) + 1);
    set_numbers(numbers, event);
    event.source = grid.legs() == 2 ? "double league grid" : "league grid";
    event.has_round_order = false;
    event.announced_rounds.reset();
    const ReadingOptions& told = options.swiss.reading;
    enter_written_matches(matches_of_grid(grid, told, event), told, event);
    if (grid.is_home_and_away())
        event.notes.add(Message("home-and-away",
                                "The two cells of two teams differ, so each is read as a match of "
                                "its own, with the score of its row's team first."));
    read_team_figures(table, mapping, options.swiss, event);
    if (!has_team_rows(table, mapping) && told.schema.empty()) note_taken_as_teams("grid", event);
    note_placeholders(event);
    note_abrupt_end(table, source.grid(), event);
    return event;
}

}  // namespace

Schema team_grid_schema() {
    return {.name = "team-grid",
            .label = "grid of teams",
            .game = Game::Swiss,
            .roles = with_team_columns({Role::Against}),
            .needs = {{Role::Team, Role::Against}},
            .find = find_team_grids,
            .guess = guess_team_grid,
            .weigh = weigh_team_grid,
            .apply = read_team_grid};
}

}  // namespace topboard::read
