#include "swiss/outlook/tuned/packed_rounds.hpp"

namespace topboard::swiss::tuned {
namespace {

// Orders rounds by their amount, and equal amounts by their value.
std::int64_t strength(PackedRound round) {
    return std::int64_t{round.amount()} * 0x10000 +
           (round.amount() < 0 ? -round.weight() : round.weight());
}

}  // namespace

// Of the rounds not yet cut. The index rides in the key's low byte, so that no branch is needed.
template <typename Key>
PackedRound PackedRounds::least(Key key) const {
    static_assert(limits::rounds <= 0x100);
    std::int64_t found = std::numeric_limits<std::int64_t>::max();
    const auto consider = [&](int at) { found = std::min(found, key(rounds_[at]) * 0x100 + at); };
    if (cuts_ == 0) {
        for (int at = 0; at < size_; ++at) consider(at);
    } else {
        for (int at = 0; at < size_; ++at)
            if (!is_cut(rounds_[at])) consider(at);
    }
    return rounds_[found & 0xFF];
}

PackedRound PackedRounds::find_weakest() const {
    return least([](PackedRound round) { return strength(round); });
}

PackedRound PackedRounds::find_strongest() const {
    return least([](PackedRound round) { return -strength(round); });
}

// 16.5: the voluntary round of least value goes instead, unless that would take away less.
PackedRound PackedRounds::voluntary_instead_of(PackedRound weakest) const {
    constexpr std::int64_t beyond_any_value = std::int64_t{1} << 40;
    const PackedRound found = least(
        [](PackedRound round) { return round.value() + beyond_any_value * !round.voluntary(); });
    return found.voluntary() && found.value() >= weakest.value() ? found : weakest;
}

}  // namespace topboard::swiss::tuned
