#include "read/bridge/warnings.hpp"

#include <algorithm>

#include "core/format.hpp"

namespace topboard::read {
namespace {

constexpr int told_in_full = 5;
constexpr int fewest_counted = 2;  // Counting one line takes as much room as telling it.

}  // namespace

void LineWarnings::add(std::string_view kind, std::string sentence) {
    auto found = std::find_if(kinds_.begin(), kinds_.end(),
                              [&](const Kind& known) { return known.name == kind; });
    if (found == kinds_.end()) found = kinds_.insert(found, {.name = kind});
    if (++found->count < told_in_full + fewest_counted)
        found->sentences.push_back(std::move(sentence));
}

void LineWarnings::append_to(Notes& notes) const {
    for (const Kind& kind : kinds_) {
        const int told = kind.count < told_in_full + fewest_counted ? kind.count : told_in_full;
        for (int i = 0; i < told; ++i) notes.warn(kind.sentences[i]);
        if (told < kind.count)
            notes.warn(say("There are {} more {}.", kind.count - told, kind.name));
    }
}

}  // namespace topboard::read
