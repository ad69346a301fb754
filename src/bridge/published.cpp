#include "bridge/published.hpp"

#include <algorithm>

namespace topboard::bridge {
namespace {

constexpr int most_printed_places = 6;  // More are a floating-point number's noise.

}  // namespace

std::span<const Choice<TotalKind>> choices(TotalKind) {
    static constexpr Choice<TotalKind> rows[] = {
        {TotalKind::OwnBoards, "own-boards", "on each pair's own boards"},
        {TotalKind::Scaled, "scaled", "scaled up for sit-outs"},
        {TotalKind::PerBoard, "per-board", "divided by the boards played"}};
    return rows;
}

Fraction total_scaling(const ScoredSession& scored, PairIndex pair, TotalKind kind) {
    const int boards = scored.totals[pair].boards();
    if (kind == TotalKind::OwnBoards || boards == 0) return 1;
    return {kind == TotalKind::Scaled ? scored.field(pair).full_boards : 1, boards};
}

Precision precision_of(const Session& session) {
    Precision precision;
    const auto widen = [](int& places, const std::optional<Printed>& figure) {
        if (figure) places = std::max(places, std::min(figure->places, most_printed_places));
    };
    for (const Pair& pair : session.pairs) {
        widen(precision.percent, pair.published.percent);
        widen(precision.total, pair.published.total);
    }
    return precision;
}

Fraction last_digit(int places) {
    std::int64_t power = 1;
    for (int i = 0; i < std::min(places, most_printed_places); ++i) power *= 10;
    return {1, power};
}

bool prints_as(const Fraction& exact, const Fraction& printed, int places) {
    return abs(exact - printed) * 2 <= last_digit(places);
}

const std::optional<Printed>& printed_percent(const ScoredSession& scored, PairIndex pair) {
    static const std::optional<Printed> none;
    return scored.form == Form::Matchpoints ? scored.session->pairs[pair].published.percent : none;
}

bool publishes_result(const ScoredSession& scored, PairIndex pair) {
    const auto& percent = printed_percent(scored, pair);
    const auto& total = scored.session->pairs[pair].published.total;
    // Some programs list the absent pair of a half table, with nothing.
    const bool played = scored.totals[pair].boards() > 0;
    return (percent && (played || percent->value != 0)) || (total && (played || total->value != 0));
}

Agreement agreement_of(const ScoredSession& scored) {
    const Session& session = *scored.session;
    const Precision precision = precision_of(session);
    const auto kinds = choices(TotalKind{});
    std::vector<Agreement> by_kind(kinds.size());
    for (PairIndex pair = 0; pair < static_cast<PairIndex>(session.pairs.size()); ++pair) {
        if (!publishes_result(scored, pair)) continue;
        const Tally& tally = scored.totals[pair];
        const auto& percent = printed_percent(scored, pair);
        const auto& total = session.pairs[pair].published.total;
        const bool same_percent =
            percent && prints_as(tally.merit(), percent->value, precision.percent);
        const Fraction points = tally.total();
        for (std::size_t k = 0; k < kinds.size(); ++k) {
            const bool same_total =
                total && prints_as(points * total_scaling(scored, pair, kinds[k].value),
                                   total->value, precision.total);
            by_kind[k].total_kind = kinds[k].value;
            by_kind[k].has_totals |= total.has_value();
            ++by_kind[k].pairs;
            by_kind[k].leading += percent ? same_percent : same_total;
            by_kind[k].totals += same_total;
        }
    }
    return *std::max_element(
        by_kind.begin(), by_kind.end(),
        [](const Agreement& a, const Agreement& b) { return b.better_than(a); });
}

bool publishes_ranking(const Session& session) {
    return std::any_of(session.pairs.begin(), session.pairs.end(), [](const Pair& pair) {
        return pair.published.percent || pair.published.total;
    });
}

bool publishes_board_points(const Session& session) {
    for (const Board& board : session.boards)
        for (const TableResult& result : board.results)
            if (result.published.ns || result.published.ew) return true;
    return false;
}

}  // namespace topboard::bridge
