#include "read/swiss/games/games.hpp"

#include <algorithm>
#include <set>
#include <tuple>

#include "core/error.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "read/reading/repairs.hpp"
#include "read/swiss/games/entrants.hpp"
#include "read/swiss/games/gaps.hpp"
#include "read/swiss/games/schedule.hpp"
#include "read/swiss/headings.hpp"
#include "read/swiss/players.hpp"
#include "read/swiss/totals.hpp"
#include "read/swiss/written.hpp"
#include "swiss/rule_set.hpp"

namespace topboard::read {
namespace {

using swiss::Points;
using swiss::Result;

// Once the player has been put first.
bool lacks_second(const ListedGame& game) { return stands_for_nobody(game.second.name); }

swiss::Scoring scale_of_games(const std::vector<ListedGame>& games) {
    ScaleFinder finder;
    std::set<Points> alone;
    for (const ListedGame& game : games) {
        const Outcome& outcome = game.outcome;
        if (lacks_second(game) || !outcome.first.points) continue;
        if (outcome.second && outcome.second->points)
            finder.add(*outcome.first.points, *outcome.second->points);
        else
            alone.insert(*outcome.first.points);
    }
    if (alone == std::set{Points{100}, Points{200}})
        fail(Message("result-ambiguous",
                     "the results are 1 or 2, which may be the winner's side or the first player's "
                     "points")
                 .remedy("head the column Winner, or write both sides, as 1-0 or 2-0")
                 .at(games.front().line));
    // With only White's points written, the most that anyone scored is a win.
    if (!alone.empty() && !alone.contains(Points{50}))
        finder.add(std::max(*alone.rbegin(), Points{100}), {});
    return finder.scale();
}

void refuse_unrepaired_damage(const std::vector<ListedGame>& games, const ReadingOptions& options,
                              Reading& reading) {
    const auto damaged = std::find_if(games.begin(), games.end(), [](const ListedGame& game) {
        return game.outcome.damage != Outcome::Damage::None;
    });
    if (damaged != games.end() && !repairs("spreadsheet-results", true, options, reading))
        fail(Message("not-a-result", "a spreadsheet has turned this result into a date or a sum")
                 .remedy("type it again as text, such as '1-0")
                 .at(damaged->line));
}

class ResultReader {
public:
    ResultReader(const std::vector<ListedGame>& games, const swiss::Scoring& scale)
        : scale_(scale) {
        differences_ = std::any_of(games.begin(), games.end(), [](const ListedGame& game) {
            return game.outcome.damage == Outcome::Damage::Difference;
        });
    }

    Result bye(const ListedGame& game) {
        const SideScore& score = game.outcome.first;
        const Result named = bye_named(game.second.name).value_or(Result::PairingBye);
        Result result = score.result;
        const std::optional<SideScore>& other = game.outcome.second;
        if (score.points == Points{100} && other && other->points == Points{})
            result = Result::Win;  // 1-0 is a win on any scale.
        else if (score.points)
            result = worth(game, bye_worth(*score.points, scale_), *score.points);
        else if (game.outcome.is_pending())
            result = named;
        if (result == Result::Win || result == Result::ForfeitWin) result = Result::PairingBye;
        if (result == Result::Draw) result = Result::HalfBye;
        if (result == Result::HalfBye && score.points == Points{100})
            one_point_byes_.push_back(game.line);
        if (result == Result::Loss || result == Result::ForfeitLoss || result == Result::Absent)
            result = Result::ZeroBye;
        if (result == Result::PairingBye && named != result) return Result::FullBye;
        pairing_byes_ += result == Result::PairingBye;
        return result;
    }

