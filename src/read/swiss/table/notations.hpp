#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "swiss/event.hpp"

// The ways in which crosstables write one player's round. To add one, write its reader and give it
// a row in notations().
namespace topboard::read {

struct RoundCell {
    int opponent = 0;  // As the table numbers them; 0 for none.
    swiss::Result result = swiss::Result::Absent;
    char32_t colour = 0;  // The letter. Which one is White is settled for the whole table.
    std::optional<swiss::Points> points{};  // In place of `result`, where the cell has a figure.
};

struct Notation {
    enum class Family { Other, ChessResults, UsChess, French };
    std::string_view source;
    std::string_view example;
    std::optional<RoundCell> (*read)(std::string_view plain);
    Family family = Family::Other;
};

std::span<const Notation> notations();

// `plain` is what plain_result() makes of a cell. Nothing if the notation has no such cell.
std::optional<RoundCell> read_round_cell(const Notation& notation, std::string_view plain);

// Whether some notation finds an opponent in the cell.
bool names_opponent(std::string_view cell);

}  // namespace topboard::read
