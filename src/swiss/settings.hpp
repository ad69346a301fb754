#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "swiss/rule_set.hpp"

// The points on which the programs of one game differ, written as in "floor=0.33".
namespace topboard::swiss {

// Where a field is not set, each tie-break does as it does in its own game.
struct Settings {
    std::optional<Fraction> floor{};  // The least that an opponent's rate counts for.
    bool floors_own_games = false;
    int drawn_game = 1;        // Out of the 3 that a won game gives in a game-win rate.
    Fraction draw{1, 2};       // A drawn match's share of a win in a win rate.
    bool leavers_keep = true;  // Those who left keep the values of their own last round.
    bool bye_is_opponent = false;
    std::optional<Fraction> brightwell{};  // Otherwise 64 over the rounds.
    std::optional<Points> bye_discs{};
    Points bye_spread{};
    std::optional<Points> spread_cap{};
    bool rounds_halves_down = false;
    MissedRound missed_round = MissedRound::StartScore;

    std::vector<std::string> changed{};  // Those that are not the game's usual ones, as written.
};

// A row of the table of settings, which parsing, help, the page and `check` all read.
struct GameSetting {
    std::string_view name;
    std::string_view title;
    std::string_view description;
    std::string_view values;  // Those met with, parted by spaces. `check` tries them.
    bool takes_number;        // Besides those.
    bool (*set)(Settings& settings, std::string_view value);  // False if it is no value of this.
};

// A setting that a game has, with the game's usual value.
struct UsualSetting {
    const GameSetting* setting;
    std::string_view usual;
};
std::vector<UsualSetting> settings_of(const RuleSet& rules);

// The game's usual settings, changed by each text in turn. A bad one is an Error in "setting".
Settings settings_from(const RuleSet& rules, const std::vector<std::string>& texts);

// Every way to set those that `fixed` does not name, with the fewest changes first.
std::vector<Settings> possible_settings(const RuleSet& rules,
                                        const std::vector<std::string>& fixed);

}  // namespace topboard::swiss
