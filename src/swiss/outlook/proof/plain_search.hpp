#pragma once

#include <optional>
#include <vector>

#include "swiss/outlook/proof/extreme_events.hpp"
#include "swiss/outlook/proof/search.hpp"

// The search for an event of any kind. It knows each ending's points, and of the tie-breaks only
// what ExtremeEvents can bound.
//
// Each game is given the ending that brings the most rivals the goal's way, with every doubt about
// a tie-break taken in the goal's favour. If they are too few, the goal is impossible. Otherwise
// the event is really ranked with those endings. If that falls short, the search splits on a game
// that left one of the doubts.
namespace topboard::swiss::proof {

class PlainSearch final : public Search {
public:
    explicit PlainSearch(const Field& field);

    Finding find(const Goal& goal, const Allowed& allowed, Steps steps) override;

private:
    // One part of the outcomes, as it looks for a goal. The vectors are by player.
    struct View {
        const Goal& goal;
        const Allowed& allowed;
        std::vector<Range> scores;
        std::vector<Tie> ties;        // How a tie on points with the goal's player would go.
        std::vector<Amount> pulls{};  // How much it helps the goal if the player does well.
    };
    struct Split {
        int game;
        int first;  // The ending to start with.
    };

    Finding search(const Goal& goal, Allowed& allowed);
    std::optional<Split> try_bounds(const Goal& goal, const Allowed& allowed, Finding& finding);

    [[nodiscard]] Amount lead_of_goal(const View& view, PlayerId rival, int ending) const;
    [[nodiscard]] bool can_give_way(const View& view, PlayerId rival, int ending) const;
    [[nodiscard]] std::vector<PlayerId> in_doubt(const View& view, const Scenario& example) const;
    [[nodiscard]] int ending_of(const Scenario& example, PlayerId player) const;
    int choose_endings(const View& view, Scenario& example);
    void weigh_pulls(View& view, const std::vector<PlayerId>& rivals) const;
    [[nodiscard]] std::vector<EndingSet> halves_of(int game, const EndingSet& endings) const;
    std::optional<int> game_to_split(const View& view, const Scenario& example);

    ExtremeEvents extremes_;
    std::vector<std::vector<PlayerId>> opponents_;  // By player.
    Steps steps_of_choosing_ = 0;
    std::vector<int> trouble_;  // By rival: how often they spoilt an example for the present goal.
};

}  // namespace topboard::swiss::proof
