#include "swiss/outlook/proof/wishes.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <random>

namespace topboard::swiss::proof {
namespace {

constexpr int games_wished_on = 5, wishes_made = 9;

// Small amounts, so that wishes often conflict and are often granted with nothing to spare.
std::vector<Sum> random_wishes(std::mt19937& random) {
    const auto amount = [&] { return static_cast<Amount>(random() % 5) - 2; };
    std::vector<Sum> wishes(wishes_made);
    for (Sum& wish : wishes) {
        wish.constant = amount() - 1;
        for (int game = 0; game < games_wished_on; ++game)
            if (random() % 2 == 0) wish.terms.push_back({game, {amount(), amount(), amount()}});
    }
    return wishes;
}

int most_granted(const std::vector<Sum>& wishes, Scenario& scenario) {
    int most = 0;
    if (scenario.size() == games_wished_on) {
        for (const Sum& wish : wishes) most += wish.in(scenario) >= 0 ? 1 : 0;
        return most;
    }
    for (const Outcome outcome : outcomes) {
        scenario.push_back(static_cast<int>(outcome));
        most = std::max(most, most_granted(wishes, scenario));
        scenario.pop_back();
    }
    return most;
}

TEST(WishSearch, GrantsAsManyAsTheBestOutcomeDoesAndNoMore) {
    constexpr Steps plenty = 1'000'000;
    std::mt19937 random(1);
    Budget budget;
    WishSearch search(games_wished_on, budget);
    for (int trial = 0; trial < 1000; ++trial) {
        const std::vector<Sum> wishes = random_wishes(random);
        std::vector<const Sum*> listed;
        listed.reserve(wishes.size());
        for (const Sum& wish : wishes) listed.push_back(&wish);
        Scenario scenario;
        const int most = most_granted(wishes, scenario);

        budget.allow(plenty);
        ASSERT_FALSE(search.grant(listed, most + 1, Possible(games_wished_on))) << trial;
        const auto found = search.grant(listed, most, Possible(games_wished_on));
        ASSERT_TRUE(found) << trial;
        const auto is_granted = [&](const Sum& wish) { return wish.range(*found).least >= 0; };
        ASSERT_EQ(std::count_if(wishes.begin(), wishes.end(), is_granted), most) << trial;
    }
}

}  // namespace
}  // namespace topboard::swiss::proof
