#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "read/grid/grid.hpp"

// Which column of typed travellers holds what.
namespace topboard::read {

enum class Heading {
    Board,
    NsPair,
    EwPair,
    Contract,
    Level,
    Strain,
    Doubled,
    By,
    Tricks,
    Made,
    Down,
    Result,  // Tricks, a contract or a score: its cells tell.
    Score,
    NsScore,
    EwScore,
    NsMinus,   // North-South's losses, with or without their sign.
    ScoredBy,  // The side that a score without a sign went to.
    Lead,
    Vulnerable,
    Section,
    Session,
    Group,
    Date,
    NsPenalty,
    EwPenalty,
    NsPoints,
    EwPoints,
    NsNames,
    EwNames,
    North,
    South,
    East,
    West,
    Pair,
    Names,
    SecondName,
    Direction,
    Table,
    Stratum,  // Of a table of names.
    Unused,   // Known, and of no account in scoring.
};

class Layout {
public:
    Layout() = default;
    explicit Layout(const Row& headings);
    Layout(std::initializer_list<Heading> in_order);

    [[nodiscard]] bool has(Heading heading) const { return column(heading).has_value(); }
    [[nodiscard]] std::optional<std::size_t> column(Heading heading) const {
        return columns_[static_cast<std::size_t>(heading)];
    }
    // Without what a spreadsheet adds to keep a cell from being a formula; empty for a dash.
    [[nodiscard]] std::string_view cell(const Row& row, Heading heading) const;
    void rename(Heading from, Heading to);

    [[nodiscard]] bool is_travellers() const;
    [[nodiscard]] bool is_names() const;
    [[nodiscard]] bool is_other_table() const;  // Such as a ranking or a movement.
    [[nodiscard]] bool is_unheaded(std::size_t column) const {
        return column >= headed_.size() || !headed_[column];
    }
    [[nodiscard]] std::size_t width() const { return headed_.size(); }
    [[nodiscard]] const std::vector<std::string>& unknown() const { return unknown_; }
    [[nodiscard]] const std::string& repeated() const { return repeated_; }

private:
    void take_heading(Heading heading, const Row& headings, std::size_t at);

    std::array<std::optional<std::size_t>, static_cast<std::size_t>(Heading::Unused) + 1>
        columns_{};
    std::vector<bool> headed_;  // By column.
    std::vector<std::string> unknown_;
    std::string repeated_;  // A heading that two columns have.
};

// "'+420", "=\"4S+1\"" and "=-50" are a spreadsheet's ways to write "+420", "4S+1" and "-50".
std::string_view typed_text(std::string_view cell);

// The number in a title such as "Board 7" or "Bd 7: dealer South".
std::optional<std::string_view> board_in_title(std::string_view text);

// Headings of travellers, of names or of some other table, if they begin at this row. They may take
// two rows, as when "Score" stands over "NS" and "EW".
struct Headings {
    Layout layout;
    std::size_t rows = 1;
};
std::optional<Headings> headings_at(const std::vector<Row>& rows, std::size_t index);

// The usual order of the columns, if the rows are travellers without headings.
std::optional<Layout> layout_without_headings(const std::vector<Row>& rows);

}  // namespace topboard::read
