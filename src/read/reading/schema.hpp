#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "read/options.hpp"
#include "read/reading/table.hpp"
#include "read/source.hpp"

namespace topboard::read {

// What a table says for and against one way of reading it. Everything is counted in sides: one
// player's or pair's part in one game or board. So the fullest account of an event counts for most.
struct Evidence {
    int read = 0;          // Sides that were understood.
    int confirmed = 0;     // Games that mirror, totals that add up, scores that fit a contract.
    int contradicted = 0;  // Those that do not, and cells that their role cannot read.
    int unread = 0;        // Rows that are neither results nor titles.

    [[nodiscard]] int score() const { return read + confirmed - contradicted - unread; }
};

// A kind of table.
struct Schema {
    std::string_view name;   // For --schema and in JSON: "games".
    std::string_view label;  // "list of games".
    Game game;
    // The roles that its columns can have. A heading that could name several takes the first of
    // them that no column has yet, so a second "NS" can be the score.
    std::vector<Role> roles;
    // It cannot be read without every role of one of these sets.
    std::vector<std::vector<Role>> needs;

    // The tables that could be of this kind. It is called on every file, so it gives up early.
    std::vector<Table> (*find)(Source& source);
    // Gives roles to open columns by their content, and may correct those taken from headings. It
    // is not called when the user has named every column, and never changes what the user named.
    void (*guess)(const Table& table, Mapping& mapping);
    // Never throws. It may be given any table, with any mapping that meets `needs`.
    Evidence (*weigh)(const Table& table, const Mapping& mapping);
    // Guesses no role, and throws for a faulty row. Null for a table that can only be joined.
    Results (*apply)(const Table& table, const Mapping& mapping, Source& source,
                     const ReadOptions& options);
    // For a ranking or a table of names: adds what it prints to the results from another table, and
    // says whether the two are about the same people. Null for other schemas.
    bool (*join)(const Table& table, const Mapping& mapping, Results& results,
                 const ReadOptions& options) = nullptr;
    // Whether `apply` finds several events in one table, and so takes the choice among them.
    bool splits_events = false;
    // For a schema of chess alone: the one that reads its tables once the user names another game.
    std::string_view in_other_games{};
};

std::vector<Schema> player_table_schemas();
std::vector<Schema> game_list_schemas();
std::vector<Schema> team_schemas();
std::vector<Schema> bridge_schemas();
std::span<const Schema> schemas();  // All of those.

}  // namespace topboard::read
