#include "swiss/details.hpp"

#include <algorithm>
#include <set>

#include "core/error.hpp"
#include "core/names.hpp"
#include "core/text.hpp"
#include "swiss/find_player.hpp"

namespace topboard::swiss {
namespace {

// "Birth year" and "birth_year" are one column.
std::string detail_key(std::string_view name) {
    std::string key = fold(name);
    std::erase_if(key, [](char c) { return c == ' ' || c == '_' || c == '-' || c == '.'; });
    return key;
}

}  // namespace

std::vector<std::string> detail_names(const Event& event) {
    std::vector<std::string> names;
    std::set<std::string_view> seen;
    if (std::any_of(event.players.begin(), event.players.end(),
                    [](const Player& player) { return player.rating > 0; }))
        names.emplace_back(*seen.insert("rating").first);
    for (const Player& player : event.players)
        for (const Detail& detail : player.details)
            if (seen.insert(detail.name).second) names.push_back(detail.name);
    return names;
}

std::string detail_of(const Player& player, std::string_view name) {
    if (name == "rating" && player.rating > 0) return std::to_string(player.rating);
    for (const Detail& detail : player.details)
        if (detail.name == name) return detail.text;
    return {};
}

std::string detail_label(std::string_view name) {
    return name == "birth_year" ? "Year of birth" : capitalised(name);
}

std::string find_detail(const Event& event, std::string_view written, const Synonyms& synonyms,
                        std::string_view field) {
    const std::vector<std::string> names = detail_names(event);
    std::vector<std::string> meanings = synonyms(written);
    meanings.emplace(meanings.begin(), written);
    for (const std::string& meaning : meanings)
        for (const std::string& name : names)
            if (detail_key(name) == detail_key(meaning)) return name;
    Message unknown("unknown-detail", "the {}s have no column {}", entrant_noun(event),
                    quote(trim(written)));
    if (names.empty())
        fail(unknown.in(field).remedy("this file gives only their names, so use one that has it"));
    constexpr std::size_t most_listed = 30;
    fail(unknown.in(field).remedy("choose {}", listed(names, "or", most_listed)));
}

}  // namespace topboard::swiss
