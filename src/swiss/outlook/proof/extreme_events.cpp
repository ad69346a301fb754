#include "swiss/outlook/proof/extreme_events.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "swiss/evaluator.hpp"
#include "swiss/tiebreaks/rules.hpp"

namespace topboard::swiss::proof {
namespace {

struct Interval {
    Fraction least, most;
};

bool is_product(const Tiebreak& tiebreak) {
    const Rule rule = tiebreak.method->rule;
    return rule == rules::sonneborn_berger || rule == rules::defeated_opponents;
}

// A rule that is not named here gets no bound, which is always safe.
bool never_falls(const Tiebreak& tiebreak) {
    constexpr std::array rising{rules::buchholz,
                                rules::koya,
                                rules::mean_of_opponents,
                                rules::sum_of_opponents,
                                rules::second_order_sum,
                                rules::schedule_strength,
                                rules::wins,
                                rules::games_won,
                                rules::games_with_black,
                                rules::wins_with_black,
                                rules::progressive,
                                rules::rounds_elected,
                                rules::start_number,
                                rules::cumulative,
                                rules::kashdan,
                                rules::number_of_wins,
                                rules::points,
                                rules::own_scores,
                                rules::spread,
                                rules::brightwell,
                                rules::mean_of_rates,
                                rules::own_game_rate,
                                rules::own_rating,
                                rules::average_rating};
    const Method& method = *tiebreak.method;
    return std::find(rising.begin(), rising.end(), method.rule) != rising.end() &&
           !method.has(CutsByScore) && (method.inner.empty() || never_falls(tiebreak.inner()));
}

// A product rises with its two factors while neither is below zero. The round that Cut-1 leaves out
// is a voluntary one or has the weakest opponent, so it is one of those that can be.
std::optional<Interval> interval_of_products(const Working& worst, const Working& best, Cut cut) {
    const auto is_negative = [](const Contribution& round) {
        return round.amount < 0 || round.weight < 0;
    };
    if (cut.low > 1 || cut.high > 0 ||
        std::any_of(worst.rounds.begin(), worst.rounds.end(), is_negative))
        return std::nullopt;
    const auto is_same = [](const Contribution& a, const Contribution& b) {
        return a.amount == b.amount && a.weight == b.weight;
    };
    if (cut.low == 0 ||
        std::equal(worst.rounds.begin(), worst.rounds.end(), best.rounds.begin(), is_same))
        return Interval{*worst.value, *best.value};
    Interval all;
    Fraction weakest = best.rounds.front().amount;
    for (std::size_t round = 0; round < best.rounds.size(); ++round) {
        all = {all.least + worst.rounds[round].value(), all.most + best.rounds[round].value()};
        weakest = std::min(weakest, best.rounds[round].amount);
    }
    Interval left{all.least, 0};
    for (std::size_t round = 0; round < best.rounds.size(); ++round)
        if (worst.rounds[round].voluntary || worst.rounds[round].amount <= weakest)
            left = {std::min(left.least, all.least - worst.rounds[round].value()),
                    std::max(left.most, all.most - best.rounds[round].value())};
    return left;
}

// Takes the rivals through the list, for as long as they can be level with the goal's player.
class TieFinder {
public:
    TieFinder(const Evaluator& worst, const Evaluator& best, const std::vector<PendingGame>& games,
              const Allowed& allowed, const Goal& goal)
        : worst_(worst),
          best_(best),
          games_(games),
          allowed_(allowed),
          goal_(goal),
          ties_(best.table().players()) {}

