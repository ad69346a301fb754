#include "swiss/tiebreaks/tiebreak.hpp"

#include <algorithm>

#include "core/format.hpp"
#include "core/text.hpp"
#include "swiss/tiebreaks/rules.hpp"

namespace topboard::swiss {
namespace {

std::string missing_ratings(const Tiebreak& tiebreak, const Event& event) {
    const auto unrated = std::count_if(event.players.begin(), event.players.end(),
                                       [](const Player& player) { return player.rating == 0; });
    if (unrated == std::ssize(event.players)) return "the file has no ratings";
    if (unrated == 0 || tiebreak.unrated > 0) return {};
    return say("{} unrated", counted(unrated, "player is", "players are"));
}

// Whether `test(player, round)` holds for any round that was played.
template <typename Test>
bool any_game(const Crosstable& table, Test test) {
    for (PlayerId player = 0; player < table.players(); ++player)
        for (int round = 0; round < table.rounds(); ++round)
            if (is_game(table.row(player)[round].result) && test(player, round)) return true;
    return false;
}

bool lacks_colours(const Crosstable& table) {
    return any_game(table, [&](PlayerId player, int round) {
        return table.row(player)[round].colour == Colour::None;
    });
}

// Games that say only who won are common beside a few that give the score, so one score will do.
bool lacks_match_scores(const Crosstable& table) {
    return table.rounds() > 0 && !any_game(table, [&](PlayerId player, int round) {
               return table.pairing(player, round).score.has_value();
           });
}

std::string missing_for_teams(const Tiebreak& tiebreak, const Crosstable& table) {
    const std::optional<Teams>& teams = table.event().teams;
    if (!teams) return tiebreak.has(NeedsTeams) || tiebreak.score ? "it is for team events" : "";
    if (tiebreak.has(NeedsRatings)) return "ratings do not rank teams";
    const bool needs_game_points = tiebreak.has(NeedsBothScores) ||
                                   tiebreak.score == TeamScore::GamePoints ||
                                   tiebreak.method->score == Takes::GamePoints;
    if (needs_game_points && teams->boards == 0) return "the file has no game points";
    if (!tiebreak.has(NeedsBoards)) return {};
    if (teams->line_ups.empty()) return "the file has no results by board";
    const auto lacks_boards = [&](PlayerId team, int round) {
        return teams->line_ups[team][table.round_number(round) - 1].empty();
    };
    return any_game(table, lacks_boards) ? "the file does not give the boards of every match" : "";
}

}  // namespace

Tiebreak Tiebreak::without_rules() const {
    Tiebreak bare = *this;
    bare.rules = nullptr;
    return bare;
}

bool Tiebreak::is_direct_encounter() const {
    return method != nullptr && method->group_rule == rules::direct_encounter;
}

const RuleSet& Tiebreak::rules_in(const RuleSet& event_rules) const {
    if (rules != nullptr) return *rules;
    const bool has_own = method != nullptr && !method->own_rules.empty();
    return has_own ? rule_set_named(method->own_rules) : event_rules;
}

Tiebreak Tiebreak::inner() const {
    Tiebreak taken = *this;
    taken.method = method_coded(method->inner);
    return taken;
}

int Tiebreak::compare(const std::optional<Fraction>& a, const std::optional<Fraction>& b) const {
    if (!a || !b) return static_cast<int>(a.has_value()) - static_cast<int>(b.has_value());
    const std::strong_ordering order = lower_is_better() ? *b <=> *a : *a <=> *b;
    return order > 0 ? 1 : order < 0 ? -1 : 0;
}

std::string missing_data(const Tiebreak& tiebreak, const Crosstable& table) {
    const Event& event = table.event();
    if (tiebreak.method == nullptr) return "topboard has no such tie-break";
    if (event.is_ranking_only() && !tiebreak.has(NeedsNoGames)) return "the file has no rounds";
    if (std::string missing = missing_for_teams(tiebreak, table); !missing.empty()) return missing;
    if (tiebreak.has(NeedsRatings)) return missing_ratings(tiebreak, event);
    if (tiebreak.has(NeedsMatchScores) && lacks_match_scores(table))
        return "the file says only who won, and gives no scores";
    if (tiebreak.has(NeedsColours) && lacks_colours(table))
        return "the file does not give the colours of every game";
    if ((tiebreak.has(NeedsRoundOrder) || tiebreak.fore) && !event.has_round_order)
        return "the file does not give the order of the rounds";
    if (tiebreak.has(NeedsStartNumbers) &&
        std::any_of(event.players.begin(), event.players.end(),
                    [](const Player& player) { return player.start_number == 0; }))
        return "the file has no start numbers";
    return {};
}

}  // namespace topboard::swiss
