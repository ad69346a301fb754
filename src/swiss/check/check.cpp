#include "swiss/check/check.hpp"

#include <algorithm>

#include "core/error.hpp"

namespace topboard::swiss {
namespace {

PointsCheck check_points(const Event& event, const Scope& scope) {
    const Crosstable table(event, scope);
    PointsCheck check;
    for (PlayerId id = 0; id < table.players(); ++id) {
        const Player& player = event.players[id];
        if (!player.published.points) continue;
        ++check.of;
        if (*player.published.points == table.score(id).exact()) continue;
        Points with_later = table.score(id);
        for (int round = table.last_round_number(); round < event.rounds; ++round)
            if (!is_game(player.rounds[round].result))
                with_later += event.scoring.of(player.rounds[round]);
        if (*player.published.points == with_later.exact())
            check.counted_ahead.push_back(id);
        else
            check.differences.push_back({id, *player.published.points, table.score(id).exact()});
    }
    return check;
}

// While a round is being played, a table's figures often still stand after the one before.
Scope published_scope(const Event& event, Scope scope) {
    const auto played = played_rounds(event);
    if (scope.last_round || !event.has_round_order || played.size() < 2) return scope;
    const Scope earlier{scope.system, played[played.size() - 2]};
    const std::size_t wrong = check_points(event, scope).differences.size();
    return wrong > 0 && 2 * check_points(event, earlier).differences.size() < wrong ? earlier
                                                                                    : scope;
}

}  // namespace

bool Check::found_differences() const {
    return !points.differences.empty() || !ranks.differences.empty() ||
           std::any_of(columns.begin(), columns.end(), [](const ColumnCheck& column) {
               return !column.differences.empty() || column.verdict == Verdict::NothingFits;
           });
}

Check check_event(const Event& event, const Choices& choices) {
    Check check{choose_setup(event, choices)};
    check.setup.scope = published_scope(event, check.setup.scope);
    check.points = check_points(event, check.setup.scope);
    check.columns = check_columns(event, check.setup);
    check.ranks = check_ranks(event, check.setup, check.columns);
    if (check.points.of == 0 && check.columns.empty() && check.ranks.of == 0)
        fail(
            "this file publishes no points, ranks or tie-breaks, so there is nothing to check; "
            "rank it instead");
    return check;
}

Setup choose_setup_by_columns(const Event& event, const Choices& choices) {
    Setup setup = choose_setup(event, choices);
    const bool open_rules =
        setup.rules_origin != Origin::Asked && setup.rules_origin != Origin::File;
    if (event.columns.empty() || (!open_rules && setup.list_origin != Origin::Default))
        return setup;

    // The columns are what they are, whatever the user now asks to see.
    Setup as_published = choose_setup(event, {.system = choices.system});
    as_published.scope = published_scope(event, as_published.scope);
    std::vector<Candidate> found;
    for (const ColumnCheck& column : check_columns(event, as_published))
        if (column.verdict == Verdict::Fits) found.push_back(*column.best);

    const auto ruled = std::find_if(found.begin(), found.end(),
                                    [](auto& c) { return c.tiebreak.rules != nullptr; });
    if (open_rules && ruled != found.end() &&
        (ruled->tiebreak.rules != setup.rules || setup.rules_origin == Origin::Default)) {
        const Origin list_origin = setup.list_origin;
        setup.rules = ruled->tiebreak.rules;
        setup.rules_origin = Origin::Columns;
        if (list_origin == Origin::Default)
            setup.tiebreaks = default_tiebreaks(*setup.rules, setup.scope.system);
        for (Tiebreak& tiebreak : setup.tiebreaks)
            if (list_origin == Origin::File && tiebreak.rules == setup.rules)
                tiebreak.rules = nullptr;
    }
    if (setup.list_origin != Origin::Default || found.empty()) return setup;
    setup.list_origin = Origin::Columns;
    setup.tiebreaks.clear();
    for (Candidate& candidate : found) {
        if (choices.rules || candidate.tiebreak.rules == setup.rules)
            candidate.tiebreak.rules = nullptr;
        setup.tiebreaks.push_back(candidate.tiebreak);
        setup.cut_exception = setup.cut_exception && candidate.cut_exception;
    }
    return setup;
}

}  // namespace topboard::swiss
