#pragma once

#include <string_view>

#include "swiss/event.hpp"

namespace topboard::swiss {

std::string_view entrant_noun(const Event& event);  // "player" or "team".

// The player that a number or enough of a name means; else an Error in `field`.
PlayerId find_player(const Event& event, std::string_view who, std::string_view field);

}  // namespace topboard::swiss
