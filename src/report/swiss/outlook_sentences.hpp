#pragma once

#include <string>

#include "report/swiss/outlook_words.hpp"

// What an outlook says in whole sentences. Nothing is stated as certain unless it is proved.
namespace topboard::report {

std::string outlook_summary(const OutlookFacts& facts);

// For the player in focus: "A draw is enough unless Ben Birch wins." In chess it is empty if
// nothing short is proved.
std::string what_a_result_gives(const OutlookFacts& facts, const OwnResult& own);

// Those sentences together, or the like for a player with no game; and who can agree a draw.
std::string outlook_conditions(const OutlookFacts& facts);

}  // namespace topboard::report
