#include <algorithm>

#include "core/format.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "report/swiss/official.hpp"
#include "report/swiss/preamble.hpp"
#include "report/swiss/reports.hpp"
#include "report/swiss/standings_table.hpp"
#include "swiss/official/find_settings.hpp"

namespace topboard::report {
namespace {

using swiss::Standings;

void note_shared_places(Notes& notes, const Standings& standings, const std::vector<int>& ranks) {
    std::vector<int> shared;
    int above = 0;
    for (const swiss::PlayerId player : standings.order()) {
        if (ranks[player] == 0) continue;
        if (ranks[player] == above && (shared.empty() || shared.back() != above))
            shared.push_back(above);
        above = ranks[player];
    }
    if (shared.size() == 1)
        notes.add(Message("ties-unbroken",
                          "The list leaves a tie unbroken, so {} place is shared (=).",
                          ordinal(shared.front())));
    if (shared.size() > 1)
        notes.add(Message("ties-unbroken",
                          "The list leaves {} ties unbroken, the first for {} place, and those "
                          "places are shared (=).",
                          shared.size(), ordinal(shared.front())));
}

}  // namespace

Report rank_report(const Standings& standings, const std::vector<swiss::PendingGame>& pending,
                   bool crosstable, const std::optional<swiss::Category>& only) {
    const swiss::Event& event = standings.event();
    std::string subject = subject_of("standings", standings, pending);
    if (only)
        subject += say(", {} with {}", words_of(standings.evaluator()).players, only->in_words);
    Report report{.title = title_of(event, subject)};
    report.add(setup_facts(standings.evaluator()));
    describe_standings(report, standings, pending);
    open_with_order_warning(report);
    report.set("subject", capitalised(subject));
    report.set("has_published", publishes_anything(event));

    const int round = standings.table().last_round_number();
    const int last_paired = pending.empty() ? round : std::max(round, pending.back().round_number);
    add_standings(
        report, standings,
        {.rounds = crosstable ? last_paired : 0, .only = only ? &only->members : nullptr});
    if (only) describe_category(report.notes, event, *only);
    if (crosstable && !event.has_round_order && !event.is_ranking_only())
        report.notes.add(Message("no-round-order",
                                 "The file does not give the order of the rounds, so these columns "
                                 "are not the real rounds."));
    if (round > 0 || event.is_ranking_only())
        note_shared_places(report.notes, standings,
                           only ? standings.ranks_among(only->members) : standings.ranks());
    return report;
}

}  // namespace topboard::report
