#include "read/swiss/table/published.hpp"

#include <algorithm>

#include "core/format.hpp"
#include "read/swiss/headings.hpp"
#include "read/swiss/mirror.hpp"
#include "read/swiss/players.hpp"
#include "read/swiss/table/guess_columns.hpp"
#include "read/swiss/table/legend.hpp"
#include "read/swiss/table/roster.hpp"
#include "read/swiss/table/tiebreak_words.hpp"
#include "read/swiss/totals.hpp"

namespace topboard::read {
namespace {

// The legend's list, and its rules if it names the same year throughout.
void put_list(const Legend& legend, const LegendMeaning& meaning_in, swiss::Event& event) {
    std::vector<TieBreakMeaning> list;
    bool vague = false, mixed = false;
    std::string rules;
    for (const std::string& words : legend.in_order) {
        const TieBreakMeaning meaning = meaning_in(words);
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

// A legend that was cut off names only the first part of the list, so the figures must tell.
void drop_cut_list(const Legend& legend, swiss::Event& event) {
    const auto unexplained = [](const swiss::Column& column) {
        return column.legend.empty() && role_named(column.heading) == Role::TieBreak;
    };
    const auto first = std::find_if(event.columns.begin(), event.columns.end(), unexplained);
    if (legend.in_order.empty() || first == event.columns.end()) return;
    event.tiebreaks.clear();
    event.notes.add(
        Message("legend-cut",
                "The legend stops before {}, so only its figures can say what that column is.",
                first->heading));
}

}  // namespace

void read_published(const Table& table, const Mapping& mapping, swiss::Event& event,
                    const LegendMeaning& meaning) {
    if (const auto points = mapping.column(Role::Points)) {
        if (!table.heading[*points].empty()) event.points_heading = table.heading[*points];
        for (std::size_t row = 0; row < table.rows.size(); ++row)
            event.players[row].published.points = figure_in(table.rows[row][*points]);
    }
    const Legend legend = find_legend(table);
    for (const std::size_t column : columns_in_order(table, mapping, Role::TieBreak)) {
        const std::string_view heading = table.heading[column];
        const std::string_view words = legend.words_for(heading);
        event.columns.push_back(
            {heading.empty() ? say("Column {}", column + 1) : std::string(heading),
             std::string(words),
             words.empty() ? code_of_heading(heading, event.rounds) : meaning(words).full_code()});
        for (std::size_t row = 0; row < table.rows.size(); ++row)
            event.players[row].published.values.push_back(figure_in(table.rows[row][column]));
    }
    put_list(legend, meaning, event);
    drop_cut_list(legend, event);
}

void check_results(const Table& table, Source& source, const EventOptions& options,
                   swiss::Event& event) {
    if (event.scoring == swiss::Scoring{}) infer_scale(event, options);
    infer_pairing_bye(event);
    compare_mirrors(event);
    compare_totals(event, options.reading);
    note_placeholders(event);
    note_abrupt_end(table, source.grid(), event);
}

void note_abrupt_end(const Table& table, const Grid& grid, swiss::Event& event) {
    if (!grid.ends_abruptly || table.end < grid.rows.size() || table.rows.size() < 2) return;
    const std::size_t last = table.rows.back().cells.size();
    const bool short_row = std::all_of(table.rows.begin(), table.rows.end() - 1,
                                       [&](const Row& row) { return row.cells.size() > last; });
    if (short_row || grid.container == Container::Html)
        event.notes.warn(
            Message("cut-off",
                    "The file stops in the middle of its table, at {}, so it may be cut off.",
                    with_line(event.players.back()))
                .at(event.players.back().line));
}

}  // namespace topboard::read
