#pragma once

#include <optional>
#include <vector>

#include "swiss/outlook/proof/conditions.hpp"
#include "swiss/outlook/proof/extremes.hpp"
#include "swiss/outlook/trials.hpp"

// What can still happen to each player: the chances from an outlook's tally, and what is proved.
namespace topboard::swiss {

// Safe and OutOfReach are only ever proved: by trying every outcome, or by bounds on them all.
enum class Status { Open, Safe, OutOfReach };

struct Prospect {
    proof::Extreme best{}, worst{};  // They have examples for the player in focus.
    std::optional<double> top{};     // The chance of the top places, unless no outcome was drawn.
    Status status = Status::Open;
    bool is_status_proved = false;                // If open: both ways are known to be possible.
    std::optional<proof::Condition> condition{};  // Only for the player in focus.

    // Whether a draw makes the top places sure, where that is proved either way. In individual
    // chess it is asked only as far as `drawing_games` need it.
    std::optional<bool> is_draw_enough{};

    [[nodiscard]] bool is_proved() const { return best.is_proved() && worst.is_proved(); }
};

struct Prospects {
    std::vector<Prospect> players;
    std::vector<Prospect> after;     // By the cases of Trials::own_game.
    std::vector<int> drawing_games;  // In which a draw makes both safe, and one is not yet.
    proof::Steps steps = 0;          // The work that the proofs took.
};

// The work that the proofs may take. The defaults come to some seconds at the very most.
struct Effort {
    proof::Steps each_extreme_of_focus = 20'000'000;
    proof::Steps each_condition = 4'000'000;
    proof::Steps each_status = 20'000'000;
    proof::Steps all_statuses = 200'000'000;
    proof::Steps each_other_extreme = 1'000'000;
    proof::Steps all_other_extremes = 20'000'000;
    // With a player in focus, the others' extremes get only what all the rest has left of this.
    proof::Steps all_with_focus = 3'000'000;
};

// `drawn` is from with_games_drawn().
Prospects work_out_prospects(const Event& drawn, const Setup& setup, const Trials& trials,
                             const Effort& effort, const OutlookProgress& progress);

}  // namespace topboard::swiss
