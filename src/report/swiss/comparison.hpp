#pragma once

#include <optional>
#include <string>

#include "report/report.hpp"
#include "swiss/standings.hpp"

namespace topboard::report {

// Who of two players is ahead, and on what.
struct Comparison {
    Comparison(const swiss::Standings& ranked, swiss::PlayerId a, swiss::PlayerId b);

    [[nodiscard]] Value ahead() const;          // The leader's number, or null.
    [[nodiscard]] Value decided_by() const;     // "PTS", a code, or null.
    [[nodiscard]] std::string summary() const;  // For a parent.
    [[nodiscard]] std::string margin() const;   // "on Buchholz Cut-1, 13½ to 13".

    const swiss::Standings& standings;
    swiss::PlayerId leader, trailer;  // As given, if they are level.
    std::optional<swiss::Criterion> decider;
};

}  // namespace topboard::report
