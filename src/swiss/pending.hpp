#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "swiss/event.hpp"

// Games that are paired and have no result yet, and results assumed for them.
namespace topboard::swiss {

// From White's side.
enum class Outcome : std::uint8_t { WhiteWins, Drawn, BlackWins };
constexpr std::array<Outcome, 3> outcomes{Outcome::WhiteWins, Outcome::Drawn, Outcome::BlackWins};

constexpr Result white_result(Outcome outcome) {
    return static_cast<Result>(static_cast<int>(Result::Win) + static_cast<int>(outcome));
}
constexpr Result black_result(Outcome outcome) {
    return static_cast<Result>(static_cast<int>(Result::Loss) - static_cast<int>(outcome));
}

// In a file without colours, "white" is the player listed first.
struct PendingGame {
    int round_number = 0;
    PlayerId white = nobody, black = nobody;
    std::optional<Outcome> assumed{};
};

std::vector<PendingGame> pending_games(const Event& event, std::optional<int> last_round);

// Sets `assumed` from texts such as "12-7=1-0", in which the players are numbers or names.
void assume(std::vector<PendingGame>& games, const Event& event,
            const std::vector<std::string>& texts);

void enter_result(Event& event, const PendingGame& game, Outcome outcome);

}  // namespace topboard::swiss
