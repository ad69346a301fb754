#include "swiss/tiebreaks/rules.hpp"

namespace topboard::swiss::rules {
namespace {

// Each round's opponent or dummy, times `weight(round)`, with the cuts made.
template <typename Weight>
Figure weighted_opponents(const Inputs& in, PlayerId player, Cut cut, Working& working,
                          Weight weight) {
    const OpponentScores& opponents = *in.opponents;
    const auto sources = opponents.sources(player);
    Contribution* next = working.start(sources.size()).data();
    for (const OpponentScores::Source& source : sources)
        *next++ = {opponents.score(source).hundredths,
                   static_cast<std::int16_t>(weight(source.round)), source.round, source.voluntary};
    working.cut(cut, in.cut_exception && opponents.rules().cuts_voluntary_first &&
                         opponents.has_voluntary(player));
    return working.sum();
}

void list_inner_values(const Inputs& in, PlayerId player, Working& working) {
    working.start(0);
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
    return weighted_opponents(in, player, cut, working, [](int /*round*/) { return 1; });
}

// 9.1.
Figure sonneborn_berger(const Inputs& in, PlayerId player, Working& working) {
    const auto row = in.table->row(player);
    return weighted_opponents(in, player, in.tiebreak->cut, working,
                              [&](int round) { return row[round].points.hundredths; });
}

// 9.2, with the limit of 14.5.
Figure koya(const Inputs& in, PlayerId player, Working& working) {
    const Crosstable& table = *in.table;
    working.start(0);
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
