#include "read/reading/roles.hpp"

#include <algorithm>
#include <cassert>
#include <unordered_map>

#include "core/names.hpp"
#include "core/text.hpp"

namespace topboard::read {
namespace {

struct RoleNames {
    Role role;
    std::string_view name, label;
};

constexpr RoleNames role_names[] = {
    {Role::None, "", "Not read"},
    {Role::Ignored, "ignored", "Not needed"},
    {Role::Rank, "rank", "Place"},
    {Role::Number, "number", "Player's number"},
    {Role::Name, "name", "Name"},
    {Role::FirstName, "first-name", "First name"},
    {Role::Points, "points", "Points"},
    {Role::Round, "round", "Round"},
    {Role::Board, "board", "Board"},
    {Role::Result, "result", "Result"},
    {Role::Section, "section", "Section"},
    {Role::Date, "date", "Date"},
    {Role::Detail, "detail", "Other detail"},
    {Role::StartNumber, "start-number", "Starting number"},
    {Role::Team, "team", "Team"},
    {Role::Club, "club", "Club"},
    {Role::Title, "title", "Title"},
    {Role::Sex, "sex", "Sex"},
    {Role::Federation, "federation", "Federation"},
    {Role::BirthYear, "birth-year", "Year of birth"},
    {Role::Rating, "rating", "Rating"},
    {Role::OtherRating, "other-rating", "National rating"},
    {Role::FideId, "fide-id", "FIDE id"},
    {Role::OtherId, "id", "Other id"},
    {Role::TieBreak, "tiebreak", "Tie-break"},
    {Role::RoundResult, "round-result", "A round's result"},
    {Role::Against, "against", "Result against one player"},
    {Role::White, "white", "White"},
    {Role::Black, "black", "Black"},
    {Role::Opponent, "opponent", "Opponent"},
    {Role::Colour, "colour", "Colour"},
    {Role::Winner, "winner", "Winner"},
    {Role::Loser, "loser", "Loser"},
    {Role::WhiteFirstName, "white-first-name", "White's first name"},
    {Role::BlackFirstName, "black-first-name", "Black's first name"},
    {Role::WhitePoints, "white-points", "White's result"},
    {Role::BlackPoints, "black-points", "Black's result"},
    {Role::WhiteNumber, "white-number", "White's number"},
    {Role::BlackNumber, "black-number", "Black's number"},
    {Role::WhiteId, "white-id", "White's id"},
    {Role::BlackId, "black-id", "Black's id"},
    {Role::WhiteRating, "white-rating", "White's rating"},
    {Role::BlackRating, "black-rating", "Black's rating"},
    {Role::Forfeit, "forfeit", "Forfeit"},
    {Role::DrawnGames, "drawn-games", "Drawn games"},
    {Role::WhiteStartScore, "white-start-score", "White's start score"},
    {Role::BlackStartScore, "black-start-score", "Black's start score"},
    {Role::HomeTeam, "home", "Home team"},
    {Role::AwayTeam, "away", "Away team"},
    {Role::HomeScore, "home-score", "Home team's score"},
    {Role::AwayScore, "away-score", "Away team's score"},
    {Role::WhiteTeam, "white-team", "White's team"},
    {Role::BlackTeam, "black-team", "Black's team"},
    {Role::HomePlayer, "home-player", "Home player"},
    {Role::AwayPlayer, "away-player", "Away player"},
    {Role::HomeRating, "home-rating", "Home player's rating"},
    {Role::AwayRating, "away-rating", "Away player's rating"},
    {Role::TeamMatchPoints, "match-points", "Match points"},
    {Role::TeamGamePoints, "game-points", "Game points"},
    {Role::NsPair, "ns", "North-South pair"},
    {Role::EwPair, "ew", "East-West pair"},
    {Role::Contract, "contract", "Contract"},
    {Role::Level, "level", "Level"},
    {Role::Strain, "suit", "Suit"},
    {Role::Doubled, "doubled", "Doubled"},
    {Role::By, "by", "Declarer"},
    {Role::Tricks, "tricks", "Tricks"},
    {Role::Made, "made", "Made"},
    {Role::Down, "down", "Down"},
    {Role::Score, "score", "Score"},
    {Role::NsScore, "ns-score", "North-South's score"},
    {Role::EwScore, "ew-score", "East-West's score"},
    {Role::NsMinus, "ns-minus", "North-South's minus score"},
    {Role::ScoredBy, "scored-by", "Side that scored"},
    {Role::Lead, "lead", "Lead"},
    {Role::Vulnerable, "vulnerable", "Vulnerability"},
    {Role::Session, "session", "Session"},
    {Role::Group, "group", "Version of a fouled board"},
    {Role::NsPenalty, "ns-penalty", "North-South's penalty"},
    {Role::EwPenalty, "ew-penalty", "East-West's penalty"},
    {Role::NsPoints, "ns-matchpoints", "North-South's matchpoints"},
    {Role::EwPoints, "ew-matchpoints", "East-West's matchpoints"},
    {Role::NsPercent, "ns-percent", "North-South's percentage"},
    {Role::EwPercent, "ew-percent", "East-West's percentage"},
    {Role::NsNames, "ns-names", "North-South's names"},
    {Role::EwNames, "ew-names", "East-West's names"},
    {Role::North, "north", "North"},
    {Role::South, "south", "South"},
    {Role::East, "east", "East"},
    {Role::West, "west", "West"},
    {Role::Pair, "pair", "Pair"},
    {Role::Partner, "partner", "Partner"},
    {Role::Direction, "direction", "Direction"},
    {Role::TableNumber, "table", "Table"},
    {Role::Stratum, "stratum", "Stratum"},
    {Role::Boards, "boards", "Boards played"},
    {Role::Matchpoints, "matchpoints", "Matchpoints"},
    {Role::Available, "available", "Matchpoints available"},
    {Role::Percent, "percent", "Percentage"},
    {Role::Top, "top", "Top"},
    {Role::Pairs, "pairs", "Number of pairs"},
    {Role::Handicap, "handicap", "Handicap"},
    {Role::Event, "event", "Event"},
};

const RoleNames& names_of(Role role) {
    const auto* found = std::find_if(std::begin(role_names), std::end(role_names),
                                     [&](const RoleNames& row) { return row.role == role; });
    assert(found != std::end(role_names));
    return *found;
}

constexpr std::size_t longest_heading_bytes = 64;

using RolesByWord = std::unordered_map<std::string, std::vector<Role>>;

RolesByWord index_words(std::initializer_list<std::span<const HeadingWords>> tables) {
    RolesByWord index;
    for (const auto table : tables)
        for (const HeadingWords& row : table)
            for (const std::string_view word : words(row.words))
                index[fold(word)].push_back(row.role);
    return index;
}

}  // namespace

std::string_view name_of(Role role) { return names_of(role).name; }
std::string_view label_of(Role role) { return names_of(role).label; }

std::string heading_key(std::string_view heading) {
    std::string key = fold(heading.substr(0, 4 * longest_heading_bytes));
    if (key.size() < 2) return key;
    if (key.ends_with(')')) key.pop_back();
    // A last minus is a sign, as in "NS -"; any other is a hyphen.
    bool minus = false;
    for (const std::string_view sign : {"-", "−", "–"})
        if (key.ends_with(sign)) {
            key.erase(key.rfind(sign));
            minus = true;
        }
    std::erase_if(key, [](char c) { return !is_letter(c) && contains(" ._:/-'\"()[]*", {&c, 1}); });
    for (const auto& [spelt, letters] : {std::pair{"northsouth", "ns"}, {"eastwest", "ew"}})
        if (const std::size_t at = key.find(spelt); at != std::string::npos)
            key.replace(at, std::string_view(spelt).size(), letters);
    return minus ? key + '-' : key;
}

std::span<const Role> roles_named(std::string_view heading, Game game) {
    static const RolesByWord swiss = index_words({player_heading_words(), game_heading_words()});
    static const RolesByWord bridge = index_words({bridge_heading_words()});
    if (heading.empty() || heading.size() > longest_heading_bytes) return {};
    const RolesByWord& index = game == Game::Swiss ? swiss : bridge;
    const auto look_up = [&](const std::string& key) {
        const auto found = index.find(key);
        return found == index.end() ? std::span<const Role>() : std::span(found->second);
    };
    const std::string key = heading_key(heading);
    if (const auto roles = look_up(key); !roles.empty()) return roles;
    // "Score (optional)" is "Score", and "N/S Pair No." is "N/S Pair".
    if (const std::size_t open = heading.find('('); open != 0 && open != std::string_view::npos)
        return roles_named(trim(heading.substr(0, open)), game);
    for (const std::string_view number : {"number", "num", "no", "nr"})
        if (game == Game::Bridge && key.ends_with(number))
            return look_up(key.substr(0, key.size() - number.size()));
    return {};
}

bool names_role(std::string_view heading, Role role, Game game) {
    const auto roles = roles_named(heading, game);
    return std::find(roles.begin(), roles.end(), role) != roles.end();
}

}  // namespace topboard::read
