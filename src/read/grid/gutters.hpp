#pragma once

#include <optional>
#include <span>
#include <vector>

#include "read/grid/spaced_line.hpp"

namespace topboard::read {

// Where the columns of an aligned table part.
class Gutters {
public:
    // `heading` is the words of the heading line, if there is one.
    Gutters(std::span<const Stretch> heading, std::span<const std::string_view> rows);

    [[nodiscard]] std::size_t column_of(const Stretch& word) const;  // By its middle.
    [[nodiscard]] bool straddled_by(const Stretch& word) const;

private:
    std::vector<std::size_t> places_;  // In order.
};

}  // namespace topboard::read
