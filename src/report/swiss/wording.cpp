#include "report/swiss/wording.hpp"

#include <algorithm>
#include <array>

#include "core/format.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "report/teams/words.hpp"
#include "swiss/match_score.hpp"
#include "swiss/tiebreaks/codes.hpp"

namespace topboard::report {
namespace {

struct ResultNames {
    std::string_view key, words;
};

// In the order of swiss::Result.
constexpr std::array<ResultNames, 12> result_names{{{"absent", "not paired"},
                                                    {"win", "win"},
                                                    {"draw", "draw"},
                                                    {"loss", "loss"},
                                                    {"forfeit-win", "forfeit win"},
                                                    {"forfeit-draw", "forfeit draw"},
                                                    {"forfeit-loss", "forfeit loss"},
                                                    {"bye", "pairing bye"},
                                                    {"full-bye", "full-point bye"},
                                                    {"half-bye", "half-point bye"},
                                                    {"zero-bye", "zero-point bye"},
                                                    {"pending", "pending"}}};

std::string why_dummy_in_game(const swiss::Dummy& dummy, const std::string& own_score) {
    using Reason = swiss::Dummy::Reason;
    switch (dummy.reason) {
        case Reason::ScheduledOpponent: return "A forfeit counts the opponent's score.";
        case Reason::CappedByHand: return "It is held to the cap that was entered.";
        case Reason::StartScore:
            return say("No opponent, so the own start score of {} counts.", shown(dummy.score));
        case Reason::OwnScore: return say("No opponent, so the own score of {} counts.", own_score);
        case Reason::OwnScoreLessOne:
            return say("No opponent, so the own score of {} counts, less 1.", own_score);
        default: return "No opponent, so it adds nothing.";
    }
}

}  // namespace

std::string shown(swiss::Points points) { return with_halves(points.exact()); }

std::string shown(const std::optional<Fraction>& value, const swiss::Tiebreak& tiebreak,
                  int places) {
    if (!value) return "-";
    if (tiebreak.is_printed() && places <= 2) return with_halves(*value);
    if (tiebreak.has(swiss::Percentage)) return value->fixed(places) + " %";
    if (tiebreak.has(swiss::Signed)) return signed_decimal(*value, places);
    // Quarters and means are written as decimals, and so are their halves, to match.
    if (places > 2 || tiebreak.has(swiss::Decimals) ||
        (tiebreak.has(swiss::Mean) && !value->whole()))
        return value->fixed(places);
    return with_halves(*value);
}

std::string told_apart(const Fraction& first, const Fraction& second,
                       const swiss::Tiebreak& tiebreak) {
    const int places = places_to_tell_apart(first, second, 2);
    return say("{} to {}", shown(first, tiebreak, places), shown(second, tiebreak, places));
}

std::string points_phrase(swiss::Points points) { return EventWords{}.of_points(points); }

Cell figure(swiss::Points points, Mark mark) { return figure(points.exact(), shown(points), mark); }

Cell figure(const std::optional<Fraction>& value, const swiss::Tiebreak& tiebreak, Mark mark) {
    return value ? figure(*value, shown(value, tiebreak), mark) : Cell();
}

Value number(swiss::Points points) { return number(points.exact()); }

std::string_view words_for(swiss::Result result) {
    return result_names[static_cast<int>(result)].words;
}
std::string_view key_for(swiss::Result result) {
    return result_names[static_cast<int>(result)].key;
}

std::string_view words_for(swiss::Outcome outcome) {
    constexpr std::array<std::string_view, 3> results{"1-0", "½-½", "0-1"};
    return results[static_cast<int>(outcome)];
}

std::string_view code_off_list(swiss::Criterion criterion) {
    return criterion == swiss::by_play_off ? "PLAY-OFF"
           : criterion == swiss::by_lots   ? "LOTS"
                                           : "PTS";
}

Value key_for(swiss::Fate fate) {
    if (fate == swiss::Fate::Counted) return {};
    return fate == swiss::Fate::CutLow ? "low" : "high";
}

std::string scale_of(const swiss::Scoring& scoring) {
    return say("{}-{}-{}", shown(scoring.win), shown(scoring.draw), shown(scoring.loss));
}

std::string result_in_words(const swiss::Pairing& pairing, const EventWords& words) {
    using swiss::Result;
    const Result result = pairing.result;
    std::string text(words_for(result));
    if (!words.is_chess()) {
        if (result == Result::PairingBye || result == Result::FullBye) text = "bye";
        if (result == Result::HalfBye && words.has_records) text = "bye as a draw";
        if (result == Result::ZeroBye) text = "missed";
    }
    return pairing.score && is_game(result) ? say("{} {}", text, score_text(*pairing.score)) : text;
}

std::string why_dummy(const swiss::Dummy& dummy, const swiss::Unplayed& round,
                      const swiss::RuleSet& rules, const swiss::Scoring& scoring) {
    using Reason = swiss::Dummy::Reason;
    const std::string own = shown(round.own_score);
    if (!rules.is_chess()) return why_dummy_in_game(dummy, own);
    const std::string kind = capitalised(words_for(round.result));
    const std::string rule =
        say("{}{}{}", rules.title, rules.article.empty() ? "" : ", ", rules.article);
    switch (dummy.reason) {
        case Reason::OwnScore: return say("{}: worth own score ({}).", kind, rule);
        case Reason::CappedAtOpponent:
            return say("{}: own score of {}, capped at the opponent's ({}.1).", kind, own, rule);
        case Reason::CappedAtDraws:
            return say("{}: own score of {}, capped at {} ({}.2).", kind, own,
                       counted(round.rounds, "draw"), rule);
        case Reason::CappedByHand: return say("{}: held to the cap that was entered.", kind);
        case Reason::VirtualOpponent:
            return say("{}: an opponent who had {}, got {} here{} ({}).", kind,
                       shown(round.score_before), shown(swiss::other_side(round.awarded, scoring)),
                       round.later_rounds == 0
                           ? ""
                           : say(" and then {}", counted(round.later_rounds, "draw")),
                       rule);
        case Reason::ScheduledOpponent:
            return say("{}: worth the scheduled opponent's score ({}).", kind, rule);
        case Reason::Awarded: return say("{}: worth the points awarded ({}).", kind, rule);

        case Reason::ScoreBeforeForfeit:
            return say(
                "{}: the opponent played no later round, so own score before it of {}, and {} for "
                "the rounds that they missed ({}).",
                kind, shown(round.score_before), shown(dummy.score - round.score_before), rule);
        default: break;
    }
    return say("{}: worth nothing ({}).", kind, rule);
}

std::string why_cut(swiss::Fate fate, bool by_exception) {
    if (fate == swiss::Fate::Counted) return {};
    if (fate == swiss::Fate::CutHigh) return "Cut as the highest.";
    return by_exception ? "Cut first, being voluntary (16.5)." : "Cut as the lowest.";
}

std::string spoken(const swiss::Player& player) {
    const auto parts = split(player.name, ',');
    if (parts.size() != 2 || trim(parts[0]).empty() || trim(parts[1]).empty()) return player.name;
    return say("{} {}", trim(parts[1]), trim(parts[0]));
}

std::string spoken(const swiss::Event& event, swiss::PlayerId player) {
    return event.teams ? event.players[player].name : spoken(event.players[player]);
}

std::vector<std::string> spoken(const swiss::Event& event,
                                const std::vector<swiss::PlayerId>& players) {
    std::vector<std::string> names;
    names.reserve(players.size());
    for (const swiss::PlayerId player : players) names.push_back(spoken(event, player));
    return names;
}

std::string some_of(const swiss::Event& event, const std::vector<swiss::PlayerId>& players) {
    constexpr std::size_t most_named = 4;
    return listed(spoken(event, players), "and", most_named);
}

std::string heading_of(const swiss::Event& event, const swiss::Tiebreak& tiebreak) {
    if (tiebreak.is_printed()) return say("{} (printed)", event.columns[tiebreak.column].heading);
    if (event.teams)
        if (const auto total = total_named(tiebreak, primary_score(*event.teams)))
            return std::string(heading_for(*total));
    return tiebreak.is_points() ? "Pts" : code_of(tiebreak.without_rules());
}

std::vector<std::string> criteria_names(const swiss::Setup& setup, const EventWords& words) {
    std::vector<std::string> names;
    if (setup.points_first()) names.emplace_back(words.points);
    for (const swiss::Tiebreak& tiebreak : setup.tiebreaks)
        names.push_back(tiebreak.is_points() ? std::string(words.points)
                                             : words.of_tiebreak(tiebreak));
    return names;
}

std::string sentences(const std::vector<std::string>& parts) {
    std::vector<std::string> kept;
    std::copy_if(parts.begin(), parts.end(), std::back_inserter(kept),
                 [](const std::string& part) { return !part.empty(); });
    return join(kept, " ");
}

}  // namespace topboard::report
