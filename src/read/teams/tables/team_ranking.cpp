// The schema of a table of teams with their places and figures, but no matches.
#include <algorithm>

#include "core/error.hpp"
#include "core/text.hpp"
#include "read/swiss/headings.hpp"
#include "read/swiss/table/find_tables.hpp"
#include "read/swiss/table/guess_columns.hpp"
#include "read/swiss/table/published.hpp"
#include "read/swiss/table/ranking.hpp"
#include "read/swiss/table/roster.hpp"
#include "read/teams/headings.hpp"
#include "read/teams/matches.hpp"
#include "read/teams/tables/columns.hpp"
#include "read/teams/tables/figures.hpp"
#include "read/teams/tables/schemas.hpp"

namespace topboard::read {
namespace {

// "Team, Play, Won, Draw, Lost, For, Against, Points", with no places.
bool is_league_table(const Table& table) {
    const auto& headings = table.heading.cells;
    const auto is_points = [](const std::string& cell) { return role_named(cell) == Role::Points; };
    const auto points = std::find_if(headings.begin(), headings.end(), is_points);
    return points != headings.end() && table.rows.size() > 2 && heads_teams(headings.front()) &&
           std::none_of(headings.begin() + 1, headings.end(), heads_teams) &&
           is_in_falling_order(table, points - headings.begin());
}

std::vector<Table> find_team_rankings(Source& source) {
    std::vector<Table> tables = find_rankings(source);
    const auto& rows = source.grid().rows;
    const auto begins_with_team = [](const Row& row) { return heads_teams(row[0]); };
    if (tables.empty() && std::any_of(rows.begin(), rows.end(), begins_with_team))
        for (Table& table : plain_tables(source.grid()))
            if (is_league_table(table)) tables.push_back(std::move(table));
    std::erase_if(tables, [](const Table& table) { return !has_team_rows(table); });
    return tables;
}

void guess_team_ranking(const Table& table, Mapping& mapping) {
    guess_teams_and_numbers(table, mapping);
    guess_team_figures(table, mapping);
}

// It counts for more than a ranking of players does, and for less than one match.
Evidence weigh_team_ranking(const Table& table, const Mapping& mapping) {
    return has_team_rows(table, mapping) ? Evidence{.read = 2} : not_about_teams(table);
}

Results read_team_ranking(const Table& table, const Mapping& mapping, Source& source,
                          const ReadOptions& options) {
    swiss::Event event = read_roster(table, mapping);
    start_team_event(event);
    event.source = "ranking of teams";
    event.announced_rounds.reset();
    read_team_figures(table, mapping, options.swiss, event);
    for (const swiss::Player& team : event.players)
        if (!team.published.points)
            fail(Message("row-without-points", "{} has no points in this ranking", team.name)
                     .remedy("fill them in, or use the crosstable, which has each round's results")
                     .at(team.line));
    note_abrupt_end(table, source.grid(), event);
    return event;
}

bool join_team_ranking(const Table& table, const Mapping& mapping, Results& results,
                       const ReadOptions& options) {
    auto& event = std::get<swiss::Event>(results);
    const auto has_total = [](const swiss::Player& team) {
        return team.published.points.has_value();
    };
    if (!event.teams || table.rows.empty() || !event.columns.empty() ||
        std::any_of(event.players.begin(), event.players.end(), has_total))
        return false;
    const swiss::Event ranking = read_roster(table, mapping);
    const std::vector<const swiss::Player*> found = match_players(event, ranking);
    std::vector<Row> rows(found.size());
    for (std::size_t id = 0; id < found.size(); ++id)
        if (found[id] != nullptr) rows[id] = table.rows[found[id] - ranking.players.data()];
    if (std::count(found.begin(), found.end(), nullptr) * 4 > std::ssize(found)) return false;
    Table in_order = table;
    in_order.rows = rows;
    if (rows_that_add_up(in_order, mapping, event) * 2 < std::ssize(found)) {
        event.notes.warn(Message("ranking-differs",
                                 "The ranking on line {} has the same teams but other totals, so "
                                 "it is not used.",
                                 table.rows.front().line)
                             .remedy("If it is of this event, some matches are missing."));
        return false;
    }
    event.rank_heading = ranking.rank_heading;
    for (std::size_t id = 0; id < found.size(); ++id) {
        if (found[id] == nullptr) continue;
        event.players[id].published.rank = found[id]->published.rank;
        add_particulars(*found[id], event.players[id]);
    }
    read_team_figures(in_order, mapping, options.swiss, event);
    return true;
}

}  // namespace

Schema team_ranking_schema() {
    using enum Role;
    return {.name = "team-ranking",
            .label = "ranking of teams",
            .game = Game::Swiss,
            .roles = with_team_columns({}),
            .needs = {{Team, TeamMatchPoints}, {Team, TeamGamePoints}, {Team, Points}},
            .find = find_team_rankings,
            .guess = guess_team_ranking,
            .weigh = weigh_team_ranking,
            .apply = read_team_ranking,
            .join = join_team_ranking};
}

}  // namespace topboard::read
