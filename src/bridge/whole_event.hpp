#pragma once

#include <span>

#include "bridge/standings.hpp"

// Several sessions seen as one, so that the ranking which a file publishes for the whole event can
// be checked in the same way as a session's.
namespace topboard::bridge {

// The event's pairs with their figures for the event, and no boards.
Session event_outline(std::span<const Session> sessions);

// The event's standings, with the outline as their only session.
Standings rank_as_one(std::span<const Session> sessions, const Session& outline,
                      const Rules& rules);

}  // namespace topboard::bridge