    std::vector<Tie> find(const std::vector<Range>& scores) {
        const Range own = scores[goal_.player];
        for (PlayerId rival = 0; rival < std::ssize(scores); ++rival) {
            if (scores[rival].least > own.most || scores[rival].most < own.least) continue;
            is_group_known_ = is_group_known_ && scores[rival].least == scores[rival].most;
            if (rival != goal_.player) level_.push_back(rival);
        }
        for (std::size_t index = 0; index < best_.size() && !level_.empty(); ++index) {
            if (!best_.missing(index).empty()) continue;
            if (best_.tiebreak(index).orders_group())
                part_by_placing(index);
            else
                part_by_value(index);
        }
        for (const PlayerId rival : level_)
            ties_[rival].can_suit_goal = goal_.direction == Direction::Best;
        return std::move(ties_);
    }

private:
    // In the order of the ranking, so that more is better.
    [[nodiscard]] std::optional<Interval> interval(std::size_t index, PlayerId player) const {
        const Tiebreak& tiebreak = best_.tiebreak(index);
        // The numbers that stand for any margin are no counts of games.
        const bool misreads = tiebreak.has(Percentage) && tiebreak.has(NeedsMatchScores) &&
                              !games_.empty() && games_.front().form == MatchForm::Margins;
        if (misreads || !(is_product(tiebreak) || never_falls(tiebreak))) return std::nullopt;
        const Working worst = worst_.working(index, player), best = best_.working(index, player);
        if (!worst.value || !best.value) return std::nullopt;
        const auto found = is_product(tiebreak) ? interval_of_products(worst, best, tiebreak.cut)
                                                : Interval{*worst.value, *best.value};
        return found && tiebreak.lower_is_better() ? Interval{-found->most, -found->least} : found;
    }

    void part_by_value(std::size_t index) {
        const bool looks_at_scores =
            best_.tiebreak(index).has(NeedsMatchScores) || best_.table().team_score();
        const auto own = interval(index, goal_.player);
        std::erase_if(level_, [&](PlayerId rival) {
            const auto theirs = own ? interval(index, rival) : std::nullopt;
            const bool is_fixed =
                theirs && own->least == own->most && theirs->least == theirs->most;
            const bool is_apart =
                theirs && (own->least > theirs->most || theirs->least > own->most);
            if (!is_fixed && !is_apart) {
                is_group_known_ = false;
                ties_[rival].rests_on_scores = ties_[rival].rests_on_scores || looks_at_scores;
            }
            if (!theirs) return true;
            const Fraction lead = goal_.direction == Direction::Best ? own->most - theirs->least
                                                                     : theirs->most - own->least;
            ties_[rival].can_suit_goal = lead >= 0;
            return lead != 0;
        });
    }

    // Once the group and its own games are fixed, the two events agree on all that the rule reads.
    void part_by_placing(std::size_t index) {
        Group group = level_;
        group.push_back(goal_.player);
        if (!is_group_known_ || !are_games_fixed_in(group) ||
            best_.tiebreak(index).has(NeedsBoards)) {
            for (const PlayerId rival : std::exchange(level_, {}))
                ties_[rival] = {.rests_on_scores = true, .rests_on_group = true};
            return;
        }
        bool is_behind = false;
        for (const Group& part : best_.placing(index, group).parts) {
            if (std::find(part.begin(), part.end(), goal_.player) != part.end()) {
                level_ = part;
                std::erase(level_, goal_.player);
                is_behind = true;
                continue;
            }
            for (const PlayerId rival : part)
                ties_[rival].can_suit_goal = is_behind == (goal_.direction == Direction::Best);
        }
    }

    [[nodiscard]] bool are_games_fixed_in(const Group& group) const {
        std::vector<bool> is_member(ties_.size());
        for (const PlayerId player : group) is_member[player] = true;
        for (std::size_t index = 0; index < games_.size(); ++index) {
            const PendingGame& game = games_[index];
            if (!is_member[game.white] || !is_member[game.black]) continue;
            const int first = first_in(allowed_[index]);
            const EndingSet alike = game.goes_by_parts()
                                        ? only_ending(first)
                                        : endings_with(game, game.endings[first].outcome);
            if ((allowed_[index] & ~alike).any()) return false;
        }
        return true;
    }

