#include "read/swiss/games/result_columns.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "read/swiss/games/match_outcome.hpp"
#include "swiss/match_score.hpp"

namespace topboard::read {
namespace {

// Under "Player 1, Player 2, Total, Score" stands a ranking of bridge pairs.
bool are_unlike_figures(const ListGuess& list, const ColumnList& both) {
    const auto is_large = [](std::string_view cell) {
        return is_side_score(cell) && !parse_outcome(cell);
    };
    return list.table.heading[both[0]] != list.table.heading[both[1]] &&
           list.sample.mostly(both[0], is_large) &&
           !list.sample.sides_share_players(list.columns());
}

// In standings these headings mean something else, so they are in no table of words.
void take_games_won_and_lost(ListGuess& list) {
    const auto won = list.headed_by("w wins won gameswon gamewins");
    const auto lost = list.headed_by("l losses lost gameslost gamelosses");
    if (!won || !lost) return;
    if (!list.mapping.has(Role::Round) && !list.sample.sides_share_players(list.columns())) return;
    list.give(*won, Role::WhitePoints, Origin::Heading);
    list.give(*lost, Role::BlackPoints, Origin::Heading);
}

// Beside a result, "Pts" is what the players had before the game. Without one it is the result.
void take_results_by_heading(ListGuess& list) {
    if (list.mapping.has(Role::WhitePoints)) return;
    ColumnList scores = list.headed({Role::Result});
    if (scores.empty() && !list.mapping.has(Role::Result)) scores = list.headed({Role::Points});
    if (scores.size() == 2 && are_unlike_figures(list, scores)) return;
    if (scores.size() == 2)
        list.give_to_sides(scores, Role::Points, Origin::Heading);
    else if (!scores.empty())
        list.give(scores[0],
                  list.mapping.has(Role::BlackPoints) && !list.mapping.has(Role::Result)
                      ? Role::WhitePoints
                      : Role::Result,
                  Origin::Heading);
    else if (!list.mapping.has(Role::Result))
        take_games_won_and_lost(list);
}

// "Ada, 412, Ben, 388" or "Ada, Ben, 2, 1", but not a rating and then the points of a game.
bool find_two_scores(ListGuess& list, const ListColumns& players) {
    ColumnList both;
    for (const std::size_t column : list.open_columns())
        if (column > std::min(players.first.name, players.second.name) &&
            list.named[column] == Role::None && list.sample.mostly(column, is_side_score))
            both.push_back(column);
    const auto is_above_one = [](std::string_view cell) {
        return swiss::parse_side_score(cell) > swiss::Points{100};
    };
    const auto holds_scores = [&](std::size_t column) {
        return list.sample.count(column, is_above_one) > 0 &&
               !list.sample.mostly(column, is_rating) && !list.sample.holds_boards(column);
    };
    if (both.size() != 2 || !holds_scores(both[0]) || !holds_scores(both[1])) return false;
    list.give_to_sides(both, Role::Points, Origin::Content);
    return true;
}

bool find_result(ListGuess& list) {
    const ColumnList open = list.open_columns();
    std::pair<std::ptrdiff_t, std::size_t> best;
    for (const std::size_t column : open)
        if (const auto rows = list.sample.count(column, is_two_sided_result); rows > best.first)
            best = {rows, column};
    if (list.sample.is_many(best.first)) {
        list.give(best.second, Role::Result, Origin::Content);
        return true;
    }
    const ListColumns players = list.columns();
    const bool recur = list.sample.sides_share_players(players);
    // Under a heading such as "Record", 3-1-0 is no result unless the players meet each other.
    for (const std::size_t column : open) {
        if (!list.sample.mostly(column, is_match_result) ||
            (!recur && !list.table.heading[column].empty()))
            continue;
        list.give(column, Role::Result, Origin::Content);
        return true;
    }
    if (!recur) return false;
    if (find_two_scores(list, players)) return true;
    ColumnList figures;
    for (const std::size_t column : open)
        if (column > std::min(players.first.name, players.second.name) &&
            list.named[column] == Role::None && list.sample.mostly(column, is_one_sided_result))
            figures.push_back(column);
    if (figures.empty()) return false;
    const std::size_t last = figures.back();
    const auto partner = std::find_if(figures.rbegin() + 1, figures.rend(), [&](auto column) {
        return list.sample.are_two_sides(column, last);
    });
    if (partner != figures.rend())
        list.give_to_sides({*partner, last}, Role::Points, Origin::Content);
    else
        list.give(last, Role::Result, Origin::Content);
    return true;
}

// Of the rows that name a winner and have both sides' numbers.
struct WinnersFit {
    int rows = 0, fitting = 0, higher_first = 0;
    std::optional<swiss::MatchScore> first{};
};

WinnersFit fit_to_winners(const ListGuess& list, const Mapping& mapping) {
    const ListColumns columns = list_columns(list.table, mapping);
    WinnersFit fit;
    for (const Row* row : list.sample.rows()) {
        const ListedGame game{.first = entrant_in(*row, columns.first),
                              .second = entrant_in(*row, columns.second)};
        const auto said = result_said_apart(*row, columns, game);
        if (!said || said == swiss::Result::Draw || is_bye(game)) continue;
        const auto score = numbers_of(outcome_in(*row, columns, game).value_or(Outcome{}));
        if (!score) continue;
        if (!fit.first) fit.first = score;
        ++fit.rows;
        fit.fitting += score->result() == said;
        fit.higher_first += score->own > score->other;
    }
    return fit;
}

// Beside a column that only says who won, the numbers may be the score, as in "W, 2-1" and
// "W, 412, 388". Or they are the players' totals, which do not follow the winners.
void take_scores_beside_winners(ListGuess& list) {
    using enum Role;
    const auto said =
        list.mapping.has(Winner) ? list.mapping.column(Winner) : list.mapping.column(Result);
    if (!said || list.mapping.has(Loser) || (list.mapping.has(Winner) && list.mapping.has(Result)))
        return;
    if (const auto own = list.mapping.column(WhitePoints), other = list.mapping.column(BlackPoints);
        own && other) {
        const WinnersFit fit = fit_to_winners(list, list.mapping);
        if (fit.higher_first < fit.rows &&
            (fit.first == swiss::MatchScore{} || fit.fitting * 2 < fit.rows))
            for (const std::size_t column : {*own, *other})
                if (list.mapping.origin(column) != Origin::User)
                    list.give(column, Ignored, Origin::Content);
        return;
    }
    if (list.mapping.origin(*said) == Origin::User) return;
    ColumnList scores = list.headed({Points});
    if (const auto games = list.headed_by("games gamescore matchscore finalscore sets"))
        scores.push_back(*games);
    for (const std::size_t column : scores) {
        if (!list.mapping.is_open(column)) continue;
        Mapping trial = list.mapping;
        if (!list.mapping.has(BlackPoints)) trial.set(*said, Winner, Origin::Heading);
        trial.set(column, list.mapping.has(BlackPoints) ? WhitePoints : Result, Origin::Heading);
        const WinnersFit fit = fit_to_winners(list, trial);
        if (!fit.first || fit.first->own + fit.first->other <= swiss::Points{100} ||
            std::max(fit.fitting, fit.higher_first) * 4 < fit.rows * 3)
            continue;
        list.mapping = std::move(trial);
        return;
    }
}

// Under "whitepts, blackpts, result", the row "1, 1, 0-1" has the scores before the game. Those
// start from nothing, which a game's own result does not.
void pass_over_running_scores(ListGuess& list) {
    const ColumnList sides = list.headed({Role::WhitePoints, Role::BlackPoints});
    const auto result = list.mapping.column(Role::Result);
    if (!result || sides.size() != 2) return;
    const auto first =
        std::find_if(list.sample.rows().begin(), list.sample.rows().end(), [&](const Row* row) {
            return is_two_sided_result((*row)[*result]) || is_match_result((*row)[*result]);
        });
    if (first == list.sample.rows().end()) return;
    const auto is_nothing = [&](std::size_t column) {
        return is_any_of((**first)[column], {"", "0", "0.0", "0,0"});
    };
    if ((is_nothing(sides[0]) && is_nothing(sides[1])) ||
        !list.sample.are_two_sides(sides[0], sides[1]))
        for (const std::size_t column : sides) list.give(column, Role::Ignored, Origin::Content);
}

void take_drawn_games(ListGuess& list) {
    const auto drawn = list.headed_by("d draws drawn ties gamesdrawn gamedraws drawngames");
    if (drawn && list.mapping.has(Role::BlackPoints) && !list.mapping.has(Role::Result))
        list.give(*drawn, Role::DrawnGames, Origin::Heading);
}

}  // namespace

void take_for_and_against(ListGuess& list) {
    const auto own = list.headed_by("for pointsfor ptsfor scorefor goalsfor gamesfor pf");
    const auto other = list.headed_by(
        "against agst pointsagainst ptsagainst scoreagainst goalsagainst gamesagainst pa");
    if (!own || !other || !list.sample.mostly(*other, is_side_score)) return;
    list.give(*own, Role::WhitePoints, Origin::Heading);
    list.give(*other, Role::BlackPoints, Origin::Heading);
}

bool take_result_columns(ListGuess& list) {
    take_results_by_heading(list);
    if (!list.columns().has_result() && !find_result(list)) return false;
    take_scores_beside_winners(list);
    pass_over_running_scores(list);
    take_drawn_games(list);
    return true;
}

}  // namespace topboard::read
