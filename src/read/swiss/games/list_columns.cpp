#include "read/swiss/games/list_columns.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "core/names.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "read/swiss/games/games.hpp"
#include "read/swiss/headings.hpp"

namespace topboard::read {
namespace {

using ListColumn = ListColumns::Column;

void first_or_second(ListColumn& first, ListColumn& second, std::size_t column) {
    if (!first)
        first = column;
    else if (!second)
        second = column;
}

// Headings that may stand once for each player go to the first player, then to the second.
void take_list_heading(ListColumns& c, Holds what, std::size_t column) {
    const auto once = [&](ListColumn& slot) { slot = slot.value_or(column); };
    switch (what) {
        case Holds::Round: return once(c.round);
        case Holds::White: return once(c.first.name);
        case Holds::Black:
        case Holds::Opponent: return once(c.second.name);
        case Holds::Result: return once(c.result);
        case Holds::Winner: return once(c.winner);
        case Holds::Colour: return once(c.colour);
        case Holds::Forfeit: return once(c.forfeit);
        case Holds::Section: return once(c.section);
        case Holds::Date: return once(c.date);
        case Holds::WhitePoints: return once(c.first.points);
        case Holds::BlackPoints: return once(c.second.points);
        case Holds::WhiteNumber: return once(c.first.number);
        case Holds::BlackNumber: return once(c.second.number);
        case Holds::WhiteRating: return once(c.first.rating);
        case Holds::BlackRating: return once(c.second.rating);
        case Holds::Rating: return first_or_second(c.first.rating, c.second.rating, column);
        default: return;
    }
}

std::vector<std::size_t> columns_holding(const std::vector<Holds>& all,
                                         std::initializer_list<Holds> wanted) {
    std::vector<std::size_t> columns;
    for (std::size_t column = 0; column < all.size(); ++column)
        if (std::find(wanted.begin(), wanted.end(), all[column]) != wanted.end())
            columns.push_back(column);
    return columns;
}

void settle_names(ListColumns& c, const std::vector<Holds>& all, const Row& row) {
    const auto names = columns_holding(all, {Holds::Name});
    const auto losers = columns_holding(all, {Holds::Loser});
    if (!c.first.name && !c.second.name && c.winner && !losers.empty()) {
        c.first.name = std::exchange(c.winner, std::nullopt);
        c.second.name = losers[0];
        c.winner_first = true;
    }
    const bool against = c.second.name && all[*c.second.name] == Holds::Opponent;
    if (!c.first.name && against && !names.empty()) c.first.name = names[0];
    if (!c.first.name && !c.second.name && names.size() == 2 && row[names[0]] == row[names[1]] &&
        c.result) {
        c.first.name = names[0];
        c.second.name = names[1];
    }
    c.swiss_manager = !c.first.name && !c.second.name && c.first.number && c.second.number;
    if (c.swiss_manager) {
        c.first.name = c.first.number;
        c.second.name = c.second.number;
    }
    const auto numbers = columns_holding(all, {Holds::Number, Holds::StartNumber});
    if (numbers.size() == 2 && !c.first.number && row[numbers[0]] == row[numbers[1]]) {
        c.first.number = numbers[0];
        c.second.number = numbers[1];
    }
    if (!c.first.name || !c.second.name) return;
    const std::string key = heading_key(row[*c.first.name]);
    c.has_colours = !c.winner_first && all[*c.second.name] != Holds::Opponent &&
                    !key.ends_with('1') && key != "playera" && key != "home";
    if (*c.first.name > *c.second.name && !columns_holding(all, {Holds::Rating}).empty())
        std::swap(c.first.rating, c.second.rating);
}

// Beside a result, "Pts" is what the players had before the game. Without one it is the result.
void settle_result(ListColumns& c, const std::vector<Holds>& all) {
    const auto results = columns_holding(all, {Holds::Result});
    auto scores = results.empty() ? columns_holding(all, {Holds::Points}) : results;
    if (c.first.points) return;
    if (scores.size() == 2) {
        if (c.first.name > c.second.name) std::swap(scores[0], scores[1]);
        c.first.points = scores[0];
        c.second.points = scores[1];
    } else if (!scores.empty()) {
        c.result = scores[0];
    }
}

struct ColumnLook {
    int pairs = 0;    // Results with both sides.
    int singles = 0;  // Results with one.
    int names = 0, numbers = 0, ratings = 0;
};

std::vector<ColumnLook> look_at_columns(const std::vector<const Row*>& rows) {
    constexpr std::size_t widest = 24;
    std::vector<ColumnLook> looks(widest);
    for (const Row* row : rows) {
        for (std::size_t column = 0; column < std::min(widest, row->cells.size()); ++column) {
            const std::string_view cell = (*row)[column];
            const auto outcome = parse_outcome(cell);
            ColumnLook& look = looks[column];
            look.pairs += outcome && outcome->second;
            look.singles += outcome && !outcome->second && !outcome->is_pending();
            look.names += has_letter(cell) &&
                          (!outcome || cell.size() == 1 || stands_for_nobody(cell)) &&
                          !round_named(cell) && !is_chess_title(cell) && !parse_date(cell);
            look.numbers += is_digits(cell);
            look.ratings += is_digits(cell) && cell.size() == 4;
        }
    }
    return looks;
}

// Two columns of one-sided results that mostly add up to the same are the two sides.
bool are_two_sides(const std::vector<const Row*>& rows, std::size_t one, std::size_t other) {
    std::map<swiss::Points, int> sums;
    for (const Row* row : rows) {
        const auto both = parse_outcome((*row)[one], (*row)[other]);
        if (both && both->first.points && both->second && both->second->points)
            ++sums[*both->first.points + *both->second->points];
    }
    const int usual = std::max(sums[{100}], sums[{200}] + sums[{300}]);
    return usual * 3 > std::ssize(rows) * 2;
}

bool find_result(ListColumns& c, const std::vector<const Row*>& rows,
                 const std::vector<ColumnLook>& looks) {
    const auto most = std::max_element(
        looks.begin(), looks.end(), [](const auto& a, const auto& b) { return a.pairs < b.pairs; });
    if (most->pairs * 4 >= std::ssize(rows)) {
        c.result = most - looks.begin();
        return true;
    }
    for (std::size_t column = looks.size(); column-- > *c.first.name;) {
        if (looks[column].singles * 2 <= std::ssize(rows) || column == c.first.name ||
            column == c.second.name)
            continue;
        if (!c.result) {
            c.result = column;
        } else if (are_two_sides(rows, column, *c.result)) {
            c.first.points = column;
            c.second.points = c.result;
            break;
        }
    }
    return c.result.has_value();
}

// The two columns with the most different names, so that an event's or a club's is passed over.
bool find_players(ListColumns& c, const std::vector<const Row*>& rows,
                  const std::vector<ColumnLook>& looks) {
    std::vector<std::pair<int, std::size_t>> variety;
    for (std::size_t column = 0; column < looks.size(); ++column) {
        if (looks[column].names * 2 < std::ssize(rows)) continue;
        std::set<std::string_view> names;
        for (const Row* row : rows) names.insert((*row)[column]);
        variety.emplace_back(-static_cast<int>(names.size()), column);
    }
    std::sort(variety.begin(), variety.end());
    if (variety.size() >= 2) {
        c.first.name = std::min(variety[0].second, variety[1].second);
        c.second.name = std::max(variety[0].second, variety[1].second);
        return true;
    }
    // Players may be given by number, just before the result.
    for (std::size_t column = 2; column < looks.size() && variety.empty(); ++column) {
        if (looks[column].pairs * 2 <= std::ssize(rows) ||
            looks[column - 2].numbers * 2 <= std::ssize(rows))
            continue;
        c.first.name = column - 2;
        c.second.name = column - 1;
        return true;
    }
    return false;
}

// Unlike a board's number, a round's is shared by several games and never by two of one player.
bool holds_rounds(const ListColumns& c, const std::vector<const Row*>& rows, std::size_t column) {
    std::set<std::pair<int, std::string>> seen;
    std::set<int> rounds;
    std::size_t games = 0, clashes = 0;
    for (const Row* row : rows) {
        const auto round = round_in_cell((*row)[column]);
        if (!round) continue;
        ++games;
        rounds.insert(*round);
        for (const std::size_t name : {*c.first.name, *c.second.name})
            if (!stands_for_nobody((*row)[name]))
                clashes += !seen.emplace(*round, fold((*row)[name])).second;
    }
    return rounds.size() < games && clashes * 6 <= games && games * 2 > rows.size();
}

// Results of one figure are weak evidence, so the same people must play on both sides.
bool share_players(const ListColumns& c, const std::vector<const Row*>& rows) {
    std::set<std::string_view> first;
    for (const Row* row : rows) first.insert((*row)[*c.first.name]);
    const auto shared = std::count_if(rows.begin(), rows.end(), [&](const Row* row) {
        return has_letter((*row)[*c.second.name]) && first.contains((*row)[*c.second.name]);
    });
    return shared * 4 >= std::ssize(rows);
}

}  // namespace

std::optional<ListColumns> columns_by_heading(const Row& row) {
    if (row.cells.size() < 2 || is_digits(row[0])) return std::nullopt;
    ListColumns c;
    std::vector<Holds> all;
    for (const std::string& cell : row.cells) {
        all.push_back(holds(cell));
        take_list_heading(c, all.back(), all.size() - 1);
    }
    settle_names(c, all, row);
    if (!c.first.name || !c.second.name) return std::nullopt;
    // Standings may count each player's games with White and with Black.
    const auto names = columns_holding(all, {Holds::Name});
    if (find_run(row.cells) || (!c.result && !names.empty() && names[0] != c.first.name))
        return std::nullopt;
    c.width = row.cells.size();
    settle_result(c, all);
    if (!c.result && !c.first.points && !c.winner && !c.winner_first) return std::nullopt;
    return c;
}

std::optional<ListColumns> columns_by_content(std::span<const Row> all) {
    constexpr std::size_t sample = 3000;
    std::vector<const Row*> rows;
    for (const Row& row : all)
        if (row.cells.size() >= 3 && rows.size() < sample) rows.push_back(&row);
    if (rows.empty()) return std::nullopt;
    const std::vector<ColumnLook> looks = look_at_columns(rows);
    ListColumns c;
    if (!find_players(c, rows, looks) || !find_result(c, rows, looks)) return std::nullopt;
    if (looks[*c.result].pairs * 4 < std::ssize(rows) && !share_players(c, rows))
        return std::nullopt;
    for (std::size_t column = 0; column < looks.size(); ++column) {
        if (column == c.first.name || column == c.second.name || column == c.result ||
            column == c.first.points)
            continue;
        if (looks[column].ratings * 2 > std::ssize(rows)) {
            if (column > *c.first.name)
                (column < *c.second.name ? c.first : c.second).rating = column;
        } else if (!c.round && holds_rounds(c, rows, column)) {
            c.round = column;
        }
    }
    return c;
}

std::optional<int> round_in_cell(std::string_view cell) {
    if (cell.empty() || has_letter(cell)) {
        const auto named = round_named(cell);
        return named ? named : place_number(cell);
    }
    const std::size_t end = std::min(cell.find_first_of(".,"), cell.size());
    const std::string_view rest = cell.substr(std::min(end + 1, cell.size()));
    if (!is_digits(cell.substr(0, end)) || (!rest.empty() && !is_digits(rest))) return std::nullopt;
    return parse_integer(cell.substr(0, std::min<std::size_t>(end, 9)));
}

}  // namespace topboard::read
