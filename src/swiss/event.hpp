#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/date.hpp"
#include "core/notes.hpp"
#include "core/reading.hpp"
#include "swiss/points.hpp"

// An event as a file tells it. Readers fill it in; nothing here depends on a rule set.
namespace topboard::swiss {

// One player's side of a round. The two sides of a game are independent, since ½-0 is legal.
enum class Result : std::uint8_t {
    Absent,  // Not in the round at all: before entering, after leaving, or not paired.
    Win,
    Draw,
    Loss,
    ForfeitWin,
    ForfeitDraw,  // US Chess's Z.
    ForfeitLoss,
    PairingBye,
    FullBye,
    HalfBye,
    ZeroBye,
    Pending,  // Paired, with no result yet.
};

constexpr bool is_game(Result r) { return r >= Result::Win && r <= Result::Loss; }
constexpr bool is_forfeit(Result r) { return r >= Result::ForfeitWin && r <= Result::ForfeitLoss; }

enum class Colour : std::uint8_t { None, White, Black };

constexpr Colour other_colour(Colour colour) {
    if (colour == Colour::None) return colour;
    return colour == Colour::White ? Colour::Black : Colour::White;
}

using PlayerId = int;  // An index into Event::players.
constexpr PlayerId nobody = -1;

// The numbers behind a result, from one side: the games of a match (2-1-0), discs or scores
// (40-24), or a team's game points (2½-1½). The opponent's round has the same two, the other way
// round.
struct MatchScore {
    static constexpr int highest = 1'000'000;  // Either way, since a score can be below zero.

    Points own{}, other{};
    int drawn = 0;  // Drawn games, where they are counted apart from those won and lost.

    bool operator==(const MatchScore&) const = default;
    [[nodiscard]] constexpr MatchScore reversed() const { return {other, own, drawn}; }
    [[nodiscard]] constexpr Result result() const {
        return own > other ? Result::Win : own < other ? Result::Loss : Result::Draw;
    }
};

// A game or a pending game always has an opponent, and a forfeit has one where the file gives it.
// An opponent's own round names this player back, with a result of the same one of those three
// kinds.
struct Pairing {
    PlayerId opponent = nobody;
    Result result = Result::Absent;
    Colour colour = Colour::None;
    std::optional<Points> unusual{};  // Points that the file awards in place of the scale's.
    // Set only where the file gives it. The rules say what a bye or a forfeit without one is worth.
    std::optional<MatchScore> score{};
    int handicap = 0;  // In Go, the stones that this player gave; below zero, those received.
};

struct Scoring {
    Points win{100}, draw{50}, loss{0};
    Points pairing_bye = win;
    Points absence{0};  // Also a forfeit loss and a zero-point bye.
    // Set where each game of a match scores. The fields above are then those of a whole round.
    Points game_won{}, game_drawn{};

    bool operator==(const Scoring&) const = default;

