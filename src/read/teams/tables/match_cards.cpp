#include "read/teams/tables/match_cards.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "read/swiss/games/games.hpp"
#include "read/swiss/games/list_cells.hpp"
#include "read/swiss/games/list_headings.hpp"
#include "read/swiss/headings.hpp"
#include "read/swiss/lines.hpp"

namespace topboard::read {
namespace {

struct CardHeading {
    const Row* row;
    std::vector<std::size_t> teams{}, ratings{};
};

std::optional<CardHeading> card_heading(const Row& row) {
    constexpr std::size_t fewest_cells = 3, longest_label = 12;
    if (row.cells.size() < fewest_cells || row[0].size() > longest_label || !has_letter(row[0]) ||
        !names_role(row[0], Role::Board, Game::Swiss))
        return std::nullopt;
    CardHeading card{&row};
    for (std::size_t column = 1; column < row.cells.size(); ++column) {
        const Role role = role_named(row[column]);
        if (role == Role::Rating || role == Role::OtherRating)
            card.ratings.push_back(column);
        else if (has_letter(row[column]) && (stands_for_nobody(row[column]) ||
                                             (role == Role::None && !parse_outcome(row[column]))))
            card.teams.push_back(column);
    }
    if (card.teams.size() != 2) return std::nullopt;
    return card;
}

// "3", "12.3" for the third board of match 12, or "3 (B)" with the home player's colour.
std::optional<int> board_on_card(std::string_view cell) {
    std::string_view number = trim(cell.substr(0, cell.find('(')));
    if (number.ends_with('.')) number.remove_suffix(1);
    return place_number(number.substr(number.find_last_of(".,") + 1));
}

Row board_row(const CardHeading& card, const Row& row, int board) {
    const std::size_t home = card.teams[0], away = card.teams[1];
    // A dash between the names is no result, and any other last cell is one, readable or not.
    std::string_view result = row.cells.size() > away + 1 ? row.cells.back() : std::string_view();
    if (std::count(card.ratings.begin(), card.ratings.end(), row.cells.size() - 1) > 0) result = {};
    for (std::size_t column = home + 1; column < away; ++column)
        if (parse_outcome(row[column]).value_or(Outcome{}).second) result = row[column];
    const auto rating = [&](std::size_t side) {
        return std::string(card.ratings.size() == 2 ? row[card.ratings[side]] : "");
    };
    const auto colour = words(row[0].substr(std::min(row[0].find('('), row[0].size())), "() ");
    return {row.line,
            {std::to_string(board), std::string((*card.row)[home]), std::string(row[home]),
             rating(0), std::string(colour.empty() ? "" : colour[0]), std::string(result),
             std::string((*card.row)[away]), std::string(row[away]), rating(1)}};
}

}  // namespace

std::optional<Table> table_of_match_cards(const Grid& grid) {
    const auto first = std::find_if(grid.rows.begin(), grid.rows.end(),
                                    [](const Row& row) { return card_heading(row).has_value(); });
    if (first == grid.rows.end()) return std::nullopt;
    Table table{.heading = {first->line,
                            {"Board", "Home team", "Home player", "Home rating", "Colour", "Result",
                             "Away team", "Away player", "Away rating"}},
                .begin = static_cast<std::size_t>(first - grid.rows.begin())};
    table.above = std::span(grid.rows).first(table.begin);
    std::vector<Row> rows;
    std::optional<CardHeading> card;
    std::vector<const Row*> headings;
    for (std::size_t at = table.begin; at < grid.rows.size(); ++at) {
        const Row& row = grid.rows[at];
        const auto board = card && row.cells.size() > 2 ? board_on_card(row[0]) : std::nullopt;
        if (board) {
            rows.push_back(board_row(*card, row, *board));
            table.end = at + 1;
        } else if ((card = card_heading(row))) {
            headings.push_back(&row);
            // A bye has no boards under it.
            if (stands_for_nobody(row[card->teams[0]]) || stands_for_nobody(row[card->teams[1]]))
                rows.push_back(board_row(*card, {row.line, {""}}, 1));
        } else if (round_titled(row, 0) || row.cells.size() == 1) {
            rows.push_back(row);
        } else if (board_on_card(row[0]) && has_chess_result(row)) {
            rows.push_back({row.line, {line_of(row)}});  // It has no card, and is warned of.
        }
    }
    // Headings in a language that is not known are the same over every round.
    const auto is_same = [&](const Row* heading) { return heading->cells == first->cells; };
    if (table.end == 0 || std::all_of(headings.begin(), headings.end(), is_same))
        return std::nullopt;
    table.rows = table.keep(std::move(rows));
    return table;
}

}  // namespace topboard::read
