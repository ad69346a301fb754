#pragma once

#include <optional>
#include <string>
#include <vector>

#include "report/report.hpp"
#include "swiss/evaluator.hpp"

namespace topboard::report {

// One player's tie-break round by round, with the reason for each figure. Not for direct encounter.
class PlayerWorking {
public:
    PlayerWorking(const swiss::Evaluator& evaluator, std::size_t index, swiss::PlayerId player);

    [[nodiscard]] bool has_rounds() const { return !tiebreak_.method->term.empty(); }
    [[nodiscard]] Table table() const;
    [[nodiscard]] std::string conclusion()
        const;  // How the rounds give the value, if not by adding.
    [[nodiscard]] Object data() const;
    // "3 + 2½ + (1) = 5½.", and then the reason for each unplayed round.
    [[nodiscard]] std::string in_one_line() const;

private:
    struct Round {
        int number = 0;
        swiss::Entry entry{};
        std::optional<Fraction> value{};  // None where the round has no part in this tie-break.
        swiss::Fate fate = swiss::Fate::Counted;
        std::optional<Fraction> dummy{};
        std::string why{};
    };

    [[nodiscard]] std::string why_counts(int round, const swiss::Contribution& contribution) const;
    [[nodiscard]] std::string why_dummy_in(int round) const;
    [[nodiscard]] std::string why_absent(const swiss::Entry& entry) const;
    [[nodiscard]] std::string text_of(const Fraction& value) const;
    [[nodiscard]] bool shows_adjusted() const;

    const swiss::Inputs& inputs_;
    const swiss::Tiebreak& tiebreak_;
    const swiss::Crosstable& table_;
    swiss::PlayerId player_;
    std::optional<Fraction> value_;
    swiss::Contributions counted_;
    std::vector<Round> rounds_;
};

// Where a player's points came from.
Table points_table(const swiss::Crosstable& table, swiss::PlayerId player);
std::string points_in_one_line(const swiss::Crosstable& table, swiss::PlayerId player);

}  // namespace topboard::report
