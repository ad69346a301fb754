#include "report/swiss/rate_words.hpp"

#include <algorithm>

#include "core/format.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "report/swiss/wording.hpp"

namespace topboard::report {
namespace {

using Bound = swiss::Rate::Bound;

std::string how_earned(const swiss::Method& method, const swiss::Record& record,
                       const swiss::Rate& rate, const swiss::Settings& settings,
                       const EventWords& words) {
    const std::string part = with_halves(rate.part.rounded(2)), whole = with_halves(rate.whole);
    const auto with_byes = [&](std::string_view one, std::string_view several) {
        return record.byes == 0 ? "" : record.byes == 1 ? one : several;
    };
    if (method.rate == swiss::game_win_rate)
        return say("{} of {} game points{}.", part, whole,
                   with_byes(", with a bye as 2-0", ", with byes as 2-0"));
    if (method.rate == swiss::win_rate)
        return say("{} of {} won{}{}.", part, words.of_matches(record.rounds() - record.byes),
                   record.drawn == 0
                       ? ""
                       : say(", with a tie as {} of a win", with_halves(settings.draw.rounded(2))),
                   with_byes("; their bye is left out", "; their byes are left out"));
    const std::string_view byes = with_byes(", with their bye", ", with their byes");
    if (method.has(swiss::Percentage))
        return say("{} of {} {}{}.", part, whole, words.points, byes);
    return say("{} point{} in {}{}.", part, rate.part == 1 ? "" : "s",
               counted(record.rounds(), "round"), byes);
}

}  // namespace

std::string MatchRecord::text() const { return say("{}-{}-{}", wins, losses, draws); }

MatchRecord match_record(const swiss::Crosstable& table, swiss::PlayerId player) {
    constexpr swiss::Scoring scale;
    MatchRecord record;
    for (const swiss::Entry& entry : table.row(player)) {
        if (entry.result == swiss::Result::Absent || entry.result == swiss::Result::Pending)
            continue;
        const swiss::Points points = scale.of(entry.result);
        ++(points == scale.win ? record.wins : points == scale.draw ? record.draws : record.losses);
    }
    return record;
}

std::string games_record(const swiss::Record& record) {
    return say("{}-{}-{}", with_halves(record.games_won), with_halves(record.games_lost),
               with_halves(record.games_drawn));
}

std::string why_rate(const swiss::Method& method, const swiss::Record& record,
                     const swiss::Rate& rate, const swiss::Settings& settings,
                     const EventWords& words) {
    const std::string earned = shown(rate.earned, {&method});
    return sentences({how_earned(method, record, rate, settings, words),
                      rate.bound == Bound::Floor
                          ? say("That is {}, which is raised to the floor.", earned)
                      : rate.bound == Bound::Cap
                          ? say("That is {}, which is capped because they dropped.", earned)
                      : record.has_left ? "They dropped, and the rounds since do not count."
                                        : ""});
}

std::string why_own_bye(const swiss::Settings& settings) {
    return settings.bye_is_opponent ? "No opponent: it counts as one worth nothing."
                                    : "No opponent, so it is left out of the mean.";
}

std::string mean_in_words(const swiss::Working& working, const std::vector<swiss::Rate>& rates,
                          const swiss::Tiebreak& tiebreak) {
    if (working.rounds.empty()) return "There is no opponent to count, so it is 0.";
    std::vector<std::string> terms;
    terms.reserve(working.rounds.size());
    for (const swiss::Contribution& round : working.rounds)
        terms.push_back(decimal(round.value(), tiebreak.has(swiss::Percentage) ? 2 : 4));
    const std::string value = shown(working.value, tiebreak);
    std::string mean = terms.size() == 1 ? say("With one opponent, the mean is {}.", value)
                                         : say("The mean is ({}) ÷ {} = {}.", join(terms, " + "),
                                               terms.size(), value);
    std::vector<std::string> bounds;
    for (const Bound bound : {Bound::Floor, Bound::Cap})
        if (std::any_of(rates.begin(), rates.end(), [&](auto& one) { return one.bound == bound; }))
            bounds.emplace_back(bound == Bound::Floor ? "the floor" : "the cap");
    if (bounds.empty()) return mean;
    Fraction unbounded = sum_of(working.rounds);
    for (const swiss::Rate& rate : rates) unbounded += rate.earned - rate.value;
    const std::string otherwise = shown(unbounded / std::ssize(terms), tiebreak);
    return otherwise == value
               ? mean
               : say("{} Without {} it would be {}.", mean, listed(bounds), otherwise);
}

}  // namespace topboard::report
