#pragma once

#include <string>

#include "report/swiss/working_sheet.hpp"

namespace topboard::report {

// One player's tie-break round by round, with the reason for each figure. It is not for one that
// orders a tied group.
class PlayerWorking {
public:
    PlayerWorking(const swiss::Evaluator& evaluator, std::size_t index, swiss::PlayerId player);

    [[nodiscard]] bool has_rounds() const { return !sheet_.tiebreak.method->term.empty(); }
    [[nodiscard]] Table table() const;
    // How the rounds give the value, where adding them up is not all.
    [[nodiscard]] const std::string& conclusion() const { return sheet_.conclusion; }
    [[nodiscard]] Object data() const;
    // "3 + 2½ + (1 cut) = 5½.", and then the reason for each unplayed round.
    [[nodiscard]] std::string in_one_line() const;

private:
    [[nodiscard]] std::string why_line_is_cut(const swiss::Contribution& counts) const;
    [[nodiscard]] std::string text_of(const Fraction& value) const;

    WorkingSheet sheet_;
};

// Where a player's points came from.
Table points_table(const swiss::Crosstable& table, swiss::PlayerId player, const EventWords& words);
std::string points_in_one_line(const swiss::Crosstable& table, swiss::PlayerId player);

}  // namespace topboard::report
