#include "read/teams/tables/columns.hpp"

#include <algorithm>
#include <set>

#include "core/text.hpp"
#include "read/swiss/headings.hpp"
#include "read/swiss/table/guess_columns.hpp"
#include "read/swiss/table/legend.hpp"
#include "read/teams/headings.hpp"
#include "read/teams/tables/legend_words.hpp"

namespace topboard::read {
namespace {

std::optional<std::size_t> column_headed_team(const Table& table) {
    const std::vector<std::size_t> columns =
        columns_of_teams(table, Mapping(table.heading.cells.size()), 1);
    return columns.empty() ? std::nullopt : std::optional(columns.front());
}

// A league's table may head its teams "Club" or "Country".
void take_clubs_as_teams(const Table& table, Mapping& mapping) {
    const auto names = column_of_names(table);
    if (names && mapping.origin(*names) != Origin::User)
        mapping.set(*names, Role::Team, Origin::Content);
}

Role score_named(const Table& table, const Legend& legend, std::size_t column) {
    const std::string_view words = legend.words_for(table.heading[column]);
    if (column == column_for_and_against(table.heading)) return Role::TeamGamePoints;
    if (words.empty()) return team_role(table.heading[column]);
    const std::string code = team_meaning_of(words).code;
    return code == "MPTS"   ? Role::TeamMatchPoints
           : code == "GPTS" ? Role::TeamGamePoints
                            : Role::None;
}

void take_named_scores(const Table& table, Mapping& mapping) {
    const Legend legend = find_legend(table);
    for (std::size_t column = 0; column < mapping.width(); ++column) {
        const Role score = score_named(table, legend, column);
        if ((score == Role::TeamMatchPoints || score == Role::TeamGamePoints) &&
            !mapping.has(score) && may_hold_results(mapping, column))
            mapping.set(column, score, Origin::Heading);
    }
}

}  // namespace

Mapping with_stand_ins(Mapping mapping, std::span<const StandIn> stand_ins) {
    for (std::size_t column = 0; column < mapping.width(); ++column) {
        const auto found = std::find_if(stand_ins.begin(), stand_ins.end(), [&](const StandIn& s) {
            return s.own == mapping.role(column);
        });
        if (found != stand_ins.end()) mapping.set(column, found->other, Origin::User);
    }
    return mapping;
}

void guess_with_stand_ins(Mapping& mapping, std::span<const StandIn> stand_ins,
                          const std::function<void(Mapping&)>& guess) {
    Mapping guessed = with_stand_ins(mapping, stand_ins);
    guess(guessed);
    for (std::size_t column = 0; column < guessed.width(); ++column) {
        if (guessed.origin(column) == Origin::User) continue;
        const Role role = guessed.role(column);
        const auto found = std::find_if(stand_ins.begin(), stand_ins.end(),
                                        [&](const StandIn& s) { return s.other == role; });
        const bool stands_in = found != stand_ins.end() && role != Role::Ignored &&
                               role != Role::Points && role != Role::TieBreak;
        mapping.set(column, stands_in ? found->own : role, guessed.origin(column));
    }
}

std::vector<std::size_t> columns_headed(const Table& table, const Mapping& mapping, Role role) {
    std::vector<std::size_t> found;
    for (std::size_t column = 0; column < table.heading.cells.size(); ++column)
        if (mapping.origin(column) != Origin::User && team_role(table.heading[column]) == role)
            found.push_back(column);
    return found;
}

std::vector<std::size_t> columns_of_teams(const Table& table, const Mapping& mapping,
                                          std::size_t wanted) {
    std::vector<std::size_t> columns = columns_headed(table, mapping, Role::Team);
    if (columns.size() <= wanted) return columns;
    const auto is_name = [](std::string_view cell) {
        return looks_like_name(cell) && suits_role(Role::Federation, cell) != true;
    };
    std::erase_if(columns, [&](std::size_t column) { return !mostly(table, column, is_name); });
    return columns;
}

Evidence not_about_teams(const Table& table) {
    constexpr std::size_t most = 100'000'000;
    return {.unread = static_cast<int>(std::min(most, 2 * table.rows.size() * table.width() + 1))};
}

std::vector<Role> with_team_columns(std::vector<Role> roles) {
    using enum Role;
    roles.insert(roles.end(), {Rank, Number, StartNumber, Team, TeamMatchPoints, TeamGamePoints,
                               Points, TieBreak, Rating, Federation, Club, Section, Detail});
    return roles;
}

bool has_team_rows(const Table& table) {
    const auto teams = column_headed_team(table);
    if (!teams || !mostly(table, *teams, looks_like_name)) return false;
    for (std::size_t column = 0; column < table.heading.cells.size(); ++column) {
        const Role role = role_named(table.heading[column]);
        if (role == Role::Name || role == Role::FirstName) return false;
        // Words after a column of teams are their captains or towns, but those before are players.
        const auto is_person = [](std::string_view cell) {
            return looks_like_name(cell) && suits_role(Role::Federation, cell) != true;
        };
        if (column < *teams && role == Role::None && mostly(table, column, is_person)) return false;
    }
    std::set<std::string_view> names;
    for (const Row& row : table.sample()) names.insert(row[*teams]);
    constexpr std::size_t percent_distinct = 75;
    return names.size() * 100 > table.sample().size() * percent_distinct;
}

bool has_team_rows(const Table& table, const Mapping& mapping) {
    const auto teams = mapping.column(Role::Team);
    return teams && (mapping.origin(*teams) == Origin::User || has_team_rows(table));
}

void guess_teams_and_numbers(const Table& table, Mapping& mapping) {
    const auto headed = column_headed_team(table);
    if (const auto known = mapping.column(Role::Team);
        known && known != headed && mapping.origin(*known) != Origin::User)
        mapping.set(*known, Role::None, Origin::Content);
    if (headed && mapping.is_open(*headed) && !mapping.has(Role::Team))
        mapping.set(*headed, Role::Team, Origin::Heading);
    if (!mapping.has(Role::Team)) take_clubs_as_teams(table, mapping);
    take_named_scores(table, mapping);
    constexpr StandIn names[] = {{Role::Team, Role::Name}};
    guess_with_stand_ins(mapping, names, [&](Mapping& m) { guess_names_and_numbers(table, m); });
}

void guess_team_figures(const Table& table, Mapping& mapping) {
    using enum Role;
    const bool by_matches = mapping.has(TeamMatchPoints), has_points = mapping.has(Points);
    const StandIn stand_ins[] = {{Team, Name},
                                 {TeamMatchPoints, has_points ? TieBreak : Points},
                                 {TeamGamePoints, has_points || by_matches ? TieBreak : Points}};
    guess_with_stand_ins(mapping, stand_ins, [&](Mapping& guessed) {
        guess_other_columns(table, guessed, [] { return CellRows(); });
    });
}

void note_taken_as_teams(std::string_view other, swiss::Event& event) {
    event.notes.add(Message("taken-as-teams",
                            "The results add up to {}, so they are read as the matches of teams.",
                            counted(event.teams->boards, "board"))
                        .remedy("If they are those of single players, say so.")
                        .setting("schema", other));
}

}  // namespace topboard::read
