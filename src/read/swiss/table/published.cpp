#include "read/swiss/table/published.hpp"

#include <algorithm>

#include "core/format.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "read/swiss/mirror.hpp"
#include "read/swiss/players.hpp"
#include "read/swiss/table/legend.hpp"
#include "read/swiss/table/tiebreak_words.hpp"
#include "read/swiss/totals.hpp"

namespace topboard::read {
namespace {

std::optional<Fraction> figure_in(std::string_view cell) {
    if (auto number = parse_number(cell)) return number;
    // "4/5" is 4 out of 5, and Papi may print a performance twice.
    const std::size_t end = cell.find_first_of("/ ");
    return end == std::string_view::npos ? std::nullopt : parse_number(cell.substr(0, end));
}

bool has_figures(const PlayerTable& table, std::size_t column) {
    constexpr std::size_t sample = 60;
    int figures = 0, others = 0;
    for (const Row& row : std::span(table.rows).first(std::min(sample, table.rows.size())))
        if (has_letter(row[column]))
            ++others;
        else if (figure_in(row[column]))
            ++figures;
    return figures > others;
}

// The columns that may hold a score: those headed as tie-breaks, and any other figures to the
// right.
std::vector<std::size_t> score_columns(const PlayerTable& table, const ResultColumns& results,
                                       std::optional<std::size_t> points, int rounds) {
    const std::size_t names = name_column_of(table, results.first).value_or(0);
    const std::size_t width = table.width();
    std::vector<std::size_t> columns;
    constexpr std::size_t most = 24;  // Far more than any program prints.
    for (std::size_t column = names + 1; column < width && columns.size() < most; ++column) {
        if (results.has(column) || column == points) continue;
        const std::string_view heading = table.heading[column];
        const Holds what = holds(heading);
        const bool named = what == Holds::TieBreak || !code_of_heading(heading, rounds).empty();
        const bool to_the_right = column > points.value_or(results.first) &&
                                  what == Holds::Unknown &&
                                  (!heading.empty() || table.heading.cells.empty());
        if ((named || to_the_right) && has_figures(table, column)) columns.push_back(column);
    }
    // TB1 comes before TB2, wherever the two were moved.
    const auto number = [&](std::size_t column) {
        const std::string_view heading = table.heading[column];
        return holds(heading) == Holds::TieBreak ? numbered_heading(heading)->number : 0;
    };
    if (std::all_of(columns.begin(), columns.end(), number))
        std::stable_sort(columns.begin(), columns.end(),
                         [&](std::size_t a, std::size_t b) { return number(a) < number(b); });
    return columns;
}

void put_totals(const PlayerTable& table, std::optional<std::size_t> column, swiss::Event& event) {
    for (std::size_t row = 0; row < table.rows.size(); ++row)
        event.players[row].published.points =
            column ? figure_in(table.rows[row][*column]) : std::nullopt;
}

// Where no heading says "points": a column beside the rounds that the results add up to.
std::optional<std::size_t> column_of_sums(const PlayerTable& table, const ResultColumns& results,
                                          const std::vector<std::size_t>& scores,
                                          swiss::Event& event) {
    std::vector<std::size_t> candidates;
    if (!scores.empty()) candidates.push_back(scores.front());
    if (scores.size() > 1 && !table.column_that_holds(Holds::TieBreak))
        candidates.push_back(scores[1]);
    if (results.first > 1) candidates.push_back(results.first - 1);
    for (const std::size_t column : candidates) {
        put_totals(table, column, event);
        for (const swiss::Scoring& scale : {event.scoring, make_scale({300}, {100}, {0})})
            if (totals_that_fit(event, scale) * 4 > std::ssize(table.rows) * 3) return column;
    }
    return std::nullopt;
}

void put_columns(const PlayerTable& table, const std::vector<std::size_t>& columns,
                 const Legend& legend, swiss::Event& event) {
    for (const std::size_t column : columns) {
        const std::string_view heading = table.heading[column];
        const std::string_view words = legend.words_for(heading);
        event.columns.push_back(
            {heading.empty() ? say("Column {}", column + 1) : std::string(heading),
             std::string(words),
             words.empty() ? code_of_heading(heading, event.rounds)
                           : meaning_of(words).full_code()});
        for (std::size_t row = 0; row < table.rows.size(); ++row)
            event.players[row].published.values.push_back(figure_in(table.rows[row][column]));
    }
}

// The legend's list, and its rules if it names the same year throughout.
void put_list(const Legend& legend, swiss::Event& event) {
    std::vector<TieBreakMeaning> list;
    bool vague = false, mixed = false;
    std::string rules;
    for (const std::string& words : legend.in_order) {
        const TieBreakMeaning meaning = meaning_of(words);
        if (meaning.is_points) continue;
        vague = vague || meaning.is_vague;
        mixed = mixed || (!rules.empty() && !meaning.rules.empty() && meaning.rules != rules);
        if (!meaning.rules.empty()) rules = meaning.rules;
        list.push_back(meaning);
        if (meaning.code.empty()) list.back().code = "OTHER_" + words;
    }
    if (!mixed) event.rules = rules;
    if (vague) return;
    for (const TieBreakMeaning& meaning : list)
        event.tiebreaks.push_back(mixed ? meaning.full_code() : meaning.code);
}

}  // namespace

void read_published(const PlayerTable& table, const ResultColumns& results,
                    const EventOptions& options, swiss::Event& event) {
    const Legend legend = find_legend(table);
    std::optional<std::size_t> points = table.column_that_holds(Holds::Points);
    std::vector<std::size_t> scores = score_columns(table, results, points, event.rounds);
    std::erase_if(scores, [&](std::size_t column) {
        if (!meaning_of(legend.words_for(table.heading[column])).is_points) return false;
        points = points.value_or(column);
        return true;
    });
    if (!points && legend.in_order.empty()) points = column_of_sums(table, results, scores, event);
    if (points) std::erase(scores, *points);
    if (points && !table.heading[*points].empty()) event.points_heading = table.heading[*points];

    put_totals(table, points, event);
    put_columns(table, scores, legend, event);
    put_list(legend, event);
    if (event.scoring == swiss::Scoring{}) infer_scale(event, options);
    infer_pairing_bye(event);
    compare_mirrors(event);
    compare_totals(event);
    note_placeholders(event);
}

}  // namespace topboard::read
