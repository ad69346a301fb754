#pragma once

#include <span>
#include <string>
#include <vector>

#include "read/swiss/games/games.hpp"
#include "read/swiss/games/list_cells.hpp"

namespace topboard::read {

// A row among the games that is not read as one.
struct SkippedRow {
    const Row* row;
    int round;
};

struct ListedEvent {
    std::string section{};            // From a column, if the list has one.
    std::vector<Row> above{};         // The titles over its first game.
    std::vector<ListedGame> games{};  // At least one.
    std::vector<const Row*> rows{};   // Of each game.
    std::optional<DateReadings> start{};
    std::vector<int> outside_rounds{};  // Lines of games in a "Play-off", say.
    std::vector<int> misfits{};         // Lines that have a result, but not where the others do.
    std::vector<int> points_differ{}, forfeits_differ{};  // Lines that give two results.
    std::vector<SkippedRow> skipped{};
    int knock_out_games = 0;
};

// The skipped rows that name a player who has no game in that round.
std::vector<int> lines_of_lost_games(const ListedEvent& event);

// Goes through the rows, past titles, "Round 2" lines and repeated headings.
std::vector<ListedEvent> listed_events(const Table& table, const ListColumns& columns);

}  // namespace topboard::read
