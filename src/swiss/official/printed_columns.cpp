#include "swiss/official/printed_columns.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "swiss/official/places.hpp"
#include "swiss/tiebreaks/codes.hpp"

namespace topboard::swiss {
namespace {

Tiebreak printed_tiebreak(const Event& event, std::size_t index, const ColumnCheck& check) {
    const Column& column = event.columns[index];
    const std::string& words = column.legend.empty() ? column.heading : column.legend;
    const Tiebreak meant = check.fits()
                               ? check.best->tiebreak
                               : check.named.value_or(Tiebreak{.unknown = "OTHER_" + words});
    const bool lower_is_better =
        check.fits() ? check.best->tiebreak.lower_is_better() && !check.best->encounter_as_points
                     : meant.lower_is_better();
    return {.method = &printed_method,
            .reversed = lower_is_better,
            .unknown = code_of(meant.without_rules()),
            .column = index,
            .label = name_of(meant.without_rules())};
}

// Direct encounter is printed as points or as places. An unnamed column of places looks like
//     0 0 1 2 0 0 0 1 2 3 0
bool may_run_either_way(const Event& event, std::size_t index, const ColumnCheck& check) {
    if (check.fits()) return false;
    if (check.named && check.named->method) return check.named->orders_group();
    std::ptrdiff_t zeros = 0;
    for (const Player& player : event.players) {
        const auto whole = player.published.values[index].value_or(0).whole();
        if (!whole || *whole < 0 || *whole > std::ssize(event.players)) return false;
        zeros += *whole == 0;
    }
    constexpr int rows_per_zero = 4;
    return zeros * rows_per_zero >= std::ssize(event.players);
}

// A column that is there for interest, such as a performance, goes against the places as often as
// not. One or two cases could be slips in a true tie-break.
bool is_no_tiebreak(const PrintedTies::Evidence& evidence) {
    constexpr int fewest_cases = 3;
    return evidence.contradicts >= fewest_cases && 2 * evidence.contradicts >= evidence.confirms;
}

bool is_listed(const Event& event, const Column& column) {
    return std::any_of(
        event.tiebreaks.begin(), event.tiebreaks.end(),
        [&](const std::string& code) { return prints(column, tiebreak_in_file(code)); });
}

}  // namespace

PrintedColumns printed_columns(const Crosstable& table, const std::vector<ColumnCheck>& checks) {
    const Event& event = table.event();
    PrintedTies ties(table);
    PrintedColumns columns;
    for (std::size_t index = 0; index < checks.size(); ++index) {
        const ColumnCheck& check = checks[index];
        if (check.holds_points() || check.of == 0) continue;
        Tiebreak column = printed_tiebreak(event, index, check);
        const auto compare = [&](PlayerId a, PlayerId b) {
            const Fraction x = event.players[a].published.values[index].value_or(0);
            const Fraction y = event.players[b].published.values[index].value_or(0);
            return x == y ? 0 : (x > y) != column.reversed ? 1 : -1;
        };
        auto evidence = ties.weigh(compare);
        if (evidence.contradicts > evidence.confirms && may_run_either_way(event, index, check)) {
            column.reversed = !column.reversed;
            std::swap(evidence.confirms, evidence.contradicts);
        }
        if (is_no_tiebreak(evidence) && !is_listed(event, event.columns[index])) {
            columns.others.push_back(index);
            continue;
        }
        ties.apply(compare);
        columns.ranked_on.push_back(std::move(column));
    }
    return columns;
}

bool prints(const Column& column, const Tiebreak& tiebreak) {
    if (tiebreak.method == nullptr)
        return tiebreak.unknown == column.code ||
               is_any_of(name_of(tiebreak), {column.legend, column.heading});
    return !column.code.empty() &&
           tiebreak_in_file(column.code).without_rules() == tiebreak.without_rules();
}

}  // namespace topboard::swiss
