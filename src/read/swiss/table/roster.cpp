#include "read/swiss/table/roster.hpp"

#include <algorithm>
#include <set>

#include "core/error.hpp"
#include "core/text.hpp"
#include "read/swiss/headings.hpp"
#include "read/swiss/players.hpp"
#include "read/swiss/table/details.hpp"
#include "read/swiss/table/guess_columns.hpp"

namespace topboard::read {
namespace {

// The international rating if anyone has one, else the national.
std::optional<std::size_t> rating_column(const Table& table, const Mapping& mapping) {
    for (const Role role : {Role::Rating, Role::OtherRating})
        for (const std::size_t column : mapping.columns(role))
            if (std::any_of(table.rows.begin(), table.rows.end(),
                            [&](const Row& row) { return rating_in(row[column]) > 0; }))
                return column;
    return std::nullopt;
}

// Empty for a column that is no detail.
std::string detail_name(const Table& table, const Mapping& mapping, std::size_t column) {
    switch (const Role role = mapping.role(column)) {
        case Role::Title:
        case Role::Federation:
        case Role::Sex:
        case Role::Club: return std::string(name_of(role));
        case Role::Team: return mapping.has(Role::Name) ? "team" : "";
        case Role::BirthYear: return "birth_year";
        case Role::OtherRating:
        case Role::OtherId:
        case Role::Section:
        case Role::Detail:
            return table.heading[column].empty() ? say("Column {}", column + 1)
                                                 : std::string(table.heading[column]);
        default: return {};
    }
}

// "2012" from "2012", "2012-03-05" or "05.03.2012".
std::string_view year_in(std::string_view date) {
    for (const std::string_view part : words(date, " ./-"))
        if (part.size() == 4 && is_digits(part)) return part;
    return {};
}

void read_player_details(const Table& table, const Mapping& mapping, swiss::Event& event) {
    const auto rating = rating_column(table, mapping), id = mapping.column(Role::FideId);
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        if (rating) event.players[row].rating = rating_in(table.rows[row][*rating]);
        if (id && table.rows[row][*id] != "0") event.players[row].fide_id = table.rows[row][*id];
    }
    if (rating && mapping.origin(*rating) == Origin::Content)
        event.notes.warn(Message("rating-guessed",
                                 "The ratings are taken from {}, whose figures look like ratings.",
                                 column_in_words(table, *rating))
                             .remedy("If it holds something else, say what the columns hold.")
                             .setting("columns"));
    std::set<std::string> taken;
    for (std::size_t column = 0; column < mapping.width(); ++column) {
        const std::string name = detail_name(table, mapping, column);
        if (name.empty() || column == rating || !taken.insert(name).second) continue;
        for (std::size_t row = 0; row < table.rows.size(); ++row) {
            std::string_view text = table.rows[row][column];
            if (mapping.role(column) == Role::BirthYear) text = year_in(text);
            if (!text.empty()) event.players[row].details.push_back({name, std::string(text)});
        }
    }
}

// A blank under a rank is that rank again, if the two are level.
void read_ranks(const Table& table, const Mapping& mapping, swiss::Event& event) {
    const auto column = mapping.column(Role::Rank), points = mapping.column(Role::Points);
    if (!column) return;
    if (!table.heading[*column].empty()) event.rank_heading = table.heading[*column];
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        const std::string_view cell = table.rows[row][*column];
        std::optional<int>& rank = event.players[row].published.rank;
        rank = place_number(cell);
        if ((cell.empty() || cell == "=") && row > 0 &&
            (!points || table.rows[row][*points] == table.rows[row - 1][*points]))
            rank = event.players[row - 1].published.rank;
    }
}

