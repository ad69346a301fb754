#include "swiss/tiebreaks/rules.hpp"

namespace topboard::swiss::rules {
namespace {

// Each round's opponent or dummy, with the cuts made; if `Weighted`, times the points of the round.
template <bool Weighted>
Figure sum_of_scores(const Inputs& in, PlayerId player, Cut cut, Working& working) {
    const OpponentScores& opponents = *in.opponents;
    const auto sources = opponents.sources(player);
    const Points* scores = opponents.scores();
    const Entry* row = in.table->row(player).data();
    working.fill<Weighted>(sources.size(), [=](std::size_t at) {
        const Contribution round =
            sources[at].blank.with_amount(scores[sources[at].slot].hundredths);
        return Weighted ? round.with_weight(row[round.round()].points.hundredths) : round;
    });
    working.cut(cut, opponents.has_voluntary(player) && in.cut_exception &&
                         opponents.rules().cuts_voluntary_first);
    return working.sum();
}

void list_inner_values(const Inputs& in, PlayerId player, Working& working) {
    working.clear();
    const auto row = in.table->row(player);
    for (int round = 0; round < in.table->rounds(); ++round)
        if (is_game(row[round].result))
            working.add(round, static_cast<std::int32_t>(in.inner[row[round].opponent].sum));
}

}  // namespace

// 8.1 and 8.3, and with their own cuts the Solkoff and the medians of US Chess.
Figure buchholz(const Inputs& in, PlayerId player, Working& working) {
    const Crosstable& table = *in.table;
    const Cut cut = cut_for(*in.tiebreak, table.score(player), table.rounds(), table.scoring());
    return sum_of_scores<false>(in, player, cut, working);
}

// 9.1.
Figure sonneborn_berger(const Inputs& in, PlayerId player, Working& working) {
    return sum_of_scores<true>(in, player, in.tiebreak->cut, working);
}

// 9.2, with the limit of 14.5.
Figure koya(const Inputs& in, PlayerId player, Working& working) {
    const Crosstable& table = *in.table;
    working.clear();
    for (int round = 0; round < table.rounds(); ++round) {
        const Entry& entry = table.row(player)[round];
        if (entry.opponent == nobody || entry.result == Result::Pending) continue;
        const Points score = table.score(entry.opponent) - table.free_round_points(entry.opponent);
        if (score * 2 >= table.possible_score() + Points{100} * in.tiebreak->limit)
            working.add(round, entry.points.hundredths);
    }
    return working.sum();
}

// 8.2.
Figure mean_of_opponents(const Inputs& in, PlayerId player, Working& working) {
    list_inner_values(in, player, working);
    return working.mean();
}

Figure sum_of_opponents(const Inputs& in, PlayerId player, Working& working) {
    list_inner_values(in, player, working);
    return working.sum();
}

}  // namespace topboard::swiss::rules
