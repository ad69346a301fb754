#pragma once

#include <algorithm>
#include <string_view>
#include <vector>

#include "read/reading/table.hpp"
#include "read/swiss/games/list_cells.hpp"

namespace topboard::read {

bool is_match_result(std::string_view cell);  // "2-1-0", "412-388", "B+R" or "Ada won 2-1".
bool is_side_score(std::string_view cell);
bool is_two_sided_result(std::string_view cell);
bool is_one_sided_result(std::string_view cell);
bool is_rating(std::string_view cell);  // "1850", or "1850 F" with its source.

// What the cells of a list of games show of its columns, by the first rows wide enough to be games.
class ListSample {
public:
    explicit ListSample(const Table& table);

    [[nodiscard]] const std::vector<const Row*>& rows() const { return rows_; }
    template <typename Test>
    [[nodiscard]] std::ptrdiff_t count(std::size_t column, Test test) const {
        return std::count_if(rows_.begin(), rows_.end(),
                             [&](const Row* row) { return test((*row)[column]); });
    }
    [[nodiscard]] bool is_most(std::ptrdiff_t rows) const { return rows * 2 > std::ssize(rows_); }
    // The rest may be byes, or games still to be played.
    [[nodiscard]] bool is_many(std::ptrdiff_t rows) const {
        return rows > 0 && rows * 4 >= std::ssize(rows_);
    }
    template <typename Test>
    [[nodiscard]] bool mostly(std::size_t column, Test test) const {
        return is_most(count(column, test));
    }

    // Two columns that mostly add up to what a game is worth are the two sides of its result.
    [[nodiscard]] bool are_two_sides(std::size_t one, std::size_t other) const;
    // Results of one figure are weak evidence, so the same people must play on both sides.
    [[nodiscard]] bool sides_share_players(const ListColumns& columns) const;
    // A board's number goes up by one from row to row.
    [[nodiscard]] bool holds_boards(std::size_t column) const;
    // A round's number is shared by several games, and never by two of one player but for a slip.
    [[nodiscard]] bool holds_rounds(const ListColumns& columns, std::size_t column) const;
    // It could number the rounds or the boards of every game, from 1 and with none left out.
    [[nodiscard]] bool numbers_every_game(const ListColumns& columns, std::size_t column) const;
    [[nodiscard]] bool has_round_titles() const;

private:
    const Table& table_;
    std::vector<const Row*> rows_;
};

}  // namespace topboard::read
