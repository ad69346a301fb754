#include "read/swiss/games/entrants.hpp"

#include <algorithm>
#include <set>

#include "core/error.hpp"
#include "core/format.hpp"
#include "core/names.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "read/swiss/headings.hpp"
#include "read/swiss/players.hpp"

namespace topboard::read {
namespace {

// Where an aside such as " (1850)", " (2½)", " (unr. 1.0)" or " (dropped)" begins at the end of a
// name.
std::size_t aside_in(std::string_view name) {
    const std::size_t open = name.rfind(" (");
    if (open == std::string_view::npos || !name.ends_with(')')) return std::string_view::npos;
    std::string_view inside = name.substr(open + 2);
    if (says_dropped(inside)) return open;
    take_prefix(inside, "unr");
    return has_letter(inside) || stands_for_nobody(name) ? std::string_view::npos : open;
}

template <typename Someone>
const std::string& id_in(const Someone& someone) {
    return someone.fide_id.empty() ? someone.id : someone.fide_id;
}

}  // namespace

bool may_be_one_player(const std::string& a, const std::string& b) {
    const auto figures = [](std::string text) {
        std::erase_if(text, [](char c) { return !is_digit(c); });
        return text;
    };
    constexpr std::size_t longest = 80;
    if (a.size() > longest || b.size() > longest || figures(a) != figures(b)) return false;
    const std::size_t shorter = std::min(a.size(), b.size());
    const int slips = shorter >= 8 ? 2 : 1;
    if (std::max(a.size(), b.size()) - shorter <= 2 && shorter > 1 && edit_distance(a, b) <= slips)
        return true;
    auto few = words(a, " ."), many = words(b, " .");
    if (few.size() > many.size()) few.swap(many);
    const auto fits = [&](std::string_view word) {
        return std::any_of(many.begin(), many.end(), [&](std::string_view other) {
            return word == other || (word.size() == 1 && few.size() > 1 && other.starts_with(word));
        });
    };
    return !few.empty() && std::all_of(few.begin(), few.end(), fits);
}

swiss::Points start_score_in(std::string_view text, int line) {
    const auto number = parse_number(text);
    const auto score = number ? swiss::Points::from(*number) : std::nullopt;
    if (!score)
        fail(Message("not-a-start-score", "{} is not a start score", quote(text))
                 .remedy("give a number, up to {}", swiss::Points::most_per_round)
                 .at(line));
    return *score;
}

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

Entrants::Entrants(swiss::Event& event) : event_(event), field_is_given_(!event.players.empty()) {
    for (swiss::PlayerId id = 0; id < std::ssize(event.players); ++id)
        by_start_number_.emplace(event.players[id].start_number, id);
}

swiss::PlayerId Entrants::find(const Entrant& entrant, const std::string& key, int line) {
    if (const auto found = by_start_number_.find(entrant.start_number);
        found != by_start_number_.end())
        return found->second;
    const auto named = by_name_.find(key);
    const std::string& id = id_in(entrant);
    if (const auto found = by_id_.find(id); found != by_id_.end()) {
        const swiss::Player& owner = event_.players[found->second];
        const bool same = named != by_name_.end() && named->second == found->second;
        if (same || may_be_one_player(key, fold(owner.name))) return found->second;
        // Ids are entered apart from names, so two players' can be swapped in one game.
        const bool known = named != by_name_.end();
        if (doubted_ids_.insert(id).second)
            event_.notes.warn(
                Message("id-under-two-names",
                        "The id {} is given to {} and to {}, and this game goes to {}.", id,
                        owner.name, entrant.name, known ? entrant.name : owner.name)
                    .remedy("Correct the id or the name.")
                    .on_lines({line}));
        return known ? named->second : found->second;
    }
    if (named == by_name_.end()) return swiss::nobody;
    const swiss::Player& known = event_.players[named->second];
    const bool namesake = (!id_in(known).empty() && !id.empty()) ||
                          (known.start_number > 0 && entrant.start_number > 0);
    return namesake ? swiss::nobody : named->second;
}

swiss::PlayerId Entrants::id_of(const Entrant& written, int line) {
    if (field_is_given_) return by_start_number_.at(written.start_number);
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
    swiss::PlayerId id = find(entrant, key, line);
    if (id == swiss::nobody) {
        id = static_cast<swiss::PlayerId>(event_.players.size());
        add_player(event_, id + 1, line).name = entrant.name;
        spellings_.emplace_back();
    }
    swiss::Player& player = event_.players[id];
    by_name_.try_emplace(key, id);
    if (id_in(player).empty() && !id_in(entrant).empty() &&
        by_id_.try_emplace(id_in(entrant), id).second) {
        player.fide_id = entrant.fide_id;
        player.id = entrant.id;
    }
    if (player.start_number == 0 && entrant.start_number > 0 &&
        by_start_number_.try_emplace(entrant.start_number, id).second)
        player.start_number = entrant.start_number;
    if (player.rating == 0) player.rating = entrant.rating;
    if (!entrant.start_score.empty()) take_start_score(id, entrant, line);
    ++spellings_[id][entrant.name];
    return id;
}

void Entrants::take_start_score(swiss::PlayerId id, const Entrant& entrant, int line) {
    const swiss::Points score = start_score_in(entrant.start_score, line);
    swiss::Player& player = event_.players[id];
    if (with_start_score_.insert(id).second) player.start_score = score;
    if (score != player.start_score && !event_.notes.has("start-scores-differ"))
        event_.notes.warn(Message("start-scores-differ",
                                  "{} is given more than one start score, and the first is used.",
                                  player.name)
                              .on_lines({line}));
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
