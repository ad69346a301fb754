#include "swiss/check/check.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "swiss/teams/boards.hpp"

namespace topboard::swiss {
namespace {

// A file written during a match may or may not count its finished boards.
bool is_right_total(const Crosstable& table, PlayerId id, const Fraction& printed) {
    Points total = table.score(id);
    if (printed == total.exact()) return true;
    const Event& event = table.event();
    if (table.team_score() != TeamScore::GamePoints || event.teams->line_ups.empty()) return false;
    for (int round = 0; round < event.rounds; ++round)
        if (event.players[id].rounds[round].result == Result::Pending)
            for (const Board& board : event.teams->line_ups[id][round])
                total += points_on(*event.teams, board);
    return printed == total.exact();
}

}  // namespace

PointsCheck check_points(const Event& event, const Scope& scope) {
    const Crosstable table(event, scope);
    PointsCheck check;
    for (PlayerId id = 0; id < table.players(); ++id) {
        const Player& player = event.players[id];
        if (!player.published.points) continue;
        ++check.of;
        if (is_right_total(table, id, *player.published.points)) continue;
        Points with_later = table.score(id);
        for (int round = table.last_round_number(); round < event.rounds; ++round)
            if (!is_game(player.rounds[round].result))
                with_later += table.points_for(player.rounds[round]);
        if (*player.published.points == with_later.exact())
            check.counted_ahead.push_back(id);
        else
            check.differences.push_back({id, *player.published.points, table.score(id).exact()});
    }
    return check;
}

namespace {

PointsCheck check_secondary(const Event& event, const Check& check) {
    const TeamScore score = other_score(primary_score(*event.teams));
    const auto& printed = score == TeamScore::MatchPoints ? event.teams->printed_match_points
                                                          : event.teams->printed_game_points;
    const auto holds_it = [&](std::size_t column) {
        for (std::size_t team = 0; team < printed.size(); ++team)
            if (event.players[team].published.values[column] != printed[team]) return false;
        return true;
    };
    for (std::size_t column = 0; column < event.columns.size(); ++column)
        if (holds_it(column)) return {};
    Scope scope = check.setup.scope;
    scope.score = score;
    const Crosstable table(event, scope);
    PointsCheck secondary;
    for (PlayerId team = 0; team < std::ssize(printed); ++team) {
        if (!printed[team]) continue;
        ++secondary.of;
        if (!is_right_total(table, team, *printed[team]))
            secondary.differences.push_back({team, *printed[team], table.score(team).exact()});
    }
    return secondary;
}

}  // namespace

bool Check::found_differences() const {
    return !points.differences.empty() || !secondary.differences.empty() ||
           !ranks.differences.empty() ||
           std::any_of(columns.begin(), columns.end(), [](const ColumnCheck& column) {
               return !column.differences.empty() || column.verdict == Verdict::NothingFits;
           });
}

Scope published_scope(const Event& event, Scope scope) {
    const auto played = played_rounds(event);
    if (scope.last_round || !event.has_round_order || played.size() < 2) return scope;
    Scope earlier = scope;
    earlier.last_round = played[played.size() - 2];
    const std::size_t wrong = check_points(event, scope).differences.size();
    return wrong > 0 && 2 * check_points(event, earlier).differences.size() < wrong ? earlier
                                                                                    : scope;
}

const RuleSet* rules_then_in_force(const Event& event, const RuleSet& used,
                                   const std::vector<const RuleSet*>& also) {
    if (!event.start || !used.since) return nullptr;
    const RuleSet& current =
        rule_set_on(std::min(event.start->day_first, event.start->month_first));
    const bool outdated =
        *used.since < *current.since && std::count(also.begin(), also.end(), &current) == 0;
    return outdated ? &current : nullptr;
}

Check check_event(const Event& event, const Choices& choices) {
    Check check{choose_setup(event, choices)};
    check.setup.scope = published_scope(event, check.setup.scope);
    if (!event.is_ranking_only()) check.points = check_points(event, check.setup.scope);
    if (event.teams && !event.is_ranking_only()) check.secondary = check_secondary(event, check);
    check.columns = check_columns(event, check.setup);
    check.ranks = check_ranks(event, check.setup, check.columns);
    if (event.is_ranking_only() && check.ranks.of == 0)
        fail(Message("nothing-to-check",
                     "this ranking has no rounds and no places, so there is nothing to check")
                 .remedy("give the crosstable, which has each round's results"));
    if (check.points.of + check.secondary.of == 0 && check.columns.empty() && check.ranks.of == 0)
        fail(Message("nothing-to-check",
                     "this file publishes no points, ranks or tie-breaks, so there is nothing to "
                     "check")
                 .remedy("rank it instead")
                 .setting("command", "swiss rank"));
    return check;
}

}  // namespace topboard::swiss
