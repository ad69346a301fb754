#include "swiss/find_player.hpp"

#include "core/error.hpp"
#include "core/names.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"

namespace topboard::swiss {
namespace {

bool plays_for_a_team(const Teams& teams, std::string_view who) {
    std::vector<std::string> names;
    names.reserve(teams.members.size());
    for (const Member& member : teams.members) names.push_back(member.player.name);
    return !find_names(names, who).empty();
}

}  // namespace

std::string_view entrant_noun(const Event& event) { return event.teams ? "team" : "player"; }

PlayerId find_player(const Event& event, std::string_view who, std::string_view field) {
    const std::vector<Player>& players = event.players;
    who = trim(who);
    if (who.empty())
        fail(Message("no-player-named", "no {} is named", entrant_noun(event))
                 .remedy("give a number, or part of a name")
                 .in(field));
    if (is_digits(who)) {
        const auto number = parse_integer(who);
        for (const Player& player : players)
            if (player.number == number) return static_cast<PlayerId>(&player - players.data());
        fail(Message("no-such-player", "no {} has the number {}", entrant_noun(event), quote(who))
                 .remedy("give one from the standings, or a name")
                 .in(field));
    }

    std::vector<std::string> names;
    names.reserve(players.size());
    for (const Player& player : players) names.push_back(player.name);
    const auto found = find_names(names, who);
    if (found.size() == 1) return static_cast<PlayerId>(found.front());
    std::vector<std::string> candidates;
    candidates.reserve(found.size());
    for (const std::size_t index : found)
        candidates.push_back(say("{} (no. {})", names[index], players[index].number));
    if (!found.empty())
        fail(Message("ambiguous-player", "{} could be {}", quote(who), listed(candidates, "or", 12))
                 .remedy("give the number, or more of the name")
                 .in(field));

    std::vector<std::string> spellings, whole_names;
    for (const std::string& name : names) {
        auto parts = words(name, " ,");
        parts.emplace_back(name);
        spellings.insert(spellings.end(), parts.begin(), parts.end());
        whole_names.resize(spellings.size(), name);
    }
    Message unknown("no-such-player", "no {} is called {}", entrant_noun(event), quote(who));
    if (event.teams && plays_for_a_team(*event.teams, who))
        fail(unknown.in(field)
                 .remedy("for a player's own results, take the players")
                 .setting("players", "true"));
    if (const auto close = nearest(spellings, who))
        fail(unknown.in(field).remedy("did you mean {}?", whole_names[*close]));
    fail(unknown.in(field).remedy("give part of a name as the file spells it, or a number"));
}

// A name may have a hyphen of its own, so each is tried as the one between the players.
std::pair<PlayerId, PlayerId> find_two_players(const Event& event, std::string_view text,
                                               std::string_view field) {
    constexpr int most_hyphens = 5;
    int tries = 0;
    for (std::size_t hyphen = text.find('-');; hyphen = text.find('-', hyphen + 1)) {
        try {
            return {find_player(event, text.substr(0, hyphen), field),
                    find_player(event, text.substr(hyphen + 1), field)};
        } catch (const Error&) {
            if (hyphen == text.rfind('-') || ++tries == most_hyphens) throw;
        }
    }
}

}  // namespace topboard::swiss