// A plain "No." is a start number, unless it just counts down the standings, as US Chess's does.
void read_start_numbers(const Table& table, const Mapping& mapping, swiss::Event& event) {
    const bool says_so = mapping.has(Role::StartNumber);
    const auto column = mapping.column(says_so ? Role::StartNumber : Role::Number);
    if (!column || (!says_so && mapping.origin(*column) == Origin::Content)) return;
    std::vector<int> numbers;
    numbers.reserve(table.rows.size());
    for (const Row& row : table.rows) numbers.push_back(place_number(row[*column]).value_or(0));
    const std::set<int> distinct(numbers.begin(), numbers.end());
    if (distinct.size() < numbers.size() || distinct.contains(0)) return;
    const auto points = mapping.column(Role::Points);
    if (!says_so && std::is_sorted(numbers.begin(), numbers.end()) && points &&
        is_in_falling_order(table, *points))
        return;
    for (std::size_t row = 0; row < numbers.size(); ++row)
        event.players[row].start_number = numbers[row];
}

}  // namespace

std::vector<std::string> names_in(const Table& table, const Mapping& mapping) {
    std::vector<std::string> names(table.rows.size());
    const Role named = mapping.has(Role::Name) ? Role::Name : Role::Team;
    for (std::size_t column = 0; column < mapping.width(); ++column) {
        if (mapping.role(column) != named && mapping.role(column) != Role::FirstName) continue;
        for (std::size_t row = 0; row < names.size(); ++row) {
            std::string_view part = table.rows[row][column];
            // Markdown writes a link as "[Ada](address)".
            if (part.starts_with('[') && contains(part, "]("))
                part = part.substr(1, part.find("](") - 1);
            // WinTD fills the column with dots.
            if (const std::size_t dots = part.find("..."); dots != 0)
                part = trim(part.substr(0, dots));
            if (!part.empty()) names[row].append(names[row].empty() ? "" : " ").append(part);
        }
    }
    return names;
}

std::vector<std::size_t> columns_in_order(const Table& table, const Mapping& mapping, Role role) {
    std::vector<std::size_t> columns = mapping.columns(role);
    std::vector<int> numbers(mapping.width());
    for (const std::size_t column : columns) {
        const std::string_view heading = table.heading[column];
        const auto numbered = numbered_heading(heading);
        numbers[column] = round_named(heading).value_or(numbered ? numbered->number : 0);
        // "BH-C1" and "Rd 1 (12 May)" have other numbers in them.
        if (numbers[column] == 0 || (role == Role::TieBreak && role_named(heading) != role))
            return columns;
    }
    const auto run = find_run(table.heading.cells);
    if (role == Role::TieBreak || (run && run->columns.size() == columns.size()))
        std::stable_sort(columns.begin(), columns.end(),
                         [&](std::size_t a, std::size_t b) { return numbers[a] < numbers[b]; });
    return columns;
}

bool is_in_falling_order(const Table& table, std::size_t column) {
    return std::is_sorted(table.rows.begin(), table.rows.end(), [&](const Row& a, const Row& b) {
        return figure_in(b[column]).value_or(0) < figure_in(a[column]).value_or(0);
    });
}

swiss::Event read_roster(const Table& table, const Mapping& mapping) {
    if (table.rows.empty()) refuse_list_of_players(table);
    swiss::Event event;
    read_details(table.above, event);
    std::vector<std::string> names = names_in(table, mapping);
    for (std::size_t row = 0; row < names.size(); ++row)
        add_player(event, static_cast<int>(row) + 1, table.rows[row].line).name =
            names[row].empty() ? say("No. {}", row + 1) : std::move(names[row]);
    read_player_details(table, mapping, event);
    read_ranks(table, mapping, event);
    read_start_numbers(table, mapping, event);
    return event;
}

void set_numbers(const std::vector<int>& numbers, swiss::Event& event) {
    for (std::size_t row = 0; row < numbers.size(); ++row) {
        swiss::Player& player = event.players[row];
        if (numbers[row] != player.number && player.name == say("No. {}", player.number))
            player.name = say("No. {}", numbers[row]);
        player.number = numbers[row];
    }
}

void refuse_list_of_players(const Table& table) {
    fail(Message("no-results-in-table", "this is a list of players with no results")
             .remedy("use the crosstable, which has a column for each round")
             .at(table.heading.line));
}

}  // namespace topboard::read
