#pragma once

#include <optional>
#include <string_view>

#include "swiss/event.hpp"

// The result of a game, as lists of games write it.
namespace topboard::read {

struct SideScore {
    swiss::Result result = swiss::Result::Pending;
    std::optional<swiss::Points> points{};  // In place of `result`, where a figure is written.
};

struct Outcome {
    SideScore first{};                  // White's, or that of the player named first.
    std::optional<SideScore> second{};  // None where only the first is written.
    bool forfeit = false;
    // What a spreadsheet made of it: 1-0 becomes January 2000, and =0-1 becomes -1.
    enum class Damage { None, Date, Difference } damage = Damage::None;
    bool colourless = false;  // "Ada beat Ben" does not say who had White.
    // Whose result stands first: it is left to custom, or each side has a column, or the words say
    // that it is the first player's, or White's.
    enum class Order { Custom, Columns, Players, Colours } order = Order::Custom;
    std::optional<int> drawn{};  // The third number of 2-1-0.
    bool agreed = false;         // A draw without play.
    bool slashed = false;        // Written as 2/1, or as 1/2.

    [[nodiscard]] bool is_pending() const {
        return !first.points && first.result == swiss::Result::Pending;
    }
};

// "Half-point bye", "BYE (0)" or "requested bye", but not Tom Bye.
std::optional<swiss::Result> bye_described(std::string_view text);

// "beat", "lost to" or "drew with".
bool is_verb_of_result(std::string_view text);

// 1-0, ½:½, 1F-0F, +/-, 1, draw, *, and a blank. Nothing for anything else.
std::optional<Outcome> parse_outcome(std::string_view text);

// Where each side's points have a column of their own.
std::optional<Outcome> parse_outcome(std::string_view first, std::string_view second);

}  // namespace topboard::read
