#pragma once

#include <span>

#include "swiss/outlook/proof/search.hpp"

namespace topboard::swiss::proof {

// Where every outcome has been ranked already, a question is answered by looking through them.
class TableSearch final : public Search {
public:
    // `ranks` are Trials::all_ranks, and must outlive the search.
    TableSearch(const Field& field, std::span<const int> ranks);

    Finding find(const Goal& goal, const Allowed& allowed, Steps steps) override;

private:
    bool complete(const Goal& goal, const Allowed& allowed, int game, std::size_t number,
                  Scenario& scenario);

    std::span<const int> ranks_;
};

}  // namespace topboard::swiss::proof
