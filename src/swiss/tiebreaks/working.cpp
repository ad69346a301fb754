#include "swiss/tiebreaks/working.hpp"

namespace topboard::swiss {
namespace {

// Orders rounds by their amount, and equal amounts by their value.
std::int64_t strength(Contribution round) {
    return std::int64_t{round.amount()} * 0x10000 +
           (round.amount() < 0 ? -round.weight() : round.weight());
}

}  // namespace

Fate Working::fate(Contribution round) const {
    const auto turn = std::find(cut_.begin(), cut_.begin() + cuts_, round) - cut_.begin();
    return turn < low_cuts_ ? Fate::CutLow : turn < cuts_ ? Fate::CutHigh : Fate::Counted;
}

// Of the rounds not yet cut. The index rides in the key's low byte, so that no branch is needed.
template <typename Key>
Contribution Working::least(Key key) const {
    static_assert(limits::rounds <= 0x100);
    std::int64_t found = std::numeric_limits<std::int64_t>::max();
    const auto consider = [&](int at) { found = std::min(found, key(rounds_[at]) * 0x100 + at); };
    if (cuts_ == 0) {
        for (int at = 0; at < size_; ++at) consider(at);
    } else {
        for (int at = 0; at < size_; ++at)
            if (fate(rounds_[at]) == Fate::Counted) consider(at);
    }
    return rounds_[found & 0xFF];
}

Contribution Working::find_weakest() const {
    return least([](Contribution round) { return strength(round); });
}

Contribution Working::find_strongest() const {
    return least([](Contribution round) { return -strength(round); });
}

// 16.5: the voluntary round of least value goes instead, unless that would take away less.
Contribution Working::voluntary_instead_of(Contribution weakest) const {
    constexpr std::int64_t beyond_any_value = std::int64_t{1} << 40;
    const Contribution found = least(
        [](Contribution round) { return round.value() + beyond_any_value * !round.voluntary(); });
    return found.voluntary() && found.value() >= weakest.value() ? found : weakest;
}

}  // namespace topboard::swiss
