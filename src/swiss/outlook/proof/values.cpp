#include "swiss/outlook/proof/values.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "swiss/outlook/proof/cuts.hpp"
#include "swiss/tiebreaks/rules.hpp"

namespace topboard::swiss::proof {
namespace {

// Each of the player's own games adds its own part to these, which may be nothing.
bool adds_own_games(Rule rule) {
    constexpr std::array additive{rules::points,
                                  rules::lichess_performance,
                                  rules::wins,
                                  rules::games_won,
                                  rules::games_with_black,
                                  rules::wins_with_black,
                                  rules::progressive,
                                  rules::rounds_elected,
                                  rules::standard_points,
                                  rules::cumulative,
                                  rules::kashdan,
                                  rules::start_number,
                                  rules::own_rating,
                                  rules::average_rating};
    return std::find(additive.begin(), additive.end(), rule) != additive.end();
}

// Rounding a mean moves it by at most a half, and not at all once its sum is known.
ValueBound rounded_mean(Ceiling total, Amount count, int sign) {
    if (total.sum.terms.empty()) {
        const Amount twice = 2 * total.sum.constant * sign + count;
        total.sum.constant = sign * (twice / (2 * count) - (twice % (2 * count) < 0 ? 1 : 0));
        return {std::move(total)};
    }
    total.sum.multiply(2);
    total.sum.constant += count;
    total.loosen(total.sum);
    return {std::move(total), 2 * count};
}

}  // namespace

Setup with_inner_tiebreaks(Setup setup) {
    const std::vector<Tiebreak> listed = setup.tiebreaks;
    for (const Tiebreak& tiebreak : listed)
        if (tiebreak.method != nullptr && !tiebreak.method->inner.empty())
            setup.tiebreaks.push_back(tiebreak.inner());
    return setup;
}

Sum ValueBounds::score(PlayerId player, int sign) {
    const Crosstable& table = evaluator_.table();
    return gauge_.additive(
        player, [&table, player, sign] { return Amount{sign} * table.score(player).hundredths; });
}

const ValueBound& ValueBounds::value(std::size_t index, PlayerId player, int sign) {
    const Question question{index, player, sign};
    if (const auto found = known_.find(question); found != known_.end()) return found->second;
    return known_.emplace(question, work_out(question)).first->second;
}

tuned::Figure ValueBounds::figure(const Question& question) {
    gauge_.budget().spend(evaluator_.table().rounds());
    return gauge_.figures().figure(question.index, question.player);
}

ValueBound ValueBounds::work_out(const Question& question) {
    const Rule rule = evaluator_.tiebreak(question.index).method->rule;
    if (rule == rules::buchholz) return {opponents_scores(question, false)};
    if (rule == rules::sonneborn_berger) return {opponents_scores(question, true)};
    if (rule == rules::koya) return {koya(question)};
    if (rule == rules::sum_of_opponents) return {opponents_values(question)};

    const auto read = [&] { return question.sign * figure(question).sum; };
    if (adds_own_games(rule))
        return {{gauge_.additive(question.player, read)}, figure(question).divisor};
    if (rule == rules::performance || rule == rules::perfect_performance) {
        std::vector<int> games;
        gauge_.add_open_games(question.player, games);
        return {gauge_.tried_in_full(games, read), figure(question).divisor};
    }
    if (rule == rules::mean_of_opponents || rule == rules::average_performance) {
        const auto row = evaluator_.table().row(question.player);
        const Amount games = std::count_if(
            row.begin(), row.end(), [](const Entry& entry) { return is_game(entry.result); });
        if (games == 0) return {{}, 0};
        if (rule == rules::mean_of_opponents) return {opponents_values(question), games};
        return rounded_mean(opponents_values(question), games, question.sign);
    }
    return {Ceiling::unknown({})};
}

// The Buchholz family, and with `weighted` Sonneborn-Berger. Under a sign of -1 the low rounds are
// the greatest.
Ceiling ValueBounds::opponents_scores(const Question& question, bool weighted) {
    const Inputs& inputs = evaluator_.inputs(question.index);
    const Crosstable& table = *inputs.table;
    const auto cut_on = [&](Points score) {
        return cut_for(*inputs.tiebreak, score, table.rounds(), table.scoring());
    };
    const Cut cut = cut_on(table.score(question.player));
    if (inputs.tiebreak->has(CutsByScore)) {
        const Range own = score(question.player, 1).range(gauge_.possible());
        if (cut_on({static_cast<int>(own.least)}) != cut_on({static_cast<int>(own.most)}))
            return Ceiling::unknown(gauge_.replayer().games_of(question.player));
    }

    const bool voluntary_first = inputs.cuts_voluntary_first();
    if (weighted && cut != Cut{}) return cut_by_strength(question, cut, voluntary_first);

    CutSum rounds(gauge_.possible());
    for (const tuned::Slots::Source& source :
         gauge_.figures().slots(question.index).sources(question.player))
        rounds.add_round(round_of_opponent(question, source.blank.round(), weighted),
                         source.blank.voluntary());
    for (int cuts = 0; cuts < cut.low; ++cuts)
        question.sign > 0 ? rounds.cut_least(voluntary_first)
                          : rounds.cut_greatest(voluntary_first);
    for (int cuts = 0; cuts < cut.high; ++cuts)
        question.sign > 0 ? rounds.cut_greatest(false) : rounds.cut_least(false);
    return rounds.total();
}

// Sonneborn-Berger cuts rounds by the opponent's score, and only equal scores by their value. A
// round is safe from the cuts if enough others are surely weaker, and enough surely stronger. Of
// those that are not safe, any may go.
Ceiling ValueBounds::cut_by_strength(const Question& question, Cut cut, bool voluntary_first) {
    using Strength = std::pair<Amount, Amount>;
    const auto sources = gauge_.figures().slots(question.index).sources(question.player);
    Ceiling doubts;
    const auto utmost = [&](int round, int sign, bool weighted) {
        const Ceiling part =
            round_of_opponent({question.index, question.player, sign}, round, weighted);
        doubts.add({{}, part.loose, part.is_known});
        return sign * part.sum.range(gauge_.possible()).most;
    };
    std::vector<Strength> least, most;
    for (const tuned::Slots::Source& source : sources) {
        const int round = source.blank.round();
        least.emplace_back(utmost(round, -1, false), utmost(round, -1, true));
        most.emplace_back(utmost(round, 1, false), utmost(round, 1, true));
    }

    CutSum rounds(gauge_.possible());
    for (std::size_t own = 0; own < sources.size(); ++own) {
        const auto weaker = std::count_if(most.begin(), most.end(),
                                          [&](Strength other) { return other < least[own]; });
        const auto stronger = std::count_if(least.begin(), least.end(),
                                            [&](Strength other) { return other > most[own]; });
        const bool may_be_cut = weaker < cut.low ||
                                (voluntary_first && sources[own].blank.voluntary()) ||
                                (cut.high > 0 && stronger < cut.low + cut.high);
        const int round = sources[own].blank.round();
        if (may_be_cut) doubts.loosen(round_of_opponent(question, round, false).sum);
        rounds.add_round(round_of_opponent(question, round, true), may_be_cut);
    }
    for (int cuts = 0; cuts < cut.low + cut.high; ++cuts) rounds.cut_least(true);
    doubts.add(rounds.total());
    return once_settled(question, std::move(doubts));
}

// A real opponent's score feels that opponent's games. A dummy feels the player's own too.
Ceiling ValueBounds::round_of_opponent(const Question& question, int round, bool weighted) {
    const Inputs& inputs = evaluator_.inputs(question.index);
    const Crosstable& table = *inputs.table;
    const OpponentScores& opponents = *inputs.opponents;
    const Entry& entry = table.row(question.player)[round];
    const bool has_dummy = opponents.has_dummy(entry);
    const auto read = [&] {
        const Amount amount = opponents.worth(question.player, round).hundredths;
        return question.sign * amount * (weighted ? entry.points.hundredths : 1);
    };

    const bool weight_varies = weighted && gauge_.is_open(question.player, round);
    if (!has_dummy && !weight_varies) return {gauge_.additive(entry.opponent, std::cref(read))};
    std::vector<int> games;
    if (has_dummy) gauge_.add_open_games(question.player, games);
    if (entry.opponent != nobody) gauge_.add_open_games(entry.opponent, games);
    return gauge_.tried_in_full(games, std::cref(read));
}

// Whether a round counts feels only the games of that round's opponent.
Ceiling ValueBounds::koya(const Question& question) {
    Ceiling total;
    const auto row = evaluator_.table().row(question.player);
    for (int round = 0; round < std::ssize(row); ++round) {
        if (row[round].opponent == nobody) continue;
        std::vector<int> games;
        gauge_.add_open_games(row[round].opponent, games);
        total.add(gauge_.tried_in_full(games, [&]() -> Amount {
            gauge_.budget().spend(row.size());
            for (const Contribution& counted :
                 evaluator_.working(question.index, question.player).rounds)
                if (counted.round == round)
                    return Amount{question.sign} * row[round].points.hundredths;
            return 0;
        }));
    }
    return total;
}

// The sum, over the games played, of the opponent's value on the inner tie-break.
Ceiling ValueBounds::opponents_values(const Question& question) {
    const auto& tiebreaks = evaluator_.setup().tiebreaks;
    const std::size_t inner =
        std::find(tiebreaks.begin(), tiebreaks.end(), tiebreaks[question.index].inner()) -
        tiebreaks.begin();
    Ceiling total;
    for (const Entry& entry : evaluator_.table().row(question.player)) {
        if (!is_game(entry.result)) continue;
        const Ceiling& part = value(inner, entry.opponent, question.sign).ceiling;
        gauge_.budget().spend(part.sum.terms.size() * (1 + total.sum.terms.size() / 8));
        total.add(part);
    }
    return total;
}

// The value itself, once the games of the player and of every opponent have their results.
Ceiling ValueBounds::once_settled(const Question& question, Ceiling meanwhile) {
    std::vector<int> games;
    gauge_.add_open_games(question.player, games);
    for (const Entry& entry : evaluator_.table().row(question.player))
        if (entry.opponent != nobody) gauge_.add_open_games(entry.opponent, games);
    if (!games.empty()) {
        meanwhile.loose.insert(meanwhile.loose.end(), games.begin(), games.end());
        return meanwhile;
    }
    gauge_.budget().spend(evaluator_.table().players());
    gauge_.figures().refresh();
    return {Sum{question.sign * figure(question).sum}};
}

}  // namespace topboard::swiss::proof
