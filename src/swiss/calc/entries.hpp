#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "swiss/event.hpp"

// A player's rounds as they are typed into the calculator.
namespace topboard::swiss {

struct UnplayedKind {
    std::string_view word;  // "half-bye".
    Result result;
};
std::span<const UnplayedKind> unplayed_kinds();

struct TypedRound {
    std::string text{};
    std::optional<Result> unplayed{};
    std::optional<Points> opponent{};  // Their final score; for a forfeit, only if it was typed.
    int left = 0;                      // The rounds that the opponent missed at the end.

    // Overrides of the rule set, and what only the virtual opponent asks for.
    std::optional<Points> awarded{};
    std::optional<Points> cap{};
    bool uncapped = false;
    std::optional<bool> voluntary{};
    std::optional<Points> score_before{};
    std::optional<Points> start_score{};  // In Go.
};

struct EntryList {
    std::vector<std::string> entries;
    // As "2,5,3,5" or "3 ½": read as separate rounds, though it could have meant halves.
    std::string doubtful;
    int blank_at_end = 0;  // Items after the last entry, as a form's unfilled rows give.
};

// Splits at spaces, semicolons and those commas that are not decimal marks. An item in double
// quotes is one entry, whatever it holds.
EntryList split_entries(const std::vector<std::string>& typed);

TypedRound parse_entry(std::string_view text, std::string_view field);

// A score of 0 or more, as typed; else an Error in `field`.
Points parse_score(std::string_view text, std::string_view field);

// "3,1,0", "3-1-0", "1 ½ 0".
Scoring parse_scoring(std::string_view text, std::string_view field = "scoring");

}  // namespace topboard::swiss
