#pragma once

#include <string>
#include <vector>

#include "report/report.hpp"
#include "swiss/evaluator.hpp"

namespace topboard::report {

// A team's Buchholz, Sonneborn-Berger or SSSC, match by match. The table holds only figures, so
// that it fits a phone, and the reasons follow it as sentences.
class OpponentsWorking {
public:
    static bool suits(const swiss::Tiebreak& tiebreak);

    OpponentsWorking(const swiss::Evaluator& evaluator, std::size_t index, swiss::PlayerId team);

    void add_to(Report& report) const;
    [[nodiscard]] Object data() const;
    [[nodiscard]] std::string in_one_line() const;  // "7 × 2½ + (5 × 4 cut) = 17½."

private:
    struct Line {
        int round = 0;  // Of the crosstable.
        std::optional<swiss::Contribution> counts{};
        std::string why{};
    };

    [[nodiscard]] const swiss::Entry& entry(const Line& line) const {
        return table_.row(team_)[line.round];
    }
    [[nodiscard]] Fraction value_of(const swiss::Contribution& round) const {
        return multiplies_ ? round.value() : round.amount;
    }
    [[nodiscard]] std::string label(const Line& line) const;
    [[nodiscard]] std::string why_worth(const Line& line) const;
    [[nodiscard]] std::string why_adjusted(swiss::PlayerId opponent) const;
    [[nodiscard]] std::string why_left_out(const swiss::Contribution& round) const;
    [[nodiscard]] Fraction total() const;
    [[nodiscard]] Table table() const;
    [[nodiscard]] std::string conclusion() const;

    const swiss::Inputs& inputs_;
    const swiss::Tiebreak& tiebreak_;
    const swiss::Crosstable& table_;
    const swiss::OpponentScores& opponents_;
    swiss::PlayerId team_;
    swiss::TeamScore score_;
    bool multiplies_;  // By the team's own points in the match.
    swiss::Working working_;
    std::vector<Line> lines_;
};

}  // namespace topboard::report
