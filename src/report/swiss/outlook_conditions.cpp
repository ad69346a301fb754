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
    const bool is_clear = facts.has_one_open_game(subject);
    const std::string when = is_clear ? "" : say(" in round {}", game.round_number);
    if (is_about_draw)
        return say("{} {} with {}{}", name, may_draw ? "draws" : "does not draw", other, when);
    if (is_clear) return say("{} {}", name, may_draw ? "does not win" : "wins");
    return say("{} {} {}{}", name, may_draw ? "does not beat" : "beats", other, when);
}

// What a side scores in one ending, and whether a requirement allows it.
struct Scored {
    swiss::Points points;
    std::string result;
    bool is_allowed;
};

// "at most 1", "from 1½ to 2½" or "0 or at least 3½": one phrase for each run of allowed scores.
// Nothing if the points alone do not say what is allowed.
std::vector<std::string> runs_allowed(const std::vector<Scored>& all) {
    std::vector<std::string> runs;
    for (std::size_t first = 0, end = 1; first < all.size(); first = end++) {
        while (end < all.size() && all[end].is_allowed == all[first].is_allowed) ++end;
        if (end < all.size() && all[end].points == all[end - 1].points) return {};
        if (!all[first].is_allowed) continue;
        const std::string least = shown(all[first].points), most = shown(all[end - 1].points);
        runs.push_back(least == most       ? least
                       : first == 0        ? say("at most {}", most)
                       : end == all.size() ? say("at least {}", least)
                                           : say("from {} to {}", least, most));
    }
    return runs;
}

// "Oakfield scores at most 2½", said of the side that has more to do with the top places.
std::string score_required(const OutlookFacts& facts, const Requirement& requirement) {
    const swiss::PendingGame& game = facts.trials.games[requirement.game];
    const auto stake = [&](PlayerId side) {
        const swiss::Prospect& prospect = facts.prospects.players[side];
        return std::pair(prospect.status == swiss::Status::Open, prospect.top.value_or(0));
    };
    const PlayerId subject = stake(game.black) > stake(game.white) ? game.black : game.white;
    std::vector<Scored> all;
    for (std::size_t index = 0; index < game.endings.size(); ++index) {
        const swiss::Ending own = ending_for(game, subject, game.endings[index]);
        all.push_back(
            {scored_in(facts.event, own), ending_text(game, own), requirement.endings[index]});
    }
    std::stable_sort(all.begin(), all.end(),
                     [](const Scored& a, const Scored& b) { return a.points < b.points; });
    std::vector<std::string> allowed = runs_allowed(all);
    if (!allowed.empty() && !facts.event.teams)
        allowed.back() +=
            allowed.back() == "1" || allowed.back().ends_with(" 1") ? " point" : " points";
    if (allowed.empty())
        for (const Scored& each : all)
            if (each.is_allowed) allowed.push_back(each.result);
    const bool is_one_score = requirement.endings.count() == 1;
    return say("{} scores {}{}{}", facts.name(subject), is_one_score ? "exactly " : "",
               listed(allowed, "or", allowed.size()),
               facts.has_one_open_game(subject) ? "" : say(" in round {}", game.round_number));
}

}  // namespace

std::optional<swiss::proof::Condition> condition_to_tell(const OutlookFacts& facts,
                                                         const swiss::Prospect& prospect) {
    constexpr double nearly_always = 0.75;
    auto condition = prospect.condition;
    if (!condition || condition->is_sufficient || facts.trials.is_tuned) return condition;
    const auto chance_of = [&](const Requirement& each) {
        return swiss::chance_of_any(facts.trials.chances[each.game], each.endings);
    };
    std::vector<Requirement>& all = condition->requirements;
    if (condition->direction == swiss::proof::Direction::Best)
        all = {*std::min_element(all.begin(), all.end(),
                                 [&](auto& a, auto& b) { return chance_of(a) < chance_of(b); })};
    double chance = 1;
    for (const Requirement& each : all) chance *= chance_of(each);
    return chance < nearly_always ? condition : std::nullopt;
}

std::string condition_words(const OutlookFacts& facts, const swiss::proof::Condition& condition) {
    std::vector<std::string> clauses, winners;
    for (const Requirement& requirement : condition.requirements) {
        clauses.push_back(is_about_outcome(facts, requirement)
                              ? outcome_required(facts, requirement)
                              : score_required(facts, requirement));
        const PlayerId winner = winner_required(facts, requirement);
        if (winner != swiss::nobody && facts.has_one_open_game(winner))
            winners.push_back(facts.name(winner));
    }
    if (winners.size() < 2 || winners.size() < clauses.size()) return listed(clauses);
    return say("{} {} win", listed(winners), winners.size() == 2 ? "both" : "all");
}

}  // namespace topboard::report
