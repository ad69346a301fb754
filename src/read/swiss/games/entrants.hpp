#pragma once

#include <map>
#include <set>
#include <string>
#include <unordered_map>
#include <vector>

#include "read/swiss/games/games.hpp"

namespace topboard::read {

// Whether two folded names have the same words, or some of them, or differ by a letter or two.
bool may_be_one_player(const std::string& a, const std::string& b);

// "Ada (1850)" is Ada, rated 1850, and "Ada (2½)" is Ada too. Brackets stay only where they tell
// two players of one round apart.
void take_asides_off_names(std::vector<ListedGame>& games);

swiss::Points start_score_in(std::string_view text, int line);  // Anything else is an Error.

// Tells who is who in a list of games: by start number or id where there is one, else by name,
// ignoring case, accents, commas and spacing.
class Entrants {
public:
    // Players who are in the event already are known by their start numbers, and keep their names.
    explicit Entrants(swiss::Event& event);

    swiss::PlayerId id_of(const Entrant& entrant, int line);  // Adds a player who is new.

    // Gives each player their commonest spelling, and their start number as their number if all
    // have one. Otherwise they are numbered as they first appear.
    void finish();

private:
    swiss::PlayerId find(const Entrant& entrant, const std::string& key, int line);
    void take_start_score(swiss::PlayerId id, const Entrant& entrant, int line);

    swiss::Event& event_;
    bool field_is_given_;
    std::unordered_map<std::string, swiss::PlayerId> by_name_, by_id_;
    std::set<std::string> doubted_ids_;
    std::set<swiss::PlayerId> with_start_score_;
    std::unordered_map<int, swiss::PlayerId> by_start_number_;
    std::vector<std::map<std::string, int>> spellings_;
};

}  // namespace topboard::read
