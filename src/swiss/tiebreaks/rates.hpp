#pragma once

#include "swiss/crosstable.hpp"
#include "swiss/settings.hpp"

// What a player is worth to their opponents in the card games. The standings and the calculator
// share these.
namespace topboard::swiss {

// Of the rounds that a player took part in and that have a result.
struct Record {
    int won = 0, drawn = 0, lost = 0;  // Against an opponent, by forfeit too.
    int byes = 0;
    Fraction points{};                                  // With those of the byes.
    Fraction games_won{}, games_drawn{}, games_lost{};  // A bye is 2-0.
    bool has_left = false;                              // They are not in the last round counted.

    [[nodiscard]] int rounds() const { return won + drawn + lost + byes; }
};
Record record_of(const Crosstable& table, PlayerId player);

// The games of one round, with those that a bye or a forfeit stands for.
MatchScore games_of(const Pairing& pairing);

struct Rate {
    enum class Bound { None, Floor, Cap };

    Fraction part{}, whole{};  // Such as 5 match points of a possible 9.
    Fraction earned{};  // The one over the other, as a percentage unless it is points a round.
    Fraction value{};   // The same, or else the bound.
    Bound bound = Bound::None;
};

using RateRule = Rate (*)(const Record& record, const Scoring& scoring, const Settings& settings);

// Magic's two.
Rate match_win_rate(const Record& record, const Scoring& scoring, const Settings& settings);
Rate game_win_rate(const Record& record, const Scoring& scoring, const Settings& settings);
// Pokémon's.
Rate win_rate(const Record& record, const Scoring& scoring, const Settings& settings);
// Netrunner's.
Rate points_per_round(const Record& record, const Scoring& scoring, const Settings& settings);

}  // namespace topboard::swiss
