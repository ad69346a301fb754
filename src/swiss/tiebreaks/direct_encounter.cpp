#include "swiss/tiebreaks/direct_encounter.hpp"

#include <algorithm>

namespace topboard::swiss {

// 15.2: in a round robin a forfeit is a game.
DirectEncounter::DirectEncounter(const Crosstable& table, bool forfeits_as_games, bool net_wins)
    : table_(&table),
      forfeits_as_games_(forfeits_as_games || table.round_robin()),
      net_wins_(net_wins),
      meetings_(table.players()) {}

void DirectEncounter::place(std::span<const PlayerId> group, std::span<int> places,
                            std::vector<Step>* steps) {
    places_ = places;
    steps_ = steps;
    lines_.clear();
    for (const PlayerId player : group) lines_.push_back({player});
    resolve(lines_, 1);
}

std::vector<std::vector<PlayerId>> DirectEncounter::parts(std::span<const PlayerId> group,
                                                          std::vector<Step>& steps) {
    own_places_.resize(meetings_.size());
    place(group, own_places_, &steps);
    std::vector<std::vector<PlayerId>> by_place(group.size());
    for (const PlayerId player : group) by_place[own_places_[player] - 1].push_back(player);
    std::erase_if(by_place, [](const std::vector<PlayerId>& part) { return part.empty(); });
    return by_place;
}

// Fills in the small table, sorts it best first, and says whether all have met.
bool DirectEncounter::tabulate(std::span<Line> lines) {
    for (const Line& line : lines) meetings_[line.player].in_group = true;
    for (Line& line : lines) {
        const auto row = table_->row(line.player);
        for (int round = 0; round < table_->rounds(); ++round) {
            const Entry& entry = row[round];
            if (!counts(entry) || !meetings_[entry.opponent].in_group) continue;
            const Points theirs = table_->row(entry.opponent)[round].points;
            const int net = (entry.points > theirs) - (entry.points < theirs);
            ++meetings_[entry.opponent].games;
            meetings_[entry.opponent].hundredths += net_wins_ ? 100 * net : entry.points.hundredths;
        }
        line.score = 0;
        line.missing = static_cast<int>(lines.size()) - 1;
        for (const Entry& entry : row) {
            if (entry.opponent == nobody || meetings_[entry.opponent].games == 0) continue;
            Meetings& met = meetings_[entry.opponent];
            line.score += Fraction(met.hundredths, net_wins_ ? 1 : met.games);  // 6.1.2.
            --line.missing;
            met.games = met.hundredths = 0;
        }
    }
    for (const Line& line : lines) meetings_[line.player].in_group = false;
    std::sort(lines.begin(), lines.end(), [](const Line& a, const Line& b) {
        return a.score != b.score ? a.score > b.score : a.player < b.player;
    });
    return std::all_of(lines.begin(), lines.end(), [](const Line& l) { return l.missing == 0; });
}

// 6.3: how many at the top stay ahead, in order, whatever the missing games would have given.
std::size_t DirectEncounter::uncatchable(std::span<const Line> lines) const {
    for (std::size_t leader = 0; leader + 1 < lines.size(); ++leader)
        for (const Line& other : lines.subspan(leader + 1))
            if (other.score + std::int64_t{table_->scoring().win.hundredths} * other.missing >=
                lines[leader].score)
                return leader;
    return lines.size();
}

void DirectEncounter::resolve(std::span<Line> lines, int first_place) {
    for (const Line& line : lines) places_[line.player] = first_place;
    if (lines.size() < 2) return;
    const bool all_met = tabulate(lines);
    const bool by_table = all_met || net_wins_;
    const std::size_t placed = by_table ? 0 : uncatchable(lines);
    if (steps_ != nullptr) steps_->push_back({{lines.begin(), lines.end()}, all_met, placed});

    if (!by_table) {
        for (std::size_t i = 0; i < placed; ++i)
            places_[lines[i].player] = first_place + static_cast<int>(i);
        if (placed > 0) resolve(lines.subspan(placed), first_place + static_cast<int>(placed));
        return;
    }
    // 6.2: start again within each part that is still level.
    for (std::size_t begin = 0, end = 0; begin < lines.size(); begin = end) {
        while (end < lines.size() && lines[end].score == lines[begin].score) ++end;
        const auto part = lines.subspan(begin, end - begin);
        const int place = first_place + static_cast<int>(begin);
        for (const Line& line : part) places_[line.player] = place;
        if (part.size() < lines.size() && !net_wins_) resolve(part, place);
    }
}

}  // namespace topboard::swiss
