#include "swiss/check/columns.hpp"

#include <algorithm>
#include <map>

#include "swiss/check/candidates.hpp"
#include "swiss/check/causes.hpp"
#include "swiss/teams/published.hpp"
#include "swiss/tiebreaks/codes.hpp"

namespace topboard::swiss {
namespace {

bool same_but_for_rules(const Tiebreak& a, const Tiebreak& b) {
    return a.without_rules() == b.without_rules();
}

// The candidates that match most rows, of those that `allowed` lets through.
template <typename Allowed>
std::vector<Candidate> best_of(const std::vector<Candidate>& tried, Allowed allowed) {
    std::vector<Candidate> best;
    for (const Candidate& candidate : tried) {
        if (!allowed(candidate) || (!best.empty() && candidate.matched < best.front().matched))
            continue;
        if (!best.empty() && candidate.matched > best.front().matched) best.clear();
        best.push_back(candidate);
    }
    return best;
}

// The legend is believed unless the figures outvote it: one row can be a slip, or chance.
std::vector<Candidate> likeliest(const std::vector<Candidate>& tried,
                                 const std::optional<Tiebreak>& named) {
    auto best = best_of(tried, [](const Candidate& /*any*/) { return true; });
    if (!named || best.empty()) return best;
    const int to_beat = best.front().matched - 1;
    for (const bool with_rules : {false, true}) {
        auto as_named = best_of(tried, [&](const Candidate& candidate) {
            return with_rules ? candidate.tiebreak == *named
                              : same_but_for_rules(candidate.tiebreak, *named);
        });
        if (as_named.empty() || as_named.front().matched < to_beat) continue;
        if (as_named.front().matched < best.front().matched || !with_rules)
            best = std::move(as_named);
    }
    return best;
}

bool is_variant(const Candidate& candidate) {
    return !candidate.cut_exception || candidate.cuts_smallest ||
           candidate.tiebreak.forfeits_as_games || candidate.tiebreak.fore;
}

struct Spread {
    int rows = 0;  // That have a figure.
    Fraction commonest{};
    int unusual_rows = 0;  // That have another figure than the commonest.
    bool like_ratings = false;
};

Spread spread_of(const Event& event, std::size_t column) {
    constexpr int lowest_usual_rating = 600;
    std::map<Fraction, int> counts;
    Spread spread;
    int most = 0, high = 0;
    for (const Player& player : event.players) {
        const auto& value = player.published.values[column];
        if (!value) continue;
        ++spread.rows;
        high += *value >= lowest_usual_rating;
        if (++counts[*value] <= most) continue;
        most = counts[*value];
        spread.commonest = *value;
    }
    spread.unusual_rows = spread.rows - most;
    spread.like_ratings = 2 * high > spread.rows;
    return spread;
}

class ColumnChecker {
public:
    ColumnChecker(const Event& event, const Setup& setup)
        : event_(event), setup_(setup), table_(event, setup.scope) {}

    std::vector<ColumnCheck> run() {
        const auto tried = try_candidates(event_, setup_);
        std::vector<ColumnCheck> checks(tried.size());
        for (std::size_t column = 0; column < tried.size(); ++column) {
            if (!event_.columns[column].code.empty())
                checks[column].named = named_by_legend(column, tried[column]);
            shortlists_.push_back(likeliest(tried[column], checks[column].named));
            spreads_.push_back(spread_of(event_, column));
        }
        for (std::size_t column = 0; column < tried.size(); ++column)
            check_column(column, checks[column]);
        return checks;
    }

private:
    [[nodiscard]] Tiebreak named_by_legend(std::size_t column,
                                           const std::vector<Candidate>& tried) const {
        Tiebreak named = tiebreak_in_file(event_.columns[column].code);
        const std::vector<Tiebreak> meanings = on_each_score(event_, named);
        int most = -1;
        for (const Tiebreak& meaning : meanings)
            for (const Candidate& candidate : tried)
                if (candidate.matched > most && same_but_for_rules(candidate.tiebreak, meaning)) {
                    most = candidate.matched;
                    named = meaning;
                }
        return named;
    }

    // Of rule sets that fit a column equally: its legend's, then one that the other columns share,
    // then the one that the event would have by default.
    [[nodiscard]] int likelihood(const RuleSet* rules, const ColumnCheck& check) const {
        int columns = 0;
        for (std::size_t column = 0; column < shortlists_.size(); ++column)
            columns +=
                std::any_of(shortlists_[column].begin(), shortlists_[column].end(), [&](auto& c) {
                    return c.tiebreak.rules == rules &&
                           is_good_fit(c.matched, spreads_[column].rows);
                });
        if (check.named && check.named->rules == rules)
            columns += static_cast<int>(shortlists_.size());
        return 2 * columns + (rules == setup_.rules);
    }

