#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "swiss/event.hpp"

// How unplayed rounds are valued. Article numbers are those of FIDE's Handbook C.07 (2026).
namespace topboard::swiss {

// 16.1.2: a bye that was asked for, an absence or a forfeit loss.
constexpr bool is_voluntary(Result result) {
    return result == Result::Absent || result == Result::HalfBye || result == Result::ZeroBye ||
           result == Result::ForfeitLoss;
}

constexpr bool is_unpaired(Result result) {
    return result == Result::Absent || result == Result::ZeroBye;
}

constexpr bool is_unplayed(Result result) { return !is_game(result) && result != Result::Pending; }

// What a Go player's own round with no opponent is worth.
enum class MissedRound { StartScore, OwnScore, OwnScoreLessOne, Nothing };

// One player's unplayed round, with all that any rule set asks about it.
struct Unplayed {
    Result result = Result::Absent;
    Points awarded{};
    Points own_score{};
    Points score_before{};
    Points start_score{};
    std::optional<Points> opponent{};  // The adjusted score of a forfeit's scheduled opponent.
    int rounds = 0;                    // Counted, in the whole event.
    int later_rounds = 0;
    MissedRound missed_round = MissedRound::StartScore;
    // Where that opponent played no later round: the rounds in which they were not paired.
    std::optional<int> unpaired_of_leaver{};
};

// What stands in for the opponent's score in an unplayed round.
struct Dummy {
    enum class Reason {
        OwnScore,
        CappedAtOpponent,
        CappedAtDraws,
        CappedByHand,
        VirtualOpponent,
        ScheduledOpponent,
        Awarded,
        StartScore,
        OwnScoreLessOne,
        ScoreBeforeForfeit,
        Nothing,
    };
    Points score{};
    Reason reason = Reason::Nothing;
};

// Which of a player's unplayed rounds count as a draw in their opponents' tie-breaks.
enum class AsDraw { None, FinalByes, All, Unpaired };

// What the numbers of a result such as 2-1 are in a game.
enum class Numbers {
    Games,        // Those of a match, which the side with more of them wins.
    ScoredGames,  // Those of a match in which each game gives points.
    Scores,       // Discs or points on the board, whose margin counts.
};

// What a game's own players call things.
struct Words {
    std::string_view game = "chess";
    std::string_view match = "game", matches = "games";  // What two players play in a round.
    std::string_view first = "White", second = "Black";  // The sides, as results are written.
    std::string_view points = "points";                  // What the standings go by.
    std::string_view numbers = "games";                  // What the 2 and the 1 of 2-1 count.
};

// A game, or one way to run a chess event. Code asks for a field, and never which row it has.
struct RuleSet {
    std::string_view name;
    std::string_view title;
    std::string_view use;         // Who uses it, or when.
    std::string_view own_round;   // The dummy, in words.
    std::string_view adjustment;  // The adjusted score, in words.
    std::string_view article;     // Of the dummy; empty where there is no text to cite.
    std::optional<Date> since;    // For FIDE's own: the first start date that it applies to.
    AsDraw as_draw;
    Dummy (*dummy)(const Unplayed& round, const Scoring& scoring);
    bool cuts_voluntary_first = false;  // 16.5.
    bool needs_own_score = false;
    bool needs_score_before = false;
    bool needs_scheduled_opponent = false;
    std::string_view usual_list = "BH/C1,BH,SB,DE,WIN";
    std::string_view round_robin_list = "DE,WIN,SB,KS";
    std::string_view team_list = "MPvGP,EDE,EMGSB/C1";
    std::string_view offered{};         // In another game, the codes that suit it, likeliest first.
    int least_board_games = 0;          // For a board prize.
    bool net_wins = false;              // Direct encounter is wins less losses, whoever has met.
    bool plain_in_round_robin = true;   // 15.2: there a forfeit is a game, and nothing is adjusted.
    bool prefers_us_tiebreaks = false;  // Where theirs and FIDE's give the same figures.
    bool for_teams = false;             // Its text provides for team events.
    std::string_view usual_share{};     // Of prize money, where it is not FIDE's.
    // The row that a file which names this one gets, if its event began before `earlier_until`.
    std::string_view earlier{};
    Date earlier_until{};

    Words words{};
    std::optional<Scoring> scale{};  // Of a match, or with ScoredGames of each game in it.
    Numbers numbers = Numbers::ScoredGames;
    int score_total = 0;  // The most that the two scores of a game come to, where there is one.
    bool has_handicaps = false;   // Start scores and handicap stones.
    bool for_any_game = false;    // It stands in for a game that has no row.
    std::string_view settings{};  // Those that it has, with their usual values: "floor=1/3".

    [[nodiscard]] bool is_chess() const { return words.game == Words{}.game; }
};

std::span<const RuleSet> rule_sets();  // The first is the default.
// Those of one website or one event, which are used when asked for or named by a file, and never
// guessed.
std::span<const RuleSet> site_rule_sets();
std::span<const RuleSet> games();           // Other than chess.
std::vector<std::string> rule_set_names();  // Of all three kinds.
const RuleSet& rule_set_named(std::string_view name, std::string_view field = "rules");
const RuleSet& rule_set_on(const Date& start);  // FIDE's, for an event that starts then.
const RuleSet& us_chess_rules();
const RuleSet& plain_rules();

// What an unplayed round counts for in its player's adjusted score (16.3).
Points adjusted_points(const RuleSet& rules, const Scoring& scoring, Result result, Points awarded,
                       bool only_voluntary_after);

// The dummy that is the scheduled opponent after a forfeit, and nothing after a bye.
Dummy scheduled_opponent(const Unplayed& round, const Scoring& scoring);

// What the virtual opponent scores in a round that gave the player these points.
Points other_side(Points awarded, const Scoring& scoring);

}  // namespace topboard::swiss
