// The table of games other than chess. A new game is a row here.
#include <array>

#include "swiss/rule_set.hpp"

namespace topboard::swiss {
namespace {

Dummy missed_round_of_go(const Unplayed& round, const Scoring& scoring) {
    using Reason = Dummy::Reason;
    if (round.opponent) return scheduled_opponent(round, scoring);
    switch (round.missed_round) {
        case MissedRound::StartScore: return {round.start_score, Reason::StartScore};
        case MissedRound::OwnScore: return {round.own_score, Reason::OwnScore};
        case MissedRound::OwnScoreLessOne:
            return {round.own_score - scoring.win, Reason::OwnScoreLessOne};
        default: return {};
    }
}

// What the rows have in common. `settings` names rows of the table in settings.cpp.
struct Game {
    std::string_view name, title, use, list, offered, settings;
    Scoring scale;
    Numbers numbers;
    Words words;
    std::string_view own_round = "Nothing: a bye is no opponent.";
    decltype(RuleSet::dummy) dummy = scheduled_opponent;
    int score_total = 0;
    bool has_handicaps = false;
    bool for_any_game = false;

    [[nodiscard]] constexpr RuleSet rules() const {
        return {.name = name,
                .title = title,
                .use = use,
                .own_round = own_round,
                .adjustment = "Their real score.",
                .article = "",
                .since = std::nullopt,
                .as_draw = AsDraw::None,
                .dummy = dummy,
                .needs_scheduled_opponent = true,
                .usual_list = list,
                .offered = offered,
                .plain_in_round_robin = false,
                .words = words,
                .scale = scale,
                .numbers = numbers,
                .score_total = score_total,
                .has_handicaps = has_handicaps,
                .for_any_game = for_any_game,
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
         .offered = "SOS,SOSOS,SOS/C1,SOS/C2,SODOS,CUSS,NBW,H2H",
         .settings = "halves=down missed-round=start",
         .scale = one_for_a_win,
         .numbers = Numbers::Games,
         .words = {"Go", "game", "games", "White", "Black", "McMahon score", "games"},
         .own_round = "Your own start score.",
         .dummy = missed_round_of_go,
         .has_handicaps = true}
        .rules(),
    Game{.name = "magic",
         .title = "Magic",
         .use = "Magic: The Gathering.",
         .list = "OMW,GW,OGW",
         .offered = "OMW,GW,OGW,H2H",
         .settings = "floor=1/3 own-floor=no drawn-game=1",
         .scale = three_for_a_win,
         .numbers = Numbers::Games,
         .words = card_game("Magic")}
        .rules(),
    Game{.name = "pokemon",
         .title = "Pokémon",
         .use = "The Pokémon card game.",
         .list = "OWP,OOWP,H2H",
         .offered = "OWP,OOWP,H2H",
         .settings = "floor=1/4 draw=1/2 leavers=keep",
         .scale = three_for_a_win,
         .numbers = Numbers::Games,
         .words = card_game("Pokémon")}
        .rules(),
    Game{.name = "netrunner",
         .title = "Netrunner",
         .use = "Netrunner, with one or two games in a round.",
         .list = "MSOS,ESOS",
         .offered = "MSOS,ESOS,H2H",
         .settings = "bye=out",
         .scale = three_for_a_win,
         .numbers = Numbers::ScoredGames,
         .words = {"Netrunner", "match", "matches", "Player 1", "Player 2", "points", "games"}}
        .rules(),
    Game{.name = "othello",
         .title = "Othello",
         .use = "Othello and Reversi.",
         .list = "BQ,FOR",
         .offered = "BQ,FOR,SPR,BH,H2H",
         .settings = "brightwell=rounds leavers=keep bye-discs=40",
         .scale = one_for_a_win,
         .numbers = Numbers::Scores,
         .words = {"Othello", "game", "games", "Black", "White", "points", "discs"},
         .own_round = "A draw with yourself.",
         .score_total = 64}
        .rules(),
    Game{.name = "scrabble",
         .title = "Scrabble",
         .use = "Scrabble.",
         .list = "SPR",
         .offered = "SPR,FOR,H2H",
         .settings = "spread-cap=none bye-spread=50",
         .scale = one_for_a_win,
         .numbers = Numbers::Scores,
         .words = {"Scrabble", "game", "games", "Player 1", "Player 2", "wins", "score"}}
        .rules(),
    Game{.name = "scores",
         .title = "Higher score wins",
         .use = "Any other game for two.",
         .list = "BH,SPR,FOR",
         .offered = "BH,SPR,FOR,BH/C1,BH/M1,SB,WIN,H2H",
         .settings = "spread-cap=none bye-spread=0",
         .scale = one_for_a_win,
         .numbers = Numbers::Scores,
         .words = {"any game", "game", "games", "Player 1", "Player 2", "points", "score"},
         .for_any_game = true}
        .rules(),
};

}  // namespace

std::span<const RuleSet> games() { return all_games; }

}  // namespace topboard::swiss
