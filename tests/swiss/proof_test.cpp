// The outlook's proofs against every outcome, in small made-up events of every kind.
#include <algorithm>
#include <functional>
#include <numeric>
#include <random>

#include "core/format.hpp"
#include "support/files.hpp"
#include "swiss/outlook/outlook.hpp"
#include "swiss/outlook/proof/leads.hpp"
#include "swiss/outlook/tuned/ranker.hpp"
#include "swiss/ranking.hpp"
#include "swiss/standings.hpp"
#include "swiss/tiebreaks/codes.hpp"

namespace topboard::swiss {
namespace {

constexpr int events_tried = 150, most_games_open = 5, most_players_made = 12;

// Makes events with byes, forfeits, withdrawals, odd results, bonuses and several rounds pending.
class EventMaker {
public:
    explicit EventMaker(int seed) : random_(seed) {}

    int below(std::size_t count) { return static_cast<int>(random_() % count); }
    bool one_in(int count) { return below(count) == 0; }

    Event event() {
        const std::array<Scoring, 6> scales{{{},
                                             {},
                                             {{300}, {100}, {0}},
                                             {{200}, {100}, {0}},
                                             {{300}, {200}, {100}},
                                             {{100}, {0}, {0}}}};
        event_ = {.scoring = scales[below(scales.size())]};
        const bool round_robin = one_in(4);
        const int players = round_robin ? 3 + below(4) : 5 + below(most_players_made - 4);
        const int cycle = players - 1 + players % 2;
        event_.system = round_robin ? System::RoundRobin : System::Swiss;
        event_.rounds = round_robin ? cycle * (1 + below(2)) : 1 + below(6);
        for (int number = 1; number <= players; ++number) add_player(number);
        for (int round = 0; round < event_.rounds; ++round) {
            const std::vector<PlayerId> seats = round_robin ? circle(round) : shuffled(round);
            for (std::size_t board = 0; board < seats.size() / 2; ++board)
                pair(seats[board], seats[seats.size() - 1 - board], round);
        }
        leave_games_open();
        return event_;
    }

    // Every method in turn comes first or second, with any modifiers that it takes.
    std::string list(int turn) {
        std::vector<const Method*> chess;
        for (const Method& method : methods())
            if (!method.has(OtherGames) && !method.has(NeedsTeams)) chess.push_back(&method);
        std::string codes = code(*chess[turn % chess.size()]);
        const std::array usual{"BH/C1", "BH", "SB", "DE", "WIN"};
        if (one_in(4)) codes = say("{},{}", usual[below(usual.size())], codes);
        for (int more = below(4); more > 0; --more)
            codes +=
                "," + (one_in(2) ? usual[below(usual.size())] : code(*chess[below(chess.size())]));
        return codes;
    }

private:
    std::string code(const Method& method) {
        std::string text(method.code);
        if (method.has(HighCuts) && one_in(3))
            text += say("/M{}", 1 + below(2));
        else if (method.has(LowCuts) && one_in(2))
            text += say("/C{}", 1 + below(2));
        if (method.has(ForfeitsAsGames) && one_in(4)) text += "/P";
        if (method.has(Fore) && one_in(4)) text += "/F";
        if (method.has(Limit) && one_in(2)) text += "/L-1";
        if (method.has(Reversible) && one_in(2)) text += "/R";
        return text;
    }

    void add_player(int number) {
        Player& player = event_.players.emplace_back(Player{number, say("P{}", number)});
        player.rating = 1500 + 75 * below(8) + below(2);
        player.start_number = number;
        player.rounds.resize(event_.rounds);
        if (one_in(20))
            player.adjustments.push_back({below(event_.rounds + 1), {50 * below(4) - 100}});
    }

    std::vector<PlayerId> circle(int round) const {
        std::vector<PlayerId> seats(event_.players.size());
        std::iota(seats.begin(), seats.end(), 0);
        if (seats.size() % 2 == 1) seats.push_back(nobody);
        std::rotate(seats.begin() + 1, seats.begin() + 1 + round % (std::ssize(seats) - 1),
                    seats.end());
        return seats;
    }

    std::vector<PlayerId> shuffled(int round) {
        const std::array byes{Result::HalfBye, Result::ZeroBye, Result::FullBye, Result::Absent};
        std::vector<PlayerId> seats;
        for (PlayerId player = 0; player < std::ssize(event_.players); ++player) {
            std::vector<Pairing>& rounds = event_.players[player].rounds;
            const bool has_left = round > 1 && rounds[round - 1].result == Result::Absent;
            if (seats.size() >= 2 && (has_left || one_in(8)))
                rounds[round].result = has_left ? Result::Absent : byes[below(byes.size())];
            else
                seats.insert(seats.begin() + below(seats.size() + 1), player);
        }
        if (seats.size() % 2 == 1)
            event_.players[seats[seats.size() / 2]].rounds[round].result = Result::PairingBye;
        return seats;
    }

