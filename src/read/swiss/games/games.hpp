#pragma once

#include <string>
#include <vector>

#include "read/swiss/games/outcome.hpp"
#include "topboard/reading.hpp"

// From games, one at a time, to an event. Lists of games and PGN both come this way.
namespace topboard::read {

struct Entrant {
    std::string name{};
    std::string fide_id{};
    int rating = 0;
    int start_number = 0;
    std::string id{};           // Any other that tells two namesakes apart.
    std::string start_score{};  // As written.
};

struct ListedGame {
    int line = 0;
    int round = 0;  // From 1; 0 if the file does not say.
    Entrant first{}, second{};
    Outcome outcome{};
    swiss::Colour first_colour = swiss::Colour::White;
    // The rest is for games other than chess.
    bool against_columns = false;  // The outcome's sides are not in the order of the columns.
    std::optional<swiss::Result> said_apart{};  // The first player's, by a column of winners.
    std::string handicap{};                     // As written.
    // read_matches() works these out. Both are from the first player's side.
    std::optional<swiss::MatchScore> score{};
    int stones = 0;
};

// What the word in place of an opponent gives when no points are written.
std::optional<swiss::Result> bye_named(std::string_view name);

bool says_dropped(std::string_view text);  // Card players' word for leaving an event.

// What a list has in place of an opponent: "bye", "not paired", "-", "-1" or nothing.
bool stands_for_nobody(std::string_view name);
bool is_bye(const ListedGame& game);
void put_player_first(ListedGame& game);  // Of a bye. A game with no player at all is an Error.

// Fills in the rounds and the scale, and the players unless the event has them already.
void read_games(std::vector<ListedGame> games, swiss::Event& event,
                const ReadingOptions& options = {});

}  // namespace topboard::read
