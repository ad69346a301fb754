#include "read/swiss/games/wide_list.hpp"

#include <algorithm>
#include <map>
#include <unordered_map>

#include "core/error.hpp"
#include "core/names.hpp"
#include "core/text.hpp"
#include "read/grid/builder.hpp"
#include "read/swiss/games/games.hpp"
#include "read/swiss/games/list_headings.hpp"
#include "read/swiss/headings.hpp"
#include "read/swiss/players.hpp"

namespace topboard::read {
namespace {

using ColumnsByMeaning = std::map<Role, std::vector<std::size_t>>;

// "Opponent 2" and "R2 Opp" hold what "Opponent" does.
Role role_in_any_round(std::string_view heading) {
    const auto numbered = numbered_heading(heading);
    if (!numbered) return list_role(heading);
    for (const std::string_view round : {"", "round", "rd", "r"}) {
        std::string_view label = numbered->label;
        if (!take_prefix(label, round)) {
            if (!label.ends_with(round)) continue;
            label.remove_suffix(round.size());
        }
        const Role what = list_role(label);
        if (what == Role::Opponent || what == Role::Result || what == Role::Points ||
            what == Role::Colour)
            return what;
    }
    return Role::None;
}

// Columns to the left of the first block, such as the boards' numbers, belong to every block.
std::vector<Row> blocks_unfolded(std::span<const Row> rows, const Row& heading,
                                 const std::vector<std::size_t>& whites) {
    constexpr std::size_t most_shared = 3;
    const std::size_t stride = whites[1] - whites[0];
    std::size_t shared = 0;
    while (shared < whites[0] &&
           (heading[shared].empty() ||
            list_role(heading[shared]) != list_role(heading[shared + stride])))
        ++shared;
    std::vector<std::vector<Row>> blocks(whites.size());
    std::size_t count = 0;
    for (const Row& row : rows) {
        for (std::size_t block = 0; block < whites.size(); ++block) {
            const std::size_t from = shared + whites[block] - whites[0];
            if (block > 0 && from >= row.cells.size()) break;
            Row part{row.line};
            for (std::size_t c = shared - std::min(shared, most_shared); c < shared; ++c)
                part.cells.emplace_back(row[c]);
            const std::size_t to = block + 1 < whites.size()
                                       ? shared + whites[block + 1] - whites[0]
                                       : row.cells.size();
            for (std::size_t c = from; c < std::min(to, row.cells.size()); ++c)
                part.cells.emplace_back(row[c]);
            while (!part.cells.empty() && part.cells.back().empty()) part.cells.pop_back();
            if (part.cells.empty()) continue;
            check_row_count(++count, row.line);
            blocks[block].push_back(std::move(part));
        }
    }
    std::vector<Row> all;
    all.reserve(count);
    for (std::vector<Row>& block : blocks)
        std::move(block.begin(), block.end(), std::back_inserter(all));
    return all;
}

// The players of a sheet that has a row for each, whom the cells name by number or by name.
class SheetPlayers {
public:
    struct Player {
        const Row* row;
        std::string number, name;
    };

    SheetPlayers(std::span<const Row> rows, ColumnsByMeaning& columns) {
        const auto& numbers =
            columns[columns[Role::StartNumber].empty() ? Role::Number : Role::StartNumber];
        const auto& first_names = columns[Role::FirstName];
        for (const Row& row : rows) {
            std::string name(row[columns[Role::Name].front()]);
            if (!has_letter(name) || list_role(name) == Role::Name ||
                list_role(name) == Role::Points)
                continue;
            if (!first_names.empty()) name = trim(say("{} {}", row[first_names.front()], name));
            const int place = static_cast<int>(all_.size()) + 1;
            const int number =
                numbers.empty() ? place : place_number(row[numbers.front()]).value_or(place);
            by_number_.emplace(number, all_.size());
            by_name_.emplace(fold(name), all_.size());
            all_.push_back({&row, std::to_string(number), std::move(name)});
        }
    }

    [[nodiscard]] const std::vector<Player>& all() const { return all_; }

