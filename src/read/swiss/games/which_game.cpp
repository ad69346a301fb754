#include "read/swiss/games/which_game.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "core/error.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "read/swiss/games/match_outcome.hpp"
#include "read/swiss/totals.hpp"
#include "read/swiss/written.hpp"
#include "swiss/match_score.hpp"

namespace topboard::read {
namespace {

using swiss::Points;

// The result of a game that was played, with the higher number first.
struct Figures {
    Points high, low;
    bool has_three;
    const ListedGame* game;

    [[nodiscard]] Points sum() const { return high + low; }
    [[nodiscard]] std::string text() const {
        const swiss::MatchScore score = *numbers_of(game->outcome);
        return swiss::score_text(score) + (has_three && score.drawn == 0 ? "-0" : "");
    }
};
using AllFigures = std::vector<Figures>;

template <typename Test>
std::size_t count_figures(const AllFigures& all, Test test) {
    return static_cast<std::size_t>(std::count_if(all.begin(), all.end(), test));
}

AllFigures figures_of(const std::vector<ListedGame>& games) {
    AllFigures all;
    for (const ListedGame& game : games) {
        const auto score = numbers_of(game.outcome);
        if (!score || game.outcome.forfeit) continue;
        const Figures figures{std::max(score->own, score->other),
                              std::min(score->own, score->other), game.outcome.drawn.has_value(),
                              &game};
        all.push_back(figures);
    }
    // A bye's numbers say nothing of the game. Most lists have only 1-0 and ½-½, where it is not
    // worth the time to look for byes.
    if (count_figures(all, [](const Figures& one) { return one.sum() != Points{100}; }) > 0)
        std::erase_if(all, [](const Figures& one) { return is_bye(*one.game); });
    return all;
}

// Besides a win and a draw, chess lists have 0-0, ½-0, and 1-1 for a draw.
bool fits_scale(const Figures& figures, const swiss::Scoring& scale) {
    const auto is = [&](Points high, Points low) {
        return figures.high == high && figures.low == low;
    };
    return !figures.has_three &&
           (is(scale.win, scale.loss) || is(scale.draw, scale.draw) || is({}, {}) ||
            (scale.win == Points{100} && (is(scale.draw, {}) || is(scale.win, scale.win))));
}

struct ScaleFit {
    swiss::Scoring scale;
    std::size_t misfits;
};

ScaleFit best_chess_scale(const AllFigures& all, const EventOptions& options) {
    std::vector<swiss::Scoring> scales = usual_scales();
    if (options.scoring) scales.push_back(*options.scoring);
    ScaleFit best{{}, all.size()};
    for (const swiss::Scoring& scale : scales) {
        const std::size_t misfits =
            count_figures(all, [&](const Figures& one) { return !fits_scale(one, scale); });
        if (misfits < best.misfits) best = {scale, misfits};
    }
    return best;
}

// Many games with one way to write a win and one for a draw show a club's own scale, such as 5-0.
bool has_scale_of_its_own(const AllFigures& all) {
    constexpr std::size_t fewest_games = 8;
    std::set<std::pair<Points, Points>> wins, draws;
    for (const Figures& one : all) {
        if (one.has_three || one.high > Points{900} || one.low < Points{}) return false;
        if (one.high > Points{}) (one.high == one.low ? draws : wins).emplace(one.high, one.low);
    }
    return all.size() >= fewest_games && wins.size() == 1 && draws.size() <= 1 &&
           !wins.contains({Points{200}, Points{100}});
}

// How many games each match has, if most results share out the same two or more points. Without a
// half among them, 3-1 and 2-2 could be the scores of any game.
int games_in_chess_match(const AllFigures& all, bool known_as_chess) {
    constexpr int most_games = 24;
    std::map<Points, std::size_t> sums;
    bool halves = false;
    for (const Figures& one : all) {
        if (one.has_three || one.low < Points{} || one.low.hundredths % 50 != 0) continue;
        ++sums[one.sum()];
        halves = halves || (one.low.hundredths % 100 == 50 && one.sum() > Points{100});
    }
    for (const auto& [sum, count] : sums) {
        const int games = sum.hundredths % 100 == 0 ? sum.hundredths / 100 : 0;
        if (count * 2 > all.size() && games >= 2 && games <= most_games &&
            (halves || (known_as_chess && games > 2 && count == all.size())))
            return games;
    }
    return 0;
}

// Each names a row of the table of games, or is empty.
std::string_view likeliest_game(const AllFigures& all) {
    const auto most = [&](auto test) { return count_figures(all, test) * 2 > all.size(); };
    if (most([](const Figures& one) { return one.has_three || one.high <= Points{200}; }))
        return "magic";
    if (most([](const Figures& one) { return one.sum() == Points{6400}; })) return "othello";
    if (most([](const Figures& one) {
            return one.high >= Points{25000} && one.high < Points{80000};
        }))
        return "scrabble";
    const bool netrunner = most([](const Figures& one) {
        return one.sum() == Points{600} && one.low.hundredths % 300 == 0;
    });
    return netrunner ? "netrunner" : "";
}

Message with_other_games(Message message, std::string_view likeliest) {
    std::vector<std::string> titles;
    for (const swiss::RuleSet& game : swiss::games())
        if (!game.for_any_game)
            titles.emplace(game.name == likeliest ? titles.begin() : titles.end(), game.title);
    return message
        .remedy("If the game is {}, name it to get its own points and tie-breaks.",
                listed(titles, "or"))
        .setting("rules", likeliest);
}

void note_go_columns(const std::vector<ListedGame>& games, Notes& notes) {
    const auto is_of_go = [](const ListedGame& game) {
        return !is_any_of(game.handicap, {"", "0", "-"}) || !game.first.start_score.empty() ||
               game.outcome.order == Outcome::Order::Colours;
    };
    if (std::any_of(games.begin(), games.end(), is_of_go))
        notes.warn(Message("game-not-named",
                           "This looks like a list of Go games, but no game is named, so no "
                           "handicap or start score is used.")
                       .remedy("If it is Go, name it to get its own scores and tie-breaks.")
                       .setting("rules", "go"));
}

// A result such as 1-½ has numbers of the scale, and gets a message of its own later.
void refuse_numbers_off_scale(const AllFigures& all, const swiss::Scoring& scale) {
    for (const Figures& one : all) {
        if (fits_scale(one, scale) ||
            (!one.has_three && game_worth(one.high, scale) && game_worth(one.low, scale)))
            continue;
        fail(Message("off-the-scale", "{} does not fit a list that has {}", one.text(),
                     scale_in_words(scale))
                 .remedy("correct it, or name the game if the results are scores")
                 .setting("rules")
                 .at(one.game->line));
    }
}

}  // namespace

ListedRules rules_of_list(const std::vector<ListedGame>& games, const EventOptions& options,
                          Notes& notes) {
    if (options.rules != nullptr && !options.rules->is_chess()) return {options.rules};
    const bool named = options.rules != nullptr;
    const AllFigures all = figures_of(games);
    const ScaleFit fit = best_chess_scale(all, options);
    if (fit.misfits == 0 || has_scale_of_its_own(all)) {
        if (!named) note_go_columns(games, notes);
        return {};
    }
    if (const int length = games_in_chess_match(all, named))
        return {named ? options.rules : &swiss::rule_sets().front(), length};

    // A few odd results among many of 1-0 are slips. Among those of 2-0 they must be fewer still,
    // since a match of three games often ends so.
    const bool usual = fit.scale.win == Points{100};
    const std::size_t games_for_each_slip = usual ? 3 : 10, fewest_for_one_slip = usual ? 2 : 7;
    const auto is_worded = [](const ListedGame& game) {
        return !game.outcome.second && !game.outcome.is_pending() && !game.outcome.agreed &&
               !is_bye(game);
    };
    const std::size_t results =
        all.size() +
        (usual ? static_cast<std::size_t>(std::count_if(games.begin(), games.end(), is_worded))
               : 0);
    const bool has_three =
        std::all_of(all.begin(), all.end(), [](auto& one) { return one.has_three; });
    // Between players who have no colours, 2-1 beside 2-0 is a match of three games.
    const bool of_three_games = fit.scale.win == Points{200} &&
                                count_figures(all, [](const Figures& one) {
                                    return one.high == Points{200} && one.low == Points{100} &&
                                           one.game->first_colour == swiss::Colour::None;
                                }) == fit.misfits;
    if (named || (!(has_three && fit.misfits > 1) && !of_three_games &&
                  (fit.misfits * games_for_each_slip <= results ||
                   (fit.misfits == 1 && results >= fewest_for_one_slip)))) {
        refuse_numbers_off_scale(all, fit.scale);
        return {};
    }

    const auto odd = std::find_if(all.begin(), all.end(),
                                  [&](const Figures& one) { return !fits_scale(one, fit.scale); });
    const Message note = with_other_games(
        Message("game-not-named",
                "The results are read as scores, such as {}, and the higher number wins.",
                odd->text())
            .at(odd->game->line),
        likeliest_game(all));
    if (usual && fit.misfits * 2 <= results)
        notes.warn(note);
    else
        notes.add(note);
    return {&swiss::rule_set_named("scores")};
}

}  // namespace topboard::read
