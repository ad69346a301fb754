#pragma once

#include <optional>
#include <string>
#include <vector>

#include "swiss/calc/calculator.hpp"

// A card player's tie-break from their opponents' typed records. The rates are the standings'.
namespace topboard::swiss {

struct TypedRecord {
    enum class Form {
        Bye,
        Absent,
        Record,  // "3-1-0".
        Points,  // "9/4", or "9" for one who played every round.
    };
    std::string text{};
    Form form = Form::Record;
    Record record{};
    int rounds = 0;  // Those that the entry accounts for; 0 where it leaves that to the event.

    [[nodiscard]] bool has_opponent() const { return form == Form::Record || form == Form::Points; }
};

struct TypedRecords {
    Whose whose = Whose::Player;
    std::vector<TypedRecord> rounds{};
    std::optional<Points> score{};
    int blank_rounds = 0;  // Left unfilled after the last that was typed.
};

TypedRecords parse_records(Whose whose, std::vector<std::string> entries, std::string_view score,
                           const CalcSettings& settings);

struct CalculatedRates {
    Working working{};
    std::vector<Record>
        records{};  // By round, as are the rates; of no use for one with no opponent.
    std::vector<Rate> rates{};
};
CalculatedRates calculate(const TypedRecords& player, const CalcSettings& settings);

// Warns of records that cannot be, or that may lack something which would change the value.
void add_doubts(const TypedRecords& player, const CalculatedRates& result,
                const CalcSettings& settings, Notes& notes);

}  // namespace topboard::swiss