    [[nodiscard]] constexpr Points of(Result result) const {
        switch (result) {
            case Result::Win:
            case Result::ForfeitWin:
            case Result::FullBye: return win;
            case Result::Draw:
            case Result::ForfeitDraw:
            case Result::HalfBye: return draw;
            case Result::Loss: return loss;
            case Result::PairingBye: return pairing_bye;
            case Result::Pending: return {};
            default: return absence;
        }
    }
    [[nodiscard]] constexpr Points of(const Pairing& pairing) const {
        if (pairing.unusual) return *pairing.unusual;
        if (!pairing.score || game_won == Points{}) return of(pairing.result);
        const std::int64_t won = std::int64_t{pairing.score->own.hundredths} * game_won.hundredths;
        return Points{static_cast<std::int32_t>(won / 100)} + game_drawn * pairing.score->drawn;
    }
};

// A bonus or a penalty. One player's add up to at most Points::most_per_round either way.
struct Adjustment {
    int round = 0;  // From 1; 0 if it belongs to no round.
    Points points;
    Points game_points{};  // For a team, whose `points` are match points.
};

// What the file prints beside a player's results. Blank cells are empty.
struct Published {
    std::optional<Fraction> points{};
    std::optional<int> rank{};
    std::vector<std::optional<Fraction>> values{};  // One for each of Event::columns.
};

// Something that the file says about a player and that no rule needs, such as a club.
struct Detail {
    std::string name{};  // "title", "federation", "sex", "birth_year", "club", or else the heading.
    std::string text{};  // Never blank: a blank cell gives no detail.
};

struct Player {
    int number = 0;  // The one that the file's cells refer to; unique and positive.
    std::string name{};
    int rating = 0;  // 0 is unrated; at most 9999.
    std::string fide_id{};
    int start_number = 0;  // 0 where the file gives none, as in a table by rank or a list of games.
    int line = 0;          // Where the file has this player, for messages.
    std::vector<Pairing> rounds{};  // Exactly Event::rounds of them.
    std::vector<Adjustment> adjustments{};
    Published published{};
    std::vector<Detail> details{};  // In the order of the file's columns, each name at most once.
    std::string id{};               // A program's own name for the player, handed back as given.
    Points start_score{};           // In a McMahon event. It is part of the published points.
};

// One board of a team's match, from that team's side.
struct Board {
    PlayerId member = nobody;  // In Teams::members; nobody if the board is empty or has no name.
    Result result = Result::Absent;  // Absent if the file says nothing of this board.
    Colour colour = Colour::None;
    std::optional<Points> unusual{};
};

// Someone who plays for a team. Their games are on the boards, so `player.rounds` is empty.
struct Member {
    Player player{};
    PlayerId team = nobody;
    int listed_board = 0;  // Their place in the team's list, from 1.
};

enum class TeamScore : std::uint8_t { MatchPoints, GamePoints };

// What a team event has under its matches. Event::players are then the teams, Event::scoring gives
// match points, and each Pairing::score has the game points of both sides.
struct Teams {
    int boards = 0;  // In one match; 0 where the file gives no game points at all.
    Scoring board_scoring{};
    std::optional<TeamScore> primary{};  // Set only where the file or the user says.
    std::vector<Member> members{};
    // By team, round and board. It is empty where the file has no boards. Otherwise a match has
    // `boards` of them on each side, facing each other, or none if the file gives only its score.
    std::vector<std::vector<std::vector<Board>>> line_ups{};
    // What the file prints for each team. Published::points is the primary one of the two.
    std::vector<std::optional<Fraction>> printed_match_points{}, printed_game_points{};
};

// A tie-break column that the file prints, other than the one that holds the points.
struct Column {
    std::string heading{};  // "TB2".
    std::string legend{};   // The file's own words for it, if any.
    std::string code{};     // What those words or the heading name, if known: "BH/M1@fide-2024".
};

enum class System { Swiss, RoundRobin };

// Something that the user changed or decided after the file was written. Readers make none.
struct Change {
    enum class Kind { Merge, Correction, PlayOff, Lots };
    Kind kind = Kind::Correction;
    std::string written{};            // As the user gave it, so that it can be taken back.
    std::vector<PlayerId> players{};  // Those of the game, or of the tie with the best first.
    int round = 0;                    // Of a correction, from 1.
    std::string was{}, now{};         // The results of a correction, or the names of a merge.
};

struct Event {
    std::string name{};
    std::string source{};           // What was read: "chess-results crosstable", "TRF".
    std::vector<Player> players{};  // In the file's order.
    // How many the file has cells for, paired or not. A ranking with no rounds has 0, and then each
    // player has published points.
    int rounds = 0;
    std::optional<int> announced_rounds{};
    // False where the games are put into rounds in no meaningful order, as from a round-robin grid.
    bool has_round_order = true;
    Scoring scoring{};

    // These are set only where the file says, and the defaults are chosen from them.
    std::optional<System> system{};
    std::optional<DateReadings> start{};
    std::string rules{};                  // A rule set's name.
    std::vector<std::string> settings{};  // Of that rule set, as in "halves=kept".
    bool us_chess_table = false;
    // Codes as written; some may be unknown. Points come first unless "PTS" is later in the list.
    std::vector<std::string> tiebreaks{};

    std::string points_heading = "Points", rank_heading = "Rank";  // As the file prints them.
    std::vector<Column> columns{};
    Notes notes{};  // What the reader assumed or found amiss.
    Reading reading{};
    std::vector<Change> changes{};
    std::optional<Teams> teams{};

    [[nodiscard]] bool is_ranking_only() const { return rounds == 0; }
};

}  // namespace topboard::swiss
