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

bool has_fit(const ColumnCheck& column) { return column.verdict == Verdict::Fits; }

// Those of the first column to which they matter.
void adopt_rules(Setup& setup, const std::vector<ColumnCheck>& columns) {
    const auto ruled = std::find_if(columns.begin(), columns.end(), [](const ColumnCheck& column) {
        return has_fit(column) && column.best->tiebreak.rules != nullptr;
    });
    if (ruled == columns.end()) return;
    const RuleSet* rules = ruled->best->tiebreak.rules;
    if (rules == setup.rules && setup.rules_origin != Origin::Default) return;
    setup.rules = rules;
    setup.rules_origin = Origin::Columns;
}

// A column that nothing fits keeps its place in the list, so that it is seen to be left out.
void adopt_list(Setup& setup, const Event& event, const std::vector<ColumnCheck>& columns) {
    if (std::none_of(columns.begin(), columns.end(), has_fit)) return;
    setup.list_origin = Origin::Columns;
    setup.tiebreaks.clear();
    for (std::size_t i = 0; i < columns.size(); ++i) {
        const ColumnCheck& column = columns[i];
        if (has_fit(column)) {
            setup.tiebreaks.push_back(column.best->tiebreak);
            setup.cut_exception = setup.cut_exception && column.best->cut_exception;
        } else if (column.verdict != Verdict::SameInEveryRow) {
            setup.tiebreaks.push_back(
                column.named.value_or(Tiebreak{.unknown = "OTHER_" + event.columns[i].heading}));
        }
    }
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
    const auto columns = check_columns(event, as_published);
    if (open_rules) adopt_rules(setup, columns);
    if (setup.list_origin == Origin::Default) adopt_list(setup, event, columns);
    for (Tiebreak& tiebreak : setup.tiebreaks)
        if (setup.list_origin != Origin::Asked && !tiebreak.has(UsChess) &&
            (choices.rules || tiebreak.rules == setup.rules))
            tiebreak.rules = nullptr;
    return setup;
}

}  // namespace topboard::swiss
