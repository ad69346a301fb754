#include <algorithm>

#include "core/error.hpp"
#include "core/text.hpp"
#include "swiss/changes.hpp"
#include "swiss/find_player.hpp"
#include "swiss/teams/corrections.hpp"

namespace topboard::swiss {
namespace {

bool is_idle(const Player& player, int round) {
    const Pairing& pairing = player.rounds[round];
    return !pairing.unusual &&
           (pairing.result == Result::Absent || pairing.result == Result::ZeroBye);
}

// Where the rounds are only a reader's way to hold the games, a game can move to any that is free.
int round_free_for(Event& event, PlayerId kept, PlayerId dropped, PlayerId opponent) {
    for (int round = 0; round < event.rounds; ++round)
        if (is_idle(event.players[kept], round) && is_idle(event.players[dropped], round) &&
            (opponent == nobody || is_idle(event.players[opponent], round)))
            return round;
    if (event.rounds == limits::rounds)
        fail(Message("too-many-rounds", "together they are over the limit of {} rounds",
                     limits::rounds)
                 .remedy("leave them as two {}s", entrant_noun(event))
                 .in("merge"));
    for (Player& player : event.players) player.rounds.emplace_back();
    return event.rounds++;
}

void move_rounds(Event& event, PlayerId dropped, PlayerId kept) {
    for (int round = 0; round < event.rounds; ++round) {
        if (is_idle(event.players[dropped], round)) continue;
        const Pairing moved = event.players[dropped].rounds[round];
        const bool clash = !is_idle(event.players[kept], round);
        if (clash && (event.has_round_order || moved.opponent == kept))
            fail(Message("not-one-player", "{} and {} both have a result in round {}",
                         event.players[dropped].name, event.players[kept].name, round + 1)
                     .remedy("leave them as two {}s, or put that round right in the file",
                             entrant_noun(event))
                     .in("merge"));
        const int into = clash ? round_free_for(event, kept, dropped, moved.opponent) : round;
        event.players[kept].rounds[into] = moved;
        if (event.teams) move_line_up(*event.teams, dropped, round, kept, into);
        if (moved.opponent == nobody) continue;
        auto& theirs = event.players[moved.opponent].rounds;
        std::swap(theirs[round], theirs[into]);
        theirs[into].opponent = kept;
        if (event.teams) move_line_up(*event.teams, moved.opponent, round, moved.opponent, into);
    }
}

void take_over(Player& kept, const Player& dropped) {
    if (kept.rating == 0) kept.rating = dropped.rating;
    if (kept.fide_id.empty()) kept.fide_id = dropped.fide_id;
    for (const Adjustment& adjustment : dropped.adjustments) kept.adjustments.push_back(adjustment);
    for (const Detail& detail : dropped.details)
        if (std::none_of(kept.details.begin(), kept.details.end(),
                         [&](const Detail& own) { return own.name == detail.name; }))
            kept.details.push_back(detail);
    if (kept.published.points && dropped.published.points)
        *kept.published.points += *dropped.published.points;
}

void remove_player(Event& event, PlayerId dropped, PlayerId kept) {
    const auto renumber = [&](PlayerId& player) {
        if (player == dropped) player = kept;
        if (player > dropped) --player;
    };
    event.players.erase(event.players.begin() + dropped);
    if (event.teams) remove_team(*event.teams, dropped, kept);
    for (Player& player : event.players)
        for (Pairing& pairing : player.rounds) renumber(pairing.opponent);
    for (Change& change : event.changes)
        for (PlayerId& player : change.players) renumber(player);
}

}  // namespace

void merge_players(Event& event, const std::string& text) {
    const auto names = split(text, '=');
    if (names.size() != 2)
        fail(Message("bad-merge", "{} is not two spellings of a name", quote(text))
                 .remedy("write Jon Smith=John Smith or 12=7, with the one to keep second")
                 .in("merge"));
    const PlayerId dropped = find_player(event, names[0], "merge");
    const PlayerId kept = find_player(event, names[1], "merge");
    if (dropped == kept)
        fail(Message("same-player", "both names mean {}", event.players[kept].name)
                 .remedy("give two different {}s", entrant_noun(event))
                 .in("merge"));
    move_rounds(event, dropped, kept);
    take_over(event.players[kept], event.players[dropped]);
    event.changes.push_back({.kind = Change::Kind::Merge,
                             .written = text,
                             .players = {kept},
                             .was = event.players[dropped].name,
                             .now = event.players[kept].name});
    remove_player(event, dropped, kept);
}

}  // namespace topboard::swiss
