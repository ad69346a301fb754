#include "read/swiss/table/round_robin.hpp"

#include <algorithm>
#include <set>

#include "core/error.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "read/swiss/players.hpp"
#include "read/swiss/table/published.hpp"
#include "read/swiss/table/roster.hpp"
#include "read/swiss/totals.hpp"
#include "read/swiss/written.hpp"

namespace topboard::read {
namespace {

using swiss::Result;

// The two rows' results against each other, as many on each side.
struct Encounter {
    std::size_t row, other;
    Meetings own, mirror;
};

// A spreadsheet makes 1 of "01", and 0 of "00".
void restore_leading_zero(Meetings& own, const Meetings& mirror) {
    if (own.size() == 1 && mirror.size() == 2 && own[0].points && mirror[0].points &&
        mirror[0].points->hundredths >= 100 &&
        (own[0].points->hundredths == 0) != (mirror[1].points == swiss::Points{}))
        own.insert(own.begin(), RoundCell{.points = swiss::Points{}});
}

std::vector<Encounter> read_encounters(const OpponentGrid& grid, const swiss::Event& event) {
    const auto read = [&](std::size_t row, std::size_t other) {
        auto results = grid.at(row, other);
        if (!results)
            fail_at(
                event.players[row].line,
                "the result of {} against {} reads {}; write 1, ½ or 0, or + or - for a forfeit",
                event.players[row].name, event.players[other].name, quote(grid.text(row, other)));
        return std::move(*results);
    };
    std::vector<Encounter> all;
    for (std::size_t row = 0; row < grid.size(); ++row) {
        for (std::size_t other = row + 1; other < grid.size(); ++other) {
            Encounter both{row, other, read(row, other), read(other, row)};
            restore_leading_zero(both.own, both.mirror);
            restore_leading_zero(both.mirror, both.own);
            all.push_back(std::move(both));
        }
    }
    return all;
}

// "1-0" may be a win and a loss, or the score of one game. It is the score if every such cell adds
// up to one game's points, since two games are not level every time.
bool has_scores_of_games(const OpponentGrid& grid, const std::vector<Encounter>& encounters) {
    std::set<int> sums;
    const auto is_score = [&](const Meetings& results, std::string_view text) {
        if (results.size() < 2) return true;
        const bool has_figures = results[0].points && results[1].points;
        if (has_figures) sums.insert((*results[0].points + *results[1].points).hundredths);
        return results.size() == 2 &&
               (!has_figures || plain_result(text).find_first_of("-:") != std::string::npos);
    };
    for (const Encounter& both : encounters)
        if (!is_score(both.own, grid.text(both.row, both.other)) ||
            !is_score(both.mirror, grid.text(both.other, both.row)))
            return false;
    return sums == std::set{100} || sums == std::set{200} || sums == std::set{300} ||
           sums == std::set{200, 300};
}

// With a row for White and a column for Black, two players' cells are two games, and need not
// agree.
bool has_game_in_each_cell(const std::vector<Encounter>& encounters) {
    int filled = 0, differing = 0;
    for (const Encounter& both : encounters) {
        if (both.own.size() < 2 || both.mirror.size() < 2) continue;
        ++filled;
        differing += both.own[0].points != both.mirror[1].points;
    }
    return differing > 1 && differing * 3 >= filled;
}

void take_game_from_each_cell(std::vector<Encounter>& encounters, swiss::Event& event) {
    for (Encounter& both : encounters) {
        both.own.resize(2, {.result = Result::Pending});
        both.mirror.resize(2, {.result = Result::Pending});
        both = {both.row, both.other, {both.own[0], both.mirror[1]}, {both.own[1], both.mirror[0]}};
    }
    event.notes.warn(
        "Two players' cells often differ, so each cell is read as a game of its own, with the "
        "row's player first.");
}

void keep_own_side_of_scores(std::vector<Encounter>& encounters, swiss::Event& event) {
    for (Encounter& both : encounters)
        for (Meetings* results : {&both.own, &both.mirror})
            if (results->size() == 2) results->pop_back();
    event.notes.add(
        "A cell such as 1-0 is read as the score of one game, with the row's player first.");
}

swiss::Scoring scale_of_grid(const std::vector<Encounter>& encounters) {
    ScaleFinder finder;
    for (const Encounter& both : encounters) {
        for (std::size_t i = 0; i < std::max(both.own.size(), both.mirror.size()); ++i) {
            const auto own = i < both.own.size() ? both.own[i].points : std::nullopt;
            const auto mirror = i < both.mirror.size() ? both.mirror[i].points : std::nullopt;
            if (own && mirror) finder.add(*own, *mirror);
        }
    }
    return finder.scale();
}

Result side_of(const Meetings& results, std::size_t game, const swiss::Player& player,
               const swiss::Player& other, const swiss::Scoring& scale) {
    if (game >= results.size()) return Result::Pending;
    const auto points = results[game].points;
    const auto result = points ? game_worth(*points, scale) : results[game].result;
    if (!result)
        fail_at(player.line,
                "{} scores {} against {}, but the rest of the grid has {}; write each game's "
                "result on its own",
                player.name, with_halves(points->exact()), other.name, scale_in_words(scale));
    return *result;
}

void put_encounters(const std::vector<Encounter>& encounters, int cycles, swiss::Event& event) {
    const int players = static_cast<int>(event.players.size());
    int one_sided = 0, both_dashes = 0;
    for (const Encounter& both : encounters) {
        const int row = static_cast<int>(both.row), other = static_cast<int>(both.other);
        swiss::Player &a = event.players[row], &b = event.players[other];
        for (int cycle = 0; cycle < cycles; ++cycle) {
            Result own = side_of(both.own, cycle, a, b, event.scoring);
            Result mirror = side_of(both.mirror, cycle, b, a, event.scoring);
            one_sided += (own == Result::Pending) != (mirror == Result::Pending);
            both_dashes += own == Result::ForfeitLoss && mirror == Result::ForfeitLoss;
            if (own == Result::Pending) own = opposite(mirror);
            if (mirror == Result::Pending) mirror = opposite(own);
            const int round = round_robin_round(row, other, players, cycle);
            a.rounds[round] = {other, own};
            b.rounds[round] = {row, mirror};
        }
    }
    if (both_dashes > 0)
        event.notes.warn(
            say("A dash in both rows is read as a double forfeit ({}). Leave a game that is still "
                "to be played blank.",
                counted(both_dashes, "game")));
    if (one_sided > 0)
        event.notes.warn(say(
            "The grid has {} in only one of the two rows, and the other row is filled in to match.",
            counted(one_sided, "result")));
}

}  // namespace

void read_round_robin(const PlayerTable& table, const RoundRobinShape& shape,
                      const EventOptions& options, swiss::Event& event) {
    const std::size_t players = table.rows.size();
    for (std::size_t column = players; column < shape.opponents.count; ++column)
        for (const Row& row : table.rows)
            if (!row[shape.opponents.first + column].empty())
                fail_at(row.line,
                        "this row has a result against number {}, who is not in the file; "
                        "it has {} and may be cut off, so use the complete grid",
                        column + 1, counted(std::ssize(table.rows), "player"));
    Numbering numbering;
    for (const std::size_t place : shape.place)
        numbering.of_row.push_back(static_cast<int>(place) + 1);
    read_roster(table, shape.opponents, numbering, event);

    // Names over the columns are not a title.
    if (event.name.starts_with(say("{} {}", event.players[0].name, event.players[1].name)))
        event.name.clear();

    const OpponentGrid grid(table, shape);
    auto encounters = read_encounters(grid, event);
    if (has_scores_of_games(grid, encounters)) {
        if (has_game_in_each_cell(encounters))
            take_game_from_each_cell(encounters, event);
        else
            keep_own_side_of_scores(encounters, event);
    }
    std::size_t cycles = 1;
    for (const Encounter& both : encounters) {
        cycles = std::max({cycles, both.own.size(), both.mirror.size()});
        event.us_chess_table =
            event.us_chess_table || (!both.own.empty() && both.own[0].opponent > 0);
    }
    const std::size_t rounds = cycles * round_robin_length(static_cast<int>(players));
    check_round_limit(rounds, table.rows.front().line);
    event.source = cycles == 2 ? "double round-robin grid" : "round-robin grid";
    event.system = swiss::System::RoundRobin;
    event.has_round_order = false;
    event.announced_rounds.reset();
    event.rounds = static_cast<int>(rounds);
    for (swiss::Player& player : event.players) player.rounds.resize(rounds);
    adopt_scale(event, scale_of_grid(encounters));
    put_encounters(encounters, static_cast<int>(cycles), event);
    read_published(table, shape.opponents, options, event);
}

}  // namespace topboard::read
