#include "read/swiss/table/split_words.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "core/limits.hpp"
#include "core/text.hpp"
#include "read/grid/builder.hpp"
#include "read/swiss/table/grid_cells.hpp"
#include "read/swiss/table/notations.hpp"
#include "read/swiss/table/row_groups.hpp"
#include "read/swiss/table/spaced_row.hpp"
#include "read/swiss/written.hpp"
#include "read/teams/headings.hpp"

namespace topboard::read {
namespace {

bool is_one_character_of(std::string_view word, std::string_view characters) {
    return word.size() == 1 && contains(characters, word);
}

// How many words from `at` on are one cell: "+ 4N", "W 39", "12 w 1" and "3 ½" all are.
std::size_t words_in_cell(const std::vector<Stretch>& all, std::size_t at) {
    const auto word = [&](std::size_t i) { return at + i < all.size() ? all[at + i].text : ""; };
    const std::string_view first = word(0), second = word(1);
    if (second.empty()) return 1;
    const bool short_number = is_digits(second) && second.size() <= 3;
    if (is_one_character_of(first, "+=-<>") && second.size() > 1 &&
        is_digits(second.substr(0, second.size() - 1)) && is_letter(second.back()))
        return 2;
    const bool bracketed =
        second.starts_with('(') && second.ends_with(')') && rating_in(second) < 1000;
    if (bracketed && (written_points(first) || is_one_character_of(first, "+=-WDL"))) return 2;
    if (is_one_character_of(first, "WDL") && short_number) return 2;
    if (is_one_character_of(first, "XF") && short_number && has_letter(word(2))) return 2;
    const bool ends_cell = word(2) == "½" || is_one_character_of(word(2), "012=+-");
    if (is_digits(first) && is_one_character_of(second, "wbs")) return ends_cell ? 3 : 2;
    return first == "-" && second == "-" && ends_cell && word(2) != "-" ? 3 : 1;
}

// A team's game points may stand apart from its opponent, as in "12w 3".
std::size_t words_in_team_cell(const std::vector<Stretch>& all, std::size_t at) {
    const std::string_view first = all[at].text;
    const bool is_opponent = is_digits(first.substr(0, first.size() - 1)) &&
                             is_one_character_of(first.substr(first.size() - 1), "wbs");
    return is_opponent && at + 1 < all.size() && written_points(all[at + 1].text)
               ? 2
               : words_in_cell(all, at);
}

bool has_heading_of_teams(const std::vector<std::string>& headings) {
    return std::any_of(headings.begin(), headings.end(), heads_teams) &&
           std::none_of(headings.begin(), headings.end(),
                        [](const std::string& cell) { return role_named(cell) == Role::Name; });
}

// A grid's two legs come as one cell, so "1a 1b" must be one heading.
void join_headings_of_legs(std::vector<std::string>& cells) {
    for (std::size_t at = 0; at + 1 < cells.size(); ++at) {
        const std::string number = cells[at].substr(0, cells[at].size() - 1);
        if (!is_digits(number) || cells[at] != number + "a" || cells[at + 1] != number + "b")
            continue;
        cells[at] = number;
        cells.erase(cells.begin() + static_cast<std::ptrdiff_t>(at) + 1);
    }
}

template <typename Count>
std::vector<Stretch> glued(const std::vector<Stretch>& all, Count count) {
    std::vector<Stretch> result;
    for (std::size_t at = 0; at < all.size();) {
        const std::size_t size = count(all, at);
        result.push_back(joined(all[at], all[at + size - 1]));
        at += size;
    }
    return result;
}

std::size_t words_in_heading(const std::vector<Stretch>& all, std::size_t at) {
    if (at + 1 == all.size() || all[at + 1].from > all[at].to + 1) return 1;
    const std::string_view first = all[at].text, both = joined(all[at], all[at + 1]).text;
    if (at + 2 < all.size() && role_named(joined(all[at], all[at + 2]).text) == Role::TieBreak &&
        has_letter(all[at + 1].text))
        return 3;
    const bool numbered_round = first.ends_with('.') && round_named(both) && !round_named(first);
    const bool known = role_named(both) != Role::None && has_letter(first) &&
                       (role_named(both) == Role::TieBreak || has_letter(all[at + 1].text)) &&
                       role_named(both) != Role::Detail;
    return numbered_round || known ? 2 : 1;
}

// Empty if the line is not a table's heading.
std::vector<std::string> heading_cells(std::string_view line) {
    std::vector<std::string> cells;
    for (const Stretch& word : glued(words_of_line(line, true), words_in_heading))
        cells.push_back(tidy_cell(word.text));
    if (!is_table_heading(cells)) return {};
    if (has_heading_of_teams(cells)) join_headings_of_legs(cells);
    // A grid may have only "1 2 3", with nothing over the numbers and names.
    if (const auto run = find_run(cells); run && run->columns.front() == 0)
        cells.insert(cells.begin(), 2, "");
    return cells;
}

const Notation* commonest_notation(const std::vector<SpacedRow>& rows) {
    constexpr std::size_t sample = 300, fewest_games = 2;
    std::vector<std::string> games;
    for (const SpacedRow& row : std::span(rows).first(std::min(sample, rows.size())))
        for (const Stretch& word : row.words)
            if (games.size() < sample && names_opponent(word.text))
                games.push_back(plain_cell(word.text));
    const Notation* commonest = nullptr;
    auto most = static_cast<std::ptrdiff_t>(fewest_games) - 1;
    for (const Notation* notation : likely_notations(games)) {
        const auto count = std::count_if(games.begin(), games.end(), [&](const std::string& plain) {
            return read_round_cell(*notation, plain).value_or(RoundCell{}).opponent > 0;
        });
        if (count > std::exchange(most, std::max(most, count))) commonest = notation;
    }
    return commonest;
}

// Marks the stretch of words that has the most games in it. A bare figure at either end of it is
// more likely a rating or a total than a bye.
void find_round_words(SpacedRow& row, const Notation& notation) {
    std::pair<int, std::size_t> best;
    std::size_t begin = 0, end = 0;
    int games = 0;
    bool named = false;
    for (std::size_t i = 0; i < row.words.size(); ++i) {
        const std::string plain = plain_cell(row.words[i].text);
        // chess-results writes a team's round without an opponent as "0w0".
        const bool unpaired =
            plain.size() > 2 && (plain.starts_with("0w") || plain.starts_with("0b"));
        const auto cell = !named     ? std::nullopt
                          : unpaired ? std::optional(RoundCell{})
                                     : read_round_cell(notation, plain);
        named = named || (has_letter(plain) && !is_chess_title(row.words[i].text));
        if (!cell) {
            begin = end = games = 0;
        } else if (!written_points(plain)) {
            begin = end == 0 ? i : begin;
            end = i + 1;
            games += cell->opponent > 0;
            if (std::pair(games, end - begin) <= best) continue;
            best = {games, end - begin};
            row.begin = begin;
            row.end = end;
        }
    }
    row.games = best.first;
}

// Takes in the zeros that a spreadsheet made of "-0", and leaves out an initial that reads as a
// bye.
void fit_to_rounds(SpacedRow& row, std::size_t rounds, std::size_t trailing) {
    // With no game and no number, only a bye in every round shows that this is a player.
    if (row.games == 0 && row.number() == 0 && row.end - row.begin < rounds)
        row.begin = row.end = 0;
    if (row.end - row.begin >= rounds) {
        row.begin = row.end - rounds;
        return;
    }
    const auto is_bye = [&](std::size_t i) {
        return written_points(row.words[i].text).value_or(swiss::Points{101}).hundredths <= 100;
    };
    std::size_t begin = row.begin, end = row.end;
    if (end == 0) {
        if (row.words.size() < rounds + trailing + 2 || !place_number(row.words[0].text)) return;
        begin = end = row.words.size() - trailing;
    }
    while (end - begin < rounds && end + trailing < row.words.size() && is_bye(end)) ++end;
    while (end - begin < rounds && begin > 1 && is_bye(begin - 1)) --begin;
    // A word too many after the results is one that could not be read, and must not pass for a
    // blank.
    if (row.end > 0 && row.words.size() - trailing - begin == rounds) end = begin + rounds;
    if (end - begin < rounds) return;
    row.begin = begin;
    row.end = end;
}

// Where each round stands on the line, if the full rows line up. Otherwise empty.
std::vector<Stretch> round_positions(const std::vector<SpacedRow>& rows, std::size_t rounds) {
    std::vector<Stretch> positions(rounds, {.from = std::string_view::npos});
    int full = 0;
    for (const SpacedRow& row : rows) {
        if (row.end - row.begin != rounds) continue;
        ++full;
        for (std::size_t round = 0; round < rounds; ++round) {
            positions[round].from =
                std::min(positions[round].from, row.words[row.begin + round].from);
            positions[round].to = std::max(positions[round].to, row.words[row.begin + round].to);
        }
    }
    const auto touch = [](const Stretch& left, const Stretch& right) {
        return left.to >= right.from;
    };
    if (full < 2 ||
        std::adjacent_find(positions.begin(), positions.end(), touch) != positions.end())
        return {};
    return positions;
}

// Gives a short row the words that stand under the rounds, readable or not, if they do so cleanly.
void place_by_position(SpacedRow& row, const std::vector<Stretch>& positions) {
    std::vector<std::string> cells(positions.size());
    std::size_t begin = row.words.size(), end = 0, round = 0;
    for (std::size_t at = 0; at < row.words.size(); ++at) {
        const Stretch& word = row.words[at];
        while (round < positions.size() && positions[round].to <= word.from) ++round;
        if (round == positions.size() || word.to <= positions.front().from) continue;
        const bool straddles = round + 1 < positions.size() && word.to > positions[round + 1].from;
        if (word.to <= positions[round].from || straddles || !cells[round].empty()) return;
        cells[round] = tidy_cell(word.text);
        begin = std::min(begin, at);
        end = at + 1;
    }
    if (begin == 0 || begin > row.begin || end < row.end) return;
    row.begin = begin;
    row.end = end;
    row.cells = std::move(cells);
}

void put_words_into_rounds(std::vector<SpacedRow>& rows, std::size_t rounds) {
    const std::vector<Stretch> positions = round_positions(rows, rounds);
    std::vector<NumberedCells> numbered;
    for (SpacedRow& row : rows) {
        for (std::size_t i = row.begin; i < row.end; ++i)
            row.cells.push_back(tidy_cell(row.words[i].text));
        if (!row.cells.empty() && row.cells.size() < positions.size())
            place_by_position(row, positions);
        if (row.end > 0) numbered.push_back({row.number(), &row.cells});
    }
    restore_blank_rounds(numbered, rounds);
    for (const NumberedCells& row : numbered) row.cells->resize(rounds);
}

void find_crosstable_cells(std::vector<SpacedRow>& rows, const Notation& notation,
                           const std::vector<std::string>& headings) {
    std::size_t rounds = 0;
    for (SpacedRow& row : rows) {
        find_round_words(row, notation);
        if (row.games > 0 || row.number() > 0) rounds = std::max(rounds, row.end - row.begin);
    }
    const auto run = find_run(headings);
    if (run) rounds = run->columns.size();
    std::size_t trailing = run ? headings.size() - run->columns.back() - 1 : 0;
    const auto is_full = [&](const SpacedRow& row) { return row.end - row.begin == rounds; };
    if (const auto full = std::find_if(rows.begin(), rows.end(), is_full); full != rows.end())
        trailing = full->words.size() - full->end;
    if (rounds > limits::rounds || (rounds + headings.size()) * rows.size() > limits::cells) return;
    for (SpacedRow& row : rows) fit_to_rounds(row, rounds, trailing);
    put_words_into_rounds(rows, rounds);
}

bool is_diagonal_word(const Stretch& word) {
    return is_diagonal_mark(word.text) && word.text != "-";
}

bool is_numbered_with_mark(const SpacedRow& row) {
    return row.number() > 0 && std::any_of(row.words.begin(), row.words.end(), is_diagonal_word);
}

// A grid's rating changes, such as +51, can pass for games; but it has a mark in every row.
bool has_diagonal(const std::vector<SpacedRow>& rows, const std::vector<std::string>& headings) {
    const auto run = find_run(headings);
    const auto marked = std::count_if(rows.begin(), rows.end(), is_numbered_with_mark);
    return run && !run->says_rounds && marked > 2 && marked == std::ssize(run->columns) &&
           marked == std::count_if(rows.begin(), rows.end(),
                                   [](const SpacedRow& row) { return row.number() > 0; });
}

// In a full grid, the mark on the diagonal shows where a row's results begin.
void find_grid_cells(std::vector<SpacedRow>& all) {
    const bool numbered = std::count_if(all.begin(), all.end(), is_numbered_with_mark) > 1;
    std::vector<std::pair<SpacedRow*, std::size_t>> rows;
    for (SpacedRow& row : all) {
        if (numbered && row.number() == 0) continue;  // A title, such as "Category XX".
        const auto mark = std::find_if(row.words.begin(), row.words.end(), is_diagonal_word);
        const auto is_result = [](const Stretch& w) { return grid_results(w.text).has_value(); };
        if (mark != row.words.end() && mark != row.words.begin() &&
            std::any_of(row.words.begin() + 1, row.words.end(), is_result))
            rows.emplace_back(&row, mark - row.words.begin());
    }
    if (rows.size() < 2 || rows.size() > limits::rounds + 1) return;
    // The mark moves along by a cell in each row, and so ever fewer words follow it.
    const auto after = [](const auto& row) { return row.first->words.size() - row.second; };
    const std::size_t others = rows.size() - 1;
    const std::size_t each = after(rows.front()) >= after(rows.back()) + 2 * others ? 2 : 1;
    for (std::size_t place = 0; place < rows.size(); ++place) {
        SpacedRow& row = *rows[place].first;
        const std::size_t mark = rows[place].second;
        const std::size_t marks =
            mark + 1 < row.words.size() && is_diagonal_word(row.words[mark + 1]) ? 2 : 1;
        const std::size_t end = mark + marks + (others - place) * each;
        if (mark <= place * each || end > row.words.size()) continue;
        row.begin = mark - place * each;
        row.end = end;
        for (std::size_t at = row.begin; at < end;) {
            const std::size_t size = at == mark ? marks : each;
            row.cells.push_back(tidy_cell(joined(row.words[at], row.words[at + size - 1]).text));
            at += size;
        }
    }
}

void put_block(std::vector<SpacedRow>& block, const std::vector<std::string>& headings,
               std::vector<Row>& rows) {
    const Notation* notation = has_diagonal(block, headings) ? nullptr : commonest_notation(block);
    const bool ranking = !headings.empty() && !find_run(headings) &&
                         (notation == nullptr || notation->results == Notation::Results::Signs ||
                          notation->parts == "roc");
    if (notation != nullptr && !ranking)
        find_crosstable_cells(block, *notation, headings);
    else if (!ranking)
        find_grid_cells(block);
    const SideHeadings sides(ranking || find_run(headings) ? headings : std::vector<std::string>());
    for (SpacedRow& row : block) {
        const bool ranked = ranking && row.words.size() > 1 && !has_letter(row.words.back().text);
        if (ranked) row.begin = row.end = row.words.size();
        rows.push_back({row.line, ranked || !row.cells.empty() ? sides.cells_of(row)
                                                               : std::vector{tidy_cell(row.text)}});
    }
    block.clear();
}

}  // namespace

void restore_blank_rounds(const std::vector<NumberedCells>& rows, std::size_t rounds) {
    // The last rounds may be blank for everyone.
    std::size_t longest = 0;
    for (const NumberedCells& row : rows) longest = std::max(longest, row.cells->size());
    rounds = std::min(rounds, longest);
    constexpr std::size_t enough = 300;
    std::vector<std::string> sample;
    std::map<int, const std::vector<std::string>*> complete;
    for (const NumberedCells& row : rows) {
        if (row.cells->size() == rounds) complete.emplace(row.number, row.cells);
        for (const std::string& cell : *row.cells)
            if (sample.size() < enough) sample.push_back(plain_cell(cell));
    }
    const std::vector<const Notation*> likely = likely_notations(sample);
    if (likely.empty()) return;
    const auto opponent = [&](const std::string& cell) {
        return read_round_cell(*likely.front(), plain_cell(cell)).value_or(RoundCell{}).opponent;
    };
    for (const NumberedCells& row : rows) {
        std::vector<std::string>& cells = *row.cells;
        for (std::size_t at = 0; at < cells.size() && cells.size() < rounds; ++at) {
            const auto other = complete.find(opponent(cells[at]));
            if (other == complete.end() || other->first == 0) continue;
            std::size_t round = at;
            while (round < rounds && opponent((*other->second)[round]) != row.number) ++round;
            if (round == rounds || cells.size() + round - at > rounds) continue;
            // Before the first game, the blanks are more likely a late entry than a bye is.
            const auto here = cells.begin() + static_cast<std::ptrdiff_t>(at);
            cells.insert(std::none_of(cells.begin(), here, opponent) ? cells.begin() : here,
                         round - at, "");
            at = round;
        }
    }
}

std::vector<Row> split_by_words(std::string_view text) {
    std::vector<Row> rows;
    std::vector<SpacedRow> block;
    std::vector<std::string> headings;
    bool of_teams = false;
    for (int number = 1; !text.empty(); ++number) {
        const std::string_view line = take_line(text);
        const std::vector<Stretch> all = words_of_line(line);
        if (all.empty() || is_ruled_line(line)) continue;
        check_row_count(rows.size() + block.size() + 1, number);
        const bool numbered =
            place_number(all[0].text) && all.size() > 1 && has_letter(all[1].text);
        auto cells = numbered ? std::vector<std::string>() : heading_cells(line);
        if (cells.empty()) {
            block.push_back(
                {number, line, glued(all, of_teams ? words_in_team_cell : words_in_cell)});
            continue;
        }
        put_block(block, headings, rows);
        headings = cells;
        of_teams = has_heading_of_teams(headings);
        rows.push_back({number, std::move(cells)});
    }
    put_block(block, headings, rows);
    return rows;
}

}  // namespace topboard::read
