#pragma once

#include <optional>
#include <string>
#include <vector>

#include "read/bridge/draft.hpp"
#include "read/bridge/pair_label.hpp"

namespace topboard::read {

// A file's labels, each taken apart once.
struct Labels {
    std::vector<PairLabel> listed;
    std::vector<bridge::BySide<PairLabel>> lines;  // A missing pair has no number.
};

Labels labels_of(const Draft& draft);

// What, beside its number, tells one pair from another.
struct Numbering {
    bool by_section = false;
    bool by_direction = false;
    // The only board that has a number in both directions, if one of many does: it may be a slip.
    const DraftLine* lone_clash = nullptr;

    // The same for every mention of one pair. `seat` is the direction if the label has none.
    [[nodiscard]] std::string key(const PairLabel& label, std::optional<bridge::Side> seat) const;
};

Numbering numbering_of(const Draft& draft, const Labels& labels, std::optional<int> winners);

}  // namespace topboard::read
