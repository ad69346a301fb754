#include "swiss/official/find_settings.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "swiss/check/candidates.hpp"
#include "swiss/check/check.hpp"
#include "swiss/official/places.hpp"
#include "swiss/ranking.hpp"

namespace topboard::swiss {
namespace {

// A few rows of a column agree by chance, so unless most do, none counts.
int values_missed(const Event& event, const Setup& setup) {
    if (event.columns.empty()) return 0;
    const auto tried = try_candidates(event, setup, Legends::Ignored);
    int missed = 0;
    for (std::size_t column = 0; column < tried.size(); ++column) {
        int rows = 0, most = 0;
        for (const Player& player : event.players)
            rows += player.published.values[column].has_value();
        for (const Candidate& candidate : tried[column]) most = std::max(most, candidate.matched);
        missed += 2 * most > rows ? rows - most : rows;
    }
    return missed;
}

// Among many settings one will often mend a single place by chance, so only all of them count.
bool gives_every_place(const Event& event, const Setup& setup) {
    const PlaceComparison places = compare_places(event, ranks_under(event, setup));
    return places.elsewhere + places.shared_by_file == 0;
}

}  // namespace

GameFit fit_of(const Event& event, const RuleSet& rules) {
    Setup setup = choose_setup(event, {.rules = &rules});
    setup.scope = published_scope(event, setup.scope);
    const bool has_places = !in_printed_order(event).empty();
    const std::vector<std::string> stated =
        rules.name == event.rules ? event.settings : std::vector<std::string>();

    std::optional<GameFit> best;
    for (const Settings& settings : possible_settings(rules, stated)) {
        setup.settings = settings;
        setup.scope.rounds_halves_down = settings.rounds_halves_down;
        GameFit fit{
            .points_missed = static_cast<int>(check_points(event, setup.scope).differences.size()),
            .values_missed = values_missed(event, setup),
            .settings = settings.changed};
        const bool is_closer = !best || fit.missed() < best->missed();
        // The places decide only between settings that give every value.
        if (!is_closer && (fit.missed() > best->missed() || fit.values_missed > 0)) continue;
        fit.gives_places = has_places && gives_every_place(event, setup);
        if (is_closer || (fit.gives_places && !best->gives_places)) best = std::move(fit);
        if (best->missed() == 0 && best->gives_places == has_places) break;
        // With most of the points wrong it is another game, and only Go's settings change any.
        if (2 * best->points_missed > std::ssize(event.players) && !rules.has_handicaps) break;
    }
    for (const std::string& own : stated) std::erase(best->settings, own);
    return *best;
}

bool publishes_anything(const Event& event) {
    return std::any_of(event.players.begin(), event.players.end(), [](const Player& player) {
        return player.published.points || player.published.rank || !player.published.values.empty();
    });
}

void take_published_settings(Event& event, const RuleSet& rules) {
    if (rules.is_chess()) return;
    if (rules.name != event.rules) event.settings.clear();
    event.rules = rules.name;
    if (event.is_ranking_only() || event.teams || !publishes_anything(event)) return;
    const std::vector<std::string> found = fit_of(event, rules).settings;
    if (found.empty()) return;
    event.settings.insert(event.settings.end(), found.begin(), found.end());
    event.notes.add(Message("settings-found",
                            "What the file publishes fits {} better than the usual settings.",
                            listed(found))
                        .remedy("That is used unless you choose otherwise.")
                        .setting("setting"));
}

}  // namespace topboard::swiss
