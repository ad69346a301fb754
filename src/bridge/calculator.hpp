#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "bridge/tally.hpp"

// One pair's percentage, from the totals on its scorecard.
namespace topboard::bridge {

enum class Movement { Mitchell, Howell, Barometer, Stratified };

// A movement changes no arithmetic; its meaning is the check that matters for it.
std::span<const Choice<Movement>> choices(Movement);

struct CalcInput {
    int boards = 0;  // Scored so far, artificial ones included.
    Fraction top{};
    Fraction earned{};  // On the played boards.
    int av_plus = 0, av = 0, av_minus = 0;
    Fraction av_plus_rate = average_plus, av_minus_rate = average_minus;
    Fraction penalty{};
    std::optional<Fraction> target{};
    int remaining = 0;
    Averages averages = Averages::Flat;
    Scale scale = Scale::Two;
    std::optional<Movement> movement{};

    [[nodiscard]] int played() const { return boards - av_plus - av - av_minus; }
};

enum class Reach { Safe, Possible, OutOfReach };

// What the remaining boards must bring, to finish on target.
struct Needed {
    Fraction points;
    Fraction percent;  // Over 100 when out of reach, and 0 or less when safe.
    Reach reach;
    Fraction worst, best;  // The final percentage after all bottoms, and after all tops.
};

struct Calculation {
    CalcInput input;
    Tally tally;
    Tally by_law, flat;  // One of these two is `tally`.
    std::optional<Target> target{};
    std::optional<Needed> needed{};
};

// Figures that cannot be are an Error in their field.
Calculation calculate(const CalcInput& input);

// A typical session, with example figures that stand in until the matchpoints earned are given.
struct Preset {
    std::string_view name, title;
    int boards, pairs;
    Scale scale;
    Movement movement;
    int target;
    int remaining = 0;
    struct Example {
        int earned;
        int av_plus = 0, av_minus = 0, penalty = 0;
    } example;
};
std::span<const Preset> presets();
CalcInput example_input(const Preset& preset);

}  // namespace topboard::bridge
