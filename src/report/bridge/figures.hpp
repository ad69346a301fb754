#pragma once

#include <string>
#include <vector>

#include "core/format.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "report/report.hpp"

// How the bridge reports write figures and names.
namespace topboard::report {

inline std::string percent_text(const Fraction& percent, int places = 2) {
    return percent.fixed(places) + " %";
}

// A percentage that someone chose, and which is usually whole: "55 %".
inline std::string rate_text(const Fraction& percent) { return decimal(percent, 2) + " %"; }

inline std::string matchpoints_text(const Fraction& points) {
    // A gap of 0.004 must not read as none.
    const std::string digits = decimal(points, places_to_tell_apart(points, 0, 2));
    return digits + (digits == "1" ? " matchpoint" : " matchpoints");
}

inline Cell points_cell(const Fraction& points, Mark mark = Mark::None) {
    return figure(points, decimal(points, 2), mark);
}

inline Cell percent_cell(const Fraction& percent, Mark mark = Mark::None) {
    return figure(percent, percent.fixed(2), mark);
}

}  // namespace topboard::report
