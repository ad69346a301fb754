#pragma once

#include <optional>
#include <string>
#include <vector>

#include "report/swiss/wording.hpp"

namespace topboard::report {

// One player's tie-break round by round. The figures are the rule's own, and each kind of rule adds
// its columns, its reasons and its conclusion.
struct WorkingSheet {
    struct Line {
        int round = 0;  // Of the crosstable.
        swiss::Entry entry{};
        std::optional<swiss::Contribution> counts{};  // None where the round has no part in it.
        std::vector<Cell> cells{};                    // One for each of `columns`.
        std::string why{};
        std::string why_dummy{};  // Set where an imagined opponent stands in.
        std::optional<swiss::Points> adjusted{};
        Object data{};  // Keys that only this kind of rule has.

        [[nodiscard]] bool has_opponent() const { return entry.opponent != swiss::nobody; }
    };

    const swiss::Evaluator& evaluator;  // For one who left, it may be that of their own last round.
    std::size_t index;
    swiss::PlayerId player;
    const swiss::Tiebreak& tiebreak;
    const swiss::Inputs& inputs;
    const swiss::Crosstable& table;
    EventWords words;
    swiss::Working working;

    std::vector<Line> lines{};
    std::vector<Column> columns{};  // Those between the result and what the round counts.
    std::string conclusion{};
    bool is_sum = true;  // The value is the sum of the lines.

    [[nodiscard]] const swiss::Pairing& pairing(const Line& line) const {
        return table.pairing(player, line.round);
    }
    // It takes each opponent's score, or a dummy's.
    [[nodiscard]] bool takes_scores() const {
        return tiebreak.has(swiss::ValuesUnplayed) && tiebreak.method->inner.empty();
    }
    [[nodiscard]] std::string why_dummy_in(const Line& line) const {
        const swiss::RuleSet& rules = inputs.opponents->rules();
        const swiss::Unplayed unplayed = inputs.opponents->unplayed(player, line.round);
        return why_dummy(rules.dummy(unplayed, table.scoring()), unplayed, rules, table.scoring());
    }
};

void give_chess_reasons(WorkingSheet& sheet);
void give_game_reasons(WorkingSheet& sheet);

}  // namespace topboard::report
