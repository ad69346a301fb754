#include "swiss/calc/calculator.hpp"

#include "core/error.hpp"

namespace topboard::swiss {
namespace {

Points needed_score(const TypedPlayer& player, std::string_view needed_by) {
    if (player.score) return *player.score;
    Message message =
        player.whose == Whose::Player
            ? Message("score-needed", "your own score is needed for {}", needed_by)
            : Message("score-needed", "the rival's score is needed for {}", needed_by);
    fail(message.remedy("enter it").in(score_field(player.whose)));
}

Points awarded_for(const TypedRound& round, const Scoring& scoring) {
    return round.awarded.value_or(scoring.of(*round.unplayed));
}

// The points from these rounds, if none was a game, whose result the calculator is not told.
std::optional<Points> points_from(std::span<const TypedRound> rounds, const Scoring& scoring) {
    Points total{};
    for (const TypedRound& round : rounds) {
        if (!round.unplayed) return std::nullopt;
        total += awarded_for(round, scoring);
    }
    return total;
}

Points needed_score_before(const TypedPlayer& player, std::size_t index,
                           const CalcSettings& settings) {
    const std::span<const TypedRound> rounds = player.rounds;
    if (rounds[index].score_before) return *rounds[index].score_before;
    if (const auto earlier = points_from(rounds.first(index), settings.scoring)) return *earlier;
    const auto since = points_from(rounds.subspan(index), settings.scoring);
    if (since && player.score && *since <= *player.score && std::ssize(rounds) == settings.rounds)
        return *player.score - *since;
    Message message =
        player.whose == Whose::Player
            ? Message("score-before-needed", "these rules need your own score before round {}",
                      index + 1)
            : Message("score-before-needed", "these rules need the rival's score before round {}",
                      index + 1);
    fail(message.remedy("enter it")
             .in(round_field(player.whose, index))
             .setting("command", say("swiss calc ... {}:before=1.5", rounds[index].text)));
}

// One round that gives it serves for all.
Points needed_start_score(const TypedPlayer& player, std::size_t index) {
    for (const TypedRound& round : player.rounds)
        if (round.start_score) return *round.start_score;
    fail(Message("start-score-needed", "round {} has no opponent, so it counts {} start score",
                 index + 1, player.whose == Whose::Player ? "your own" : "the rival's")
             .remedy("give it as in {}:start=28, or with 0 in a plain Swiss",
                     player.rounds[index].text)
             .in(round_field(player.whose, index)));
}

std::optional<Points> adjusted_opponent(const TypedRound& round, const CalcSettings& settings) {
    if (!round.opponent) return std::nullopt;
    const Points missed =
        adjusted_points(*settings.rules, settings.scoring, Result::Absent, {}, true);
    return *round.opponent + missed * round.left;
}

CalculatedRound calculate_round(const TypedPlayer& player, std::size_t index,
                                const CalcSettings& settings) {
    const TypedRound& typed = player.rounds[index];
    const auto opponent = adjusted_opponent(typed, settings);
    if (opponent && (!typed.unplayed || settings.tiebreak.forfeits_as_games)) return {*opponent};

    const RuleSet& rules = *settings.rules;
    Unplayed unplayed{.result = *typed.unplayed,
                      .awarded = awarded_for(typed, settings.scoring),
                      .opponent = opponent,
                      .rounds = settings.rounds,
                      .later_rounds = settings.rounds - 1 - static_cast<int>(index),
                      .missed_round = settings.game.missed_round};
    const auto goes_by = [&](MissedRound rule) {
        return rules.has_handicaps && !opponent && unplayed.missed_round == rule;
    };
    if (rules.needs_own_score || goes_by(MissedRound::OwnScore) ||
        goes_by(MissedRound::OwnScoreLessOne))
        unplayed.own_score = needed_score(player, "an unplayed round");
    if (goes_by(MissedRound::StartScore)) unplayed.start_score = needed_start_score(player, index);
    if (rules.needs_score_before)
        unplayed.score_before = needed_score_before(player, index, settings);

    // A typed cap takes the place of the rule set's.
    Dummy dummy = rules.dummy(unplayed, settings.scoring);
    if (rules.needs_own_score && (typed.cap || typed.uncapped))
        dummy = {unplayed.own_score, Dummy::Reason::OwnScore};
    if (typed.cap && *typed.cap < dummy.score) dummy = {*typed.cap, Dummy::Reason::CappedByHand};
    return {dummy.score, dummy, unplayed, typed.voluntary.value_or(is_voluntary(unplayed.result))};
}

Working after_cut(Cut cut, const std::vector<CalculatedRound>& typed,
                  const CalcSettings& settings) {
    Contributions rounds;
    rounds.reserve(typed.size());
    for (int round = 0; round < std::ssize(typed); ++round)
        rounds.push_back({.round = round,
                          .amount = typed[round].value.exact(),
                          .voluntary = typed[round].voluntary});
    cut_rounds(rounds, cut, settings.voluntary_first());
    return summed(std::move(rounds));
}

Points total_of(const Working& working) {
    return {static_cast<std::int32_t>((*working.value * 100).whole().value_or(0))};
}

}  // namespace

std::string entries_field(Whose whose) { return whose == Whose::Player ? "entries" : "rival"; }
std::string score_field(Whose whose) { return whose == Whose::Player ? "score" : "rival_score"; }
std::string round_field(Whose whose, std::size_t index) {
    return say("{}.{}", entries_field(whose), index);
}

EntryList checked_entries(Whose whose, const std::vector<std::string>& entries,
                          std::string_view wanted) {
    EntryList list = split_entries(entries);
    const std::string field = entries_field(whose);
    if (list.entries.empty())
        fail(Message("no-rounds", "there are no rounds").remedy("enter {}", wanted).in(field));
    if (list.entries.size() > limits::rounds)
        fail(Message("limit", "that is over the limit of {} rounds", limits::rounds)
                 .remedy("enter one player's")
                 .in(field));
    return list;
}

TypedPlayer parse_player(Whose whose, const std::vector<std::string>& entries,
                         std::string_view score) {
    const EntryList list =
        checked_entries(whose, entries, "each opponent's final score, as in 3.5 2 bye 4");
    TypedPlayer player{
        .whose = whose, .doubtful = list.doubtful, .blank_rounds = list.blank_at_end};
    for (const std::string& entry : list.entries)
        player.rounds.push_back(parse_entry(entry, round_field(whose, player.rounds.size())));
    if (!score.empty()) player.score = parse_score(score, score_field(whose));
    return player;
}

Calculation calculate(const TypedPlayer& player, const CalcSettings& settings) {
    Calculation result;
    for (std::size_t i = 0; i < player.rounds.size(); ++i)
        result.rounds.push_back(calculate_round(player, i, settings));

    const Tiebreak& tiebreak = settings.tiebreak;
    const Points score =
        tiebreak.has(CutsByScore) ? needed_score(player, tiebreak.method->name) : Points{};
    result.cut = cut_for(tiebreak, score, settings.rounds, settings.scoring);

    const Working working = after_cut(result.cut, result.rounds, settings);
    result.value = total_of(working);
    result.buchholz = total_of(after_cut({}, result.rounds, settings));
    result.median = total_of(after_cut({1, 1}, result.rounds, settings));
    for (const Contribution& line : working.rounds) result.rounds[line.round].fate = line.fate;
    return result;
}

Ahead who_is_ahead(const Totals& player, const Totals& rival) {
    if (player.score && rival.score && *player.score != *rival.score)
        return *player.score > *rival.score ? Ahead::Player : Ahead::Rival;
    if (player.value == rival.value) return Ahead::Tied;
    return player.value > rival.value ? Ahead::Player : Ahead::Rival;
}

}  // namespace topboard::swiss
