#pragma once

#include <functional>
#include <span>

#include "read/reading/schema.hpp"

// A team's table is laid out as a player's is, so the guesses made for players serve it too.
namespace topboard::read {

struct StandIn {
    Role own, other;  // The role in a team's table, and its like in a player's.
};

// The same columns in the roles of a player's table, as if the user had named them so.
Mapping with_stand_ins(Mapping mapping, std::span<const StandIn> stand_ins);

// Makes a guess that knows only the stand-ins, and takes what it finds in the first own role of
// each.
void guess_with_stand_ins(Mapping& mapping, std::span<const StandIn> stand_ins,
                          const std::function<void(Mapping&)>& guess);

// The columns under a heading with that role in a team event, but for those that the user named.
std::vector<std::size_t> columns_headed(const Table& table, const Mapping& mapping, Role role);

// Those headed "Team". Where there are more than are wanted, some hold codes such as NOR.
std::vector<std::size_t> columns_of_teams(const Table& table, const Mapping& mapping,
                                          std::size_t wanted);

// What a table of players says for a schema of teams. Any other reading of it is better.
Evidence not_about_teams(const Table& table);

// The rest is for tables with a row for each team.

std::vector<Role> with_team_columns(std::vector<Role> roles);

// Whether a heading names teams, and nothing shows that the rows are their players.
bool has_team_rows(const Table& table);
bool has_team_rows(const Table& table, const Mapping& mapping);  // Or the user says so.

// Call this before the results are found, and the next after.
void guess_teams_and_numbers(const Table& table, Mapping& mapping);
void guess_team_figures(const Table& table, Mapping& mapping);

// Where only the scores show that the rows are teams, says so, and how to read them as `other`.
void note_taken_as_teams(std::string_view other, swiss::Event& event);

}  // namespace topboard::read
