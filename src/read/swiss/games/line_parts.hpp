#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "read/grid/spaced_line.hpp"

namespace topboard::read {

using LineWords = std::vector<Stretch>;

struct GameLine {
    int line = 0;
    std::string_view text{};
    std::vector<std::string> numbers{};  // Before the names: a round, a board or both.
    LineWords names{};
    std::size_t second = 0;  // Where in `names` the second begins, once that is known.
    std::string result{};
    bool parted = false;  // By a dash or "vs".

    [[nodiscard]] std::string name(std::size_t from, std::size_t to) const {
        std::string name;
        for (std::size_t i = from; i < to; ++i)
            name.append(i > from ? " " : "").append(names[i].text);
        while (name.ends_with(',') || name.ends_with(':') || name.ends_with(';')) name.pop_back();
        return name;
    }
};

// The numbers, names and result that one line shows by itself. With `scores`, a result may be such
// as 2-1 or 412-388.
GameLine take_apart(std::string_view text, int number, bool scores);

}  // namespace topboard::read
