#include "swiss/outlook/proof/plain_search.hpp"

#include <algorithm>
#include <functional>
#include <tuple>
#include <utility>

namespace topboard::swiss::proof {
namespace {

constexpr int no_ending = -1;

// How well a side does in an ending, for comparing those of one game. The result counts most.
Amount merit_of(const Ending& own) {
    constexpr Amount result = 8, widest_margin = 3;
    const Amount margin = own.score ? (own.score->own - own.score->other).hundredths : 0;
    // A margin counts for less and less, so that it stays below a result whatever its unit.
    constexpr Amount scale = 1024, half_way = 200;
    return (1 - static_cast<Amount>(own.outcome)) * result * scale +
           widest_margin * scale * margin / (std::abs(margin) + half_way);
}

}  // namespace

PlainSearch::PlainSearch(const Field& field)
    : Search(field), extremes_(field), opponents_(field.drawn.players.size()) {
    constexpr Steps steps_of_an_ending = 8;
    for (PlayerId player = 0; player < players(); ++player)
        for (const Pairing& pairing : field.drawn.players[player].rounds)
            if (pairing.opponent != nobody) opponents_[player].push_back(pairing.opponent);
    steps_of_choosing_ = players();
    for (const PendingGame& game : games())
        steps_of_choosing_ += steps_of_an_ending * std::ssize(game.endings);
}

Finding PlainSearch::find(const Goal& goal, const Allowed& allowed, Steps steps) {
    budget().allow(steps);
    trouble_.assign(players(), 0);
    Allowed within = allowed;
    return search(goal, within);
}

Finding PlainSearch::search(const Goal& goal, Allowed& allowed) {
    Finding finding;
    const auto split = try_bounds(goal, allowed, finding);
    if (!split) return finding;

    const EndingSet before = allowed[split->game];
    std::vector<EndingSet> parts = halves_of(split->game, before);
    std::stable_partition(parts.begin(), parts.end(),
                          [&](const EndingSet& part) { return part[split->first]; });
    for (const EndingSet& part : parts) {
        allowed[split->game] = part;
        finding = search(goal, allowed);
        if (finding.verdict != Finding::Verdict::Impossible) break;
    }
    allowed[split->game] = before;
    return finding;
}

// Either settles the finding, or says where to split.
std::optional<PlainSearch::Split> PlainSearch::try_bounds(const Goal& goal, const Allowed& allowed,
                                                          Finding& finding) {
    View view{goal, allowed, scores_within(allowed), std::vector<Tie>(players())};
    Scenario example = usual_within(allowed);
    const auto is_impossible = [&] {
        if (choose_endings(view, example) >= goal.rivals_needed(players())) return false;
        finding.verdict = Finding::Verdict::Impossible;
        return true;
    };
    if (is_impossible() || budget().is_spent()) return std::nullopt;

    if (!in_doubt(view, example).empty()) {
        budget().spend(2 * ranking_steps());
        view.ties = extremes_.ties(goal, allowed, view.scores);
        if (is_impossible()) return std::nullopt;
        weigh_pulls(view, in_doubt(view, example));
        choose_endings(view, example);
    }
    if (const int place = place_in(example, goal.player); goal.is_met_by(place)) {
        finding = {Finding::Verdict::Found, std::move(example), place};
        return std::nullopt;
    }
    if (const auto game = game_to_split(view, example)) return Split{*game, example[*game]};
    // The example was the only outcome left, unless it stands for others that are not listed.
    if (std::none_of(games().begin(), games().end(),
                     std::mem_fn(&PendingGame::has_unlisted_endings)))
        finding.verdict = Finding::Verdict::Impossible;
    return std::nullopt;
}

// The most points by which the rival can be on the side that the goal needs, if the rival's first
// open game has that ending.
Amount PlainSearch::lead_of_goal(const View& view, PlayerId rival, int ending) const {
    const bool best = view.goal.direction == Direction::Best;
    const Range own = view.scores[view.goal.player], theirs = view.scores[rival];
    const Amount lead = best ? own.most - theirs.least : theirs.most - own.least;
    if (ending == no_ending) return lead;
    const int game = games_of(rival).front();
    const Amount points = points_from(game, ending, rival);
    const Range any = points_from(game, view.allowed[game], rival);
    return lead - (best ? points - any.least : any.most - points);
}

bool PlainSearch::can_give_way(const View& view, PlayerId rival, int ending) const {
    const Amount lead = lead_of_goal(view, rival, ending);
    return lead > 0 || (lead == 0 && view.ties[rival].can_suit_goal);
}

int PlainSearch::ending_of(const Scenario& example, PlayerId player) const {
    return games_of(player).empty() ? no_ending : example[games_of(player).front()];
}

// Those whom the example counts for the goal only by a tie-break.
std::vector<PlayerId> PlainSearch::in_doubt(const View& view, const Scenario& example) const {
    std::vector<PlayerId> rivals;
    for (PlayerId rival = 0; rival < players(); ++rival)
        if (rival != view.goal.player && view.ties[rival].can_suit_goal &&
            lead_of_goal(view, rival, ending_of(example, rival)) == 0)
            rivals.push_back(rival);
    return rivals;
}

// Gives the most rivals who can go the goal's way at once. Each is counted with their first open
// game, so that two who meet there do not both have the result that suits.
int PlainSearch::choose_endings(const View& view, Scenario& example) {
    budget().spend(steps_of_choosing_);
    const Amount toward_goal = view.goal.direction == Direction::Best ? 1 : -1;
    int count = 0;
    for (PlayerId rival = 0; rival < players(); ++rival)
        count += rival != view.goal.player && games_of(rival).empty() &&
                 can_give_way(view, rival, no_ending);
    for (int index = 0; index < std::ssize(games()); ++index) {
        const PendingGame& game = games()[index];
        const auto worth = [&](int ending) {
            int rivals = 0, on_points = 0;
            Amount pull = 0, own_points = 0;
            for (const PlayerId side : {game.white, game.black}) {
                if (!view.pulls.empty())
                    pull +=
                        view.pulls[side] * merit_of(ending_for(game, side, game.endings[ending]));
                if (side == view.goal.player) {
                    own_points = toward_goal * points_from(index, ending, side);
                } else if (games_of(side).front() == index) {
                    rivals += can_give_way(view, side, ending);
                    on_points += lead_of_goal(view, side, ending) > 0;
                } else {
                    // A later game of a rival who may yet be on either side goes the goal's way.
                    const Range own = view.scores[view.goal.player], theirs = view.scores[side];
                    if (theirs.least <= own.most && own.least <= theirs.most)
                        on_points -= static_cast<int>(toward_goal) *
                                     (1 - static_cast<int>(outcome_for(
                                              game, side, game.endings[ending].outcome)));
                }
            }
            return std::tuple(rivals, own_points, on_points, pull);
        };
        auto most = worth(example[index]);
        for (int ending = 0; ending < std::ssize(game.endings); ++ending) {
            if (!view.allowed[index][ending]) continue;
            if (const auto each = worth(ending); each > most) {
                most = each;
                example[index] = ending;
            }
        }
        count += std::get<0>(most);
    }
    return count;
}

// Most tie-breaks reward a player for their own margins and for their opponents' results.
void PlainSearch::weigh_pulls(View& view, const std::vector<PlayerId>& rivals) const {
    constexpr int most_trouble = 8;
    constexpr Amount own_result = 2;
    const Amount toward_goal = view.goal.direction == Direction::Best ? 1 : -1;
    view.pulls.assign(players(), 0);
    const auto pull = [&](PlayerId player, Amount weight) {
        view.pulls[player] += own_result * weight;
        for (const PlayerId opponent : opponents_[player]) view.pulls[opponent] += weight;
    };
    Amount all = 0;
    for (const PlayerId rival : rivals) {
        const Amount weight = 1 + std::min(trouble_[rival], most_trouble);
        pull(rival, -toward_goal * weight);
        all += weight;
    }
    pull(view.goal.player, toward_goal * all);
}

// By who won, and then by the score. There is one part if the bounds would gain nothing.
std::vector<EndingSet> PlainSearch::halves_of(int game, const EndingSet& endings) const {
    std::vector<EndingSet> parts;
    for (const Outcome outcome : outcomes)
        if (const EndingSet part = endings & endings_with(games()[game], outcome); part.any())
            parts.push_back(part);
    if (parts.size() > 1 || endings.count() == 1 || games()[game].form == MatchForm::Margins)
        return parts;
    EndingSet half;
    while (half.count() < endings.count() / 2) half.set(first_in(endings & ~half));
    return {half, endings & ~half};
}

// Best is a game that bears on the most rivals who were counted for the goal and went the other way
// in the real ranking. Any game that can be split will do for a sound answer.
std::optional<int> PlainSearch::game_to_split(const View& view, const Scenario& example) {
    constexpr std::int64_t own_game = 1 << 16, game_of_opponent = 1 << 8;
    const PlayerId player = view.goal.player;
    std::vector<std::int64_t> blame(games().size());
    const auto moves_points = [&](int game) {
        const EndingSet& endings = view.allowed[game];
        const PendingGame& each = games()[game];
        const Range white = points_from(game, endings, each.white),
                    black = points_from(game, endings, each.black);
        return white.least != white.most || black.least != black.most ||
               (endings & ~endings_with(each, each.endings[example[game]].outcome)).any();
    };
    for (const int game : games_of(player))
        if (moves_points(game)) return game;

    const auto add_blame = [&](PlayerId of, std::int64_t share, bool for_score) {
        for (const int game : games_of(of))
            if (for_score || moves_points(game)) blame[game] += share;
    };
    for (PlayerId rival = 0; rival < players(); ++rival) {
        const bool is_ahead = last_ranks()[rival] < last_ranks()[player];
        if (rival == player || is_ahead != (view.goal.direction == Direction::Best) ||
            !can_give_way(view, rival, ending_of(example, rival)))
            continue;
        ++trouble_[rival];
        const Tie& tie = view.ties[rival];
        for (const PlayerId side : {player, rival}) {
            add_blame(side, own_game, tie.rests_on_scores);
            if (tie.rests_on_group) continue;
            for (const PlayerId opponent : opponents_[side])
                add_blame(opponent, game_of_opponent, tie.rests_on_scores);
        }
        const Range own = view.scores[player];
        for (PlayerId other = 0; tie.rests_on_group && other < players(); ++other)
            if (view.scores[other].least <= own.most && own.least <= view.scores[other].most)
                add_blame(other, game_of_opponent, true);
    }
    std::optional<int> chosen;
    const auto urgency = [&](int game) { return std::pair(blame[game], moves_points(game)); };
    for (int game = 0; game < std::ssize(games()); ++game)
        if ((!chosen || urgency(game) > urgency(*chosen)) &&
            halves_of(game, view.allowed[game]).size() > 1)
            chosen = game;
    return chosen;
}

}  // namespace topboard::swiss::proof
