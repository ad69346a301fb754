#pragma once

#include <optional>
#include <vector>

#include "swiss/outlook/proof/leads.hpp"
#include "swiss/outlook/proof/search.hpp"
#include "swiss/outlook/proof/wishes.hpp"

// The search for individual chess, which has a close bound for each tie-break.
//
// Each rival makes one wish: that the bound on the lead between the two comes out the way that the
// goal needs. The bounds err only in the goal's favour, so if too few wishes can be granted, the
// goal is impossible. If enough can, the event is really ranked with those results. That either
// meets the goal, or shows a bound that was too loose; then the search splits on a game that
// tightens it. So "impossible" rests on the bounds, and "possible" on a real ranking.
namespace topboard::swiss::proof {

class Prover final : public Search {
public:
    explicit Prover(const Field& field);

    Finding find(const Goal& goal, const Allowed& allowed, Steps steps) override;

private:
    struct Rival {
        PlayerId player;
        Ceiling wish;
    };
    struct Split {
        int game;
        Outcome first;
    };

    Finding search(const Goal& goal, Possible& possible);
    std::optional<Split> try_bounds(const Goal& goal, const Possible& possible, Finding& finding);
    std::optional<int> game_to_split(const Goal& goal, const std::vector<Rival>& rivals,
                                     const Scenario& example, const Possible& possible) const;

    Leads leads_;
    WishSearch wishes_;
};

}  // namespace topboard::swiss::proof
