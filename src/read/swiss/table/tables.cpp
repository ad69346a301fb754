#include "read/swiss/table/tables.hpp"

#include <algorithm>
#include <map>
#include <unordered_set>

#include "core/limits.hpp"
#include "core/text.hpp"
#include "read/swiss/table/grid_cells.hpp"
#include "read/swiss/table/notations.hpp"

namespace topboard::read {
namespace {

std::string_view first_filled(const std::vector<std::string>& cells) {
    const auto found =
        std::find_if(cells.begin(), cells.end(), [](const std::string& c) { return !c.empty(); });
    return found == cells.end() ? std::string_view() : *found;
}

bool looks_like_name(std::string_view cell) { return has_letter(cell) && !is_chess_title(cell); }

bool is_player_row(const Row& row) {
    const auto& cells = row.cells;
    if (cells.size() < 2 || std::none_of(cells.begin(), cells.end(), looks_like_name)) return false;
    if (place_number(first_filled(cells))) return true;
    // Without a number: a shared rank, or a table that has only names. Not a US Chess second line.
    const auto name = std::find_if(cells.begin(), cells.end(), looks_like_name);
    if (std::any_of(name, cells.end(), [](const std::string& c) { return contains(c, "->"); }))
        return false;
    const bool in_grid = std::any_of(name + 1, cells.end(), is_diagonal_mark);  // X, W, D, L.
    const auto is_figure = [&](const std::string& c) {
        return !c.empty() && (!has_letter(c) || (in_grid && c.size() == 1)) &&
               (is_diagonal_mark(c) || grid_results(c));
    };
    return std::any_of(name + 1, cells.end(), names_opponent) ||
           std::count_if(name + 1, cells.end(), is_figure) >= 2;
}

std::string joined_keys(const Row& heading) {
    std::string keys;
    for (const std::string& cell : heading.cells) keys += heading_key(cell);
    return keys;
}

// US Chess has "Round" over "1", and "Player Name" over "USCF ID".
Row merged_headings(const Row& upper, const Row& lower) {
    Row merged = upper;
    const HeadingRun run = find_run(lower.cells).value_or(HeadingRun{});
    merged.cells.resize(std::max(upper.cells.size(), lower.cells.size()));
    for (std::size_t i = 0; i < lower.cells.size(); ++i)
        if ((i >= run.first && i < run.first + run.count * run.stride) ||
            (holds(merged.cells[i]) == Holds::Unknown && !lower.cells[i].empty()))
            merged.cells[i] = lower.cells[i];
    return merged;
}

bool has_name_heading(const std::vector<std::string>& cells) {
    return std::any_of(cells.begin(), cells.end(),
                       [](const std::string& cell) { return holds(cell) == Holds::Name; });
}

// One whose columns were sorted may begin with a round's number.
bool is_sorted_heading(const Row& row) {
    return has_name_heading(row.cells) && find_run(row.cells) &&
           std::none_of(row.cells.begin(), row.cells.end(), names_opponent);
}

void join_columns(Row& row, const HeadingRun& run, bool is_heading) {
    std::vector<std::string> cells;
    for (std::size_t i = 0; i < row.cells.size(); ++i) {
        const bool continues = i > run.first && i < run.first + run.count * run.stride &&
                               (i - run.first) % run.stride != 0;
        if (!continues)
            cells.push_back(std::move(row.cells[i]));
        else if (!is_heading && !row.cells[i].empty())
            cells.back() += (cells.back().empty() ? "" : " ") + row.cells[i];
    }
    row.cells = std::move(cells);
}

// Someone may have sorted the columns, or put others between the rounds. Then they go into the
// usual order: numbers, name, rounds, the rest. Empty if they are in order already.
std::vector<std::size_t> usual_order(const PlayerTable& table) {
    const std::vector<std::string>& headings = table.heading.cells;
    std::map<int, std::size_t> rounds;
    std::vector<std::size_t> order, rest;
    for (std::size_t column = 0; column < headings.size(); ++column) {
        const auto numbered = numbered_heading(headings[column]);
        const Holds what = holds(headings[column]);
        if (numbered && (numbered->label.empty() || holds(numbered->label) == Holds::Round)) {
            if (!rounds.emplace(numbered->number, column).second) return {};
        } else {
            (what >= Holds::Rank && what <= Holds::FirstName ? order : rest).push_back(column);
        }
    }
    const auto name = table.column_that_holds(Holds::Name);
    const auto run = find_run(headings);
    if (!name || !run || rounds.empty() || rounds.begin()->first != 1 ||
        rounds.rbegin()->first != std::ssize(rounds) ||
        (run->count == rounds.size() && *name < run->first))
        return {};
    std::stable_partition(order.begin(), order.end(), [&](std::size_t column) {
        return holds(headings[column]) < Holds::Name;
    });
    for (const auto& [round, column] : rounds) order.push_back(column);
    order.insert(order.end(), rest.begin(), rest.end());
    return order;
}

void reorder_columns(Row& row, const std::vector<std::size_t>& order) {
    std::vector<std::string> cells;
    for (std::size_t to = 0; to < order.size(); ++to) {
        if (row[order[to]].empty()) continue;
        cells.resize(to);
        cells.push_back(std::move(row.cells[order[to]]));
    }
    row.cells = std::move(cells);
}

void tidy_columns(PlayerTable& table) {
    if (const auto run = find_run(table.heading.cells); run && run->stride > 1) {
        join_columns(table.heading, *run, true);
        for (Row& row : table.rows) join_columns(row, *run, false);
    }
    const std::vector<std::size_t> order = usual_order(table);
    if (order.empty() || order.size() * table.rows.size() > limits::cells) return;
    reorder_columns(table.heading, order);
    for (Row& row : table.rows) reorder_columns(row, order);
}

class TableFinder {
public:
    explicit TableFinder(std::span<const Row> rows) : rows_(rows) {}

