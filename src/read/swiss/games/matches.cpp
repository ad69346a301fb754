#include "read/swiss/games/matches.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "read/swiss/games/match_outcome.hpp"
#include "read/swiss/games/which_game.hpp"
#include "read/swiss/written.hpp"
#include "swiss/match_score.hpp"
#include "swiss/scale.hpp"

namespace topboard::read {
namespace {

using swiss::MatchScore;
using swiss::Numbers;
using swiss::Points;
using swiss::Result;

void swap_numbers(ListedGame& game) { std::swap(game.outcome.first, *game.outcome.second); }

// Also where only one side is written, as 1, 0, W or L.
void swap_sides(ListedGame& game) {
    SideScore& first = game.outcome.first;
    if (game.outcome.second)
        swap_numbers(game);
    else if (first.points)
        first.points = Points{100} - *first.points;
    else
        first.result = opposite(first.result);
}

// A spreadsheet makes dates of 2-1, 1-2 and 2-1-0, and which was typed can no longer be told.
void refuse_scores_made_dates(const std::vector<ListedGame>& games, bool chess) {
    const auto is_date = [](const ListedGame& game) {
        return game.outcome.damage == Outcome::Damage::Date;
    };
    const auto has_two = [](const ListedGame& game) {
        const auto score = numbers_of(game.outcome);
        return score && std::max(score->own, score->other) == Points{200};
    };
    // In chess 2 January stands for 1/2, which no list that has 2-0 would write.
    const bool halves_fit = chess && std::none_of(games.begin(), games.end(), has_two);
    for (const ListedGame& game : games)
        if (is_date(game) && (!chess || (!halves_fit && !game.outcome.first.points)))
            fail(Message("result-is-date", "a spreadsheet has turned this result into a date")
                     .remedy("format the column as text and type it again, or give each side's "
                             "number a column of its own")
                     .at(game.line));
}

// Turns each result's numbers into who won, and keeps them as its score.
class ScoreReader {
public:
    ScoreReader(const ListedRules& listed, const std::vector<ListedGame>& games)
        : rules_(*listed.rules), length_(listed.games) {
        const swiss::Scoring scale = rules_.scale.value_or(swiss::Scoring{});
        bool any_win = false, all_on_scale = true;
        for (const ListedGame& game : games) {
            const auto score = numbers_of(game.outcome);
            if (!score || is_bye(game)) continue;
            const Points high = std::max(score->own, score->other);
            any_numbers_ = any_numbers_ || score->own + score->other > Points{100};
            slashes_ = slashes_ || game.outcome.slashed;
            any_win = any_win || high >= scale.win;
            all_on_scale = all_on_scale && !game.outcome.drawn &&
                           score->own + score->other <= scale.win && high != Points{200};
            most_ = std::max(most_, score->own + score->other);
        }
        are_points_ = scale.win > Points{100} && any_win &&
                      (rules_.numbers == Numbers::ScoredGames || all_on_scale);
        if (length_ > 0) most_ = Points{100} * length_;
    }

    void read(ListedGame& game) {
        Outcome& outcome = game.outcome;
        if (slashes_ && outcome.slashed && !outcome.second)
            outcome = {{.points = Points{100}}, SideScore{.points = Points{200}}};
        if (is_bye(game))
            read_bye(game);
        else if (const auto score = numbers_of(outcome))
            read_numbers(game, *score);
        else if (!outcome.is_pending())
            read_words(game);
    }

    void add_notes(Notes& notes) const {
        if (are_points_)
            notes.add(Message("results-are-points",
                              "The numbers of the results are read as points, and not as games."));
        if (!without_numbers_.empty() && any_numbers_ && !rules_.has_handicaps)
            notes.warn(Message("result-without-score",
                               "A result with no numbers counts for the points, but not in a "
                               "tie-break that needs the {}.",
                               rules_.words.numbers)
                           .on_lines(without_numbers_));
        if (!overfull_.empty())
            notes.warn(Message("score-over-total",
                               "A result with more than {} {} in all counts as it is written.",
                               rules_.score_total, rules_.words.numbers)
                           .remedy("Check both numbers.")
                           .on_lines(overfull_));
        if (!lost_byes_.empty())
            notes.add(Message("bye-not-won", "A bye whose numbers show no win gives no points.")
                          .on_lines(lost_byes_));
        if (!short_matches_.empty())
            notes.warn(Message("short-match",
                               "A result of fewer than the {} games of the other matches counts "
                               "as it is written.",
                               length_)
                           .on_lines(short_matches_));
    }

private:
    void read_bye(ListedGame& game) {
        Outcome& outcome = game.outcome;
        if (!outcome.first.points) return;
        const auto both = numbers_of(outcome);
        const MatchScore score = both.value_or(MatchScore{*outcome.first.points, {}});
        const bool scores = rules_.numbers == Numbers::Scores;
        const bool gives_points = !both && (length_ > 0 || are_points_);
        Result result = score.result();
        if (score == MatchScore{}) result = Result::Loss;
        if (score == MatchScore{Points{50}, {}} || (gives_points && score.own * 2 == most_))
            result = Result::Draw;
        if (result == Result::Loss && both) lost_byes_.push_back(game.line);
        // 1, 1-0 and ½ say what kind of bye it is, and are nobody's score.
        const bool is_kind = score.own >= Points{} && score.own + score.other <= Points{100};
        if (!is_kind && (scores || (both && rules_.numbers == Numbers::ScoredGames)))
            game.score = score_in(game, score);
        outcome = {{result}};
    }

