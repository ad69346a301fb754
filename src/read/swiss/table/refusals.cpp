#include "read/swiss/table/refusals.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/text.hpp"
#include "read/swiss/written.hpp"

namespace topboard::read {
namespace {

// "12+/w0", "3-b2" or "7=".
bool is_go_cell(std::string_view word) {
    const std::size_t sign = word.find_first_not_of("0123456789");
    if (sign == 0 || sign == std::string_view::npos || !contains("+-=?", word.substr(sign, 1)))
        return false;
    std::string_view rest = word.substr(sign + 1);
    if (rest.starts_with('/') || rest.starts_with('!')) rest.remove_prefix(1);
    return rest.empty() || (rest.size() <= 3 && (rest.front() == 'w' || rest.front() == 'b'));
}

struct CellKinds {
    int go = 0, cards = 0, white = 0, black = 0, lost = 0;
    int first_line = 0;

    void count(const Row& row) {
        const std::string line = join(row.cells, " ");
        const auto all = words(line, " |");
        for (std::size_t i = 0; i < all.size(); ++i) {
            std::string_view number = all[i].substr(1);
            if (number.empty() && i + 1 < all.size()) number = all[i + 1];
            const char letter = is_digits(number) && number.size() <= 3 ? all[i].front() : ' ';
            go += is_go_cell(all[i]);
            cards += is_card_match(all[i]);
            white += letter == 'W';
            black += letter == 'B';
            lost += letter == 'L';
        }
        if (first_line == 0 && go + cards + white + black > 0) first_line = row.line;
    }
};

bool is_about_bridge(const PlayerTable& table) {
    return std::any_of(
        table.heading.cells.begin(), table.heading.cells.end(), [](const auto& cell) {
            const std::string key = heading_key(cell);
            return key == "ns" || key == "ew" || key == "contract" || key == "mps" ||
                   key == "pct" || key == "boards" || key == "partner" || key == "players";
        });
}

}  // namespace

void refuse_teams(const PlayerTable& table) {
    if (table.column_that_holds(Holds::Team) && !table.column_that_holds(Holds::Name) &&
        table.heading.cells.size() > 3)
        fail_at(table.heading.line,
                "this is a table of teams, and team standings are not computed; topboard ranks "
                "individual events only");
}

void refuse_wall_chart_or_go(std::span<const Row> rows) {
    constexpr std::size_t sample = 400;
    CellKinds kinds;
    rows = rows.first(std::min(sample, rows.size()));
    for (const Row& row : rows) kinds.count(row);
    const int enough = std::max(3, static_cast<int>(rows.size()) / 2);
    if (kinds.go >= enough)
        fail_at(kinds.first_line,
                "this looks like a Go table, which is not read: topboard has the tie-breaks of "
                "chess and draughts, and not McMahon scores");
    if (kinds.cards >= enough)
        fail_at(kinds.first_line,
                "these look like a card game's match results, and those are not read; write who "
                "won each match, as 1-0, ½-½ or 0-1");
    if (kinds.white + kinds.black >= enough && kinds.black * 3 > kinds.white &&
        kinds.white * 3 > kinds.black && kinds.lost * 3 < kinds.black)
        fail_at(kinds.first_line,
                "this looks like a wall chart, with colours and running scores, which is not read; "
                "use the standings or the crosstable, whose cells are like W12, D7 and L3");
}

void refuse_table_without_games(const PlayerTable& table) {
    if (table.rows.size() < 2 || is_about_bridge(table)) return;
    refuse_teams(table);
    if (!table.column_that_holds(Holds::Name)) return;
    const auto run = find_run(table.heading.cells);
    const auto filled = std::find_if(table.rows.begin(), table.rows.end(), [&](const Row& row) {
        return run && !row[run->first].empty();
    });
    if (filled != table.rows.end() && (run->says_rounds || is_digits(table.heading[run->first])))
        fail_at(filled->line,
                "the rounds have cells such as {}, which do not say both the opponent and the "
                "result in a way that is known; tie-breaks need both, as in 12w1 or W12, or a list "
                "of games headed Round, White, Black, Result",
                quote((*filled)[run->first]));
    if (table.column_that_holds(Holds::Points) || table.column_that_holds(Holds::TieBreak))
        fail_at(table.heading.line,
                "this is a ranking list with no rounds, and tie-breaks cannot be worked out "
                "without the games; use the crosstable (on chess-results, \"Ranking crosstable\" "
                "or \"Starting rank crosstable\")");
    if (table.column_that_holds(Holds::Rating) || run)
        fail_at(table.heading.line,
                "this is a list of players with no results; use the crosstable, which has a column "
                "for each round");
}

}  // namespace topboard::read
