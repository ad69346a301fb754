#include "report/swiss/outlook_conditions.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "core/format.hpp"
#include "core/text.hpp"
#include "report/swiss/wording.hpp"

namespace topboard::report {
namespace {

using swiss::Outcome;
using swiss::PlayerId;
using swiss::proof::Requirement;

bool allows(const OutlookFacts& facts, const Requirement& requirement, Outcome outcome) {
    return (requirement.endings & endings_with(facts.trials.games[requirement.game], outcome))
        .any();
}

// Whether it only matters who wins, and not by how much.
bool is_about_outcome(const OutlookFacts& facts, const Requirement& requirement) {
    return std::all_of(swiss::outcomes.begin(), swiss::outcomes.end(), [&](Outcome outcome) {
        const swiss::EndingSet all = endings_with(facts.trials.games[requirement.game], outcome);
        return (requirement.endings & all).none() || (requirement.endings & all) == all;
    });
}

// The player who must win, if the requirement is that.
PlayerId winner_required(const OutlookFacts& facts, const Requirement& requirement) {
    const swiss::PendingGame& game = facts.trials.games[requirement.game];
    if (requirement.endings == endings_with(game, Outcome::WhiteWins)) return game.white;
    return requirement.endings == endings_with(game, Outcome::BlackWins) ? game.black
                                                                         : swiss::nobody;
}

// "Ben wins". For one with several games open it names the game: "Ben beats Cy in round 4".
std::string outcome_required(const OutlookFacts& facts, const Requirement& requirement) {
    const swiss::PendingGame& game = facts.trials.games[requirement.game];
    const bool white_may_win = allows(facts, requirement, Outcome::WhiteWins),
               may_draw = allows(facts, requirement, Outcome::Drawn);
    const bool is_about_draw = white_may_win == allows(facts, requirement, Outcome::BlackWins);
    const PlayerId subject = is_about_draw || white_may_win != may_draw ? game.white : game.black;
    const std::string name = facts.name(subject), other = facts.name(game.opponent_of(subject));
    const bool is_clear = has_one_open_game(facts, subject);
    const std::string when = is_clear ? "" : say(" in round {}", game.round_number);
    if (is_about_draw)
        return say("{} {} with {}{}", name, may_draw ? "draws" : "does not draw", other, when);
    if (is_clear) return say("{} {}", name, may_draw ? "does not win" : "wins");
    return say("{} {} {}{}", name, may_draw ? "does not beat" : "beats", other, when);
}

// "Oakfield scores at most 2½", said of the side that has more to do with the top places.
std::string score_required(const OutlookFacts& facts, const Requirement& requirement) {
    const swiss::PendingGame& game = facts.trials.games[requirement.game];
    const auto stake = [&](PlayerId side) {
        const swiss::Prospect& prospect = facts.prospects.players[side];
        return std::pair(prospect.status == swiss::Status::Open, prospect.top.value_or(0));
    };
    const PlayerId subject = stake(game.black) > stake(game.white) ? game.black : game.white;
    std::vector<swiss::Points> in, out;
    std::vector<std::string> results;
    for (std::size_t index = 0; index < game.endings.size(); ++index) {
        const swiss::Ending own = ending_for(game, subject, game.endings[index]);
        (requirement.endings[index] ? in : out).push_back(scored_in(facts.event, own));
        if (requirement.endings[index]) results.push_back(ending_text(game, own));
    }
    const swiss::Points least = *std::min_element(in.begin(), in.end()),
                        most = *std::max_element(in.begin(), in.end());
    const auto below =
                   std::count_if(out.begin(), out.end(), [&](auto each) { return each < least; }),
               above =
                   std::count_if(out.begin(), out.end(), [&](auto each) { return each > most; });
    const auto amount = [&](swiss::Points points) {
        return facts.event.teams ? shown(points) : points_phrase(points);
    };
    const std::string what = below + above < std::ssize(out) ? listed(results, "or", results.size())
                             : least == most                 ? say("exactly {}", amount(least))
                             : above == 0                    ? say("at least {}", amount(least))
                             : below == 0                    ? say("at most {}", amount(most))
                                          : say("from {} to {}", shown(least), amount(most));
    return say("{} scores {}{}", facts.name(subject), what,
               has_one_open_game(facts, subject) ? "" : say(" in round {}", game.round_number));
}

}  // namespace

bool has_one_open_game(const OutlookFacts& facts, PlayerId player) {
    const auto& games = facts.trials.games;
    return std::count_if(games.begin(), games.end(),
                         [&](const auto& game) { return game.has(player); }) == 1;
}

std::string condition_words(const OutlookFacts& facts, const swiss::proof::Condition& condition) {
    std::vector<std::string> clauses, winners;
    for (const Requirement& requirement : condition.requirements) {
        clauses.push_back(is_about_outcome(facts, requirement)
                              ? outcome_required(facts, requirement)
                              : score_required(facts, requirement));
        const PlayerId winner = winner_required(facts, requirement);
        if (winner != swiss::nobody && has_one_open_game(facts, winner))
            winners.push_back(facts.name(winner));
    }
    if (winners.size() < 2 || winners.size() < clauses.size()) return listed(clauses);
    return say("{} {} win", listed(winners), winners.size() == 2 ? "both" : "all");
}

}  // namespace topboard::report
