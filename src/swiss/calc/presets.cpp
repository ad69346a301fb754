#include "swiss/calc/presets.hpp"

#include <array>

namespace topboard::swiss {

std::span<const Preset> presets() {
    static constexpr std::array<Preset, 6> all{{
        {"club", "Club night", "fide-2026", "BH/C1", "", "1.5 2.5 3 3.5 4", "3.5", "", ""},
        {"weekend", "With a bye", "fide-2026", "BH/C1", "", "bye 2 3.5 3 4.5", "3.5", "", ""},
        {"trophy", "With a rival", "fide-2026", "BH/C1", "", "2.5 3 3.5 4 5 4.5", "4.5",
         "bye 2 3.5 4.5 4 4.5", "4.5"},
        {"open", "9-round open", "fide-2026", "BH/M1", "",
         "3.5 forfeit-win:3 5 4:left2 6 5.5 7 6.5 5.5", "6.5", "", ""},
        {"scholastic", "US scholastic", "us-chess", "MMED", "", "2 bye 3 3.5 4.5", "4", "", ""},
        {"three-points", "3 for a win", "fide-2026", "BH/C1", "3,1,0", "6 9 10 bye 13 15 12", "14",
         "", ""},
    }};
    return all;
}

std::vector<std::string> preset_names() {
    std::vector<std::string> names;
    for (const Preset& preset : presets()) names.emplace_back(preset.name);
    return names;
}

}  // namespace topboard::swiss
