#pragma once

#include <optional>
#include <vector>

#include "swiss/check/columns.hpp"

// Trying every tie-break under every rule set against the published columns.
namespace topboard::swiss {

enum class Legends { Tried, Ignored };  // Tie-breaks that only a heading or a legend suggests.

// For each column, every candidate that the file has the data for, with the rows that it matches.
// Simpler candidates come first.
std::vector<std::vector<Candidate>> try_candidates(const Event& event, const Setup& setup,
                                                   Legends legends = Legends::Tried);

struct Comparison {
    std::vector<std::optional<Fraction>> computed;  // By player.
    std::vector<bool> agrees;                       // False where nothing is published.
};
Comparison compare(const Event& event, const Setup& setup, std::size_t column,
                   const Candidate& candidate);

// The setup that works out this candidate alone.
Setup setup_of(const Candidate& candidate, Setup setup);

}  // namespace topboard::swiss
