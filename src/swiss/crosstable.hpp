#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "core/limits.hpp"
#include "swiss/event.hpp"

namespace topboard::swiss {

// One player's round, with its points settled.
struct Entry {
    PlayerId opponent = nobody;
    Points points{};
    Result result = Result::Absent;
    Colour colour = Colour::None;
};

// The most that a ranking with no rounds may give a player: the same as rounds could add up to.
constexpr int highest_printed_score = Points::most_per_round * limits::rounds;

// Which part of an event is ranked, and as what.
struct Scope {
    System system = System::Swiss;
    std::optional<int> last_round{};
    std::optional<TeamScore> score{};  // In a team event, where it is not the primary one.
    bool rounds_halves_down = false;   // The sum of a player's half-point byes, as in Go.
};

// The rounds of an event that count, in flat storage. A round counts once one of its games has been
// played. Here `round` is an index among those; round_number() gives the event's own number.
class Crosstable {
public:
    // With `drawn_round`, every pairing of that round of the event becomes a played draw (8.3).
    Crosstable(const Event& event, const Scope& scope, std::optional<int> drawn_round = {});

    [[nodiscard]] const Event& event() const { return *event_; }
    [[nodiscard]] const Scoring& scoring() const { return scoring_; }
    [[nodiscard]] std::optional<TeamScore> team_score() const { return team_score_; }
    [[nodiscard]] bool round_robin() const { return round_robin_; }
    [[nodiscard]] int players() const { return static_cast<int>(scores_.size()); }
    [[nodiscard]] int rounds() const { return rounds_; }
    [[nodiscard]] int round_number(int round) const { return round_numbers_[round]; }
    [[nodiscard]] int last_round_number() const { return rounds_ > 0 ? round_numbers_.back() : 0; }

    [[nodiscard]] std::span<const Entry> row(PlayerId player) const {
        return {entries_.data() + static_cast<std::size_t>(player) * rounds_,
                static_cast<std::size_t>(rounds_)};
    }
    // The same round as the event has it, with its match score and handicap.
    [[nodiscard]] const Pairing& pairing(PlayerId player, int round) const {
        return event_->players[player].rounds[round_number(round) - 1];
    }
    [[nodiscard]] Points points_for(const Pairing& pairing) const;
    [[nodiscard]] bool has_left(PlayerId player) const {
        // Rounds that a reader made up cannot show it.
        return event().has_round_order && rounds_ > 0 &&
               row(player).back().result == Result::Absent;
    }
    [[nodiscard]] Points start_score(PlayerId player) const {
        return event_->players[player].start_score;
    }
    [[nodiscard]] Points score(PlayerId player) const { return scores_[player]; }
    [[nodiscard]] Points score_before(PlayerId player, int round) const;
    // Bonuses less penalties, up to the end of that round of the event; or all that count.
    [[nodiscard]] Points bonus(PlayerId player, std::optional<int> round_number = {}) const;

    // The round that a player sits out in a round robin, which counts in no tie-break (15.2).
    [[nodiscard]] bool is_free(const Entry& entry) const {
        return round_robin_ && entry.opponent == nobody && !is_forfeit(entry.result);
    }
    [[nodiscard]] Points free_round_points(PlayerId player) const;
    [[nodiscard]] Points possible_score() const { return possible_score_; }
    // Every difference between two scores is a multiple of this, whatever the games' results.
    [[nodiscard]] Points step() const { return step_; }

    // Changes the result of a game that has one, for both players.
    void replay(PlayerId player, int round, Result own, Result opposite) {
        score_game(entry(player, round).opponent, round, opposite);
        score_game(player, round, own);
    }

private:
    Entry& entry(PlayerId player, int round) {
        return entries_[static_cast<std::size_t>(player) * rounds_ + round];
    }
    void score_game(PlayerId player, int round, Result result) {
        Entry& game = entry(player, round);
        const Points points = game_points_[static_cast<int>(result)];
        scores_[player] += points - game.points;
        game.points = points;
        game.result = result;
    }

    const Event* event_;
    std::optional<TeamScore> team_score_;
    Scoring scoring_;
    bool round_robin_;
    std::optional<int> cut_off_;  // The last round taken, if later ones were played.
    std::vector<int> round_numbers_;
    int rounds_ = 0;
    std::vector<Entry> entries_;
    std::vector<Points> scores_;
    std::array<Points, 4> game_points_{};  // By Result, so that replay() has no branch.
    Points possible_score_{};
    Points step_{};
};

TeamScore primary_score(const Teams& teams);
constexpr TeamScore other_score(TeamScore score) {
    return score == TeamScore::MatchPoints ? TeamScore::GamePoints : TeamScore::MatchPoints;
}

// The numbers of the rounds with a played game, and of those with a played or a pending one.
std::vector<int> played_rounds(const Event& event);
std::vector<int> paired_rounds(const Event& event);

// The round that the event ends with: the last announced, or else the last paired.
int final_round(const Event& event);

bool all_play_all(const Event& event);  // Every two players meet equally often.

}  // namespace topboard::swiss
