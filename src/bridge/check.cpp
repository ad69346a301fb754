#include "bridge/check.hpp"

#include <algorithm>

#include "bridge/whole_event.hpp"

namespace topboard::bridge {
namespace {

constexpr int most_penalised_pairs = 2;  // One table's worth.

int most_places(const Board& board) {
    int places = 0;
    for (const TableResult& result : board.results)
        for (const Side side : both_sides)
            if (const auto& printed = result.published[side])
                places = std::max(places, printed->places);
    return places;
}

// Programs that factor their totals may still print plain matchpoints or flat awards on a
// traveller, so a line is in order if any of these gives its points.
std::vector<ScoredSession> other_ways_to_print(const ScoredSession& scored) {
    std::vector<ScoredSession> ways;
    if (scored.form != Form::Matchpoints) return ways;
    Rules rules = scored.rules;
    rules.rounding = Rounding::None;
    rules.factoring = Factoring::Raw;
    rules.averages = Averages::Flat;
    ways.push_back(score_session(*scored.session, rules));
    rules.factoring = Factoring::Neuberg;
    rules.averages = Averages::Law;
    ways.push_back(score_session(*scored.session, rules));
    return ways;
}

void compare_lines(Check& check) {
    const ScoredSession& scored = check.scored();
    const std::vector<Board>& boards = scored.session->boards;
    if (!publishes_board_points(*scored.session)) return;
    const std::vector<ScoredSession> others = other_ways_to_print(scored);
    const bool has_decimals = std::any_of(boards.begin(), boards.end(),
                                          [](const Board& b) { return most_places(b) > 0; });

    for (std::size_t b = 0; b < scored.boards.size(); ++b) {
        const Fraction digit = last_digit(std::max(most_places(boards[b]), has_decimals ? 1 : 0));
        for (std::size_t line = 0; line < boards[b].results.size(); ++line) {
            const TableResult& result = boards[b].results[line];
            bool compared = false;
            BySide<bool> differs;
            for (const Side side : both_sides) {
                const auto& printed = result.published[side];
                if (!printed || !scored.boards[b][line][side].scored()) continue;
                const auto gives = [&](const ScoredSession& way) {
                    return abs(way.boards[b][line][side].points - printed->value) < digit;
                };
                compared = true;
                differs[side] = !gives(scored) && std::none_of(others.begin(), others.end(), gives);
            }
            check.lines_compared += compared;
            const auto& got = scored.boards[b][line];
            if (differs.ns || differs.ew)
                check.lines.push_back(
                    {&boards[b], &result, {got.ns.points, got.ew.points}, differs});
        }
    }
    // Where the ranking is right as well, the lines are a column of something else.
    const Agreement& agreement = check.conventions.agreement;
    check.lines_set_aside = 2 * static_cast<int>(check.lines.size()) > check.lines_compared &&
                            2 * agreement.leading > agreement.pairs;
    if (check.lines_set_aside) check.lines.clear();
}

// What the differing lines add to a pair's total.
struct LineEffect {
    Fraction points{};
    std::vector<int> boards{};
};

std::vector<LineEffect> line_effects(const Check& check) {
    std::vector<LineEffect> effects(check.scored().totals.size());
    for (const LineDifference& line : check.lines) {
        for (const Side side : both_sides) {
            const auto& printed = line.result->published[side];
            const PairIndex pair = line.result->pair[side];
            if (!printed || !line.differs[side] || pair == no_pair) continue;
            effects[pair].points += printed->value - line.computed[side];
            effects[pair].boards.push_back(line.board->number);
        }
    }
    return effects;
}

// How far rounding each board could move a pair's total: by a twentieth of a point for each board
// with a fraction, but in practice by much less than the half of a tie.
std::vector<Fraction> rounding_allowances(const ScoredSession& scored) {
    std::vector<int> fractions(scored.totals.size());
    for (std::size_t b = 0; b < scored.boards.size(); ++b)
        for (std::size_t line = 0; line < scored.boards[b].size(); ++line)
            for (const Side side : both_sides)
                if (const SidePoints& got = scored.boards[b][line][side];
                    got.credited && !(got.points * 2).whole())
                    ++fractions[scored.session->boards[b].results[line].pair[side]];
    std::vector<Fraction> allowances;
    allowances.reserve(fractions.size());
    for (const int count : fractions)
        allowances.push_back(
            std::min(Fraction(count, 20), tie_points(scored.scale) * Fraction(2, 5)));
    return allowances;
}

struct Gap {
    Fraction points;  // Published less computed.
    Fraction digit;   // What the last printed digit is worth, in points.
    bool in_percent;
};

std::optional<Gap> gap_of(const Check& check, PairIndex pair, const Precision& precision) {
    const ScoredSession& scored = check.scored();
    const Tally& tally = scored.totals[pair];
    const auto& percent = printed_percent(scored, pair);
    const auto& total = scored.session->pairs[pair].published.total;
    const Fraction scaling = total_scaling(scored, pair, check.conventions.agreement.total_kind);
    const bool in_percent = percent && !prints_as(tally.merit(), percent->value, precision.percent);
    const bool in_total = total && !(check.totals_set_aside && percent) &&
                          !prints_as(tally.total() * scaling, total->value, precision.total);
    if (!in_percent && !in_total) return std::nullopt;

    std::optional<Gap> by_total;
    if (in_total)
        by_total = Gap{total->value / scaling - tally.total(),
                       last_digit(precision.total) / scaling, in_percent};
    if (!in_percent) return by_total;
    const Fraction per_cent = tally.available() / 100;
    const Gap by_percent{(percent->value - tally.merit()) * per_cent,
                         last_digit(precision.percent) * per_cent, true};
    // Where the two tell one story, the total tells it more exactly.
    const bool alike =
        by_total && abs(by_total->points - by_percent.points) <= by_percent.digit + by_total->digit;
    return alike || (by_total && abs(by_percent.points) <= by_percent.digit) ? by_total
                                                                             : by_percent;
}

void compare_pairs(Check& check) {
    const ScoredSession& scored = check.scored();
    const Agreement& agreement = check.conventions.agreement;
    const Precision precision = precision_of(*scored.session);
    const auto effects = line_effects(check);
    const auto allowances = rounding_allowances(scored);
    check.totals_set_aside =
        4 * agreement.totals < agreement.leading && 2 * agreement.leading > agreement.pairs;
    check.of = agreement.pairs;

    for (PairIndex pair = 0; pair < static_cast<PairIndex>(scored.totals.size()); ++pair) {
        const auto gap =
            publishes_result(scored, pair) ? gap_of(check, pair, precision) : std::nullopt;
        if (!gap) continue;
        const LineEffect& effect = effects[pair];
        const Fraction slack = gap->digit + allowances[pair];
        PairDifference difference{pair, Cause::Total, gap->points, gap->in_percent};
        if (scored.totals[pair].boards() > 0 && abs(gap->points) < slack) {
            // With the percentage right, the last digit of the total is of no interest.
            if (!gap->in_percent && printed_percent(scored, pair)) continue;
            difference.cause = Cause::Rounding;
        } else if (!effect.boards.empty() &&
                   abs(gap->points - effect.points) < slack + Fraction(effect.boards.size()) / 10) {
            difference.cause = Cause::Board;
            difference.boards = effect.boards;
        }
        check.pairs.push_back(std::move(difference));
    }
    check.matched = check.of - static_cast<int>(check.pairs.size());
}

// Where most of the totals are out for no reason, the few that seem to have one do so by chance.
void find_stale_totals(Check& check) {
    const int unexplained = check.count(Cause::Total);
    check.stale = unexplained > most_penalised_pairs;
    if (!check.stale || 2 * unexplained <= check.of) return;
    for (PairDifference& difference : check.pairs) {
        difference.cause = Cause::Total;
        difference.boards.clear();
    }
}

// Pairs whose figures print alike may be placed in any order, since programs split ties or not.
void compare_places(Check& check) {
    const Standings& standings = check.standings;
    const int places = standings.form() == Form::Matchpoints
                           ? std::max(precision_of(*check.scored().session).percent, 1)
                           : 2;
    std::vector<PairDifference> misplaced;
    int compared = 0;
    for (std::size_t first = 0, end = 0; first < standings.pairs.size(); first = end) {
        const Standing& leader = standings.pairs[first];
        while (end < standings.pairs.size() && standings.pairs[end].group == leader.group &&
               standings.pairs[end].merit.rounded(places) == leader.merit.rounded(places))
            ++end;
        for (std::size_t i = first; i < end; ++i) {
            const Entrant& entrant = standings.entrant(standings.pairs[i]);
            const auto& place = entrant.pair->published.place;
            if (!place) continue;
            ++compared;
            if (*place < leader.rank.place ||
                *place >= leader.rank.place + static_cast<int>(end - first))
                misplaced.push_back({entrant.seats.front(), Cause::Place});
        }
    }
    check.places_set_aside =
        misplaced.size() > 2 && 2 * static_cast<int>(misplaced.size()) > compared;
    if (!check.places_set_aside)
        check.pairs.insert(check.pairs.end(), misplaced.begin(), misplaced.end());
}

std::optional<Correction> find_correction(const Check& check) {
    const Session& session = *check.scored().session;
    std::vector<Fraction> out(session.pairs.size());
    for (const PairDifference& difference : check.pairs)
        if (difference.cause == Cause::Total) out[difference.pair] = difference.points;

    const int differing = check.count(Cause::Total);
    Correction correction{{}, nullptr};
    for (const Board& board : session.boards) {
        int accounted = 0;
        const TableResult* largest = nullptr;
        for (const TableResult& result : board.results) {
            const auto [ns, ew] = result.pair;
            if (ns == no_pair || ew == no_pair || out[ns] == 0 ||
                abs(out[ns] + out[ew]) * 4 > abs(out[ns]))
                continue;
            accounted += 2;
            if (!largest || abs(out[ns]) > abs(out[largest->pair.ns])) largest = &result;
        }
        if (largest == nullptr || accounted != differing) continue;
        correction.boards.push_back(board.number);
        correction.table = largest;
    }
    return correction.table ? std::optional(correction) : std::nullopt;
}

void put_in_ranking_order(Check& check) {
    std::vector<const Standing*> standing_of(check.scored().totals.size());
    for (const Standing& pair : check.standings.pairs)
        standing_of[check.standings.entrant(pair).seats.front()] = &pair;
    for (PairDifference& difference : check.pairs)
        if (const Standing* standing = standing_of[difference.pair])
            difference.place = standing->rank.place;
    std::stable_sort(check.pairs.begin(), check.pairs.end(), [&](const auto& a, const auto& b) {
        return std::less<>()(standing_of[a.pair], standing_of[b.pair]);
    });
}

void compare_with_file(Check& check) {
    compare_lines(check);
    compare_pairs(check);
    find_stale_totals(check);
    // A wrong total moves places all round it, which says nothing new.
    if (check.count(Cause::Board) + check.count(Cause::Total) == 0) compare_places(check);
    check.correction = find_correction(check);
    put_in_ranking_order(check);
}

}  // namespace

int Check::count(Cause cause) const {
    return static_cast<int>(
        std::count_if(pairs.begin(), pairs.end(),
                      [&](const PairDifference& pair) { return pair.cause == cause; }));
}

bool Check::has_real_differences() const {
    return !lines.empty() || static_cast<int>(pairs.size()) > count(Cause::Rounding);
}

Check check_session(const Session& session, Rules given,
                    const std::vector<std::string_view>& fixed) {
    given.scale = session.scale;
    Conventions conventions = find_conventions(
        [&](const Rules& rules) { return score_session(session, rules); }, given, fixed);
    Standings standings = rank_sessions({&session, 1}, conventions.rules);
    Check check{std::move(conventions), std::move(standings)};
    compare_with_file(check);
    return check;
}

std::optional<Check> check_event(std::span<const Session> sessions, Rules given,
                                 const std::vector<std::string_view>& fixed) {
    if (sessions.size() < 2) return std::nullopt;
    const auto outline = std::make_shared<const Session>(event_outline(sessions));
    if (!publishes_ranking(*outline)) return std::nullopt;
    given.scale = outline->scale;
    const auto rescore = [&](const Rules& rules) {
        Standings standings = rank_as_one(sessions, *outline, rules);
        return std::move(standings.sessions.front());
    };
    Conventions conventions = find_conventions(rescore, given, fixed);
    Standings standings = rank_as_one(sessions, *outline, conventions.rules);
    Check check{std::move(conventions), std::move(standings)};
    check.outline = outline;
    compare_with_file(check);
    return check;
}

}  // namespace topboard::bridge
