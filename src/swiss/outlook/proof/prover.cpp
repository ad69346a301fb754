#include "swiss/outlook/proof/prover.hpp"

#include <algorithm>
#include <utility>

namespace topboard::swiss::proof {
namespace {

using Verdict = Finding::Verdict;

}  // namespace

Prover::Prover(const Event& drawn, const Setup& setup, const std::vector<PendingGame>& games,
               Scenario usual)
    : leads_(drawn, setup, games, budget_),
      wishes_(games.size(), budget_),
      replayer_(drawn, setup, games),
      ranker_(replayer_.figures()),
      usual_(std::move(usual)),
      seen_(drawn.players.size(), {std::ssize(drawn.players), 0}) {}

int Prover::place_in(const Scenario& scenario, PlayerId player) {
    budget_.spend(seen_.size() * (1 + replayer_.evaluator().table().rounds()));
    replayer_.play_all(scenario);
    ranker_.rank();
    for (PlayerId each = 0; each < players(); ++each) {
        const Amount place = ranker_.ranks()[each];
        seen_[each] = {std::min(seen_[each].least, place), std::max(seen_[each].most, place)};
    }
    return ranker_.ranks()[player];
}

Scenario Prover::usual_within(const Possible& possible) const {
    Scenario scenario = usual_;
    for (std::size_t game = 0; game < scenario.size(); ++game)
        if (!possible[game].has(scenario[game])) scenario[game] = possible[game].first();
    return scenario;
}

Finding Prover::find(const Goal& goal, const Possible& possible, Steps steps) {
    budget_.allow(steps);
    Possible within = possible;
    return search(goal, within);
}

Finding Prover::search(const Goal& goal, Possible& possible) {
    Finding finding;
    const auto split = try_bounds(goal, possible, finding);
    if (!split) return finding;

    const OutcomeSet before = possible[split->game];
    auto order = outcomes;
    std::swap(order.front(), order[static_cast<int>(split->first)]);
    for (const Outcome outcome : order) {
        if (!before.has(outcome)) continue;
        possible[split->game] = OutcomeSet::only(outcome);
        finding = search(goal, possible);
        if (finding.verdict != Verdict::Impossible) break;
    }
    possible[split->game] = before;
    return finding;
}

// Either settles the finding, or says where to split.
std::optional<Prover::Split> Prover::try_bounds(const Goal& goal, const Possible& possible,
                                                Finding& finding) {
    // A place is one more than the number who are strictly ahead.
    const bool best = goal.direction == Direction::Best;
    int needed = best ? players() - goal.place : goal.place - 1;
    leads_.focus_on(goal.player, possible);
    budget_.spend(seen_.size());
    std::vector<Rival> rivals;
    for (PlayerId rival = 0; rival < players(); ++rival) {
        if (rival == goal.player) continue;
        if (const int order = leads_.order_on_points(goal.player, rival); order == 0)
            rivals.push_back({rival, {}});
        else if ((order > 0) == best)
            --needed;
    }
    if (std::ssize(rivals) < needed) {
        finding.verdict = Verdict::Impossible;
        return std::nullopt;
    }

    std::vector<const Sum*> wishes;
    for (Rival& rival : rivals) {
        if (budget_.is_spent()) return std::nullopt;
        rival.wish =
            best ? leads_.lead(goal.player, rival.player) : leads_.lead(rival.player, goal.player);
        if (!best) --rival.wish.sum.constant;
        wishes.push_back(&rival.wish.sum);
    }
    const auto granting = wishes_.grant(wishes, needed, possible);
    if (!granting) {
        if (!budget_.is_spent()) finding.verdict = Verdict::Impossible;
        return std::nullopt;
    }

    Scenario example = usual_within(*granting);
    if (const int place = place_in(example, goal.player); goal.is_met_by(place)) {
        finding = {Verdict::Found, std::move(example), place};
        return std::nullopt;
    }
    if (const auto game = game_to_split(goal, rivals, example, possible))
        return Split{*game, example[*game]};
    finding.verdict = Verdict::Impossible;  // The example was the only outcome left.
    return std::nullopt;
}

// Best is a game that loosens the bounds of the most rivals whose wish was granted in the example
// though the real ranking went the other way. Any open game will do for a sound answer.
std::optional<int> Prover::game_to_split(const Goal& goal, const std::vector<Rival>& rivals,
                                         const Scenario& example, const Possible& possible) const {
    for (const int game : replayer_.games_of(goal.player))
        if (possible[game].is_open()) return game;

    constexpr std::int64_t blame_of_first = 1 << 16;
    std::vector<std::int64_t> blame(possible.size());
    const auto ranks = ranker_.ranks();
    for (const Rival& rival : rivals) {
        const bool is_ahead = ranks[rival.player] < ranks[goal.player];
        if (is_ahead != (goal.direction == Direction::Best) || rival.wish.sum.in(example) < 0)
            continue;
        std::int64_t share = blame_of_first;
        for (const int game : rival.wish.loose) {
            blame[game] += share;
            share = std::max<std::int64_t>(share / 2, 2);
        }
        for (const Term& term : rival.wish.sum.terms) ++blame[term.game];
    }
    std::optional<int> chosen;
    for (int game = 0; game < std::ssize(possible); ++game)
        if (possible[game].is_open() && (!chosen || blame[game] > blame[*chosen])) chosen = game;
    return chosen;
}

}  // namespace topboard::swiss::proof