    std::vector<PlayerTable> find() {
        for (std::size_t i = 0; i < rows_.size(); ++i) {
            if (is_table_heading(rows_[i].cells) ||
                (tables_.empty() && is_sorted_heading(rows_[i])))
                take_heading(i);
            else if (is_player_row(rows_[i]))
                take_player(i);
            else if (!tables_.empty() && tables_.back().end == i)
                tables_.back().second_lines.back() = &rows_[i];
        }
        for (PlayerTable& table : tables_) tidy_columns(table);
        return std::move(tables_);
    }

private:
    void take_heading(std::size_t at) {
        const Row& row = rows_[at];
        if (heading_ && heading_at_ + 1 == at && has_name_heading(heading_->cells) &&
            !find_run(heading_->cells) && !has_name_heading(row.cells)) {
            heading_ = merged_headings(*heading_, row);
            return;
        }
        heading_ = row;
        heading_at_ = at;
    }

    // Whether the row begins a table, and is not just the next after a repeated heading.
    [[nodiscard]] bool begins_table(std::size_t at, std::optional<int> number) const {
        if (tables_.empty()) return true;
        const PlayerTable& table = tables_.back();
        const Row &row = rows_[at], &last = table.rows.back();
        if (heading_ && (!numbered_ || joined_keys(*heading_) != joined_keys(table.heading)))
            return true;
        if (!heading_ && row.part != last.part) return true;
        const bool apart = at > table.end || row.line > last.line + 1;
        return apart && number && number == first_number_ && number != last_number_;
    }

    // Sections may share one table, each numbering its players afresh.
    [[nodiscard]] bool changes_section(const Row& row) const {
        if (!section_column_ || row[*section_column_].empty()) return false;
        const PlayerTable& table = tables_.back();
        const std::size_t numbers = *section_column_ == 0 ? 1 : 0;
        return row[*section_column_] != table.rows.front()[*section_column_] &&
               row[numbers] == table.rows.front()[numbers];
    }

