#include "core/error.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "swiss/changes.hpp"
#include "swiss/find_player.hpp"

namespace topboard::swiss {

void decide_tie(Event& event, Change::Kind kind, const std::string& text, const Scope& scope) {
    const std::string_view field = kind == Change::Kind::PlayOff ? "play_off" : "lots";
    Change change{.kind = kind, .written = text};
    // Semicolons let a name keep its comma.
    for (const std::string_view who : words(text, contains(text, ";") ? ";" : ","))
        change.players.push_back(find_player(event, who, field));
    if (change.players.size() < 2)
        fail(Message("bad-tie", "{} is not two or more {}s", quote(text), entrant_noun(event))
                 .remedy("list them with the best first, as in 7,12")
                 .in(field));

    std::vector<bool> named(event.players.size());
    for (const Change& earlier : event.changes)
        if (earlier.kind == kind)
            for (const PlayerId player : earlier.players) named[player] = true;
    const Crosstable table(event, scope);
    const PlayerId first = change.players.front();
    for (const PlayerId player : change.players) {
        if (named[player])
            fail(
                Message("same-player", "{} is named twice", event.players[player].name)
                    .remedy("give each tie once, with all of its {}s in order", entrant_noun(event))
                    .in(field));
        named[player] = true;
        if (table.score(player) != table.score(first))
            fail(Message("not-tied", "{} has {} and {} has {}, so they are not tied",
                         event.players[first].name, with_halves(table.score(first).exact()),
                         event.players[player].name, with_halves(table.score(player).exact()))
                     .remedy("name only {}s who are level on points", entrant_noun(event))
                     .in(field));
    }
    event.changes.push_back(std::move(change));
}

}  // namespace topboard::swiss
