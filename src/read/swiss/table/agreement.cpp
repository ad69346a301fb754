#include "read/swiss/table/agreement.hpp"

#include <algorithm>
#include <numeric>
#include <unordered_map>

#include "read/swiss/written.hpp"

namespace topboard::read {
namespace {

constexpr int unreadable = -1;
using OpponentRows = std::vector<std::vector<int>>;  // A number, 0 for none, or `unreadable`.
using PlainRows = std::vector<std::vector<std::string>>;

// The numbers in a column, unless they are shared ranks, which leave only the rows' order.
std::optional<Numbering> numbering_in(const PlayerTable& table, std::size_t column) {
    Numbering numbering{.column = column};
    bool counts_up = true, shared = false;
    for (const Row& row : table.rows) {
        const auto number = place_number(row[column]);
        if (!number) return std::nullopt;
        const bool repeats = !numbering.of_row.empty() && *number == numbering.of_row.back();
        numbering.of_row.push_back(*number);
        shared = shared || repeats;
        counts_up = counts_up && (repeats || *number == std::ssize(numbering.of_row));
    }
    if (shared && counts_up) return std::nullopt;
    return numbering;
}

std::vector<Numbering> possible_numberings(const PlayerTable& table, std::size_t width) {
    constexpr std::size_t most = 4, leading_columns = 4;
    std::vector<Numbering> all;
    for (std::size_t column = 0; column < width && all.size() < most; ++column) {
        const Holds what = holds(table.heading[column]);
        const bool headed = what >= Holds::Rank && what <= Holds::StartNumber;
        if (!headed && (column >= leading_columns || what == Holds::Rating)) continue;
        if (auto numbering = numbering_in(table, column)) all.push_back(std::move(*numbering));
    }
    all.push_back({.of_row = std::vector<int>(table.rows.size())});
    std::iota(all.back().of_row.begin(), all.back().of_row.end(), 1);
    return all;
}

int opponent_in(const Notation& notation, std::string_view plain) {
    const auto cell = read_round_cell(notation, plain);
    return cell ? cell->opponent : unreadable;
}

// Empty if the first rows have no opponent in this notation.
OpponentRows opponents_in(const PlainRows& rows, const Notation& notation) {
    constexpr std::size_t sample = 40;
    OpponentRows opponents;
    bool any = false;
    for (const auto& row : rows) {
        if (opponents.size() == sample && !any) break;
        opponents.emplace_back(row.size());
        for (std::size_t column = 0; column < row.size(); ++column) {
            opponents.back()[column] = opponent_in(notation, row[column]);
            any = any || opponents.back()[column] > 0;
        }
    }
    return any ? opponents : OpponentRows();
}

struct ColumnTally {
    int named = 0, agreeing = 0, unread = 0;
};

std::vector<ColumnTally> tally(const OpponentRows& opponents, const std::vector<int>& numbers,
                               std::size_t width) {
    std::unordered_map<int, const std::vector<int>*> row_of(numbers.size());
    for (std::size_t row = 0; row < numbers.size(); ++row)
        row_of.emplace(numbers[row], &opponents[row]);
    std::vector<ColumnTally> tallies(width);
    for (std::size_t row = 0; row < numbers.size(); ++row) {
        for (std::size_t column = 0; column < opponents[row].size(); ++column) {
            const int opponent = opponents[row][column];
            tallies[column].unread += opponent == unreadable;
            if (opponent <= 0) continue;
            ++tallies[column].named;
            const auto other = row_of.find(opponent);
            tallies[column].agreeing += other != row_of.end() && opponent != numbers[row] &&
                                        column < other->second->size() &&
                                        (*other->second)[column] == numbers[row];
        }
    }
    return tallies;
}

// From the first to the last column that has games, or as many as the headings have rounds.
std::optional<ResultColumns> round_columns(const std::vector<ColumnTally>& tallies, int rows,
                                           const std::optional<HeadingRun>& run) {
    const auto has_games = [&](const ColumnTally& t) {
        return t.agreeing > 0 || (t.named * 2 > rows && t.unread < t.named);
    };
    const auto first = std::find_if(tallies.begin(), tallies.end(), has_games);
    if (first == tallies.end()) return std::nullopt;
    const auto end = std::find_if(tallies.rbegin(), tallies.rend(), has_games).base();
    ResultColumns columns{static_cast<std::size_t>(first - tallies.begin()),
                          static_cast<std::size_t>(end - first)};
    if (run && run->first < tallies.size() && run->first < columns.first &&
        tallies[run->first].named > 0)
        columns.first = run->first;
    if (run) {
        // A damaged heading may end the run early, but not the rounds.
        columns.count = run->count;
        while (columns.first + columns.count < tallies.size() &&
               tallies[columns.first + columns.count].agreeing > 0)
            ++columns.count;
    }
    for (std::size_t column = columns.first; columns.has(column) && column < tallies.size();
         ++column) {
        columns.agreeing += tallies[column].agreeing;
        columns.faults += tallies[column].named - tallies[column].agreeing + tallies[column].unread;
    }
    return columns;
}

void move_headings(std::vector<std::string>& headings, std::size_t from, std::size_t to,
                   std::size_t floor) {
    const auto at = [&](std::size_t i) {
        return headings.begin() + static_cast<std::ptrdiff_t>(i);
    };
    if (to > from) headings.insert(at(floor), to - from, "");
    for (; from > to && from > floor; --from) {
        const auto blank = std::find(at(floor), at(from), "");
        headings.erase(blank == at(from) ? at(floor) : blank);
    }
}

// Copying loses empty headings, and a comma in every name makes a column of its own.
void align_headings(PlayerTable& table, HeadingRun run, std::size_t first_round) {
    std::vector<std::string>& headings = table.heading.cells;
    const auto headed = table.column_that_holds(Holds::Name);
    const auto names = column_of_names(table, first_round);
    std::size_t floor = 0;
    if (headed && names && *headed < run.first) {
        move_headings(headings, *headed, *names, *names > *headed ? *headed : 0);
        run.first = run.first + *names - *headed;
        floor = *names + 1;
    }
    move_headings(headings, run.first, first_round, floor);
}

}  // namespace

std::optional<CrosstableShape> find_crosstable_shape(PlayerTable& table) {
    const std::size_t width = table.width();
    const int rows = static_cast<int>(table.rows.size());
    const auto run = find_run(table.heading.cells);
    PlainRows plain(table.rows.size());
    for (std::size_t row = 0; row < plain.size(); ++row)
        for (const std::string& cell : table.rows[row].cells)
            plain[row].push_back(plain_result(cell));

    const std::vector<Numbering> numberings = possible_numberings(table, width);
    std::optional<CrosstableShape> best;
    const auto merit = [](const ResultColumns& c) { return std::pair(c.agreeing, -c.faults); };
    for (const Notation& notation : notations()) {
        const OpponentRows opponents = opponents_in(plain, notation);
        if (opponents.empty()) continue;
        for (const Numbering& numbering : numberings) {
            const auto rounds = round_columns(tally(opponents, numbering.of_row, width), rows, run);
            if (!rounds || (best && merit(*rounds) <= merit(best->rounds))) continue;
            best = {&notation, numbering, *rounds};
            if (rounds->faults == 0) break;
        }
    }
    if (!best) return std::nullopt;
    // With no headings to say so, only the games themselves show that this is a crosstable.
    const ResultColumns& rounds = best->rounds;
    if (!run && (rounds.agreeing < rows || rounds.agreeing * 2 < rounds.faults))
        return std::nullopt;
    if (run && run->first != rounds.first) {
        if (rounds.agreeing == 0) return std::nullopt;
        align_headings(table, *run, rounds.first);
    }
    return best;
}

}  // namespace topboard::read
