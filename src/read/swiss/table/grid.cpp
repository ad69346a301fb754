#include "read/swiss/table/grid.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/limits.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "read/reading/repairs.hpp"
#include "read/swiss/lines.hpp"
#include "read/swiss/players.hpp"
#include "read/swiss/table/encounters.hpp"
#include "read/swiss/table/published.hpp"
#include "read/swiss/table/roster.hpp"
#include "read/swiss/table/score_grid.hpp"
#include "read/swiss/totals.hpp"
#include "read/swiss/written.hpp"
#include "swiss/rule_set.hpp"

namespace topboard::read {
namespace {

using swiss::Result;

void check_columns(const Table& table, const std::vector<std::size_t>& columns) {
    const std::size_t players = table.rows.size();
    if (columns.size() < players)
        fail(Message("grid-too-narrow", "the grid has {} but only {} of results",
                     counted(std::ssize(table.rows), "player"),
                     counted(std::ssize(columns), "column"))
                 .remedy("give each player a column")
                 .at(table.rows.front().line));
    for (std::size_t place = players; place < columns.size(); ++place)
        for (const Row& row : table.rows)
            if (!row[columns[place]].empty() && !is_diagonal_mark(row[columns[place]]))
                fail(Message("opponent-missing",
                             "this row has a result against number {}, who is not in the file",
                             place + 1)
                         .remedy("it has {} and may be cut off, so use the complete grid",
                                 counted(std::ssize(table.rows), "player"))
                         .at(row.line));
}

bool is_dash(const RoundCell& cell) { return !cell.points && cell.result == Result::ForfeitLoss; }

// Blanks or dashes on both sides.
bool is_gap(const Encounter& both) {
    const auto no_game = [](const RoundCell& cell) {
        return is_dash(cell) || cell.result == Result::Pending;
    };
    return std::all_of(both.own.begin(), both.own.end(), no_game) &&
           std::all_of(both.mirror.begin(), both.mirror.end(), no_game);
}

// In a Swiss most players have had equally many games, well short of meeting everyone. The games of
// a club's all-play-all are played when it suits, so their numbers differ.
bool looks_like_swiss(const std::vector<Encounter>& encounters, const Table& table,
                      const swiss::Event& event) {
    std::vector<int> games(event.players.size());
    for (const Encounter& both : encounters) {
        games[both.row] += !is_gap(both);
        games[both.other] += !is_gap(both);
    }
    const int most = *std::max_element(games.begin(), games.end());
    const auto players = std::ssize(games);
    if (most == 0 || most == players - 1 || event.system == swiss::System::RoundRobin) return false;
    std::string title;
    constexpr std::size_t title_lines = 4;
    for (const Row& row : table.above.last(std::min(title_lines, table.above.size())))
        title += heading_key(line_of(row));
    const auto says = [&](std::initializer_list<std::string_view> words) {
        return std::any_of(words.begin(), words.end(),
                           [&](auto word) { return contains(title, word); });
    };
    if (says({"robin", "allplayall", "rundenturnier", "toutesrondes"})) return false;
    const auto is_buchholz = [](const swiss::Column& column) {
        return column.code.starts_with("BH");
    };
    if (event.system || says({"swiss", "schweizer", "suisse", "suizo", "zwitsers"}) ||
        std::any_of(event.columns.begin(), event.columns.end(), is_buchholz))
        return true;
    return most < players - 2 && std::count(games.begin(), games.end(), most) * 2 > players;
}

swiss::Scoring scale_of_grid(const std::vector<Encounter>& encounters) {
    ScaleFinder finder;
    for (const Encounter& both : encounters)
        for (std::size_t i = 0; i < std::min(both.own.size(), both.mirror.size()); ++i)
            if (both.own[i].points && both.mirror[i].points)
                finder.add(*both.own[i].points, *both.mirror[i].points);
    return finder.scale();
}

Result side_of(const Meetings& results, std::size_t game, const swiss::Player& player,
               const swiss::Player& other, const swiss::Scoring& scale) {
    if (game >= results.size()) return Result::Pending;
    const auto points = results[game].points;
    const auto result = points ? game_worth(*points, scale) : results[game].result;
    if (!result)
        fail(Message("off-the-scale", "{} scores {} against {}, but the rest of the grid has {}",
                     player.name, with_halves(points->exact()), other.name, scale_in_words(scale))
                 .remedy("write each game's result on its own")
                 .at(player.line));
    return *result;
}

// `rounds` has each encounter's round within one cycle.
void put_encounters(const std::vector<Encounter>& encounters, const std::vector<int>& rounds,
                    swiss::Event& event) {
    std::size_t cycles = 1;
    for (const Encounter& both : encounters)
        cycles = std::max({cycles, both.own.size(), both.mirror.size()});
    const int length = rounds.empty() ? 1 : *std::max_element(rounds.begin(), rounds.end()) + 1;
    if (cycles * length > limits::rounds)
        fail(Message("limit", "the games of these {} take {} rounds, and the limit is {}",
                     counted(std::ssize(event.players), "player"), cycles * length, limits::rounds)
                 .at(event.players.front().line));
    event.rounds = static_cast<int>(cycles) * length;
    if (event.system == swiss::System::RoundRobin)
        event.source = cycles == 2 ? "double round-robin grid" : "round-robin grid";
    for (swiss::Player& player : event.players) player.rounds.resize(event.rounds);
    int one_sided = 0, both_dashes = 0;
    for (std::size_t at = 0; at < encounters.size(); ++at) {
        const Encounter& both = encounters[at];
        swiss::Player &a = event.players[both.row], &b = event.players[both.other];
        for (std::size_t cycle = 0; cycle < cycles; ++cycle) {
            Result own = side_of(both.own, cycle, a, b, event.scoring);
            Result mirror = side_of(both.mirror, cycle, b, a, event.scoring);
            one_sided += (own == Result::Pending) != (mirror == Result::Pending);
            both_dashes += own == Result::ForfeitLoss && mirror == Result::ForfeitLoss;
            if (own == Result::Pending) own = opposite(mirror);
            if (mirror == Result::Pending) mirror = opposite(own);
            a.rounds[cycle * length + rounds[at]] = {both.other, own};
            b.rounds[cycle * length + rounds[at]] = {both.row, mirror};
        }
    }
    if (both_dashes > 0)
        event.notes.warn(Message("dashes-as-forfeit",
                                 "A dash in both rows is read as a double forfeit ({}).",
                                 counted(both_dashes, "game"))
                             .remedy("Leave a game that is still to be played blank."));
    if (one_sided > 0)
        event.notes.warn(Message(
            "result-in-one-row",
            "The grid has {} in only one of the two rows, and the other row is filled in to match.",
            counted(one_sided, "result")));
}

void put_round_robin(std::vector<Encounter> encounters, swiss::Event& event) {
    // Where nobody wins by forfeit, several pairs of dashes are games still to be played.
    const auto has_plus = [](const Encounter& both) {
        const auto wins = [](const RoundCell& cell) { return cell.result == Result::ForfeitWin; };
        return std::any_of(both.own.begin(), both.own.end(), wins) ||
               std::any_of(both.mirror.begin(), both.mirror.end(), wins);
    };
    const bool unplayed = std::count_if(encounters.begin(), encounters.end(), is_gap) > 1 &&
                          std::none_of(encounters.begin(), encounters.end(), has_plus);
    std::vector<int> rounds;
    for (Encounter& both : encounters) {
        if (unplayed && is_gap(both)) both.own = both.mirror = {};
        rounds.push_back(
            round_robin_round(both.row, both.other, static_cast<int>(event.players.size()), 0));
    }
    event.system = swiss::System::RoundRobin;
    put_encounters(encounters, rounds, event);
}

// A grid has no cell for a bye, which shows only as a round short and a total that is too high.
void put_hidden_byes(const ReadingOptions& options, swiss::Event& event) {
    std::vector<std::string> names;
    for (swiss::Player& player : event.players) {
        const auto printed =
            swiss::Points::from(player.published.points.value_or(0), limits::rounds);
        const swiss::Points sum = total_after(player, event.scoring, event.rounds);
        swiss::Player with_byes = player;
        if (!printed || *printed <= sum ||
            !give_as_byes(with_byes, *printed - sum, event.scoring) ||
            !repairs("hidden-bye", true, options, event.reading))
            continue;
        player = std::move(with_byes);
        names.push_back(player.name);
    }
    if (!names.empty())
        event.notes.add(Message("hidden-bye",
                                "A bye is counted for {}, as the printed totals show.",
                                listed(names))
                            .remedy("You can count the games alone.")
                            .setting("no_repair", "hidden-bye"));
}

void put_swiss(std::vector<Encounter> encounters, const ReadingOptions& options,
               swiss::Event& event) {
    std::erase_if(encounters, is_gap);
    std::vector<std::pair<int, int>> games;
    std::vector<std::size_t> played(event.players.size());
    for (const Encounter& both : encounters) {
        games.emplace_back(both.row, both.other);
        check_round_limit(std::max(++played[both.row], ++played[both.other]),
                          event.players[both.row].line);
    }
    event.system = swiss::System::Swiss;
    event.source = "grid of a Swiss";
    put_encounters(encounters, fewest_rounds(games, static_cast<int>(played.size())), event);
    event.notes.add(
        Message("swiss-grid",
                "The grid is read as a Swiss of {}, in which a gap means that two players did not "
                "meet.",
                counted(event.rounds, "round"))
            .remedy("If those games are still to be played, read it as an all-play-all.")
            .setting("no_repair", "swiss-grid"));
    put_hidden_byes(options, event);
}

}  // namespace

Results read_grid(const Table& table, const Mapping& mapping, Source& source,
                  const ReadOptions& options) {
    swiss::Event event = read_roster(table, mapping);
    const std::vector<std::size_t> columns = columns_in_order(table, mapping, Role::Against);
    check_columns(table, columns);
    const GridLayout grid(table, mapping, columns);
    if (const auto row = grid.row_with_own_cell_filled())
        fail(Message("own-opponent", "{} has {} in their own column", event.players[*row].name,
                     quote(grid.text(*row, *row)))
                 .remedy("leave that cell blank, and keep the rows in the order of the columns")
                 .at(event.players[*row].line));
    std::vector<int> numbers;
    for (std::size_t row = 0; row < grid.size(); ++row)
        numbers.push_back(static_cast<int>(grid.place(row)) + 1);
    set_numbers(numbers, event);
    if (read_score_grid(grid, options.swiss, event)) {
        // A legend names editions of the chess rules, and never a game.
        const std::string game = event.rules;
        read_published(table, mapping, event);
        event.rules = game;
        // Where each game scores, the totals are not those of wins and draws.
        if (swiss::rule_set_named(game).numbers != swiss::Numbers::ScoredGames)
            check_results(table, source, options.swiss, event);
        return event;
    }
    std::vector<Encounter> encounters = read_encounters(grid, event);
    event.us_chess_table = std::any_of(
        encounters.begin(), encounters.end(),
        [](const Encounter& both) { return !both.own.empty() && both.own[0].opponent > 0; });
    event.has_round_order = false;
    event.announced_rounds.reset();
    adopt_scale(event, scale_of_grid(encounters));
    read_published(table, mapping, event);
    const ReadingOptions& told = options.swiss.reading;
    if (std::any_of(encounters.begin(), encounters.end(), is_gap) &&
        repairs("swiss-grid", looks_like_swiss(encounters, table, event), told, event.reading))
        put_swiss(std::move(encounters), told, event);
    else
        put_round_robin(std::move(encounters), event);
    check_results(table, source, options.swiss, event);
    return event;
}

}  // namespace topboard::read