    std::pair<Result, Result> game(const ListedGame& game) {
        const Outcome& outcome = game.outcome;
        if (outcome.damage == Outcome::Damage::Date) ++dates_;
        if (differences_ && !outcome.second && outcome.first.points == Points{})
            return {Result::Draw, Result::Draw};
        Result first = side(game, outcome.first);
        Result second = outcome.second ? side(game, *outcome.second) : opposite(first);
        if (first == Result::Win && second == Result::Win) {
            first = second = Result::Draw;
            both_win_.push_back(game.line);
        }
        const bool both_lose = first == Result::Loss && second == Result::Loss;
        if (both_lose && !outcome.forfeit) both_lose_.push_back(game.line);
        if (outcome.forfeit || both_lose) return {forfeited(first), forfeited(second)};
        if (second != opposite(first)) {
            if (first == Result::Win || second == Result::Win)
                fail(Message("result-impossible",
                             "the result gives one player a win and the other a draw")
                         .remedy("correct it, or name the game if the results are scores")
                         .setting("rules")
                         .at(game.line));
            uneven_.push_back(game.line);
        }
        return {first, second};
    }

    void add_notes(Notes& notes, bool is_chess) const {
        if (pairing_byes_ > 0)
            notes.add(Message("pairing-bye", "A bye is read as {} ({}).",
                              is_chess ? "a pairing bye, worth a win" : "a win",
                              counted(pairing_byes_, "case")));
        if (dates_ > 0)
            notes.add(Message(
                "results-were-dates",
                "A spreadsheet turned {} into dates. They are read as they were typed: January "
                "2000 as 1-0, and 2 January or 1 February as 1/2.",
                counted(dates_, "result")));
        if (differences_)
            notes.add(Message(
                "results-were-sums",
                "A spreadsheet worked the results out as sums, so 1 is read as 1-0, -1 as 0-1 and "
                "0 as a draw."));
        if (!both_win_.empty())
            notes.warn(Message("both-win",
                               "A result that gives both players a win's points is read as a draw.")
                           .on_lines(both_win_));
        if (!one_point_byes_.empty())
            notes.add(
                Message("bye-worth-a-draw", "A bye of 1 point is worth only a draw on this scale.")
                    .on_lines(one_point_byes_));
        if (!both_lose_.empty())
            notes.add(
                Message("double-forfeit", "0-0 is read as a double forfeit.").on_lines(both_lose_));
        if (!uneven_.empty())
            notes.warn(
                Message("uneven-result",
                        "A draw for one player and a loss for the other count as they are written.")
                    .on_lines(uneven_));
    }

private:
    [[nodiscard]] Result worth(const ListedGame& game, std::optional<Result> result,
                               Points points) const {
        if (!result)
            fail(Message("off-the-scale",
                         "this result has a score of {}, but the other games have {}",
                         with_halves(points.exact()), scale_in_words(scale_))
                     .remedy("correct it")
                     .at(game.line));
        return *result;
    }

    [[nodiscard]] Result side(const ListedGame& game, const SideScore& score) const {
        if (score.points) return worth(game, game_worth(*score.points, scale_), *score.points);
        if (score.result == Result::PairingBye || score.result == Result::FullBye ||
            score.result == Result::HalfBye || score.result == Result::ZeroBye)
            fail(Message("bye-with-opponent", "the result is a bye, but the row names two players")
                     .remedy("correct it")
                     .at(game.line));
        return score.result;
    }

    static Result forfeited(Result result) {
        if (!is_game(result)) return result;
        return result == Result::Win    ? Result::ForfeitWin
               : result == Result::Draw ? Result::ForfeitDraw
                                        : Result::ForfeitLoss;
    }

