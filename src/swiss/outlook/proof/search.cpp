#include "swiss/outlook/proof/search.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "swiss/evaluator.hpp"

namespace topboard::swiss::proof {

Search::Search(const Field& field)
    : Search(field, ranker_for(field.drawn, field.setup, field.games),
             steps_of_ranking(field.drawn, field.setup, field.games)) {}

Search::Search(Field field, std::unique_ptr<ScenarioRanker> ranker, Steps steps_of_ranking)
    : field_(std::move(field)),
      ranker_(std::move(ranker)),
      steps_of_ranking_(steps_of_ranking),
      games_of_(field_.drawn.players.size()),
      settled_points_(games_of_.size()),
      seen_(games_of_.size(), {std::ssize(games_of_), 0}) {
    const Evaluator evaluator(field_.drawn, field_.setup);
    const Crosstable& table = evaluator.table();
    const bool points_first = field_.setup.points_first();
    const auto points = [&](const Ending& own) -> Amount {
        if (!points_first) return 0;
        if (table.team_score() == TeamScore::GamePoints && own.score)
            return own.score->own.hundredths;
        return table.scoring()
            .of({.result = white_result(own.outcome), .score = own.score})
            .hundredths;
    };
    for (PlayerId player = 0; points_first && player < players(); ++player)
        settled_points_[player] = table.score(player).hundredths;
    for (int index = 0; index < std::ssize(games()); ++index) {
        const PendingGame& game = games()[index];
        anything_.push_back(all_endings(game));
        auto& by_ending = points_.emplace_back();
        by_ending.reserve(game.endings.size());
        for (const Ending& ending : game.endings)
            by_ending.push_back({points(ending), points(reversed(ending))});
        for (const PlayerId player : {game.white, game.black}) {
            games_of_[player].push_back(index);
            settled_points_[player] -= points_from(index, drawn_ending(game), player);
        }
    }
}

int Search::place_in(const Scenario& scenario, PlayerId player) {
    budget_.spend(steps_of_ranking_);
    last_ranks_ = ranker_->rank(scenario);
    for (PlayerId each = 0; each < players(); ++each) {
        const Amount place = last_ranks_[each];
        seen_[each] = {std::min(seen_[each].least, place), std::max(seen_[each].most, place)};
    }
    return last_ranks_[player];
}

Scenario Search::usual_within(const Allowed& allowed) const {
    Scenario scenario = field_.usual;
    for (std::size_t game = 0; game < scenario.size(); ++game)
        if (!allowed[game][scenario[game]]) scenario[game] = first_in(allowed[game]);
    return scenario;
}

Range Search::points_from(int game, const EndingSet& endings, PlayerId player) const {
    Range range{std::numeric_limits<Amount>::max(), std::numeric_limits<Amount>::min()};
    for (int ending = 0; ending < std::ssize(points_[game]); ++ending) {
        if (!endings[ending]) continue;
        const Amount points = points_from(game, ending, player);
        range = {std::min(range.least, points), std::max(range.most, points)};
    }
    return range;
}

std::vector<Range> Search::scores_within(const Allowed& allowed) const {
    std::vector<Range> scores(settled_points_.size());
    for (PlayerId player = 0; player < players(); ++player) {
        Range& score = scores[player] = {settled_points_[player], settled_points_[player]};
        for (const int game : games_of_[player]) {
            const Range more = points_from(game, allowed[game], player);
            score = {score.least + more.least, score.most + more.most};
        }
    }
    return scores;
}

std::vector<Range> Search::places_on_points() const {
    std::vector<Range> ranges = scores_within(anything_);
    std::vector<Amount> least, most;
    for (const Range& score : ranges) {
        least.push_back(score.least);
        most.push_back(score.most);
    }
    std::sort(least.begin(), least.end());
    std::sort(most.begin(), most.end());
    for (Range& own : ranges) {
        const auto surely_ahead =
            least.end() - std::upper_bound(least.begin(), least.end(), own.most);
        // The player is one of these.
        const auto within_reach =
            most.end() - std::lower_bound(most.begin(), most.end(), own.least);
        own = {surely_ahead + 1, within_reach};
    }
    return ranges;
}

}  // namespace topboard::swiss::proof
