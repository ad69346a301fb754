#pragma once

#include <vector>

#include "swiss/check/columns.hpp"
#include "swiss/check/ranks.hpp"

// The audit of a published table.
namespace topboard::swiss {

struct PointsCheck {
    int of = 0;
    std::vector<Difference> differences{};
    std::vector<PlayerId> counted_ahead{};  // Right, with a bye of a round that does not count yet.
};

struct Check {
    Setup setup{};  // Its scope ends with the round that the published figures stand after.
    PointsCheck points{};
    PointsCheck secondary{};  // A team's other score, where the file prints it in no column.
    std::vector<ColumnCheck> columns{};
    RankCheck ranks{};

    [[nodiscard]] bool found_differences() const;
};

PointsCheck check_points(const Event& event, const Scope& scope);
Check check_event(const Event& event, const Choices& choices);

// While a round is being played, a table's figures often still stand after the one before.
Scope published_scope(const Event& event, Scope scope);

// FIDE's rule set at the event's start, if `used` was out of date by then and the newer one is not
// among those that `also` fit.
const RuleSet* rules_then_in_force(const Event& event, const RuleSet& used,
                                   const std::vector<const RuleSet*>& also);

}  // namespace topboard::swiss
