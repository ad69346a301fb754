#include "swiss/teams/published.hpp"

#include <algorithm>
#include <array>

#include "core/numbers.hpp"
#include "swiss/check/check.hpp"
#include "swiss/official/places.hpp"
#include "swiss/teams/scores.hpp"
#include "swiss/tiebreaks/codes.hpp"

namespace topboard::swiss {
namespace {

constexpr std::array<Scoring, 4> usual_match_scales{{{.win = {200}, .draw = {100}, .loss = {0}},
                                                     {.win = {300}, .draw = {100}, .loss = {0}},
                                                     {.win = {100}, .draw = {50}, .loss = {0}},
                                                     {.win = {300}, .draw = {200}, .loss = {100}}}};

bool prints_any(const std::vector<std::optional<Fraction>>& figures) {
    return std::any_of(figures.begin(), figures.end(),
                       [](const auto& figure) { return figure.has_value(); });
}

Setup setup_as_published(const Event& event) {
    Setup setup = choose_setup(event, {});
    setup.scope = published_scope(event, setup.scope);
    return setup;
}

// How many of the printed figures the columns that something fits have right.
int figures_explained(const Event& event) {
    int figures = 0;
    for (const ColumnCheck& column : check_columns(event, setup_as_published(event)))
        if (column.fits()) figures += column.best->matched;
    return figures;
}

void find_match_scale(Event& event) {
    if (event.columns.empty() || prints_any(event.teams->printed_match_points)) return;
    int most = figures_explained(event);
    const Scoring* best = nullptr;
    for (const Scoring& scale : usual_match_scales) {
        if (most == std::ssize(event.columns) * std::ssize(event.players)) break;
        Event rescaled = event;
        use_match_scoring(rescaled, scale);
        if (rescaled.scoring == event.scoring) continue;
        // A figure or two more can be chance, where half a column cannot.
        const int figures = figures_explained(rescaled);
        if (2 * (figures - most) <= std::ssize(event.players)) continue;
        most = figures;
        best = &scale;
    }
    if (best == nullptr) return;
    use_match_scoring(event, *best);
    event.notes.add(Message("scale-from-columns",
                            "The table's columns fit {}-{}-{} match points for a win, a draw and a "
                            "loss, so that scale is used.",
                            with_halves(best->win.exact()), with_halves(best->draw.exact()),
                            with_halves(best->loss.exact())));
}

bool places_go_by(const Event& event, TeamScore score) {
    Scope scope = setup_as_published(event).scope;
    scope.score = score;
    const Crosstable table(event, scope);
    const std::vector<PlayerId> order = in_printed_order(event);
    return std::is_sorted(order.begin(), order.end(),
                          [&](PlayerId a, PlayerId b) { return table.score(a) > table.score(b); });
}

void find_primary(Event& event) {
    if (event.teams->primary || event.teams->boards == 0 ||
        places_go_by(event, TeamScore::MatchPoints) || !places_go_by(event, TeamScore::GamePoints))
        return;
    use_primary(event, TeamScore::GamePoints);
    event.notes.add(Message("primary-from-places",
                            "The file's places go by game points and not by match points, so game "
                            "points rank first.")
                        .remedy("If the event ranks on match points, choose those.")
                        .setting("primary", "mp"));
}

}  // namespace

std::vector<Tiebreak> team_column_tiebreaks(const Teams& teams) {
    std::vector<Tiebreak> all = parse_tiebreaks(
        "BH:MP,BH:GP,EMGSB,EMMSB,EGGSB,EGMSB,WIN,WON,SSSC,BC,PS:MP,PS:GP,KS:MP,KS:GP,FB:MP,FB:GP,"
        "AOB:MP,AOB:GP",
        {});
    const bool by_matches = primary_score(teams) == TeamScore::MatchPoints;
    all.insert(all.begin(), {.method = method_coded(by_matches ? "GPTS" : "MPTS")});
    return all;
}

std::vector<Tiebreak> on_each_score(const Event& event, const Tiebreak& named) {
    if (!event.teams || !named.has(TakesScore) || named.score) return {named};
    std::vector<Tiebreak> both(2, named);
    both.front().score = primary_score(*event.teams);
    both.back().score = other_score(*both.front().score);
    return both;
}

void follow_published_scores(Event& event) {
    if (!event.teams || event.is_ranking_only()) return;
    find_match_scale(event);
    find_primary(event);
}

}  // namespace topboard::swiss
