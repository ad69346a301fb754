#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "swiss/settings.hpp"
#include "swiss/tiebreaks/opponent_scores.hpp"
#include "swiss/tiebreaks/placing.hpp"
#include "swiss/tiebreaks/rates.hpp"
#include "swiss/tiebreaks/working.hpp"

namespace topboard::swiss {

struct Tiebreak;

// All that a rule may look at.
struct Inputs {
    const Crosstable* table = nullptr;  // For teams, of the score that the tie-break goes by.
    const Tiebreak* tiebreak = nullptr;
    const Settings* settings = nullptr;
    bool cut_exception = true;  // 16.6 lets an event switch 16.5 off.
    // Each of the rest is set only for the methods that need it.
    const OpponentScores* opponents = nullptr;
    const Crosstable* weights = nullptr;      // The own points that Sonneborn-Berger multiplies by.
    const Crosstable* other_table = nullptr;  // Of a team's other score.
    DirectEncounter *encounter = nullptr, *other_encounter = nullptr;
    // What a player is worth to their opponents: their rate, or their value on the inner method.
    std::function<std::optional<Fraction>(PlayerId)> worth{};

    [[nodiscard]] bool cuts_voluntary_first() const {
        return cut_exception && opponents->rules().cuts_voluntary_first;
    }
};

using Rule = Working (*)(const Inputs& inputs, PlayerId player);
using GroupRule = Placing (*)(const Inputs& inputs, const Group& group);

enum Trait : std::uint64_t {
    // The modifiers that it takes.
    LowCuts = 1ULL << 0,
    HighCuts = 1ULL << 1,
    ForfeitsAsGames = 1ULL << 2,
    Fore = 1ULL << 3,
    Limit = 1ULL << 4,
    Reversible = 1ULL << 5,
    TakesScore = 1ULL << 6,
    TakesDivisor = 1ULL << 7,
    // What it needs of a file.
    NeedsRatings = 1ULL << 8,
    NeedsColours = 1ULL << 9,
    NeedsRoundOrder = 1ULL << 10,
    NeedsStartNumbers = 1ULL << 11,
    NeedsNoGames = 1ULL << 12,  // So a ranking with no rounds can use it.
    NeedsMatchScores = 1ULL << 13,
    NeedsTeams = 1ULL << 14,
    NeedsBothScores = 1ULL << 15,
    NeedsBoards = 1ULL << 16,
    // Whose it is. With neither of these, it is FIDE's or a chess site's.
    UsChess = 1ULL << 17,
    OtherGames = 1ULL << 18,
    // What it is.
    ValuesUnplayed = 1ULL << 19,  // So the rule set matters.
    SumsOpponents = 1ULL << 20,   // A Buchholz, whatever its cut.
    SwissOnly = 1ULL << 21,       // Article 8.
    LowerIsBetter = 1ULL << 22,
    Mean = 1ULL << 23,
    AlwaysFore = 1ULL << 24,
    AlwaysMedian = 1ULL << 25,
    CutsByScore = 1ULL << 26,
    OwnResults = 1ULL << 27,         // No result but the player's own can change it.
    OpponentsOnce = 1ULL << 28,      // One who is met twice counts once.
    KeptByLeavers = 1ULL << 29,      // One who left keeps the value of their own last round.
    OnEqualGamePoints = 1ULL << 30,  // It is passed over in a group whose game points differ.
    // How its values look.
    WholeNumbers = 1ULL << 31,
    Decimals = 1ULL << 32,  // They can be finer than halves, so halves are written to match.
    Percentage = 1ULL << 33,
    Signed = 1ULL << 34,
};

// Which of a team's two scores a tie-break takes. For individuals there is only one.
enum class Takes { Chosen, Secondary, MatchPoints, GamePoints };

// A row of the table of tie-breaks, which parsing, help, ranking and `check` all read.
struct Method {
    std::string_view code;
    std::string_view name;
    std::string_view article;
    std::string_view description;
    std::string_view reason;  // Why one player is ahead on it; {} is that player.
    std::string_view term;    // What a round contributes, as a heading.
    std::uint64_t traits;
    Rule rule;                 // None for one that orders a tied group.
    std::string_view inner{};  // The code of the tie-break whose values it takes from opponents.
    RateRule rate = nullptr;
    GroupRule group_rule = nullptr;
    std::string_view own_rules{};  // The rule set that it always goes by, if any.
    Takes score = Takes::Chosen, weight = Takes::Chosen;

    [[nodiscard]] bool has(Trait trait) const { return (traits & trait) != 0; }
};

std::span<const Method> methods();
const Method* method_coded(std::string_view code);  // In any letter case.

// Two criteria that are no tie-breaks of their own: the points, for a list that puts them later,
// and the figures of a column that the file prints.
extern const Method points_method, printed_method;

// A method with its modifiers.
struct Tiebreak {
    const Method* method = nullptr;  // None for one that a file names and we do not know.
    Cut cut{};
    bool forfeits_as_games = false;  // /P
    bool fore = false;               // /F
    bool reversed = false;           // /R
    int limit = 0;                   // /L+1, in half points.
    int unrated = 0;                 // /U1400
    const RuleSet* rules = nullptr;  // @fide-2024
    std::string unknown{};           // The file's words, where there is no method.
    // For printed figures: one of Event::columns, and the name of what they are. The code that they
    // stand in for is in `unknown`.
    std::size_t column = 0;
    std::string label{};
    std::optional<TeamScore> score{};  // :MP or :GP
    int divisor = 0;                   // /K4

    bool operator==(const Tiebreak&) const = default;
    [[nodiscard]] bool is_printed() const { return method == &printed_method; }
    [[nodiscard]] bool is_points() const { return method == &points_method; }
    [[nodiscard]] Tiebreak without_rules() const;
    [[nodiscard]] bool has(Trait trait) const { return method != nullptr && method->has(trait); }
    [[nodiscard]] bool orders_group() const { return method != nullptr && method->rule == nullptr; }
    [[nodiscard]] bool is_direct_encounter() const;  // The one of article 6, and no other.
    [[nodiscard]] bool lower_is_better() const { return has(LowerIsBetter) != reversed; }
    // Its own rule set, or its method's, or else the event's.
    [[nodiscard]] const RuleSet& rules_in(const RuleSet& event_rules) const;
    // With the same modifiers, the tie-break whose values this one takes from opponents.
    [[nodiscard]] Tiebreak inner() const;
    // Above 0 if the first value is the better one. An undefined value is worse than any other.
    [[nodiscard]] int compare(const std::optional<Fraction>& a,
                              const std::optional<Fraction>& b) const;
};

// The cuts of a Buchholz for a player on this score. Only Modified Median looks at the score.
inline Cut cut_for(const Tiebreak& tiebreak, Points score, int rounds, const Scoring& scoring) {
    if (tiebreak.has(AlwaysMedian)) return {1, 1};
    if (!tiebreak.has(CutsByScore)) return tiebreak.cut;
    constexpr int long_event = 9;
    const int count = rounds >= long_event ? 2 : 1;
    const Points possible = scoring.win * rounds;
    return {score * 2 >= possible ? count : 0, score * 2 <= possible ? count : 0};
}

// What the table lacks for this tie-break, as in "the file has no colours"; empty if nothing.
std::string missing_data(const Tiebreak& tiebreak, const Crosstable& table);

}  // namespace topboard::swiss
