#pragma once

#include <optional>
#include <string_view>

#include "swiss/event.hpp"

// The cells of a Go table.
namespace topboard::read {

struct GoCell {
    swiss::Pairing pairing{};     // Its opponent is the table's number for them, and not an index.
    std::optional<int> stones{};  // The handicap, where the cell gives one.
    bool is_dash = false;         // A wall list's missed round, which does not say what it gave.
};

// 12+/w0, 12-b3, 12=, 12+!w0, 8?, 0+, 0=, 0-, free or -.
std::optional<GoCell> parse_go_cell(std::string_view text);

// Counts up by one for each grade, from 0 for 1 kyu: 3D, 2k, 4p, 1 Dan or 14 Kyu.
std::optional<int> parse_grade(std::string_view text);

// A score or a tie-break, which some programs write as 28= for 28½.
std::optional<Fraction> parse_go_figure(std::string_view text);

}  // namespace topboard::read
