#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "swiss/event.hpp"

// A game or a match that has no result yet, and the ways in which it can end.
namespace topboard::swiss {

struct Setup;

// From White's side.
enum class Outcome : std::uint8_t { WhiteWins, Drawn, BlackWins };
constexpr std::array<Outcome, 3> outcomes{Outcome::WhiteWins, Outcome::Drawn, Outcome::BlackWins};

constexpr Result white_result(Outcome outcome) {
    return static_cast<Result>(static_cast<int>(Result::Win) + static_cast<int>(outcome));
}
constexpr Result black_result(Outcome outcome) {
    return static_cast<Result>(static_cast<int>(Result::Loss) - static_cast<int>(outcome));
}
constexpr Outcome reversed(Outcome outcome) { return outcomes[2 - static_cast<int>(outcome)]; }

// One way for a game to end, from White's side.
struct Ending {
    Ending(Outcome who_won, std::optional<MatchScore> numbers = {})
        : outcome(who_won), score(numbers) {}

    Outcome outcome;
    std::optional<MatchScore> score;

    bool operator==(const Ending&) const = default;
};
Ending ending_on(const MatchScore& score);
Ending reversed(const Ending& ending);

// What a pending game's result must say for the event to be ranked.
enum class MatchForm : std::uint8_t {
    Plain,        // Only who won.
    BestOf,       // Also the games of the match, as in 2-1-0.
    ScoredGames,  // Those of a round in which each game gives points.
    Boards,       // Two teams' game points.
    Margins,      // Discs or scores, of which there are too many to list.
};

// In a file without colours, "white" is the player listed first.
struct PendingGame {
    int round_number = 0;
    PlayerId white = nobody, black = nobody;
    std::optional<Ending> assumed{};

    MatchForm form = MatchForm::Plain;
    // White's wins, the draws, and White's losses. The first of each is what its word alone means.
    std::vector<Ending> endings{};
    // With ScoredGames and Boards: the games or boards that are left, and the score without them.
    std::vector<int> parts{};
    MatchScore so_far{};
    bool has_begun = false;     // Some of its boards are finished.
    bool fills_boards = false;  // A tie-break looks at the boards, so a score must be put on them.

    [[nodiscard]] bool has(PlayerId player) const { return white == player || black == player; }
    [[nodiscard]] PlayerId opponent_of(PlayerId player) const {
        return white == player ? black : white;
    }
    [[nodiscard]] bool goes_by_parts() const {
        return form == MatchForm::ScoredGames || form == MatchForm::Boards;
    }
    // Whether the event can be ranked in a way that none of `endings` gives.
    [[nodiscard]] bool has_unlisted_endings() const {
        return form == MatchForm::Margins || fills_boards;
    }
    // The first of `endings` with that outcome. Finished boards can leave none.
    [[nodiscard]] std::optional<int> usual_ending(Outcome outcome) const;
};

// Turns an outcome as that player sees it, as if they had White, into the game's own; and back.
inline Outcome outcome_for(const PendingGame& game, PlayerId player, Outcome outcome) {
    return game.white == player ? outcome : reversed(outcome);
}
inline Ending ending_for(const PendingGame& game, PlayerId player, const Ending& ending) {
    return game.white == player ? ending : reversed(ending);
}

// Sets `form` and all that follows it.
void list_endings(std::vector<PendingGame>& games, const Event& event, const Setup& setup);

// How the games or boards that are left go for White.
struct PartResults {
    int won = 0, drawn = 0, lost = 0;
};
MatchScore score_after(const Event& event, const PendingGame& game, const PartResults& parts);
// Results that give the score, with as many draws as it allows.
std::optional<PartResults> parts_giving(const Event& event, const PendingGame& game,
                                        const MatchScore& score);

// "1-0", "½-½", "2-1-0" or "2½-1½".
std::string ending_text(const PendingGame& game, const Ending& ending);

}  // namespace topboard::swiss
