#pragma once

#include <deque>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "swiss/setup.hpp"

namespace topboard::swiss {

// An event and a list of tie-breaks, made ready to give any player's working on any of them. What
// several tie-breaks need is worked out once. The event must outlive it, and one thread may use it.
class Evaluator {
public:
    Evaluator(const Event& event, Setup setup);
    Evaluator(const Evaluator&) = delete;
    Evaluator& operator=(const Evaluator&) = delete;

    [[nodiscard]] const Setup& setup() const { return setup_; }
    [[nodiscard]] const Crosstable& table() const { return table_; }  // Of the primary score.
    [[nodiscard]] const Crosstable& table(TeamScore score) const;
    [[nodiscard]] std::size_t size() const { return setup_.tiebreaks.size(); }
    [[nodiscard]] const Tiebreak& tiebreak(std::size_t index) const {
        return criteria_[index].tiebreak;
    }
    [[nodiscard]] const Inputs& inputs(std::size_t index) const { return criteria_[index].inputs; }

    // What the file lacks for a tie-break. Unless this is empty the tie-break is dropped, and none
    // of what follows may be asked.
    [[nodiscard]] const std::string& missing(std::size_t index) const {
        return criteria_[index].missing;
    }

    // For a tie-break that gives each player a value.
    [[nodiscard]] Working working(std::size_t index, PlayerId player) const;
    [[nodiscard]] std::vector<std::optional<Fraction>> values(std::size_t index) const;
    [[nodiscard]] bool applies_to(std::size_t index, const Group& group) const;
    // The evaluator whose tables are behind that working. For a player who left, and keeps the
    // value of their own last round, it is that of the event as it then stood.
    [[nodiscard]] const Evaluator& as_of(std::size_t index, PlayerId player) const;
    // For one that takes another's values from opponents: the index of that other, past size().
    [[nodiscard]] std::size_t inner(std::size_t index) const { return criteria_[index].inner; }

    // For a tie-break that orders a tied group.
    [[nodiscard]] Placing placing(std::size_t index, const Group& group) const {
        return tiebreak(index).method->group_rule(inputs(index), group);
    }
    [[nodiscard]] DirectEncounter direct_encounter(std::size_t index) const {
        return *inputs(index).encounter;
    }

    // For the outlook's tuned path, in an individual event: changes the result of a played game.
    // Call forget() before asking again for a tie-break that takes values from opponents.
    void replay(PlayerId player, int round, Result own, Result opposite) {
        table_.replay(player, round, own, opposite);
        for (Crosstable& fore : fore_tables_)
            if (round + 1 < fore.rounds()) fore.replay(player, round, own, opposite);
    }
    void forget();

private:
    struct Criterion {
        Tiebreak tiebreak{};
        Inputs inputs{};
        std::string missing{};
        std::size_t inner = 0;
        // What each player is worth to their opponents, once it has been asked for.
        std::vector<std::optional<std::optional<Fraction>>> worth{};
    };

    void prepare(std::size_t index);
    void prepare_worth(std::size_t index);
    [[nodiscard]] const Crosstable& table_taken(Takes takes, const Tiebreak& tiebreak) const;
    const Crosstable& with_last_round_drawn(const Crosstable& table);
    const OpponentScores& opponents_for(const Tiebreak& tiebreak, const Crosstable& table);
    DirectEncounter& encounter_for(const Tiebreak& tiebreak, const Crosstable& table);
    [[nodiscard]] const Evaluator& after_round(int number) const;

    Setup setup_;
    Crosstable table_;
    std::optional<Crosstable> secondary_table_;
    std::vector<Crosstable> fore_tables_;
    std::deque<OpponentScores> opponent_scores_;
    std::deque<DirectEncounter> encounters_;
    std::deque<Criterion> criteria_;  // Those of the list, and then their inner ones.
    const Evaluator* latest_ = this;  // It keeps the evaluators of all the earlier rounds.
    mutable std::map<int, std::unique_ptr<Evaluator>> earlier_;
};

}  // namespace topboard::swiss
