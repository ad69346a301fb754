#pragma once

#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "swiss/setup.hpp"
#include "swiss/tiebreaks/direct_encounter.hpp"

namespace topboard::swiss {

// An event and a list of tie-breaks, made ready to give any player's value on any of them. What
// several tie-breaks need is worked out once. The event must outlive it.
class Evaluator {
public:
    Evaluator(const Event& event, Setup setup);
    Evaluator(const Evaluator&) = delete;
    Evaluator& operator=(const Evaluator&) = delete;

    [[nodiscard]] const Setup& setup() const { return setup_; }
    [[nodiscard]] const Crosstable& table() const { return table_; }
    [[nodiscard]] std::size_t size() const { return criteria_.size(); }
    [[nodiscard]] const Tiebreak& tiebreak(std::size_t index) const {
        return setup_.tiebreaks[index];
    }
    [[nodiscard]] const Inputs& inputs(std::size_t index) const { return criteria_[index].inputs; }

    // What the file lacks for a tie-break. Unless this is empty the tie-break is dropped.
    [[nodiscard]] const std::string& missing(std::size_t index) const {
        return criteria_[index].missing;
    }

    // Not for direct encounter, nor for a dropped tie-break.
    Figure figure(std::size_t index, PlayerId player, Working& working) const {
        return tiebreak(index).method->rule(inputs(index), player, working);
    }
    void figures(std::size_t index, std::span<const PlayerId> players, Figure* figures) const;
    [[nodiscard]] DirectEncounter direct_encounter(std::size_t index) const;

    // Changes the result of a played game. Call refresh() before asking for values again.
    void replay(PlayerId player, int round, Result own, Result opposite) {
        table_.replay(player, round, own, opposite);
        if (fore_table_ && round + 1 < fore_table_->rounds())
            fore_table_->replay(player, round, own, opposite);
    }
    void refresh();

private:
    struct Criterion {
        Inputs inputs{};
        std::string missing{};
        Tiebreak inner_tiebreak{};
        Inputs inner_inputs{};
        std::vector<Figure> inner{};
    };

    const Crosstable& table_for(const Tiebreak& tiebreak);
    const OpponentScores& opponents_for(const Tiebreak& tiebreak, const Crosstable& table);
    void refresh_inner_values();

    Setup setup_;
    Crosstable table_;
    std::optional<Crosstable> fore_table_;
    std::deque<OpponentScores> opponent_scores_;
    std::vector<Criterion> criteria_;
};

}  // namespace topboard::swiss
