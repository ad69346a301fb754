#pragma once

#include <string>

#include "report/swiss/outlook_words.hpp"

// The results of other games that a finish requires, in words.
namespace topboard::report {

// "Ben Birch and Cyra Castell both win", or "Oakfield scores at most 2½".
std::string condition_words(const OutlookFacts& facts, const swiss::proof::Condition& condition);

// If not, a sentence about the player's game must name its round.
bool has_one_open_game(const OutlookFacts& facts, swiss::PlayerId player);

}  // namespace topboard::report
