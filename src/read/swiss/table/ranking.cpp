#include "read/swiss/table/ranking.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/text.hpp"
#include "read/reading/repairs.hpp"
#include "read/swiss/headings.hpp"
#include "read/swiss/players.hpp"
#include "read/swiss/table/guess_columns.hpp"
#include "read/swiss/table/name_index.hpp"
#include "read/swiss/table/published.hpp"
#include "read/swiss/table/roster.hpp"
#include "read/swiss/table/tiebreak_words.hpp"
#include "read/swiss/totals.hpp"
#include "swiss/scale.hpp"

namespace topboard::read {
namespace {

bool has_total(const swiss::Player& player) { return player.published.points.has_value(); }
bool has_place(const swiss::Player& player) { return player.published.rank.has_value(); }

template <typename Test>
bool any_player(const swiss::Event& event, Test test) {
    return std::any_of(event.players.begin(), event.players.end(), test);
}

// What the results' own table prints is kept.
void add_figures(const swiss::Event& ranking, const std::vector<const swiss::Player*>& rows,
                 swiss::Event& event) {
    const bool points = !any_player(event, has_total), places = !any_player(event, has_place);
    const bool columns = event.columns.empty();
    for (std::size_t id = 0; id < rows.size(); ++id) {
        swiss::Published& own = event.players[id].published;
        swiss::Published printed = rows[id] != nullptr ? rows[id]->published : swiss::Published{};
        printed.values.resize(ranking.columns.size());
        if (points) own.points = printed.points;
        if (places) own.rank = printed.rank;
        if (columns) own.values = std::move(printed.values);
    }
    if (points) event.points_heading = ranking.points_heading;
    if (places) event.rank_heading = ranking.rank_heading;
    if (columns) event.columns = ranking.columns;
    if (event.tiebreaks.empty()) event.tiebreaks = ranking.tiebreaks;
    if (event.rules.empty()) event.rules = ranking.rules;
}

void warn_of_unmatched(const swiss::Event& ranking, const std::vector<const swiss::Player*>& rows,
                       swiss::Event& event) {
    std::vector<bool> matched(ranking.players.size());
    for (const swiss::Player* row : rows)
        if (row != nullptr) matched[row - ranking.players.data()] = true;
    std::vector<std::string> names;
    for (std::size_t at = 0; at < matched.size(); ++at)
        if (!matched[at] && ranking.players[at].published.points > 0)
            names.push_back(with_line(ranking.players[at]));
    if (!names.empty())
        event.notes.warn(
            Message("ranked-without-games",
                    "The file's ranking gives points to {}, who could not be found in the results.",
                    listed(names))
                .remedy(
                    "Check that the results are complete, and that the names are spelt alike."));
}

}  // namespace

std::vector<const swiss::Player*> match_players(const swiss::Event& event,
                                                const swiss::Event& ranking) {
    const auto index_of = [](const swiss::Event& listed) {
        std::vector<std::string> names;
        names.reserve(listed.players.size());
        for (const swiss::Player& player : listed.players) names.push_back(player.name);
        return NameIndex(names);
    };
    const NameIndex in_event = index_of(event), in_ranking = index_of(ranking);
    std::vector<const swiss::Player*> rows(event.players.size());
    for (const swiss::Player& row : ranking.players)
        if (const auto id = in_event.find(row.name); id && rows[*id] == nullptr) rows[*id] = &row;
    for (std::size_t id = 0; id < rows.size(); ++id)
        if (const auto row = in_ranking.find(event.players[id].name))
            rows[id] = &ranking.players[*row];
    return rows;
}

void add_particulars(const swiss::Player& row, swiss::Player& player) {
    if (player.rating == 0) player.rating = row.rating;
    if (player.fide_id.empty()) player.fide_id = row.fide_id;
    for (const swiss::Detail& detail : row.details)
        if (std::none_of(player.details.begin(), player.details.end(),
                         [&](const swiss::Detail& known) { return known.name == detail.name; }))
            player.details.push_back(detail);
}

void guess_ranking(const Table& table, Mapping& mapping) {
    if (const auto run = find_run(table.heading.cells))
        for (const std::size_t column : run->columns)
            if (mapping.is_open(column)) mapping.set(column, Role::Detail, Origin::Content);
    guess_names_and_numbers(table, mapping);
    // In a card game "Match points" are a player's, and not a team's or a bridge pair's.
    for (std::size_t column = 0; column < mapping.width() && !mapping.has(Role::Points); ++column)
        if (mapping.is_open(column) &&
            is_among(heading_key(table.heading[column]), "mp mps matchpoints matchpts") &&
            is_of_card_game(table.heading.cells))
            mapping.set(column, Role::Points, Origin::Heading);
    guess_other_columns(table, mapping, [] { return CellRows(); });
}

// A ranking has no games to count, so any table that has some tells more. Without a word of chess
// in its headings, it could be the ranking of anything.
Evidence weigh_ranking(const Table& table, const Mapping& mapping) {
    const auto is_headed = [&](Role role) {
        const auto column = mapping.column(role);
        return column && mapping.origin(*column) != Origin::Content;
    };
    const bool known = is_headed(Role::Points) || is_headed(Role::Name);
    return {.read = known && mapping.has(Role::Points) && !table.rows.empty() ? 1 : 0};
}

Results read_ranking(const Table& table, const Mapping& mapping, Source& source,
                     const ReadOptions& /*options*/) {
    swiss::Event event = read_roster(table, mapping);
    read_published(table, mapping, event);
    if (!any_player(event, has_total)) refuse_list_of_players(table);
    note_abrupt_end(table, source.grid(), event);
    event.source = "ranking";
    event.announced_rounds.reset();
    if (std::all_of(event.players.begin(), event.players.end(),
                    [](const swiss::Player& p) { return p.start_number > 0; }))
        for (swiss::Player& player : event.players) player.number = player.start_number;

    std::vector<std::string> left_out;
    for (const swiss::Player& player : event.players)
        if (!has_total(player)) left_out.push_back(with_line(player));
    std::erase_if(event.players, [](const swiss::Player& player) { return !has_total(player); });
    if (!left_out.empty())
        event.notes.warn(Message("row-without-points", "A row with no points is left out: {}.",
                                 listed(left_out)));
    if (const std::size_t points = *mapping.column(Role::Points);
        mapping.origin(points) == Origin::Content)
        event.notes.warn(Message("points-guessed",
                                 "The points are taken from {}, since the rows are in its order.",
                                 column_in_words(table, points))
                             .remedy("If it holds something else, say what the columns hold.")
                             .setting("columns"));
    if (find_run(table.heading.cells))
        event.notes.warn(
            Message("rounds-without-opponents",
                    "The numbered columns do not say both the opponent and the result in a way "
                    "that is known, so only the printed figures are used.")
                .remedy("For the working, write cells such as 12w1 or W12, or use a list of games.")
                .at(table.heading.line));
    return event;
}

bool join_ranking(const Table& table, const Mapping& mapping, Results& results,
                  const ReadOptions& options) {
    auto& event = std::get<swiss::Event>(results);
    // A prize list or a top ten has too few of the players to give their places.
    constexpr std::size_t percent_listed = 75;
    const auto covers = [&](std::size_t rows) {
        return rows * 100 >= event.players.size() * percent_listed;
    };
    if (event.teams || !mapping.has(Role::Name) || !covers(table.rows.size())) return false;
    swiss::Event ranking = read_roster(table, mapping);
    ranking.rounds = event.rounds;
    read_published(table, mapping, ranking);
    const std::vector<const swiss::Player*> rows = match_players(event, ranking);
    if (const swiss::RuleSet* game = options.swiss.rules) swiss::use_usual_scale(event, *game);
    std::size_t matched = 0, agreeing = 0;
    for (std::size_t id = 0; id < rows.size(); ++id) {
        if (rows[id] == nullptr) continue;
        const swiss::Player& player = event.players[id];
        ++matched;
        agreeing += rows[id]->published.points ==
                    player.published.points.value_or(
                        total_after(player, event.scoring, event.rounds).exact());
    }
    if (!covers(matched)) return false;

    const bool had_totals = any_player(event, has_total);
    const bool has_figures = any_player(ranking, has_total);
    if (has_figures && agreeing * 2 < matched &&
        (had_totals || !trusts_printed_totals(options.swiss.reading))) {
        // It may be on another scale, or of an earlier round, or of another event altogether.
        if (had_totals) return false;
        swiss::Event rescaled = event;
        add_figures(ranking, rows, rescaled);
        infer_scale(rescaled, options.swiss);
        if (rescaled.scoring == event.scoring) {
            if (static_cast<std::size_t>(totals_that_fit(rescaled, event.scoring)) * 2 < matched &&
                !event.notes.has("ranking-differs"))
                event.notes.warn(Message("ranking-differs",
                                         "The ranking on line {} has the same players but other "
                                         "totals, so it is not used.",
                                         table.rows.front().line)
                                     .remedy("If it is of this event, some results are missing, "
                                             "and you can rank on its totals.")
                                     .setting("totals", "printed"));
            return false;
        }
        event = std::move(rescaled);
    }
    for (std::size_t id = 0; id < rows.size(); ++id)
        if (rows[id] != nullptr) add_particulars(*rows[id], event.players[id]);
    if (!has_figures) return true;
    add_figures(ranking, rows, event);
    if (had_totals) return true;
    infer_pairing_bye(event);
    compare_totals(event, options.swiss.reading);
    warn_of_unmatched(ranking, rows, event);
    return true;
}

}  // namespace topboard::read
