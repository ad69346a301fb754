#include "read/teams/tables/schemas.hpp"

namespace topboard::read {

std::vector<Schema> team_schemas() {
    return {team_crosstable_schema(), team_grid_schema(), team_ranking_schema(),
            match_list_schema(), board_list_schema()};
}

}  // namespace topboard::read