    const Evaluator &worst_, &best_;
    const std::vector<PendingGame>& games_;
    const Allowed& allowed_;
    const Goal& goal_;
    std::vector<Tie> ties_;
    Group level_;
    bool is_group_known_ = true;  // Those in `level_` are level in every outcome, and nobody else.
};

// 0 unless the rules have a total for the two scores of a game, and every game so far had it.
Points total_of_scores(const Event& event, const RuleSet& rules) {
    const Points total = Points{100} * rules.score_total;
    for (const Player& player : event.players)
        for (const Pairing& pairing : player.rounds)
            if (is_game(pairing.result) && pairing.score &&
                pairing.score->own + pairing.score->other != total)
                return {};
    return total;
}

}  // namespace

ExtremeEvents::ExtremeEvents(const Field& field)
    : setup_(field.setup),
      games_(field.games),
      best_(field.drawn),
      worst_(field.drawn),
      entered_(field.games.size()) {
    const Points total = total_of_scores(field.drawn, *field.setup.rules);
    const bool has_total = total > Points{};
    most_ = has_total ? total : Points{100} * MatchScore::highest;
    least_ = has_total ? Points{} : Points{} - most_;
    most_in_draw_ = has_total ? Points{total.hundredths / 2} : most_;
    least_in_draw_ = has_total ? most_in_draw_ : least_;
}

std::vector<Tie> ExtremeEvents::ties(const Goal& goal, const Allowed& allowed,
                                     const std::vector<Range>& scores) {
    for (std::size_t game = 0; game < games_.size(); ++game)
        if (allowed[game] != entered_[game]) enter_extremes(games_[game], allowed[game]);
    entered_ = allowed;
    const Evaluator worst(worst_, setup_), best(best_, setup_);
    return TieFinder(worst, best, games_, allowed, goal).find(scores);
}

// A side's best has the most of everything that any of the endings gives it, and its worst the
// least. A drawn game of a match counts as won in the one, and as lost in the other.
void ExtremeEvents::enter_extremes(const PendingGame& game, const EndingSet& endings) {
    for (const PlayerId side : {game.white, game.black}) {
        Pairing& best = best_.players[side].rounds[game.round_number - 1];
        Pairing& worst = worst_.players[side].rounds[game.round_number - 1];
        bool is_first = true;
        for (std::size_t index = 0; index < game.endings.size(); ++index) {
            if (!endings[index]) continue;
            const Ending own = ending_for(game, side, game.endings[index]);
            Pairing most = {best.opponent, white_result(own.outcome), best.colour, {}, own.score,
                            best.handicap};
            most.unusual = best_.scoring.of(most);
            Pairing least = most;
            if (game.form == MatchForm::Margins) {
                most.score = own.outcome == Outcome::WhiteWins
                                 ? MatchScore{most_, least_}
                                 : MatchScore{most_in_draw_, most_in_draw_};
                least.score = own.outcome == Outcome::BlackWins
                                  ? MatchScore{least_, most_}
                                  : MatchScore{least_in_draw_, least_in_draw_};
            } else if (own.score && endings.count() > 1) {
                const Points drawn = Points{100} * own.score->drawn;
                most.score = {own.score->own + drawn, own.score->other};
                least.score = {own.score->own, own.score->other + drawn};
            }
            if (std::exchange(is_first, false)) {
                best = most;
                worst = least;
            }
            // The results are in the order of a win, a draw and a loss.
            best.result = std::min(best.result, most.result);
            worst.result = std::max(worst.result, least.result);
            best.unusual = std::max(best.unusual, most.unusual);
            worst.unusual = std::min(worst.unusual, least.unusual);
            if (!own.score) continue;
            best.score->own = std::max(best.score->own, most.score->own);
            best.score->other = std::min(best.score->other, most.score->other);
            worst.score->own = std::min(worst.score->own, least.score->own);
            worst.score->other = std::max(worst.score->other, least.score->other);
        }
    }
}

}  // namespace topboard::swiss::proof
