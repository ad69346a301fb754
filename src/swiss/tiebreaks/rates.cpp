#include "swiss/tiebreaks/rates.hpp"

namespace topboard::swiss {
namespace {

Rate percentage_with_floor(const Fraction& part, const Fraction& whole, const Fraction& floor) {
    const Fraction earned = whole == 0 ? Fraction() : part * 100 / whole, least = floor * 100;
    return earned < least ? Rate{part, whole, earned, least, Rate::Bound::Floor}
                          : Rate{part, whole, earned, earned};
}

Fraction floor_in_magic(const Settings& settings) {
    return settings.floor.value_or(Fraction(1, 3));
}

}  // namespace

MatchScore games_of(const Pairing& pairing) {
    if (pairing.score) return *pairing.score;
    constexpr MatchScore two_nil{.own = {200}};
    switch (pairing.result) {
        case Result::ForfeitWin:
        case Result::PairingBye:
        case Result::FullBye: return two_nil;
        case Result::ForfeitLoss: return two_nil.reversed();
        default: return {};
    }
}

Record record_of(const Crosstable& table, PlayerId player) {
    Record record{.has_left = table.has_left(player)};
    Points points{};
    for (int round = 0; round < table.rounds(); ++round) {
        const Entry& entry = table.row(player)[round];
        switch (entry.result) {
            case Result::Absent:
            case Result::Pending: continue;
            case Result::Win:
            case Result::ForfeitWin: ++record.won; break;
            case Result::Draw:
            case Result::ForfeitDraw: ++record.drawn; break;
            case Result::Loss:
            case Result::ForfeitLoss:
            case Result::ZeroBye: ++record.lost; break;
            default: ++record.byes;
        }
        points += entry.points;
        const MatchScore score = games_of(table.pairing(player, round));
        record.games_won += score.own.exact();
        record.games_lost += score.other.exact();
        record.games_drawn += score.drawn;
    }
    record.points = points.exact();
    return record;
}

Rate match_win_rate(const Record& record, const Scoring& scoring, const Settings& settings) {
    return percentage_with_floor(record.points, scoring.win.exact() * record.rounds(),
                                 floor_in_magic(settings));
}

Rate game_win_rate(const Record& record, const Scoring& /*scoring*/, const Settings& settings) {
    constexpr int for_a_win = 3;
    return percentage_with_floor(
        record.games_won * for_a_win + record.games_drawn * settings.drawn_game,
        (record.games_won + record.games_drawn + record.games_lost) * for_a_win,
        floor_in_magic(settings));
}

Rate win_rate(const Record& record, const Scoring& /*scoring*/, const Settings& settings) {
    constexpr int most_for_a_leaver = 75;
    Rate rate = percentage_with_floor(settings.draw * record.drawn + record.won,
                                      record.rounds() - record.byes,
                                      settings.floor.value_or(Fraction(1, 4)));
    if (record.has_left && rate.value > most_for_a_leaver) {
        rate.value = most_for_a_leaver;
        rate.bound = Rate::Bound::Cap;
    }
    return rate;
}

Rate points_per_round(const Record& record, const Scoring& /*scoring*/,
                      const Settings& /*settings*/) {
    const Fraction each = record.rounds() == 0 ? Fraction() : record.points / record.rounds();
    return {record.points, record.rounds(), each, each};
}

}  // namespace topboard::swiss
