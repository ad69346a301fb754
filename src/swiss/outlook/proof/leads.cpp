#include "swiss/outlook/proof/leads.hpp"

#include <algorithm>
#include <utility>

namespace topboard::swiss::proof {
namespace {

// Leaves room in 64 bits for the terms and for sums of them.
constexpr Amount largest_packed = Amount{1} << 58;

Amount size_of(Range range) { return std::max(-range.least, range.most) + 1; }

}  // namespace

Leads::Leads(const Event& drawn, const Setup& setup, const std::vector<PendingGame>& games,
             Budget& budget)
    : gauge_(drawn, with_inner_tiebreaks(setup), games, budget),
      values_(gauge_),
      tiebreaks_(setup.tiebreaks.size()),
      points_first_(setup.points_first()),
      everything_(games.size()),
      score_ranges_(drawn.players.size()) {
    gauge_.restrict_to(everything_);
    for (PlayerId player = 0; player < std::ssize(drawn.players); ++player)
        scores_.push_back(values_.score(player, 1));
    restrict_to(everything_);
}

void Leads::focus_on(PlayerId player, const Possible& possible) {
    player_ = player;
    encounters_.clear();
    if (possible != gauge_.possible()) restrict_to(possible);
}

void Leads::restrict_to(const Possible& possible) {
    gauge_.restrict_to(possible);
    values_.forget();
    gauge_.budget().spend(scores_.size());
    for (std::size_t each = 0; each < scores_.size(); ++each)
        score_ranges_[each] = scores_[each].range(possible);
}

int Leads::order_on_points(PlayerId one, PlayerId other) const {
    if (!points_first_) return 0;
    const Range own = score_ranges_[one], theirs = score_ranges_[other];
    return (own.least > theirs.most) - (own.most < theirs.least);
}

// On the points and the tie-breaks before `end`. Where a tie-break cannot be bounded, it is given
// to `one`, and nothing after it matters.
Ceiling Leads::lead_before(std::size_t end, PlayerId one, PlayerId other) {
    const Possible& possible = gauge_.possible();
    Ceiling lead;
    if (points_first_) {
        lead.sum = values_.score(one, 1);
        lead.sum.add(values_.score(other, -1), 1);
    }
    bool is_level_so_far = true;
    for (std::size_t index = 0; index < end; ++index) {
        if (!gauge_.evaluator().missing(index).empty()) continue;
        const Range so_far = lead.sum.range(possible);
        if (so_far.least > 0 || so_far.most < 0) break;

        // Finding the group is dear, so direct encounter waits until no earlier tie-break is open.
        const bool waits =
            gauge_.evaluator().tiebreak(index).is_direct_encounter() && !is_level_so_far;
        if (waits) lead.loosen(lead.sum);
        Ceiling next = waits ? Ceiling::unknown({}) : lead_on(index, one, other);
        const Range range = next.sum.range(possible);
        const bool is_last = !next.is_known || size_of(range) > largest_packed / size_of(so_far);
        if (is_last) {
            if (next.is_known) next.loosen(lead.sum);
            next = {Sum{1}, std::move(next.loose)};
        }
        is_level_so_far = is_level_so_far && next.sum.terms.empty();
        gauge_.budget().spend(4 * (lead.sum.terms.size() + next.sum.terms.size()));
        lead.sum.multiply(is_last ? 2 : size_of(range));
        lead.add(next);
        if (is_last) break;
    }
    return lead;
}

// An undefined value ranks below any other. Means are compared by multiplying across.
Ceiling Leads::lead_on(std::size_t index, PlayerId one, PlayerId other) {
    const Tiebreak& tiebreak = gauge_.evaluator().tiebreak(index);
    if (tiebreak.is_direct_encounter()) return encounter(index).lead(one, other);
    const int sign = tiebreak.lower_is_better() ? -1 : 1;
    const ValueBound& own = values_.value(index, one, sign);
    const ValueBound& theirs = values_.value(index, other, -sign);
    if (own.divisor == 0 || theirs.divisor == 0)
        return {Sum{(own.divisor != 0) - (theirs.divisor != 0)}};
    Ceiling lead = own.ceiling;
    lead.sum.multiply(theirs.divisor);
    lead.add(theirs.ceiling, own.divisor);
    return lead;
}

// A rival is out of the player's group if either must be behind, and in it if neither can be ahead.
EncounterBounds& Leads::encounter(std::size_t index) {
    if (const auto found = encounters_.find(index); found != encounters_.end())
        return found->second;
    std::vector<Member> members;
    Ceiling unsettled;
    for (PlayerId rival = 0; rival < std::ssize(scores_); ++rival) {
        if (rival == player_) members.push_back({rival, true});
        if (rival == player_ || order_on_points(player_, rival) != 0) continue;
        Ceiling both = lead_before(index, player_, rival);
        const Amount own = both.sum.range(gauge_.possible()).most;
        if (own < 0) continue;
        const Ceiling reverse = lead_before(index, rival, player_);
        const Amount theirs = reverse.sum.range(gauge_.possible()).most;
        if (theirs < 0) continue;
        members.push_back({rival, own == 0 && theirs == 0});
        if (members.back().is_certain) continue;
        unsettled.loosen(both.sum);
        unsettled.add({{}, std::move(both.loose)});
        unsettled.add({{}, reverse.loose});
    }
    return encounters_
        .try_emplace(index, gauge_, index, std::move(members), std::move(unsettled.loose))
        .first->second;
}

}  // namespace topboard::swiss::proof
