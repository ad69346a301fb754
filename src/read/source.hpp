#pragma once

#include <optional>
#include <string>
#include <vector>

#include "read/grid/grid.hpp"
#include "topboard/answer.hpp"

namespace topboard::read {

// A file, opened as far as it can be without knowing its game.
class Source {
public:
    // Refuses what is empty, too large, or a kind of file that holds no readable results.
    Source(const File& file, std::string_view encoding);

    [[nodiscard]] const std::string& text() const { return text_; }  // Decoded; empty for xlsx.
    [[nodiscard]] const Grid& grid();                                // Made when first asked for.
    [[nodiscard]] const std::vector<std::string>& notes() const { return notes_; }

private:
    std::string text_;
    std::optional<Grid> grid_;
    std::vector<std::string> notes_;
};

}  // namespace topboard::read
