#include "read/teams/tables/figures.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "core/text.hpp"
#include "read/swiss/table/guess_columns.hpp"
#include "read/swiss/table/legend.hpp"
#include "read/swiss/table/published.hpp"
#include "read/swiss/table/roster.hpp"
#include "read/swiss/totals.hpp"
#include "read/teams/tables/legend_words.hpp"
#include "read/teams/team_totals.hpp"
#include "swiss/teams/boards.hpp"

namespace topboard::read {
namespace {

using swiss::TeamScore;
using Totals = std::vector<std::optional<Fraction>>;

// German leagues print the points won and then those lost, as in "14:4".
Totals totals_in(const Table& table, std::optional<std::size_t> column) {
    Totals totals(table.rows.size());
    for (std::size_t row = 0; column && row < totals.size(); ++row) {
        const std::string_view cell = table.rows[row][*column];
        totals[row] = figure_in(trim(cell.substr(0, cell.find_first_of(":-", 1))));
    }
    return totals;
}

Totals sums_of(TeamScore score, const swiss::Event& event, const swiss::Scoring& scale) {
    Totals sums;
    sums.reserve(event.players.size());
    for (const swiss::Player& team : event.players) {
        swiss::Points games;
        for (const swiss::Pairing& pairing : team.rounds) games += game_points(event, pairing);
        sums.emplace_back(
            (score == TeamScore::GamePoints ? games : total_after(team, scale, event.rounds))
                .exact());
    }
    return sums;
}

int rows_agreeing(const Totals& printed, TeamScore score, const swiss::Event& event) {
    if (event.is_ranking_only() || (score == TeamScore::GamePoints && event.teams->boards == 0))
        return 0;
    int most = 0;
    for (const swiss::Scoring& scale : match_scales(event.scoring)) {
        const Totals sums = sums_of(score, event, scale);
        most = std::max(most, std::inner_product(printed.begin(), printed.end(), sums.begin(), 0,
                                                 std::plus<>(), std::equal_to<>()));
        if (score == TeamScore::GamePoints) break;
    }
    return most;
}

struct ScoreColumns {
    std::optional<std::size_t> match_points, game_points;

