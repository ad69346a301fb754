#include "read/reading/schema.hpp"
#include "read/swiss/table/crosstable.hpp"
#include "read/swiss/table/find_tables.hpp"
#include "read/swiss/table/grid.hpp"
#include "read/swiss/table/grid_layout.hpp"
#include "read/swiss/table/ranking.hpp"

namespace topboard::read {

std::vector<Schema> player_table_schemas() {
    using enum Role;
    const auto with = [](std::vector<Role> roles) {
        roles.insert(roles.end(), {Rank, Number, StartNumber, Name, FirstName, Points, TieBreak,
                                   Rating, OtherRating, Title, Federation, Sex, BirthYear, Club,
                                   Team, FideId, OtherId, Section, Detail});
        return roles;
    };
    return {
        {"crosstable",
         "crosstable",
         Game::Swiss,
         with({RoundResult}),
         {{Name, RoundResult}, {Number, RoundResult}},
         find_player_tables,
         guess_crosstable,
         weigh_crosstable,
         read_crosstable},
        {"grid",
         "grid of opponents",
         Game::Swiss,
         with({Against}),
         {{Name, Against}},
         find_player_tables,
         guess_grid,
         weigh_grid,
         read_grid},
        {"ranking",
         "ranking",
         Game::Swiss,
         with({}),
         {{Name, Points}, {Name, Rating}, {Name, OtherRating}},
         find_rankings,
         guess_ranking,
         weigh_ranking,
         read_ranking,
         join_ranking},
    };
}

}  // namespace topboard::read
