#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>

#include "swiss/event.hpp"

namespace topboard::read {

// Fills in an event from a file that lists its players, and then their games by the players' ids.
// Rounds count from 1, and a line is 0 where the file has none to speak of.
class Seating {
public:
    explicit Seating(swiss::Event& event) : event_(event) {}

    swiss::Player& enter(std::string_view id, std::string name, int line);
    [[nodiscard]] std::optional<swiss::PlayerId> find(std::string_view id) const;
    // The same, with an Error for an id that is nobody's.
    [[nodiscard]] swiss::PlayerId player(std::string_view id, int line) const;

    // One player's side of a round. A second one in the same round is an Error.
    void seat(int round, swiss::PlayerId player, const swiss::Pairing& pairing, int line);
    // Both sides of a game, from the first player's.
    void seat_game(int round, swiss::PlayerId player, const swiss::Pairing& own,
                   swiss::Result other_result, int line);

    // Gives everybody all the rounds. An event in which nobody has been paired is an Error.
    void finish();

private:
    swiss::Event& event_;
    std::unordered_map<std::string, swiss::PlayerId> players_;
};

}  // namespace topboard::read
