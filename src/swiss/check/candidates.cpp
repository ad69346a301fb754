#include "swiss/check/candidates.hpp"

#include <algorithm>
#include <numeric>

#include "swiss/evaluator.hpp"
#include "swiss/teams/published.hpp"
#include "swiss/tiebreaks/codes.hpp"
#include "swiss/tiebreaks/rules.hpp"

namespace topboard::swiss {
namespace {

using Figures = std::vector<std::optional<Fraction>>;  // By player.

// One of the file's columns.
class Printed {
public:
    Printed(const Event& event, std::size_t column) {
        constexpr int most_places = 6;
        int places = 0;
        for (const Player& player : event.players) {
            const auto& cell = cells_.emplace_back(player.published.values[column]);
            are_shares_ = are_shares_ && (!cell || *cell <= 1);
            for (; cell && places < most_places &&
                   cell->rounded(places) != cell->rounded(most_places);
                 ++places)
                last_place_ = last_place_ / 10;
        }
    }

    // Some programs print 55.56 % as 0.5556.
    [[nodiscard]] std::optional<Fraction> in_its_unit(const std::optional<Fraction>& figure,
                                                      const Method& method) const {
        return figure && are_shares_ && method.has(Percentage) ? *figure / 100 : figure;
    }

    [[nodiscard]] bool agrees(PlayerId player, const std::optional<Fraction>& figure,
                              const Method& method) const {
        const auto& cell = cells_[player];
        if (!cell || !figure) return cell == 0;
        if (*figure == *cell && !method.has(Percentage)) return true;
        // A column with decimals may have been rounded to them, and so may a mean or a quotient
        // with none. Programs for the other games often cut the last decimals off instead.
        const bool of_game = method.has(OtherGames) && method.has(Decimals);
        if (last_place_ == 1 && !method.has(Mean) && !of_game) return false;
        const Fraction over = *in_its_unit(figure, method) - *cell;
        return abs(over) * 2 <= std::max(last_place_, Fraction(2, 1'000'000)) ||
               (of_game && over > 0 && over < last_place_);
    }

