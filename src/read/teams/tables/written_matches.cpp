#include "read/teams/tables/written_matches.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "read/reading/repairs.hpp"
#include "read/swiss/players.hpp"
#include "read/swiss/totals.hpp"
#include "read/swiss/written.hpp"
#include "read/teams/written_results.hpp"
#include "swiss/crosstable.hpp"
#include "swiss/teams/boards.hpp"

namespace topboard::read {
namespace {

using swiss::nobody;
using swiss::Points;
using swiss::Result;

ScoreTally tally_of(const std::vector<WrittenMatch>& written) {
    ScoreTally tally;
    for (const auto& [match, outcome] : written)
        if (match.away != nobody && outcome.second) tally.add(outcome.first, *outcome.second);
    return tally;
}

void match_points_to_results(std::vector<WrittenMatch>& written, const swiss::Scoring& scale,
                             swiss::Event& event) {
    event.scoring = scale;
    event.scoring.pairing_bye = scale.draw;
    for (WrittenMatch& each : written) {
        const auto settle = [&](SideScore& side) {
            if (!side.points) return;
            const auto result = game_worth(*side.points, scale);
            if (!result)
                fail(Message("off-the-scale",
                             "a team scores {} here, but the other matches have {}",
                             with_halves(side.points->exact()), scale_in_words(scale))
                         .remedy("correct it")
                         .at(each.match.line));
            side = {*result};
        };
        settle(each.outcome.first);
        if (each.outcome.second) settle(*each.outcome.second);
    }
    event.notes.add(Message("match-points-only",
                            "The results are read as match points, with {}, so the file gives no "
                            "game points for a match.",
                            scale_in_words(scale))
                        .remedy("If they are game points, say so.")
                        .setting("no_repair", "match-points"));
}

// A score that stands in one row only leaves the other team the rest of the boards.
bool complete_score(Outcome& outcome, int boards) {
    SideScore& first = outcome.first;
    SideScore& second = outcome.second ? *outcome.second : outcome.second.emplace();
    bool completed = false;
    for (const auto& [known, other] : {std::pair{&first, &second}, {&second, &first}}) {
        if (other->points || (!known->points && known->result == Result::Pending)) continue;
        if (other->result == Result::Pending) {
            if (!known->points) other->result = opposite(known->result);
            if (!known->points || *known->points > Points{100} * boards) continue;
            other->points = Points{100} * boards - *known->points;
            completed = true;
        } else if (known->points && is_forfeit(other->result)) {
            other->points = Points{100} * (other->result == Result::ForfeitWin ? boards : 0);
        }
    }
    return completed;
}

void settle_written_match(WrittenMatch& written, const swiss::Event& event) {
    TeamMatch& match = written.match;
    const std::string &home = event.players[match.home].name,
                      &away = event.players[match.away].name;
    if (!take_match_outcome(written.outcome, match))
        fail(Message("not-a-match-score", "the match of {} and {} has no score for both teams",
                     home, away)
                 .remedy("give each team's game points, as in 2½-1½")
                 .at(match.line));
    if (match.score) return;
    const swiss::Scoring usual;
    if (usual.of(match.home_result) + usual.of(match.away_result) > usual.win ||
        is_game(match.home_result) != is_game(match.away_result))
        fail(Message("results-contradict", "the results of {} and {} against each other do not fit",
                     home, away)
                 .remedy("correct one of the two")
                 .at(match.line));
}

// In a Swiss a bye scores, but a league with an odd field only leaves each team free in turn.
void settle_byes(const ReadingOptions& options, swiss::Event& event) {
    std::vector<swiss::Pairing*> unscored;
    for (swiss::Player& team : event.players)
        for (swiss::Pairing& pairing : team.rounds)
            if (pairing.result == Result::PairingBye && !pairing.score)
                unscored.push_back(&pairing);
    if (unscored.empty() || event.teams->boards == 0) return value_pairing_byes(event);
    const bool is_league =
        event.system ? event.system == swiss::System::RoundRobin : all_play_all(event);
    const bool free = repairs("free-round", is_league, options, event.reading);
    if (free)
        for (swiss::Pairing* bye : unscored) *bye = {};
    value_pairing_byes(event);
    Message note(
        "free-round", "A bye with no score is read as {}.",
        free ? "a league's free round, which scores nothing" : "that of a Swiss, which scores");
    if (free == is_league)
        note.remedy("If it {}, say so.", free ? "scores" : "is a league's free round")
            .setting(free ? "no_repair" : "repair", "free-round");
    event.notes.add(note);
}

}  // namespace

void ScoreTally::add(const SideScore& one, const SideScore& other) {
    if (!one.points || !other.points || *one.points + *other.points == Points{}) return;
    ++scores_[{std::max(*one.points, *other.points), std::min(*one.points, *other.points)}];
    ++count_;
}

int ScoreTally::boards() const {
    std::map<int, int> matches_with;
    for (const auto& [sides, count] : scores_) {
        const int sum = (sides.first + sides.second).hundredths;
        if (sum % 100 == 0 && sides.second >= Points{} && sides.second.hundredths % 50 == 0)
            matches_with[sum / 100] += count;
    }
    for (const auto& [boards, count] : matches_with)
        if (count * 2 > count_ && boards <= swiss::most_boards) return boards;
    return 0;
}

std::optional<swiss::Scoring> ScoreTally::match_scale() const {
    for (const swiss::Scoring& scale : {make_scale({200}, {100}, {0}), make_scale({100}, {50}, {0}),
                                        make_scale({300}, {100}, {0})}) {
        const std::size_t draws = scores_.count({scale.draw, scale.draw});
        // With no draw to show the scale, 3-0 is a match on three boards.
        if (count_ > 0 && scores_.count({scale.win, scale.loss}) + draws == scores_.size() &&
            (draws > 0 || scale.win == scale.draw * 2))
            return scale;
    }
    return std::nullopt;
}

bool ScoreTally::show_teams() const {
    constexpr int percent_adding_up = 75;
    const int whole = boards();
    int adding_up = 0;
    bool halves = false;
    for (const auto& [sides, count] : scores_) {
        if (sides.first + sides.second != Points{100} * whole) continue;
        adding_up += count;
        halves = halves || sides.second.hundredths % 100 == 50;
    }
    return whole > 2 && halves && adding_up * 100 >= count_ * percent_adding_up;
}

Evidence for_each_board(Evidence matches, const ScoreTally& tally) {
    const int boards = std::max(2, tally.boards());
    matches.read *= boards;
    matches.confirmed *= boards;
    return matches;
}

Outcome outcome_of_cells(const RoundCell& own, const RoundCell& mirror) {
    const auto is_forfeited = [](const RoundCell& cell) {
        return cell.colour == 'f' || is_forfeit(cell.result);
    };
    return {{own.result, own.points},
            SideScore{mirror.result, mirror.points},
            is_forfeited(own) || is_forfeited(mirror)};
}

void enter_written_matches(std::vector<WrittenMatch> written, const ReadingOptions& options,
                           swiss::Event& event) {
    const ScoreTally tally = tally_of(written);
    const auto scale = tally.match_scale();
    const bool by_matches = scale && repairs("match-points", true, options, event.reading);
    if (by_matches) match_points_to_results(written, *scale, event);

    std::vector<TeamMatch> matches;
    matches.reserve(written.size());
    std::vector<int> completed, unscored;
    for (WrittenMatch& each : written) {
        TeamMatch& match = each.match;
        if (match.away == nobody) {
            if (by_matches && each.outcome.first.result == Result::Draw) each.outcome = {};
            take_bye_score(each.outcome.first, match);
        } else {
            if (complete_score(each.outcome, tally.boards())) completed.push_back(match.line);
            settle_written_match(each, event);
            if (is_game(match.home_result) && !match.score) unscored.push_back(match.line);
        }
        matches.push_back(std::move(match));
    }
    enter_matches(std::move(matches), event);
    settle_byes(options, event);
    if (!completed.empty())
        event.notes.warn(Message("score-of-one-team",
                                 "Where only one team's score is given, the other has the rest of "
                                 "the {}.",
                                 counted(tally.boards(), "board"))
                             .on_lines(completed));
    if (!unscored.empty() && event.teams->boards > 0)
        event.notes.warn(Message("match-without-score",
                                 "A match with a result but no score gives the winner every board, "
                                 "and each team half of them for a draw.")
                             .remedy("Give its score.")
                             .on_lines(unscored));
}

}  // namespace topboard::read
