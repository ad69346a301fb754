#include "read/swiss/games/entrants.hpp"

#include <algorithm>

#include <set>

#include "core/format.hpp"
#include "core/names.hpp"
#include "core/text.hpp"
#include "read/swiss/headings.hpp"
#include "read/swiss/players.hpp"

namespace topboard::read {
namespace {

// Where an aside such as " (1850)", " (2½)" or " (unr. 1.0)" begins at the end of a name.
std::size_t aside_in(std::string_view name) {
    const std::size_t open = name.rfind(" (");
    if (open == std::string_view::npos || !name.ends_with(')')) return std::string_view::npos;
    std::string_view inside = name.substr(open + 2);
    take_prefix(inside, "unr");
    return has_letter(inside) || stands_for_nobody(name) ? std::string_view::npos : open;
}

}  // namespace

void take_asides_off_names(std::vector<ListedGame>& games) {
    const auto each_aside = [&](auto action) {
        for (ListedGame& game : games)
            for (Entrant* side : {&game.first, &game.second})
                if (const std::size_t at = aside_in(side->name); at != std::string_view::npos)
                    action(*side, at, game.round);
    };
    std::map<std::pair<std::string, int>, std::string> in_round;
    std::set<std::string> namesakes;
    each_aside([&](const Entrant& side, std::size_t at, int round) {
        const std::string key = fold(side.name.substr(0, at));
        const auto first = in_round.try_emplace({key, round}, side.name).first;
        if (round > 0 && first->second != side.name) namesakes.insert(key);
    });
    each_aside([&](Entrant& side, std::size_t at, int /*round*/) {
        if (const int rating = rating_in(side.name.substr(at)); rating > 0) side.rating = rating;
        if (!namesakes.contains(fold(side.name.substr(0, at)))) side.name.resize(at);
    });
}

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
    const std::string_view name = entrant.name;
    const std::string_view first_word = name.substr(0, name.find(' '));
    const bool titled =
        first_word != name && first_word.ends_with('M') && is_chess_title(first_word);
    const std::string key = fold(name.substr(titled ? first_word.size() : 0));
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
