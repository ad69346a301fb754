// The schema of a list with a row for each match of two teams.
#include <algorithm>
#include <array>
#include <map>

#include "core/error.hpp"
#include "core/text.hpp"
#include "read/reading/repairs.hpp"
#include "read/swiss/games/entrants.hpp"
#include "read/swiss/games/game_list.hpp"
#include "read/swiss/games/gaps.hpp"
#include "read/swiss/games/list_headings.hpp"
#include "read/swiss/games/list_tables.hpp"
#include "read/swiss/games/match_outcome.hpp"
#include "read/swiss/headings.hpp"
#include "read/swiss/lines.hpp"
#include "read/teams/headings.hpp"
#include "read/teams/tables/columns.hpp"
#include "read/teams/tables/schemas.hpp"
#include "read/teams/tables/team_lists.hpp"
#include "read/teams/tables/written_matches.hpp"

namespace topboard::read {
namespace {

const std::vector<Role>& match_list_roles() {
    using enum Role;
    static const std::vector<Role> roles{Round,     HomeTeam, AwayTeam, Result,  HomeScore,
                                         AwayScore, Board,    Forfeit,  Section, Date};
    return roles;
}

bool has_title_of_teams(const Table& table) {
    constexpr std::size_t title_lines = 4, longest = 200;
    for (const Row& row : table.above.last(std::min(title_lines, table.above.size()))) {
        const std::string key = heading_key(line_of(row).substr(0, longest));
        for (const std::string_view word : {"team", "mannschaft", "equipe", "equipo", "squadre"})
            if (contains(key, word)) return true;
    }
    return false;
}

// This spares a long list of games a second round of guessing.
bool may_list_matches(const Table& table) {
    const auto has_half = [](const Row& row) {
        return std::any_of(row.cells.begin(), row.cells.end(), [](const std::string& cell) {
            for (const std::string_view half : {"½", ".5", ",5", " 1/2"})
                for (auto at = cell.find(half, 1); at != std::string::npos;
                     at = cell.find(half, at + 1))
                    if (cell[at - 1] > '0' && cell[at - 1] <= '9') return true;
            return false;
        });
    };
    const auto& headings = table.heading.cells;
    return std::any_of(headings.begin(), headings.end(), heads_teams) ||
           std::any_of(headings.begin(), headings.end(), is_side_alone) ||
           has_title_of_teams(table) ||
           std::any_of(table.sample().begin(), table.sample().end(), has_half);
}

std::vector<Table> find_match_lists(Source& source) {
    std::vector<Table> tables = find_game_list(source);
    std::erase_if(tables, [](const Table& table) { return !may_list_matches(table); });
    return tables;
}

void guess_match_list(const Table& table, Mapping& mapping) {
    using enum Role;
    const auto give = [&](std::span<const std::size_t> columns, Role role) {
        if (!columns.empty() && !mapping.has(role)) mapping.set(columns[0], role, Origin::Heading);
    };
    const auto headed = [&](Role role) { return columns_headed(table, mapping, role); };
    for (const auto& [heading, role] : {std::pair{HomeTeam, HomeTeam},
                                        {AwayTeam, AwayTeam},
                                        {WhiteTeam, HomeTeam},
                                        {BlackTeam, AwayTeam}}) {
        // In "Home team, Home, Away, Away team" the bare words head the scores.
        std::vector<std::size_t> columns = headed(heading);
        std::stable_partition(columns.begin(), columns.end(), [&](std::size_t column) {
            return heads_teams(table.heading[column]);
        });
        give(columns, role);
        if (columns.size() == 2 && !mostly(table, columns[1], has_letter))
            give(std::span(columns).last(1), role == HomeTeam ? HomeScore : AwayScore);
    }
    const std::vector<std::size_t> teams = columns_of_teams(table, mapping, 2);
    give(teams, HomeTeam);
    if (teams.size() == 2) give(std::span(teams).last(1), AwayTeam);
    for (const Role role : {TeamMatchPoints, Ignored})
        for (const std::size_t column : headed(role)) mapping.set(column, Ignored, Origin::Heading);
    for (std::size_t column = 0; column < table.heading.cells.size(); ++column)
        if (mapping.is_open(column) && list_role(table.heading[column]) == Opponent &&
            mapping.has(HomeTeam) && !mapping.has(AwayTeam) && mostly(table, column, has_letter))
            mapping.set(column, AwayTeam, Origin::Heading);
    const std::vector<std::size_t> games = headed(TeamGamePoints);
    if (!mapping.has(Result)) {
        for (const Role role : {HomeScore, AwayScore}) give(headed(role), role);
        if (const auto own = column_for_and_against(table.heading);
            own && mapping.origin(*own) != Origin::User &&
            mapping.origin(*own + 1) != Origin::User) {
            give(std::array{*own}, HomeScore);
            give(std::array{*own + 1}, AwayScore);
        }
        give(games, HomeScore);
        if (games.size() == 2) give(std::span(games).last(1), AwayScore);
    }
    guess_columns_around_teams(table, mapping);
    keep_roles(match_list_roles(), mapping);
}

enum class Sides { Players, Unknown, HomeAndAway, Teams };

Sides sides_of_list(const Table& table, const Mapping& mapping) {
    const std::size_t home = *mapping.column(Role::HomeTeam);
    const std::string_view heading = table.heading[home];
    if (heads_teams(heading)) return Sides::Teams;
    if (is_side_alone(heading) || mapping.origin(home) == Origin::User) return Sides::HomeAndAway;
    if (has_title_of_teams(table)) return Sides::HomeAndAway;
    const Role role = list_role(heading);
    return role == Role::White || role == Role::Name ? Sides::Players : Sides::Unknown;
}

// 3-1 and 2-2 could be the scores of any game, and 1½-½ a match of two players. So the less the
// headings say, the more the scores must look like those of chess teams.
bool are_matches_of_teams(Sides sides, const ScoreTally& tally) {
    constexpr int fewest_scores = 3, most_usual_boards = 20;
    if (sides == Sides::Teams) return tally.fit_teams() || tally.count() == 0;
    if (sides == Sides::Players) return false;
    return tally.show_teams() ||
           (sides == Sides::HomeAndAway && tally.fit_teams() && tally.count() >= fewest_scores &&
            tally.boards() > 2 && tally.boards() <= most_usual_boards);
}

Evidence weigh_match_list(const Table& table, const Mapping& mapping) {
    const ListColumns columns = team_list_columns(table, mapping);
    ScoreTally tally;
    for (const Row& row : table.sample()) {
        const auto outcome = outcome_in(row, columns, {});
        const bool is_bye = stands_for_nobody(cell_in(row, columns.first.name)) ||
                            stands_for_nobody(cell_in(row, columns.second.name));
        if (outcome && outcome->second && !is_bye) tally.add(outcome->first, *outcome->second);
    }
    // Beside two teams, results such as 1 and ½ are those of boards.
    const auto names_player = [](const std::string& heading) {
        const Role role = list_role(heading);
        return (role == Role::White || role == Role::Name) && !heads_teams(heading);
    };
    const auto& headings = table.heading.cells;
    if (!are_matches_of_teams(sides_of_list(table, mapping), tally) ||
        (tally.count() == 0 && std::any_of(headings.begin(), headings.end(), names_player)))
        return not_about_teams(table);
    return for_each_board(weigh_list(table, columns), tally);
}

// Fixture lists show a match that is still to be played as 0-0.
void settle_nil_nil(std::vector<ListedGame>& games, const ReadingOptions& options,
                    swiss::Event& event) {
    const auto is_nil = [](const ListedGame& game) {
        return !game.outcome.forfeit && numbers_of(game.outcome) == swiss::MatchScore{};
    };
    int latest = 0;
    for (const ListedGame& game : games)
        if (!is_nil(game) && !is_bye(game) && !game.outcome.is_pending())
            latest = std::max(latest, game.round);
    std::vector<int> lines;
    for (ListedGame& game : games) {
        if (!is_nil(game) || game.round < latest || (is_bye(game) && game.round == latest) ||
            !repairs("nil-nil", true, options, event.reading))
            continue;
        game.outcome = {};
        lines.push_back(game.line);
    }
    if (!lines.empty())
        event.notes.add(Message("nil-nil", "A score of 0-0 is read as a match still to be played.")
                            .remedy("If both teams defaulted, count it as a result.")
                            .setting("no_repair", "nil-nil")
                            .on_lines(lines));
}

// A list with a row for each team may give only that team's own score.
void pair_lone_scores(std::vector<WrittenMatch>& matches) {
    std::map<std::tuple<int, swiss::PlayerId, swiss::PlayerId>, SideScore> lone;
    for (const auto& [match, outcome] : matches)
        if (!outcome.second && outcome.first.points)
            lone.emplace(std::tuple(match.round, match.home, match.away), outcome.first);
    for (auto& [match, outcome] : matches)
        if (const auto other = lone.find({match.round, match.away, match.home});
            other != lone.end() && !outcome.second)
            outcome.second = other->second;
}

std::vector<WrittenMatch> matches_of_list(std::vector<ListedGame> games, swiss::Event& event) {
    // Only a round in which both play shows that "Alder (1)" and "Alder (2)" are two teams.
    if (!games.empty() && games.front().round > 0) take_asides_off_names(games);
    Entrants teams(event);
    std::vector<WrittenMatch> matches;
    matches.reserve(games.size());
    for (ListedGame& game : games) {
        if (game.outcome.damage != Outcome::Damage::None)
            fail(Message("result-is-date",
                         "a spreadsheet has turned this score into a date or a sum")
                     .remedy("format the column as text and type it again, or give each team's "
                             "score a column of its own")
                     .at(game.line));
        put_player_first(game);
        TeamMatch match{game.line, game.round, teams.id_of(game.first, game.line)};
        if (const auto bye = bye_named(game.second.name))
            match.home_result = *bye;
        else
            match.away = teams.id_of(game.second, game.line);
        matches.push_back({std::move(match), game.outcome});
    }
    teams.finish();
    pair_lone_scores(matches);
    return matches;
}

Results read_match_list(const Table& table, const Mapping& mapping, Source& source,
                        const ReadOptions& options) {
    swiss::Event event{.source = "list of matches"};
    start_team_event(event);
    ListedEvent listed =
        pick_listed_event(table, team_list_columns(table, mapping), source, options.swiss, event);
    const ReadingOptions& told = options.swiss.reading;
    settle_nil_nil(listed.games, told, event);
    enter_written_matches(matches_of_list(std::move(listed.games), event), told, event);
    note_gaps(event);
    if (sides_of_list(table, mapping) != Sides::Teams && told.schema.empty())
        note_taken_as_teams("games", event);
    return event;
}

}  // namespace

Schema match_list_schema() {
    using enum Role;
    return {.name = "matches",
            .label = "list of team matches",
            .game = Game::Swiss,
            .roles = match_list_roles(),
            .needs = {{HomeTeam, AwayTeam, Result}, {HomeTeam, AwayTeam, HomeScore}},
            .find = find_match_lists,
            .guess = guess_match_list,
            .weigh = weigh_match_list,
            .apply = read_match_list,
            .splits_events = true,
            .in_other_games = "games"};
}

}  // namespace topboard::read
