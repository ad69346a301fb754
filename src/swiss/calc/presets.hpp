#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace topboard::swiss {

// A typical event: its rules, and sample rounds that stand in when none are typed.
struct Preset {
    std::string_view name;
    std::string_view title;
    std::string_view rules;
    std::string_view tiebreak;
    std::string_view scoring;
    std::string_view entries;
    std::string_view score;
    std::string_view rival;
    std::string_view rival_score;
};

std::span<const Preset> presets();
std::vector<std::string> preset_names();

}  // namespace topboard::swiss
