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
    std::vector<ColumnCheck> columns{};
    RankCheck ranks{};

    [[nodiscard]] bool found_differences() const;
};

Check check_event(const Event& event, const Choices& choices);

// As choose_setup(), but a list or a rule set that neither the user nor the file names is taken
// from the published columns where they show one.
Setup choose_setup_by_columns(const Event& event, const Choices& choices);

}  // namespace topboard::swiss
