// The table of games other than chess. A new game is a row here.
#include <array>

#include "swiss/rule_set.hpp"

namespace topboard::swiss {
namespace {

Dummy no_opponent(const Unplayed& round, const Scoring& /*scoring*/) {
    return round.opponent ? Dummy{*round.opponent, Dummy::Reason::ScheduledOpponent} : Dummy{};
}

Dummy own_start_score(const Unplayed& round, const Scoring& scoring) {
    return round.opponent ? no_opponent(round, scoring)
                          : Dummy{round.start_score, Dummy::Reason::StartScore};
}

// What the rows have in common. `settings` names rows of the table in settings.cpp.
struct Game {
    std::string_view name, title, use, list, settings;
    Scoring scale;
    Numbers numbers;
    Words words;
    std::string_view own_round = "Nothing: a bye is no opponent.";
    bool has_handicaps = false;

    [[nodiscard]] constexpr RuleSet rules() const {
        return {.name = name,
                .title = title,
                .use = use,
                .own_round = own_round,
                .adjustment = "Their real score.",
                .article = "",
                .since = std::nullopt,
                .as_draw = AsDraw::None,
                .dummy = has_handicaps ? own_start_score : no_opponent,
                .needs_scheduled_opponent = true,
                .usual_list = list,
                .round_robin_list = list,
                .plain_in_round_robin = false,
                .words = words,
                .scale = scale,
                .numbers = numbers,
                .has_handicaps = has_handicaps,
                .settings = settings};
    }
};

constexpr Scoring one_for_a_win{}, three_for_a_win{.win = {300}, .draw = {100}};

constexpr Words card_game(std::string_view game) {
    return {game, "match", "matches", "Player 1", "Player 2", "match points", "games"};
}

constexpr std::array all_games{
    Game{.name = "go",
         .title = "Go",
         .use = "McMahon and Swiss events in Go and shogi.",
         .list = "SOS,SOSOS",
         .settings = "halves=down missed-round=start",
         .scale = one_for_a_win,
         .numbers = Numbers::Games,
         .words = {"Go", "game", "games", "White", "Black", "McMahon score", "games"},
         .own_round = "Your own start score.",
         .has_handicaps = true}
        .rules(),
    Game{.name = "magic",
         .title = "Magic",
         .use = "Magic: The Gathering.",
         .list = "OMW,GW,OGW",
         .settings = "floor=1/3 own-floor=no drawn-game=1",
         .scale = three_for_a_win,
         .numbers = Numbers::Games,
         .words = card_game("Magic")}
        .rules(),
    Game{.name = "pokemon",
         .title = "Pokémon",
         .use = "The Pokémon card game.",
         .list = "OWP,OOWP,H2H",
         .settings = "floor=1/4 draw=1/2 leavers=keep",
         .scale = three_for_a_win,
         .numbers = Numbers::Games,
         .words = card_game("Pokémon")}
        .rules(),
    Game{.name = "netrunner",
         .title = "Netrunner",
         .use = "Netrunner, with one or two games in a round.",
         .list = "MSOS,ESOS",
         .settings = "bye=out",
         .scale = three_for_a_win,
         .numbers = Numbers::ScoredGames,
         .words = {"Netrunner", "match", "matches", "Player 1", "Player 2", "points", "games"}}
        .rules(),
    Game{.name = "othello",
         .title = "Othello",
         .use = "Othello and Reversi.",
         .list = "BQ,FOR",
         .settings = "brightwell=rounds leavers=keep bye-discs=40",
         .scale = one_for_a_win,
         .numbers = Numbers::Scores,
         .words = {"Othello", "game", "games", "Black", "White", "points", "discs"},
         .own_round = "A draw with yourself."}
        .rules(),
    Game{.name = "scrabble",
         .title = "Scrabble",
         .use = "Scrabble.",
         .list = "SPR",
         .settings = "spread-cap=none bye-spread=50",
         .scale = one_for_a_win,
         .numbers = Numbers::Scores,
         .words = {"Scrabble", "game", "games", "Player 1", "Player 2", "wins", "score"}}
        .rules(),
    Game{.name = "scores",
         .title = "Higher score wins",
         .use = "Any other game for two.",
         .list = "BH,SPR,FOR",
         .settings = "spread-cap=none bye-spread=0",
         .scale = one_for_a_win,
         .numbers = Numbers::Scores,
         .words = {"any game", "game", "games", "Player 1", "Player 2", "points", "score"}}
        .rules(),
};

}  // namespace

std::span<const RuleSet> games() { return all_games; }

}  // namespace topboard::swiss
