#pragma once

#include <string>

#include "report/swiss/outlook_words.hpp"

// The results of other games that a finish requires, in words.
namespace topboard::report {

// "Ben Birch and Cyra Castell both win", or "Oakfield scores at most 2½".
std::string condition_words(const OutlookFacts& facts, const swiss::proof::Condition& condition);

// Whether it is worth a reader's time. One that is not sufficient, and is nearly always met, is
// not.
bool says_much(const OutlookFacts& facts, const swiss::proof::Condition& condition);

}  // namespace topboard::report