    void read_numbers(ListedGame& game, const MatchScore& written) {
        Outcome& outcome = game.outcome;
        // Where a game cannot end 0-0, both players lost it.
        const bool both_lose =
            written == MatchScore{} && (outcome.forfeit || length_ > 0 || rules_.has_handicaps);
        const bool says_who_forfeited =
            outcome.forfeit && written.own + written.other <= Points{100};
        // No board of Othello ends 1-0, so that only says who won.
        const bool says_who_won =
            rules_.score_total > 0 && written.own + written.other == Points{100};
        if (says_who_won && !outcome.forfeit) without_numbers_.push_back(game.line);
        if (!both_lose && !says_who_forfeited && !says_who_won)
            game.score = score_in(game, written);
        if (rules_.score_total > 0 &&
            written.own + written.other > Points{100} * rules_.score_total)
            overfull_.push_back(game.line);
        if (length_ > 0 && game.score) check_length(game);
        outcome.first = {both_lose ? Result::Loss : written.result()};
        outcome.second = SideScore{both_lose ? Result::Loss : opposite(written.result())};
    }

    void read_words(ListedGame& game) {
        Outcome& outcome = game.outcome;
        if (outcome.first.points || (outcome.second && outcome.second->points)) {
            const bool alone = !outcome.second && !outcome.forfeit;
            if (alone && any_numbers_)
                fail(Message("half-a-score", "this result has only one side's number")
                         .remedy("give both, as in 2-1")
                         .at(game.line));
            return;
        }
        if (outcome.agreed) game.score = swiss::agreed_draw(rules_);
        if (!game.score && !outcome.forfeit && !outcome.agreed)
            without_numbers_.push_back(game.line);
    }

    [[nodiscard]] std::optional<MatchScore> score_in(const ListedGame& game,
                                                     const MatchScore& written) const {
        if (are_points_ && rules_.numbers == Numbers::Games) return std::nullopt;
        const auto score = are_points_ ? swiss::games_of_points(written, *rules_.scale) : written;
        if (!score || !swiss::is_possible(*score, rules_))
            fail(Message("not-games", "{} cannot be the result of a {} in {}",
                         swiss::score_text(written), rules_.words.match, rules_.words.game)
                     .remedy("give the games that each player won, or name another game")
                     .setting("rules")
                     .at(game.line));
        return swiss::score_kept(*score, rules_);
    }

    void check_length(const ListedGame& game) {
        const Points sum = game.score->own + game.score->other;
        if (sum > most_ || game.score->drawn > 0)
            fail(Message("off-the-scale", "{} does not fit a list of matches of {} games",
                         swiss::score_text(*game.score), length_)
                     .remedy("correct it")
                     .at(game.line));
        if (sum < most_) short_matches_.push_back(game.line);
    }

