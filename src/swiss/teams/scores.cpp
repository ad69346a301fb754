#include "swiss/teams/scores.hpp"

#include "swiss/teams/boards.hpp"

namespace topboard::swiss {

void use_match_scoring(Event& event, Scoring scale) {
    const Scoring& was = event.scoring;
    const auto rescaled = [&](Points points) {
        return points == was.win    ? scale.win
               : points == was.draw ? scale.draw
               : points == was.loss ? scale.loss
                                    : points;
    };
    scale.pairing_bye = was.pairing_bye == Points{} ? Points{} : rescaled(was.pairing_bye);
    for (Player& team : event.players)
        for (Pairing& pairing : team.rounds)
            if (pairing.unusual && pairing.opponent == nobody && *pairing.unusual != Points{})
                pairing.unusual = rescaled(*pairing.unusual);
    event.scoring = scale;
}

void rescore_boards(Event& event, const Scoring& was) {
    Teams& teams = *event.teams;
    const bool changes = teams.board_scoring != was;
    bool without_boards = teams.line_ups.empty();
    // With no board to score anew, a forfeit would otherwise be on another scale than the matches.
    if (without_boards) teams.board_scoring = was;
    const Scoring& scale = teams.board_scoring;
    for (PlayerId team = 0; team < std::ssize(event.players); ++team) {
        for (int round = 0; round < event.rounds; ++round) {
            Pairing& pairing = event.players[team].rounds[round];
            if (!pairing.score) continue;
            if (pairing.opponent != nobody && !teams.line_ups.empty() &&
                !teams.line_ups[team][round].empty()) {
                score_from_boards(event, team, round);
            } else if (is_game(pairing.result)) {
                without_boards = true;
            } else {
                for (Points* side : {&pairing.score->own, &pairing.score->other})
                    *side = *side == was.win * teams.boards    ? scale.win * teams.boards
                            : *side == was.draw * teams.boards ? scale.draw * teams.boards
                                                               : *side;
            }
        }
    }
    if (without_boards && changes)
        event.notes.warn(Message("boards-not-rescored",
                                 "A match whose boards the file does not give keeps its game "
                                 "points, whatever one game is worth.")
                             .remedy("To change the points for a match, give the match scoring.")
                             .setting("match_scoring"));
}

void use_primary(Event& event, TeamScore score) {
    Teams& teams = *event.teams;
    const bool changes = teams.primary.value_or(TeamScore::MatchPoints) != score;
    teams.primary = score;
    if (!changes) return;
    const bool to_matches = score == TeamScore::MatchPoints;
    auto& now = to_matches ? teams.printed_match_points : teams.printed_game_points;
    auto& was = to_matches ? teams.printed_game_points : teams.printed_match_points;
    now.resize(event.players.size());
    was.resize(event.players.size());
    for (std::size_t team = 0; team < event.players.size(); ++team) {
        auto& published = event.players[team].published.points;
        if (!was[team]) was[team] = published;
        published = now[team];
    }
    event.points_heading = to_matches ? "MP" : "GP";
}

}  // namespace topboard::swiss
