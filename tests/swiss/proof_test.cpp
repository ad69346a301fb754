// The outlook's proofs against every outcome, in small made-up events of every kind.
#include <algorithm>
#include <functional>

#include "core/format.hpp"
#include "event_makers.hpp"
#include "support/files.hpp"
#include "swiss/outlook/outlook.hpp"
#include "swiss/outlook/proof/leads.hpp"
#include "swiss/outlook/tuned/ranker.hpp"
#include "swiss/ranking.hpp"
#include "swiss/standings.hpp"
#include "swiss/tiebreaks/codes.hpp"

namespace topboard::swiss {
namespace {

constexpr int events_tried = 150;

std::vector<Scenario> all_scenarios(const std::vector<PendingGame>& games) {
    std::vector<Scenario> scenarios{{}};
    for (const PendingGame& game : games)
        for (const Scenario& start : std::exchange(scenarios, {}))
            for (int ending = 0; ending < std::ssize(game.endings); ++ending)
                scenarios.emplace_back(start).push_back(ending);
    return scenarios;
}

// One event, with the ranks that each of its outcomes gives.
struct ProofCase {
    explicit ProofCase(int seed, const std::string& first_codes = "") {
        EventMaker maker(seed);
        event = maker.event();
        std::string list = first_codes + maker.list(seed);
        if (first_codes.empty() && maker.one_in(5)) list += ",PTS,BH";
        auto names = rule_set_names();
        std::erase_if(names,
                      [](const std::string& name) { return !rule_set_named(name).is_chess(); });
        setup = choose_setup(event, {.rules = &rule_set_named(names[maker.below(names.size())]),
                                     .tiebreaks = parse_tiebreaks(list, {}),
                                     .cut_exception = !maker.one_in(5)});
        games = pending_games(event, {});
        settings = settings_from(maker);
        title = say("seed {}: {} under {}", seed, list, setup.rules->name);

        const Event drawn = with_games_drawn(event, games);
        Replayer replayer(drawn, setup, games);
        tuned::Ranker ranker(replayer.figures());
        for (const Scenario& scenario : all_scenarios(games)) {
            replayer.play_all(scenario);
            ranker.rank();
            all.emplace_back(scenario, std::vector(ranker.ranks().begin(), ranker.ranks().end()));
        }
    }

    // A scenario is in `all` a second time where it stands for results that are not listed.
    explicit ProofCase(OtherEventMaker maker) : event(maker.other_event()) {
        const std::string list = maker.other_list();
        setup =
            choose_setup(event, {.rules = &maker.rules(), .tiebreaks = parse_tiebreaks(list, {})});
        games = pending_games(event, setup);
        settings = settings_from(maker);
        title = say("{} under {}", list, setup.rules->name);
        Event finished = event;
        for (const Scenario& scenario : all_scenarios(games)) {
            for (std::size_t game = 0; game < games.size(); ++game)
                enter_result(finished, games[game], games[game].endings[scenario[game]]);
            all.emplace_back(scenario, ranks_under(finished, setup));
            if (!has_unlisted_endings()) continue;
            for (std::size_t game = 0; game < games.size(); ++game)
                maker.enter_unlisted(finished, games[game], games[game].endings[scenario[game]]);
            all.emplace_back(scenario, ranks_under(finished, setup));
        }
    }

    OutlookSettings settings_from(EventMaker& maker) const {
        return {.top = 1 + maker.below(4),
                .samples = 1,
                .threads = 1,
                .focus = maker.below(event.players.size()),
                .most_tried_in_full = 0};
    }

    [[nodiscard]] bool has_unlisted_endings() const {
        return !games.empty() && games.front().has_unlisted_endings();
    }

    using Filter = std::function<bool(const Scenario&)>;
    [[nodiscard]] proof::Range places(PlayerId player, const Filter& filter) const {
        proof::Range range{std::ssize(event.players) + 1, 0};
        for (const auto& [scenario, ranks] : all)
            if (filter(scenario))
                range = {std::min<proof::Amount>(range.least, ranks[player]),
                         std::max<proof::Amount>(range.most, ranks[player])};
        return range;
    }

