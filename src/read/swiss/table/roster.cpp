#include "read/swiss/table/roster.hpp"

#include <algorithm>
#include <set>

#include "core/error.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "read/swiss/players.hpp"

namespace topboard::read {
namespace {

using MaybeColumn = std::optional<std::size_t>;

template <typename Test>
bool any_cell(const PlayerTable& table, std::size_t column, Test test) {
    return std::any_of(table.rows.begin(), table.rows.end(),
                       [&](const Row& row) { return !row[column].empty() && test(row[column]); });
}

// A column with no heading straight after the names is the rest of them, unless it is federations
// or titles.
bool continues_names(const PlayerTable& table, std::size_t column) {
    const auto is_word = [](std::string_view cell) {
        return has_letter(cell) && !is_chess_title(cell) &&
               !(cell.size() == 3 && upper(cell) == cell);
    };
    return !table.heading.cells.empty() && table.heading[column].empty() &&
           any_cell(table, column, is_word);
}

std::vector<std::size_t> name_columns(const PlayerTable& table, const ResultColumns& results) {
    const MaybeColumn name = name_column_of(table, results.first);
    if (!name) return {};
    std::vector<std::size_t> columns{*name};
    while (!results.has(columns.back() + 1) && continues_names(table, columns.back() + 1))
        columns.push_back(columns.back() + 1);
    if (const MaybeColumn first = table.column_that_holds(Holds::FirstName); first && first != name)
        columns.insert(*first < *name ? columns.begin() : columns.end(), *first);
    return columns;
}

MaybeColumn rating_column(const PlayerTable& table, const ResultColumns& results,
                          std::size_t names) {
    const auto is_rating = [](std::string_view cell) { return rating_in(cell) > 0; };
    for (const Holds what : {Holds::Rating, Holds::OtherRating})
        for (std::size_t column = 0; column < table.heading.cells.size(); ++column)
            if (holds(table.heading[column]) == what && any_cell(table, column, is_rating))
                return column;
    if (table.column_that_holds(Holds::Name)) return std::nullopt;
    // With no headings that can be understood: the first column of figures of a rating's size.
    constexpr int highest = 3500;
    const auto is_other = [&](std::string_view cell) {
        return cell != "0" && !lower(cell).starts_with("unr") &&
               (rating_in(cell) == 0 || rating_in(cell) > highest);
    };
    for (std::size_t column = names + 1; column < results.first; ++column)
        if (any_cell(table, column, is_rating) && !any_cell(table, column, is_other)) return column;
    return std::nullopt;
}

// "10000001 / R: 1794 ->1817": the rating before the event.
int rating_on_second_line(const Row* line) {
    const std::string whole = line ? join(line->cells, " ") : std::string();
    const std::string_view text = whole;
    const std::size_t colon = text.find(':'), arrow = text.find("->");
    if (arrow == std::string_view::npos || colon > arrow) return 0;
    return rating_in(trim(text.substr(colon, arrow - colon)));
}

// A blank under a rank is that rank again, if the two are level.
void read_ranks(const PlayerTable& table, std::size_t column, swiss::Event& event) {
    const MaybeColumn points = table.column_that_holds(Holds::Points);
    event.rank_heading = table.heading[column];
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        const std::string_view cell = table.rows[row][column];
        std::optional<int>& rank = event.players[row].published.rank;
        rank = place_number(cell);
        if ((cell.empty() || cell == "=") && row > 0 &&
            (!points || table.rows[row][*points] == table.rows[row - 1][*points]))
            rank = event.players[row - 1].published.rank;
    }
}

bool is_in_order_of_points(const PlayerTable& table) {
    const MaybeColumn points = table.column_that_holds(Holds::Points);
    return points &&
           std::is_sorted(table.rows.begin(), table.rows.end(), [&](const Row& a, const Row& b) {
               return parse_number(b[*points]).value_or(0) < parse_number(a[*points]).value_or(0);
           });
}

// A plain "No." is a start number, unless it just counts down the standings, as US Chess's does.
void read_start_numbers(const PlayerTable& table, std::size_t names, swiss::Event& event) {
    MaybeColumn column = table.column_that_holds(Holds::StartNumber);
    const bool says_so = column.has_value();
    if (!says_so) column = table.column_that_holds(Holds::Number);
    if (!column || (!says_so && *column > names)) return;
    std::vector<int> numbers;
    numbers.reserve(table.rows.size());
    for (const Row& row : table.rows) numbers.push_back(place_number(row[*column]).value_or(0));
    const std::set<int> distinct(numbers.begin(), numbers.end());
    if (distinct.size() < numbers.size() || distinct.contains(0)) return;
    if (!says_so && std::is_sorted(numbers.begin(), numbers.end()) && is_in_order_of_points(table))
        return;
    for (std::size_t row = 0; row < numbers.size(); ++row)
        event.players[row].start_number = numbers[row];
}

std::string name_in(const Row& row, const std::vector<std::size_t>& columns) {
    std::string name;
    for (const std::size_t column : columns)
        if (!row[column].empty()) name.append(name.empty() ? "" : " ").append(row[column]);
    // WinTD fills the column with dots.
    if (const std::size_t dots = name.find("..."); dots != std::string::npos && dots > 0)
        name = std::string(trim(name.substr(0, dots)));
    return name;
}

}  // namespace

void read_roster(const PlayerTable& table, const ResultColumns& results, const Numbering& numbering,
                 swiss::Event& event) {
    const std::vector<std::size_t> names = name_columns(table, results);
    const std::size_t first_name = names.empty() ? 0 : names.front();
    const MaybeColumn rating = rating_column(table, results, first_name);
    const MaybeColumn id = table.column_that_holds(Holds::FideId);
    for (std::size_t i = 0; i < table.rows.size(); ++i) {
        const Row& row = table.rows[i];
        swiss::Player& player = add_player(event, numbering.of_row[i], row.line);
        player.name = name_in(row, names);
        if (player.name.empty()) player.name = say("No. {}", player.number);
        player.rating =
            rating ? rating_in(row[*rating]) : rating_on_second_line(table.second_lines[i]);
        if (id && row[*id] != "0") player.fide_id = row[*id];
    }
    if (const MaybeColumn rank = table.column_that_holds(Holds::Rank))
        read_ranks(table, *rank, event);
    read_start_numbers(table, first_name, event);
}

}  // namespace topboard::read
