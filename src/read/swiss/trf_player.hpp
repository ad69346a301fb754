#pragma once

#include <optional>
#include <string_view>

#include "swiss/event.hpp"

// The lines of a TRF that are laid out like record 001.
namespace topboard::read {

// Columns `first` to `last` of a line, counted from 1, without the spaces around them.
std::string_view trf_field(std::string_view line, int first, int last);
std::string_view trf_field_from(std::string_view line, int first);

// The line with a stand-in for each character beyond ASCII, so that its columns can be counted.
std::string one_byte_each(std::string_view line);

// How the rounds of a file are to be read, and what was met in them.
struct TrfRounds {
    std::optional<swiss::Points> unknown_worth{};  // Of a "?", which is otherwise a pending game.
    bool has_teams = false;  // Then a win with no opponent is one on an empty board.
    // A round with no opponent has a game's result in place of a bye's letter, as in old files.
    bool old_style = false;
    bool unknown = false;
};

// Adds the player of a 001 line, with opponents as start numbers.
void add_trf_player(swiss::Event& event, std::string_view line, int line_number, TrfRounds& rounds);

struct NationalRating {
    int number = 0, rating = 0;
};
std::optional<NationalRating> trf_national_rating(std::string_view line);

}  // namespace topboard::read
