#include "read/swiss/games/list_columns.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "core/names.hpp"
#include "core/text.hpp"
#include "read/swiss/games/knock_out.hpp"
#include "read/swiss/games/list_cells.hpp"
#include "read/swiss/games/list_headings.hpp"
#include "read/swiss/games/match_outcome.hpp"
#include "read/swiss/headings.hpp"
#include "read/swiss/written.hpp"
#include "read/teams/headings.hpp"
#include "swiss/match_score.hpp"

namespace topboard::read {
namespace {

using Columns = std::vector<std::size_t>;

// "2-1-0", "412-388", "B+R" or "Ada won 2-1".
bool is_match_result(std::string_view cell) {
    const auto has_sides = [](std::string_view text) {
        return !is_time_or_season(text) && parse_match_outcome(text).value_or(Outcome{}).second;
    };
    if (cell.find_first_of("0123456789+") == std::string_view::npos) return false;
    return has_sides(cell) || (contains(cell, " won ") && has_sides(words(cell).back()));
}

bool is_side_score(std::string_view cell) { return swiss::parse_side_score(cell).has_value(); }

bool is_player_name(std::string_view cell) {
    return has_letter(cell) && !is_match_result(cell) &&
           (!parse_outcome(cell) || cell.size() == 1 || stands_for_nobody(cell)) &&
           !round_named(cell) && !names_knock_out(cell) && !is_chess_title(cell) &&
           !parse_date(cell);
}

bool is_two_sided_result(std::string_view cell) {
    const auto outcome = parse_outcome(cell);
    return outcome && (outcome->second || outcome->colourless);
}

bool is_one_sided_result(std::string_view cell) {
    const auto outcome = parse_outcome(cell);
    return cell == "X" || (outcome && !outcome->second && !outcome->is_pending());
}

// "1850", or "1850 F" with its source.
bool is_rating(std::string_view cell) { return rating_in(cell) >= 1000 && cell.size() <= 6; }

class ListGuesser {
public:
    ListGuesser(const Table& table, Mapping& mapping) : table_(table), mapping_(mapping) {
        // It takes several rounds of a large event to show who recurs.
        constexpr std::size_t sample = 3000, widest = 40;
        for (const Row& row : table.rows) {
            if (rows_.size() == sample) break;
            if (row.cells.size() >= 3 && !has_same_headings(table.heading, row))
                rows_.push_back(&row);
        }
        for (std::size_t column = 0; column < std::min(widest, mapping.width()); ++column)
            named_.push_back(list_role(table.heading[column]));
    }

    void guess() {
        take_for_and_against();
        take_headings();
        take_players_by_heading();
        if (!list_columns(table_, mapping_).has_players() && !find_players() &&
            !take_teams_as_players())
            return;
        take_columns_of_each_side();
        take_results_by_heading();
        if (!list_columns(table_, mapping_).has_result() && !find_result()) return;
        take_scores_beside_winners();
        pass_over_running_scores();
        take_drawn_games();
        for (const std::size_t column : open_columns()) find_other_role(column);
    }

private:
    template <typename Test>
    [[nodiscard]] std::ptrdiff_t count(std::size_t column, Test test) const {
        return std::count_if(rows_.begin(), rows_.end(),
                             [&](const Row* row) { return test((*row)[column]); });
    }
    [[nodiscard]] bool is_most(std::ptrdiff_t rows) const { return rows * 2 > std::ssize(rows_); }
    // The rest may be byes, or games still to be played.
    [[nodiscard]] bool is_many(std::ptrdiff_t rows) const {
        return rows > 0 && rows * 4 >= std::ssize(rows_);
    }

    [[nodiscard]] Columns open_columns() const {
        Columns open;
        for (std::size_t column = 0; column < named_.size(); ++column)
            if (mapping_.is_open(column)) open.push_back(column);
        return open;
    }

    // The columns under such a heading that the user has not spoken for.
    [[nodiscard]] Columns headed(std::initializer_list<Role> roles) const {
        Columns found;
        for (std::size_t column = 0; column < named_.size(); ++column)
            if (mapping_.origin(column) != Origin::User &&
                std::find(roles.begin(), roles.end(), named_[column]) != roles.end())
                found.push_back(column);
        return found;
    }

    void give(std::size_t column, Role role, Origin origin) {
        if (role == Role::Ignored || !mapping_.has(role)) mapping_.set(column, role, origin);
    }

