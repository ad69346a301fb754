#pragma once

#include <memory>
#include <span>
#include <vector>

#include "swiss/outlook/proof/budget.hpp"
#include "swiss/outlook/proof/sum.hpp"
#include "swiss/outlook/scenario_ranker.hpp"

// What every search for an outcome that gives a player a place has in common. "Possible" always
// rests on a real ranking.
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
    // A place is one more than the number who are strictly ahead. So the goal needs this many
    // rivals not to be ahead, or for the worst, to be ahead.
    [[nodiscard]] int rivals_needed(int players) const {
        return direction == Direction::Best ? players - place : place - 1;
    }
};

struct Finding {
    enum class Verdict { Found, Impossible, Unknown };
    Verdict verdict = Verdict::Unknown;
    Scenario example{};  // These two only if one was found.
    int place = 0;
};

// What is searched. It must outlive the search.
struct Field {
    const Event& drawn;  // From with_games_drawn().
    const Setup& setup;
    const std::vector<PendingGame>& games;
    Scenario usual;  // In an example, a game that does not matter has its usual result.
};

class Search {
public:
    virtual ~Search() = default;

    virtual Finding find(const Goal& goal, const Allowed& allowed, Steps steps) = 0;
    int place_in(const Scenario& scenario, PlayerId player);

    [[nodiscard]] const std::vector<PendingGame>& games() const { return field_.games; }
    [[nodiscard]] const Allowed& anything() const { return anything_; }
    [[nodiscard]] int players() const { return static_cast<int>(seen_.size()); }
    [[nodiscard]] Scenario usual_within(const Allowed& allowed) const;
    // By player: the places that the points alone leave open, over all the outcomes.
    [[nodiscard]] std::vector<Range> places_on_points() const;
    [[nodiscard]] Steps used() const { return budget_.used(); }
    // The places that a player has had in all the real rankings so far; `most` is 0 before any.
    [[nodiscard]] Range seen(PlayerId player) const { return seen_[player]; }

protected:
    Search(Field field, std::unique_ptr<ScenarioRanker> ranker, Steps steps_of_ranking);
    explicit Search(const Field& field);

    [[nodiscard]] const Field& field() const { return field_; }
    [[nodiscard]] Budget& budget() { return budget_; }
    [[nodiscard]] Steps ranking_steps() const { return steps_of_ranking_; }
    [[nodiscard]] std::span<const int> last_ranks() const { return last_ranks_; }
    [[nodiscard]] const std::vector<int>& games_of(PlayerId player) const {
        return games_of_[player];
    }
    // In hundredths. Where the list does not start with the points, these are all 0.
    [[nodiscard]] Amount points_from(int game, int ending, PlayerId player) const {
        return points_[game][ending][player == games()[game].white ? 0 : 1];
    }
    [[nodiscard]] Range points_from(int game, const EndingSet& endings, PlayerId player) const;
    [[nodiscard]] std::vector<Range> scores_within(const Allowed& allowed) const;

private:
    Field field_;
    std::unique_ptr<ScenarioRanker> ranker_;
    Steps steps_of_ranking_;
    Budget budget_;
    Allowed anything_;
    std::vector<std::vector<int>> games_of_;
    std::vector<std::vector<std::array<Amount, 2>>> points_;  // By game, ending and side.
    std::vector<Amount> settled_points_;                      // By player, without the open games.
    std::vector<Range> seen_;
    std::span<const int> last_ranks_;
};

}  // namespace topboard::swiss::proof
