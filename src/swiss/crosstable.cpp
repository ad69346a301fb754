#include "swiss/crosstable.hpp"
#include "swiss/teams/boards.hpp"

#include <algorithm>
#include <numeric>

namespace topboard::swiss {
namespace {

template <typename Counts>
std::vector<int> rounds_where(const Event& event, Counts counts) {
    std::vector<int> numbers;
    for (int round = 0; round < event.rounds; ++round) {
        const auto in_round = [&](const Player& player) { return counts(player.rounds[round]); };
        if (std::any_of(event.players.begin(), event.players.end(), in_round))
            numbers.push_back(round + 1);
    }
    return numbers;
}

// A small league can have a round in which every match was forfeited. It is over once a later round
// has begun, or when it is fully paired and nothing in it is pending.
std::vector<int> with_forfeited_rounds(const Event& event, std::vector<int> numbers) {
    if (!event.teams) return numbers;
    const auto begun = rounds_where(event, [](const Pairing& own) { return is_game(own.result); });
    const auto is_forfeited = [](const Pairing& own) {
        return is_forfeit(own.result) && own.opponent != nobody;
    };
    for (const int number : rounds_where(event, is_forfeited)) {
        const auto teams_with = [&](Result result) {
            return std::count_if(
                event.players.begin(), event.players.end(),
                [&](const Player& team) { return team.rounds[number - 1].result == result; });
        };
        const bool is_over = (!begun.empty() && begun.back() > number) ||
                             (teams_with(Result::Pending) == 0 && teams_with(Result::Absent) <= 1);
        const auto place = std::lower_bound(numbers.begin(), numbers.end(), number);
        if (is_over && (place == numbers.end() || *place != number)) numbers.insert(place, number);
    }
    return numbers;
}

Points printed_score(const Event& event, PlayerId player, std::optional<TeamScore> score) {
    std::optional<Fraction> printed = event.players[player].published.points;
    if (score) {
        const auto& own = *score == TeamScore::MatchPoints ? event.teams->printed_match_points
                                                           : event.teams->printed_game_points;
        if (player < std::ssize(own) && own[player]) printed = own[player];
    }
    return Points::from(printed.value_or(0).rounded(2), highest_printed_score).value_or(Points{});
}

}  // namespace

TeamScore primary_score(const Teams& teams) {
    return teams.primary.value_or(TeamScore::MatchPoints);
}

std::vector<int> played_rounds(const Event& event) {
    // Rounds that a reader made up must not hold back the forfeits that fell into them.
    const auto counts = [&](const Pairing& pairing) {
        return event.has_round_order ? is_game(pairing.result) : pairing.result != Result::Absent;
    };
    return with_forfeited_rounds(event, rounds_where(event, counts));
}

std::vector<int> paired_rounds(const Event& event) {
    const auto is_paired = [](const Pairing& pairing) {
        return is_game(pairing.result) || pairing.result == Result::Pending;
    };
    return with_forfeited_rounds(event, rounds_where(event, is_paired));
}

int final_round(const Event& event) {
    const auto paired = paired_rounds(event);
    return std::max(event.announced_rounds.value_or(0), paired.empty() ? 0 : paired.back());
}

bool all_play_all(const Event& event) {
    // An entry with no pairing and no points, such as a placeholder for the free round, is no
    // player.
    std::vector<std::vector<PlayerId>> opponents;
    for (const Player& player : event.players) {
        std::vector<PlayerId> met;
        bool scored = false;
        for (const Pairing& pairing : player.rounds) {
            if (pairing.opponent != nobody) met.push_back(pairing.opponent);
            scored = scored || event.scoring.of(pairing) > event.scoring.absence;
        }
        if (!met.empty() || scored) opponents.push_back(std::move(met));
        if (opponents.size() > static_cast<std::size_t>(event.rounds) + 1) return false;
    }
    if (opponents.size() < 2) return false;
    const std::size_t others = opponents.size() - 1;
    const std::size_t cycles = opponents.front().size() / others;
    return std::all_of(opponents.begin(), opponents.end(), [&](const std::vector<PlayerId>& met) {
        return cycles > 0 && met.size() == cycles * others &&
               std::all_of(met.begin(), met.end(), [&](PlayerId other) {
                   return std::count(met.begin(), met.end(), other) == static_cast<int>(cycles);
               });
    });
}

Crosstable::Crosstable(const Event& event, const Scope& scope, std::optional<int> drawn_round)
    : event_(&event),
      team_score_(event.teams ? std::optional(scope.score.value_or(primary_score(*event.teams)))
                              : std::nullopt),
      scoring_(team_score_ == TeamScore::GamePoints ? scale_of_game_points(event) : event.scoring),
      round_robin_(scope.system == System::RoundRobin),
      round_numbers_(played_rounds(event)),
      scores_(event.players.size()) {
    if (scope.last_round &&
        std::erase_if(round_numbers_, [&](int number) { return number > *scope.last_round; }) > 0)
        cut_off_ = scope.last_round;
    if (drawn_round && (round_numbers_.empty() || round_numbers_.back() < *drawn_round))
        round_numbers_.push_back(*drawn_round);
    rounds_ = static_cast<int>(round_numbers_.size());

    int step = 0;
    for (const Result result : {Result::Win, Result::Draw, Result::Loss}) {
        game_points_[static_cast<int>(result)] = scoring().of(result);
        step = std::gcd(step, scoring().of(result).hundredths);
    }
    entries_.reserve(scores_.size() * rounds_);
    for (PlayerId player = 0; player < players(); ++player) {
        scores_[player] = event.is_ranking_only() ? printed_score(event, player, team_score_)
                                                  : start_score(player) + bonus(player);
        int scheduled = 0, half_byes = 0;
        for (const int number : round_numbers_) {
            const Pairing& pairing = event.players[player].rounds[number - 1];
            Entry settled{pairing.opponent, points_for(pairing), pairing.result, pairing.colour};
            if (number == drawn_round && pairing.opponent != nobody)
                settled = {pairing.opponent, scoring_.draw, Result::Draw, pairing.colour};
            // Only every second half then counts, so the sum is right after any round.
            if (scope.rounds_halves_down && pairing.result == Result::HalfBye && !pairing.unusual)
                settled.points = ++half_byes % 2 == 0 ? scoring_.draw * 2 : Points{};
            entries_.push_back(settled);
            scores_[player] += settled.points;
            scheduled += !is_free(settled) && settled.result != Result::Pending;
            if (pairing.unusual) step = std::gcd(step, pairing.unusual->hundredths);
        }
        possible_score_ = std::max(possible_score_, scoring().win * scheduled);
        step = std::gcd(step, scores_[player].hundredths);
    }
    step_ = {std::max(step, 1)};
}

Points Crosstable::points_for(const Pairing& pairing) const {
    return team_score_ == TeamScore::GamePoints ? game_points(*event_, pairing)
                                                : scoring_.of(pairing);
}

Points Crosstable::score_before(PlayerId player, int round) const {
    Points score = round == 0 ? Points{} : bonus(player, round_number(round - 1));
    score += start_score(player);
    for (const Entry& earlier : row(player).first(round)) score += earlier.points;
    return score;
}

Points Crosstable::bonus(PlayerId player, std::optional<int> round_number) const {
    const std::optional<int> until = round_number ? round_number : cut_off_;
    Points total{};
    for (const Adjustment& adjustment : event_->players[player].adjustments)
        if (!until || (adjustment.round > 0 && adjustment.round <= *until))
            total +=
                team_score_ == TeamScore::GamePoints ? adjustment.game_points : adjustment.points;
    return total;
}

Points Crosstable::free_round_points(PlayerId player) const {
    Points total{};
    if (round_robin_)
        for (const Entry& entry : row(player))
            if (is_free(entry)) total += entry.points;
    return total;
}

}  // namespace topboard::swiss
