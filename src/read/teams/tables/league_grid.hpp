#pragma once

#include <optional>
#include <vector>

#include "read/teams/tables/written_matches.hpp"

// A league's grid has a row for each team, and for each opponent a column or one for each leg.
namespace topboard::read {

class LeagueGrid {
public:
    struct Fixture {
        std::size_t row, other;
        int leg;  // From 0.
        Outcome outcome;
    };
    struct Fault {
        std::size_t row, other;  // The same, for a team's own cell.
    };

    // The columns are in the order of the opponents, with the legs of one side by side.
    LeagueGrid(const Table& table, const Mapping& mapping, const std::vector<std::size_t>& columns);

    [[nodiscard]] std::size_t place(std::size_t row) const { return places_[row]; }
    [[nodiscard]] const std::string& text(std::size_t row, std::size_t other) const {
        return cells_[row][places_[other]];
    }
    [[nodiscard]] const std::vector<Fixture>& fixtures() const { return read_.fixtures; }
    [[nodiscard]] int legs() const { return read_.legs; }
    // Whether each cell is the whole score of the row's home match.
    [[nodiscard]] bool is_home_and_away() const { return read_.home_and_away; }
    [[nodiscard]] const std::optional<Fault>& first_fault() const { return read_.first_fault; }
    [[nodiscard]] const Evidence& evidence() const { return read_.evidence; }
    [[nodiscard]] const ScoreTally& tally() const { return read_.tally; }

private:
    struct Read {
        std::vector<Fixture> fixtures{};
        int legs = 1;
        bool home_and_away = false;
        std::optional<Fault> first_fault{};
        Evidence evidence{};
        ScoreTally tally{};
    };
    [[nodiscard]] Read read() const;

    std::vector<std::vector<std::string>> cells_;  // By row and place.
    std::size_t columns_each_;
    bool spaces_part_legs_ = false;
    std::vector<std::size_t> places_;
    Read read_;
};

}  // namespace topboard::read
