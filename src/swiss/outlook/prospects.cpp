#include "swiss/outlook/prospects.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "swiss/outlook/proof/plain_search.hpp"
#include "swiss/outlook/proof/prover.hpp"
#include "swiss/outlook/proof/table_search.hpp"

namespace topboard::swiss {
namespace {

using proof::Direction;
using proof::Steps;

std::unique_ptr<proof::Search> search_for(const Event& drawn, const Setup& setup,
                                          const Trials& trials) {
    proof::Field field{drawn, setup, trials.games, {}};
    for (const Chances& chances : trials.chances)
        field.usual.push_back(
            static_cast<int>(std::max_element(chances.begin(), chances.end()) - chances.begin()));
    if (trials.is_tuned) return std::make_unique<proof::Prover>(field);
    if (trials.all_ranks.empty()) return std::make_unique<proof::PlainSearch>(field);
    return std::make_unique<proof::TableSearch>(field, trials.all_ranks);
}

// The questions are put in order of their worth to a reader, each with its share of the effort.
class ProspectFinder {
public:
    ProspectFinder(const Event& drawn, const Setup& setup, const Trials& trials,
                   const Effort& effort, const OutlookProgress& progress)
        : trials_(trials),
          tally_(trials.tally),
          effort_(effort),
          progress_(progress),
          search_(search_for(drawn, setup, trials)),
          on_points_(search_->places_on_points()) {}

    Prospects find() {
        for (PlayerId player = 0; player < search_->players(); ++player) {
            found_.players.push_back(seen(player, tally_.best[player], tally_.worst[player]));
            found_.players.back().top = share(tally_.in_top[player], tally_.total);
        }
        if (tally_.focus) prove_focus(*tally_.focus);
        const std::vector<PlayerId> others = others_best_first();
        allow(effort_.all_statuses);
        for (const PlayerId player : others)
            settle_status(player, search_->anything(), with_sightings(player),
                          next(effort_.each_status));
        if (!trials_.is_tuned) allow(effort_.all_statuses / 2);
        find_drawing_games();
        if (!trials_.is_tuned) narrow_gaps(others);
        allow(tally_.focus ? effort_.all_with_focus - search_->used() : effort_.all_other_extremes);
        for (const PlayerId player : others)
            close_gaps(player, search_->anything(), with_sightings(player),
                       next(effort_.each_other_extreme));
        for (const PlayerId player : others) conclude(with_sightings(player));
        found_.steps = search_->used();
        return std::move(found_);
    }

private:
    void allow(Steps steps) { end_ = search_->used() + steps; }
    [[nodiscard]] Steps next(Steps share) const {
        report_progress(progress_, trials_.outcomes, trials_.outcomes);
        return std::min(share, end_ - search_->used());
    }

    [[nodiscard]] Allowed given(int game, const EndingSet& endings) const {
        Allowed allowed = search_->anything();
        allowed[game] = endings;
        return allowed;
    }

    [[nodiscard]] Prospect seen(PlayerId player, int best, int worst) const {
        if (trials_.is_exhaustive()) return {{best, best}, {worst, worst}};
        return {{best, static_cast<int>(on_points_[player].least)},
                {worst, static_cast<int>(on_points_[player].most)}};
    }

    // Every real ranking made for one player shows a place of each of the others too.
    Prospect& with_sightings(PlayerId player) {
        Prospect& prospect = found_.players[player];
        const proof::Range places = search_->seen(player);
        prospect.best.place = std::min(prospect.best.place, static_cast<int>(places.least));
        prospect.worst.place = std::max(prospect.worst.place, static_cast<int>(places.most));
        prospect.best.example = prospect.worst.example = {};
        return prospect;
    }

    [[nodiscard]] std::vector<PlayerId> others_best_first() const {
        std::vector<PlayerId> players(found_.players.size());
        std::iota(players.begin(), players.end(), 0);
        std::erase(players, tally_.focus.value_or(nobody));
        std::stable_sort(players.begin(), players.end(), [&](PlayerId a, PlayerId b) {
            return std::pair(on_points_[a].least, tally_.best[a]) <
                   std::pair(on_points_[b].least, tally_.best[b]);
        });
        return players;
    }

    void settle_status(PlayerId player, const Allowed& allowed, Prospect& prospect, Steps steps) {
        if (steps <= 0) return;
        settle(*search_, {player, Direction::Best, tally_.top}, allowed, steps, prospect.best);
        settle(*search_, {player, Direction::Worst, tally_.top + 1}, allowed, steps,
               prospect.worst);
    }

    void close_gaps(PlayerId player, const Allowed& allowed, Prospect& prospect, Steps steps) {
        if (steps <= 0) return;
        close_gap(*search_, player, Direction::Best, allowed, steps, prospect.best);
        close_gap(*search_, player, Direction::Worst, allowed, steps, prospect.worst);
    }

    // The plain path is too slow to close many gaps, so everyone first has a short turn.
    void narrow_gaps(const std::vector<PlayerId>& players) {
        constexpr Steps turns_in_a_share = 16;
        allow(effort_.all_other_extremes);
        for (const PlayerId player : players) {
            const Steps steps = next(effort_.each_other_extreme / turns_in_a_share);
            if (steps <= 0) return;
            Prospect& prospect = with_sightings(player);
            narrow_gap(*search_, player, Direction::Best, search_->anything(), steps,
                       prospect.best);
            narrow_gap(*search_, player, Direction::Worst, search_->anything(), steps,
                       prospect.worst);
        }
    }

