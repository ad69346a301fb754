// The tie-breaks that look at the games among those who are level.
#include <algorithm>
#include <initializer_list>
#include <utility>

#include "swiss/tiebreaks/by_boards.hpp"
#include "swiss/tiebreaks/rules.hpp"

namespace topboard::swiss::rules {
namespace {

using BoardRules = std::initializer_list<PlacingStep::Basis>;

Placing placed_by_encounter(DirectEncounter& encounter, const Crosstable& table,
                            const Group& group) {
    std::vector<DirectEncounter::Step> tables;
    Placing placing{encounter.parts(group, tables)};
    for (DirectEncounter::Step& step : tables)
        placing.steps.push_back({.table = std::move(step), .score = table.team_score()});
    return placing;
}

void add_steps(Placing& placing, const Placing& more) {
    placing.steps.insert(placing.steps.end(), more.steps.begin(), more.steps.end());
}

bool have_met(const Inputs& in, const Group& two) {
    const auto row = in.table->row(two.front());
    return std::any_of(row.begin(), row.end(), [&](const Entry& entry) {
        return entry.opponent == two.back() && in.encounter->counts(entry);
    });
}

// 13.3: the primary score; if that splits nothing, the secondary; if that splits nothing either,
// for two teams the boards of their own matches. It then starts again in each part still level.
Placing extended(const Inputs& in, const Group& group, BoardRules board_rules) {
    Placing placing = direct_encounter(in, group);
    if (placing.parts.size() == 1 && in.table->event().teams->boards > 0) {
        const Placing second = placed_by_encounter(*in.other_encounter, *in.other_table, group);
        placing.parts = second.parts;
        add_steps(placing, second);
    }
    if (placing.parts.size() == 1) {
        if (group.size() == 2 && have_met(in, group))
            for (const PlacingStep::Basis basis : board_rules)
                if (placing.parts.size() == 1) split_by_boards(placing, *in.table, basis, true);
        return placing;
    }
    for (const Group& part : std::exchange(placing.parts, {})) {
        const Placing again = part.size() == 1 ? Placing{{part}} : extended(in, part, board_rules);
        placing.parts.insert(placing.parts.end(), again.parts.begin(), again.parts.end());
        add_steps(placing, again);
    }
    return placing;
}

}  // namespace

// 6.
Placing direct_encounter(const Inputs& in, const Group& group) {
    return placed_by_encounter(*in.encounter, *in.table, group);
}

// It acts only when exactly two are level.
Placing head_to_head(const Inputs& in, const Group& group) {
    if (group.size() != 2) return {{group}};
    int meetings = 0, lead = 0;
    for (int round = 0; round < in.table->rounds(); ++round) {
        const Entry& own = in.table->row(group.front())[round];
        if (own.opponent != group.back() || own.result == Result::Pending) continue;
        const Points theirs = in.table->row(group.back())[round].points;
        ++meetings;
        lead += static_cast<int>(own.points > theirs) - static_cast<int>(own.points < theirs);
    }
    const PlayerId first = group[lead < 0 ? 1 : 0], second = group[lead < 0 ? 0 : 1];
    const int hundredths = 100 * std::abs(lead), missing = meetings == 0 ? 1 : 0;
    return {lead == 0 ? std::vector<Group>(1, group) : std::vector<Group>{{first}, {second}},
            {{.basis = PlacingStep::Basis::HeadToHead,
              .table = {{{first, hundredths, missing}, {second, -hundredths, missing}},
                        meetings > 0}}}};
}

Placing extended_encounter(const Inputs& in, const Group& group) { return extended(in, group, {}); }

// 13.3.2 has these four.

Placing encounter_then_count_and_top(const Inputs& in, const Group& group) {
    return extended(in, group, {PlacingStep::Basis::BoardCount, PlacingStep::Basis::TopBoards});
}

Placing encounter_then_count_and_bottom(const Inputs& in, const Group& group) {
    return extended(in, group,
                    {PlacingStep::Basis::BoardCount, PlacingStep::Basis::WithoutLastBoards});
}

Placing encounter_then_top(const Inputs& in, const Group& group) {
    return extended(in, group, {PlacingStep::Basis::TopBoards});
}

Placing encounter_then_bottom(const Inputs& in, const Group& group) {
    return extended(in, group, {PlacingStep::Basis::WithoutLastBoards});
}

}  // namespace topboard::swiss::rules
