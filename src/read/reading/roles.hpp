#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

// What a column can hold, in either game, and the headings that say so.
namespace topboard::read {

enum class Game { Swiss, Bridge };

// Each has a row in roles.cpp.
enum class Role {
    None,     // Nothing is known of it. Unless the user chose that, a warning names the column.
    Ignored,  // It is known, and has no bearing on any result.
    // In the tables of either game.
    Rank,
    Number,  // The one that cells refer to, whatever its order.
    Name,
    FirstName,
    Points,
    Round,
    Board,
    Result,
    Section,
    Date,
    Detail,  // Something else about a player, which is kept under its heading.
    // In a table of Swiss players.
    StartNumber,
    Team,
    Club,
    Title,
    Sex,
    Federation,
    BirthYear,
    Rating,
    OtherRating,
    FideId,
    OtherId,
    TieBreak,
    RoundResult,  // One round of a crosstable.
    Against,      // One opponent's column in a grid.
    // In a list of games.
    White,
    Black,
    Opponent,
    Colour,
    Winner,
    Loser,
    WhiteFirstName,
    BlackFirstName,
    WhitePoints,
    BlackPoints,
    WhiteNumber,
    BlackNumber,
    WhiteId,
    BlackId,
    WhiteRating,
    BlackRating,
    Forfeit,
    DrawnGames,
    WhiteStartScore,
    BlackStartScore,
    // In the tables of a team event.
    HomeTeam,
    AwayTeam,
    HomeScore,
    AwayScore,
    WhiteTeam,
    BlackTeam,
    HomePlayer,
    AwayPlayer,
    HomeRating,
    AwayRating,
    TeamMatchPoints,
    TeamGamePoints,
    // In bridge.
    NsPair,
    EwPair,
    Contract,
    Level,
    Strain,
    Doubled,
    By,
    Tricks,
    Made,
    Down,
    Score,
    NsScore,
    EwScore,
    NsMinus,   // North-South's losses, with or without their sign.
    ScoredBy,  // The side that a score without a sign went to.
    Lead,
    Vulnerable,
    Session,
    Group,
    NsPenalty,
    EwPenalty,
    NsPoints,
    EwPoints,
    NsPercent,
    EwPercent,
    NsNames,
    EwNames,
    North,
    South,
    East,
    West,
    Pair,
    Partner,
    Direction,
    TableNumber,
    Stratum,
    Boards,
    Matchpoints,
    Available,  // The most matchpoints that could be had.
    Percent,
    Top,
    Pairs,
    Handicap,
    Event,
};

std::string_view name_of(Role role);   // For --columns and in JSON: "white-points".
std::string_view label_of(Role role);  // For people: "White's points".

// Folded, and without spaces and punctuation: "1.Rd" is "1rd", and "North-South +" is "ns+".
std::string heading_key(std::string_view heading);

// The roles that a heading can name in that game, in the order of the table of words.
std::span<const Role> roles_named(std::string_view heading, Game game);
bool names_role(std::string_view heading, Role role, Game game);

struct HeadingWords {
    Role role;
    std::string_view
        words;  // Parted by spaces, and each as heading_key() gives it but for accents.
};
std::span<const HeadingWords> player_heading_words();
std::span<const HeadingWords> game_heading_words();
std::span<const HeadingWords> team_heading_words();
std::span<const HeadingWords> bridge_heading_words();

}  // namespace topboard::read
