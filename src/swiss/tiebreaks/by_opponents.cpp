#include "swiss/tiebreaks/rules.hpp"

namespace topboard::swiss::rules {
namespace {

// Each round's opponent or dummy, with the cuts made; if `Weighted`, times the points of the round.
// What is the same for every player is looked up once.
template <bool Weighted>
class SumOfScores {
public:
    explicit SumOfScores(const Inputs& in)
        : table_(*in.table),
          tiebreak_(*in.tiebreak),
          opponents_(*in.opponents),
          cut_(cut_for(tiebreak_, {}, table_.rounds(), table_.scoring())),
          cuts_by_score_(tiebreak_.has(CutsByScore)),
          voluntary_first_(in.cut_exception && opponents_.rules().cuts_voluntary_first) {}

    [[gnu::always_inline]] Figure operator()(PlayerId player, Working& working) const {
        const auto sources = opponents_.sources(player);
        const Points* scores = opponents_.scores();
        const Entry* row = table_.row(player).data();
        working.fill<Weighted>(sources.size(), [=](std::size_t at) {
            const Contribution round =
                sources[at].blank.with_amount(scores[sources[at].slot].hundredths);
            return Weighted ? round.with_weight(row[round.round()].points.hundredths) : round;
        });
        working.cut(cuts_by_score_ ? cut_for(tiebreak_, table_.score(player), table_.rounds(),
                                             table_.scoring())
                                   : cut_,
                    voluntary_first_ && opponents_.has_voluntary(player));
        return working.sum();
    }

private:
    const Crosstable& table_;
    const Tiebreak& tiebreak_;
    const OpponentScores& opponents_;
    Cut cut_;
    bool cuts_by_score_, voluntary_first_;
};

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
    return SumOfScores<false>(in)(player, working);
}

void buchholz_of_each(const Inputs& in, std::span<const PlayerId> players, Figure* figures) {
    const SumOfScores<false> sum(in);
    Working working;
    for (const PlayerId player : players) *figures++ = sum(player, working);
}

// 9.1.
Figure sonneborn_berger(const Inputs& in, PlayerId player, Working& working) {
    return SumOfScores<true>(in)(player, working);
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
