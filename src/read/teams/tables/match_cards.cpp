#include "read/teams/tables/match_cards.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "read/grid/builder.hpp"
#include "read/swiss/games/games.hpp"
#include "read/swiss/games/list_cells.hpp"
#include "read/swiss/games/list_headings.hpp"
#include "read/swiss/games/match_outcome.hpp"
#include "read/swiss/headings.hpp"
#include "read/swiss/lines.hpp"
#include "read/teams/tables/line_words.hpp"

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

bool is_rating_heading(std::string_view word) {
    const Role role = role_named(word);
    return role == Role::Rating || role == Role::OtherRating;
}

// One side of a line, as its name and its rating. A team's start number and a title are left out.
std::pair<std::string, std::string> side_on_card(WordRun side, bool is_heading) {
    const auto is_rating = [&](const Stretch& word) {
        return is_heading ? is_rating_heading(word.text) : !has_letter(word.text);
    };
    std::string rating;
    if (!side.empty() && is_rating(side.back())) {
        rating = side.back().text;
        side = side.first(side.size() - 1);
    } else if (!side.empty() && is_rating(side.front())) {
        rating = side.front().text;
        side = side.subspan(1);
    }
    if (side.size() > 1 && (is_heading ? is_digits(side[0].text) : is_chess_title(side[0].text)))
        side = side.subspan(1);
    return {text_of_words(side), rating};
}

struct WordsAt {
    std::size_t at, size;
};

// A name may have a dash of its own, but none that follows a rating or a wide space.
std::optional<WordsAt> mark_between_sides(WordRun run, bool is_heading) {
    for (const bool is_sure : {true, false}) {
        for (std::size_t at = 0; at < run.size(); ++at) {
            const std::string_view before = at > 0 ? run[at - 1].text : "";
            const bool stands_out = follows_wide_gap(run, at) ||
                                    (is_heading ? is_rating_heading(before) : is_digits(before));
            if (is_sure ? stands_out && (stands_between_sides(run[at].text) || run[at].text == "V")
                        : stands_between_sides(run[at].text))
                return WordsAt{at, 1};
        }
    }
    if (phrases_of(run).size() == 2)
        for (std::size_t at = 1; at < run.size(); ++at)
            if (follows_wide_gap(run, at)) return WordsAt{at, 0};
    return std::nullopt;
}

// The cells of a card's heading or board, from the words after its label. The sides are parted by
// the result, by a dash, or else by the only wide space. Empty if nothing parts them.
std::vector<std::string> cells_on_card(const std::string& label, WordRun run, bool is_heading) {
    std::string result;
    std::optional<WordsAt> between;
    for (std::size_t at = run.size(); at-- > 0 && result.empty();) {
        const auto found = result_at_start(run.subspan(at));
        if (!found) continue;
        result = found->text;
        if (at + found->size < run.size()) {
            between = WordsAt{at, found->size};
        } else if (has_letter(run.back().text) && !mark_between_sides(run.first(at), is_heading)) {
            between = WordsAt{at, found->size - 1};  // In "Ada 1-0 default" the word is a side.
        } else {
            run = run.first(at);
        }
    }
    const auto is_mark = [](const Stretch& word) { return stands_between_sides(word.text); };
    while (result.empty() && std::count_if(run.begin(), run.end(), is_mark) > 1 &&
           is_mark(run.back()))
        run = run.first(run.size() - 1);
    if (!between) between = mark_between_sides(run, is_heading);
    if (!between) return {};
    auto [home, home_rating] = side_on_card(run.first(between->at), is_heading);
    auto [away, away_rating] = side_on_card(run.subspan(between->at + between->size), is_heading);
    if (is_heading) home_rating = away_rating = "Rtg";
    return {label, home, home_rating, away, away_rating, result};
}

std::string_view first_word_of(const Row& row) { return row[0].substr(0, row[0].find(' ')); }

bool labels_boards(std::string_view word) {
    return has_letter(word) && !contains(word, " ") && names_role(word, Role::Board, Game::Swiss);
}

// A report may have only "Alder 2½-1½ Birch" over a match's boards.
bool is_score_over_boards(std::span<const Row> rows, std::size_t at, WordRun line) {
    if (at + 1 == rows.size() || board_on_card(first_word_of(rows[at + 1])) != 1 ||
        board_on_card(line[0].text) || round_named(line_of(rows[at])))
        return false;
    for (std::size_t word = 1; word < line.size(); ++word)
        if (const auto found = result_at_start(line.subspan(word)))
            if (const auto score = numbers_of(found->outcome);
                score && score->own + score->other > swiss::Points{100})
                return true;
    return false;
}

// Gutters cannot be trusted here, since the teams stand where the headings should be.
std::vector<Row> spaced_card_rows(const Grid& grid, std::string_view text) {
    constexpr std::size_t longest_preamble = 200;
    const std::vector<std::string_view> lines = split(text, '\n');
    std::vector<Row> rows;
    bool has_card = false;
    for (std::size_t at = 0; at < grid.rows.size() && (has_card || at < longest_preamble); ++at) {
        Row& row = rows.emplace_back(grid.rows[at]);
        const auto index = static_cast<std::size_t>(row.line - 1);
        const std::string_view line = index < lines.size() ? lines[index] : "";
        const std::vector<Stretch> found = words_of_line(line);
        const WordRun all(found);
        std::vector<std::string> cells;
        if (all.size() < 3) continue;
        if (board_on_card(all[0].text)) {
            // The home player's colour may follow the board's number, as "(B)".
            const std::size_t label = all[1].text.size() == 3 && all[1].text[0] == '(' ? 2 : 1;
            cells = cells_on_card(text_of_words(all.first(label)), all.subspan(label), false);
            if (cells.empty()) cells = {tidy_cell(line)};
        } else if (const bool labelled = labels_boards(all[0].text);
                   labelled || is_score_over_boards(grid.rows, at, all)) {
            cells = cells_on_card("Board", all.subspan(labelled ? 1 : 0), true);
            has_card = has_card || !cells.empty();
        }
        if (!cells.empty()) row.cells = std::move(cells);
    }
    return rows;
}

std::optional<Table> table_of_cards(const Grid& grid, std::span<const Row> all) {
    const auto first = std::find_if(all.begin(), all.end(),
                                    [](const Row& row) { return card_heading(row).has_value(); });
    if (first == all.end()) return std::nullopt;
    Table table{.heading = {first->line,
                            {"Board", "Home team", "Home player", "Home rating", "Colour", "Result",
                             "Away team", "Away player", "Away rating"}},
                .begin = static_cast<std::size_t>(first - all.begin())};
    table.above = std::span(grid.rows).first(table.begin);
    std::vector<Row> rows;
    std::optional<CardHeading> card;
    std::vector<const Row*> headings;
    for (std::size_t at = table.begin; at < all.size(); ++at) {
        const Row& row = all[at];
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

}  // namespace

std::optional<Table> table_of_match_cards(Source& source) {
    const Grid& grid = source.grid();
    if (grid.container == Container::Aligned)
        if (auto table = table_of_cards(grid, spaced_card_rows(grid, source.text()))) return table;
    return table_of_cards(grid, grid.rows);
}

}  // namespace topboard::read
