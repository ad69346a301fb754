#include "read/swiss/totals.hpp"

#include <algorithm>

#include "core/format.hpp"
#include "core/limits.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "read/reading/repairs.hpp"
#include "read/swiss/players.hpp"

namespace topboard::read {
namespace {

using swiss::Points;

std::optional<Points> printed_total(const swiss::Player& player) {
    if (!player.published.points) return std::nullopt;
    return Points::from(*player.published.points, Points::most_per_round * (limits::rounds + 1));
}

struct TotalsFit {
    int rounds = 0, rows = 0;
};

TotalsFit best_totals_fit(const swiss::Event& event, const swiss::Scoring& scoring) {
    std::vector<int> rows(event.rounds + 1);
    for (const swiss::Player& player : event.players) {
        const auto printed = printed_total(player);
        if (!printed) continue;
        Points total = total_after(player, scoring, 0);
        for (int round = 0; round < event.rounds; ++round) {
            total += scoring.of(player.rounds[round]);
            if (event.has_round_order || round + 1 == event.rounds)
                rows[round + 1] += total == *printed;
        }
    }
    const auto best = std::max_element(rows.rbegin(), rows.rend());  // Of equals, the latest.
    return {static_cast<int>(rows.rend() - best) - 1, *best};
}

int printed_totals(const swiss::Event& event) {
    return static_cast<int>(
        std::count_if(event.players.begin(), event.players.end(),
                      [](const swiss::Player& p) { return p.published.points.has_value(); }));
}

bool has_game_after(const swiss::Player& player, int rounds) {
    return std::any_of(player.rounds.begin() + rounds, player.rounds.end(),
                       [](const swiss::Pairing& pairing) { return is_game(pairing.result); });
}

// False if the difference is more than any bonus or penalty can be.
bool make_up_total(swiss::Player& player, Points difference, const swiss::Scoring& scoring) {
    if (give_as_byes(player, difference, scoring)) return true;
    Points adjusted = difference;
    for (const swiss::Adjustment& adjustment : player.adjustments) adjusted += adjustment.points;
    if (!Points::from(adjusted.exact())) return false;
    player.adjustments.push_back({.points = difference});
    return true;
}

}  // namespace

Points total_after(const swiss::Player& player, const swiss::Scoring& scoring, int rounds) {
    Points total = player.start_score;
    for (int round = 0; round < rounds; ++round) total += scoring.of(player.rounds[round]);
    for (const swiss::Adjustment& adjustment : player.adjustments) total += adjustment.points;
    return total;
}

bool give_as_byes(swiss::Player& player, Points points, const swiss::Scoring& scoring) {
    std::vector<swiss::Pairing> rounds = player.rounds;
    for (swiss::Pairing& pairing : rounds) {
        if (pairing.result != swiss::Result::Absent || pairing.unusual) continue;
        for (const swiss::Result bye : {swiss::Result::PairingBye, swiss::Result::HalfBye}) {
            const Points gain = scoring.of(bye) - scoring.absence;
            if (gain <= Points{} || gain > points) continue;
            pairing.result = bye;
            points -= gain;
            break;
        }
    }
    if (points == Points{}) player.rounds = std::move(rounds);
    return points == Points{};
}

swiss::Scoring make_scale(Points win, Points draw, Points loss) {
    return {.win = win, .draw = draw, .loss = loss, .pairing_bye = win};
}

std::vector<swiss::Scoring> usual_scales() {
    return {swiss::Scoring{},
            make_scale({300}, {100}, {0}),
            make_scale({200}, {100}, {0}),
            make_scale({300}, {200}, {100}),
            make_scale({300}, {150}, {0}),
            make_scale({400}, {200}, {100})};
}

std::string scale_in_words(const swiss::Scoring& scoring) {
    return say("{} for a win, {} for a draw and {} for a loss", with_halves(scoring.win.exact()),
               with_halves(scoring.draw.exact()), with_halves(scoring.loss.exact()));
}

bool total_agrees(const swiss::Event& event, const swiss::Player& player) {
    return printed_total(player) == total_after(player, event.scoring, event.rounds);
}

int totals_that_fit(const swiss::Event& event, const swiss::Scoring& scoring) {
    return best_totals_fit(event, scoring).rows;
}

void infer_scale(swiss::Event& event, const EventOptions& options) {
    const int printed = printed_totals(event);
    int most = totals_that_fit(event, event.scoring);
    if (most == printed) return;

    std::vector<swiss::Scoring> scales = usual_scales();
    if (options.scoring) scales.insert(scales.begin(), *options.scoring);
    const swiss::Scoring before = event.scoring;
    for (const swiss::Scoring& scale : scales) {
        const int rows = totals_that_fit(event, scale);
        if (rows <= most || rows * 2 <= printed) continue;
        most = rows;
        event.scoring = scale;
    }
    if (event.scoring != before && !options.scoring)
        event.notes.add(Message("scale-from-totals",
                                "The printed totals show a scale of {}, so that is used.",
                                scale_in_words(event.scoring)));
}

void infer_pairing_bye(swiss::Event& event) {
    swiss::Scoring halved = event.scoring;
    halved.pairing_bye = halved.draw;
    const auto is_pairing_bye = [](const swiss::Pairing& pairing) {
        return pairing.result == swiss::Result::PairingBye;
    };
    int witnesses = 0;
    for (const swiss::Player& player : event.players) {
        if (std::none_of(player.rounds.begin(), player.rounds.end(), is_pairing_bye)) continue;
        const Points total = total_after(player, halved, event.rounds);
        if (total == total_after(player, event.scoring, event.rounds)) continue;
        if (printed_total(player) != total) return;
        ++witnesses;
    }
    if (witnesses < 2) return;  // One could be a wrong total.
    event.scoring = halved;
    event.notes.add(Message("half-point-pairing-bye",
                            "The printed totals give a pairing bye the points of a draw, so that "
                            "is what it gets here."));
}

void compare_totals(swiss::Event& event, const ReadingOptions& options) {
    const auto has_played = [](const swiss::Player& player) { return has_game_after(player, 0); };
    const auto has_points = [](const swiss::Player& player) { return player.published.points > 0; };
    if (std::none_of(event.players.begin(), event.players.end(), has_played) &&
        std::none_of(event.players.begin(), event.players.end(), has_points))
        return;  // Only paired so far.
    const TotalsFit fit = best_totals_fit(event, event.scoring);
    const int covered = fit.rows * 2 > printed_totals(event) ? fit.rounds : event.rounds;
    const bool trusted = trusts_printed_totals(options);
    std::vector<std::string> overruled, followed;
    bool behind = false;
    for (swiss::Player& player : event.players) {
        if (!player.published.points || total_agrees(event, player)) continue;
        const auto printed = printed_total(player);
        const Points sum = total_after(player, event.scoring, covered);
        if (printed == sum) {
            behind = behind || has_game_after(player, covered);
            continue;
        }
        const bool follows =
            trusted && printed && make_up_total(player, *printed - sum, event.scoring);
        (follows ? followed : overruled)
            .push_back(say("{} has {} printed and {} from the results", with_line(player),
                           with_halves(*player.published.points), with_halves(sum.exact())));
    }
    if (behind)
        event.notes.add(Message(
            "totals-behind",
            "The file's own totals stop at round {}, but it has later results too.", covered));
    if (!followed.empty())
        event.notes.add(Message("printed-totals-used",
                                "The printed total is used in {}, with the difference as a bye in "
                                "a missed round or else as an adjustment: {}.",
                                counted(std::ssize(followed), "row"), listed(followed, "and", 5))
                            .remedy("You can rank on the results instead.")
                            .setting("totals", "results"));
    if (overruled.empty()) return;
    Message warning(
        "totals-differ",
        "The printed total differs from the results in {}, and the results are used: {}.",
        counted(std::ssize(overruled), "row"), listed(overruled, "and", 5));
    if (!trusted)
        warning.remedy("If the totals are right, rank on them.").setting("totals", "printed");
    event.notes.warn(warning);
}

}  // namespace topboard::read
