#include "read/games/seating.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/text.hpp"
#include "read/swiss/players.hpp"

namespace topboard::read {

swiss::Player& Seating::enter(std::string_view id, std::string name, int line) {
    const int index = static_cast<int>(event_.players.size());
    if (name.empty()) name = say("No. {}", index + 1);
    const auto [first, is_new] = players_.emplace(id, index);
    if (!is_new)
        fail(Message("number-twice", "{} and {} both have the id {}",
                     event_.players[first->second].name, name, quote(id))
                 .remedy("give each player one entry")
                 .at(line));
    swiss::Player& entered = add_player(event_, index + 1, line);
    entered.name = std::move(name);
    entered.id = id;
    return entered;
}

std::optional<swiss::PlayerId> Seating::find(std::string_view id) const {
    const auto found = players_.find(std::string(id));
    return found == players_.end() ? std::nullopt : std::optional(found->second);
}

swiss::PlayerId Seating::player(std::string_view id, int line) const {
    const auto found = find(id);
    if (!found)
        fail(Message("opponent-missing", "{} is the id of no player in the file", quote(id))
                 .remedy("correct it, or export the event again")
                 .at(line));
    return *found;
}

void Seating::seat(int round, swiss::PlayerId player, const swiss::Pairing& pairing, int line) {
    check_round_limit(round, line);
    event_.rounds = std::max(event_.rounds, round);
    swiss::Player& own = event_.players[player];
    if (std::ssize(own.rounds) < round) own.rounds.resize(round);
    if (own.rounds[round - 1].result != swiss::Result::Absent)
        fail(Message("twice-in-round", "{} is paired twice in round {}", own.name, round)
                 .remedy("correct one of the two")
                 .at(line));
    own.rounds[round - 1] = pairing;
}

void Seating::seat_game(int round, swiss::PlayerId player, const swiss::Pairing& own,
                        swiss::Result other_result, int line) {
    seat(round, player, own, line);
    swiss::Pairing other{player, other_result};
    if (own.score) other.score = own.score->reversed();
    seat(round, own.opponent, other, line);
}

void Seating::finish() {
    if (event_.rounds == 0)
        fail(Message("no-results", "this file has {} and no rounds",
                     counted(std::ssize(event_.players), "player"))
                 .remedy("save it again, whole, once a round has been paired"));
    for (swiss::Player& each : event_.players) each.rounds.resize(event_.rounds);
}

}  // namespace topboard::read
