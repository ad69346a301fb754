#pragma once

#include <string>
#include <string_view>
#include <vector>

// From the names that pairing programs give tie-breaks to our codes.
namespace topboard::read {

struct TieBreakMeaning {
    std::string code{};   // With its modifiers; empty if it is vague or none of ours.
    std::string rules{};  // If the words give a rule year.
    bool is_points = false;
    bool is_vague = false;  // The words fit several tie-breaks, so only the figures can tell.

    [[nodiscard]] std::string full_code() const {
        return code.empty() || rules.empty() ? code : code + "@" + rules;
    }
};

TieBreakMeaning meaning_of(std::string_view legend);

// Empty for a heading that names no tie-break. Papi's cuts depend on the number of rounds.
std::string code_of_heading(std::string_view heading, int rounds);

// Whether one of a table's headings is the first tie-break of a card game.
bool is_of_card_game(const std::vector<std::string>& headings);

}  // namespace topboard::read
