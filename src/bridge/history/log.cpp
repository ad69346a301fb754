#include "bridge/history/log.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include "core/format.hpp"
#include "core/names.hpp"
#include "core/text.hpp"

namespace topboard::bridge {
namespace {

using SessionKey = std::tuple<Date, int, Fraction>;

SessionKey key_of(const LogEntry& entry, const Fraction& percent) {
    return {entry.date.value_or(Date{}), entry.boards, percent};
}

class SeenSessions {
public:
    // Result files must all come before the logs.
    bool add(const LogEntry& entry) {
        if (entry.line == 0)
            scored_.insert(key_of(entry, entry.percent));
        else if (is_scored(entry))
            return false;
        std::set<std::string>& partners = partners_[key_of(entry, entry.percent.rounded(2))];
        const std::string partner = person_key(entry.partner);
        if (partner.empty() ? !partners.empty() : partners.contains("")) return false;
        return partners.insert(partner).second;
    }

private:
    // A log has the published percentage, which a program's rounding can move by nearly this much.
    [[nodiscard]] bool is_scored(const LogEntry& entry) const {
        const Fraction leeway(1, 10);
        const auto found = scored_.lower_bound(key_of(entry, entry.percent - leeway));
        return found != scored_.end() && !(key_of(entry, entry.percent + leeway) < *found);
    }

    std::set<SessionKey> scored_;
    std::map<SessionKey, std::set<std::string>> partners_;
};

}  // namespace

std::string person_key(std::string_view name) {
    const std::string folded = fold(name);
    auto parts = words(folded, " .");
    std::sort(parts.begin(), parts.end());
    return join({parts.begin(), parts.end()}, " ");
}

void put_in_order(Log& log) {
    // Of two records of one session, the one that says more is kept.
    const auto says_less = [](const LogEntry& entry) {
        return std::pair(entry.line > 0, entry.partner.empty());
    };
    std::stable_sort(
        log.entries.begin(), log.entries.end(),
        [&](const LogEntry& a, const LogEntry& b) { return says_less(a) < says_less(b); });
    SeenSessions seen;
    std::vector<LogEntry> kept;
    std::vector<std::string> repeats;
    for (LogEntry& entry : log.entries) {
        if (seen.add(entry))
            kept.push_back(std::move(entry));
        else
            repeats.push_back(say("{} ({} %)", entry.date ? iso(*entry.date) : "no date",
                                  entry.percent.fixed(2)));
    }
    if (!repeats.empty())
        log.notes.add(say("A session that is given twice counts once: {}.", listed(repeats)));

    const auto when = [](const LogEntry& entry) {
        return std::pair(!entry.date, entry.date.value_or(Date{}));
    };
    std::stable_sort(kept.begin(), kept.end(),
                     [&](const LogEntry& a, const LogEntry& b) { return when(a) < when(b); });
    log.entries = std::move(kept);
}

}  // namespace topboard::bridge