    // A browser may copy a row as two lines, broken at the picture of a flag.
    [[nodiscard]] Row whole_row(std::size_t at) const {
        Row row = rows_[at];
        if (at == 0 || place_number(first_filled(row.cells))) return row;
        const Row& before = rows_[at - 1];
        const auto is_number = [](const std::string& cell) {
            return place_number(cell).has_value();
        };
        if (before.cells.size() <= 2 &&
            std::all_of(before.cells.begin(), before.cells.end(), is_number))
            row.cells.insert(row.cells.begin(), before.cells.begin(), before.cells.end());
        return row;
    }

    void take_player(std::size_t at) {
        Row row = whole_row(at);
        const auto number = place_number(first_filled(row.cells));
        const bool next_section = !heading_ && changes_section(row);
        if (next_section || begins_table(at, number)) {
            tables_.push_back(
                {.heading = next_section ? tables_.back().heading : heading_.value_or(Row{}),
                 .begin = heading_ ? heading_at_ : at});
            numbered_ = false;
            first_number_ = number;
            section_column_ = tables_.back().column_that_holds(Holds::Section);
        }
        heading_.reset();
        numbered_ = numbered_ || number;
        last_number_ = number;
        PlayerTable& table = tables_.back();
        table.rows.push_back(std::move(row));
        table.second_lines.push_back(nullptr);
        table.end = at + 1;
    }

    std::span<const Row> rows_;
    std::vector<PlayerTable> tables_;
    std::optional<Row> heading_;  // Seen since the last player.
    std::size_t heading_at_ = 0;
    std::optional<std::size_t> section_column_;  // Of the current table.
    bool numbered_ = false;
    std::optional<int> first_number_, last_number_;
};

}  // namespace

std::size_t PlayerTable::width() const {
    std::size_t widest = heading.cells.size();
    for (const Row& row : rows) widest = std::max(widest, row.cells.size());
    return widest;
}

std::optional<std::size_t> PlayerTable::column_that_holds(Holds what) const {
    for (std::size_t column = 0; column < heading.cells.size(); ++column)
        if (holds(heading[column]) == what) return column;
    return std::nullopt;
}

std::vector<PlayerTable> find_player_tables(std::span<const Row> rows) {
    return TableFinder(rows).find();
}

bool is_table_heading(const std::vector<std::string>& cells) {
    if (cells.size() < 2) return false;
    const std::string_view first = first_filled(cells);
    if (place_number(first)) {  // Only a grid's bare "1 2 3" begins with a number.
        const auto run = first == "1" ? find_run(cells) : std::nullopt;
        return run && run->count > 2 && cells[run->first].data() == first.data();
    }
    int known = 0;
    bool named = false;
    for (const std::string& cell : cells) {
        const Holds what = cell.size() > 1 || cell == "#" ? holds(cell) : Holds::Unknown;
        named = named || what == Holds::Name;
        known += what != Holds::Unknown && what < Holds::Round;
    }
    const auto run = find_run(cells);
    if (run && run->count > 1 && (known > 0 || run->says_rounds || run->count > 3)) return true;
    if (named && (run || known > 1)) return true;
    const bool likely = (run && known > 1) || (known > 0 && holds(cells.back()) == Holds::Points);
    return likely && !is_player_row({.cells = cells});
}

std::optional<std::size_t> column_of_names(const PlayerTable& table, std::size_t end) {
    constexpr std::size_t sample = 60;
    const auto rows = std::span(table.rows).first(std::min(sample, table.rows.size()));
    for (std::size_t column = 0; column < end; ++column) {
        std::unordered_set<std::string_view> names;
        for (const Row& row : rows)
            if (looks_like_name(row[column])) names.insert(row[column]);
        if (names.size() * 4 > rows.size() * 3) return column;
    }
    return std::nullopt;
}

std::optional<std::size_t> name_column_of(const PlayerTable& table, std::size_t end) {
    const auto headed = table.column_that_holds(Holds::Name);
    const auto named = [&](const Row& row) { return has_letter(row[*headed]); };
    if (headed &&
        2 * std::count_if(table.rows.begin(), table.rows.end(), named) > std::ssize(table.rows))
        return headed;
    const auto found = column_of_names(table, end);
    return found ? found : headed;
}

}  // namespace topboard::read