    void conclude(Prospect& prospect) const {
        const int top = tally_.top;
        prospect.status = prospect.worst.bound <= top ? Status::Safe
                          : prospect.best.bound > top ? Status::OutOfReach
                                                      : Status::Open;
        prospect.is_status_proved = prospect.status != Status::Open ||
                                    (prospect.best.place <= top && prospect.worst.place > top);
    }

    void prove_focus(PlayerId player) {
        Prospect& overall = found_.players[player];
        if (!trials_.own_game) {
            overall = prove_part(player, search_->anything(), tally_.overall, 1);
            return;
        }
        const int game = *trials_.own_game;
        const std::vector<EndingSet> cases = cases_of(trials_.games[game]);
        for (const EndingSet& each : cases)
            found_.after.push_back(
                prove_part(player, given(game, each), tally_.given(game, each), std::ssize(cases)));
        overall.best = found_.after.front().best;
        overall.worst = found_.after.front().worst;
        for (const Prospect& part : found_.after) {
            overall.best = further(Direction::Best, std::move(overall.best), part.best);
            overall.worst = further(Direction::Worst, std::move(overall.worst), part.worst);
        }
        conclude(overall);
    }

    // The prospect of the player in focus over some of the outcomes, of which `finishes` were seen.
    // Beyond three, the `parts` share the effort of three.
    Prospect prove_part(PlayerId player, const Allowed& allowed, const Tally::Finishes& finishes,
                        Steps parts) {
        const auto shared = [&](Steps steps) { return steps * 3 / std::max<Steps>(parts, 3); };
        Prospect prospect = first_examples(player, allowed, finishes);
        if (finishes.total > 0) prospect.top = share(finishes.top, finishes.total);
        allow(shared(effort_.each_extreme_of_focus));
        const Steps steps = next(effort_.each_extreme_of_focus);
        settle_status(player, allowed, prospect, steps);
        close_gaps(player, allowed, prospect, steps);
        conclude(prospect);
        if (prospect.status == Status::Open && prospect.is_status_proved) {
            const Direction unlikely =
                prospect.top.value_or(0) < 0.5 ? Direction::Best : Direction::Worst;
            prospect.condition = find_condition(*search_, player, tally_.top, unlikely, allowed,
                                                shared(effort_.each_condition));
        }
        return prospect;
    }

    Prospect first_examples(PlayerId player, const Allowed& allowed,
                            const Tally::Finishes& finishes) {
        if (!finishes.has_any()) {
            const Scenario example = search_->usual_within(allowed);
            const int place = search_->place_in(example, player);
            Prospect prospect = seen(player, place, place);
            prospect.best.example = prospect.worst.example = example;
            return prospect;
        }
        Prospect prospect = seen(player, finishes.best.place, finishes.worst.place);
        prospect.best.example = scenario_numbered(trials_, finishes.best.outcome);
        prospect.worst.example = scenario_numbered(trials_, finishes.worst.outcome);
        return prospect;
    }

    [[nodiscard]] bool is_safe(PlayerId player) const {
        return found_.players[player].worst.bound <= tally_.top;
    }

    std::optional<bool> is_draw_enough(PlayerId player, int game) {
        using Verdict = proof::Finding::Verdict;
        if (is_safe(player) || found_.players[player].best.bound > tally_.top)
            return is_safe(player);
        const Steps steps = next(effort_.each_status);
        if (steps <= 0) return std::nullopt;
        const Verdict verdict = search_
                                    ->find({player, Direction::Worst, tally_.top + 1},
                                           given(game, agreed_draws(trials_.games[game])), steps)
                                    .verdict;
        return verdict == Verdict::Unknown ? std::nullopt
                                           : std::optional(verdict == Verdict::Impossible);
    }

    void find_drawing_games() {
        const auto can_reach = [&](PlayerId player) {
            return found_.players[player].best.place <= tally_.top;
        };
        for (int game = 0; game < std::ssize(trials_.games); ++game) {
            const PendingGame& each = trials_.games[game];
            bool suits_both = can_reach(each.white) && can_reach(each.black) &&
                              !(is_safe(each.white) && is_safe(each.black));
            if (!each.usual_ending(Outcome::Drawn)) continue;
            for (const PlayerId side : {each.white, each.black}) {
                if (trials_.is_tuned && !suits_both) break;
                const auto is_enough = is_draw_enough(side, game);
                if (has_one_game(trials_.games, side))
                    found_.players[side].is_draw_enough = is_enough;
                suits_both = suits_both && is_enough.value_or(false);
            }
            if (suits_both) found_.drawing_games.push_back(game);
        }
    }

    const Trials& trials_;
    const Tally& tally_;
    const Effort& effort_;
    const OutlookProgress& progress_;
    std::unique_ptr<proof::Search> search_;
    std::vector<proof::Range> on_points_;  // By player: the places that the points leave open.
    Steps end_ = 0;                        // Of the effort allowed for the present questions.
    Prospects found_;
};

}  // namespace

Prospects work_out_prospects(const Event& drawn, const Setup& setup, const Trials& trials,
                             const Effort& effort, const OutlookProgress& progress) {
    return ProspectFinder(drawn, setup, trials, effort, progress).find();
}

}  // namespace topboard::swiss
