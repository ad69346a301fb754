#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

// Contracts, and what they score under Law 77.
namespace topboard::bridge {

enum class Side : std::uint8_t { NS, EW };
enum class Seat : std::uint8_t { North, East, South, West };
enum class Strain : std::uint8_t { Clubs, Diamonds, Hearts, Spades, NoTrump };
enum class Doubling : std::uint8_t { Undoubled, Doubled, Redoubled };
enum class Vulnerability : std::uint8_t { None, NS, EW, Both };

constexpr Side other(Side side) { return side == Side::NS ? Side::EW : Side::NS; }
constexpr Side side_of(Seat seat) {
    return seat == Seat::North || seat == Seat::South ? Side::NS : Side::EW;
}
constexpr bool is_vulnerable(Vulnerability vulnerability, Side side) {
    return vulnerability == Vulnerability::Both ||
           vulnerability == (side == Side::NS ? Vulnerability::NS : Vulnerability::EW);
}

constexpr int book = 6;  // The tricks that declarer takes before any counts towards the contract.
constexpr int all_tricks = 13;

struct Contract {
    int level = 0;  // 1 to 7; 0 is a pass-out.
    Strain strain = Strain::NoTrump;
    Doubling doubling = Doubling::Undoubled;

    [[nodiscard]] bool passed_out() const { return level == 0; }
    [[nodiscard]] bool is_game() const;  // Making it earns the game bonus, doubling included.
    [[nodiscard]] bool is_slam() const { return level >= 6; }
    bool operator==(const Contract&) const = default;
};

// As much as is known of what happened at a table.
struct Play {
    std::optional<Contract> contract{};
    std::optional<Seat> declarer{};
    std::optional<int> tricks{};  // Declarer's total, 0 to 13.
};

Vulnerability vulnerability_of(int board_number);  // Law 2. Boards count from 1.

int declarer_score(const Contract& contract, int tricks, bool vulnerable);

// From North-South's side, if enough of the play is known. A pass-out needs nothing more.
std::optional<int> north_south_score(const Play& play, Vulnerability vulnerability);

// Whether any contract by either side gives North-South this score.
bool is_possible_score(int north_south, Vulnerability vulnerability);

// "4S", "3 NT", "3N", "4♠x", "1 C xx", "2H*", "Pass". The declarer and the result may follow in
// either order: "3NT-1", "4S= N", "4SxW+1", "4S by N". A result that needs under 0 or over 13
// tricks is refused.
std::optional<Play> parse_play(std::string_view text);
std::optional<Seat> parse_seat(std::string_view text);  // "N", "north".

std::string to_text(const Contract& contract);          // "4Sx", "3NT", "Pass".
std::string to_text(const Play& play);                  // "4Sx-1 N", with what is unknown left out.
std::string_view to_text(Seat seat);                    // "N".
std::string_view to_text(Side side);                    // "NS".
std::string_view to_text(Vulnerability vulnerability);  // "None", "NS", "EW", "Both".

}  // namespace topboard::bridge
