#pragma once

#include <optional>
#include <string>

#include "report/swiss/outlook_words.hpp"

// The results of other games that a finish requires, in words.
namespace topboard::report {

// "Ben Birch and Cyra Castell both win", or "Oakfield scores at most 2½".
std::string condition_words(const OutlookFacts& facts, const swiss::proof::Condition& condition);

// What is worth a reader's time. With many scores there are many conditions that decide little, so
// one that is not sufficient is cut short where it stays true, and left out if it is nearly always
// met.
std::optional<swiss::proof::Condition> condition_to_tell(const OutlookFacts& facts,
                                                         const swiss::Prospect& prospect);

}  // namespace topboard::report
