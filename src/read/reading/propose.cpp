#include "read/reading/propose.hpp"

#include <algorithm>
#include <map>

#include "core/error.hpp"
#include "core/names.hpp"
#include "core/text.hpp"

namespace topboard::read {
namespace {

bool may_repeat(Role role) {
    using enum Role;
    return role == Ignored || role == Detail || role == TieBreak || role == RoundResult ||
           role == Against;
}

// The first of the schema's roles that these words name, and that a column can still take.
std::optional<Role> free_role_named(std::string_view words, const Schema& schema,
                                    const Mapping& mapping) {
    const auto named = roles_named(words, schema.game);
    const auto is_named = [&](Role role) {
        return std::find(named.begin(), named.end(), role) != named.end();
    };
    for (const Role role : schema.roles)
        if (is_named(role) && (may_repeat(role) || !mapping.has(role))) return role;
    return is_named(Role::Ignored) ? std::optional(Role::Ignored) : std::nullopt;
}

void map_headings(const Table& table, const Schema& schema, Mapping& mapping) {
    for (std::size_t column = 0; column < table.heading.cells.size(); ++column)
        if (mapping.is_open(column))
            if (const auto role = free_role_named(table.heading[column], schema, mapping))
                mapping.set(column, *role, Origin::Heading);
}

template <typename Test>
bool meets_needs(const Schema& schema, Test has) {
    return std::any_of(schema.needs.begin(), schema.needs.end(), [&](const auto& roles) {
        return std::all_of(roles.begin(), roles.end(), has);
    });
}

// The schema is null if the table lacks a column that it needs.
Proposal weighed(Table table, const Schema& schema, Mapping mapping) {
    map_headings(table, schema, mapping);
    bool all_told = mapping.width() > 0;
    for (std::size_t column = 0; column < mapping.width(); ++column)
        all_told = all_told && mapping.origin(column) == Origin::User;
    if (!all_told) schema.guess(table, mapping);
    if (!meets_needs(schema, [&](Role role) { return mapping.has(role); }))
        return {std::move(table), nullptr, std::move(mapping)};
    const Evidence evidence = schema.weigh(table, mapping);
    return {std::move(table), &schema, std::move(mapping), evidence};
}

// Headings that say what a table is earn it a precise error, however faulty its rows are.
bool is_plausible(const Proposal& proposal) {
    if (proposal.schema == nullptr) return false;
    return proposal.evidence.score() > 0 || meets_needs(*proposal.schema, [&](Role role) {
               const auto column = proposal.mapping.column(role);
               return column && proposal.mapping.origin(*column) == Origin::Heading;
           });
}

bool is_close(const Evidence& second, const Evidence& best) {
    constexpr int percent = 90;
    return second.score() > 0 &&
           std::int64_t{second.score()} * 100 >= std::int64_t{best.score()} * percent;
}

// Tables that share no row, by the first row of each.
using Placed = std::map<std::size_t, Proposal>;

Proposal* overlapping(Placed& placed, const Table& table) {
    auto before = placed.lower_bound(std::max(table.end, table.begin + 1));
    if (before == placed.begin()) return nullptr;
    Proposal& other = (--before)->second;
    return other.table.end > table.begin || other.table.begin == table.begin ? &other : nullptr;
}

// What no schema took may still be a table that the user can map.
std::vector<Proposal> with_plain_tables(Placed&& placed, const Grid& grid) {
    std::vector<Proposal> in_order;
    std::size_t taken = 0;
    const auto add_plain_tables = [&](std::size_t to_row) {
        for (Table& table : plain_tables(grid, taken, std::min(to_row, grid.rows.size()))) {
            Mapping open(table.width());
            in_order.push_back({std::move(table), nullptr, std::move(open)});
        }
    };
    for (auto& [begin, proposal] : placed) {
        add_plain_tables(begin);
        taken = std::max(taken, proposal.table.end);
        in_order.push_back(std::move(proposal));
    }
    add_plain_tables(grid.rows.size());
    return in_order;
}

bool stands_in_a_gap(const Proposal& inner, const Proposal& outer) {
    return outer.table.has_gaps && inner.table.begin != outer.table.begin &&
           inner.schema->join != nullptr && inner.schema->game == outer.schema->game;
}

std::optional<Role> role_told(std::string_view word, const Schema& schema, const Mapping& mapping) {
    const std::string name = lower(word);
    if (name == "-") return Role::None;
    if (name == name_of(Role::Ignored)) return Role::Ignored;
    for (const Role role : schema.roles)
        if (name == name_of(role) && (may_repeat(role) || !mapping.has(role))) return role;
    return free_role_named(word, schema, mapping);
}

// Nothing if the schema has no room for one of the words.
std::optional<Mapping> mapping_told(const std::vector<std::string_view>& told, const Table& table,
                                    const Schema& schema) {
    Mapping mapping(table.width());
    for (std::size_t column = 0; column < told.size(); ++column) {
        const std::string_view word = trim(told[column]);
        if (word.empty()) continue;
        const auto role = role_told(word, schema, mapping);
        if (!role) return std::nullopt;
        mapping.set(column, *role, Origin::User);
    }
    return mapping;
}

void check_role_names(const std::vector<std::string_view>& told,
                      const std::vector<const Schema*>& allowed) {
    std::vector<std::string> names;
    for (const Schema* schema : allowed)
        for (const Role role : schema->roles)
            if (std::find(names.begin(), names.end(), name_of(role)) == names.end())
                names.emplace_back(name_of(role));
    for (const std::string_view written : told) {
        const std::string_view word = trim(written);
        const auto knows = [&](const Schema* schema) {
            return role_told(word, *schema, Mapping()).has_value();
        };
        if (!word.empty() && std::none_of(allowed.begin(), allowed.end(), knows))
            choose("columns", "the role of a column", word, names);
    }
}

std::vector<const Schema*> schemas_allowed(const ReadingOptions& told, std::optional<Game> game) {
    std::vector<const Schema*> allowed;
    std::vector<std::string> names;
    for (const Schema& schema : schemas()) {
        if (game && schema.game != *game) continue;
        allowed.push_back(&schema);
        names.emplace_back(schema.name);
    }
    if (told.schema.empty()) return allowed;
    return {allowed[choose("schema", "a kind of table", told.schema, names)]};
}

}  // namespace

std::span<const Schema> schemas() {
    static const std::vector<Schema> all = [] {
        std::vector<Schema> rows;
        for (const auto group :
             {player_table_schemas, game_list_schemas, team_schemas, bridge_schemas})
            for (Schema& schema : group()) rows.push_back(std::move(schema));
        return rows;
    }();
    return all;
}

Mapping mapping_by_headings(const Table& table, const Schema& schema) {
    Mapping mapping(table.width());
    map_headings(table, schema, mapping);
    return mapping;
}

std::vector<Proposal> propose(Source& source) {
    std::vector<Proposal> found;
    for (const Schema& schema : schemas()) {
        for (Table& table : schema.find(source)) {
            Mapping open(table.width());
            Proposal proposal = weighed(std::move(table), schema, std::move(open));
            if (is_plausible(proposal)) found.push_back(std::move(proposal));
        }
    }
    source.forget_found();
    std::stable_sort(found.begin(), found.end(), [](const Proposal& a, const Proposal& b) {
        return a.evidence.score() > b.evidence.score();
    });
    Placed placed, in_gaps;
    for (Proposal& proposal : found) {
        Proposal* better = overlapping(placed, proposal.table);
        if (better == nullptr)
            placed.emplace(proposal.table.begin, std::move(proposal));
        else if (stands_in_a_gap(proposal, *better) && !overlapping(in_gaps, proposal.table))
            in_gaps.emplace(proposal.table.begin, std::move(proposal));
        else if (better->close_second == nullptr && proposal.schema != better->schema &&
                 is_close(proposal.evidence, better->evidence))
            better->close_second = proposal.schema;
    }
    placed.merge(in_gaps);
    return with_plain_tables(std::move(placed), source.grid());
}

Proposal propose_as_told(const Table& table, const ReadingOptions& told, std::optional<Game> game) {
    const auto allowed = schemas_allowed(told, game);
    const auto roles =
        told.columns.empty() ? std::vector<std::string_view>() : split(told.columns, ',');
    check_role_names(roles, allowed);
    std::optional<Proposal> best;
    for (const Schema* schema : allowed) {
        auto mapping = mapping_told(roles, table, *schema);
        if (!mapping) continue;
        Proposal proposal = weighed(table, *schema, std::move(*mapping));
        const auto merit = [](const Proposal& p) {
            return std::pair(p.schema != nullptr, p.evidence.score());
        };
        if (!best || merit(proposal) > merit(*best)) best = std::move(proposal);
    }
    if (!best)
        fail(Message("columns-conflict", "no kind of table has all of the columns {}",
                     quote(told.columns))
                 .remedy("give each role once, and only the roles of one kind of table")
                 .in("columns"));
    return std::move(*best);
}

}  // namespace topboard::read
