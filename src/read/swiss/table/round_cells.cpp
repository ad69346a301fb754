#include "read/swiss/table/round_cells.hpp"

#include <algorithm>
#include <numeric>
#include <unordered_map>

#include "core/format.hpp"
#include "core/text.hpp"
#include "read/swiss/headings.hpp"
#include "read/swiss/table/name_index.hpp"
#include "read/swiss/table/roster.hpp"
#include "read/swiss/written.hpp"

namespace topboard::read {
namespace {

using PlainRows = std::vector<std::vector<std::string>>;

// "W Ben", "Ben (½)" or "lost to B. Birch", with the number of Ben's row in place of the name.
std::string with_number_for_name(std::string_view cell, const NameIndex& names) {
    constexpr std::size_t longest = 80;
    if (cell.size() > longest || !has_letter(cell)) return std::string(cell);
    std::string spaced(cell);
    if (contains("+=-", cell.substr(0, 1))) spaced.insert(1, " ");
    const auto all = words(spaced, " ()[]:");
    const auto results_at = [](auto from, auto to) {
        return static_cast<std::size_t>(std::find_if_not(from, to, is_result_word) - from);
    };
    // The B of "W Ben B" is a colour, unless it takes the initial to tell two Bens apart.
    for (std::size_t before = results_at(all.begin(), all.end()) + 1; before-- > 0;) {
        for (std::size_t after = results_at(all.rbegin(), all.rend()) + 1; after-- > 0;) {
            if (before + after >= all.size()) continue;
            std::string name, numbered;
            for (std::size_t at = before; at + after < all.size(); ++at)
                name += say(" {}", all[at]);
            const auto row = names.find(name);
            if (!row) continue;
            for (std::size_t at = 0; at < all.size(); ++at) {
                const bool idle = rating_in(all[at]) > 0 ||
                                  is_any_of(lower(all[at]), {"v", "v.", "vs", "vs.", "to", "with"});
                if (at == before) numbered += say("({})", *row + 1);
                if ((at < before || at + after >= all.size()) && !idle)
                    numbered += say("{} ", all[at]);
            }
            return numbered;
        }
    }
    return std::string(cell);
}

PlainRows plain_rows(const Table& table, const std::vector<std::size_t>& columns,
                     const NameIndex* names) {
    PlainRows rows(table.rows.size());
    for (std::size_t row = 0; row < rows.size(); ++row) {
        rows[row].reserve(columns.size());
        for (const std::size_t column : columns) {
            const std::string_view cell = table.rows[row][column];
            rows[row].push_back(names != nullptr ? plain_cell(with_number_for_name(cell, *names))
                                                 : plain_cell(cell));
        }
    }
    return rows;
}

// The numbers in a column, unless they are shared ranks, which leave only the rows' order.
std::vector<int> numbers_in(const Table& table, std::size_t column) {
    std::vector<int> numbers;
    bool counts_up = true, shared = false;
    for (const Row& row : table.rows) {
        const auto number = place_number(row[column]);
        if (!number) return {};
        const bool repeats = !numbers.empty() && *number == numbers.back();
        numbers.push_back(*number);
        shared = shared || repeats;
        counts_up = counts_up && (repeats || *number == std::ssize(numbers));
    }
    return shared && counts_up ? std::vector<int>() : numbers;
}

// A wall chart's score grows by each round's result. False if it falls.
bool take_differences(std::vector<RoundCell>& row) {
    swiss::Points before;
    for (RoundCell& cell : row) {
        if (!cell.points) continue;
        if (*cell.points < before) return false;
        cell.points = *cell.points - std::exchange(before, *cell.points);
    }
    return true;
}

void count_cells(const PlainRows& plain, RoundCells& cells) {
    const bool running = cells.notation->results == Notation::Results::RunningScore;
    cells.rows.resize(plain.size());
    for (std::size_t row = 0; row < plain.size(); ++row) {
        cells.rows[row].reserve(plain[row].size());
        const auto fault = [&](std::size_t at) {
            ++cells.of_column[at].contradicted;
            if (!cells.first_unreadable) cells.first_unreadable = {row, at};
        };
        for (std::size_t at = 0; at < plain[row].size(); ++at) {
            const auto cell = read_round_cell(*cells.notation, plain[row][at]);
            if (!cell) fault(at);
            cells.rows[row].push_back(cell.value_or(RoundCell{}));
        }
        if (running && !take_differences(cells.rows[row])) fault(plain[row].size() - 1);
    }
}

// On any usual scale a draw is level, a loss is worth nothing, and every win is worth the same.
bool sides_fit(const RoundCell& own, const RoundCell& mirror, std::optional<swiss::Points>& win) {
    if (!own.points || !mirror.points || *own.points == *mirror.points) return true;
    const auto [lower, higher] = std::minmax(*own.points, *mirror.points);
    if (!win) win = higher;
    return lower.hundredths == 0 && higher == win;
}

std::vector<Evidence> count_mirrors(const RoundCells& cells, const std::vector<int>& numbers) {
    std::unordered_map<int, std::size_t> row_of(numbers.size());
    for (std::size_t row = 0; row < numbers.size(); ++row) row_of.emplace(numbers[row], row);
    std::vector<Evidence> columns = cells.of_column;
    std::optional<swiss::Points> win;
    for (std::size_t row = 0; row < numbers.size(); ++row) {
        for (std::size_t at = 0; at < columns.size(); ++at) {
            const RoundCell& own = cells.rows[row][at];
            if (own.opponent == 0) continue;
            ++columns[at].read;
            const auto other = row_of.find(own.opponent);
            const bool mirrored = other != row_of.end() && other->second != row &&
                                  cells.rows[other->second][at].opponent == numbers[row];
            columns[at].confirmed += mirrored;
            columns[at].contradicted +=
                !mirrored || !sides_fit(own, cells.rows[other->second][at], win);
        }
    }
    return columns;
}

Evidence sum_of(const std::vector<Evidence>& columns) {
    Evidence sum;
    for (const Evidence& column : columns) {
        sum.read += column.read;
        sum.confirmed += column.confirmed;
        sum.contradicted += column.contradicted;
    }
    return sum;
}

// Only the columns that have games speak against a reading, since the others may not be rounds.
std::pair<int, int> merit_of(const std::vector<Evidence>& columns) {
    std::pair<int, int> merit;
    for (const Evidence& column : columns) {
        merit.first += column.confirmed;
        if (column.read > 0) merit.second += column.read - column.contradicted;
    }
    return merit;
}

RoundCells best_reading(const PlainRows& plain, const std::vector<std::vector<int>>& numberings) {
    constexpr std::size_t enough_cells = 300;
    std::vector<std::string> sample;
    for (const auto& row : plain)
        for (const std::string& cell : row)
            if (sample.size() < enough_cells && has_digit(cell)) sample.push_back(cell);
    RoundCells best;
    for (const Notation* notation : likely_notations(sample)) {
        RoundCells cells{.notation = notation, .of_column = std::vector<Evidence>(plain[0].size())};
        count_cells(plain, cells);
        std::vector<Evidence> counted;
        for (const std::vector<int>& numbers : numberings) {
            std::vector<Evidence> columns = count_mirrors(cells, numbers);
            if (!counted.empty() && merit_of(columns) <= merit_of(counted)) continue;
            counted = std::move(columns);
            cells.numbers = numbers;
            if (sum_of(counted).contradicted == 0) break;
        }
        cells.of_column = std::move(counted);
        if (best.notation == nullptr || merit_of(cells.of_column) > merit_of(best.of_column))
            best = std::move(cells);
        if (best.evidence().contradicted == 0) break;
    }
    return best;
}

}  // namespace

std::vector<std::vector<int>> possible_numberings(const Table& table, const Mapping& mapping) {
    std::vector<std::vector<int>> all;
    for (const Role role : {Role::Number, Role::Rank, Role::StartNumber})
        if (const auto column = mapping.column(role)) all.push_back(numbers_in(table, *column));
    std::erase(all, std::vector<int>());
    all.emplace_back(table.rows.size());
    std::iota(all.back().begin(), all.back().end(), 1);
    return all;
}

Evidence RoundCells::evidence() const { return sum_of(of_column); }

RoundCells read_round_cells(const Table& table, const Mapping& mapping,
                            const std::vector<std::size_t>& columns) {
    const auto numberings = possible_numberings(table, mapping);
    RoundCells cells = best_reading(plain_rows(table, columns, nullptr), numberings);
    const auto has_words = [&](std::size_t column) {
        return mostly(table, column, [](std::string_view cell) {
            return has_letter(cell) && cell.find_first_of(" (+=-") != std::string_view::npos;
        });
    };
    if (cells.evidence().confirmed > 0 || std::none_of(columns.begin(), columns.end(), has_words))
        return cells;
    const NameIndex names(names_in(table, mapping));
    RoundCells by_name = best_reading(plain_rows(table, columns, &names), {numberings.back()});
    by_name.by_name = true;
    return by_name.evidence().confirmed > 0 ? by_name : cells;
}

}  // namespace topboard::read
