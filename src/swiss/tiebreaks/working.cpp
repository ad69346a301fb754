#include "swiss/tiebreaks/working.hpp"

#include <algorithm>

namespace topboard::swiss {
namespace {

bool is_weaker(const Contribution& a, const Contribution& b) {
    return a.amount != b.amount ? a.amount < b.amount : a.value() < b.value();
}

bool is_stronger(const Contribution& a, const Contribution& b) { return is_weaker(b, a); }

// The earliest of the rounds still counted that no other comes before; or none.
template <typename Before>
Contribution* first_counted(Contributions& rounds, Before before) {
    Contribution* first = nullptr;
    for (Contribution& round : rounds)
        if (round.fate == Fate::Counted && (first == nullptr || before(round, *first)))
            first = &round;
    return first;
}

// 16.5: the voluntary round of least value goes instead, unless that would take away less.
Contribution* voluntary_instead_of(Contribution* weakest, Contributions& rounds) {
    Contribution* least = first_counted(rounds, [](const Contribution& a, const Contribution& b) {
        return a.voluntary && (!b.voluntary || a.value() < b.value());
    });
    return least->voluntary && least->value() >= weakest->value() ? least : weakest;
}

}  // namespace

void cut_rounds(Contributions& rounds, Cut cut, bool voluntary_first) {
    for (int count = std::min(cut.low, count_of(rounds)); count > 0; --count) {
        Contribution* weakest = first_counted(rounds, is_weaker);
        (voluntary_first ? voluntary_instead_of(weakest, rounds) : weakest)->fate = Fate::CutLow;
    }
    for (int count = std::min(cut.high, count_of(rounds)); count > 0; --count)
        first_counted(rounds, is_stronger)->fate = Fate::CutHigh;
}

int count_of(const Contributions& rounds) {
    return static_cast<int>(std::count_if(rounds.begin(), rounds.end(), [](const Contribution& c) {
        return c.fate == Fate::Counted;
    }));
}

Fraction sum_of(const Contributions& rounds) {
    Fraction sum;
    for (const Contribution& round : rounds)
        if (round.fate == Fate::Counted) sum += round.value();
    return sum;
}

std::optional<Fraction> mean_of(const Contributions& rounds) {
    const int count = count_of(rounds);
    return count == 0 ? std::nullopt : std::optional(sum_of(rounds) / count);
}

Working summed(Contributions rounds) { return {sum_of(rounds), std::move(rounds)}; }

Working averaged(Contributions rounds) { return {mean_of(rounds), std::move(rounds)}; }

}  // namespace topboard::swiss
