#pragma once

#include <cstdint>

namespace topboard::swiss::tuned {

// A tie-break's value as whole numbers: `sum` over `divisor`, in a unit of that tie-break's own. No
// game's result changes the divisor, and with one of 0 the value is undefined.
struct Figure {
    std::int64_t sum = 0;
    int divisor = 1;
};

}  // namespace topboard::swiss::tuned
