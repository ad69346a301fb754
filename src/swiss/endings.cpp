#include "swiss/endings.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>

#include "core/format.hpp"
#include "swiss/match_score.hpp"
#include "swiss/setup.hpp"

namespace topboard::swiss {
namespace {

constexpr Points one_game{100}, half_a_game{50};

bool list_has(const Setup& setup, Trait trait) {
    return std::any_of(setup.tiebreaks.begin(), setup.tiebreaks.end(),
                       [&](const Tiebreak& tiebreak) { return tiebreak.has(trait); });
}

std::vector<MatchScore> scores_played(const Event& event) {
    std::vector<MatchScore> scores;
    for (const Player& player : event.players)
        for (const Pairing& pairing : player.rounds)
            if (is_game(pairing.result) && pairing.score) scores.push_back(*pairing.score);
    return scores;
}

// White's losses are the same as the wins, seen from the other side.
std::vector<Ending> both_ways(const std::vector<MatchScore>& wins,
                              const std::vector<MatchScore>& draws) {
    std::vector<Ending> endings;
    const auto add = [&](const MatchScore& score) {
        if (std::find(endings.begin(), endings.end(), ending_on(score)) == endings.end())
            endings.push_back(ending_on(score));
    };
    for (const MatchScore& score : wins) add(score);
    for (const MatchScore& score : draws) add(score);
    for (const MatchScore& score : wins) add(score.reversed());
    return endings;
}

// For two games to win: 2-0 and 2-1; 0-0-3 by agreement; and 1-0, 1-1 and 1-1-1 when time runs out.
std::vector<Ending> endings_of_best_of(int to_win) {
    std::vector<MatchScore> wins, draws{{.drawn = 2 * to_win - 1}};
    wins.reserve(to_win + 1);
    for (int lost = 0; lost < to_win; ++lost) wins.push_back({one_game * to_win, one_game * lost});
    if (to_win > 1) {
        wins.push_back({one_game * (to_win - 1), one_game * (to_win - 2)});
        for (const int unfinished : {0, 1})
            draws.push_back({one_game * (to_win - 1), one_game * (to_win - 1), unfinished});
    }
    return both_ways(wins, draws);
}

// The event's own middle, narrowest and widest wins stand for all the others.
std::vector<Ending> endings_by_margin(std::vector<MatchScore> wins, int score_total) {
    std::erase_if(wins, [](const MatchScore& score) { return score.result() != Result::Win; });
    if (wins.empty()) {
        const Points half = one_game * (score_total / 2);
        wins.push_back({half + one_game, std::max(half - one_game, Points{})});
    }
    std::sort(wins.begin(), wins.end(), [](const MatchScore& a, const MatchScore& b) {
        return std::tuple(a.own - a.other, a.own, a.drawn) <
               std::tuple(b.own - b.other, b.own, b.drawn);
    });
    const MatchScore middle = wins[wins.size() / 2];
    const Points level = one_game * ((middle.own + middle.other).hundredths / 200);
    return both_ways({middle, wins.front(), wins.back()}, {{level, level}});
}

// What is the same for all the pending games of an event that does not go by parts.
void list_shared_endings(PendingGame& game, const Event& event, const Setup& setup) {
    game.endings = {{Outcome::WhiteWins}, {Outcome::Drawn}, {Outcome::BlackWins}};
    if (event.teams || setup.rules->numbers == Numbers::ScoredGames ||
        !list_has(setup, NeedsMatchScores))
        return;
    const std::vector<MatchScore> played = scores_played(event);
    if (played.empty() && !played_rounds(event).empty()) return;

    // A stray 3-0 does not make a best of three longer, so the commonest winning number decides.
    constexpr int usual_to_win = 2, most_to_win = 5;
    const auto wins_with = [&](int games) {
        return std::count_if(played.begin(), played.end(), [&](const MatchScore& score) {
            return score.result() == Result::Win &&
                   std::min(score.own, one_game * (most_to_win + 1)) == one_game * games;
        });
    };
    int to_win = usual_to_win;
    for (int games = 1; games <= most_to_win + 1; ++games)
        if (wins_with(games) > wins_with(to_win) && (games > 1 || wins_with(usual_to_win) == 0))
            to_win = games;
    const bool is_best_of = setup.rules->numbers == Numbers::Games && to_win <= most_to_win;
    game.form = is_best_of ? MatchForm::BestOf : MatchForm::Margins;
    game.endings = is_best_of ? endings_of_best_of(to_win)
                              : endings_by_margin(played, setup.rules->score_total);
}

// Then a win and a loss come to the same as two draws, and a score need not tell them apart.
bool has_even_draws(const Event& event) {
    if (!event.teams) return event.scoring.game_drawn * 2 == event.scoring.game_won;
    const Scoring& scale = event.teams->board_scoring;
    return scale.draw * 2 == scale.win + scale.loss;
}

// One for each score, with the most draws first.
std::vector<PartResults> distinct_parts(const Event& event, int count) {
    const bool even = has_even_draws(event);
    std::vector<PartResults> all;
    for (int decided = 0; decided <= count; ++decided)
        for (int lost = 0; lost <= decided; lost += even ? std::max(decided, 1) : 1)
            all.push_back({decided - lost, count - decided, lost});
    return all;
}

void set_finished_boards_aside(PendingGame& game, const Teams& teams) {
    if (teams.line_ups.empty()) return;
    const std::vector<Board>& own = teams.line_ups[game.white][game.round_number - 1];
    const std::vector<Board>& other = teams.line_ups[game.black][game.round_number - 1];
    const auto is_open = [](const Board& board) {
        return board.result == Result::Pending || board.result == Result::Absent;
    };
    const auto points = [&](const Board& board) {
        return board.unusual.value_or(teams.board_scoring.of(board.result));
    };
    for (int board = 0; board < std::min(std::ssize(own), std::ssize(other)); ++board) {
        if (is_open(own[board]) && is_open(other[board])) continue;
        game.so_far.own += points(own[board]);
        game.so_far.other += points(other[board]);
        game.has_begun = true;
        std::erase(game.parts, board);
    }
}

void list_endings_by_parts(PendingGame& game, const Event& event, const Setup& setup) {
    const Scoring& scale = event.scoring;
    game.form = event.teams ? MatchForm::Boards : MatchForm::ScoredGames;
    game.parts.resize(event.teams ? event.teams->boards
                                  : std::max(scale.win.hundredths / scale.game_won.hundredths, 1));
    std::iota(game.parts.begin(), game.parts.end(), 0);
    if (event.teams) {
        set_finished_boards_aside(game, *event.teams);
        game.fills_boards = !event.teams->line_ups.empty() && list_has(setup, NeedsBoards);
    }
    for (const PartResults& parts : distinct_parts(event, static_cast<int>(game.parts.size())))
        game.endings.push_back(ending_on(score_after(event, game, parts)));
    const auto order = [](const Ending& ending) {
        const MatchScore& score = *ending.score;
        return std::tuple(ending.outcome, std::abs((score.own - score.other).hundredths),
                          score.drawn, score.own);
    };
    std::sort(game.endings.begin(), game.endings.end(),
              [&](const Ending& a, const Ending& b) { return order(a) < order(b); });
    game.endings.erase(std::unique(game.endings.begin(), game.endings.end()), game.endings.end());
}

}  // namespace

Ending ending_on(const MatchScore& score) {
    return {score.own > score.other   ? Outcome::WhiteWins
            : score.own < score.other ? Outcome::BlackWins
                                      : Outcome::Drawn,
            score};
}

Ending reversed(const Ending& ending) {
    return ending.score ? ending_on(ending.score->reversed()) : Ending{reversed(ending.outcome)};
}

std::optional<int> PendingGame::usual_ending(Outcome outcome) const {
    for (int index = 0; index < std::ssize(endings); ++index)
        if (endings[index].outcome == outcome) return index;
    return std::nullopt;
}

void list_endings(std::vector<PendingGame>& games, const Event& event, const Setup& setup) {
    if (games.empty()) return;
    if (event.teams ? event.teams->boards > 0 : event.scoring.game_won > Points{}) {
        for (PendingGame& game : games) list_endings_by_parts(game, event, setup);
        return;
    }
    PendingGame pattern;
    list_shared_endings(pattern, event, setup);
    for (PendingGame& game : games) {
        game.form = pattern.form;
        game.endings = pattern.endings;
    }
}

MatchScore score_after(const Event& event, const PendingGame& game, const PartResults& parts) {
    if (!event.teams && !has_even_draws(event))
        return {one_game * parts.won, one_game * parts.lost, parts.drawn};
    const Scoring scale = event.teams ? event.teams->board_scoring : Scoring{};
    const Points shared = scale.draw * parts.drawn;
    return {game.so_far.own + scale.win * parts.won + shared + scale.loss * parts.lost,
            game.so_far.other + scale.win * parts.lost + shared + scale.loss * parts.won};
}

std::optional<PartResults> parts_giving(const Event& event, const PendingGame& game,
                                        const MatchScore& score) {
    const auto all = distinct_parts(event, static_cast<int>(game.parts.size()));
    for (const PartResults& parts : all)
        if (score_after(event, game, parts) == score) return parts;
    if (event.teams) return std::nullopt;
    // 1½-½ and 1-0-1 are one result.
    const auto in_halves = [](const MatchScore& games) {
        const Points shared = half_a_game * games.drawn;
        return MatchScore{games.own + shared, games.other + shared};
    };
    for (const PartResults& parts : all)
        if (in_halves(score_after(event, game, parts)) == in_halves(score)) return parts;
    return std::nullopt;
}

std::string ending_text(const PendingGame& game, const Ending& ending) {
    constexpr std::array results{"1-0", "½-½", "0-1"};
    if (!ending.score) return results[static_cast<int>(ending.outcome)];
    const bool needs_zero = game.form == MatchForm::BestOf && ending.score->drawn == 0;
    return say("{}{}", score_text(*ending.score), needs_zero ? "-0" : "");
}

}  // namespace topboard::swiss
