#include "swiss/calc/doubts.hpp"

#include <algorithm>
#include <numeric>

#include "core/numbers.hpp"
#include "core/text.hpp"

namespace topboard::swiss {
namespace {

std::string in_halves(Points points) { return with_halves(points.exact()); }

// On the scale 1-½-0 no run of results adds up to 3.3.
bool fits_scale(Points score, const Scoring& scoring) {
    const int step = std::gcd(std::gcd(scoring.win.hundredths, scoring.draw.hundredths),
                              scoring.loss.hundredths);
    return score.hundredths % step == 0;
}

Message off_scale(Points score) {
    return Message("score-off-scale", "No run of wins, draws and losses adds up to {}.",
                   in_halves(score))
        .remedy("Check the score, and the points for a win and a draw.");
}

void doubt_own_score(const TypedPlayer& player, const Calculation& result, const Scoring& scoring,
                     Notes& notes) {
    if (!player.score) return;
    Points least{};
    Points most = scoring.win * player.blank_rounds;
    for (const CalculatedRound& round : result.rounds) {
        least += round.dummy ? round.unplayed.awarded : Points{};
        most += round.dummy ? round.unplayed.awarded : scoring.win;
    }
    const std::string score = in_halves(*player.score);
    const std::string field = score_field(player.whose);
    if (*player.score > most)
        notes.warn(Message("score-too-high",
                           "A score of {} is more than the {} that these rounds allow.", score,
                           in_halves(most))
                       .remedy("Is a decimal point or a round missing, or the scale different?")
                       .in(field));
    else if (*player.score < least)
        notes.warn(Message("score-too-low",
                           "A score of {} is less than the {} awarded for unplayed rounds alone.",
                           score, in_halves(least))
                       .in(field));
    else if (!fits_scale(*player.score - least, scoring))
        notes.warn(off_scale(*player.score).in(field));
}

void doubt_opponent(const TypedPlayer& player, std::size_t index, const CalcSettings& settings,
                    Notes& notes) {
    const TypedRound& round = player.rounds[index];
    const std::string field = round_field(player.whose, index);
    if (!round.opponent) {
        if (is_forfeit(*round.unplayed) && settings.rules->needs_scheduled_opponent && !round.cap &&
            !round.uncapped)
            notes.warn(Message("forfeit-without-opponent",
                               "The forfeit in round {} is valued like a bye.", index + 1)
                           .remedy("Give the scheduled opponent's score.")
                           .in(field)
                           .setting("command", say("swiss calc ... {}:2.5", round.text)));
        return;
    }
    // While a form is being filled in, its blank rows show how long the event is.
    const int rounds =
        std::max(settings.rounds, static_cast<int>(player.rounds.size()) + player.blank_rounds);
    const int played = std::max(0, rounds - round.left);
    const Points most = settings.scoring.win * played;
    if (*round.opponent > most && !settings.rules->has_handicaps) {
        Message message("opponent-too-high",
                        "The {} in round {} is more than anyone can score in {}.",
                        in_halves(*round.opponent), index + 1, counted(played, "round"));
        // 35 is 3.5 without its point.
        const Points tenth{round.opponent->hundredths / 10};
        if (tenth <= most && tenth > settings.scoring.win && fits_scale(tenth, settings.scoring))
            message.remedy("Did you mean {}?", in_halves(tenth));
        else
            message.remedy("Check it, the number of rounds and the points for a win.");
        notes.warn(message.in(field));
    } else if (!fits_scale(*round.opponent, settings.scoring)) {
        notes.warn(off_scale(*round.opponent).in(field));
    }
}

void doubt_length(const TypedPlayer& player, const CalcSettings& settings, Notes& notes) {
    const int entered = static_cast<int>(player.rounds.size());
    const std::string next_row = player.blank_rounds > 0
                                     ? round_field(player.whose, player.rounds.size())
                                     : entries_field(player.whose);
    if (entered < settings.rounds) {
        Message message =
            player.whose == Whose::Player
                ? Message("rounds-missing", "You have entries for only {} of {} rounds.", entered,
                          settings.rounds)
                : Message("rounds-missing", "Your rival has entries for only {} of {} rounds.",
                          entered, settings.rounds);
        notes.warn(
            message.remedy("Enter the rest; a missed round is a zero-point bye.").in(next_row));
    } else if (player.blank_rounds > 0) {
        notes.warn(Message("blank-round", "Round {} is blank, so the event is taken to have {}.",
                           entered + 1, counted(entered, "round"))
                       .remedy("Fill it in, or remove it.")
                       .in(next_row));
    }
}

}  // namespace

void add_doubts(const TypedPlayer& player, const Calculation& result, const CalcSettings& settings,
                Notes& notes) {
    const std::string field = entries_field(player.whose);
    for (std::size_t i = 0; i < player.rounds.size(); ++i)
        doubt_opponent(player, i, settings, notes);
    doubt_length(player, settings, notes);
    // A McMahon score has a start score in it, which the calculator is not told.
    if (!settings.rules->has_handicaps) doubt_own_score(player, result, settings.scoring, notes);
    if (result.cut.low + result.cut.high >= std::ssize(player.rounds) && player.blank_rounds == 0)
        notes.warn(Message("all-rounds-cut", "Every round is cut, which leaves 0.").in(field));
    if (!player.doubtful.empty())
        notes.warn(Message("halves-or-rounds", "{} was read as a round for each number.",
                           quote(player.doubtful))
                       .remedy("Write a half as in 3.5 or 3½.")
                       .in(field));
}

void doubt_missing_scores(const Totals& player, const Totals& rival, Notes& notes) {
    if (player.score && rival.score) return;
    notes.warn(
        Message("level-assumed", "A final score is blank, so you are taken to be level on points.")
            .remedy("Give both scores to compare those first.")
            .in(score_field(player.score ? Whose::Rival : Whose::Player)));
}

}  // namespace topboard::swiss
