#pragma once

#include <optional>
#include <vector>

#include "swiss/outlook/proof/leads.hpp"
#include "swiss/outlook/proof/wishes.hpp"
#include "swiss/outlook/tuned/ranker.hpp"

// Searches all the outcomes for one that gives a player a place, without trying each.
//
// Each rival makes one wish: that the bound on the lead between the two comes out the way that the
// goal needs. The bounds err only in the goal's favour, so if too few wishes can be granted, the
// goal is impossible. If enough can, the event is really ranked with those results. That either
// meets the goal, or shows a bound that was too loose; then the search splits on a game that
// tightens it. So "impossible" rests on the bounds, and "possible" on a real ranking.
namespace topboard::swiss::proof {

enum class Direction { Best, Worst };

// That the player finishes in `place`, or further toward `direction`.
struct Goal {
    PlayerId player;
    Direction direction;
    int place;

    [[nodiscard]] bool is_met_by(int finish) const {
        return direction == Direction::Best ? finish <= place : finish >= place;
    }
};

struct Finding {
    enum class Verdict { Found, Impossible, Unknown };
    Verdict verdict = Verdict::Unknown;
    Scenario example{};  // These two only if one was found.
    int place = 0;
};

class Prover {
public:
    // In an example, a game that does not matter has its `usual` result.
    Prover(const Event& drawn, const Setup& setup, const std::vector<PendingGame>& games,
           Scenario usual);

    Finding find(const Goal& goal, const Possible& possible, Steps steps);
    int place_in(const Scenario& scenario, PlayerId player);

    [[nodiscard]] Possible anything() const { return Possible(usual_.size()); }
    [[nodiscard]] int players() const { return static_cast<int>(seen_.size()); }
    [[nodiscard]] Scenario usual_within(const Possible& possible) const;
    [[nodiscard]] std::vector<Range> places_on_points() const { return leads_.places_on_points(); }
    [[nodiscard]] Steps used() const { return budget_.used(); }
    // The places that a player has had in all the real rankings so far; `most` is 0 before any.
    [[nodiscard]] Range seen(PlayerId player) const { return seen_[player]; }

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

    Budget budget_;
    Leads leads_;
    WishSearch wishes_;
    Replayer replayer_;
    tuned::Ranker ranker_;
    Scenario usual_;
    std::vector<Range> seen_;
};

}  // namespace topboard::swiss::proof
