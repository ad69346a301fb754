#pragma once

#include <algorithm>
#include <utility>
#include <vector>

#include "swiss/event.hpp"
#include "topboard/reading.hpp"

namespace topboard::read {

// A game, or a bye if there is no second player.
struct Meeting {
    int line = 0;
    int round = 0;  // From 1; 0 if the file does not say.
    swiss::PlayerId first = swiss::nobody, second = swiss::nobody;
    swiss::Result first_result = swiss::Result::Absent, second_result = swiss::Result::Absent;
    swiss::Colour first_colour = swiss::Colour::None;
    std::optional<swiss::MatchScore> score{};  // From the first player's side, as is the next.
    int handicap = 0;

    [[nodiscard]] std::pair<swiss::PlayerId, swiss::PlayerId> pair() const {
        return {std::min(first, second), std::max(first, second)};
    }
};

int last_round(const std::vector<Meeting>& meetings);

// A round ends when one of its players or teams turns up again. Gives the number of rounds.
template <typename Listed>
int number_rounds_in_order(std::vector<Listed>& games, std::size_t entrants,
                           swiss::PlayerId Listed::*first, swiss::PlayerId Listed::*second) {
    std::vector<int> latest(entrants);
    int round = 1;
    for (Listed& game : games) {
        const swiss::PlayerId one = game.*first, other = game.*second;
        if (latest[one] == round || (other != swiss::nobody && latest[other] == round)) ++round;
        game.round = latest[one] = round;
        if (other != swiss::nobody) latest[other] = round;
    }
    return round;
}

// Gives every player their rounds. Works the rounds out if the file has none, and leaves out a
// play-off and a game that is listed twice. Two different games in one round are an Error.
void put_into_rounds(std::vector<Meeting> meetings, swiss::Event& event,
                     const ReadingOptions& options);

}  // namespace topboard::read