    const swiss::RuleSet& rules_;
    int length_;
    Points most_{};             // That the two sides of one result add up to.
    bool are_points_ = false;   // 3-0 is one win, and 6-0 two.
    bool any_numbers_ = false;  // Beyond 1-0 and ½-½.
    bool slashes_ = false;      // Beside 2/1, 1/2 is a loss and no draw.
    std::vector<int> without_numbers_, lost_byes_, short_matches_, overfull_;
};

// Beside a column of winners, scores may all be written with the winner's number first.
void follow_named_winners(std::vector<ListedGame>& games, Notes& notes) {
    const bool winner_first = std::none_of(games.begin(), games.end(), [](const ListedGame& game) {
        const auto score = numbers_of(game.outcome);
        return score && game.said_apart && score->result() == Result::Loss;
    });
    std::vector<int> lines;
    for (ListedGame& game : games) {
        const auto score = numbers_of(game.outcome);
        if (!score || !game.said_apart || *game.said_apart == score->result() || is_bye(game))
            continue;
        if (winner_first && *game.said_apart == opposite(score->result()))
            swap_numbers(game);
        else
            lines.push_back(game.line);
    }
    if (!lines.empty())
        notes.warn(Message("results-disagree",
                           "The winner that is named does not fit the numbers, which are used.")
                       .remedy("Correct whichever is wrong.")
                       .on_lines(lines));
}

// A digit too many or too few, or 0-0 for a game to come, would otherwise count in silence.
void warn_of_odd_scores(const std::vector<ListedGame>& games, Notes& notes) {
    constexpr Points least_usual{2000};  // Among smaller scores any margin is ordinary.
    constexpr int times_the_usual = 4;
    std::vector<Points> winning;
    for (const ListedGame& game : games)
        if (game.score && !is_bye(game))
            winning.push_back(std::max(game.score->own, game.score->other));
    if (winning.size() < 3) return;
    std::sort(winning.begin(), winning.end());
    const Points usual = winning[winning.size() / 2];
    std::vector<int> lines;
    for (const ListedGame& game : games) {
        if (usual < least_usual || !game.score || game.outcome.forfeit || is_bye(game)) continue;
        const Points high = std::max(game.score->own, game.score->other);
        if (high > usual * times_the_usual || high * times_the_usual < usual)
            lines.push_back(game.line);
    }
    if (!lines.empty())
        notes.warn(Message("score-unusual",
                           "A result far from the usual winning score of {} counts as it is "
                           "written.",
                           with_halves(usual.exact()))
                       .remedy("Check it, and leave a game that is still to be played blank.")
                       .on_lines(lines));
}

// A sheet may be filled with zeros ahead of a round.
void warn_of_round_of_zeros(const std::vector<ListedGame>& games, Notes& notes) {
    std::vector<int> lines;
    for (const ListedGame& game : games) {
        if (game.round != games.back().round || is_bye(game)) continue;
        if (game.score != MatchScore{}) return;
        lines.push_back(game.line);
    }
    if (lines.size() > 1)
        notes.warn(Message("round-of-zeros",
                           "Every result of the last round is 0-0, and counts as a draw.")
                       .remedy("Leave a game that is still to be played blank.")
                       .on_lines(lines));
}

int stones_in(const ListedGame& game) {
    constexpr int most_stones = 99;
    std::string_view text = game.handicap;
    if (is_any_of(lower(text), {"", "-", "even", "none"})) return 0;
    if (!take_prefix(text, "H")) take_prefix(text, "h");
    const auto stones = parse_number(text).value_or(-1).whole();
    if (!stones || *stones < 0 || *stones > most_stones)
        fail(Message("not-a-handicap", "{} is not a handicap", quote(game.handicap))
                 .remedy("write the number of stones that White gives, or nothing")
                 .at(game.line));
    return static_cast<int>(*stones);
}

// Where the first player's points stand alone, 3 shows that 1 is a draw.
void read_points_as_results(std::vector<ListedGame>& games, const swiss::RuleSet& rules) {
    const swiss::Scoring scale = rules.scale.value_or(swiss::Scoring{});
    const bool on_own_scale = std::any_of(games.begin(), games.end(), [&](const ListedGame& game) {
        return game.outcome.first.points == scale.win;
    });
    for (ListedGame& game : games)
        if (const auto points = game.outcome.first.points; points && on_own_scale)
            if (const auto result = game_worth(*points, scale)) game.outcome.first = {*result};
}

}  // namespace

void read_matches(std::vector<ListedGame> games, swiss::Event& event, const EventOptions& options,
                  int match_games) {
    const swiss::RuleSet& named = options.rules ? *options.rules : swiss::rule_sets().front();
    const ListedRules listed = match_games > 1 && named.is_chess()
                                   ? ListedRules{&named, match_games}
                                   : rules_of_list(games, options, event.notes);
    const bool chess = listed.rules == nullptr || listed.rules->is_chess();
    refuse_scores_made_dates(games, listed.rules == nullptr);
    if (!chess) event.rules = listed.rules->name;
    const bool has_handicaps = !chess && listed.rules->has_handicaps;
    for (ListedGame& game : games) {
        // Chess puts White's result first, and other games follow the order of the columns.
        if (!chess && game.against_columns) swap_sides(game);
        if (has_handicaps)
            game.stones = stones_in(game) * (game.first_colour == swiss::Colour::Black ? -1 : 1);
        else
            game.first.start_score = game.second.start_score = "";
    }
    if (listed.rules != nullptr) {
        follow_named_winners(games, event.notes);
        ScoreReader scores(listed, games);
        for (ListedGame& game : games) {
            put_player_first(game);
            scores.read(game);
        }
        read_points_as_results(games, *listed.rules);
        scores.add_notes(event.notes);
        warn_of_odd_scores(games, event.notes);
        warn_of_round_of_zeros(games, event.notes);
    }
    if (listed.games > match_games)
        event.notes.add(Message("matches-of-games",
                                "Each result is read as a match of {} games against one opponent.",
                                listed.games)
                            .remedy("If the sides are teams, say so.")
                            .setting("schema", "matches"));
    read_games(std::move(games), event, options.reading);
    if (match_games > 1 && named.numbers == Numbers::ScoredGames)
        event.scoring = swiss::scale_of_round(named.scale.value_or(swiss::Scoring{}), match_games);
}

}  // namespace topboard::read
