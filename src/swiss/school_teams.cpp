#include "swiss/school_teams.hpp"

#include <algorithm>
#include <map>

#include "core/names.hpp"
#include "swiss/tiebreaks/codes.hpp"

namespace topboard::swiss {
namespace {

constexpr int fewest_in_a_team = 2;

// The national scholastic list. A ranking with no rounds has only its own columns to add up.
Setup scholastic_setup(const Standings& standings) {
    Setup setup = standings.setup();
    if (standings.event().is_ranking_only()) {
        std::erase_if(setup.tiebreaks, [](const Tiebreak& tiebreak) {
            return !tiebreak.is_printed() || tiebreak.lower_is_better();
        });
        return setup;
    }
    setup.rules = &us_chess_rules();
    setup.tiebreaks = parse_tiebreaks("MED,SOLK,SB,CUM", {});
    std::erase_if(setup.tiebreaks, [&](const Tiebreak& tiebreak) {
        return !missing_data(tiebreak, standings.table()).empty();
    });
    return setup;
}

// Among equal scores the better placed player counts.
void gather(const Standings& standings, const std::optional<Category>& only, SchoolTeams& all) {
    const Crosstable& table = standings.table();
    std::vector<PlayerId> order = standings.order();
    std::stable_sort(order.begin(), order.end(),
                     [&](PlayerId a, PlayerId b) { return table.score(a) > table.score(b); });
    std::map<std::string, std::size_t> by_name;
    for (const PlayerId player : order) {
        if (only && !only->members[player]) continue;
        const std::string name = detail_of(standings.event().players[player], all.detail);
        if (name.empty()) {
            all.without_team.push_back(player);
            continue;
        }
        const auto entry = by_name.emplace(fold(name), all.teams.size());
        if (entry.second) all.teams.push_back({.name = name});
        SchoolTeam& team = all.teams[entry.first->second];
        (std::ssize(team.counted) < all.best ? team.counted : team.others).push_back(player);
    }
    const auto is_too_small = [&](const SchoolTeam& team) {
        return std::ssize(team.counted) < std::min(fewest_in_a_team, all.best);
    };
    for (const SchoolTeam& team : all.teams)
        if (is_too_small(team)) all.too_small.push_back(team.name);
    std::erase_if(all.teams, is_too_small);
}

bool is_above(const SchoolTeam& a, const SchoolTeam& b) {
    const auto criterion = separator(a, b);
    if (!criterion) return false;
    return criterion == by_points ? a.points > b.points
                                  : a.values[*criterion - 1] > b.values[*criterion - 1];
}

}  // namespace

std::optional<Criterion> separator(const SchoolTeam& a, const SchoolTeam& b) {
    if (a.points != b.points) return by_points;
    for (std::size_t index = 0; index < a.values.size(); ++index)
        if (a.values[index] != b.values[index]) return index + 1;
    return std::nullopt;
}

SchoolTeams rank_school_teams(const Standings& standings, const std::string& detail, int best,
                              const std::optional<Category>& only) {
    const Evaluator evaluator(standings.event(), scholastic_setup(standings));
    SchoolTeams all{.detail = detail, .best = best, .tiebreaks = evaluator.setup().tiebreaks};
    gather(standings, only, all);
    for (SchoolTeam& team : all.teams) {
        team.values.resize(evaluator.size());
        for (const PlayerId player : team.counted) {
            team.points += standings.table().score(player);
            for (std::size_t i = 0; i < evaluator.size(); ++i)
                team.values[i] += evaluator.missing(i).empty()
                                      ? evaluator.working(i, player).value.value_or(0)
                                      : 0;
        }
    }
    std::stable_sort(all.teams.begin(), all.teams.end(), is_above);
    for (int i = 0; i < std::ssize(all.teams); ++i)
        all.teams[i].rank =
            i > 0 && !separator(all.teams[i - 1], all.teams[i]) ? all.teams[i - 1].rank : i + 1;
    return all;
}

}  // namespace topboard::swiss
