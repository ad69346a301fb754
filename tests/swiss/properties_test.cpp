#include <numeric>

#include "core/format.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "support/swiss_events.hpp"

// After gtest.
#include <rapidcheck/gtest.h>

namespace topboard::swiss {
namespace {

using test::random_event;
using test::row_numbered;
using test::trf;

std::string any_rules() {
    return *rc::gen::element<std::string>("fide-2026", "fide-2024", "virtual-opponent", "us-chess",
                                          "plain", "awarded");
}

std::string any_list() {
    const auto code = rc::gen::element<std::string>(
        "BH", "BH/C1", "BH/M1/P", "BH/C2/H1", "FB/C1", "AOB", "AOB/F", "SB", "SB/C1", "KS", "DE",
        "DE/P", "WIN", "WON", "BPG", "BWG", "PS/C1", "REP", "STD", "ARO/C1", "TPR", "PTP", "APRO",
        "APPO", "MMED", "CUM", "OCUM", "KASH");
    return join(*rc::gen::container<std::vector<std::string>>(3, code), ",");
}

Options any_options() {
    return {.rules = any_rules(),
            .tiebreaks = any_list(),
            .scoring = *rc::gen::element<std::string>("", "3,1,0", "3,2,1")};
}

std::string text_or_null(const Value& value) { return value.is_null() ? "null" : value.text(); }

RC_GTEST_PROP(SwissProperty, RenumberingPlayersChangesNoValue, (std::uint32_t seed)) {
    const auto entrants = random_event(seed, {.players = 9});
    std::vector<int> moved(entrants.size());
    std::iota(moved.begin(), moved.end(), 0);
    std::shuffle(moved.begin(), moved.end(), std::mt19937(seed));
    auto renumbered = entrants;
    for (std::size_t i = 0; i < entrants.size(); ++i) {
        renumbered[moved[i]] = entrants[i];
        std::string& rounds = renumbered[moved[i]].rounds;
        for (std::size_t at = 1; at < rounds.size(); ++at)
            if (rounds[at - 1] == ' ' && is_digit(rounds[at]))
                rounds[at] = static_cast<char>('1' + moved[rounds[at] - '1']);
    }
    const Options options = any_options();
    const Answer before = run(RankRequest{trf(entrants), options}),
                 after = run(RankRequest{trf(renumbered), options});
    for (int i = 0; i < std::ssize(entrants); ++i) {
        const Value &a = row_numbered(before.data()["standings"], i + 1),
                    &b = row_numbered(after.data()["standings"], moved[i] + 1);
        RC_ASSERT(a["rank"].text() == b["rank"].text());
        for (std::size_t k = 0; k < 3; ++k)
            RC_ASSERT(text_or_null(a["values"][k]) == text_or_null(b["values"][k]));
    }
}

RC_GTEST_PROP(SwissProperty, RanksFollowPointsAndThenTheValues, (std::uint32_t seed)) {
    // Large enough for groups that are sorted, and for groups that are counted.
    const File file = trf(random_event(seed, {.players = *rc::gen::element(12, 130), .rounds = 2}));
    const Answer answer =
        run(RankRequest{file, {.rules = any_rules(), .tiebreaks = "BH/C1,AOB,SB"}});
    const auto key = [](const Value& row) {
        std::vector<double> figures{row["points"].number()};
        for (const Value& value : row["values"].items())
            figures.push_back(value.is_null() ? -1 : value.number());
        return figures;
    };
    const List& rows = answer.data()["standings"].items();
    for (std::size_t i = 1; i < rows.size(); ++i) {
        RC_ASSERT(key(rows[i - 1]) >= key(rows[i]));
        RC_ASSERT(rows[i]["rank"].text() == (key(rows[i - 1]) == key(rows[i])
                                                 ? rows[i - 1]["rank"].text()
                                                 : std::to_string(i + 1)));
    }
}

RC_GTEST_PROP(SwissProperty, AnExplanationsRowsAddUpToItsValue, (std::uint32_t seed)) {
    const File file = trf(random_event(seed, {.pending = 1}));
    const Options options = any_options();
    const Answer answer = run(ExplainRequest{file, "1", "", options});
    const Answer ranked = run(RankRequest{file, options});
    for (std::size_t k = 0; k < 3; ++k) {
        const Value& working = answer.data()["working"][k];
        if (!working.contains("rounds")) continue;
        RC_ASSERT(text_or_null(working["value"]) ==
                  text_or_null(row_numbered(ranked.data()["standings"], 1)["values"][k]));
        if (!working["conclusion"].is_null()) continue;
        Fraction sum;
        for (const Value& round : working["rounds"].items())
            if (round["cut"].is_null() && !round["value"].is_null())
                sum += parse_number(round["value"].text()).value();
        RC_ASSERT(decimal(sum) == working["value"].text());
    }
}

RC_GTEST_PROP(SwissProperty, TheCalculatorAgreesWithTheStandings, (std::uint32_t seed)) {
    const std::string rules = any_rules();
    const std::string code = *rc::gen::element<std::string>("BH", "BH/C1", "BH/C2", "BH/M1",
                                                            "BH/C2/H1", "BH/C1/P", "MMED");
    const Answer answer = run(
        ExplainRequest{trf(random_event(seed, {})), "1", "", {.rules = rules, .tiebreaks = code}});
    const Value& working = answer.data()["working"][0];
    CalcRequest request{
        .score = answer.data()["players"][0]["points"].text(), .tiebreak = code, .rules = rules};
    double before = 0;
    for (const Value& round : working["rounds"].items()) {
        const std::string& result = round["result"].text();
        const std::string opponent = text_or_null(round["adjusted"]);
        if (result == "win" || result == "draw" || result == "loss")
            request.entries.push_back(opponent);
        else
            request.entries.push_back(
                say("{}{}:before={}", result, opponent == "null" ? "" : ":" + opponent, before));
        before += round["points"].number();
    }
    RC_ASSERT(run(request).data()["value"].text() == working["value"].text());
}

RC_GTEST_PROP(SwissProperty, AnOutlooksRanksAreThoseOfTheCompletedEvents, (std::uint32_t seed)) {
    const File file = trf(random_event(seed, {.players = 8, .rounds = 3, .pending = 2}));
    const Options options = any_options();
    const Answer outlook = run(OutlookRequest{.file = file, .options = options, .threads = 1});
    const List& games = outlook.data()["pending"].items();
    const std::vector<std::string> results{"1-0", "draw", "0-1"};

    std::map<std::string, std::vector<double>> ranks;
    std::map<std::string, double> top;
    for (std::size_t outcome = 0; outcome < 9; ++outcome) {
        RankRequest request{file, options};
        double chance = 1;
        for (const std::size_t game : {0, 1}) {
            const std::size_t result = game == 0 ? outcome % 3 : outcome / 3;
            request.assume.push_back(say("{}-{}={}", games[game]["white"].text(),
                                         games[game]["black"].text(), results[result]));
            chance *= games[game]["chances"][result].number();
        }
        const Answer completed = run(request);
        for (const Value& row : completed.data()["standings"].items()) {
            ranks[row["number"].text()].push_back(row["rank"].number());
            top[row["number"].text()] += row["rank"].number() <= 3 ? chance : 0;
        }
    }
    for (const Value& player : outlook.data()["players"].items()) {
        const auto& own = ranks[player["number"].text()];
        RC_ASSERT(player["best"].number() == *std::min_element(own.begin(), own.end()));
        RC_ASSERT(player["worst"].number() == *std::max_element(own.begin(), own.end()));
        RC_ASSERT(std::abs(player["top"].number() - top[player["number"].text()]) < 1e-5);
    }
}

}  // namespace
}  // namespace topboard::swiss