    [[nodiscard]] int matches(const Figures& figures, const Method& method) const {
        int count = 0;
        for (PlayerId player = 0; player < std::ssize(figures); ++player)
            count += agrees(player, figures[player], method);
        return count;
    }

private:
    Figures cells_;
    Fraction last_place_ = 1;
    bool are_shares_ = true;  // None is above 1.
};

std::vector<Tiebreak> plain_tiebreaks(const Event& event) {
    if (event.teams) return team_column_tiebreaks(*event.teams);
    std::vector<Tiebreak> all;
    for (const Method& method : methods())
        if (method.rule != nullptr && !method.has(OtherGames) && !method.has(NeedsTeams))
            all.push_back({.method = &method, .fore = method.has(AlwaysFore)});
    return all;
}

// Each method of chess with the modifiers that events really use.
std::vector<Tiebreak> chess_tiebreaks(const Event& event) {
    const bool some_unrated = std::any_of(event.players.begin(), event.players.end(),
                                          [](const Player& player) { return player.rating == 0; });
    std::vector<Tiebreak> all{{.method = &points_method}};
    for (const Tiebreak& bare : plain_tiebreaks(event)) {
        const Method& method = *bare.method;
        std::vector<Tiebreak> forms{bare};
        const auto vary = [&](std::size_t count, auto change) {
            for (std::size_t i = 0; i < count; ++i) change(forms.emplace_back(Tiebreak(forms[i])));
        };
        for (const Cut cut : {Cut{1, 0}, Cut{1, 1}, Cut{2, 0}, Cut{2, 2}, Cut{3, 0}})
            if (method.has(cut.high > 0 ? HighCuts : LowCuts))
                vary(1, [&](Tiebreak& t) { t.cut = cut; });
        const std::size_t plain = forms.size();
        if (method.has(ForfeitsAsGames))
            vary(plain, [](Tiebreak& t) { t.forfeits_as_games = true; });
        if (method.has(Fore) && method.has(Mean)) vary(plain, [](Tiebreak& t) { t.fore = true; });
        if (method.has(NeedsRatings) && some_unrated)
            for (const int rating : {1400, 1000, 1200})
                vary(plain, [&](Tiebreak& t) { t.unrated = rating; });
        all.insert(all.end(), forms.begin(), forms.end());
    }
    return all;
}

std::vector<Tiebreak> game_tiebreaks(const RuleSet& game) {
    std::vector<Tiebreak> all = parse_tiebreaks(game.offered, {});
    std::erase_if(all, [](const Tiebreak& tiebreak) { return tiebreak.orders_group(); });
    all.insert(all.begin(), {.method = &points_method});
    return all;
}

void add_named_tiebreaks(std::vector<Tiebreak>& all, const Event& event) {
    for (const Column& column : event.columns) {
        for (const Tiebreak& named :
             on_each_score(event, tiebreak_in_file(column.code).without_rules()))
            if (named.method && named.method->rule &&
                std::count(all.begin(), all.end(), named) == 0)
                all.push_back(named);
    }
}

Figures figures_without_smallest(const Evaluator& evaluator, std::size_t index) {
    Figures figures;
    for (PlayerId player = 0; player < evaluator.table().players(); ++player) {
        Contributions products;
        for (const Contribution& round : evaluator.working(index, player).rounds)
            products.push_back({round.round, round.value()});
        cut_rounds(products, evaluator.tiebreak(index).cut, false);
        figures.emplace_back(sum_of(products));
    }
    return figures;
}

bool may_cut_smallest(const Tiebreak& tiebreak) {
    return tiebreak.method->rule == rules::sonneborn_berger && tiebreak.cut.low > 0 &&
           tiebreak.cut.high == 0 && !tiebreak.forfeits_as_games;
}

// Direct encounter within the groups that the table's own earlier figures leave level, which still
// works where those cannot be worked out.
Figures encounter_figures(const Evaluator& evaluator, std::size_t column,
                          const Candidate& candidate) {
    const Crosstable& table = evaluator.table();
    const auto before = [&](PlayerId a, PlayerId b) {
        if (table.score(a) != table.score(b)) return table.score(a) < table.score(b);
        for (std::size_t i = 0; i < column && !candidate.encounter_on_points; ++i) {
            const Fraction x = table.event().players[a].published.values[i].value_or(0);
            const Fraction y = table.event().players[b].published.values[i].value_or(0);
            if (x != y) return x < y;
        }
        return false;
    };
    std::vector<PlayerId> order(table.players());
    std::iota(order.begin(), order.end(), 0);
    std::sort(order.begin(), order.end(), before);

    Figures figures(order.size(), Fraction());
    for (std::size_t begin = 0, end = 0; begin < order.size(); begin = end) {
        while (end < order.size() && !before(order[begin], order[end])) ++end;
        if (end - begin == 1) continue;
        const Placing placing =
            evaluator.placing(0, Group(order.data() + begin, order.data() + end));
        if (candidate.encounter_as_points) {
            if (placing.steps.empty() || !placing.steps.front().table.all_met) continue;
            for (const DirectEncounter::Line& line : placing.steps.front().table.lines)
                figures[line.player] = line.score.rounded() / 100;
        } else if (placing.parts.size() > 1) {
            std::size_t place = 1;
            for (const Group& part : placing.parts) {
                for (const PlayerId player : part) figures[player] = place;
                place += part.size();
            }
        }
    }
    return figures;
}

class Trial {
public:
    Trial(const Event& event, const Setup& setup)
        : event_(event), setup_(setup), tried_(event.columns.size()) {
        for (std::size_t column = 0; column < tried_.size(); ++column)
            columns_.emplace_back(event, column);
    }

    void try_all(std::vector<Tiebreak> tiebreaks, const RuleSet* rules, bool cut_exception) {
        Setup setup = setup_;
        for (Tiebreak& tiebreak : tiebreaks) tiebreak.rules = rules;
        setup.tiebreaks = std::move(tiebreaks);
        setup.cut_exception = cut_exception;
        const Evaluator evaluator(event_, setup);
        for (std::size_t index = 0; index < evaluator.size(); ++index) {
            if (!evaluator.missing(index).empty()) continue;
            const Tiebreak& tiebreak = evaluator.tiebreak(index);
            Candidate candidate{.tiebreak = tiebreak, .cut_exception = cut_exception};
            record(candidate, evaluator.values(index));
            candidate.cuts_smallest =
                may_cut_smallest(tiebreak) && cut_exception == setup_.cut_exception;
            if (candidate.cuts_smallest)
                record(candidate, figures_without_smallest(evaluator, index));
        }
    }

