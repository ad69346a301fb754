#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace topboard::fuzz {

// One for each reader. Its first inputs are in fuzz/inputs/NAME.
struct Target {
    std::string_view name;
    // Reads the input, and runs on into ranking and reporting. Bad input is no failure: whatever
    // this throws is a fault in topboard. Gives whether the input was accepted.
    bool (*run)(const std::string& input);
};

const std::vector<Target>& targets();

}  // namespace topboard::fuzz