    [[nodiscard]] bool white_is_left() const {
        const ListColumns columns = list_columns(table_, mapping_);
        return columns.first.name < columns.second.name;
    }

    void give_to_sides(const Columns& both, Role kind, Origin origin) {
        const bool white = kind == Role::Name || white_is_left();
        give(both[0], role_of_side(kind, white), origin);
        give(both[1], role_of_side(kind, !white), origin);
    }

    void take_headings() {
        const auto& roles = list_roles();
        for (const std::size_t column : open_columns()) {
            const Role role = named_[column];
            // "White wins" is a count, and "White pieces" a player.
            const bool is_side = role == Role::White || role == Role::Black;
            if (is_side && roles_named(table_.heading[column], Game::Swiss).empty() &&
                !is_many(count(column, is_player_name)))
                continue;
            if (std::find(roles.begin(), roles.end(), role) != roles.end())
                give(column, role, Origin::Heading);
        }
    }

    // After "For", "Against" heads a score and not an opponent.
    void take_for_and_against() {
        const auto own = headed_by("for pointsfor ptsfor scorefor goalsfor gamesfor pf");
        const auto other = headed_by(
            "against agst pointsagainst ptsagainst scoreagainst goalsagainst gamesagainst pa");
        if (!own || !other || !is_most(count(*other, is_side_score))) return;
        give(*own, Role::WhitePoints, Origin::Heading);
        give(*other, Role::BlackPoints, Origin::Heading);
    }

    // In "Name, Result, Name" the first has White, as on every printed pairing.
    void take_players_by_heading() {
        const Columns names = headed({Role::Name});
        const bool has_sides = mapping_.has(Role::White) && mapping_.has(Role::Black);
        // The "vs" between the two sides is no third player.
        for (const std::size_t column : has_sides ? headed({Role::Opponent}) : Columns()) {
            mapping_.set(column, Role::None, Origin::Content);
            named_[column] = Role::None;
        }
        if (has_sides)
            for (const std::size_t column : names) give(column, Role::Ignored, Origin::Heading);
        else if (names.size() == 2 && table_.heading[names[0]] == table_.heading[names[1]] &&
                 !mapping_.has(Role::Opponent))
            give_to_sides(names, Role::Name, Origin::Heading);
    }

    // Pairs or sides in any game may be called teams.
    bool take_teams_as_players() {
        Columns teams = open_columns();
        std::erase_if(teams,
                      [&](std::size_t column) { return !heads_teams(table_.heading[column]); });
        if (teams.size() == 2) give_to_sides(teams, Role::Name, Origin::Heading);
        return teams.size() == 2;
    }

    // A heading such as "Rating" stands once for each player, or in a player's own list just once.
    void take_columns_of_each_side() {
        using enum Role;
        for (const auto kinds : {std::initializer_list<Role>{Rating},
                                 {Number, StartNumber},
                                 {FideId, OtherId},
                                 {FirstName},
                                 {WhiteStartScore}}) {
            const Columns found = headed(kinds);
            if (found.size() == 2 && table_.heading[found[0]] == table_.heading[found[1]])
                give_to_sides(found, *kinds.begin(), Origin::Heading);
            else if (found.size() == 1 && mapping_.has(Name) && *kinds.begin() != Number)
                give(found[0], role_of_side(*kinds.begin(), true), Origin::Heading);
        }
    }

    // Beside a result, "Pts" is what the players had before the game. Without one it is the result.
    void take_results_by_heading() {
        if (mapping_.has(Role::WhitePoints)) return;
        Columns scores = headed({Role::Result});
        if (scores.empty() && !mapping_.has(Role::Result)) scores = headed({Role::Points});
        if (scores.size() == 2 && are_unlike_figures(scores)) return;
        if (scores.size() == 2)
            give_to_sides(scores, Role::Points, Origin::Heading);
        else if (!scores.empty())
            give(scores[0],
                 mapping_.has(Role::BlackPoints) && !mapping_.has(Role::Result) ? Role::WhitePoints
                                                                                : Role::Result,
                 Origin::Heading);
        else if (!mapping_.has(Role::Result))
            take_games_won_and_lost();
    }

    // Under "Player 1, Player 2, Total, Score" stands a ranking of bridge pairs.
    [[nodiscard]] bool are_unlike_figures(const Columns& both) const {
        const auto is_large = [](std::string_view cell) {
            return is_side_score(cell) && !parse_outcome(cell);
        };
        return table_.heading[both[0]] != table_.heading[both[1]] &&
               is_most(count(both[0], is_large)) &&
               !sides_share_players(list_columns(table_, mapping_));
    }

