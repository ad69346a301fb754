#include "read/swiss/games/entrants.hpp"

#include <algorithm>

#include "core/format.hpp"
#include "core/names.hpp"
#include "read/swiss/headings.hpp"
#include "read/swiss/players.hpp"

namespace topboard::read {

swiss::PlayerId Entrants::find(const Entrant& entrant, const std::string& key) const {
    if (const auto found = by_start_number_.find(entrant.start_number);
        found != by_start_number_.end())
        return found->second;
    if (const auto found = by_fide_id_.find(entrant.fide_id); found != by_fide_id_.end())
        return found->second;
    const auto found = by_name_.find(key);
    if (found == by_name_.end()) return swiss::nobody;
    const swiss::Player& known = event_.players[found->second];
    const bool namesake = (!known.fide_id.empty() && !entrant.fide_id.empty()) ||
                          (known.start_number > 0 && entrant.start_number > 0);
    return namesake ? swiss::nobody : found->second;
}

swiss::PlayerId Entrants::id_of(const Entrant& written, int line) {
    Entrant entrant = written;
    if (const auto number = place_number(entrant.name); number && !has_letter(entrant.name)) {
        entrant.start_number = *number;
        entrant.name = say("No. {}", entrant.start_number);
    }
    const std::string key = fold(entrant.name);
    swiss::PlayerId id = find(entrant, key);
    if (id == swiss::nobody) {
        id = static_cast<swiss::PlayerId>(event_.players.size());
        add_player(event_, id + 1, line).name = entrant.name;
        spellings_.emplace_back();
    }
    swiss::Player& player = event_.players[id];
    by_name_.try_emplace(key, id);
    if (player.fide_id.empty() && !entrant.fide_id.empty() &&
        by_fide_id_.try_emplace(entrant.fide_id, id).second)
        player.fide_id = entrant.fide_id;
    if (player.start_number == 0 && entrant.start_number > 0 &&
        by_start_number_.try_emplace(entrant.start_number, id).second)
        player.start_number = entrant.start_number;
    if (player.rating == 0) player.rating = entrant.rating;
    ++spellings_[id][entrant.name];
    return id;
}

void Entrants::finish() {
    const bool numbered = by_start_number_.size() == event_.players.size();
    for (std::size_t id = 0; id < spellings_.size(); ++id) {
        swiss::Player& player = event_.players[id];
        int most = spellings_[id][player.name];
        for (const auto& [spelling, count] : spellings_[id]) {
            if (count <= most) continue;
            most = count;
            player.name = spelling;
        }
        if (numbered)
            player.number = player.start_number;
        else
            player.start_number = 0;
    }
}

}  // namespace topboard::read
