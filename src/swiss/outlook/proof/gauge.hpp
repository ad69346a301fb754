#pragma once

#include <functional>
#include <span>
#include <utility>
#include <vector>

#include "swiss/outlook/proof/budget.hpp"
#include "swiss/outlook/proof/sum.hpp"
#include "swiss/outlook/replayer.hpp"

namespace topboard::swiss::proof {

// Finds how an amount depends on a few games, by playing their results and reading it. So the
// bounds use the rules themselves, and need to know only which games a rule can feel.
class Gauge {
public:
    using Read = std::function<Amount()>;  // From the evaluator's table as it stands.

    Gauge(const Event& drawn, Setup setup, const std::vector<PendingGame>& games, Budget& budget)
        : replayer_(drawn, std::move(setup), games), budget_(budget) {}

    void restrict_to(const Possible& possible);

    [[nodiscard]] const Possible& possible() const { return possible_; }
    [[nodiscard]] const Replayer& replayer() const { return replayer_; }
    [[nodiscard]] const Evaluator& evaluator() const { return replayer_.evaluator(); }
    [[nodiscard]] tuned::Figures& figures() { return replayer_.figures(); }
    [[nodiscard]] Budget& budget() const { return budget_; }

    // Whether that round of the table is a game of the player's with more than one possible
    // outcome.
    [[nodiscard]] bool is_open(PlayerId player, int round) const;
    // Appends the player's open games, unless already there.
    void add_open_games(PlayerId player, std::vector<int>& games) const;

    // For an amount to which each of the player's games adds its own part, such as a score.
    Sum additive(PlayerId player, const Read& read);

    // For any amount that depends on these open games alone. It is exact if the games turn out to
    // add their own parts; or else it is the most that any outcome gives.
    Ceiling tried_in_full(const std::vector<int>& games, const Read& read);

private:
    Term term_of(int game, Amount base, const Read& read);
    void try_all(std::span<const Term> terms, Amount so_far,
                 const std::function<void(Amount)>& visit);

    Replayer replayer_;
    Budget& budget_;
    Possible possible_;  // Between calls, the table holds the first possible outcome of each game.
};

}  // namespace topboard::swiss::proof