    void choose_among(const std::vector<Candidate>& shortlist, ColumnCheck& check) const {
        const auto native =
            std::find_if(shortlist.begin(), shortlist.end(), [&](const Candidate& c) {
                return c.tiebreak.has(UsChess) && setup_.rules->prefers_us_tiebreaks;
            });
        const auto simplest =
            std::min_element(shortlist.begin(), shortlist.end(),
                             [](auto& a, auto& b) { return !is_variant(a) && is_variant(b); });
        const Candidate& chosen = native != shortlist.end() ? *native : *simplest;
        check.best = chosen;
        for (const Candidate& other : shortlist) {
            if (other.cut_exception != chosen.cut_exception ||
                other.cuts_smallest != chosen.cuts_smallest)
                continue;
            if (!same_but_for_rules(other.tiebreak, chosen.tiebreak)) {
                const Tiebreak alike = other.tiebreak.without_rules();
                if (!alike.forfeits_as_games && !alike.has(UsChess) &&
                    std::count(check.alike.begin(), check.alike.end(), alike) == 0)
                    check.alike.push_back(alike);
            } else if (other.tiebreak.rules != nullptr) {
                check.also.push_back(other.tiebreak.rules);
                if (likelihood(other.tiebreak.rules, check) >
                    likelihood(check.best->tiebreak.rules, check))
                    check.best = other;
            }
        }
        std::erase(check.also, check.best->tiebreak.rules);
    }

    // A column that is mostly one figure is matched by anything that is mostly that figure.
    [[nodiscard]] bool fits(std::size_t column, const ColumnCheck& check,
                            const Comparison& comparison) const {
        const Spread& spread = spreads_[column];
        const int matched = check.best->matched;
        if (check.named && same_but_for_rules(*check.named, check.best->tiebreak))
            return 2 * matched > spread.rows;
        // Among hundreds of candidates, some rare one will nearly fit any few rows.
        constexpr int fewest_for_a_rare_fit = 6;
        const Tiebreak& tiebreak = check.best->tiebreak;
        const bool common =
            tiebreak.is_points() || !setup_.rules->is_chess() ||
            (tiebreak.has(ValuesUnplayed) && !tiebreak.has(Mean) && !is_variant(*check.best));
        if (matched < spread.rows && matched < fewest_for_a_rare_fit && !common) return false;
        int unusual_matched = 0;
        for (PlayerId player = 0; player < table_.players(); ++player)
            unusual_matched += comparison.agrees[player] &&
                               *event_.players[player].published.values[column] != spread.commonest;
        return is_good_fit(matched, spread.rows) &&
               3 * unusual_matched >= 2 * spread.unusual_rows && spread.unusual_rows > 0;
    }

    [[nodiscard]] Verdict why_no_fit(std::size_t column, ColumnCheck& check) const {
        const Spread& spread = spreads_[column];
        if (check.named && check.named->method == nullptr) return Verdict::UnknownTiebreak;
        if (check.named) check.lacks = missing_data(*check.named, table_);
        if (!check.named && spread.like_ratings && setup_.rules->is_chess())
            check.lacks = missing_data({method_coded("ARO")}, table_);
        if (check.named && check.named->orders_group() && !setup_.rules->is_chess())
            check.lacks = "programs print it in different ways";
        if (!check.lacks.empty()) return Verdict::LacksData;
        const bool blank = spread.rows == 0 || (!check.named && spread.unusual_rows == 0);
        return blank ? Verdict::SameInEveryRow : Verdict::NothingFits;
    }

    void check_column(std::size_t column, ColumnCheck& check) const {
        check.of = spreads_[column].rows;
        choose_among(shortlists_[column], check);
        Comparison comparison = compare(event_, setup_, column, *check.best);
        if (!fits(column, check, comparison)) {
            check.verdict = why_no_fit(column, check);
            check.also.clear();
            check.alike.clear();
            return;
        }
        check.verdict = Verdict::Fits;
        for (PlayerId player = 0; player < table_.players(); ++player) {
            const auto& published = event_.players[player].published.values[column];
            if (published && !comparison.agrees[player])
                check.differences.push_back({player, *published, comparison.computed[player]});
        }
        if (check.is_standard())
            find_causes(event_, setup_of(*check.best, setup_), check.differences);
        check.computed = std::move(comparison.computed);
    }

    const Event& event_;
    const Setup& setup_;
    Crosstable table_;
    std::vector<std::vector<Candidate>> shortlists_;
    std::vector<Spread> spreads_;
};

std::vector<ColumnCheck> unchecked_columns(const Event& event) {
    std::vector<ColumnCheck> checks;
    for (const Column& column : event.columns) {
        const int rows = spread_of(event, checks.size()).rows;
        checks.push_back({.verdict = Verdict::LacksData, .of = rows});
        checks.back().lacks = "the file has no rounds";
        if (!column.code.empty()) checks.back().named = tiebreak_in_file(column.code);
    }
    return checks;
}

}  // namespace

std::vector<ColumnCheck> check_columns(const Event& event, const Setup& setup) {
    if (event.columns.empty()) return {};
    if (event.is_ranking_only()) return unchecked_columns(event);
    return ColumnChecker(event, setup).run();
}

}  // namespace topboard::swiss
