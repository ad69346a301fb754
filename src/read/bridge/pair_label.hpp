#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "bridge/contract.hpp"

namespace topboard::read {

// The parts of "7", "1NS", "4-NS", "EW 3", "(A) 3 NS" or, in section A, "A3". Anything else, such
// as the players' names, is all `number`.
struct PairLabel {
    std::string section{};
    std::string number{};
    std::optional<bridge::Side> direction{};
    bool names_section = false;
};

// `section` is the one that the label is found in, if any.
PairLabel parse_pair_label(std::string_view text, std::string_view section);

// What stands in for the missing pair at a sit-out: "-", "Bye", "Phantom".
bool is_phantom(std::string_view text);

}  // namespace topboard::read