    swiss::Scoring scale_;
    bool differences_ = false;
    int pairing_byes_ = 0, dates_ = 0;
    std::vector<int> one_point_byes_, both_win_, both_lose_, uneven_;
};

}  // namespace

std::optional<Result> bye_named(std::string_view name) {
    constexpr std::pair<std::string_view, Result> names[] = {
        {"", Result::PairingBye},           {"pab", Result::PairingBye},
        {"none", Result::PairingBye},       {"noopponent", Result::PairingBye},
        {"pairingbye", Result::PairingBye}, {"fullbye", Result::FullBye},
        {"fullpointbye", Result::FullBye},  {"halfbye", Result::HalfBye},
        {"halfpointbye", Result::HalfBye},  {"½bye", Result::HalfBye},
        {"hpb", Result::HalfBye},           {"zerobye", Result::ZeroBye},
        {"zeropointbye", Result::ZeroBye},  {"notpaired", Result::Absent},
        {"unpaired", Result::Absent},       {"nichtausgelost", Result::Absent},
        {"withdrawn", Result::Absent},      {"sitout", Result::PairingBye},
        {"sitsout", Result::PairingBye},    {"oneven", Result::PairingBye},
        {"byebye", Result::PairingBye}};
    if (const auto described = bye_described(name)) return described;
    if (says_dropped(name)) return Result::Absent;
    if (name == "N/A" || name == "n/a") return Result::PairingBye;  // But Na is a name.
    // A club's program may give the reason too, as in "Afwezig met bericht".
    if (is_any_of(lower(name.substr(0, name.find(' '))),
                  {"absent", "afwezig", "abwesend", "ausente", "assente"}))
        return Result::Absent;
    constexpr std::size_t longest = 20;
    if (name.size() > longest) return std::nullopt;
    // Swiss-Manager has -1 for a bye and -2 for a player who was not paired. A spreadsheet may
    // show those as (1) or 1-.
    const bool negative = name.ends_with('-') || (name.starts_with('(') && name.ends_with(')'));
    const auto digits = negative ? words(name, "()-") : std::vector<std::string_view>();
    if (const auto number = parse_number(digits.size() == 1 ? say("-{}", digits[0]) : name)) {
        if (*number > 0) return std::nullopt;
        return *number == -2 ? Result::Absent : Result::PairingBye;
    }
    const std::string key = heading_key(plain_result(name) + "..");
    for (const auto& [word, result] : names)
        if (key == word) return result;
    return is_placeholder(key) ? std::optional(Result::PairingBye) : std::nullopt;
}

bool says_dropped(std::string_view text) {
    constexpr std::size_t longest = 12;
    return text.size() <= longest && text.find_first_of("dD") <= 1 &&
           is_among(heading_key(text), "drop drops dropped dropout dropsout droppedout");
}

bool stands_for_nobody(std::string_view name) { return bye_named(name).has_value(); }

bool is_bye(const ListedGame& game) {
    return stands_for_nobody(game.second.name) || stands_for_nobody(game.first.name);
}

void put_player_first(ListedGame& game) {
    if (!stands_for_nobody(game.first.name)) return;
    if (stands_for_nobody(game.second.name))
        fail(Message("player-missing", "this game has no players")
                 .remedy("give both names, or one name and \"bye\"")
                 .at(game.line));
    std::swap(game.first, game.second);
    // A lone figure beside a bye is the player's.
    if (game.outcome.second) std::swap(game.outcome.first, *game.outcome.second);
}

void read_games(std::vector<ListedGame> games, swiss::Event& event, const ReadingOptions& options) {
    take_asides_off_names(games);
    for (ListedGame& game : games) put_player_first(game);
    if (std::all_of(games.begin(), games.end(), lacks_second))
        fail(Message("no-games", "no game in this list has two players")
                 .remedy("give both names in each row")
                 .at(games.front().line));
    refuse_unrepaired_damage(games, options, event.reading);
    adopt_scale(event, scale_of_games(games));
    ResultReader results(games, event.scoring);
    Entrants entrants(event);
    std::vector<Meeting> meetings;
    meetings.reserve(games.size());
    for (const ListedGame& game : games) {
        Meeting meeting{game.line, game.round, entrants.id_of(game.first, game.line)};
        if (lacks_second(game)) {
            meeting.first_result = results.bye(game);
        } else {
            meeting.second = entrants.id_of(game.second, game.line);
            if (meeting.second == meeting.first)
                fail(Message("plays-self", "{} is named on both sides of this game",
                             event.players[meeting.first].name)
                         .remedy("correct one of the two, or tell two players of that name apart")
                         .at(game.line));
            std::tie(meeting.first_result, meeting.second_result) = results.game(game);
            meeting.first_colour = game.first_colour;
            meeting.handicap = game.stones;
        }
        meeting.score = game.score;
        meetings.push_back(meeting);
    }
    entrants.finish();
    results.add_notes(event.notes,
                      event.rules.empty() || swiss::rule_set_named(event.rules).is_chess());
    put_into_rounds(std::move(meetings), event, options);
    note_gaps(event);
}

}  // namespace topboard::read
