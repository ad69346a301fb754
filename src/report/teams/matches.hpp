#pragma once

#include <string>
#include <vector>

#include "report/report.hpp"
#include "swiss/evaluator.hpp"

// A team's matches and the boards under them.
namespace topboard::report {

// "won 2½-1½", "lost by forfeit", "pairing bye".
std::string match_result(const swiss::Pairing& pairing);
// "beat Oakham 2½-1½ in round 3".
std::string match_told(const swiss::Event& event, swiss::PlayerId team, int round_number);

// The opponent's name, or what kind of round it was without one.
Cell opponent_of(const swiss::Crosstable& table, const swiss::Entry& entry);
std::string key_of_team(const swiss::Event& event, swiss::PlayerId team);  // For Table::keys.

// Adds "game_points", "opponent_game_points" and "boards". `round` is from 0.
void add_match_keys(Object& data, const swiss::Event& event, swiss::PlayerId team, int round);

// Each team's matches and the key "matches". The boards follow: all of one team's, or those of the
// matches between two.
void add_matches(Report& report, const swiss::Evaluator& evaluator,
                 const std::vector<swiss::PlayerId>& teams);

}  // namespace topboard::report
