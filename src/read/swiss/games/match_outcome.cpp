#include "read/swiss/games/match_outcome.hpp"

#include <algorithm>

#include "core/names.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "read/swiss/games/games.hpp"
#include "read/swiss/written.hpp"
#include "swiss/match_score.hpp"

namespace topboard::read {
namespace {

using swiss::Result;

// `plain` is as plain_result() gives it.
std::optional<Outcome> outcome_of_score(std::string_view plain) {
    if (plain.size() > 2 && plain.front() == '(' && plain.back() == ')')
        plain = plain.substr(1, plain.size() - 2);
    // A spreadsheet shows 40:24 as a length of time.
    if (plain.ends_with(":00") && std::count(plain.begin(), plain.end(), ':') == 2)
        plain.remove_suffix(3);
    std::string text(plain);
    for (const std::string_view word : {"to", "vs", "v"})
        if (const std::size_t at = text.find(word); at != std::string::npos && at > 0)
            text.replace(at, word.size(), "-");
    if (!contains(text, "-") && !contains(text, ":"))
        std::replace_if(
            text.begin(), text.end(), [](char c) { return c == '/' || c == 'x'; }, '-');
    const auto score = swiss::parse_match_score(text);
    if (!score) return std::nullopt;
    Outcome outcome{{.points = score->own}, SideScore{.points = score->other}};
    if (words(text, "-:").size() == 3) outcome.drawn = score->drawn;
    return outcome;
}

// "11-9, 5-11, 11-7" is a match won by two games to one.
std::optional<Outcome> outcome_of_games(std::string_view text) {
    constexpr swiss::Points shortest_game{400};  // Less than that is a result of chess.
    if (text.find_first_of(" ,;") == std::string_view::npos) return std::nullopt;
    const auto games = words(text, " ,;");
    swiss::Points won, lost;
    for (const std::string_view game : games) {
        const auto score = swiss::parse_match_score(game);
        if (!score || score->drawn > 0 || score->own == score->other ||
            std::max(score->own, score->other) < shortest_game || is_time_or_season(game))
            return std::nullopt;
        (score->own > score->other ? won : lost) += swiss::Points{100};
    }
    if (games.size() < 2) return std::nullopt;
    return Outcome{{.points = won}, SideScore{.points = lost}};
}

// Puts the higher number with the winner, whichever way round the two were written.
Outcome won_by(bool first, Outcome outcome) {
    if ((outcome.first.points > outcome.second->points) != first)
        std::swap(outcome.first, *outcome.second);
    outcome.order = Outcome::Order::Players;
    return outcome;
}

// A score with a word before or after it: "1-1-0 Draw", "W 2-1", "beat 2-1" or "2-0 (forfeit)".
std::optional<Outcome> score_with_word(std::string_view plain) {
    constexpr std::string_view digits = "0123456789";
    const std::size_t from = plain.find_first_of(digits), to = plain.find_last_of(digits) + 1;
    if (from == std::string_view::npos) return std::nullopt;
    auto outcome = outcome_of_score(plain.substr(from, to - from));
    std::string word = std::string(plain.substr(0, from)).append(plain.substr(to));
    std::erase_if(word, [](char c) { return contains("(),.:", {&c, 1}); });
    if (!outcome || word.empty() || !is_letter(word[0])) return std::nullopt;
    const bool level = outcome->first.points == outcome->second->points;
    if (is_any_of(word, {"id", "intentionaldraw"})) return level ? outcome : std::nullopt;
    if (is_any_of(word, {"concede", "conceded", "concession", "time", "ontime", "bye"}))
        return outcome;
    const auto said = parse_outcome(word);
    if (said && said->first.result == Result::Draw) return level ? outcome : std::nullopt;
    if (said && is_game(said->first.result) && !level) {
        outcome->colourless = said->colourless;
        outcome->forfeit = said->forfeit;
        return won_by(said->first.result == Result::Win, *outcome);
    }
    outcome->forfeit = parse_outcome("1-0" + word).value_or(Outcome{}).forfeit;
    return outcome->forfeit ? outcome : std::nullopt;
}

// Go players write the winner's colour and the margin: W+3.5, B+R, or B+F for a forfeit.
std::optional<Outcome> colour_and_margin(std::string_view plain) {
    const bool white = take_prefix(plain, "w+");
    if (!white && !take_prefix(plain, "b+")) return std::nullopt;
    const bool forfeit = is_any_of(plain, {"f", "forfeit"});
    if (!forfeit && !parse_number(plain) &&
        !is_any_of(plain, {"", "r", "res", "resign", "t", "time"}))
        return std::nullopt;
    return Outcome{.first = {white ? Result::Win : Result::Loss},
                   .second = SideScore{white ? Result::Loss : Result::Win},
                   .forfeit = forfeit,
                   .order = Outcome::Order::Colours};
}

}  // namespace

std::optional<Outcome> parse_match_outcome(std::string_view text) {
    // A date has a year of two digits at least, which "1-1-0 Draw" has not.
    const auto is_pair_of_digits = [](char a, char b) { return is_digit(a) && is_digit(b); };
    const bool may_be_date =
        std::adjacent_find(text.begin(), text.end(), is_pair_of_digits) != text.end() ||
        std::count_if(text.begin(), text.end(), is_digit) < 3;
    if (auto outcome = parse_outcome(text);
        outcome && (may_be_date || outcome->damage != Outcome::Damage::Date)) {
        outcome->slashed = text.size() == 3 && text[1] == '/' && is_digit(text[0]);
        return outcome;
    }
    constexpr std::size_t longest = 48;
    if (text.size() > longest) return std::nullopt;
    const std::string plain = plain_result(text);
    if (is_any_of(plain, {"id", "i.d.", "intentionaldraw"}))
        return Outcome{.first = {Result::Draw}, .agreed = true};
    if (is_any_of(plain, {"jigo", "t", "tied", "split"})) return Outcome{{Result::Draw}};
    if (is_any_of(plain, {"notreported", "unreported", "awaitingresult"})) return Outcome{};
    if (is_any_of(plain, {"doubleloss", "doublematchloss"}))
        return Outcome{{Result::ForfeitLoss}, SideScore{Result::ForfeitLoss}, true};
    if (const auto outcome = outcome_of_games(text)) return outcome;
    if (const auto outcome = outcome_of_score(plain)) return outcome;
    if (const auto outcome = colour_and_margin(plain)) return outcome;
    return score_with_word(plain);
}

std::optional<Outcome> parse_match_outcome(std::string_view first, std::string_view second) {
    if (second.empty()) return parse_match_outcome(first);
    if (const auto outcome = parse_outcome(first, second);
        outcome && first != "-1" && second != "-1")
        return outcome;
    const auto one = swiss::parse_side_score(first), other = swiss::parse_side_score(second);
    if (!one || !other) return std::nullopt;
    return Outcome{{.points = one}, SideScore{.points = other}};
}

std::optional<Outcome> outcome_naming_winner(std::string_view text, std::string_view first,
                                             std::string_view second) {
    const std::string cell = fold(text);
    for (const bool is_first : {true, false}) {
        std::string_view player = is_first ? first : second;
        std::string_view rest = cell;
        // The winner may be named without the record or rating that follows their name.
        if (!contains(cell, "(")) player = player.substr(0, player.find(" ("));
        if (cell.empty() || !take_prefix(rest, fold(player)) || (!rest.empty() && rest[0] != ' ') ||
            stands_for_nobody(player))
            continue;
        const auto worded = [&](bool wins) {
            // Beside a bye a lone result is the player's, on whichever side.
            const bool own = is_first || stands_for_nobody(first);
            return Outcome{{own == wins ? Result::Win : Result::Loss}};
        };
        if (is_any_of(rest, {"", " won", " wins"})) return worded(true);
        if (rest.ends_with(" a bye")) return Outcome{{Result::PairingBye}};
        if (is_any_of(rest, {" forfeited", " forfeited the match"})) {
            Outcome outcome = worded(false);
            outcome.forfeit = true;
            return outcome;
        }
        if (!take_prefix(rest, " won")) take_prefix(rest, " wins");
        const auto outcome = outcome_of_score(plain_result(rest));
        if (outcome && outcome->first.points != outcome->second->points)
            return won_by(is_first, *outcome);
    }
    return std::nullopt;
}

std::optional<swiss::MatchScore> numbers_of(const Outcome& outcome) {
    if (!outcome.first.points || !outcome.second || !outcome.second->points) return std::nullopt;
    return swiss::MatchScore{*outcome.first.points, *outcome.second->points,
                             outcome.drawn.value_or(0)};
}

bool is_time_or_season(std::string_view text) {
    const std::string plain = plain_result(text);
    const auto parts = words(plain, "-:/");
    if (parts.size() < 2) return false;
    const int first = parse_integer(parts[0]).value_or(0);
    if (first >= 1900 && first <= 2100) return true;
    return contains(plain, ":") && first <= 23 && parts[1].size() == 2 &&
           parse_integer(parts[1]).value_or(1) % 5 == 0;
}

}  // namespace topboard::read
