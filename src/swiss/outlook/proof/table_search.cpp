#include "swiss/outlook/proof/table_search.hpp"

#include <utility>

namespace topboard::swiss::proof {
namespace {

// Outcomes are numbered as the Dealer numbers them, with the first game as the lowest digit.
class TableRanker final : public ScenarioRanker {
public:
    TableRanker(const Field& field, std::span<const int> ranks)
        : games_(field.games), players_(field.drawn.players.size()), ranks_(ranks) {}

    std::span<const int> rank(const Scenario& scenario) override {
        std::size_t number = 0;
        for (std::size_t game = scenario.size(); game-- > 0;)
            number = number * games_[game].endings.size() + scenario[game];
        return ranks_.subspan(number * players_, players_);
    }

private:
    const std::vector<PendingGame>& games_;
    std::size_t players_;
    std::span<const int> ranks_;
};

}  // namespace

TableSearch::TableSearch(const Field& field, std::span<const int> ranks)
    : Search(field, std::make_unique<TableRanker>(field, ranks), std::ssize(field.drawn.players)),
      ranks_(ranks) {}

// The table's size is its own limit on the work.
Finding TableSearch::find(const Goal& goal, const Allowed& allowed, Steps /*steps*/) {
    Scenario example(allowed.size());
    if (!complete(goal, allowed, static_cast<int>(allowed.size()) - 1, 0, example))
        return {Finding::Verdict::Impossible};
    const int place = place_in(example, goal.player);
    return {Finding::Verdict::Found, std::move(example), place};
}

// Gives results to `game` and those before it. `number` is that of the results of the later ones.
bool TableSearch::complete(const Goal& goal, const Allowed& allowed, int game, std::size_t number,
                           Scenario& scenario) {
    budget().spend(1);
    if (game < 0) return goal.is_met_by(ranks_[number * players() + goal.player]);
    const std::size_t endings = games()[game].endings.size();
    for (std::size_t ending = 0; ending < endings; ++ending) {
        scenario[game] = static_cast<int>(ending);
        if (allowed[game][ending] &&
            complete(goal, allowed, game - 1, number * endings + ending, scenario))
            return true;
    }
    return false;
}

}  // namespace topboard::swiss::proof