    [[nodiscard]] int place_in_standings(const Scenario& scenario) const {
        Event finished = event;
        for (std::size_t game = 0; game < games.size(); ++game)
            enter_result(finished, games[game], games[game].endings[scenario.at(game)]);
        return Standings(finished, setup).rank(*settings.focus);
    }

    Event event;
    Setup setup;
    std::vector<PendingGame> games;
    OutlookSettings settings;
    std::string title;
    std::vector<std::pair<Scenario, std::vector<int>>> all;
};

void expect_true_bounds(const Prospect& prospect, proof::Range truth, int top) {
    EXPECT_TRUE(prospect.best.bound <= truth.least && truth.least <= prospect.best.place);
    EXPECT_TRUE(prospect.worst.place <= truth.most && truth.most <= prospect.worst.bound);
    const Status status = truth.most <= top   ? Status::Safe
                          : truth.least > top ? Status::OutOfReach
                                              : Status::Open;
    EXPECT_TRUE(prospect.status == (prospect.is_status_proved ? status : Status::Open));
}

void expect_true_condition(const ProofCase& known, const proof::Condition& condition,
                           const ProofCase::Filter& given) {
    for (const auto& [scenario, ranks] : known.all) {
        if (!given(scenario)) continue;
        bool holds = true;
        for (const proof::Requirement& each : condition.requirements)
            holds = holds && each.endings[scenario[each.game]];
        const bool in_top = ranks[*known.settings.focus] <= known.settings.top;
        const bool happens = in_top == (condition.direction == proof::Direction::Best);
        ASSERT_TRUE(condition.is_sufficient ? holds == happens : holds || !happens);
    }
}

struct Checked {
    int unproved = 0, conditions = 0, drawing_games = 0;
};

void check_proofs(const ProofCase& known, const Effort& effort, Checked& checked) {
    SCOPED_TRACE(known.title);
    const Outlook outlook =
        work_out_outlook(known.event, known.setup, known.games, known.settings, {}, effort);
    const Prospects& found = outlook.prospects;
    const int top = known.settings.top;
    const auto check = [&](PlayerId player, const Prospect& prospect,
                           const ProofCase::Filter& given) {
        expect_true_bounds(prospect, known.places(player, given), top);
        checked.unproved += prospect.is_proved() || known.has_unlisted_endings() ? 0 : 1;
        if (player != known.settings.focus) return;
        for (const proof::Extreme* extreme : {&prospect.best, &prospect.worst})
            EXPECT_TRUE(given(extreme->example) &&
                        known.place_in_standings(extreme->example) == extreme->place);
        if (!prospect.condition) return;
        ++checked.conditions;
        expect_true_condition(known, *prospect.condition, given);
    };
    const auto given = [](int game, const EndingSet& endings) {
        return [=](const Scenario& scenario) { return endings.test(scenario.at(game)); };
    };

    for (PlayerId player = 0; player < std::ssize(found.players); ++player)
        check(player, found.players[player], [](const Scenario& /*scenario*/) { return true; });
    if (const auto own = outlook.trials.own_game)
        for (std::size_t result = 0; result < found.after.size(); ++result)
            check(*known.settings.focus, found.after[result],
                  given(*own, cases_of(known.games[*own])[result]));
    const auto is_draw_enough = [&](PlayerId player, int game) {
        return known.places(player, given(game, agreed_draws(known.games[game]))).most <= top;
    };
    for (int game = 0; game < std::ssize(known.games); ++game) {
        for (const PlayerId player : {known.games[game].white, known.games[game].black}) {
            const auto& claim = found.players[player].is_draw_enough;
            EXPECT_TRUE(!claim || *claim == is_draw_enough(player, game));
        }
    }
    for (const int game : found.drawing_games) {
        ++checked.drawing_games;
        for (const PlayerId player : {known.games[game].white, known.games[game].black})
            EXPECT_TRUE(is_draw_enough(player, game));
    }
}

void check_cut_short(const ProofCase& known, proof::Steps steps, Checked& checked) {
    check_proofs(known, {steps, 8 * steps, steps, 4 * steps, steps, 4 * steps, 4 * steps}, checked);
}

// With enough work everything is proved, and the events must have met each kind of answer.
void expect_both_tried(const Checked& in_full, const Checked& cut_short) {
    EXPECT_EQ(in_full.unproved, 0);
    EXPECT_GT(in_full.conditions, 0);
    EXPECT_GT(in_full.drawing_games, 0);
    EXPECT_GT(cut_short.unproved, 0);
}

TEST(Proofs, AgreeWithEveryOutcomeHoweverLittleWorkIsAllowed) {
    Checked in_full, cut_short;
    for (int seed = 0; seed < events_tried && !HasFailure(); ++seed) {
        ProofCase known(seed);
        check_proofs(known, {}, in_full);
        const proof::Steps steps = proof::Steps{100} << seed % 7;
        if (seed % 10 == 0) known.settings.most_tried_in_full.reset();
        check_cut_short(known, steps, cut_short);
    }
    expect_both_tried(in_full, cut_short);
}

TEST(Proofs, HoldForTeamsAndOtherGamesWithAnyMarginAndAnyBoards) {
    constexpr int other_events_tried = 96;
    constexpr proof::Steps plenty = 1'000'000'000;
    Checked in_full, cut_short;
    for (int seed = 0; seed < other_events_tried && !HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        ProofCase known{OtherEventMaker(seed)};
        check_proofs(known, {plenty, plenty, plenty, plenty, plenty, plenty, plenty}, in_full);
        const proof::Steps steps = proof::Steps{1000} << seed % 7;
        if (seed % 5 == 0) known.settings.most_tried_in_full.reset();
        check_cut_short(known, steps, cut_short);
    }
    expect_both_tried(in_full, cut_short);
}

TEST(TunedPath, RanksEveryOutcomeAsThePlainPathDoes) {
    constexpr std::size_t outcomes_compared = 12;
    for (int seed = 0; seed < events_tried; ++seed) {
        const ProofCase known(seed);
        ASSERT_TRUE(tuned::serves(known.event, known.setup)) << known.title;
        for (std::size_t at = 0; at < known.all.size();
             at += 1 + known.all.size() / outcomes_compared) {
            const auto& [scenario, tuned_ranks] = known.all[at];
            Event finished = known.event;
            for (std::size_t game = 0; game < scenario.size(); ++game)
                enter_result(finished, known.games[game], outcomes[scenario[game]]);
            ASSERT_EQ(tuned_ranks, ranks_under(finished, known.setup)) << known.title;
        }
    }
}

// A bound that is slightly wrong seldom changes an extreme, so the bounds are also tested alone.
TEST(Proofs, NoLeadIsEverMoreThanItsBound) {
    // The cuts have the most delicate bounds, and before the points they decide every pair.
    const std::array first_codes{"", "SB/C1,PTS,", "",          "SB/M1,PTS,",
                                 "", "SB/C2,PTS,", "BH/M1,PTS,"};
    for (int seed = 0; seed < 3 * events_tried && !HasFailure(); ++seed) {
        const ProofCase known(events_tried + seed, first_codes[seed % first_codes.size()]);
        SCOPED_TRACE(known.title);
        const Event drawn = with_games_drawn(known.event, known.games);
        proof::Budget budget;
        proof::Leads leads(drawn, known.setup, known.games, budget);
        proof::Possible possible(known.games.size());
        for (int game = 0; game < std::min<int>(seed % 6, std::ssize(possible)); ++game)
            possible[game] = proof::OutcomeSet::only(outcomes[(seed / 6 + game * game) % 3]);
        const auto expect_bounded = [&](PlayerId one, PlayerId other) {
            const proof::Sum lead = leads.lead(one, other).sum;
            for (const auto& [scenario, ranks] : known.all) {
                if (ranks[one] > ranks[other] ||
                    !std::equal(possible.begin(), possible.end(), scenario.begin(),
                                [](proof::OutcomeSet set, int ending) {
                                    return set.has(outcomes[ending]);
                                }))
                    continue;
                ASSERT_GE(lead.in(scenario), ranks[one] < ranks[other] ? 1 : 0);
            }
        };
        const PlayerId player = *known.settings.focus;
        leads.focus_on(player, possible);
        for (PlayerId rival = 0; rival < std::ssize(drawn.players); ++rival) {
            if (rival == player) continue;
            expect_bounded(player, rival);
            expect_bounded(rival, player);
        }
    }
}

}  // namespace
}  // namespace topboard::swiss
