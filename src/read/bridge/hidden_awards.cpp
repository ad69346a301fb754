#include "read/bridge/hidden_awards.hpp"

#include <algorithm>
#include <map>

#include "bridge/comparison.hpp"
#include "core/format.hpp"
#include "core/text.hpp"

namespace topboard::read {
namespace {

using Traveller = std::vector<DraftLine*>;

bool is_bare_zero(const DraftLine& line) {
    return !line.result.play.contract && line.result.score == bridge::table_scores(0);
}

bool may_hide_award(const DraftLine& line) {
    return is_bare_zero(line) || (line.blank_score && !line.result.play.contract);
}

// What the two sides of an ordinary line add up to.
std::optional<Fraction> printed_top(const Traveller& traveller) {
    for (const DraftLine* line : traveller) {
        const auto& [ns, ew] = line->result.published;
        if (ns && ew && is_compared(line->result.score.ns) && !is_bare_zero(*line))
            return ns->value + ew->value;
    }
    return std::nullopt;
}

bool is_printed_as(const Fraction& points, const bridge::Printed& printed) {
    return abs(points - printed.value) <= Fraction(1, 20);
}

std::optional<bridge::Artificial> award_worth(const std::optional<bridge::Printed>& points,
                                              const Fraction& top) {
    for (const int percent : {bridge::average_plus, bridge::average, bridge::average_minus})
        if (points && is_printed_as(top * percent / 100, *points))
            return bridge::Artificial{percent, true};
    return std::nullopt;
}

// The share of the top that North-South would get if every 0 were a real pass-out.
std::optional<Fraction> share_for_pass_out(const Traveller& traveller) {
    std::vector<const bridge::Score*> scores;
    for (const DraftLine* line : traveller)
        if (is_compared(line->result.score.ns)) scores.push_back(&line->result.score.ns);
    const auto zero = [](const DraftLine* line) { return is_bare_zero(*line); };
    if (scores.size() < 2 || std::none_of(traveller.begin(), traveller.end(), zero))
        return std::nullopt;
    bridge::Comparison comparison = bridge::tabulate(scores);
    give_matchpoints(comparison, bridge::Factoring::Raw, bridge::Scale::Two);
    return comparison.at(0).points / top_for(comparison.results, bridge::Scale::Two);
}

int recover_awards_on(const Traveller& traveller) {
    const auto top = printed_top(traveller);
    if (!top || *top < 1) return 0;
    const auto share = share_for_pass_out(traveller);
    int recovered = 0;
    for (DraftLine* line : traveller) {
        const auto& printed = line->result.published;
        const auto ns = award_worth(printed.ns, *top), ew = award_worth(printed.ew, *top);
        if (!may_hide_award(*line) || !ns || !ew) continue;
        if (is_bare_zero(*line) && share && is_printed_as(*top * *share, *printed.ns) &&
            is_printed_as(*top - *top * *share, *printed.ew))
            continue;
        line->result.score = {*ns, *ew};
        line->blank_score = false;
        ++recovered;
    }
    return recovered;
}

}  // namespace

void recover_hidden_awards(Draft& draft) {
    if (draft.typed || std::none_of(draft.lines.begin(), draft.lines.end(), may_hide_award)) return;
    std::map<std::pair<int, std::string_view>, Traveller> travellers;
    for (DraftLine& line : draft.lines) {
        // A 0 against the phantom pair is a sit-out.
        if (is_bare_zero(line) && (line.label.ns.empty() || line.label.ew.empty()))
            line.result.score = {};
        else
            travellers[{line.board, line.section}].push_back(&line);
    }
    int recovered = 0;
    if (draft.session.form == bridge::Form::Matchpoints)
        for (const auto& traveller : travellers) recovered += recover_awards_on(traveller.second);
    if (recovered > 0)
        draft.session.notes.add(
            say("A line with no result but 40, 50 or 60 % of the matchpoints is read as that "
                "artificial score ({}).",
                counted(recovered, "line")));
    for (const DraftLine& line : draft.lines)
        if (is_bare_zero(line))
            draft.warnings.add("scores of 0 with no contract",
                               say("{} has a score of 0 and no contract. It counts as a pass-out, "
                                   "though some programs write an average that way.",
                                   place_of(line)));
}

}  // namespace topboard::read
