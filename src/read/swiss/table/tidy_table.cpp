#include "read/swiss/table/tidy_table.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "core/format.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"
#include "read/swiss/headings.hpp"
#include "read/swiss/table/grid_cells.hpp"
#include "read/swiss/table/guess_columns.hpp"
#include "read/swiss/table/name_index.hpp"
#include "read/teams/headings.hpp"

namespace topboard::read {
namespace {

Table view_of(const RowGroup& group) { return {.heading = group.heading, .rows = group.rows}; }

void append_to_cell(Row& row, std::size_t column, std::string_view text) {
    if (text.empty()) return;
    if (column >= row.cells.size()) row.cells.resize(column + 1);
    row.cells[column].append(row.cells[column].empty() ? "" : " ").append(text);
}

bool is_own_cell(std::string_view cell) { return is_diagonal_mark(cell) && !cell.starts_with('-'); }

// "3 ½" and "4/5" are totals, and "+51" a change of rating, more often than they are games.
bool is_surely_game(std::string_view cell) {
    return names_opponent(cell) && (has_letter(cell) || !figure_in(cell) || contains(cell, "("));
}

bool has_results(const Table& table, std::size_t column) {
    return mostly(table, column, is_surely_game) ||
           std::any_of(table.sample().begin(), table.sample().end(),
                       [&](const Row& row) { return is_own_cell(row[column]); });
}

// A browser copies no empty cell at the start of a line, such as a shared rank or a missing title.
void restore_leading_blanks(RowGroup& group) {
    const auto is_long_name = [](std::string_view cell) {
        constexpr std::size_t longest_code = 3;
        return cell.size() > longest_code && looks_like_name(cell) && !names_opponent(cell);
    };
    const auto name_at = [&](const Row& row) {
        return static_cast<std::size_t>(
            std::find_if(row.cells.begin(), row.cells.end(), is_long_name) - row.cells.begin());
    };
    constexpr std::size_t most_before_name = 4;
    const Table table = view_of(group);
    const Row* whole = nullptr;
    for (const Row& row : table.sample())
        if (const std::size_t at = name_at(row); at <= most_before_name && at < row.cells.size() &&
                                                 (whole == nullptr || at > name_at(*whole)))
            whole = &row;
    if (whole == nullptr) return;
    const std::size_t names = name_at(*whole), width = whole->cells.size();
    if (round_named(group.heading[names])) return;  // Those are opponents.
    const bool one_number = names < 2 || !place_number((*whole)[1]);
    for (Row& row : group.rows) {
        const std::size_t lost = names - std::min(names, name_at(row));
        if (lost == 0 || row.cells.size() + lost > width ||
            (row.cells.size() + lost < width && is_long_name(row[names])))
            continue;
        row.cells.insert(row.cells.begin() + (one_number && place_number(row[0]) ? 1 : 0), lost,
                         "");
    }
}

// A line such as "12 players" or "Average 1850" under the table is not one more player.
void drop_footers(RowGroup& group, std::size_t names) {
    // A printed chart has spare rows, with a number and a mark but no name.
    const auto games = [&](const Row& row) {
        return std::any_of(row.cells.begin(), row.cells.end(), [&](const std::string& cell) {
            return names_opponent(cell) || (is_own_cell(cell) && !row[names].empty());
        });
    };
    const auto number = [](const Row& row) {
        return place_number(row[0].empty() ? row[1] : row[0]).value_or(0);
    };
    const auto last = std::find_if(group.rows.rbegin(), group.rows.rend(), games);
    const bool ranking = last == group.rows.rend();
    const std::size_t width = (ranking ? group.rows.front() : *last).cells.size();
    std::size_t kept = ranking ? 1 : group.rows.rend() - last;
    for (; kept < group.rows.size(); ++kept) {
        const Row& row = group.rows[kept];
        const bool as_wide = row.cells.size() + 1 >= width;
        const bool next = number(row) == static_cast<int>(kept) + 1;
        const bool sums_up = number(row) == 0 && role_named(row[names]) != Role::None;
        if (!has_letter(row[names]) || sums_up || !(next || as_wide || ranking)) break;
    }
    if (kept == group.rows.size()) return;
    group.end -= std::min(group.end - group.begin - 1, group.rows.size() - kept);
    group.rows.resize(kept);
}

// "MI | 10000001 / R: 1794 ->1817 |N:2 |W |B |" has the member's number, the rating before the
// event, and the colours. Copying may have lost its bars, so it is read by its words.
void add_us_chess_line(const Row& second, std::size_t names, Row& row) {
    const std::string line = join(second.cells, " ");
    const std::string_view before = std::string_view(line).substr(0, line.find("->"));
    auto all = words(line);
    if (const auto id = std::find_if(all.begin(), all.end(), is_digits); id != all.end())
        append_to_cell(row, names, *id);
    append_to_cell(row, names,
                   std::to_string(rating_in(trim(before.substr(before.find(':') + 1)))));

    std::erase_if(all, [](std::string_view word) { return word != "W" && word != "B"; });
    const bool in_order =
        std::count_if(row.cells.begin(), row.cells.end(), is_surely_game) == std::ssize(all);
    const std::size_t lost = contains(second[0], "->") ? names : 0;
    for (std::size_t column = names + 1, next = 0; column < row.cells.size(); ++column)
        if (is_surely_game(row[column]))
            append_to_cell(row, column, in_order ? all[next++] : second[column - lost]);
}

void add_second_lines(RowGroup& group, std::size_t names) {
    const auto& lines = group.second_lines;
    if (std::count(lines.begin(), lines.end(), nullptr) * 2 > std::ssize(lines)) return;
    const Table table = view_of(group);
    std::vector<bool> results(table.width());
    for (std::size_t column = names + 1; column < results.size(); ++column)
        results[column] = has_results(table, column);
    for (const std::size_t column : find_run(group.heading.cells).value_or(HeadingRun{}).columns)
        results[column] = true;
    for (std::size_t at = 0; at < group.rows.size(); ++at) {
        if (lines[at] == nullptr) continue;
        Row& row = group.rows[at];
        const Row& second = *lines[at];
        if (contains(second[0], "->") || contains(second[names], "->")) {
            add_us_chess_line(second, names, row);
            continue;
        }
        const std::size_t lost = is_rating_and_id(second[0]) ? names : 0;
        for (std::size_t column = names; column - lost < second.cells.size(); ++column)
            if (column == names || row[column].empty() ||
                (column < results.size() && results[column]))
                append_to_cell(row, column, second[column - lost]);
    }
}

// A round may have columns for the opponent, the colour and the result, and an opponent one for
// each cycle. They share a number, or all but the first have no heading.
void join_columns(RowGroup& group) {
    const auto run = find_run(group.heading.cells);
    if (!run) return;
    constexpr std::size_t widest = 3;
    std::size_t stride = run->columns.size() > 1 ? run->columns[1] - run->columns[0] : 1;
    for (std::size_t at = 1; at < run->columns.size(); ++at)
        if (stride > widest || run->columns[at] - run->columns[at - 1] != stride ||
            run->numbers[at] != run->numbers[at - 1] + 1 ||
            !group.heading[run->columns[at] - 1].empty())
            stride = 1;
    std::map<int, std::size_t> first_of;
    std::map<std::size_t, std::size_t> joins;
    for (std::size_t at = 0; at < run->columns.size(); ++at) {
        const std::size_t first =
            first_of.emplace(run->numbers[at], run->columns[at]).first->second;
        for (std::size_t column = run->columns[at]; column < run->columns[at] + stride; ++column)
            if (column != first) joins[column] = first;
    }
    // One number twice is a slip of the pen.
    if (joins.size() < first_of.size()) return;
    const auto close_up = [&](Row& row) {
        std::vector<std::string> cells;
        for (std::size_t column = 0; column < row.cells.size(); ++column)
            if (!joins.contains(column)) cells.push_back(std::move(row.cells[column]));
        row.cells = std::move(cells);
    };
    close_up(group.heading);
    for (Row& row : group.rows) {
        for (auto join = joins.begin(); join != joins.end() && join->first < row.cells.size();
             ++join)
            append_to_cell(row, join->second, row.cells[join->first]);
        close_up(row);
    }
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
void align_headings(RowGroup& group, std::size_t names) {
    std::vector<std::string>& headings = group.heading.cells;
    const auto is_name = [](const std::string& heading) {
        return role_named(heading) == Role::Name;
    };
    const auto headed = static_cast<std::size_t>(
        std::find_if(headings.begin(), headings.end(), is_name) - headings.begin());
    const std::size_t width = Table{.rows = group.rows}.width();
    if (headed < headings.size() && headed != names &&
        (headings.size() < width) == (headed < names))
        move_headings(headings, headed, names, names > headed ? headed : 0);
    // The corner of a grid that is headed by names.
    if (headings.size() < width && headings.size() > 1 && names < group.rows.front().cells.size() &&
        NameIndex({group.rows.front().cells[names]}).find(headings.front()))
        headings.insert(headings.begin(), std::max(names + 1, width - headings.size()), "");
    const auto run = find_run(headings);
    if (!run || headings.size() == width) return;
    const Table table = view_of(group);
    const std::size_t first = run->columns.front();
    for (std::size_t column = names + 1; column < width; ++column) {
        if (!has_results(table, column)) continue;
        if ((column > first) == (headings.size() < width) &&
            (column < first || !mostly(table, first, names_opponent)) &&
            column + run->columns.size() <= std::max(width + 1, headings.size()))
            move_headings(headings, first, column, std::min(first, names + 1));
        return;
    }
}

// What a page may pack into the cell of a name: "1 Renn,Alba", "Ada (1850)", "Renn,Alba 4 FM 2210".
struct PackedName {
    std::string_view name;
    std::map<std::string_view, std::string> others{};  // By the heading that each would have.
};

// A figure at the end of a team's name is part of it.
PackedName unpack_name(std::string_view cell, bool of_team) {
    auto all = words(cell, " ()");
    PackedName packed{cell};
    std::size_t from = 0;
    if (all.size() > 1 && place_number(all[0])) packed.others["No."] = all[from++];
    std::size_t end = all.size();
    for (; !of_team && end > from + 1; --end) {
        const std::string_view word = all[end - 1];
        constexpr std::size_t shortest_id = 6;
        if (is_digits(word) && word.size() >= shortest_id)
            packed.others["ID"] = word;
        else if (word != "-" && suits_role(Role::Rating, word) == true &&
                 !packed.others.contains("Rating"))
            packed.others["Rating"] = word;
        else if (is_digits(word) && packed.others.contains("Rating") &&
                 !packed.others.contains("ID"))
            packed.others["SNo"] = word;
        else if (is_chess_title(word) && word.ends_with('M') && packed.others.contains("Rating"))
            packed.others["Title"] = word;
        else if (!is_any_of(word, {"-", "/", "flag"}))
            break;
    }
    if (!packed.others.contains("Rating")) end = all.size();
    if (all.empty()) return packed;
    const char* last = end == all.size() ? cell.data() + cell.size() : all[end].data();
    packed.name = trim(std::string_view(all[from].data(), last - all[from].data()));
    if (packed.name.ends_with('('))
        packed.name = trim(packed.name.substr(0, packed.name.size() - 1));
    return packed;
}

// The parts go into new columns at the right, so that the others stay where the user sees them.
void unpack_names(RowGroup& group, std::size_t names) {
    const Table table = view_of(group);
    const bool of_teams = heads_teams(group.heading[names]);
    std::size_t packed = 0;
    std::set<std::string_view> distinct;
    for (const Row& row : table.sample()) {
        const PackedName parts = unpack_name(row[names], of_teams);
        packed += parts.others.contains("No.") || parts.others.contains("Rating");
        distinct.insert(parts.name);
    }
    // "Player 101" and "Player 102" are whole names.
    const std::size_t half = table.sample().size() / 2, width = table.width();
    if (packed <= half || distinct.size() <= half || width * group.rows.size() > limits::cells)
        return;
    std::map<std::string_view, std::size_t> columns;
    for (Row& row : group.rows) {
        if (names >= row.cells.size()) continue;
        const PackedName parts = unpack_name(row[names], of_teams);
        row.cells[names] = std::string(parts.name);
        for (const auto& [heading, text] : parts.others)
            append_to_cell(row, columns.emplace(heading, width + columns.size()).first->second,
                           text);
    }
    for (const auto& [heading, column] : columns) append_to_cell(group.heading, column, heading);
}

}  // namespace

Table tidy_table(RowGroup group) {
    restore_leading_blanks(group);
    if (const auto names = column_of_names(view_of(group))) {
        drop_footers(group, *names);
        add_second_lines(group, *names);
        align_headings(group, *names);
        join_columns(group);
    }
    if (const auto names = column_of_names(view_of(group))) unpack_names(group, *names);
    Table table{.heading = std::move(group.heading), .begin = group.begin, .end = group.end};
    if (table.heading.line == 0) table.heading.line = group.rows.front().line;
    table.rows = table.keep(std::move(group.rows));
    return table;
}

bool has_games(const Table& table) {
    const auto is_game = [](std::string_view cell) {
        return names_opponent(cell) && !contains(cell, "/");
    };
    for (const std::size_t column : find_run(table.heading.cells).value_or(HeadingRun{}).columns)
        if (mostly(table, column, is_game) ||
            (!table.rows.empty() && is_surely_game(table.rows[0][column])))
            return true;
    std::size_t own_cells = 0;
    for (const Row& row : table.sample())
        own_cells += std::any_of(row.cells.begin(), row.cells.end(), is_own_cell);
    for (std::size_t column = 0, width = table.width(); column < width; ++column)
        if (mostly(table, column, is_surely_game) &&
            role_named(table.heading[column]) == Role::None)
            return true;
    return own_cells * 2 >= table.sample().size();
}

}  // namespace topboard::read
