#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "bridge/entrants.hpp"

// "What if we had made it?"
namespace topboard::bridge {

struct Assumption {
    std::size_t session;
    int board;
    std::size_t entrant;
    Score before, after;  // From that pair's side.
    Play play;            // Empty when only a score was given.
    bool possible;        // Some contract gives the score on this board.
};

// Changes one table's result. `text` is [SESSION/]BOARD[:PAIR]=RESULT, where the pair is `own`
// unless named, and the result is its own score or a contract: "12=-100", "12:7=4S+1 N", "2/5=Av+".
// The entrants must be those of `sessions`. A fault is an Error in the field "assume".
Assumption assume_result(std::span<Session> sessions, const std::vector<Entrant>& entrants,
                         std::string_view text, std::optional<std::size_t> own);

}  // namespace topboard::bridge
