#pragma once

#include <string>
#include <vector>

#include "swiss/endings.hpp"

// Games that are paired and have no result yet, and results assumed for them.
namespace topboard::swiss {

std::vector<PendingGame> pending_games(const Event& event, const Setup& setup);

// Sets `assumed` from texts such as "12-7=1-0" or "12-7=2.5-1.5", in which the players are numbers
// or names. "3:12-7=1-0" also gives the round, for two who have several games pending.
void assume(std::vector<PendingGame>& games, const Event& event, const Setup& setup,
            const std::vector<std::string>& texts);

// The reverse: a text for each assumed result, and what follows the equals sign in one.
std::vector<std::string> as_assumptions(const Event& event, const std::vector<PendingGame>& games);
std::string as_assumed(const PendingGame& game, const Ending& ending);

// It can be entered again and again, each time in place of the last.
void enter_result(Event& event, const PendingGame& game, const Ending& ending);

}  // namespace topboard::swiss
