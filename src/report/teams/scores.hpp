#pragma once

#include <string>
#include <vector>

#include "report/report.hpp"
#include "swiss/evaluator.hpp"

// A team's two scores, as columns and keys.
namespace topboard::report {

Value team_event_data(const swiss::Event& event);  // Null where there are no teams.

// "4 boards, match points 2-1-0".
void add_teams_fact(Facts& facts, const swiss::Event& event);

// What the standings of teams have beyond those of players. It adds nothing for players.
class TeamColumns {
public:
    explicit TeamColumns(const swiss::Evaluator& evaluator);

    // Matches won, drawn and lost, which stand before the scores.
    void add_record_columns(std::vector<Column>& columns) const;
    void add_record(std::vector<Cell>& cells, swiss::PlayerId team) const;
    // The other score, which comes last unless it is on the list.
    void add_secondary_column(std::vector<Column>& columns) const;
    void add_secondary(std::vector<Cell>& cells, swiss::PlayerId team) const;

    void add_keys(Object& row, swiss::PlayerId team) const;

private:
    const swiss::Evaluator& evaluator_;
    bool has_teams_, has_record_, has_game_points_, shows_secondary_;
};

}  // namespace topboard::report
