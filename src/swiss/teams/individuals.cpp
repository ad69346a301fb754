#include "swiss/teams/individuals.hpp"

#include <algorithm>

#include "core/error.hpp"

namespace topboard::swiss {
namespace {

// A game against an unnamed player has no opponent to count, so it stands as a forfeit.
Pairing round_on_board(const Board& own, PlayerId opponent) {
    Pairing pairing{opponent, own.result, own.colour, own.unusual};
    if (opponent != nobody) return pairing;
    if (own.result == Result::Pending) return {};
    if (own.result == Result::Win) pairing.result = Result::ForfeitWin;
    if (own.result == Result::Draw) pairing.result = Result::ForfeitDraw;
    if (own.result == Result::Loss) pairing.result = Result::ForfeitLoss;
    return pairing;
}

}  // namespace

Event individuals(const Event& event, std::string_view field) {
    if (!event.teams || event.teams->members.empty() || event.teams->line_ups.empty())
        fail(Message("no-boards", "this file gives the teams' matches, but not who played in them")
                 .remedy("use a file with the result of each board, such as a TRF or a PGN")
                 .in(field));
    const Teams& teams = *event.teams;
    Event people{.name = event.name,
                 .source = event.source,
                 .rounds = event.rounds,
                 .announced_rounds = event.announced_rounds,
                 .has_round_order = event.has_round_order,
                 .scoring = teams.board_scoring,
                 .start = event.start,
                 .notes = event.notes,
                 .reading = event.reading};
    // What the reader said of the teams' rounds and totals is not about their players.
    for (const char* code : {"absences", "may-be-one-player", "pairing-bye", "idle-team-bye"})
        people.notes.drop(code);
    people.players.reserve(teams.members.size());
    for (const Member& member : teams.members) {
        Player& player = people.players.emplace_back(member.player);
        player.rounds.resize(event.rounds);
        std::erase_if(player.details, [](const Detail& detail) { return detail.name == "team"; });
        player.details.push_back({"team", event.players[member.team].name});
    }
    for (PlayerId team = 0; team < std::ssize(event.players); ++team) {
        for (int round = 0; round < event.rounds; ++round) {
            const std::vector<Board>& boards = teams.line_ups[team][round];
            const PlayerId other = event.players[team].rounds[round].opponent;
            for (std::size_t at = 0; at < boards.size(); ++at) {
                if (boards[at].member == nobody) continue;
                people.players[boards[at].member].rounds[round] = round_on_board(
                    boards[at], other == nobody ? nobody : teams.line_ups[other][round][at].member);
            }
        }
    }
    return people;
}

void note_individuals(Event& event) {
    event.notes.add(
        Message("team-players", "These are the players of a team event, and not their teams."));
}

}  // namespace topboard::swiss
