#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "read/reading/table.hpp"
#include "read/swiss/games/games.hpp"

// What one row of a list of games says.
namespace topboard::read {

const std::vector<Role>& list_roles();

// A mapping, worked out once for all the rows.
struct ListColumns {
    using Column = std::optional<std::size_t>;
    struct Side {
        Column name{}, first_name{}, points{}, number{}, id{}, rating{}, start_score{};
        std::string heading{};  // Of the name, as a key. A column of winners may repeat it.
    };
    Side first{}, second{};  // White and Black, a player and the opponent, or winner and loser.
    Column round{}, result{}, winner{}, colour{}, forfeit{}, section{}, date{}, drawn{}, handicap{};
    std::vector<std::size_t> remarks{};  // Those with no role, where a forfeit may be marked.
    std::size_t width = 0;               // Of the heading, if there is one.
    bool has_colours = true;             // The first player has White.
    bool black_is_left = false;
    bool winner_first = false;
    bool winners_by_side = false;  // By name or as 1 or 2, which leaves 0 for a draw.
    bool has_losses = false;       // Beside an L, a W is a win and not White.
    bool by_number_alone = false;  // As Swiss-Manager exports its games.

    [[nodiscard]] bool has_players() const { return first.name && second.name; }
    [[nodiscard]] bool has_result() const {
        return result || first.points || winner || winner_first;
    }
};
ListColumns list_columns(const Table& table, const Mapping& mapping);

std::string_view cell_in(const Row& row, ListColumns::Column column);
Entrant entrant_in(const Row& row, const ListColumns::Side& side);
swiss::Colour colour_in(const Row& row, const ListColumns& c);  // The first player's.

// `game` gives the names, since the winner's may stand in place of a result.
std::optional<Outcome> outcome_in(const Row& row, const ListColumns& c, const ListedGame& game);
[[noreturn]] void fail_on_result(const Row& row, const ListColumns& c);

// The first player's result by a column of winners, where the numbers stand in other columns.
std::optional<swiss::Result> result_said_apart(const Row& row, const ListColumns& c,
                                               const ListedGame& game);

// A list may give a result twice, whole and as each side's points. The whole one is read.
enum class Disagreement { None, OnPoints, OnForfeit };
Disagreement disagreement_in(const Row& row, const ListColumns& c);

// A result in "Player, Opponent, Colour" columns is the player's, unless it has two sides.
void turn_to_first_player(ListedGame& game, const Row& row, const ListColumns& c);

// Whether a result with two sides is anywhere in the row: any, or one that shares out one point.
bool has_result(const Row& row);
bool has_chess_result(const Row& row);

}  // namespace topboard::read
