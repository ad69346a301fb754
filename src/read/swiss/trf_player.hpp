#pragma once

#include <optional>
#include <string_view>

#include "swiss/event.hpp"

// The lines of a TRF that are laid out like record 001.
namespace topboard::read {

// Columns `first` to `last` of a line, counted from 1, without the spaces around them.
std::string_view trf_field(std::string_view line, int first, int last);

// Adds the player of a 001 line, with opponents as start numbers. True if a round with no opponent
// has a game's result in place of a bye's letter, as in old files.
bool add_trf_player(swiss::Event& event, std::string_view line, int line_number);

struct NationalRating {
    int number = 0, rating = 0;
};
std::optional<NationalRating> trf_national_rating(std::string_view line);

}  // namespace topboard::read