    void pair(PlayerId white, PlayerId black, int round) {
        using enum Result;
        const std::array<std::pair<Result, Result>, 7> results{{{Win, Loss},
                                                                {Draw, Draw},
                                                                {Loss, Win},
                                                                {ForfeitWin, ForfeitLoss},
                                                                {ForfeitLoss, ForfeitWin},
                                                                {ForfeitLoss, ForfeitLoss},
                                                                {Draw, Loss}}};
        if (white == nobody || black == nobody) return;
        const auto result = results[below(one_in(4) ? results.size() : 3)];
        event_.players[white].rounds[round] = {black, result.first, Colour::White};
        event_.players[black].rounds[round] = {white, result.second, Colour::Black};
    }

    // They are taken from the last round backward, and some are passed over.
    void leave_games_open() {
        int left = most_games_open - below(2);
        const int kept_one_in = one_in(3) ? 2 : 12;
        for (int round = event_.rounds - 1; round >= 0; --round) {
            for (Player& player : event_.players) {
                Pairing& own = player.rounds[round];
                if (left == 0 || own.colour != Colour::White || one_in(kept_one_in)) continue;
                own.result = event_.players[own.opponent].rounds[round].result = Result::Pending;
                --left;
            }
        }
    }

    std::mt19937 random_;
    Event event_;
};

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
        settings = {.top = 1 + maker.below(4),
                    .samples = 1,
                    .threads = 1,
                    .focus = maker.below(event.players.size()),
                    .most_tried_in_full = 0};
        title = say("seed {}: {} under {}", seed, list, setup.rules->name);

        const Event drawn = with_games_drawn(event, games);
        Replayer replayer(drawn, setup, games);
        tuned::Ranker ranker(replayer.figures());
        std::vector<Scenario> scenarios{{}};
        for (std::size_t game = 0; game < games.size(); ++game)
            for (const Scenario& start : std::exchange(scenarios, {}))
                for (int ending = 0; ending < std::ssize(games[game].endings); ++ending)
                    scenarios.emplace_back(start).push_back(ending);
        for (const Scenario& scenario : scenarios) {
            replayer.play_all(scenario);
            ranker.rank();
            all.emplace_back(scenario, std::vector(ranker.ranks().begin(), ranker.ranks().end()));
        }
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
        checked.unproved += prospect.is_proved() ? 0 : 1;
        if (player != known.settings.focus) return;
        for (const proof::Extreme* extreme : {&prospect.best, &prospect.worst})
            EXPECT_TRUE(given(extreme->example) &&
                        known.place_in_standings(extreme->example) == extreme->place);
        if (!prospect.condition) return;
        ++checked.conditions;
        expect_true_condition(known, *prospect.condition, given);
    };
    const auto given = [](int game, Outcome outcome) {
        return [=](const Scenario& scenario) { return outcomes[scenario.at(game)] == outcome; };
    };

    for (PlayerId player = 0; player < std::ssize(found.players); ++player)
        check(player, found.players[player], [](const Scenario& /*scenario*/) { return true; });
    for (std::size_t result = 0; result < found.after.size(); ++result)
        check(*known.settings.focus, found.after[result],
              given(*outlook.trials.own_game, outcomes[result]));
    for (const int game : found.drawing_games) {
        ++checked.drawing_games;
        for (const PlayerId player : {known.games[game].white, known.games[game].black})
            EXPECT_LE(known.places(player, given(game, Outcome::Drawn)).most, top);
    }
}

TEST(Proofs, AgreeWithEveryOutcomeHoweverLittleWorkIsAllowed) {
    Checked in_full, cut_short;
    for (int seed = 0; seed < events_tried && !HasFailure(); ++seed) {
        ProofCase known(seed);
        check_proofs(known, {}, in_full);
        const proof::Steps steps = proof::Steps{100} << seed % 7;
        if (seed % 10 == 0) known.settings.most_tried_in_full.reset();
        check_proofs(known, {steps, 8 * steps, steps, 4 * steps, steps, 4 * steps, 4 * steps},
                     cut_short);
    }
    EXPECT_EQ(in_full.unproved, 0);
    EXPECT_GT(in_full.conditions, 0);
    EXPECT_GT(in_full.drawing_games, 0);
    EXPECT_GT(cut_short.unproved, 0);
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
