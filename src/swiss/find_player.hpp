#pragma once

#include <string_view>
#include <utility>

#include "swiss/event.hpp"

namespace topboard::swiss {

std::string_view entrant_noun(const Event& event);  // "player" or "team".

// The player that a number or enough of a name means; else an Error in `field`.
PlayerId find_player(const Event& event, std::string_view who, std::string_view field);

// The same for both sides of "12-7" or "Ada-Ben".
std::pair<PlayerId, PlayerId> find_two_players(const Event& event, std::string_view text,
                                               std::string_view field);

}  // namespace topboard::swiss