    void try_encounter(const Tiebreak& tiebreak) {
        const Evaluator evaluator(event_, setup_of({tiebreak}, setup_));
        if (!evaluator.missing(0).empty()) return;
        for (std::size_t column = 0; column < tried_.size(); ++column) {
            for (const bool on_points : {false, true}) {
                for (const bool as_points : {false, true}) {
                    Candidate candidate{tiebreak, setup_.cut_exception, as_points, on_points};
                    candidate.matched = columns_[column].matches(
                        encounter_figures(evaluator, column, candidate), *tiebreak.method);
                    tried_[column].push_back(candidate);
                }
            }
        }
    }

    std::vector<std::vector<Candidate>> results() { return std::move(tried_); }

private:
    void record(Candidate candidate, const Figures& figures) {
        for (std::size_t column = 0; column < tried_.size(); ++column) {
            candidate.matched = columns_[column].matches(figures, *candidate.tiebreak.method);
            tried_[column].push_back(candidate);
        }
    }

    const Event& event_;
    const Setup& setup_;
    std::vector<Printed> columns_;
    std::vector<std::vector<Candidate>> tried_;
};

}  // namespace

std::vector<std::vector<Candidate>> try_candidates(const Event& event, const Setup& setup,
                                                   Legends legends) {
    std::vector<Tiebreak> all =
        setup.rules->is_chess() ? chess_tiebreaks(event) : game_tiebreaks(*setup.rules);
    if (legends == Legends::Tried) add_named_tiebreaks(all, event);
    Trial trial(event, setup);
    if (!setup.rules->is_chess()) {
        trial.try_all(std::move(all), nullptr, setup.cut_exception);
        return trial.results();
    }

    std::vector<Tiebreak> by_rules, others, with_cuts;
    for (const Tiebreak& tiebreak : all) {
        const bool varies = tiebreak.has(ValuesUnplayed) && tiebreak.method->own_rules.empty() &&
                            setup.scope.system == System::Swiss;
        (varies ? by_rules : others).push_back(tiebreak);
        if (varies && tiebreak.cut.low > 0) with_cuts.push_back(tiebreak);
    }
    const auto allowed = [&](const RuleSet& rules) {
        return setup.rules_origin != Origin::Asked || &rules == setup.rules;
    };
    const std::vector<const RuleSet*> possible = possible_rule_sets(setup);
    for (const RuleSet* rules : possible)
        if (allowed(*rules)) trial.try_all(by_rules, rules, setup.cut_exception);
    for (const RuleSet& rules : site_rule_sets())
        if (&rules == setup.rules && std::count(possible.begin(), possible.end(), &rules) == 0)
            trial.try_all(by_rules, &rules, setup.cut_exception);
    trial.try_all(others, nullptr, setup.cut_exception);
    for (const Tiebreak& tiebreak : parse_tiebreaks(event.teams ? team_column_placings : "DE", {}))
        trial.try_encounter(tiebreak);
    for (const RuleSet& rules : rule_sets())
        if (allowed(rules) && rules.cuts_voluntary_first && setup.cut_exception)
            trial.try_all(with_cuts, &rules, false);
    return trial.results();
}

Comparison compare(const Event& event, const Setup& setup, std::size_t column,
                   const Candidate& candidate) {
    const Evaluator evaluator(event, setup_of(candidate, setup));
    const Tiebreak& tiebreak = candidate.tiebreak;
    const auto figures = tiebreak.orders_group()   ? encounter_figures(evaluator, column, candidate)
                         : candidate.cuts_smallest ? figures_without_smallest(evaluator, 0)
                                                   : evaluator.values(0);
    const Printed printed(event, column);
    Comparison comparison;
    for (PlayerId player = 0; player < std::ssize(figures); ++player) {
        comparison.computed.push_back(printed.in_its_unit(figures[player], *tiebreak.method));
        comparison.agrees.push_back(printed.agrees(player, figures[player], *tiebreak.method));
    }
    return comparison;
}

Setup setup_of(const Candidate& candidate, Setup setup) {
    setup.tiebreaks = {candidate.tiebreak};
    setup.cut_exception = candidate.cut_exception;
    return setup;
}

}  // namespace topboard::swiss
