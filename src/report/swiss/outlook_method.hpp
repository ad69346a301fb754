#pragma once

#include <string>

#include "core/message.hpp"
#include "report/swiss/outlook_words.hpp"

// What an outlook tried, and what it took for granted.
namespace topboard::report {

std::string outlook_method(const OutlookFacts& facts);
std::string outlook_model(const OutlookFacts& facts);
Message results_tried(const OutlookFacts& facts);  // For an outlook with a game left open.

}  // namespace topboard::report
