#include "swiss/outlook/proof/conditions.hpp"

#include <algorithm>
#include <span>
#include <utility>

namespace topboard::swiss::proof {
namespace {

constexpr std::size_t most_requirements = 3;
constexpr Steps questions_in_a_share = 8;  // No one question may take more than its share.

Direction opposite(Direction direction) {
    return direction == Direction::Best ? Direction::Worst : Direction::Best;
}

Goal goal_at_line(PlayerId player, int top, Direction direction) {
    return {player, direction, direction == Direction::Best ? top : top + 1};
}

// Finds the cases of each game with which a goal is impossible.
class RequirementSearch {
public:
    RequirementSearch(Search& search, const Goal& goal, const Allowed& allowed, Steps steps)
        : search_(search),
          goal_(goal),
          given_(allowed),
          left_(allowed),
          compatible_(allowed.size()),
          end_(search.used() + steps),
          share_(steps / questions_in_a_share) {
        cases_.reserve(allowed.size());
        for (const PendingGame& game : search.games()) cases_.push_back(cases_of(game));
    }

    // Those that leave the fewest cases say the most, and come first.
    std::vector<Requirement> run() {
        if (ask(given_) != Finding::Verdict::Found) return {};
        std::size_t most_cases = 0;
        for (const auto& cases : cases_) most_cases = std::max(most_cases, cases.size());
        for (std::size_t each = 0; each < most_cases; ++each) {
            std::vector<int> games;
            for (int game = 0; game < std::ssize(given_); ++game)
                if (each < cases_[game].size() && (given_[game] & cases_[game][each]).any())
                    games.push_back(game);
            test(games, each);
        }
        std::vector<Requirement> found;
        for (int game = 0; game < std::ssize(given_); ++game)
            if (left_[game] != given_[game]) found.push_back({game, left_[game]});
        const auto cases_left = [&](const Requirement& one) {
            return std::count_if(cases_[one.game].begin(), cases_[one.game].end(),
                                 [&](const EndingSet& each) { return (each & one.endings).any(); });
        };
        std::stable_sort(found.begin(), found.end(),
                         [&](const Requirement& a, const Requirement& b) {
                             return cases_left(a) < cases_left(b);
                         });
        return found;
    }

private:
    Finding::Verdict ask(const Allowed& allowed) {
        Finding finding = search_.find(goal_, allowed, share_);
        if (finding.verdict == Finding::Verdict::Found) keep(std::move(finding.example));
        return finding.verdict;
    }

    void keep(Scenario example) {
        example_ = std::move(example);
        for (std::size_t game = 0; game < example_.size(); ++game)
            compatible_[game].set(example_[game]);
    }

    // Most games do not matter, so many are changed at once in the last example. Only a game that
    // spoils it alone needs a search.
    void test(std::span<const int> games, std::size_t each) {
        const auto is_known = [&](int game) {
            return (compatible_[game] & cases_[game][each]).any();
        };
        if (search_.used() >= end_ || std::all_of(games.begin(), games.end(), is_known)) return;
        Scenario changed = example_;
        for (const int game : games)
            if (!is_known(game)) changed[game] = first_in(cases_[game][each]);
        if (goal_.is_met_by(search_.place_in(changed, goal_.player)))
            return keep(std::move(changed));
        if (games.size() > 1) {
            test(games.first(games.size() / 2), each);
            test(games.subspan(games.size() / 2), each);
            return;
        }
        const int game = games.front();
        Allowed with_it = left_;
        with_it[game] = cases_[game][each];
        if (ask(with_it) == Finding::Verdict::Impossible) left_[game] &= ~with_it[game];
    }

    Search& search_;
    Goal goal_;
    const Allowed& given_;
    Allowed left_;
    Allowed compatible_;                         // The endings that were seen with the goal met.
    std::vector<std::vector<EndingSet>> cases_;  // By game.
    Scenario example_;
    Steps end_, share_;
};

std::optional<Condition> condition_for(Search& search, PlayerId player, int top,
                                       Direction direction, Allowed allowed, Steps steps) {
    auto requirements =
        RequirementSearch(search, goal_at_line(player, top, direction), allowed, steps).run();
    if (requirements.empty()) return std::nullopt;
    // Any few of them are still required.
    requirements.resize(std::min(requirements.size(), most_requirements));
    for (const Requirement& each : requirements) allowed[each.game] = each.endings;
    const Finding otherwise = search.find(goal_at_line(player, top, opposite(direction)), allowed,
                                          steps / questions_in_a_share);
    return Condition{direction, std::move(requirements),
                     otherwise.verdict == Finding::Verdict::Impossible};
}

}  // namespace

std::optional<Condition> find_condition(Search& search, PlayerId player, int top,
                                        Direction unlikely, const Allowed& allowed, Steps steps) {
    auto first = condition_for(search, player, top, unlikely, allowed, steps / 2);
    if (first && first->is_sufficient) return first;
    auto second = condition_for(search, player, top, opposite(unlikely), allowed, steps / 2);
    return !first || (second && second->is_sufficient) ? second : first;
}

}  // namespace topboard::swiss::proof
