#pragma once

#include <optional>
#include <vector>

#include "swiss/tiebreaks/direct_encounter.hpp"

// The working of the tie-breaks that order a whole tied group, and give no value of their own.
namespace topboard::swiss {

using Group = std::vector<PlayerId>;

// One comparison among those who were still level.
struct PlacingStep {
    enum class Basis {
        Encounter,          // Their points against each other.
        HeadToHead,         // Wins less losses between exactly two.
        BoardCount,         // 12.1. The lower is better.
        TopBoards,          // 12.2: game points on `board`.
        WithoutLastBoards,  // 12.3: game points on the boards down to `board`.
    };
    Basis basis = Basis::Encounter;
    DirectEncounter::Step table{};     // Best first. Its scores are in hundredths.
    std::optional<TeamScore> score{};  // Of an encounter between teams.
    int board = 0;                     // From 1.
    bool own_matches = false;          // Only the boards of the two teams' own matches count.
};

struct Placing {
    std::vector<Group> parts{};  // Best first. Those in one part are still level.
    std::vector<PlacingStep> steps{};
};

}  // namespace topboard::swiss
