#include "read/teams/written_results.hpp"

#include "core/error.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "read/swiss/games/games.hpp"
#include "read/swiss/totals.hpp"
#include "read/swiss/written.hpp"
#include "swiss/match_score.hpp"

namespace topboard::read {
namespace {

using swiss::Result;

Result as_forfeit(Result result) {
    if (!is_game(result)) return result;
    return result == Result::Win    ? Result::ForfeitWin
           : result == Result::Draw ? Result::ForfeitDraw
                                    : Result::ForfeitLoss;
}

bool is_bye_result(Result result) {
    return result >= Result::PairingBye && result <= Result::ZeroBye;
}

}  // namespace

bool read_match_result(std::string_view text, TeamMatch& match) {
    if (const auto score = swiss::parse_match_score(text); score && score->drawn == 0) {
        match.set_played(*score);
        return true;
    }
    const auto outcome = parse_outcome(text);
    if (!outcome || outcome->damage != Outcome::Damage::None) return false;
    if (outcome->is_pending()) return true;
    const SideScore home = outcome->first;
    const SideScore away = outcome->second.value_or(SideScore{opposite(home.result)});
    if (home.points && away.points) {
        match.set_played({*home.points, *away.points});
        if (match.score == swiss::MatchScore{})
            match.home_result = match.away_result = Result::Loss;
    } else if (home.points || away.points || is_bye_result(home.result)) {
        return false;
    } else {
        match.home_result = home.result;
        match.away_result = away.result;
    }
    if (outcome->forfeit) {
        match.home_result = as_forfeit(match.home_result);
        match.away_result = as_forfeit(match.away_result);
    }
    return true;
}

bool read_bye_result(std::string_view kind, std::string_view text, TeamMatch& bye) {
    bye.home_result = bye_named(kind).value_or(Result::PairingBye);
    const auto score = swiss::parse_match_score(text);
    if (const auto points = score ? score->own : swiss::parse_side_score(text)) {
        if (*points == swiss::Points{} && bye.home_result != Result::Absent)
            bye.home_result = Result::ZeroBye;
        if (*points == swiss::Points{}) return true;
        if (bye.home_result == Result::Absent) bye.home_result = Result::PairingBye;
        bye.score = swiss::MatchScore{.own = *points};
        return true;
    }
    const auto outcome = parse_outcome(text);
    if (!outcome) {
        bye.home_result = bye_named(text).value_or(Result::Pending);
        return bye.home_result != Result::Pending;
    }
    const Result result = outcome->first.result;
    if (is_bye_result(result) && result != Result::PairingBye) bye.home_result = result;
    if (result == Result::Win || result == Result::ForfeitWin) bye.home_result = Result::FullBye;
    if (result == Result::Loss || result == Result::ForfeitLoss) bye.home_result = Result::ZeroBye;
    return true;
}

std::pair<Result, Result> board_results(const Outcome& outcome, const swiss::Scoring& scale,
                                        int line) {
    const auto result_of = [&](const SideScore& side) {
        const auto result = side.points ? game_worth(*side.points, scale) : side.result;
        if (!result || is_bye_result(*result))
            fail(Message("off-the-scale", "this is not the result of a board, which has {}",
                         scale_in_words(scale))
                     .remedy("correct it")
                     .at(line));
        return *result;
    };
    const Result first = result_of(outcome.first);
    const Result second = outcome.second ? result_of(*outcome.second) : opposite(first);
    if ((first == Result::Win || second == Result::Win) && second != opposite(first) &&
        !outcome.forfeit)
        fail(
            Message("result-impossible", "the result gives one player a win, and the other no loss")
                .remedy("correct it")
                .at(line));
    if (outcome.forfeit || (first == Result::Loss && second == Result::Loss))
        return {as_forfeit(first), as_forfeit(second)};
    return {first, second};
}

}  // namespace topboard::read
