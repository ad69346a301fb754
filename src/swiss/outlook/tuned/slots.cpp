#include "swiss/outlook/tuned/slots.hpp"

namespace topboard::swiss::tuned {

Slots::Slots(const OpponentScores& opponents)
    : opponents_(opponents), has_voluntary_(opponents.table().players()) {
    const Crosstable& table = opponents.table();
    sources_.reserve(static_cast<std::size_t>(table.players()) * table.rounds());
    for (PlayerId player = 0; player < table.players(); ++player) {
        starts_.push_back(sources_.size());
        for (int round = 0; round < table.rounds(); ++round) {
            const Entry& entry = table.row(player)[round];
            if (!opponents.counts(entry)) continue;
            if (opponents.is_voluntary(entry)) has_voluntary_[player] = 1;
            Source source{entry.opponent, {round, 0, opponents.is_voluntary(entry)}};
            if (opponents.has_dummy(entry)) {
                source.slot = table.players() + static_cast<int>(dummies_.size());
                dummies_.push_back({player, round});
            }
            sources_.push_back(source);
        }
    }
    starts_.push_back(sources_.size());
    scores_.resize(table.players() + dummies_.size());
    refresh();
}

void Slots::refresh() {
    const int players = opponents_.table().players();
    for (PlayerId player = 0; player < players; ++player)
        scores_[player] = opponents_.adjusted(player);
    Points* slot = scores_.data() + players;
    for (const DummyRound& dummy : dummies_) *slot++ = opponents_.worth(dummy.player, dummy.round);
}

}  // namespace topboard::swiss::tuned
