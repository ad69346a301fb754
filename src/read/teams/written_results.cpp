#include "read/teams/written_results.hpp"

#include "core/error.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "read/swiss/games/games.hpp"
#include "read/swiss/games/match_outcome.hpp"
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

bool take_match_outcome(const Outcome& outcome, TeamMatch& match) {
    if (outcome.damage != Outcome::Damage::None || outcome.drawn.value_or(0) > 0) return false;
    const SideScore home = outcome.first;
    const SideScore away = outcome.second.value_or(SideScore{opposite(home.result)});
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
    if (outcome.forfeit) {
        match.home_result = as_forfeit(match.home_result);
        match.away_result = as_forfeit(match.away_result);
    }
    return true;
}

bool read_match_result(std::string_view text, TeamMatch& match) {
    const auto outcome = parse_match_outcome(text);
    return outcome && take_match_outcome(*outcome, match);
}

void take_bye_score(const SideScore& written, TeamMatch& bye) {
    Result& kind = bye.home_result;
    if (written.points > swiss::Points{}) {
        if (kind == Result::Absent) kind = Result::PairingBye;
        bye.score = swiss::MatchScore{.own = *written.points};
    } else if (written.points) {
        if (kind != Result::Absent) kind = Result::ZeroBye;
    } else if (written.result == Result::Win || written.result == Result::ForfeitWin) {
        kind = Result::FullBye;
    } else if (written.result == Result::Loss || written.result == Result::ForfeitLoss) {
        kind = Result::ZeroBye;
    } else if (is_bye_result(written.result) && written.result != Result::PairingBye) {
        kind = written.result;
    }
}

bool read_bye_result(std::string_view kind, std::string_view text, TeamMatch& bye) {
    bye.home_result = bye_named(kind).value_or(Result::PairingBye);
    if (const auto points = swiss::parse_side_score(text)) {
        take_bye_score({.points = points}, bye);
    } else if (const auto outcome = parse_match_outcome(text)) {
        take_bye_score(outcome->first, bye);
    } else {
        bye.home_result = bye_named(text).value_or(Result::Pending);
    }
    return bye.home_result != Result::Pending;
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
