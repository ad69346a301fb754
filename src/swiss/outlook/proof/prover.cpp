#include "swiss/outlook/proof/prover.hpp"

#include <algorithm>
#include <utility>

namespace topboard::swiss::proof {
namespace {

using Verdict = Finding::Verdict;

}  // namespace

Prover::Prover(const Field& field)
    : Search(field),
      leads_(field.drawn, field.setup, field.games, budget()),
      wishes_(field.games.size(), budget()) {}

Finding Prover::find(const Goal& goal, const Allowed& allowed, Steps steps) {
    budget().allow(steps);
    Possible within(allowed.size());
    for (std::size_t game = 0; game < allowed.size(); ++game)
        for (const Outcome outcome : outcomes)
            if (!allowed[game][static_cast<int>(outcome)]) within[game].remove(outcome);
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
    const bool best = goal.direction == Direction::Best;
    int needed = goal.rivals_needed(players());
    leads_.focus_on(goal.player, possible);
    budget().spend(players());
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
        if (budget().is_spent()) return std::nullopt;
        rival.wish =
            best ? leads_.lead(goal.player, rival.player) : leads_.lead(rival.player, goal.player);
        if (!best) --rival.wish.sum.constant;
        wishes.push_back(&rival.wish.sum);
    }
    const auto granting = wishes_.grant(wishes, needed, possible);
    if (!granting) {
        if (!budget().is_spent()) finding.verdict = Verdict::Impossible;
        return std::nullopt;
    }

    Scenario example = field().usual;
    for (std::size_t game = 0; game < example.size(); ++game)
        if (const OutcomeSet granted = (*granting)[game]; !granted.has(outcomes[example[game]]))
            example[game] = static_cast<int>(granted.first());
    if (const int place = place_in(example, goal.player); goal.is_met_by(place)) {
        finding = {Verdict::Found, std::move(example), place};
        return std::nullopt;
    }
    if (const auto game = game_to_split(goal, rivals, example, possible))
        return Split{*game, outcomes[example[*game]]};
    finding.verdict = Verdict::Impossible;  // The example was the only outcome left.
    return std::nullopt;
}

// Best is a game that loosens the bounds of the most rivals whose wish was granted in the example
// though the real ranking went the other way. Any open game will do for a sound answer.
std::optional<int> Prover::game_to_split(const Goal& goal, const std::vector<Rival>& rivals,
                                         const Scenario& example, const Possible& possible) const {
    for (const int game : games_of(goal.player))
        if (possible[game].is_open()) return game;

    constexpr std::int64_t blame_of_first = 1 << 16;
    std::vector<std::int64_t> blame(possible.size());
    const auto ranks = last_ranks();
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
