#include "swiss/rule_set.hpp"

#include <array>

#include "core/names.hpp"
#include "core/text.hpp"

namespace topboard::swiss {
namespace {

using Reason = Dummy::Reason;

// 16.4.1 and 16.4.2. A forfeit whose opponent is not known is capped like a bye.
Dummy capped_own_score(const Unplayed& round, const Scoring& scoring) {
    const Dummy cap = round.opponent ? Dummy{*round.opponent, Reason::CappedAtOpponent}
                                     : Dummy{scoring.draw * round.rounds, Reason::CappedAtDraws};
    return round.own_score <= cap.score ? Dummy{round.own_score, Reason::OwnScore} : cap;
}

Dummy own_score(const Unplayed& round, const Scoring& /*scoring*/) {
    return {round.own_score, Reason::OwnScore};
}

Dummy virtual_opponent(const Unplayed& round, const Scoring& scoring) {
    const Points later = scoring.draw * round.later_rounds;
    return {round.score_before + other_side(round.awarded, scoring) + later,
            Reason::VirtualOpponent};
}

Dummy nothing(const Unplayed& /*round*/, const Scoring& /*scoring*/) { return {}; }

Dummy awarded(const Unplayed& round, const Scoring& /*scoring*/) {
    return {round.awarded, Reason::Awarded};
}

Dummy lichess_bye(const Unplayed& round, const Scoring& scoring) {
    const bool bye = round.result == Result::PairingBye || round.result == Result::FullBye;
    return bye ? virtual_opponent(round, scoring) : scheduled_opponent(round, scoring);
}

// A team that forfeits and then leaves would be worth too little to the one that it let down.
Dummy olympiad_forfeit(const Unplayed& round, const Scoring& scoring) {
    if (round.result != Result::ForfeitWin || !round.unpaired_of_leaver)
        return scheduled_opponent(round, scoring);
    return {round.score_before + scoring.draw * *round.unpaired_of_leaver,
            Reason::ScoreBeforeForfeit};
}

constexpr std::string_view final_byes =
    "Their real score, plus a draw for each round missed at the end of the event.";
constexpr std::string_view all_drawn = "Their score with every unplayed round counted as a draw.";
constexpr std::string_view real_score = "Their real score.";

constexpr std::array<RuleSet, 6> all_rule_sets{{
    {.name = "fide-2026",
     .title = "FIDE 2026",
     .use = "Events that start on or after 1 March 2026.",
     .own_round = "Your own score, but at most the scheduled opponent's for a forfeit, and at most "
                  "a draw in every round for a bye.",
     .adjustment = final_byes,
     .article = "16.4",
     .since = Date{2026, 3, 1},
     .as_draw = AsDraw::FinalByes,
     .dummy = capped_own_score,
     .cuts_voluntary_first = true,
     .needs_own_score = true,
     .needs_scheduled_opponent = true,
     .for_teams = true},
    {.name = "fide-2024",
     .title = "FIDE 2024",
     .use = "Events from 1 September 2023 to February 2026. Swiss-Manager calls it 2023.",
     .own_round = "Your own score.",
     .adjustment = final_byes,
     .article = "16.4",
     .since = Date{2023, 9, 1},
     .as_draw = AsDraw::FinalByes,
     .dummy = own_score,
     .cuts_voluntary_first = true,
     .needs_own_score = true,
     .for_teams = true},
    {.name = "virtual-opponent",
     .title = "Virtual opponent",
     .use = "FIDE events before September 2023, and many French ones since.",
     .own_round = "An imagined opponent who was level with you, got the other side of your result "
                  "and drew every later round.",
     .adjustment = all_drawn,
     .article = "",
     .since = Date{},
     .as_draw = AsDraw::All,
     .dummy = virtual_opponent,
     .needs_score_before = true},
    {.name = "us-chess",
     .title = "US Chess",
     .use = "Events in the United States.",
     .own_round = "Nothing.",
     .adjustment = all_drawn,
     .article = "34E",
     .since = std::nullopt,
     .as_draw = AsDraw::All,
     .dummy = nothing,
     .usual_list = "MMED,SOLK,CUM,OCUM",
     .round_robin_list = "SB,DE",
     .team_list = "EMGSB",
     .net_wins = true,
     .prefers_us_tiebreaks = true,
     .usual_share = "us"},
    {.name = "plain",
     .title = "Plain sum",
     .use = "Many clubs, and games other than chess.",
     .own_round = "The scheduled opponent's score for a forfeit, and nothing for a bye.",
     .adjustment = real_score,
     .article = "",
     .since = std::nullopt,
     .as_draw = AsDraw::None,
     .dummy = scheduled_opponent,
     .needs_scheduled_opponent = true},
    {.name = "awarded",
     .title = "Awarded points",
     .use = "Some house rules.",
     .own_round = "The points that you were given for the round.",
     .adjustment = real_score,
     .article = "",
     .since = std::nullopt,
     .as_draw = AsDraw::None,
     .dummy = awarded},
}};

constexpr std::array<RuleSet, 3> all_site_rule_sets{{
    {.name = "lichess",
     .title = "Lichess",
     .use = "Swiss events on Lichess.",
     .own_round = "For a bye, your score before it and a draw for each later round.",
     .adjustment = real_score,
     .article = "",
     .since = std::nullopt,
     .as_draw = AsDraw::None,
     .dummy = lichess_bye,
     .needs_score_before = true,
     .usual_list = "SB,PERF",
     // Lichess gave a bye no value in its first year of Swiss events.
     .earlier = "lichess-2020",
     .earlier_until = {2021, 1, 1}},
    {.name = "lichess-2020",
     .title = "Lichess 2020",
     .use = "Swiss events on Lichess in 2020.",
     .own_round = "Nothing for a bye.",
     .adjustment = real_score,
     .article = "",
     .since = std::nullopt,
     .as_draw = AsDraw::None,
     .dummy = scheduled_opponent,
     .usual_list = "SB,PERF"},
    {.name = "olympiad",
     .title = "Olympiad",
     .use = "Chess Olympiads from 2022.",
     .own_round = "The scheduled opponent's score for a forfeit, and nothing for a bye.",
     .adjustment = "Their real score, plus a draw for each round in which they were not paired.",
     .article = "",
     .since = std::nullopt,
     .as_draw = AsDraw::Unpaired,
     .dummy = olympiad_forfeit,
     .needs_score_before = true,
     .needs_scheduled_opponent = true,
     .team_list = "EMGSB/C1,MPvGP,BH:MP/C1",
     .least_board_games = 8,
     .for_teams = true},
}};

std::vector<const RuleSet*> every_rule_set() {
    std::vector<const RuleSet*> all;
    for (const auto kind : {rule_sets(), site_rule_sets(), games()})
        for (const RuleSet& rules : kind) all.push_back(&rules);
    return all;
}

}  // namespace

std::span<const RuleSet> rule_sets() { return all_rule_sets; }

std::span<const RuleSet> site_rule_sets() { return all_site_rule_sets; }

std::vector<std::string> rule_set_names() {
    std::vector<std::string> names;
    for (const RuleSet* rules : every_rule_set()) names.emplace_back(rules->name);
    return names;
}

const RuleSet& rule_set_named(std::string_view name, std::string_view field) {
    constexpr std::pair<std::string_view, std::string_view> other_names[] = {
        {"mtg", "magic"}, {"pokémon", "pokemon"}, {"reversi", "othello"}, {"baduk", "go"},
        {"weiqi", "go"},  {"mcmahon", "go"},      {"score", "scores"}};
    for (const auto& [other, usual] : other_names)
        if (lower(name) == other) name = usual;
    return *every_rule_set()[choose(field, "a rule set", name, rule_set_names())];
}

const RuleSet& rule_set_on(const Date& start) {
    for (const RuleSet& rules : all_rule_sets)
        if (rules.since && *rules.since <= start) return rules;
    return all_rule_sets.front();
}

const RuleSet& us_chess_rules() {
    static const RuleSet& rules = rule_set_named("us-chess");
    return rules;
}

const RuleSet& plain_rules() {
    static const RuleSet& rules = rule_set_named("plain");
    return rules;
}

Points adjusted_points(const RuleSet& rules, const Scoring& scoring, Result result, Points awarded,
                       bool only_voluntary_after) {
    const bool final_bye = only_voluntary_after && is_voluntary(result) && !is_forfeit(result);
    const bool drawn = (rules.as_draw == AsDraw::Unpaired && is_unpaired(result)) ||
                       rules.as_draw == AsDraw::All ||
                       (rules.as_draw == AsDraw::FinalByes && final_bye);
    return drawn ? scoring.draw : awarded;
}

Dummy scheduled_opponent(const Unplayed& round, const Scoring& /*scoring*/) {
    return round.opponent ? Dummy{*round.opponent, Reason::ScheduledOpponent} : Dummy{};
}

Points other_side(Points awarded, const Scoring& scoring) {
    if (awarded >= scoring.win) return scoring.loss;
    if (awarded <= scoring.loss) return scoring.win;
    return awarded == scoring.draw ? scoring.draw : scoring.win + scoring.loss - awarded;
}

}  // namespace topboard::swiss
