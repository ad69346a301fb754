#pragma once

#include <string>
#include <string_view>

#include "report/swiss/words.hpp"
#include "swiss/calc/calculator.hpp"

// What the calculator's answer says first, whether scores or records were typed.
namespace topboard::report {

std::string_view key_for(swiss::Ahead ahead);

// Sets the keys that name the game and the tie-break, and opens the answer with the verdict.
void open_calculation(Report& report, const swiss::Totals& player,
                      const std::optional<swiss::Totals>& rival,
                      const swiss::CalcSettings& settings);

// Adds one side's rounds, and then its totals, to the one table that CSV holds.
void add_to_csv(Report& report, swiss::Whose whose, Table rounds,
                const std::vector<std::vector<Cell>>& totals);

Paragraph calc_rules_line(const swiss::CalcSettings& settings);

}  // namespace topboard::report
