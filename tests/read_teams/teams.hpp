#pragma once

#include "read_swiss/events.hpp"
#include "swiss/teams/boards.hpp"

namespace topboard::test {

// "Alder 4/6½, Birch 2/6": each team's match points and game points, in the order of the names.
inline std::string scores_of(const swiss::Event& event) {
    if (!event.teams) return "no teams";
    std::vector<std::string> scores;
    for (const swiss::Player& team : event.players) {
        swiss::Points games;
        for (const swiss::Pairing& pairing : team.rounds) games += game_points(event, pairing);
        for (const swiss::Adjustment& each : team.adjustments) games += each.game_points;
        scores.push_back(say("{} {}/{}", team.name, with_halves(points_of(event, team)),
                             with_halves(games.exact())));
    }
    std::sort(scores.begin(), scores.end());
    return join(scores, ", ");
}

inline std::string scores_in(const std::string& bytes, const read::EventOptions& options = {}) {
    return scores_of(event_of(bytes, options));
}

// "Ada w1, - -": who sat on each board of a team's match, with TRF's letters. Both count from 0.
inline std::string line_up_of(const swiss::Event& event, int team, int round) {
    std::vector<std::string> boards;
    for (const swiss::Board& board : event.teams->line_ups.at(team).at(round))
        boards.push_back(say(
            "{} {}{}",
            board.member == swiss::nobody ? "-" : event.teams->members[board.member].player.name,
            std::string(board.colour == swiss::Colour::None ? 0 : 1,
                        board.colour == swiss::Colour::White ? 'w' : 'b'),
            std::string(1, ".1=0+~-UFHZ?"[static_cast<int>(board.result)])));
    return join(boards, ", ");
}

inline read::EventOptions with_schema(const std::string& schema) {
    read::EventOptions options;
    options.reading.schema = schema;
    return options;
}

inline read::EventOptions without_repair(const std::string& name) {
    read::EventOptions options;
    options.reading.no_repair = {name};
    return options;
}

// Four teams on four boards. The totals are added up by hand.
inline const std::string league_matches =
    "Round,Home,Away,Result\n"
    "1,Alder,Birch,2½-1½\n"
    "1,Cedar,Dale,2-2\n"
    "2,Alder,Cedar,1-3\n"
    "2,Birch,Dale,4-0\n"
    "3,Alder,Dale,3-1\n"
    "3,Birch,Cedar,½-3½\n";
inline const std::string league_scores = "Alder 4/6½, Birch 2/6, Cedar 5/8½, Dale 1/3";

}  // namespace topboard::test