    std::optional<std::size_t>& of(TeamScore score) {
        return score == TeamScore::MatchPoints ? match_points : game_points;
    }
    [[nodiscard]] bool has(std::size_t column) const {
        return match_points == column || game_points == column;
    }
};

// "Pts" and "TB1" do not say which score they are, but the matches add up to one of the two.
ScoreColumns find_score_columns(const Table& table, const Mapping& mapping, const Legend& legend,
                                const swiss::Event& event) {
    ScoreColumns found{mapping.column(Role::TeamMatchPoints), mapping.column(Role::TeamGamePoints)};
    std::vector<std::size_t> unnamed = mapping.columns(Role::Points);
    for (const std::size_t column : columns_in_order(table, mapping, Role::TieBreak)) {
        const TieBreakMeaning meaning = team_meaning_of(legend.words_for(table.heading[column]));
        if (meaning.code.empty() && !meaning.is_vague && mapping.origin(column) != Origin::User &&
            code_of_heading(table.heading[column], 1).empty())
            unnamed.push_back(column);
    }
    for (const std::size_t column : unnamed) {
        const Totals printed = totals_in(table, column);
        int most = static_cast<int>(printed.size()) / 2;
        std::optional<TeamScore> best;
        for (const TeamScore score : {TeamScore::MatchPoints, TeamScore::GamePoints}) {
            const int rows = found.of(score) ? 0 : rows_agreeing(printed, score, event);
            if (rows > std::exchange(most, std::max(most, rows))) best = score;
        }
        if (best) found.of(*best) = column;
    }
    // Points that add up to neither are still the points, and their differences are reported.
    const auto points = mapping.column(Role::Points);
    if (!points || found.has(*points) ||
        (mapping.origin(*points) == Origin::Content && (found.match_points || found.game_points)))
        return found;
    const Totals printed = totals_in(table, points);
    const bool halves = std::any_of(printed.begin(), printed.end(),
                                    [](const auto& total) { return total && !total->whole(); });
    auto& column = found.match_points || (halves && !found.game_points) ? found.game_points
                                                                        : found.match_points;
    if (!column) column = points;
    return found;
}

// Whether nobody is placed above a team with a higher total.
bool follows_places(const Totals& totals, const swiss::Event& event) {
    std::vector<std::size_t> order(totals.size());
    std::iota(order.begin(), order.end(), 0);
    std::erase_if(order, [&](std::size_t row) { return !totals[row]; });
    std::stable_sort(order.begin(), order.end(), [&](std::size_t a, std::size_t b) {
        return event.players[a].published.rank < event.players[b].published.rank;
    });
    return std::is_sorted(order.begin(), order.end(),
                          [&](std::size_t a, std::size_t b) { return totals[b] < totals[a]; });
}

TeamScore score_ranked_first(const Table& table, ScoreColumns columns, const Legend& legend,
                             const swiss::Event& event) {
    using enum TeamScore;
    if (event.teams->boards == 0 && !event.is_ranking_only()) return MatchPoints;
    const auto is_followed = [&](TeamScore score) {
        if (columns.of(score)) return follows_places(totals_in(table, columns.of(score)), event);
        return !event.is_ranking_only() &&
               follows_places(sums_of(score, event, event.scoring), event);
    };
    const bool by_matches = is_followed(MatchPoints), by_games = is_followed(GamePoints);
    const bool has_places =
        std::any_of(event.players.begin(), event.players.end(),
                    [](const swiss::Player& team) { return team.published.rank.has_value(); });
    if (by_matches != by_games && (has_places || columns.game_points))
        return by_games ? GamePoints : MatchPoints;
    for (const TeamScore score : {MatchPoints, GamePoints})
        if (const auto column = columns.of(score);
            column && !legend.in_order.empty() &&
            legend.words_for(table.heading[*column]) == legend.in_order.front())
            return score;
    return columns.game_points && !columns.match_points ? GamePoints : MatchPoints;
}

// The score that ranks first is the points, and the other is one more tie-break.
void read_team_columns(const Table& table, Mapping mapping, ScoreColumns columns,
                       const Legend& legend, TeamScore primary, swiss::Event& event) {
    const bool by_matches = primary == TeamScore::MatchPoints;
    const auto first = columns.of(primary);
    const auto second = by_matches ? columns.game_points : columns.match_points;
    for (const std::size_t column : mapping.columns(Role::Points))
        mapping.set(column, Role::TieBreak, Origin::Content);
    if (first) mapping.set(*first, Role::Points, Origin::Content);
    if (second) mapping.set(*second, Role::TieBreak, Origin::Content);
    const std::string second_code = by_matches ? "GPTS" : "MPTS";
    read_published(table, mapping, event, [&](std::string_view words) -> TieBreakMeaning {
        if (first && words == legend.words_for(table.heading[*first])) return {.is_points = true};
        if (second && words == legend.words_for(table.heading[*second])) return {second_code};
        return team_meaning_of(words);
    });
    const std::vector<std::size_t> printed = columns_in_order(table, mapping, Role::TieBreak);
    for (std::size_t at = 0; at < printed.size(); ++at) {
        swiss::Column& column = event.columns[at];
        if (column.legend.empty()) column.code = team_code_of_heading(column.heading);
        if (printed[at] != second) continue;
        column.code = second_code;
        const Totals totals = totals_in(table, second);
        for (std::size_t row = 0; row < totals.size(); ++row)
            event.players[row].published.values[at] = totals[row];
    }
}

}  // namespace

void read_team_figures(const Table& table, const Mapping& mapping, const EventOptions& options,
                       swiss::Event& event) {
    swiss::Teams& teams = *event.teams;
    const Legend legend = find_legend(table);
    const ScoreColumns columns = find_score_columns(table, mapping, legend, event);
    teams.printed_match_points = totals_in(table, columns.match_points);
    teams.printed_game_points = totals_in(table, columns.game_points);
    if (!event.is_ranking_only()) infer_match_scale(event, options);
    const TeamScore primary = score_ranked_first(table, columns, legend, event);
    read_team_columns(table, mapping, columns, legend, primary, event);
    if (primary == TeamScore::GamePoints) teams.primary = primary;
    if (event.is_ranking_only()) return publish_team_totals(event);
    if (teams.primary && !options.primary)
        event.notes.add(Message("primary-from-table",
                                "The table goes by game points, so they rank first here too.")
                            .remedy("You can rank on match points.")
                            .setting("primary", "mp"));
    compare_team_totals(event, options.reading);
}

int rows_that_add_up(const Table& table, const Mapping& mapping, const swiss::Event& event) {
    const ScoreColumns columns = find_score_columns(table, mapping, find_legend(table), event);
    return std::max(
        rows_agreeing(totals_in(table, columns.match_points), TeamScore::MatchPoints, event),
        rows_agreeing(totals_in(table, columns.game_points), TeamScore::GamePoints, event));
}

}  // namespace topboard::read
