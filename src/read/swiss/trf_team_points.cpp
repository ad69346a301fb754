#include "read/swiss/trf_team_points.hpp"

#include "core/error.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "read/swiss/games/gaps.hpp"
#include "read/swiss/trf_player.hpp"
#include "read/swiss/trf_scoring.hpp"
#include "read/teams/matches.hpp"
#include "read/teams/team_totals.hpp"

namespace topboard::read {
namespace {

using swiss::Points;
using swiss::Result;

// "362 TW 2.0   TD 1.0   TL 0.0".
void read_match_scale(const TrfRecord& record, swiss::Scoring& scale) {
    const auto parts = keys_and_points(record.text.substr(3));
    for (std::size_t at = 0; at < parts.size(); at += 2) {
        if (at + 1 == parts.size() || !is_letter(parts[at].front()))
            fail(Message("trf-scoring", "the match points cannot be read")
                     .remedy("give letters and points in pairs, such as \"TW 2.0   TD 1.0\"")
                     .at(record.line));
        const std::string key = upper(parts[at]);
        const Points points = trf_points(parts[at + 1], record.line);
        if (is_any_of(key, {"TW", "W"})) scale.win = points;
        if (is_any_of(key, {"TD", "D"})) scale.draw = scale.pairing_bye = points;
        if (is_any_of(key, {"TL", "L"})) scale.loss = points;
    }
    if (scale.win < scale.draw || scale.draw < scale.loss || scale.win == scale.loss ||
        scale.loss < Points{})
        fail(
            Message("trf-scoring", "a win must score more than a loss, with a draw between the two")
                .remedy("correct the match points")
                .at(record.line));
}

// "320  1.0  2.0 000  12" gives team 12 the bye of round 2, with 1 match point and 2 game points.
void read_pairing_byes(const TrfRecord& record, swiss::Event& event) {
    constexpr int first_points_column = 15, points_width = 4;
    const std::string_view match_points = trf_field(record.text, 5, 8);
    const std::string_view game_points = trf_field(record.text, 10, 13);
    if (!match_points.empty()) event.scoring.pairing_bye = trf_points(match_points, record.line);
    swiss::Pairing bye{.result = Result::PairingBye};
    if (!game_points.empty())
        bye.score = swiss::MatchScore{.own = trf_points(game_points, record.line)};
    if (event.scoring.pairing_bye < Points{} || (bye.score && bye.score->own < Points{}))
        fail(Message("trf-scoring", "a bye cannot score less than 0")
                 .remedy("correct its points")
                 .at(record.line));
    const TrfNumbers teams(event, "team");
    for (int round = 0; round < event.rounds; ++round) {
        const int column = first_points_column + round * points_width;
        const std::string_view number = trf_field(record.text, column, column + points_width - 1);
        if (number.empty() || parse_integer(number) == 0) continue;
        swiss::Player& team = event.players[teams.find(number, record.line)];
        if (team.rounds[round].opponent != swiss::nobody)
            fail(Message("bye-with-opponent", "{} has the bye in round {}, but also a match",
                         team.name, round + 1)
                     .remedy("correct this line, or the players' results")
                     .at(record.line));
        team.rounds[round] = bye;
    }
    for (swiss::Player& team : event.players)
        for (swiss::Pairing& pairing : team.rounds)
            if (pairing.result == Result::PairingBye) pairing = bye;
}

// FIDE's own sample has unusual points that its totals leave out, so the totals decide.
void apply_unusual_unless_contradicted(swiss::Event& event, const std::vector<TrfRecord>& records) {
    const TrfRecord* first = find_record(records, "299");
    if (first == nullptr) return;
    swiss::Event changed = event;
    apply_trf_unusual(changed, records);
    if (team_totals_that_agree(changed) >= team_totals_that_agree(event))
        event = std::move(changed);
    else
        event.notes.warn(Message("unusual-points-ignored",
                                 "The unusual points of record 299 are not counted, since the "
                                 "file's own totals leave them out.")
                             .at(first->line));
}

}  // namespace

void apply_trf_team_points(swiss::Event& event, const std::vector<TrfRecord>& records, bool is_old,
                           const EventOptions& options) {
    const TrfRecord *scale = find_record(records, "362"), *byes = find_record(records, "320");
    if (scale) read_match_scale(*scale, event.scoring);
    if (byes) read_pairing_byes(*byes, event);
    apply_trf_byes(event, records);
    if (!byes && is_old) give_idle_teams_byes(event);
    if (!byes) value_pairing_byes(event);
    if (!scale || !byes) infer_match_scale(event, options, scale != nullptr);
    apply_unusual_unless_contradicted(event, records);
    if (is_old) note_gaps(event);
}

}  // namespace topboard::read
