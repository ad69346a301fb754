#pragma once

#include <optional>
#include <string>
#include <vector>

#include "swiss/crosstable.hpp"
#include "swiss/settings.hpp"
#include "swiss/tiebreaks/tiebreak.hpp"

namespace topboard::swiss {

// What the user asked for. Whatever is not set comes from the file, or from the defaults.
struct Choices {
    const RuleSet* rules = nullptr;
    std::optional<std::vector<Tiebreak>> tiebreaks{};
    std::optional<System> system{};
    std::optional<int> round{};
    bool cut_exception = true;
    std::vector<std::string> settings{};  // "floor=0.33".
};

// Where a setting came from, so that an answer can say.
enum class Origin { Asked, File, Columns, Places, UsChessTable, StartDate, Pairings, Default };

// How an event is ranked.
struct Setup {
    const RuleSet* rules = &rule_sets().front();
    std::vector<Tiebreak> tiebreaks{};
    Scope scope{};
    bool cut_exception = true;
    Settings settings{};
    bool has_teams = false;
    Origin rules_origin = Origin::Default;
    Origin list_origin = Origin::Default;
    Origin system_origin = Origin::Default;
    // False where the file's places are those of another moment, as after assumed results.
    bool printed_places_apply = true;
    std::optional<int> printed_after_round{};  // Set where they lag behind the file's results.
    std::vector<std::size_t> other_columns{};  // Those that the places show to be no tie-breaks.

    [[nodiscard]] bool points_first() const;
    [[nodiscard]] bool may_choose_rules() const {
        return rules_origin != Origin::Asked && rules_origin != Origin::File;
    }
};

// The rule set that the user names, or the file names or implies, or else the default.
const RuleSet& rules_for(const Event& event, const Choices& choices);

Setup choose_setup(const Event& event, const Choices& choices);

// The rule sets that a program may have used for an event of this kind, the likeliest first.
std::vector<const RuleSet*> possible_rule_sets(const Setup& setup);

// What naming each of the other rule sets would give.
std::vector<Setup> under_other_rules(const Setup& setup);

std::vector<Tiebreak> default_tiebreaks(const RuleSet& rules, const Setup& setup);

}  // namespace topboard::swiss
