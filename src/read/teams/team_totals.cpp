#include "read/teams/team_totals.hpp"

#include "core/format.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "read/swiss/players.hpp"
#include "read/swiss/totals.hpp"
#include "swiss/teams/boards.hpp"

namespace topboard::read {
namespace {

// A live file may or may not count the finished boards of a pending match.
std::optional<Fraction> settled_game_points(const swiss::Event& event, const swiss::Player& team) {
    swiss::Points total;
    for (const swiss::Pairing& pairing : team.rounds) {
        if (pairing.result == swiss::Result::Pending) return std::nullopt;
        total += game_points(event, pairing);
    }
    for (const swiss::Adjustment& adjustment : team.adjustments) total += adjustment.game_points;
    return total.exact();
}

void publish_totals(swiss::Event& event, const std::vector<std::optional<Fraction>>& printed) {
    for (std::size_t id = 0; id < event.players.size(); ++id)
        event.players[id].published.points = printed[id];
}

int match_totals_that_agree(const swiss::Event& event, const swiss::Scoring& scale) {
    int count = 0;
    for (std::size_t id = 0; id < event.players.size(); ++id)
        count += event.teams->printed_match_points[id] ==
                 total_after(event.players[id], scale, event.rounds).exact();
    return count;
}

}  // namespace

int team_totals_that_agree(const swiss::Event& event) {
    int count = match_totals_that_agree(event, event.scoring);
    for (std::size_t id = 0; id < event.players.size(); ++id) {
        const auto& printed = event.teams->printed_game_points[id];
        count += printed && printed == settled_game_points(event, event.players[id]);
    }
    return count;
}

std::vector<swiss::Scoring> match_scales(const swiss::Scoring& first) {
    return {first, make_scale({300}, {100}, {0}), make_scale({100}, {50}, {0}),
            make_scale({300}, {200}, {100})};
}

void infer_match_scale(swiss::Event& event, const EventOptions& options, bool bye_only) {
    const swiss::Scoring before = event.scoring;
    std::vector<swiss::Scoring> scales = bye_only ? std::vector{before} : match_scales(before);
    if (!bye_only && options.match_scoring)
        scales.insert(scales.begin() + 1, *options.match_scoring);
    int most = match_totals_that_agree(event, before);
    for (swiss::Scoring scale : scales) {
        for (const swiss::Points bye : {scale.draw, scale.win}) {
            scale.pairing_bye = bye;
            const int agreeing = match_totals_that_agree(event, scale);
            if (agreeing <= most || agreeing * 2 <= std::ssize(event.players)) continue;
            most = agreeing;
            event.scoring = scale;
        }
    }
    const swiss::Scoring& now = event.scoring;
    if (now.win != before.win || now.draw != before.draw)
        event.notes.add(Message("scale-from-totals",
                                "The printed match points show a scale of {}, so that is used.",
                                scale_in_words(now)));
    if ((now.pairing_bye == now.win) == (before.pairing_bye == before.win)) return;
    event.notes.drop("pairing-bye");
    event.notes.add(Message("pairing-bye",
                            "The printed match points give a pairing bye those of a {}, so that is "
                            "what it gets here.",
                            now.pairing_bye == now.win ? "win" : "draw"));
}

void publish_team_totals(swiss::Event& event) {
    const swiss::Teams& teams = *event.teams;
    publish_totals(event, teams.primary == swiss::TeamScore::GamePoints
                              ? teams.printed_game_points
                              : teams.printed_match_points);
}

void compare_team_totals(swiss::Event& event, const ReadingOptions& options) {
    const swiss::Teams& teams = *event.teams;
    publish_totals(event, teams.printed_match_points);
    compare_totals(event, options);
    publish_team_totals(event);
    if (event.notes.has("totals-behind") || teams.boards == 0) return;
    std::vector<std::string> differing;
    for (std::size_t id = 0; id < event.players.size(); ++id) {
        const auto& printed = teams.printed_game_points[id];
        const auto sum = settled_game_points(event, event.players[id]);
        if (printed && sum && printed != sum)
            differing.push_back(say("{} has {} printed and {} from the matches",
                                    with_line(event.players[id]), with_halves(*printed),
                                    with_halves(*sum)));
    }
    if (!differing.empty())
        event.notes.warn(Message("game-points-differ",
                                 "The printed game points differ from the matches in {}, and the "
                                 "matches are used: {}.",
                                 counted(std::ssize(differing), "row"),
                                 listed(differing, "and", 5)));
}

}  // namespace topboard::read