    [[nodiscard]] std::optional<std::size_t> headed_by(std::string_view keys) const {
        for (const std::size_t column : open_columns())
            if (is_among(heading_key(table_.heading[column]), keys)) return column;
        return std::nullopt;
    }

    // In standings these headings mean something else, so they are in no table of words.
    void take_games_won_and_lost() {
        const auto won = headed_by("w wins won gameswon gamewins");
        const auto lost = headed_by("l losses lost gameslost gamelosses");
        if (!won || !lost) return;
        if (!mapping_.has(Role::Round) && !sides_share_players(list_columns(table_, mapping_)))
            return;
        give(*won, Role::WhitePoints, Origin::Heading);
        give(*lost, Role::BlackPoints, Origin::Heading);
    }

    // Of the rows that name a winner and have both sides' numbers.
    struct WinnersFit {
        int rows = 0, fitting = 0, higher_first = 0;
        std::optional<swiss::MatchScore> first{};
    };

    [[nodiscard]] WinnersFit fit_to_winners(const Mapping& mapping) const {
        const ListColumns columns = list_columns(table_, mapping);
        WinnersFit fit;
        for (const Row* row : rows_) {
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
    void take_scores_beside_winners() {
        using enum Role;
        const auto said = mapping_.has(Winner) ? mapping_.column(Winner) : mapping_.column(Result);
        if (!said || mapping_.has(Loser) || (mapping_.has(Winner) && mapping_.has(Result))) return;
        if (const auto own = mapping_.column(WhitePoints), other = mapping_.column(BlackPoints);
            own && other) {
            const WinnersFit fit = fit_to_winners(mapping_);
            if (fit.higher_first < fit.rows &&
                (fit.first == swiss::MatchScore{} || fit.fitting * 2 < fit.rows))
                for (const std::size_t column : {*own, *other})
                    if (mapping_.origin(column) != Origin::User)
                        give(column, Ignored, Origin::Content);
            return;
        }
        if (mapping_.origin(*said) == Origin::User) return;
        Columns scores = headed({Points});
        if (const auto games = headed_by("games gamescore matchscore finalscore sets"))
            scores.push_back(*games);
        for (const std::size_t column : scores) {
            if (!mapping_.is_open(column)) continue;
            Mapping trial = mapping_;
            if (!mapping_.has(BlackPoints)) trial.set(*said, Winner, Origin::Heading);
            trial.set(column, mapping_.has(BlackPoints) ? WhitePoints : Result, Origin::Heading);
            const WinnersFit fit = fit_to_winners(trial);
            if (!fit.first || fit.first->own + fit.first->other <= swiss::Points{100} ||
                std::max(fit.fitting, fit.higher_first) * 4 < fit.rows * 3)
                continue;
            mapping_ = std::move(trial);
            return;
        }
    }

    void take_drawn_games() {
        const auto drawn = headed_by("d draws drawn ties gamesdrawn gamedraws drawngames");
        if (drawn && mapping_.has(Role::BlackPoints) && !mapping_.has(Role::Result))
            give(*drawn, Role::DrawnGames, Origin::Heading);
    }

    // Two columns that mostly add up to what a game is worth are the two sides of its result.
    [[nodiscard]] bool are_two_sides(std::size_t one, std::size_t other) const {
        std::map<swiss::Points, int> sums;
        for (const Row* row : rows_) {
            const auto both = parse_outcome((*row)[one], (*row)[other]);
            if (both && both->first.points && both->second && both->second->points)
                ++sums[*both->first.points + *both->second->points];
            else if (both && both->second && both->second->result == opposite(both->first.result))
                ++sums[{100}];
        }
        // A game is worth 1, or 2, or 3 for a win and 2 for a draw.
        return is_most(std::max(sums[{100}], sums[{200}] + sums[{300}]));
    }

    // Under "whitepts, blackpts, result", the row "1, 1, 0-1" has the scores before the game. Those
    // start from nothing, which a game's own result does not.
    void pass_over_running_scores() {
        const Columns sides = headed({Role::WhitePoints, Role::BlackPoints});
        const auto result = mapping_.column(Role::Result);
        if (!result || sides.size() != 2) return;
        const auto first = std::find_if(rows_.begin(), rows_.end(), [&](const Row* row) {
            return is_two_sided_result((*row)[*result]) || is_match_result((*row)[*result]);
        });
        if (first == rows_.end()) return;
        const auto is_nothing = [&](std::size_t column) {
            return is_any_of((**first)[column], {"", "0", "0.0", "0,0"});
        };
        if ((is_nothing(sides[0]) && is_nothing(sides[1])) || !are_two_sides(sides[0], sides[1]))
            for (const std::size_t column : sides) give(column, Role::Ignored, Origin::Content);
    }

    // The columns with the most different names, so that an event's or a club's is passed over.
    bool find_players() {
        std::vector<std::pair<int, std::size_t>> variety;
        for (const std::size_t column : open_columns()) {
            if (named_[column] != Role::None ||
                count(column, is_player_name) * 2 < std::ssize(rows_))
                continue;
            std::set<std::string_view> names;
            for (const Row* row : rows_) names.insert((*row)[column]);
            variety.emplace_back(-static_cast<int>(names.size()), column);
        }
        std::sort(variety.begin(), variety.end());
        using enum Role;
        for (const auto& [known, other] : {std::pair{White, Black},
                                           {Black, White},
                                           {Name, Opponent},
                                           {Opponent, Name},
                                           {Loser, Winner}})
            if (mapping_.has(known)) {
                // "Name, Club, Points" is a ranking, however different the clubs are.
                if (known == Name && headed({Result}).empty()) return false;
                if (!variety.empty()) give(variety[0].second, other, Origin::Content);
                return !variety.empty();
            }
        if (variety.size() == 1 || rows_.empty()) return false;
        if (variety.empty()) return find_players_by_number();
        const auto [left, right] = std::minmax(variety[0].second, variety[1].second);
        give_to_sides({left, right}, Name, Origin::Content);
        return true;
    }

    // As in "1, 12, 7, 1-0", they stand just before the result.
    bool find_players_by_number() {
        for (std::size_t column = 2; column < named_.size(); ++column) {
            if (!mapping_.is_open(column - 2) || !mapping_.is_open(column - 1) ||
                !is_most(count(column, is_two_sided_result)) ||
                !is_most(count(column - 2, is_digits)))
                continue;
            give_to_sides({column - 2, column - 1}, Role::Name, Origin::Content);
            return true;
        }
        return false;
    }

    // Results of one figure are weak evidence, so the same people must play on both sides.
    [[nodiscard]] bool sides_share_players(const ListColumns& columns) const {
        std::set<std::string_view> first;
        for (const Row* row : rows_) first.insert(cell_in(*row, columns.first.name));
        return is_many(count(*columns.second.name, [&](std::string_view name) {
            return has_letter(name) && first.contains(name);
        }));
    }

    // "Ada, 412, Ben, 388" or "Ada, Ben, 2, 1", but not a rating and then the points of a game.
    bool find_two_scores(const ListColumns& players) {
        Columns both;
        for (const std::size_t column : open_columns())
            if (column > std::min(players.first.name, players.second.name) &&
                named_[column] == Role::None && is_most(count(column, is_side_score)))
                both.push_back(column);
        const auto is_above_one = [](std::string_view cell) {
            return swiss::parse_side_score(cell) > swiss::Points{100};
        };
        const auto holds_scores = [&](std::size_t column) {
            return count(column, is_above_one) > 0 && !is_most(count(column, is_rating)) &&
                   !holds_boards(column);
        };
        if (both.size() != 2 || !holds_scores(both[0]) || !holds_scores(both[1])) return false;
        give_to_sides(both, Role::Points, Origin::Content);
        return true;
    }

    bool find_result() {
        const Columns open = open_columns();
        std::pair<std::ptrdiff_t, std::size_t> best;
        for (const std::size_t column : open)
            if (const auto rows = count(column, is_two_sided_result); rows > best.first)
                best = {rows, column};
        if (is_many(best.first)) {
            give(best.second, Role::Result, Origin::Content);
            return true;
        }
        const ListColumns players = list_columns(table_, mapping_);
        const bool recur = sides_share_players(players);
        // Under a heading such as "Record", 3-1-0 is no result unless the players meet each other.
        for (const std::size_t column : open) {
            if (!is_most(count(column, is_match_result)) ||
                (!recur && !table_.heading[column].empty()))
                continue;
            give(column, Role::Result, Origin::Content);
            return true;
        }
        if (!recur) return false;
        if (find_two_scores(players)) return true;
        Columns figures;
        for (const std::size_t column : open)
            if (column > std::min(players.first.name, players.second.name) &&
                named_[column] == Role::None && is_most(count(column, is_one_sided_result)))
                figures.push_back(column);
        if (figures.empty()) return false;
        const std::size_t last = figures.back();
        const auto partner = std::find_if(figures.rbegin() + 1, figures.rend(),
                                          [&](auto column) { return are_two_sides(column, last); });
        if (partner != figures.rend())
            give_to_sides({*partner, last}, Role::Points, Origin::Content);
        else
            give(last, Role::Result, Origin::Content);
        return true;
    }

    // A board's number goes up by one from row to row.
    [[nodiscard]] bool holds_boards(std::size_t column) const {
        std::optional<int> before;
        return is_most(count(column, [&](std::string_view cell) {
            const auto number = place_number(cell);
            const bool next =
                number && (number == 1 ? before != 1 : number == before.value_or(0) + 1);
            before = number;
            return next;
        }));
    }

    // A round's number is shared by several games, and never by two of one player but for a slip.
    [[nodiscard]] bool holds_rounds(const ListColumns& columns, std::size_t column) const {
        constexpr int games_for_each_slip = 6;
        std::set<std::pair<int, std::string>> seen;
        std::set<int> rounds;
        std::ptrdiff_t games = 0, slips = 0;
        for (const Row* row : rows_) {
            const auto round = round_in_cell((*row)[column]);
            if (!round) continue;
            ++games;
            rounds.insert(*round);
            for (const std::size_t name : {*columns.first.name, *columns.second.name})
                if (!stands_for_nobody((*row)[name]))
                    slips += !seen.emplace(*round, fold((*row)[name])).second;
        }
        return std::ssize(rounds) < games && slips * games_for_each_slip <= games && is_most(games);
    }

    [[nodiscard]] bool has_round_titles() const {
        const auto titles = [](const Row& row) {
            return row.cells.size() < 3 && round_titled(row, 0);
        };
        return std::any_of(table_.rows.begin(), table_.rows.end(), titles);
    }

    void find_other_role(std::size_t column) {
        if (named_[column] != Role::None) {
            if (named_[column] != Role::White && named_[column] != Role::Black &&
                named_[column] != Role::Result && named_[column] != Role::Round)
                give(column, Role::Ignored, Origin::Heading);
            return;
        }
        const ListColumns columns = list_columns(table_, mapping_);
        std::string key = heading_key(table_.heading[column]);
        std::erase_if(key, is_digit);
        if (is_among(key, "komi deck playerdeck pdeck opponentdeck archetype record matchpoints") ||
            (is_any_of(key, {"spread", "wl"}) && columns.second.points)) {
            give(column, Role::Ignored, Origin::Heading);
            return;
        }
        const auto [left, right] = std::minmax(*columns.first.name, *columns.second.name);
        const bool boards = holds_boards(column);
        if (is_most(count(column, is_rating)) && column > left)
            give(column, role_of_side(Role::Rating, (column < right) == white_is_left()),
                 Origin::Content);
        else if (!columns.round && !boards && !has_round_titles() && holds_rounds(columns, column))
            give(column, Role::Round, Origin::Content);
        else if (boards)
            give(column, Role::Board, Origin::Content);
        // A dash between the names, or a score in brackets, says nothing of the game.
        const auto says_something = [](std::string_view cell) {
            return (has_letter(cell) && !is_chess_title(cell) &&
                    !is_any_of(lower(cell), {"v", "vs"})) ||
                   is_two_sided_result(cell);
        };
        // Where commas part the cells, the rest of "0,5-0,5" runs over, and is read with the
        // result.
        const bool runs_over =
            columns.result && column == *columns.result + 1 && column == columns.width;
        const auto is_other = [&](std::string_view cell) {
            return says_something(cell) && !(runs_over && cell.starts_with('5'));
        };
        if (mapping_.is_open(column) &&
            (!has_letter(table_.heading[column]) || parse_outcome(table_.heading[column])) &&
            count(column, is_other) == 0)
            give(column, Role::Ignored, Origin::Content);
    }

    const Table& table_;
    Mapping& mapping_;
    std::vector<const Row*> rows_;  // Those wide enough to be games.
    std::vector<Role> named_;       // What each heading says.
};

}  // namespace

void guess_list_columns(const Table& table, Mapping& mapping) {
    ListGuesser(table, mapping).guess();
}

}  // namespace topboard::read
