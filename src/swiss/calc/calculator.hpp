#pragma once

#include <optional>
#include <string>
#include <vector>

#include "swiss/calc/entries.hpp"
#include "swiss/tiebreaks/tiebreak.hpp"

// One player's Buchholz from typed rounds. The dummies and the cuts are those of the standings.
namespace topboard::swiss {

enum class Whose { Player, Rival };

// The fields of a request that a message can be about.
std::string entries_field(Whose whose);
std::string score_field(Whose whose);
std::string round_field(Whose whose, std::size_t index);

struct TypedPlayer {
    Whose whose = Whose::Player;
    std::vector<TypedRound> rounds{};
    std::optional<Points> score{};
    std::string doubtful{};  // See EntryList.
    int blank_rounds = 0;    // Left unfilled after the last that was typed.
};

// An Error if there are none or too many. `wanted` says what to enter.
EntryList checked_entries(Whose whose, const std::vector<std::string>& entries,
                          std::string_view wanted);
TypedPlayer parse_player(Whose whose, const std::vector<std::string>& entries,
                         std::string_view score);

struct CalcSettings {
    const RuleSet* rules = &rule_sets().front();
    Tiebreak tiebreak{};  // One that is_in_calculator().
    Scoring scoring{};
    int rounds = 0;  // Of the event; at least as many as were typed.
    bool cut_exception = true;
    Settings game{};
    bool rules_fixed = false;  // The tie-break brings its own rule set, as Solkoff does.

    [[nodiscard]] bool voluntary_first() const {
        return cut_exception && rules->cuts_voluntary_first;
    }
};

struct CalculatedRound {
    Points value{};
    std::optional<Dummy> dummy{};
    Unplayed unplayed{};  // What the dummy was worked out from.
    bool voluntary = false;
    Fate fate = Fate::Counted;
};

struct Calculation {
    std::vector<CalculatedRound> rounds{};
    Cut cut{};
    Points value{};
    Points buchholz{};  // Uncut.
    Points median{};    // Median-1.
};

// What the rule set needs and was not given is an Error that asks for it by name.
Calculation calculate(const TypedPlayer& player, const CalcSettings& settings);

enum class Ahead { Player, Rival, Tied };

struct Totals {
    std::optional<Points> score{};
    Fraction value{};  // On the tie-break.
};

// Points first, then the tie-break. Unless both scores were given they are taken to be level.
Ahead who_is_ahead(const Totals& player, const Totals& rival);

}  // namespace topboard::swiss
