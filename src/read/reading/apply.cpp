#include "read/reading/apply.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/text.hpp"
#include "read/reading/cut_off.hpp"
#include "read/reading/propose.hpp"
#include "read/swiss/lines.hpp"
#include "read/swiss/players.hpp"

namespace topboard::read {
namespace {

using Proposals = std::vector<Proposal>;

bool can_be_read(const Proposal& proposal) {
    return proposal.schema != nullptr && proposal.schema->apply != nullptr;
}

int first_line(const Table& table) {
    return table.heading.cells.empty() && !table.rows.empty() ? table.rows.front().line
                                                              : table.heading.line;
}

std::string title_of(const Table& table) {
    if (!table.title.empty()) return table.title;
    if (!table.above.empty() && table.above.back().cells.size() == 1)
        return table.above.back().cells[0];
    return line_of(table.heading.cells.empty() && !table.rows.empty() ? table.rows.front()
                                                                      : table.heading);
}

ReadTable summary_of(const Proposal& proposal) {
    const Table& table = proposal.table;
    const auto is_row = [](const Row& row) { return row.cells.size() > 1; };
    return {first_line(table),
            static_cast<int>(std::count_if(table.rows.begin(), table.rows.end(), is_row)),
            title_of(table), std::string(proposal.schema == nullptr ? "" : proposal.schema->name)};
}

Reading reading_of(const Proposals& all, std::size_t chosen) {
    constexpr std::size_t rows_shown = 5;
    const Proposal& proposal = all[chosen];
    Reading reading{.table = static_cast<int>(chosen) + 1};
    if (proposal.schema != nullptr) {
        reading.schema = proposal.schema->name;
        reading.label = proposal.schema->label;
    }
    for (std::size_t column = 0; column < proposal.mapping.width(); ++column)
        reading.columns.push_back({std::string(proposal.table.heading[column]),
                                   std::string(name_of(proposal.mapping.role(column))),
                                   proposal.mapping.origin(column)});
    for (const Proposal& each : all) reading.tables.push_back(summary_of(each));
    for (const Row& row : proposal.table.sample())
        if (row.cells.size() > 1 && reading.first_rows.size() < rows_shown)
            reading.first_rows.push_back(row.cells);
    return reading;
}

// The fullest account of an event, or with none the largest table, for the user to map.
std::size_t best_table(const Proposals& all) {
    const auto merit = [](const Proposal& proposal) {
        return can_be_read(proposal)
                   ? std::pair<bool, std::int64_t>(true, proposal.evidence.score())
                   : std::pair<bool, std::int64_t>(false, std::ssize(proposal.table.rows));
    };
    return std::max_element(all.begin(), all.end(),
                            [&](const auto& a, const auto& b) { return merit(a) < merit(b); }) -
           all.begin();
}

std::size_t table_asked_for(int number, const Proposals& all) {
    if (number < 1 || number > std::ssize(all))
        fail(Message("no-such-table", "there is no table {}: the file has {}", number,
                     counted(std::ssize(all), "table"))
                 .remedy("choose one of those")
                 .in("table"));
    return number - 1;
}

// Tables of one schema are the sections of a congress, say. The first is read unless the user asks.
std::size_t event_among_tables(const Proposals& all, std::size_t best, std::optional<int> event,
                               Notes& notes) {
    std::vector<std::size_t> places;
    std::vector<std::string> names;
    for (std::size_t at = 0; at < all.size(); ++at) {
        if (at != best && (all[at].schema != all[best].schema || all[at].evidence.score() <= 0))
            continue;
        places.push_back(at);
        names.push_back(all[at].table.title);
    }
    return places[pick_event(names, {.event = event}, notes)];
}

void check_column_count(const ReadingOptions& told, const Table& table) {
    const auto roles = split(told.columns, ',');
    for (std::size_t column = table.width(); column < roles.size(); ++column)
        if (!is_any_of(trim(roles[column]), {"", "-"}))
            fail(Message("too-many-columns", "{} roles are given, but the table has {}",
                         roles.size(), counted(static_cast<std::int64_t>(table.width()), "column"))
                     .remedy("give one for each column, or choose another table")
                     .in("columns"));
}

[[noreturn]] void refuse_columns_told(const Proposal& proposal, const ReadingOptions& told) {
    const auto named = [&](const Schema& schema) {
        const auto fits = [&](std::size_t column) {
            const Role role = proposal.mapping.role(column);
            return role == Role::None || role == Role::Ignored ||
                   std::count(schema.roles.begin(), schema.roles.end(), role) > 0;
        };
        for (std::size_t column = 0; column < proposal.mapping.width(); ++column)
            if (!fits(column)) return false;
        return schema.apply != nullptr &&
               (told.schema.empty() || lower(told.schema) == schema.name);
    };
    const auto* schema = std::find_if(schemas().data(), schemas().data() + schemas().size(), named);
    if (schema == schemas().data() + schemas().size())
        fail(Message("columns-missing", "this table holds no results")
                 .remedy("choose a table that has them")
                 .in("columns"));
    std::vector<std::string> needed;
    for (const Role role : schema->needs.front()) needed.emplace_back(name_of(role));
    fail(Message("columns-missing", "the table cannot be read as a {} without columns for {}",
                 schema->label, listed(needed))
             .remedy("say which columns those are")
             .in("columns"));
}

void warn_of_doubts(const Proposal& proposal, Notes& notes) {
    const Table& table = proposal.table;
    std::vector<std::string> unread;
    for (std::size_t column = 0; column < proposal.mapping.width(); ++column) {
        const auto fills = [&](const Row& row) {
            return row.cells.size() > 1 && !row[column].empty();
        };
        if (proposal.mapping.is_open(column) &&
            std::any_of(table.rows.begin(), table.rows.end(), fills))
            unread.push_back(column_in_words(table, column));
    }
    if (!unread.empty())
        notes.warn(Message("column-not-read", "Nothing was read from {}.", listed(unread, "or"))
                       .remedy("If that matters to the results, say what the columns hold.")
                       .at(first_line(table))
                       .setting("columns"));
    if (proposal.close_second != nullptr)
        notes.warn(Message("close-second", "The table is read as a {}, but could be a {}.",
                           proposal.schema->label, proposal.close_second->label)
                       .remedy("If it is the second, say so.")
                       .at(first_line(table))
                       .setting("schema", proposal.close_second->name));
}

// Where a schema chooses among events within its table, another such table would go unmentioned.
void warn_of_other_results(const Proposals& all, std::size_t chosen, Notes& notes) {
    for (std::size_t at = 0; at < all.size(); ++at) {
        if (at == chosen || all[at].schema != all[chosen].schema || all[at].evidence.score() <= 0)
            continue;
        notes.warn(Message("table-not-read", "Table {}, {}, has results too, and is not read.",
                           at + 1, quote(title_of(all[at].table)))
                       .remedy("If it is the one that you want, choose it.")
                       .at(first_line(all[at].table))
                       .setting("table", std::to_string(at + 1)));
        return;
    }
}

void join_other_tables(const Proposals& all, std::size_t chosen, Results& results,
                       const ReadOptions& options, Reading& reading) {
    for (std::size_t at = 0; at < all.size(); ++at) {
        const Schema* schema = all[at].schema;
        if (at != chosen && schema != nullptr && schema->join != nullptr &&
            schema->game == all[chosen].schema->game && schema != all[chosen].schema &&
            schema->join(all[at].table, all[at].mapping, results, options))
            reading.joined.push_back(static_cast<int>(at) + 1);
    }
}

void suit_to_game(Proposal& proposal, const EventOptions& options) {
    if (proposal.schema == nullptr || proposal.schema->in_other_games.empty() ||
        options.rules == nullptr || options.rules->is_chess())
        return;
    ReadingOptions told = options.reading;
    told.schema = proposal.schema->in_other_games;
    proposal = propose_as_told(proposal.table, told, Game::Swiss);
}

// The schema has put its notation and its repairs into `own`.
void complete(Reading& own, const Reading& reading) {
    Reading whole = reading;
    whole.notation = std::move(own.notation);
    whole.repairs = std::move(own.repairs);
    own = std::move(whole);
}

}  // namespace

std::optional<Results> read_tables(Source& source, const ReadOptions& options,
                                   std::optional<Game> wanted, Seen& seen) {
    const ReadingOptions& told = options.reading(wanted);
    Proposals all = propose(source);
    if (all.empty() && !told.table) return std::nullopt;
    std::size_t chosen = told.table ? table_asked_for(*told.table, all) : best_table(all);
    seen.reading = reading_of(all, chosen);

    Notes notes;
    ReadOptions for_table = options;
    if (!told.table && can_be_read(all[chosen]) && !all[chosen].schema->splits_events) {
        chosen = event_among_tables(all, chosen, options.event(wanted), notes);
        for_table.swiss.event = for_table.bridge.event = std::nullopt;
    }
    const bool overruled = !told.columns.empty() || !told.schema.empty();
    check_column_count(told, all[chosen].table);
    if (overruled) all[chosen] = propose_as_told(all[chosen].table, told, wanted);
    if (told.schema.empty()) suit_to_game(all[chosen], options.swiss);
    seen.reading = reading_of(all, chosen);
    const Proposal& proposal = all[chosen];
    if (!can_be_read(proposal)) {
        if (overruled) refuse_columns_told(proposal, told);
        return std::nullopt;
    }
    seen.game = proposal.schema->game;
    if (wanted && seen.game != wanted) return std::nullopt;

    Results results = proposal.schema->apply(proposal.table, proposal.mapping, source, for_table);
    join_other_tables(all, chosen, results, for_table, seen.reading);
    warn_of_doubts(proposal, notes);
    if (!told.table && proposal.schema->splits_events) warn_of_other_results(all, chosen, notes);
    notes_in(results).append(notes);
    // A row of Swiss results is rightly short while its game is pending, so those schemas judge.
    if (seen.game == Game::Bridge || proposal.schema->join != nullptr)
        warn_if_cut_off(proposal.table, source.grid(), notes_in(results));
    if (auto* sessions = std::get_if<Sessions>(&results))
        for (bridge::Session& session : *sessions) complete(session.reading, seen.reading);
    else
        complete(std::get<swiss::Event>(results).reading, seen.reading);
    return results;
}

}  // namespace topboard::read
