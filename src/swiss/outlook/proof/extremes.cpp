#include "swiss/outlook/proof/extremes.hpp"

#include <utility>

namespace topboard::swiss::proof {
namespace {

int one_further(Direction direction) { return direction == Direction::Best ? -1 : 1; }

// Settles the places from that of `goal` to `last` by halving. The hard questions are those next to
// the truth, so after one that is too hard, the easier ones on both sides of it still get a turn.
void settle_all(Search& search, const Goal& goal, int last, const Allowed& allowed, Steps steps,
                Extreme& extreme) {
    const int step = one_further(goal.direction);
    if (!goal.is_met_by(last) || steps <= 0) return;
    const Steps end = search.used() + steps;
    const int middle = goal.place + (last - goal.place) / 2;
    const bool settled =
        settle(search, {goal.player, goal.direction, middle}, allowed, steps * 2 / 3, extreme);
    settle_all(search, goal, middle - step, allowed, (end - search.used()) / (settled ? 1 : 2),
               extreme);
    settle_all(search, {goal.player, goal.direction, middle + step}, last, allowed,
               end - search.used(), extreme);
}

}  // namespace

bool settle(Search& search, const Goal& goal, const Allowed& allowed, Steps steps,
            Extreme& extreme) {
    if (goal.is_met_by(extreme.place) || !goal.is_met_by(extreme.bound)) return true;
    Finding finding = search.find(goal, allowed, steps);
    if (finding.verdict == Finding::Verdict::Impossible)
        extreme.bound = goal.place - one_further(goal.direction);
    if (finding.verdict == Finding::Verdict::Found)
        extreme = {finding.place, extreme.bound, std::move(finding.example)};
    return finding.verdict != Finding::Verdict::Unknown;
}

void close_gap(Search& search, PlayerId player, Direction direction, const Allowed& allowed,
               Steps steps, Extreme& extreme) {
    const int next = extreme.place + one_further(direction);
    if (!extreme.is_proved())
        settle_all(search, {player, direction, next}, extreme.bound, allowed, steps, extreme);
}

void narrow_gap(Search& search, PlayerId player, Direction direction, const Allowed& allowed,
                Steps steps, Extreme& extreme) {
    const int step = one_further(direction);
    for (int in_doubt = extreme.place; (extreme.bound - in_doubt) * step > 0;) {
        const int middle = extreme.bound - (extreme.bound - in_doubt) / 2;
        settle(search, {player, direction, middle}, allowed, 0, extreme);
        if ((extreme.bound - middle) * step >= 0) in_doubt = middle;
    }
    settle(search, {player, direction, extreme.bound}, allowed, steps, extreme);
}

Extreme further(Direction direction, Extreme one, const Extreme& other) {
    const int step = one_further(direction);
    if ((other.bound - one.bound) * step > 0) one.bound = other.bound;
    if ((other.place - one.place) * step > 0) one = {other.place, one.bound, other.example};
    return one;
}

}  // namespace topboard::swiss::proof