    [[nodiscard]] Player opponent(std::string_view cell, const Player& of, int round) const {
        if (stands_for_nobody(cell)) return {nullptr, "", std::string(cell)};
        if (const auto found = by_name_.find(fold(cell)); found != by_name_.end())
            return all_[found->second];
        const auto found = by_number_.find(place_number(cell).value_or(0));
        if (found == by_number_.end())
            fail(Message("unknown-opponent",
                         "in round {} the opponent of {} is {}, who is not in the file", round,
                         of.name, quote(cell))
                     .remedy("correct it, or use the complete file")
                     .at(of.row->line));
        return all_[found->second];
    }

private:
    std::vector<Player> all_;
    std::unordered_map<int, std::size_t> by_number_;
    std::unordered_map<std::string, std::size_t> by_name_;
};

std::vector<Row> players_unfolded(std::span<const Row> rows, std::size_t heading,
                                  ColumnsByMeaning& columns) {
    const auto& opponents = columns[Role::Opponent];
    auto results = columns[columns[Role::Result].empty() ? Role::Points : Role::Result];
    if (results.size() > opponents.size() && results.front() < opponents.front())
        results.erase(results.begin());  // The total.
    if (results.size() < opponents.size())
        fail(Message("round-lacks-result", "there are {} columns of opponents but {} of results",
                     opponents.size(), results.size())
                 .remedy("give each round both")
                 .at(rows[heading].line));
    check_round_limit(opponents.size(), rows[heading].line);

    const SheetPlayers players(rows.subspan(heading + 1), columns);
    std::vector<Row> list(rows.begin(), rows.begin() + static_cast<std::ptrdiff_t>(heading));
    list.push_back({rows[heading].line,
                    {"Round", "No.", "Player", "Rating", "No.", "Opponent", "Colour", "Result"}});
    for (std::size_t i = 0; i < opponents.size(); ++i) {
        const auto numbered = numbered_heading(rows[heading][opponents[i]]);
        const int round = numbered ? numbered->number : static_cast<int>(i) + 1;
        for (const auto& player : players.all()) {
            const Row& row = *player.row;
            if (row[opponents[i]].empty() && row[results[i]].empty()) continue;
            const auto cell = [&](Role what, std::size_t nth) {
                return std::string(nth < columns[what].size() ? row[columns[what][nth]] : "");
            };
            const auto other = players.opponent(row[opponents[i]], player, round);
            check_row_count(list.size() + 1, row.line);
            list.push_back(
                {row.line,
                 {std::to_string(round), player.number, player.name, cell(Role::Rating, 0),
                  other.number, other.name, cell(Role::Colour, i), std::string(row[results[i]])}});
        }
    }
    return list;
}

}  // namespace

std::vector<Row> rounds_one_under_another(std::span<const Row> rows, std::size_t heading) {
    const std::vector<std::string>& cells = rows[heading].cells;
    constexpr std::size_t narrowest = 5;
    if (cells.size() < narrowest || is_digits(cells[0])) return {};
    ColumnsByMeaning columns;
    for (std::size_t column = 0; column < cells.size(); ++column) {
        // "For, Against" are the two sides of one score.
        if (column > 0 && heading_key(cells[column - 1]) == "for") continue;
        const Role plain = list_role(cells[column]);
        const bool is_side = plain == Role::White || plain == Role::Black;  // "Player 1".
        columns[is_side ? plain : role_in_any_round(cells[column])].push_back(column);
    }
    const auto again = [&](Role what) {
        const std::vector<std::size_t>& all = columns[what];
        return all.size() > 1 && all[1] > all[0] + 1;
    };
    if (again(Role::White) && again(Role::Black) &&
        columns[Role::White][1] > columns[Role::Black][0] &&
        columns[Role::Black][1] > columns[Role::White][0] &&
        (again(Role::Result) || again(Role::Points) || again(Role::Winner)))
        return blocks_unfolded(rows, rows[heading], columns[Role::White]);
    if (again(Role::Opponent) && columns[Role::Name].size() == 1)
        return players_unfolded(rows, heading, columns);
    return {};
}

}  // namespace topboard::read
