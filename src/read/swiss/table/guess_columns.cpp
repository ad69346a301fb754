#include "read/swiss/table/guess_columns.hpp"

#include <algorithm>
#include <unordered_set>
#include <utility>

#include "core/numbers.hpp"
#include "core/text.hpp"
#include "read/swiss/headings.hpp"
#include "read/swiss/table/legend.hpp"
#include "read/swiss/table/roster.hpp"
#include "read/swiss/table/tiebreak_words.hpp"
#include "read/swiss/totals.hpp"

namespace topboard::read {
namespace {

template <Role role>
bool suits(std::string_view cell) {
    return suits_role(role, cell) == true;
}

bool is_bare_percentage(std::string_view cell) {
    return cell.ends_with('%') && !contains(cell, " ") && figure_in(cell);
}

// A percentage is a tie-break only under a heading that says so, and a record such as 3/1/0 never.
bool is_figure(std::string_view cell) {
    return parse_number(cell) || (!has_letter(cell) && !is_bare_percentage(cell) &&
                                  std::count(cell.begin(), cell.end(), '/') < 2 && figure_in(cell));
}

bool is_blank_column(const Table& table, std::size_t column) {
    return std::all_of(table.rows.begin(), table.rows.end(),
                       [&](const Row& row) { return row[column].empty(); });
}

bool has_distinct_names(const Table& table, std::size_t column) {
    constexpr std::size_t percent_distinct = 75;
    std::unordered_set<std::string_view> names;
    for (const Row& row : table.sample())
        if (looks_like_name(row[column]) && !names_opponent(row[column])) names.insert(row[column]);
    return names.size() * 100 > table.sample().size() * percent_distinct;
}

// "G" heads games won as well as sexes, and "Player" numbers as well as names.
void drop_belied_headings(const Table& table, Mapping& mapping) {
    for (std::size_t column = 0; column < mapping.width(); ++column) {
        if (mapping.origin(column) != Origin::Heading) continue;
        const Role role = mapping.role(column);
        const bool wants_words = role == Role::Name || role == Role::Sex || role == Role::Title;
        const bool wants_figures = role == Role::Points || role == Role::Number;
        if ((wants_words && mostly(table, column, is_figure)) ||
            (wants_figures && mostly(table, column, looks_like_name) &&
             has_distinct_names(table, column)))
            mapping.set(column, Role::None, Origin::Content);
    }
}

// A second column of names has a heading that says so, or none and stands straight after the first.
void guess_rest_of_names(const Table& table, Mapping& mapping, std::size_t first) {
    const auto is_word = [](std::string_view cell) {
        return looks_like_name(cell) && !suits<Role::Federation>(cell) && !names_opponent(cell) &&
               cell.size() > 1;
    };
    const std::size_t next = first + 1;
    if (!mapping.is_open(next) || !mostly(table, next, is_word)) return;
    const bool unheaded = table.heading[next].empty() && !table.heading[first].empty();
    if (unheaded || role_named(table.heading[next]) == Role::Name)
        mapping.set(next, Role::Name, unheaded ? Origin::Content : Origin::Heading);
}

// The column that the results add up to, in most rows.
std::optional<std::size_t> column_of_sums(const Table& table, const CellRows& results,
                                          const std::vector<std::size_t>& candidates) {
    constexpr std::size_t percent_adding_up = 75;
    swiss::Event event;
    for (const std::vector<RoundCell>& row : results) {
        std::vector<swiss::Pairing>& rounds = event.players.emplace_back().rounds;
        for (const RoundCell& cell : row) {
            const int figure = cell.points.value_or(swiss::Points{}).hundredths;
            if (figure == 100 || figure == 50)
                rounds.push_back(
                    {.result = figure == 100 ? swiss::Result::Win : swiss::Result::Draw});
            else
                rounds.push_back({.result = cell.result, .unusual = cell.points});
        }
        event.rounds = std::max(event.rounds, static_cast<int>(rounds.size()));
    }
    for (swiss::Player& player : event.players) player.rounds.resize(event.rounds);
    std::optional<std::size_t> best;
    std::size_t most = results.size() * percent_adding_up / 100;
    for (const swiss::Scoring& scale : {swiss::Scoring{}, make_scale({300}, {100}, {0})}) {
        for (const std::size_t column : candidates) {
            for (std::size_t row = 0; row < results.size(); ++row)
                event.players[row].published.points = figure_in(table.rows[row][column]);
            const auto rows = static_cast<std::size_t>(totals_that_fit(event, scale));
            if (rows <= most) continue;
            most = rows;
            best = column;
        }
    }
    return best;
}

// A ranking has no sums, so its points are the first figures after the names that never rise.
std::optional<std::size_t> column_of_falling_figures(const Table& table,
                                                     const std::vector<std::size_t>& candidates) {
    for (const std::size_t column : candidates)
        if (is_in_falling_order(table, column) && !mostly(table, column, suits<Role::Rating>))
            return column;
    return std::nullopt;
}

void guess_points(const Table& table, Mapping& mapping, const std::function<CellRows()>& results) {
    const Legend legend = find_legend(table);
    constexpr std::size_t most_candidates = 24;
    std::vector<std::size_t> candidates;
    bool second_heading = false;
    for (std::size_t column = mapping.column(Role::Name).value_or(0); column < mapping.width();
         ++column) {
        const bool headed =
            mapping.role(column) == Role::Points && mapping.origin(column) != Origin::User;
        if ((!headed && !mapping.is_open(column)) || !mostly(table, column, is_figure)) continue;
        const std::string_view words = legend.words_for(table.heading[column]);
        if (!headed && meaning_of(words).is_points)
            mapping.set(column, mapping.has(Role::Points) ? Role::Ignored : Role::Points,
                        Origin::Heading);
        else if (words.empty() && candidates.size() < most_candidates)
            candidates.push_back(column);
        second_heading =
            second_heading || (!headed && role_named(table.heading[column]) == Role::Points);
    }
    const auto known = mapping.column(Role::Points);
    if (known && (!second_heading || mapping.origin(*known) == Origin::User)) return;
    const CellRows cells = results();
    const auto found = cells.empty() ? column_of_falling_figures(table, candidates)
                                     : column_of_sums(table, cells, candidates);
    if (!found || found == known) return;
    if (known) mapping.set(*known, Role::Detail, Origin::Content);
    const bool headed = role_named(table.heading[*found]) == Role::Points;
    mapping.set(*found, Role::Points, headed ? Origin::Heading : Origin::Content);
}

bool has_only_ratings(const Table& table, std::size_t column) {
    constexpr int lowest_best = 700, highest = 3500;
    int best = 0;
    for (const Row& row : table.sample()) {
        if (!row[column].empty() && !suits<Role::Rating>(row[column])) return false;
        best = std::max(best, rating_in(row[column]));
    }
    return best >= lowest_best && best <= highest;
}

// Role::None for a column that may be results, or that has neither heading nor words.
Role role_by_content(const Table& table, const Mapping& mapping, std::size_t column) {
    const std::string_view heading = table.heading[column];
    const Role named = role_named(heading);
    const bool figures = mostly(table, column, is_figure);
    if ((figures || mostly(table, column, is_bare_percentage)) &&
        (named == Role::TieBreak || !code_of_heading(heading, 1).empty()))
        return Role::TieBreak;
    if (named != Role::None) return named == Role::Rating ? Role::OtherRating : Role::Detail;
    if (mostly(table, column, names_opponent) && !figures) return Role::None;

    const std::size_t scores =
        std::min({mapping.column(Role::Points).value_or(mapping.width()),
                  mapping.column(Role::RoundResult).value_or(mapping.width()),
                  mapping.column(Role::Against).value_or(mapping.width())});
    if (column < scores && !mapping.has(Role::Rating) && !mapping.has(Role::OtherRating) &&
        has_only_ratings(table, column))
        return Role::Rating;
    if (figures && column > mapping.column(Role::Points).value_or(scores)) return Role::TieBreak;
    if (!mapping.has(Role::Title) && mostly(table, column, is_chess_title)) return Role::Title;
    if (!heading.empty()) return Role::Detail;
    if (!mapping.has(Role::Federation) && mostly(table, column, suits<Role::Federation>))
        return Role::Federation;
    return mostly(table, column, has_letter) ? Role::Detail : Role::None;
}

// GW heads the games won, except straight after OMW.
void take_game_win_column(const Table& table, Mapping& mapping) {
    for (std::size_t column = 1; column < mapping.width(); ++column)
        if (mapping.origin(column) != Origin::User && heading_key(table.heading[column]) == "gw" &&
            code_of_heading(table.heading[column - 1], 1) == "OMW")
            mapping.set(column, Role::TieBreak, Origin::Heading);
}

// Numbers that count down the standings are places if nothing else is known of them, or if they
// follow a tie-break too. US Chess, which prints none, orders equal scores by rating.
void guess_places(const Table& table, Mapping& mapping) {
    const auto number = mapping.column(Role::Number), points = mapping.column(Role::Points);
    if (!number || !points || mapping.has(Role::Rank) || mapping.origin(*number) == Origin::User)
        return;
    const auto place = [&](const Row& row) { return place_number(row[*number]); };
    int last = 0;
    for (const Row& row : table.rows)
        if (place(row).value_or(last) < std::exchange(last, place(row).value_or(last))) return;
    const auto tiebreak = mapping.column(Role::TieBreak);
    const auto standing = [&](const Row& row) {
        return std::pair(figure_in(row[*points]),
                         tiebreak ? figure_in(row[*tiebreak]) : std::nullopt);
    };
    const auto ahead = [&](const Row& a, const Row& b) { return standing(b) < standing(a); };
    if ((mapping.origin(*number) == Origin::Content || tiebreak) &&
        std::is_sorted(table.rows.begin(), table.rows.end(), ahead))
        mapping.set(*number, Role::Rank, Origin::Content);
}

}  // namespace

std::optional<bool> suits_role(Role role, std::string_view cell) {
    switch (role) {
        case Role::Rating:
        case Role::OtherRating:
            return cell == "0" || cell == "-" || lower(cell).starts_with("unr") ||
                   (rating_in(cell) > 0 && is_digit(cell.front()) && cell.front() != '0');
        case Role::Title: return is_chess_title(cell);
        case Role::Sex: return cell.size() == 1 && has_letter(cell);
        case Role::Federation: return cell.size() == 3 && has_letter(cell) && upper(cell) == cell;
        case Role::FideId:
        case Role::OtherId: return is_digits(cell) && cell.front() != '0';
        case Role::Rank:
        case Role::Number:
        case Role::StartNumber: return place_number(cell).has_value();
        case Role::Points: return parse_number(cell).has_value() && rating_in(cell) < 1000;
        case Role::TieBreak: return parse_number(cell) || is_bare_percentage(cell);
        default: return std::nullopt;
    }
}

std::optional<Fraction> figure_in(std::string_view cell) {
    if (auto number = parse_number(cell)) return number;
    const std::size_t end = cell.find_first_of("/ *%");
    return end == std::string_view::npos ? std::nullopt : parse_number(cell.substr(0, end));
}

bool looks_like_name(std::string_view cell) {
    return has_letter(cell) && !is_chess_title(cell) &&
           !(is_digit(cell.front()) && parse_number(cell));
}

// A heading that has slipped one column may stand over federations or clubs.
std::optional<std::size_t> column_of_names(const Table& table) {
    std::optional<std::size_t> headed;
    for (std::size_t column = 0; column < table.heading.cells.size() && !headed; ++column)
        if (role_named(table.heading[column]) == Role::Name &&
            mostly(table, column, looks_like_name))
            headed = column;
    if (headed && has_distinct_names(table, *headed) &&
        !mostly(table, *headed, suits<Role::Federation>))
        return headed;
    for (std::size_t column = 0, end = headed.value_or(table.width()); column < end; ++column)
        if (has_distinct_names(table, column)) return column;
    return headed;
}

bool has_words_or_signs(const Table& table, std::size_t column) {
    return std::any_of(table.sample().begin(), table.sample().end(), [&](const Row& row) {
        return has_letter(row[column]) || names_opponent(row[column]);
    });
}

bool may_hold_results(const Mapping& mapping, std::size_t column) {
    return mapping.is_open(column) ||
           (mapping.role(column) == Role::Detail && mapping.origin(column) != Origin::User);
}

void guess_names_and_numbers(const Table& table, Mapping& mapping) {
    drop_belied_headings(table, mapping);
    // Words after a column of teams are their captains or towns.
    const std::size_t end = mapping.column(Role::Team).value_or(mapping.width());
    for (std::size_t column = 0; column < end && !mapping.has(Role::Name); ++column)
        if (mapping.is_open(column) && has_distinct_names(table, column))
            mapping.set(column, Role::Name, Origin::Content);
    const auto first_names = mapping.column(Role::FirstName);
    if (first_names && !mapping.has(Role::Name) && mapping.origin(*first_names) != Origin::User)
        mapping.set(*first_names, Role::Name, Origin::Heading);
    const auto names = mapping.column(Role::Name);
    if (names) guess_rest_of_names(table, mapping, *names);

    for (std::size_t column = 0; column < names.value_or(1); ++column) {
        const bool id = mapping.role(column) == Role::OtherId && column == 0 &&
                        mapping.origin(column) == Origin::Heading;
        if ((!mapping.is_open(column) && !id) || !mostly(table, column, suits<Role::Number>) ||
            has_only_ratings(table, column))
            continue;
        if (!mapping.has(Role::Number))
            mapping.set(column, Role::Number, id ? Origin::Heading : Origin::Content);
        else if (!mapping.has(Role::StartNumber) && !id)
            mapping.set(column, Role::StartNumber, Origin::Content);
    }
}

void guess_other_columns(const Table& table, Mapping& mapping,
                         const std::function<CellRows()>& results) {
    guess_points(table, mapping, results);
    constexpr std::size_t most_tiebreaks = 24;  // Far more than any program prints.
    std::size_t tiebreaks = 0;
    for (std::size_t column = 0; column < mapping.width(); ++column) {
        if (!mapping.is_open(column) || is_blank_column(table, column)) continue;
        Role role = role_by_content(table, mapping, column);
        if (role == Role::TieBreak && ++tiebreaks > most_tiebreaks) role = Role::None;
        const bool headed = role_named(table.heading[column]) != Role::None ||
                            !code_of_heading(table.heading[column], 1).empty();
        mapping.set(column, role, headed ? Origin::Heading : Origin::Content);
    }
    take_game_win_column(table, mapping);
    guess_places(table, mapping);
}

}  // namespace topboard::read
